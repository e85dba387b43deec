/** A player's five ministers, with their scales, piles and pointing hands. Phones and the kiosk share it. */

/** @import { Child } from "../core/dom.js" */
/** @import { Card } from "../core/types.js" */
/** @import { Spot } from "./show.js" */
/** @import { GameState, View } from "./types.js" */
import { fullText, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { t, tn } from "../core/words.js";
import { valueBadge, valueText } from "./cards.js";
import { marker, pointingHand } from "./symbols.js";
import { TOP_STEP, range } from "./view.js";

/** @type {(mark: Card | null | undefined, place: number) => Child} */
export const backLabel = (mark, place) => (mark ? valueBadge(mark) : place + 1);

/** @type {(view: View, post: number, spot: Spot | null) => Child} */
function pile(view, post, spot) {
  const size = view.pile_sizes[post];
  const marks = view.marks?.[post] ?? [];
  const known = marks.map((card, at) => card && `${at + 1}: ${valueText(card)}`).filter(Boolean);
  const backs = range(size).map((place) => {
    const lit = spot?.posts.includes(post) && (spot.place ?? place) === place;
    const mark = marks[place];
    return h(
      "span.back",
      { key: place, class: { lit, known: mark }, title: mark && fullText(mark) },
      backLabel(mark, place),
    );
  });
  const label = [tn("{n} card", "{n} cards", size), ...known].join(", ");
  return h("span.pile", { role: "img", "aria-label": label, class: { tall: size > 6 } }, backs);
}

/**
 * What goes inside a minister's row or tile.
 * @type {(state: GameState, post: number, spot: Spot | null) => Child}
 */
export function minister({ view, table }, post, spot) {
  const card = view.ministers[post];
  const step = view.steps[post];
  const hands = view.pointing.map(
    (at, seat) => at === post && pointingHand(seat, t("{name} points here", { name: table.seats[seat].name })),
  );
  const dots = range(TOP_STEP).map((at) => h("i", { class: { on: at < step } }));
  const scale = h(
    "span.scale",
    { role: "img", "aria-label": t("Popularity {step} of 4", { step }), class: { low: step === 1 } },
    dots,
  );
  return [
    picture(card),
    h("span.who", null, h("b", null, card.text), " ", h("span.office", null, card.detail)),
    step ? scale : h("b.fired", null, t("Fired!")),
    pile(view, post, spot),
    h("span.hands", null, hands),
  ];
}

/** @type {(state: GameState, seat: number) => Child} */
export function playerTag({ table, view }, seat) {
  return [
    h("span.name", null, marker(seat), h("b", null, table.seats[seat].name)),
    h("span.tally", null, tn("{n} governor", "{n} governors", view.governors[seat])),
  ];
}
