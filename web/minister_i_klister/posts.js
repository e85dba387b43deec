/** How the posts and places in a view of Minister i klister are numbered. */

export const TOP_STEP = 4;

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, at) => at);

/** @param {number} post */
export const owner = (post) => Math.floor(post / 5);

/** @param {number} seat */
export const postsOf = (seat) => range(5).map((at) => seat * 5 + at);

/** @param {import("./types.js").View} view The rumours are printed, and the hub knows no pile or hand. */
export const isOnPaper = (view) => !view.hand_sizes.length;

/** @param {number} post As on a player's printed strip. */
export const numberOnTheStrip = (post) => (post % 5) + 1;

/**
 * Places are lettered, since a number on a card would be taken for its value.
 * @type {(place: number) => string}
 */
export const letter = (place) =>
  (place > 25 ? letter(Math.floor(place / 26) - 1) : "") + (10 + (place % 26)).toString(36).toUpperCase();

/**
 * The posts that a scandal has been through, first to last.
 * @param {import("./types.js").Scandal | null} scandal
 */
export function trailOf(scandal) {
  if (!scandal) return [];
  const { origin, at, direction } = scandal;
  const ring = range(5).map((step) => owner(origin) * 5 + ((origin + 5 + step * direction) % 5));
  return ring.slice(0, ring.indexOf(at) + 1);
}
