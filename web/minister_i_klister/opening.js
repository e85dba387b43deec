/** The secret set-up on a phone: two cards on each minister, and five kept. */

/** @import { Card, Host, State } from "../core/types.js" */
/** @import { View } from "./view.js" */
import { tabMemory } from "../core/boot.js";
import { face, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { handCard } from "./hand.js";
import { postsOf, range } from "./view.js";

/** @param {Card} card */
const worth = (card) => (card.value === "OUT" ? -9 : (card.value ?? 0));

/**
 * Fill the empty places with the best cards left: first one for each minister.
 * @type {(slots: (number | null)[], ranked: number[]) => (number | null)[]}
 */
function filled(slots, ranked) {
  const left = ranked.filter((at) => !slots.includes(at));
  const result = [...slots];
  const firsts = range(5).map((pile) => 2 * pile + Math.floor(Math.random() * 2));
  for (const slot of [...firsts, ...range(10)]) result[slot] ??= left.shift() ?? null;
  return result;
}

/** @type {(state: State<View>, you: number, host: Host, cover: import("../core/dom.js").Child, covered: boolean) => import("../core/dom.js").Child} */
export function opening({ view, table }, you, host, cover, covered) {
  const hand = view.hand ?? [];
  const key = `opening ${table.code} ${table.number} ${you}`;
  /** @type {{ slots: (number | null)[], last?: number }} */
  const { slots, last } = tabMemory.get(key, { slots: Array(10).fill(null) });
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
  const ranked = range(hand.length).sort((a, b) => worth(hand[b]) - worth(hand[a]));
  const rows = postsOf(you).map((post, row) => {
    const places = [2 * row, 2 * row + 1].map((slot) => {
      const card = slots[slot];
      if (card !== null && !covered) return handCard(hand[card], card, put(slot, null, card), { "data-do": "lift" });
      return h("span.held.slot", { key: `slot ${slot}`, class: { next: slot === next } }, (slot % 2) + 1);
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
    if (await host.move({ type: "lay", piles: range(5).map((row) => slots.slice(2 * row, 2 * row + 2)) }))
      tabMemory.set(key, null);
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
          : button("arrange.grow", t("Arrange for me"), () => keep(filled(slots, ranked))),
      ),
    ),
  ];
}
