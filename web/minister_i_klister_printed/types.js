/** Written by `python -m web.typedefs minister-i-klister-printed` from the game's Python types. Types only: never loaded. */

/** @import { Card, State } from "../core/types.js" */

/**
 * @typedef {object} Scandal
 * @property {number} origin
 * @property {number} began
 * @property {number} cards_due
 * @property {number} at
 * @property {number} direction
 */

/**
 * @typedef {object} Headline
 * @property {number} post
 * @property {Card} minister
 * @property {Card | null} card
 */

/**
 * @typedef {object} Governor
 * @property {string} county
 * @property {number} seat
 * @property {Card} minister
 */

/**
 * @typedef {object} Series
 * @property {string} letters
 * @property {number} highest
 */

/**
 * @typedef {object} Offer
 * @property {"lay" | "show" | "appoint" | "swap" | "plant" | "use" | "put_back" | "tip"} type
 * @property {number[]} cards
 * @property {number} count
 * @property {number[]} posts
 * @property {number[]} places
 * @property {number[]} to
 * @property {number[]} to_places
 * @property {string[]} counties
 * @property {boolean} needs_a_claim
 */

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
 * @property {number} deck_size
 * @property {(number | null)[]} pointing
 * @property {number[]} due
 * @property {Scandal | null} scandal
 * @property {number | null} focus
 * @property {number} to_lay
 * @property {Headline | null} headline
 * @property {number} counties
 * @property {Governor[]} map
 * @property {number[]} governors
 * @property {number[] | null} winners
 * @property {Series[]} series
 * @property {Offer[]} [legal]
 */

/**
 * @typedef {object} Laid
 * @property {"laid"} type
 * @property {number} seat
 * @property {number} post
 * @property {number} count
 * @property {Card[]} [cards]
 */

/**
 * @typedef {object} Leak
 * @property {number} seat
 * @property {Card | null} statement
 * @property {string | null} text
 */

/**
 * @typedef {object} Shown
 * @property {"shown"} type
 * @property {number} seat
 * @property {number} post
 * @property {number | null} place
 * @property {Card | null} card
 * @property {number} before
 * @property {number} after
 * @property {Leak | null} [leak]
 * @property {boolean | null} [truthful]
 */

/**
 * @typedef {object} Fired
 * @property {"fired"} type
 * @property {number} seat
 * @property {number} post
 * @property {Card} minister
 */

/**
 * @typedef {object} Appointed
 * @property {"appointed"} type
 * @property {number} seat
 * @property {number} post
 * @property {Card} minister
 * @property {string} county
 */

/**
 * @typedef {object} Tipped
 * @property {"tipped"} type
 * @property {number} seat
 * @property {number} post
 */

/**
 * @typedef {object} Enter
 * @property {"show"} type
 * @property {number} post
 * @property {string | null} [number]
 * @property {number | string | null} [value]
 */

/**
 * @typedef {object} Send
 * @property {"appoint"} type
 * @property {string} county
 */

/**
 * @typedef {object} Tip
 * @property {"tip"} type
 * @property {number} post
 */

/** @typedef {Laid | Shown | Fired | Appointed | Tipped} GameEvent */
/** @typedef {Enter | Send | Tip} Move */
/** @typedef {State<View, GameEvent>} GameState */

export {};
