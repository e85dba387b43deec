/** What a move shows to its player alone: a card that they took, and the cards of a move that was played for them. */

/** @import { Card } from "../core/types.js" */
/** @import { Beat } from "./show.js" */
/** @import { GameEvent, GameState, Laid } from "./types.js" */
import { fullText, nameOf, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { valueBadge } from "./cards.js";
import { letter } from "./posts.js";
import { readingTime } from "./scenery.js";
import { ownCard } from "./scenes.js";
import { cardText, spotText } from "./words.js";

/** The scene has a button to go on with. */
const SECONDS_TO_MEMORISE = 60;

/** @typedef {{ beat: Beat, seconds: number, text: string }} Confidence `text` is for screen readers. */

/** @type {(label: string, card: Card) => Confidence} */
const oneCard = (label, card) => ({
  beat: { scene: ownCard(label, card), secret: true },
  seconds: readingTime(fullText(card)),
  text: `${label}: ${cardText(card)}`,
});

/** @type {(state: GameState, piles: Laid[]) => Confidence} */
function laidOut({ view }, piles) {
  const rows = piles.map(({ post, cards = [] }) =>
    h(
      "li",
      { key: post },
      picture(view.ministers[post]),
      h("span.unseen", null, nameOf(view.ministers[post])),
      cards.map((card, place) =>
        h("span.slot", null, h("i", null, letter(place)), valueBadge(card), h("span.unseen", null, fullText(card))),
      ),
    ),
  );
  const scene = h(".scrolls", { "data-scene": "laid-out", tabindex: 0 }, h("ol.seating", null, rows));
  const text = t("These were laid for you. Remember where they lie.");
  return { beat: { scene, secret: true, question: text }, seconds: SECONDS_TO_MEMORISE, text };
}

/** @type {(state: GameState) => Confidence[]} A player who chose the move knows the cards that they laid. */
export function confidences(state) {
  const events = /** @type {GameEvent[]} */ (state.events);
  const piles = events.flatMap((event) => (event.type === "laid" && event.cards?.length ? [event] : []));
  const played = events.flatMap((event) =>
    (event.type === "planted" || event.type === "swapped") && event.card
      ? [oneCard(`${t("Played for you")}: ${spotText(state.view, event.post, event.place)}`, event.card)]
      : [],
  );
  const taken = events.flatMap((event) => {
    if (event.type === "swapped") return event.taken ?? [];
    return event.type === "used" && event.card.instruction === "take" ? (event.faces ?? []) : [];
  });
  const laid = piles.length ? [laidOut(state, piles)] : played;
  return [...(state.chosen_by ? laid : []), ...taken.map((card) => oneCard(t("You took"), card))];
}
