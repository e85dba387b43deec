/** The secret set-up on a phone: two cards on each minister, and five kept. */

/** @import { Card, Host } from "../core/types.js" */
/** @import { GameState, Move, Offer } from "./types.js" */
import { tabMemory } from "../core/boot.js";
import { fullText, nameOf, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { valueBadge } from "./cards.js";
import { handCard } from "./hand.js";
import { letter, range } from "./posts.js";
import { stepPrompt } from "./prompts.js";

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
  /** @type {{ slots: (number | null)[] }} */
  const { slots } = tabMemory.get(key, { slots: Array(posts.length * count).fill(null) });
  const next = slots.indexOf(null);
  /** @param {(number | null)[]} slots */
  const keep = (slots) => {
    tabMemory.set(key, { slots });
    host.redraw();
  };
  /** @type {(slot: number, card: number | null) => () => void} */
  const put = (slot, card) => () => keep(slots.map((old, at) => (at === slot ? card : old)));
  const ranked = [...offer.cards].sort((a, b) => worth(hand[b]) - worth(hand[a]));
  const rows = posts.map((post, row) => {
    const places = slotsOf(row).map((slot) => {
      const card = slots[slot];
      const place = h("i", null, letter(slot % count));
      if (card === null || covered) return h("span.slot", { key: slot, class: { due: slot === next } }, place);
      const label = [place, valueBadge(hand[card]), h("span.unseen", null, fullText(hand[card]))];
      return button("lift.slot", label, put(slot, null), { key: slot });
    });
    const minister = view.ministers[post];
    return h("li", { key: post }, picture(minister), h("span.unseen", null, minister.text), places);
  });
  const lay = async () => {
    // The draft names faces and places, so it must not outlive the move.
    const piles = posts.map((_, row) => slotsOf(row).flatMap((slot) => slots[slot] ?? []));
    if (await host.move({ type: "lay", piles })) tabMemory.set(key, null);
  };
  const title = next < 0 ? t("Remember where they lie. Ready?") : t("Lay two cards on each of your five ministers.");
  const left = ranked.map((at) => !slots.includes(at) && handCard(hand[at], at, next >= 0 && put(next, at)));
  const aside =
    next < 0
      ? t("These five stay in your hand.")
      : t("Next: {minister}", { minister: nameOf(view.ministers[posts[Math.floor(next / count)]]) });
  return h(
    ".play",
    null,
    stepPrompt({ title, aside, need: "opening" }, cover),
    h(
      ".middle",
      null,
      h(".scrolls.hand", { tabindex: 0, role: "group", "aria-label": t("Your hand") }, !covered && left),
    ),
    h(
      ".dock.stack",
      null,
      h("ol.seating", null, rows),
      h(
        ".row",
        null,
        next < 0
          ? button("confirm.main.grow", t("Lay them face down"), lay)
          : button("arrange.grow", t("Arrange for me"), () => keep(filled(slots, ranked, offer))),
      ),
    ),
  );
}
