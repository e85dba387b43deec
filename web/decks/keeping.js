/** What keeps a deck safe: undoing an import, bringing a card back, and hiding it. */

/** @import { Child } from "../core/dom.js" */
import { nameOf } from "../core/card.js";
import { h } from "../core/dom.js";
import { button, input, toast, toggle } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { change, isAdder, workshop } from "./editing.js";
import { fold, labelFor, listRow } from "./lists.js";

/** @type {(method: string, path: string, body?: object) => Promise<void>} Far from the report, a refusal is shown on the spot. */
export async function attempt(method, path, body) {
  if ((await change(method, path, body)) === null) toast(workshop.problems.join(" "));
}

/** @type {(from: number, to?: number) => Child} Newest first. */
export function importRows(from, to) {
  return workshop.deck.imports.slice(from, to).map(({ id, name, cards, is_undone: isUndone }) => {
    const act = () => attempt(isUndone ? "PUT" : "DELETE", `/imports/${encodeURIComponent(id)}`);
    const note = isUndone
      ? tn("{n} card taken out again", "{n} cards taken out again", cards)
      : tn("{n} card added.", "{n} cards added.", cards);
    return listRow(
      id,
      name,
      note,
      button(isUndone ? "redo" : "undo", labelFor(isUndone ? t("Bring back") : t("Undo"), name), act),
    );
  });
}

export function history() {
  const { removed, imports } = workshop.deck;
  const rows = removed.cards.map(({ id, face }) => {
    const back = button("bring-back", labelFor(t("Bring back"), nameOf(face)), () =>
      attempt("POST", `/cards/${id}/restore`),
    );
    return listRow(id, nameOf(face), face.detail, back);
  });
  return [
    imports.length > 1 && fold("earlier", t("Earlier imports"), h("ul.panel.list", null, importRows(1))),
    removed.rows > 0 && fold("removed", `${t("Removed cards")} (${removed.rows})`, h("ul.panel.list", null, rows)),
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
