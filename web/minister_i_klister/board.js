/** The players' ministers, with their scales, piles and pointing hands. Phones and the kiosk share them. */

/** @import { Child } from "../core/dom.js" */
/** @import { Card } from "../core/types.js" */
/** @import { GameState, View } from "./types.js" */
import { fullText, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { token } from "../core/seats.js";
import { t, tn } from "../core/words.js";
import { valueBadge, valueText } from "./cards.js";
import { TOP_STEP, isOnPaper, letter, numberOnTheStrip, range, trailOf } from "./posts.js";
import { pointingHand } from "./symbols.js";

/**
 * Where something is happening. With no place, it is the whole pile.
 * @typedef {{ post: number, place?: number | null, gone?: boolean }} Spot `gone` leaves the outline of a card that has left.
 */

/** @type {(mark: Card | null | undefined, place: number) => Child} */
export const backLabel = (mark, place) => (mark ? valueBadge(mark) : h("i", null, letter(place)));

/** @type {(view: View, post: number, spots: Spot[]) => Child} One of printed cards is known only by where it lies. */
export function pile(view, post, spots) {
  if (isOnPaper(view)) return h("b.strip", null, t("Pile {number}", { number: numberOnTheStrip(post) }));
  const size = view.pile_sizes[post];
  const marks = view.marks?.[post] ?? [];
  const known = marks.map((card, at) => card && `${letter(at)}: ${valueText(card)}`).filter(Boolean);
  const backs = range(size).map((place) => {
    const spot = spots.find((each) => each.post === post && (each.place ?? place) === place);
    const mark = !spot?.gone && marks[place];
    return h(
      "span.back",
      { key: place, class: { lit: spot && !spot.gone, gone: spot?.gone, known: mark }, title: mark && fullText(mark) },
      backLabel(mark || null, place),
    );
  });
  const label = [tn("{n} card", "{n} cards", size), ...known].join(", ");
  const rows = Math.ceil(Math.sqrt(size / 7)) || 1;
  return h(
    "span.pile",
    { role: "img", "aria-label": label, vars: { rows, across: Math.ceil(size / rows) || 1 } },
    backs,
  );
}

/** @type {(step: number, before?: number) => Child} */
export function scale(step, before = step) {
  const dots = range(TOP_STEP).map((at) => h("i", { class: { on: at < step, changed: at < step !== at < before } }));
  const label = t("Popularity {step} of 4", { step });
  return h("span.scale", { role: "img", "aria-label": label, class: { low: step === 1 } }, dots);
}

/**
 * What goes inside a minister's tile.
 * @type {(state: GameState, post: number, spots: Spot[], name: Child) => Child}
 */
export function minister({ view, table }, post, spots, name) {
  const hands = view.pointing.map((at, seat) => at === post && pointingHand(seat, table.seats[seat]));
  return [
    picture(view.ministers[post]),
    name,
    scale(view.steps[post]),
    pile(view, post, spots),
    h("span.hands", null, hands),
  ];
}

/** @type {(view: View, post: number, spots: Spot[]) => Record<string, unknown>} */
export function postClasses(view, post, spots) {
  return {
    chosen: spots.length ? spots.some((spot) => spot.post === post) : view.due.includes(post),
    hit: trailOf(view.scandal).includes(post),
    leftwards: view.scandal?.direction === -1,
    fired: !view.steps[post],
  };
}

/** @type {(state: GameState, seat: number) => Child} */
export const playerTag = ({ table, view }, seat) => [
  h("b.name", null, table.seats[seat].name),
  " ",
  h("span.tally", null, tn("{n} governor", "{n} governors", view.governors[seat])),
];

/** @type {(state: GameState, seat: number) => Child} */
export const partyToken = ({ table }, seat) => h(`span.badge.party-${seat}`, null, token(table.seats[seat]));
