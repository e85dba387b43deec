/** So typisch! in words: what is going on, what has happened, and how the game stands. */

/** @import { GameState, Suggestion, View } from "./types.js" */
import { nameOf } from "../core/card.js";
import { namedForItsMaker } from "../core/show/makers.js";
import { listing, t, tn } from "../core/words.js";

/** @type {(view: View, chips: number[]) => string} */
export const owners = (view, chips) =>
  listing(chips.map((chip) => (chip ? nameOf(view.persons[chip - 1]) : t("nobody"))));

/** @type {(view: View, layout: number[][]) => string} */
export const layoutText = (view, layout) =>
  layout
    .flatMap((chips, at) => (chips.length ? [`${nameOf(view.objects[at])} → ${owners(view, chips)}`] : []))
    .join(", ");

/** @param {View} view */
export const roundText = (view) => t("Round {round} of {rounds}", view);

/** @param {View} view */
export const variantText = ({ variant }) =>
  ({
    standard: "",
    "no-zero": t("No zero: everyone gets one"),
    double: t("Double: one object has two owners"),
  })[variant];

/** @param {View} view */
export function outlook({ plus, minus, rounds, objects }) {
  const half = (rounds * objects.length) / 2;
  if (plus > half) return t("The win is safe!");
  if (minus > half) return t("Playing for honour now");
  if (minus === half) return t("A draw is the best you can get");
  return tn("{n} more match to win", "{n} more matches to win", half + 1 - plus);
}

/** @param {View} view */
export const resultText = ({ result }) =>
  result === "won" ? t("You win! So typisch!") : result === "lost" ? t("You lose. Have you people met?") : t("A draw!");

/** @type {(state: GameState, suggestion: Suggestion) => string} */
export function suggestionText({ table, view }, { seat, chips, blind }) {
  const values = { name: table.seats[seat].name, chips: layoutText(view, chips) };
  return blind ? t("{name} is only guessing: {chips}", values) : t("{name} suggests: {chips}", values);
}

/** @type {(view: View, at: number) => string} How the hunches fell, once the object is turned. */
export function hunchText(view, at) {
  const counts = view.revealed[at].room.flatMap((n, chip) => (n ? [`${owners(view, [chip])} ${n}×`] : []));
  return counts.length ? t("Hunches: {counts}", { counts: counts.join(", ") }) : "";
}

/** @param {Pick<GameState, "table" | "view">} state */
export function giverName({ table, view }) {
  const seat = table.seats[view.giver];
  return view.phase === "clue" ? seat.name : namedForItsMaker(seat, view.is_a_bots_clue).name;
}

/** @param {number} place On a slip an object has a letter, since the numbers are the persons'. */
export const letterOf = (place) => ["A", "B", "C", "D"][place];

/** @param {Pick<GameState, "table" | "view">} state */
export const giverHasNoPhone = ({ table, view }) => !!table.seats[view.giver].has_no_phone;

/**
 * What is going on, for someone whose move it is not.
 * @param {GameState} state
 */
export function headline({ table, view }) {
  const name = giverName({ table, view });
  if (view.phase === "clue") return t("{name} is choosing. No talking yet!", { name });
  if (view.phase === "guess") return t("What did {name} choose? Talk it over.", { name });
  if (view.phase === "over") return resultText(view);
  return t("And what did {name} say?", { name });
}

/** @type {(state: GameState, event: GameState["events"][0]) => string} */
export function eventText({ table, view }, event) {
  const { name } = table.seats[event.seat];
  if (event.type === "revealed") {
    const values = { object: nameOf(view.objects[event.object]), owner: owners(view, event.chips) };
    return event.match ? t("{object}: {owner}. A match!", values) : t("{object}: {owner}. Missed!", values);
  }
  /** @type {Record<string, string>} */
  const texts = {
    clue: t("{name} has locked the clue.", { name: giverName({ table, view }) }),
    guess: t("{name} moved an object.", { name }),
    suggest: t("{name} has a suggestion.", { name }),
    agree: t("{name} agrees.", { name }),
    decide: t("{name} has decided.", { name }),
    next: t("New cards are on the table."),
  };
  return texts[event.type] ?? "";
}

/** @param {[string, number][]} readers */
export const readersText = (readers) =>
  t("The audience's best readers: {names}", { names: readers.map(([name, right]) => `${name} ${right}`).join(" · ") });
