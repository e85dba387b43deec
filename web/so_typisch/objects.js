/** The four objects on a phone: who has been given each, or the faces to give it to. */

/** @import { Child } from "../core/dom.js" */
/** @import { Layout } from "./chips.js" */
/** @import { View } from "./types.js" */
import { fullText, picture } from "../core/card.js";
import { h, once } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { ownerPicture, verdict } from "./board.js";
import { hunchText, letterOf, owners } from "./words.js";

/** @typedef {{ layout: Layout, colour: "red" | "blue" | "hunch", masked: boolean, give: (object: number, chip: number) => unknown }} Choice */

/** @param {View} view Nobody comes last. */
export const chipsOnOffer = (view) => [...(view.legal?.chips ?? [])].sort((a, b) => Number(!a) - Number(!b));

/** @type {(view: View, choice: Choice, at: number) => string | false} */
export const givenText = (view, { layout, masked }, at) =>
  layout[at].length > 0 && ` → ${masked ? "●".repeat(layout[at].length) : owners(view, layout[at])}`;

/** @type {(view: View, at: number, note: Child, below: Child, isMoved?: boolean) => Child} */
function objectRow(view, at, note, below, isMoved) {
  const card = view.objects[at];
  const name = h("p", null, h("b", null, fullText(card)), note);
  const props = { key: `${view.round} ${at}`, "data-moved": isMoved && "", "data-aloud": fullText(card) };
  return h("li.thing", props, picture(card, view.phase === "clue"), name, below);
}

/** @type {(view: View, peek: boolean, moved?: number) => Child} With `peek`, the clue is shown where this screen has it. */
export function objectRows(view, peek, moved) {
  /** @type {(colour: string, label: string, chips?: number[] | null) => Child} */
  const given = (colour, label, chips) =>
    chips?.map((chip) =>
      h(
        `span.face.${colour}`,
        { key: `${colour} ${chip}`, role: "img", "aria-label": `${label}: ${owners(view, [chip])}` },
        ownerPicture(view, chip),
        h(`b.chip.${colour}`, null, chip),
      ),
    );
  const rows = view.objects.map((_, at) => {
    const turned = view.revealed[at];
    const red = turned?.chips ?? (peek ? view.clue?.[at] : null);
    const chips = turned?.chips ?? view.guess[at];
    const notes = [chips.length > 0 && ` → ${owners(view, chips)}`, turned?.reason && `: ${turned.reason}`];
    const below = h(
      ".laid",
      null,
      given("blue", t("Guess"), view.guess[at]),
      given("red", t("Clue"), red),
      turned && [verdict(turned.match), h("span.small", null, hunchText(view, at))],
    );
    return objectRow(view, at, notes, below, at === moved);
  });
  return h("ol.things", null, rows);
}

/** @type {(view: View) => Child} For a Clue Giver who reads them off a neighbour's phone. */
export function letteredObjects(view) {
  const rows = view.objects.map((_, at) => objectRow(view, at, null, h("b.letter", null, letterOf(at))));
  return h("ol.things", null, rows);
}

/** @type {(view: View, choice: Choice) => Child} */
export function chooser(view, choice) {
  const { layout, colour, masked, give } = choice;
  const rows = view.objects.map((card, at) => {
    const faces = chipsOnOffer(view).map((chip) => {
      const on = !masked && layout[at].includes(chip);
      const label = once(view, `face ${chip} ${on && colour}`, () => [
        ownerPicture(view, chip),
        h("b.chip", { class: { [colour]: on } }, chip),
      ]);
      return button("chip.face", label, () => give(at, chip), {
        key: chip,
        class: { [colour]: on, used: !masked && !on && layout.flat().includes(chip) },
        "aria-pressed": on,
        "aria-label": `${chip}: ${owners(view, [chip])}`,
        "data-chip": `${at}-${chip}`,
        "data-aloud": owners(view, [chip]),
      });
    });
    const note = givenText(view, choice, at);
    return objectRow(view, at, note, h(".laid", { role: "group", "aria-label": card.text }, faces));
  });
  return h("ol.things", { "data-laying": colour }, rows);
}
