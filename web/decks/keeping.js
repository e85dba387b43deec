/** What keeps a deck safe: undoing an import, bringing a card back, and hiding it. */

/** @import { Child } from "../core/dom.js" */
/** @import { Import } from "./editing.js" */
import { nameOf } from "../core/card.js";
import { h } from "../core/dom.js";
import { button, input, toast, toggle } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { change, isAdder, want, workshop } from "./editing.js";
import { doneText, outcome } from "./outcome.js";
import { fold, labelFor, listRow } from "./lists.js";

/** @type {(method: string, path: string, body?: object) => Promise<void>} Far from the report, the answer is shown on the spot. */
export async function attempt(method, path, body) {
  await change(method, path, body);
  const said = [...workshop.problems, ...workshop.notes];
  if (said.length) toast(said.join(" "));
}

/** @param {Import} each */
function importNote({ cards, changed, is_undone: isUndone }) {
  if (!isUndone) return [doneText(cards, changed)];
  return [
    cards > 0 && tn("{n} card taken out again.", "{n} cards taken out again.", cards),
    changed > 0 && tn("{n} change undone.", "{n} changes undone.", changed),
  ];
}

/** @param {Import} each Only a phone's own has an "Undo". */
function importRow(each) {
  const { id, name, cards, changed, is_undone: isUndone, is_mine: isMine } = each;
  const act = () => attempt(isUndone ? "PUT" : "DELETE", `/imports/${encodeURIComponent(id)}`);
  const [does, label] = isUndone
    ? ["redo", t("Bring back")]
    : isMine
      ? ["undo", t("Undo")]
      : ["take-out", t("Take out")];
  const note = [!isMine && t("From someone else."), ...importNote(each)].filter(Boolean).join(" ");
  return listRow(id, name, note, cards + changed > 0 && button(does, labelFor(label, name), act));
}

const ownLatest = () => workshop.deck.imports.find((each) => each.is_mine);

export function latestImport() {
  const latest = ownLatest();
  if (!latest) return null;
  const { token, leftOut } = outcome.get() ?? {};
  const note = token === latest.id && !latest.is_undone && leftOut;
  return h(".panel.latest", null, h("ul.list", null, importRow(latest)), note && h("p.small.left-out", null, note));
}

/** @type {(list: "removed" | "imports", shown: number, rows: number) => Child} */
const more = (list, shown, rows) =>
  shown < rows && button("more", t("Show more"), () => want({ [list]: shown + workshop.deck.page }));

export function history() {
  const { removed, imports, import_rows: importRows } = workshop.deck;
  const others = imports.filter((each) => each !== ownLatest());
  const rows = removed.cards.map(({ id, face }) => {
    const back = button("bring-back", labelFor(t("Bring back"), nameOf(face)), () =>
      attempt("POST", `/cards/${id}/restore`),
    );
    return listRow(id, nameOf(face), face.detail, back);
  });
  return [
    others.length > 0 &&
      fold(
        "earlier",
        t("Other lists and uploads"),
        h("ul.panel.list", null, others.map(importRow)),
        more("imports", imports.length, importRows),
      ),
    removed.rows > 0 &&
      fold(
        "removed",
        `${t("Removed cards")} (${removed.rows})`,
        h("ul.panel.list", null, rows),
        more("removed", rows.length, removed.rows),
      ),
  ];
}

/** @type {(name: string, label: string, url: string) => Child} A page over plain HTTP has no clipboard, so it is there to be selected. */
const linkField = (name, label, url) =>
  input(name, label, { value: url, readonly: true, onfocus: (/** @type {any} */ event) => event.target.select() });

export function secrecy() {
  const { id, hidden, links } = workshop.deck;
  if (isAdder()) return null;
  const open = h("p.small", null, t("Anyone on this Wi-Fi can open the deck and add cards at the same time."));
  if (!links) return open;
  return h(
    "section.panel.stack.secrecy",
    null,
    toggle("hidden", t("Keep it a surprise"), !!hidden, (on) => attempt("PATCH", "", { hidden: on })),
    hidden
      ? [
          h("p.small", null, t("Others see only its name and size, until its cards are dealt in a game.")),
          h("img.qr", { src: `/api/decks/${id}/link.svg`, alt: t("QR code of the link for adding cards") }),
          linkField("adder-link", t("With this link, others add cards without seeing the rest"), links.adder),
          fold(
            "own",
            t("Open it on another phone of yours"),
            linkField("maker-link", t("This link shows everything. Keep it to yourself."), links.maker),
          ),
        ]
      : open,
  );
}
