/** The shapes that the hub sends (docs/api.md), and what a game's screens must offer. Types only: never loaded. */

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} kind
 * @property {string} text
 * @property {string} [detail]
 * @property {number | string} [value]
 * @property {string} [instruction]
 * @property {string} [picture]
 * @property {string} [alt]
 */

/** @typedef {{ id: number, name: string, bot: boolean, connected: boolean, level: string | null, token: string, face?: string, has_a_stand_in?: boolean, has_no_phone?: boolean, own_name?: string }} Seat */
/** @typedef {Pick<Seat, "id" | "name" | "token" | "face">} Guest */
/** @typedef {{ kind: string, is_about: boolean, subject: Guest | null, text: string | null, picture: string | null }} Task */
/** @typedef {{ votes: number, voters: number, winner: Card | null, author: string | null }} Ballot */
/** @typedef {"liar" | "typical" | "gasp" | "laugh" | "applause"} ReactionName */
/** @typedef {{ type: "reaction", seat: number | null, reaction: ReactionName, name?: string }} Reaction */
/** @typedef {{ id: number, name: string, counts: Record<string, number>, hidden?: boolean, private?: boolean, may_add?: boolean, may_read?: boolean, role?: string | null }} Deck */
/** @typedef {string | number | null} Choice */
/** @typedef {"awards" | "paper" | "replay" | "best_card"} EndPage */
/** @typedef {{ text: string, about: number | null, by?: number }} Remark */
/** @typedef {{ rev: number, type: "changed_phone" | "took_over" | "take_back_refused" | "take_back_lapsed", name: string, asker?: number }} Notice */

/**
 * @typedef {object} Party
 * @property {number} [batch]
 * @property {string} [occasion]
 * @property {number} [honoured]
 * @property {number[]} [done]
 * @property {Record<string, number>} [counts]
 * @property {number | null} [deck]
 * @property {{ id: number, name: string, picture: string | null }[]} [absent]
 * @property {boolean} [has_been_played]
 * @property {Ballot} [ballot]
 */

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {string} game
 * @property {"lobby" | "playing" | "over"} status
 * @property {number | null} host
 * @property {{ by: string, keeps: number[] }} [lent]
 * @property {boolean} [is_full]
 * @property {boolean} [is_personal]
 * @property {number} [erased]
 * @property {Seat[]} seats
 * @property {Record<string, Choice>} options
 * @property {Deck[]} decks
 * @property {Deck[]} [idle_decks]
 * @property {string} [gift_title]
 * @property {Record<string, number>} [cards_used]
 * @property {Notice[]} notices
 * @property {Guest[]} [audience]
 * @property {number} [audience_size]
 * @property {Party} [party]
 * @property {boolean} [remember]
 * @property {{ id: number | null, name: string, bot: boolean, is_away?: boolean }[]} [rematch]
 * @property {boolean} [is_new_to_the_game]
 * @property {boolean} [is_a_lesson]
 * @property {EndPage} [end_page]
 * @property {number} number
 * @property {{ id: number, name: string, has_gone?: boolean }[]} next_up
 * @property {{ id: number, seat: number, name: string }[]} claims
 * @property {{ seat: number, asked: boolean, agreed: number[], is_an_entry?: boolean } | null} take_back
 */

/**
 * @typedef {object} TableInfo
 * @property {number} rev
 * @property {Table} table
 * @property {string} join_url
 * @property {number[]} mine
 * @property {number[]} writes_for
 * @property {number[]} in_audience
 * @property {boolean} has_history
 * @property {boolean} has_a_tv
 * @property {number[]} claims
 * @property {boolean} needs_a_yes
 * @property {{ rev: number, name: string }[]} lost
 * @property {{ name: string, free: boolean, unfinished: { code: string, names: string[] } | null } | null} place
 * @property {{ code: string, names: string[] } | null} own_table
 * @property {string} stamp
 */

/** @typedef {{ is_closed: boolean, waits: { player: number, name: string }[], claims: number[], needs_a_yes: boolean }} Closed All that others learn of a table that is not in use. */

/** @typedef {{ type: "took_back", seat: number }} TookBack */

