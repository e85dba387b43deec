/** Events and phases in words. */

/** @import { State } from "../core/types.js" */
/** @import { View } from "./view.js" */
import { fullText, valueText } from "../core/card.js";
import { waitingText } from "../core/seats.js";
import { t } from "../core/words.js";
import { countyName } from "./map.js";

/**
 * What happened, with no place in it: this line stays on the screen.
 * @type {(state: State<View>, event: any) => string}
 */
export function eventText({ table, view }, event) {
  const values = {
    name: table.seats[event.seat].name,
    minister: (event.minister ?? view.ministers[event.post])?.text,
    other: view.ministers[event.to]?.text,
  };
  switch (event.type === "used" ? event.card.instruction : event.type) {
    case "laid":
      return t("{name} lays cards face down.", values);
    case "shown":
      if (!event.card) return t("There is no card to show for {minister}.", values);
      return `${values.minister}: ${fullText(event.card)} (${valueText(event.card.value)})`;
    case "fired":
      return t("{minister} is fired!", values);
    case "appointed":
      return t("{minister} is packed off to {county}.", { ...values, county: countyName(event.county) });
    case "swapped":
      return t("{name} swaps a card on {minister}.", values);
    case "planted":
      if (!event.claim) return t("{name} plants a card on {minister}.", values);
      return t("{name} plants a card on {minister}: “{claim}”", { ...values, claim: event.claim.text ?? event.claim });
    case "check":
      return t("{name} checks the pile of {minister}.", values);
    case "take":
      return t("{name} takes a card from {minister}.", values);
    case "shuffle":
      return t("{name} shuffles the pile of {minister}.", values);
    case "swap-piles":
      return t("{name} swaps the piles of {minister} and {other}.", values);
    case "move":
      return t("{name} moves a card from {minister} to {other}.", values);
    case "returned":
      return t("{name} puts the pile back.", values);
    case "tipped":
      return t("{name} tips the press about {minister}.", values);
    default:
      return "";
  }
}

/**
 * What is going on, for someone whose move it is not.
 * @param {State<View>} state
 */
export function phaseText(state) {
  const name = state.table.seats[state.view.turn].name;
  switch (state.view.phase) {
    case "setup":
      return waitingText(state);
    case "press":
      return t("{name} faces the press", { name });
    case "firing":
      return t("{name} needs a new minister", { name });
    case "tip":
      return t("{name} tips the press", { name });
    case "over":
      return t("The game is over.");
    default:
      return t("{name} is playing cards", { name });
  }
}
