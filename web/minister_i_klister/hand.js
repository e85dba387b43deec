/** The cards in a player's hand, each on a line with its headline. */

/** @import { Card } from "../core/types.js" */
import { fullText, isWordy } from "../core/card.js";
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { instructionName, valueBadge } from "./cards.js";

/** @type {(card: Card, at: number, tap?: (() => void) | false) => import("../core/dom.js").Child} */
export function handCard(card, at, tap) {
  const label = [
    valueBadge(card),
    h("b.text", null, fullText(card)),
    h("span.instruction", null, instructionName(card)),
  ];
  const props = { key: at, class: { wordy: isWordy(card) }, "data-instruction": card.instruction };
  return tap ? button("card.held", label, tap, props) : h("p.held", props, label);
}
