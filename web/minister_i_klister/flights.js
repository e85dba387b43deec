/** Cards in the air, between their places and whoever plays them. */

import { paced, prefersStillness } from "../core/cues.js";

const FLIGHT = 500;

/** @typedef {{ post: number, way: "in" | "out" | "mix", other?: string }} Flight `other` finds its other end on the page. */

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Sets off a post's lit backs, which are drawn in their places.
 * @param {Flight} flight
 * @returns {Animation[]}
 */
export function fly({ post, way, other = ".actor" }) {
  const end = document.querySelector(`.spotlight ${other}`);
  if (!end || prefersStillness()) return [];
  const [x, y] = middleOf(end);
  return [...document.querySelectorAll(`.spotlight [data-post="${post}"] .back.lit`)].map((back, at) => {
    const [dx, dy] = middleOf(back).map((own, axis) => [x, y][axis] - own);
    const away =
      way === "mix"
        ? `translateX(${at % 2 ? -2 : 2}em) rotate(200deg)`
        : `translate(${dx}px, ${dy}px) rotate(-20deg) scale(2.2)`;
    const timing = { duration: paced(FLIGHT), easing: way === "out" ? "ease-in" : "ease-in-out" };
    return back.animate([{ transform: away, offset: way === "out" ? 1 : 0 }], timing);
  });
}