/**
 * @template [View=any]
 * @template [Event=any]
 * @typedef {object} State
 * @property {number} rev
 * @property {number | null} you
 * @property {number[]} waiting
 * @property {Table} table
 * @property {View} view
 * @property {(Event | TookBack)[]} events
 * @property {Task[]} [writing]
 * @property {boolean} [has_voted]
 * @property {number} [taps_for] The neighbour with no phone whose move this seat makes next. The view is then theirs.
 * @property {Guest} [member] Whose line it is, in the audience.
 * @property {{ you: number | null, taps_for?: number, view: View, events: (Event | TookBack)[] }} [open] What a shared phone can show to all.
 * @property {"auto" | "bot"} [chosen_by] Unless the move's player chose it.
 * @property {Remark[]} [remarks]
 * @property {{ part: "tale" | "practice", text: string, coming: string | null }} [lesson]
 * @property {string} [source] Set by the page: where the paper and the replay are, if not at the table.
 * @property {boolean} [missed] Set by the page: it happened while nobody was looking.
 */

/**
 * A kind of card, in the page's language.
 * @typedef {object} CardKind
 * @property {string} title
 * @property {string} text
 * @property {string | null} detail
 * @property {boolean} is_a_thing
 * @property {{ column: "value" | "instruction", label: string, marks: [number | string, string][] }[]} fields
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {number} min_players
 * @property {number} max_players
 * @property {string[]} kinds
 * @property {boolean} has_party
 * @property {boolean} has_lesson
 * @property {boolean} has_bots
 * @property {boolean} needs_a_phone_each
 * @property {string | null} printed_edition_of
 * @property {{ key: string, values: Choice[], seat: boolean }[]} options
 */

/**
 * An option as the lobby offers it.
 * @typedef {object} Offer
 * @property {string} key
 * @property {string} label
 * @property {[Choice, string][]} [choices]
 * @property {Choice} [chosen] The choice to show, if not the table's value.
 * @property {Record<string, Choice>} [also] Other options that are set with any choice.
 */

/**
 * What a game's `about.js` exports.
 * @typedef {object} About
 * @property {() => string} tagline
 * @property {(players?: number, chosen?: Record<string, Choice>) => Offer[]} options
 * @property {() => { picture: Child, text: string }[]} introduction
 * @property {{ table?: Record<string, Choice>, solo?: Record<string, Choice>, party?: Record<string, Choice>, occasions?: Record<string, Record<string, Choice> | undefined> }} [presets] The options that the pages begin with.
 * @property {() => Child} [poster]
 * @property {ReactionName[]} [reactions]
 * @property {() => { part: string, label: string }} [toPrint] What is worth printing for people with no phone.
 */

/**
 * What a game's screens can ask of the page.
 * @template [Move=object]
 * @typedef {object} Host
 * @property {boolean} kiosk
 * @property {() => void} redraw
 * @property {(milliseconds: number) => Promise<void>} pause Waits until the player has looked for that long, at their pace.
 * @property {(milliseconds: number, animate?: () => Animation[]) => Promise<void>} hold Draws a scene, and pauses on it. At pace 0 nothing is drawn.
 * @property {() => void} goOn Cuts the scenes of this move short.
 * @property {(move: Move) => Promise<boolean>} move Resolves to whether the hub took it.
 */

/**
 * What `create(host)` in a game's `screens.js` gives.
 * @typedef {object} Screens
 * @property {(state: State, before: State | null) => Promise<void> | void} arrive Shows the events, before the state is drawn.
 * @property {(state: State) => Promise<void> | void} [confide] Shows what the events told this seat alone. With it, a shared phone plays every move in the open.
 * @property {boolean} [playsOut] Its events are gone once shown, so a phone holds them until its player is looking.
 * @property {(state: State) => Child} phone
 * @property {(state: State) => Child} kiosk
 * @property {(state: State) => Child} replay
 * @property {(state: State) => Child} finale The picture beside the morning paper.
 * @property {(state: State) => string | null} hint
 * @property {(state: State) => boolean} [mayReact]
 * @property {(state: State) => boolean} [isIdle] This guest only waits, and has time to write a card.
 * @property {() => boolean} [isDrafting] The player has begun a new move, so the last one is not offered for taking back.
 */

export {};
