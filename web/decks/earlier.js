/** Removed cards, and the earlier words of the cards and of the deck's name: bringing them back, or erasing them. */

/** @import { Child } from "../core/dom.js" */
/** @import { Card } from "../core/types.js" */
/** @import { Stored, Version } from "./open_deck.js" */
import { agreesTo } from "../core/ask.js";
import { fullText, markText, nameOf } from "../core/card.js";
import { h } from "../core/dom.js";
import { fold, labelFor, listRow } from "../core/lists.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { attempt, current, isMaker } from "./open_deck.js";
import { more } from "./undo.js";

/** @type {(does: string, label: Child, question: string, path: string) => Child} */
const eraser = (does, label, question, path) =>
  isMaker() && button(does, label, async () => (await agreesTo(question)) && attempt("DELETE", path));

/** @param {Stored} card */
function removedRow({ id, face }) {
  const name = nameOf(face);
  const question = t("Delete “{name}” for good? This can't be undone.", { name });
  return listRow(id, name, face.detail, [
    button("bring-back", labelFor(t("Bring back"), name), () => attempt("POST", `/cards/${id}/restore`)),
    eraser("erase.quiet", labelFor(t("Delete for good"), name), question, `/removed/${id}`),
  ]);
}

export function removedCards() {
  const { rows, cards } = current.deck.removed;
  const question = t("Delete all removed cards for good? This can't be undone.");
  return (
    rows > 0 &&
    fold(
      "removed",
      `${t("Removed cards")} (${rows})`,
      h("ul.panel.list", null, cards.map(removedRow)),
      more("removed", cards.length, rows),
      rows > 1 && eraser("erase-removed", t("Delete them all for good"), question, "/removed"),
    )
  );
}

/** @type {(card: Card, count: number) => string} */
const inFull = (card, count) =>
  [fullText(card), markText(card, "value"), markText(card, "instruction"), count > 1 && `${count} ×`]
    .filter(Boolean)
    .join(" · ");

/** @param {Version} version */
function versionRow({ id, card, face, count, now, count_now: countNow }) {
  const name = nameOf(face);
  const hasAnotherPhoto = face.picture !== now.picture;
  const question = t("Delete all earlier words and photos of “{name}” for good? This can't be undone.", {
    name: nameOf(now),
  });
  const note = [
    hasAnotherPhoto && !face.picture && `${t("no photo")} · `,
    t("Now: {card}", { card: inFull(now, countNow) }),
  ];
  return h(
    "li",
    { key: id },
    hasAnotherPhoto && face.picture && h("img", { src: face.picture, alt: t("Its earlier photo"), loading: "lazy" }),
    h(".grow", null, h("b", null, inFull(face, count)), h("span.small", null, note)),
    button("go-back", labelFor(t("Bring back"), name), () => attempt("POST", `/earlier/${id}/restore`)),
    eraser("erase.quiet", labelFor(t("Delete for good"), name), question, `/cards/${card}/earlier`),
  );
}

/** @param {string} name */
const nameRow = (name) =>
  listRow(
    `name ${name}`,
    name,
    t("Name of the deck"),
    button("name-back", labelFor(t("Bring back"), name), () => attempt("PATCH", "", { name })),
  );

export function earlierWords() {
  const { earlier, earlier_names: names } = current.deck;
  const all = earlier.rows + names.length;
  const question = t("Delete all earlier words, photos and names for good? This can't be undone.");
  return (
    all > 0 &&
    fold(
      "versions",
      `${t("Earlier words")} (${all})`,
      h("ul.panel.list", null, names.map(nameRow), earlier.cards.map(versionRow)),
      more("earlier", earlier.cards.length, earlier.rows),
      eraser("erase-earlier", t("Delete them all for good"), question, "/earlier"),
    )
  );
}
