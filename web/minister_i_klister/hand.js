/** The cards in a player's hand, small enough for five in a row. */

/** @import { Card } from "../core/types.js" */
import { fullText } from "../core/card.js";
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { instructionName, valueBadge } from "./cards.js";

/** @type {(card: Card, at: number, tap: () => void, props?: Record<string, any>) => import("../core/dom.js").Child} */
export function handCard(card, at, tap, props) {
  const label = [valueBadge(card), h("span", null, instructionName(card)), h("span.unseen", null, fullText(card))];
  return button("card.held", label, tap, { key: at, "data-instruction": card.instruction, ...props });
}
