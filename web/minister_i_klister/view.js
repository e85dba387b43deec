/** The view of Minister i klister (docs/api.md), and how posts are numbered. */

/** @import { Card } from "../core/types.js" */

/**
 * @typedef {object} View
 * @property {"setup" | "press" | "firing" | "play" | "check" | "tip" | "over"} phase
 * @property {number} turn
 * @property {number} turns
 * @property {number} plays
 * @property {string} memory
 * @property {Card[]} ministers
 * @property {number[]} steps
 * @property {number[]} pile_sizes
 * @property {number[]} hand_sizes
 * @property {(number | null)[]} pointing
 * @property {number[]} due
 * @property {{ cards_due: number } | null} scandal
 * @property {number | null} focus
 * @property {number} to_lay
 * @property {{ post: number, minister: Card, card: Card | null } | null} headline
 * @property {number} counties
 * @property {{ county: string, seat: number, minister: Card }[]} map
 * @property {number[]} governors
 * @property {number[] | null} winners
 * @property {Card[]} [hand]
 * @property {Card[][]} [hands] In the replay only.
 * @property {Card[] | null} [checking]
 * @property {(Card | null)[][] | null} [marks]
 */

export const TOP_STEP = 4;

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, at) => at);

/** @param {number} post */
export const owner = (post) => Math.floor(post / 5);

/** @param {number} seat */
export const postsOf = (seat) => range(5).map((at) => seat * 5 + at);
