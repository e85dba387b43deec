/** The secret set-up on a phone: two cards on each minister, and five kept. */

/** @import { Card, Host } from "../core/types.js" */
/** @import { GameState, Move, Offer } from "./types.js" */
import { tabMemory } from "../core/boot.js";
import { picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { face } from "./cards.js";
import { handCard } from "./hand.js";
import { range } from "./view.js";

/** @param {Card} card */
const worth = (card) => (card.value === "OUT" ? -9 : Number(card.value));

/**
 * Fill the empty places with the best cards left: first one for each minister.
 * @type {(slots: (number | null)[], ranked: number[], offer: Offer) => (number | null)[]}
 */
function filled(slots, ranked, { posts, count }) {
  const left = ranked.filter((at) => !slots.includes(at));
  const result = [...slots];
  const firsts = posts.map((_, pile) => count * pile + Math.floor(Math.random() * count));
  for (const slot of [...firsts, ...range(slots.length)]) result[slot] ??= left.shift() ?? null;
  return result;
}

/** @type {(state: GameState, offer: Offer, host: Host<Move>, cover: import("../core/dom.js").Child, covered: boolean) => import("../core/dom.js").Child} */
export function opening({ view, table, you }, offer, host, cover, covered) {
  const hand = view.hand ?? [];
  const { posts, count } = offer;
  /** @param {number} row */
  const slotsOf = (row) => range(count).map((place) => count * row + place);
  const key = `opening ${table.code} ${table.number} ${you}`;
  /** @type {{ slots: (number | null)[], last?: number }} */
  const { slots, last } = tabMemory.get(key, { slots: Array(posts.length * count).fill(null) });
  const next = slots.indexOf(null);
  /** @type {(slots: (number | null)[], last?: number) => void} */
  const keep = (slots, last) => {
    tabMemory.set(key, { slots, last });
    host.redraw();
  };
  /** @type {(slot: number, card: number | null, read: number) => () => void} */
  const put = (slot, card, read) => () =>
    keep(
      slots.map((old, at) => (at === slot ? card : old)),
      read,
    );
  const ranked = [...offer.cards].sort((a, b) => worth(hand[b]) - worth(hand[a]));
  const rows = posts.map((post, row) => {
    const places = slotsOf(row).map((slot) => {
      const card = slots[slot];
      if (card !== null && !covered) return handCard(hand[card], card, put(slot, null, card), { "data-do": "lift" });
      return h("span.held.slot", { key: `slot ${slot}`, class: { next: slot === next } }, (slot % count) + 1);
    });
    return h(
      "li.seating",
      { key: post },
      picture(view.ministers[post]),
      h("b.grow", null, view.ministers[post].text),
      places,
    );
  });
  const lay = async () => {
    // The draft names faces and places, so it must not outlive the move.
    const piles = posts.map((_, row) => slotsOf(row).flatMap((slot) => slots[slot] ?? []));
    if (await host.move({ type: "lay", piles })) tabMemory.set(key, null);
  };
  const title = next < 0 ? t("Remember where they lie. Ready?") : t("Lay two cards on each of your five ministers.");
  return [
    h(".prompt.mine", null, h("h2", { tabindex: -1, "data-focus": true, "aria-live": "polite" }, title)),
    h("ol.cabinet", null, rows),
    last !== undefined && !covered && h(".reading", null, face(hand[last])),
    h(
      ".dock.stack",
      null,
      !covered &&
        h(
          ".hand",
          null,
          ranked.map((at) => !slots.includes(at) && handCard(hand[at], at, put(next, at, at))),
        ),
      h(
        ".row",
        null,
        cover,
        next < 0
          ? button("confirm.main.grow", t("Lay them face down"), lay)
          : button("arrange.grow", t("Arrange for me"), () => keep(filled(slots, ranked, offer))),
      ),
    ),
  ];
}
