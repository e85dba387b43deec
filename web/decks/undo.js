/** Undoing an import, and bringing it back. */

/** @import { Child } from "../core/dom.js" */
/** @import { Import } from "./open_deck.js" */
import { h } from "../core/dom.js";
import { fold, labelFor, listRow } from "../core/lists.js";
import { button } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { doneText, outcome } from "./import_summary.js";
import { attempt, current, want } from "./open_deck.js";

/** @param {Import} each */
function importNote({ cards, changed, shared, is_undone: isUndone }) {
  if (!isUndone) return [doneText(cards, changed)];
  return [
    cards > 0 && tn("{n} card taken out again.", "{n} cards taken out again.", cards),
    changed > 0 && tn("{n} change undone.", "{n} changes undone.", changed),
    shared > 0 &&
      tn(
        "{n} stays, since it was also added another way.",
        "{n} stay, since they were also added another way.",
        shared,
      ),
  ];
}

/** @param {Import} each Only a phone's own has an "Undo". */
function importRow(each) {
  const { id, name, cards, changed, shared, is_undone: isUndone, is_mine: isMine } = each;
  const act = () => attempt(isUndone ? "PUT" : "DELETE", `/imports/${encodeURIComponent(id)}`);
  const [does, label] = isUndone
    ? ["redo", t("Bring back")]
    : isMine
      ? ["undo", t("Undo")]
      : ["take-out", t("Take out")];
  const note = [!isMine && t("From someone else."), ...importNote(each)].filter(Boolean).join(" ");
  return listRow(id, name, note, cards + changed + shared > 0 && button(does, labelFor(label, name), act));
}

const ownLatest = () => current.deck.imports.find((each) => each.is_mine);

export function latestImport() {
  const latest = ownLatest();
  if (!latest) return null;
  const { token, leftOut } = outcome.get() ?? {};
  const note = token === latest.id && !latest.is_undone && leftOut;
  return h(".panel.latest", null, h("ul.list", null, importRow(latest)), note && h("p.small.left-out", null, note));
}

/** @type {(list: "removed" | "earlier" | "imports", shown: number, rows: number) => Child} */
export const more = (list, shown, rows) =>
  shown < rows && button("more", t("Show more"), () => want({ [list]: shown + current.deck.page }));

export function otherImports() {
  const { imports, import_rows: importRows } = current.deck;
  const others = imports.filter((each) => each !== ownLatest());
  return (
    others.length > 0 &&
    fold(
      "earlier",
      t("Other lists and uploads"),
      h("ul.panel.list", null, others.map(importRow)),
      more("imports", imports.length, importRows),
    )
  );
}
