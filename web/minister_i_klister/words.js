/** Events and phases in words. */

/** @import { Card } from "../core/types.js" */
/** @import { GameState, Leak, Shown, View } from "./types.js" */
import { fullText, nameOf } from "../core/card.js";
import { waitingText } from "../core/seats.js";
import { t } from "../core/words.js";
import { valueText } from "./cards.js";
import { countyOf } from "./map.js";
import { isOnPaper, letter } from "./posts.js";

/**
 * What happened, with no place in it: this line stays on the screen.
 * @type {(state: GameState, event: GameState["events"][0]) => string}
 */
export function eventText({ table, view }, event) {
  if (event.type === "took_back") return t("{name} took a move back.", table.seats[event.seat]);
  const values = {
    name: table.seats[event.seat].name,
    minister: nameOf("minister" in event ? event.minister : view.ministers[event.post]),
  };
  switch (event.type) {
    case "laid":
      return t("{name} lays cards face down.", values);
    case "shown":
      return shownText(view.ministers[event.post], event.card);
    case "fired":
      return t("{minister} is fired!", values);
    case "appointed":
      return t("{minister} is packed off to {county}.", { ...values, county: countyOf(event.county).name });
    case "swapped":
      return t("{name} swaps a card on {minister}.", values);
    case "planted":
      if (!event.claim) return t("{name} plants a card on {minister}.", values);
      return t("{name} plants a card on {minister}: “{claim}”", { ...values, claim: claimText(event.claim) });
    case "used":
      return instructionText(event.card, { ...values, other: nameOf(view.ministers[event.to ?? event.post]) });
    case "returned":
      return t("{name} puts the pile back.", values);
    case "tipped":
      return t("{name} tips the press about {minister}.", values);
  }
}

/**
 * The voice reads the cards and the claims, and tells of a fall. Whatever is only handling is left to the eye.
 * @type {(state: GameState, event: GameState["events"][0]) => string}
 */
export function spokenText(state, event) {
  if (event.type === "shown") return event.card ? fullText(event.card) : "";
  if (event.type === "planted") return event.claim ? claimText(event.claim) : "";
  return ["fired", "appointed", "took_back"].includes(event.type) ? eventText(state, event) : "";
}

/**
 * It goes between quotation marks, so its own become single ones.
 * @param {Card | string} claim
 */
export const claimText = (claim) =>
  (typeof claim === "string" ? claim : fullText(claim)).replace(/[“”„]/g, (mark) => "‘’‚"["“”„".indexOf(mark)]);

/** @type {(state: GameState, leak: Leak) => string} */
export function leakText({ table }, { seat, statement, text }) {
  const claim = statement ?? text;
  const { name } = table.seats[seat];
  return claim
    ? t("{name} planted it, and said: “{claim}”", { name, claim: claimText(claim) })
    : t("{name} planted it.", { name });
}

/** @param {Shown} event */
export const verdictText = ({ truthful }) => (truthful ? t("True!") : truthful === false ? t("A lie!") : "");

/** @param {Card} card */
export const cardText = (card) => `${fullText(card)} (${valueText(card)})`;

/** @type {(view: View, post: number, place: number) => string} */
export const spotText = (view, post, place) =>
  t("{minister}, place {place}", { minister: nameOf(view.ministers[post]), place: letter(place) });

/** @type {(minister: Card, card: Card | null) => string} */
export function shownText(who, card) {
  const minister = nameOf(who);
  if (!card) return t("There is no card to show for {minister}.", { minister });
  return `${minister}: ${cardText(card)}`;
}

/** @type {(card: Card, values: Record<string, string>) => string} */
function instructionText({ instruction }, values) {
  switch (instruction) {
    case "check":
      return t("{name} checks the pile of {minister}.", values);
    case "take":
      return t("{name} takes a card from {minister}.", values);
    case "shuffle":
      return t("{name} shuffles the pile of {minister}.", values);
    case "swap-piles":
      return t("{name} swaps the piles of {minister} and {other}.", values);
    default:
      return t("{name} moves a card from {minister} to {other}.", values);
  }
}

/**
 * What is going on, for someone whose move it is not.
 * @param {GameState} state
 */
export function phaseText(state) {
  const name = state.table.seats[state.view.turn].name;
  switch (state.view.phase) {
    case "setup":
      return waitingText(state);
    case "press":
      return state.view.scandal?.cards_due === 0 ? t("The scandal spreads!") : t("{name} faces the press", { name });
    case "firing":
      return t("{name} needs a new minister", { name });
    case "tip":
      if (isOnPaper(state.view)) return t("{name} plays two cards, and tips the press", { name });
      return t("{name} tips the press", { name });
    case "over":
      return t("The game is over.");
    default:
      return t("{name} is playing cards", { name });
  }
}
