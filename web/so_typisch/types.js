/** Written by `python -m web.typedefs so-typisch` from the game's Python types. Types only: never loaded. */

/** @import { Card, State } from "../core/types.js" */

/**
 * @typedef {object} Suggestion
 * @property {number} seat
 * @property {number[][]} chips
 * @property {boolean} blind
 */

/**
 * @typedef {object} Turned
 * @property {number[]} chips
 * @property {boolean} match
 * @property {string | null} reason
 * @property {number[]} room
 */

/**
 * @typedef {object} Legal
 * @property {("clue" | "clue_on_paper" | "chip" | "guess" | "suggest" | "hunch" | "agree" | "decide" | "reveal" | "turn" | "next")[]} moves
 * @property {number[]} chips
 * @property {number[][]} shapes
 * @property {number[][]} [turns]
 */

/**
 * @typedef {object} View
 * @property {number} players
 * @property {"standard" | "no-zero" | "double"} variant
 * @property {number} round
 * @property {number} rounds
 * @property {"clue" | "guess" | "reveal" | "over"} phase
 * @property {number} giver
 * @property {boolean} is_a_bots_clue
 * @property {number} decider
 * @property {Card[]} persons
 * @property {Card[]} objects
 * @property {number[][]} guess
 * @property {Suggestion[]} suggestions
 * @property {number[]} agreed
 * @property {Turned[]} revealed
 * @property {number} plus
 * @property {number} minus
 * @property {"won" | "drawn" | "lost" | null} result
 * @property {number[][] | null} [clue]
 * @property {Legal} [legal]
 * @property {number[][]} [hunch]
 * @property {[string, number][]} [readers]
 */

/**
 * @typedef {object} Did
 * @property {"clue" | "guess" | "suggest" | "agree" | "decide" | "next"} type
 * @property {number} seat
 */

/**
 * @typedef {object} Revealed
 * @property {"revealed"} type
 * @property {number} seat
 * @property {number} object
 * @property {number[]} chips
 * @property {boolean} match
 */

/**
 * @typedef {object} Clue
 * @property {"clue"} type
 * @property {number[][]} chips
 * @property {string[]} [reasons]
 */

/**
 * @typedef {object} ClueOnPaper
 * @property {"clue_on_paper"} type
 */

/**
 * @typedef {object} Guess
 * @property {"guess"} type
 * @property {number[][]} chips
 * @property {boolean} [careful]
 */

/**
 * @typedef {object} Chip
 * @property {"chip"} type
 * @property {number} chip
 * @property {number | null} object
 */

/**
 * @typedef {object} Suggest
 * @property {"suggest"} type
 * @property {number[][]} chips
 * @property {boolean} [blind]
 */

/**
 * @typedef {object} Hunch
 * @property {"hunch"} type
 * @property {number[][]} chips
 */

/**
 * @typedef {object} Ask
 * @property {"ask"} type
 * @property {number} seat
 */

/**
 * @typedef {object} Agree
 * @property {"agree"} type
 */

/**
 * @typedef {object} Decide
 * @property {"decide"} type
 */

/**
 * @typedef {object} Reveal
 * @property {"reveal"} type
 */

/**
 * @typedef {object} Turn
 * @property {"turn"} type
 * @property {number[]} chips
 */

/**
 * @typedef {object} Next
 * @property {"next"} type
 */

/** @typedef {Did | Revealed} GameEvent */
/** @typedef {Clue | ClueOnPaper | Guess | Chip | Suggest | Hunch | Ask | Agree | Decide | Reveal | Turn | Next} Move */
/** @typedef {State<View, GameEvent>} GameState */

export {};
