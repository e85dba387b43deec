/** The parts of the So typisch! board that phones and the kiosk share. */

/** @import { GameState, View } from "./types.js" */
import { face } from "../core/card.js";
import { h } from "../core/dom.js";
import { listing, t } from "../core/words.js";

/** @type {(view: View, chips: number[]) => string} */
export const owners = (view, chips) => listing(chips.map((chip) => (chip ? view.persons[chip - 1].text : t("nobody"))));

/** @param {View} view */
export function persons(view) {
  return h(
    "ol.persons",
    null,
    view.persons.map((card, at) => h("li", { key: `${view.round} ${at}` }, h("b.number", null, at + 1), face(card))),
  );
}

/** @param {View} view */
export function score(view) {
  return h(
    ".score",
    null,
    h("b.verdict.plus", null, `${t("Plus")} ${view.plus}`),
    h("b.verdict", null, `${t("Minus")} ${view.minus}`),
  );
}

/** @param {View} view */
export const roundText = (view) => t("Round {round} of {rounds}", view);

/**
 * An object's blue chips, its red ones as far as they may be seen, and the verdict.
 * @type {(view: View, at: number, peek?: boolean) => import("../core/dom.js").Child}
 */
export function laidChips(view, at, peek = false) {
  const turned = view.revealed[at];
  const red = turned?.chips ?? (peek ? view.clue?.[at] : null);
  /** @type {(colour: string, label: string, chip: number) => import("../core/dom.js").Child} */
  const chip = (colour, label, chip) =>
    h(
      `b.chip.${colour}`,
      { key: `${colour} ${chip}`, role: "img", "aria-label": `${label}: ${chip}, ${owners(view, [chip])}` },
      chip,
    );
  const empty = h("b.chip.empty", { "aria-hidden": true });
  return h(
    ".laid",
    null,
    view.guess[at].length ? view.guess[at].map((each) => chip("blue", t("Guess"), each)) : empty,
    red?.map((each) => chip(turned ? "red.turned" : "red", t("Clue"), each)) ??
      (view.phase === "clue" ? empty : h("b.chip.red", { role: "img", "aria-label": t("Clue: face down") }, "?")),
    turned && h("b.verdict", { class: { plus: turned.match } }, turned.match ? `✓ ${t("Plus")}` : `✗ ${t("Minus")}`),
  );
}

/** @type {(view: View, at: number) => string} */
export function remark(view, at) {
  const turned = view.revealed[at];
  if (!turned) return owners(view, view.guess[at]);
  return `${owners(view, turned.chips)}${turned.reason ? `: ${turned.reason}` : ""}`;
}

/** @param {GameState} state */
export function players({ table, view }) {
  const tags = table.seats.map(({ id, name }, seat) => {
    const agreed = view.agreed.includes(seat);
    const note = seat === view.giver ? t("Clue Giver") : agreed ? `✓ ${t("agrees")}` : "";
    return h("li", { key: id, class: { giver: seat === view.giver, agreed } }, h("b", null, name), note && ` ${note}`);
  });
  return h("ul.players", null, tags);
}

/** @type {(state: GameState, suggestion: View["suggestions"][0]) => string} */
export function suggestionText({ table }, { seat, chips, blind }) {
  const values = { name: table.seats[seat].name, chips: chips.map((each) => each.join("+")).join(", ") };
  return blind ? t("{name} is only guessing: {chips}", values) : t("{name} suggests: {chips}", values);
}

/**
 * What is going on, for someone whose move it is not.
 * @param {GameState} state
 */
export function headline({ table, view }) {
  const name = table.seats[view.giver].name;
  if (view.phase === "clue") return t("{name} is choosing. No talking yet!", { name });
  if (view.phase === "guess") return t("What did {name} choose? Talk it over.", { name });
  return t("{name} turns the chips over.", { name });
}

/** @type {(state: GameState, event: GameState["events"][0]) => string} */
export function eventText({ table, view }, event) {
  const name = table.seats[event.seat].name;
  if (event.type === "revealed") {
    const values = { object: view.objects[event.object].text, owner: owners(view, event.chips) };
    return event.match ? t("{object}: {owner}. A match!", values) : t("{object}: {owner}. Missed!", values);
  }
  /** @type {Record<string, string>} */
  const texts = {
    clue: t("{name} has locked the clue.", { name }),
    guess: t("{name} moved a chip.", { name }),
    suggest: t("{name} has a suggestion.", { name }),
    agree: t("{name} agrees.", { name }),
    decide: t("{name} has decided.", { name }),
    next: t("New cards are on the table."),
  };
  return texts[event.type] ?? "";
}
