/** Written by `python -m web.typedefs tall-tales` from the game's Python types. Types only: never loaded. */

/** @import { Card, State } from "../core/types.js" */

/**
 * @typedef {object} View
 * @property {number} turn
 * @property {number[]} points
 * @property {number} rounds
 * @property {Card | null} boast
 * @property {Card[]} last
 * @property {Card[]} [hand]
 * @property {number[]} [legal]
 * @property {Card[][]} [hands]
 */

/**
 * @typedef {object} Told
 * @property {"told"} type
 * @property {number} seat
 * @property {Card} card
 * @property {number | null} winner
 */

/**
 * @typedef {object} Tell
 * @property {"tell"} type
 * @property {number} card
 */

/** @typedef {Told} GameEvent */
/** @typedef {Tell} Move */
/** @typedef {State<View, GameEvent>} GameState */

export {};
