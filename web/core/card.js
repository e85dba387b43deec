/** A card's face, ours or home-made. Its styles are in `card.css`. */

/** @import { Card } from "./types.js" */
import { h } from "./dom.js";
import { t } from "./words.js";

/** @param {Card["value"]} value */
export const valueText = (value) => (value === "OUT" ? t("OUT") : value === 1 ? "+1" : String(value).replace("-", "−"));

/** @returns {Record<string, string>} */
export const instructionNames = () => ({
  check: t("Check"),
  take: t("Take"),
  shuffle: t("Shuffle"),
  "swap-piles": t("Swap piles"),
  move: t("Move"),
});

/** @param {Card} card */
export const instructionName = (card) => instructionNames()[card.instruction ?? ""];

/** @param {Card} card */
export const fullText = (card) => (card.detail ? `${card.text} – ${card.detail}` : card.text);

/** @param {Card} card */
export function valueBadge({ value }) {
  return h("b.value", { class: { out: value === "OUT", bad: Number(value) < 0, good: value === 1 } }, valueText(value));
}

/**
 * With no picture, the first letter takes its place.
 * @param {Card} card
 */
export function picture(card) {
  if (card.picture)
    return h(`img.picture.of-${card.kind}`, { key: card.picture, src: card.picture, alt: card.alt ?? "" });
  return h(
    `span.picture.initial.of-${card.kind}`,
    { "aria-hidden": true },
    card.text.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "?",
  );
}

/** @param {Card} card */
export function face(card) {
  const props = { class: { wordy: fullText(card).length > 90 } };
  if (card.kind === "rumour") {
    const top = h("span.top", null, valueBadge(card), h("span", null, instructionName(card)));
    return h("span.card.rumour", props, top, card.picture && picture(card), h("strong", null, fullText(card)));
  }
  return h(
    `span.card.${card.kind}`,
    props,
    picture(card),
    h("span.words", null, h("strong", null, card.text), card.detail && h("span", null, card.detail)),
  );
}
