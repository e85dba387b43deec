/** What each script that is fetched late exports, by its path, so that `tsc` checks its use. Types only: never loaded. */

/** @import { Child } from "./core/dom.js" */
/** @import { About, Card, Host, Screens } from "./core/types.js" */

/**
 * @typedef {{
 *   "core/card.js": typeof import("./core/card.js"),
 *   "core/cues.js": typeof import("./core/cues.js"),
 *   "core/ending/awards.js": typeof import("./core/ending/awards.js"),
 *   "core/ending/paper.js": typeof import("./core/ending/paper.js"),
 *   "core/ending/replay.js": typeof import("./core/ending/replay.js"),
 *   "core/games.js": typeof import("./core/games.js"),
 *   "core/guarded.js": typeof import("./core/guarded.js"),
 *   "core/show/reactions.js": typeof import("./core/show/reactions.js"),
 *   "core/show/scenes.js": typeof import("./core/show/scenes.js"),
 *   "core/show/talk.js": typeof import("./core/show/talk.js"),
 *   "core/steady.js": typeof import("./core/steady.js"),
 *   "history/standings.js": typeof import("./history/standings.js"),
 *   "party/ballot.js": typeof import("./party/ballot.js"),
 *   "party/best_card.js": typeof import("./party/best_card.js"),
 *   "party/face_list.js": typeof import("./party/face_list.js"),
 *   "party/hosting.js": typeof import("./party/hosting.js"),
 *   "party/kiosk.js": typeof import("./party/kiosk.js"),
 *   "party/lobby.js": typeof import("./party/lobby.js"),
 *   "party/panels.js": typeof import("./party/panels.js"),
 *   "party/removal_question.js": typeof import("./party/removal_question.js"),
 *   "party/selfie.js": typeof import("./party/selfie.js"),
 *   "party/taking_away.js": typeof import("./party/taking_away.js"),
 *   "party/while_waiting.js": typeof import("./party/while_waiting.js"),
 *   "pictures/chooser.js": typeof import("./pictures/chooser.js"),
 *   "pictures/sketchpad.js": typeof import("./pictures/sketchpad.js"),
 *   "table/absences.js": typeof import("./table/absences.js"),
 *   "table/after_game.js": typeof import("./table/after_game.js"),
 *   "table/asked.js": typeof import("./table/asked.js"),
 *   "table/host_choices.js": typeof import("./table/host_choices.js"),
 *   "table/in_game.js": typeof import("./table/in_game.js"),
 *   "table/lent_role.js": typeof import("./table/lent_role.js"),
 *   "table/line_up.js": typeof import("./table/line_up.js"),
 *   "table/menu.js": typeof import("./table/menu.js"),
 *   "table/news.js": typeof import("./table/news.js"),
 *   "table/others_claims.js": typeof import("./table/others_claims.js"),
 *   "table/reading_aloud.js": typeof import("./table/reading_aloud.js"),
 *   "table/shared_phone.js": typeof import("./table/shared_phone.js"),
 *   "table/solo.js": typeof import("./table/solo.js"),
 *   "table/take_back.js": typeof import("./table/take_back.js"),
 *   "table/tvs.js": typeof import("./table/tvs.js"),
 *   [ofAGame: `${string}/about.js`]: About,
 *   [ofAGame: `${string}/cards.js`]: { face?: (card: Card) => Child },
 *   [ofAGame: `${string}/music.js`]: { tunes?: import("./core/tunes.js").Tunes },
 *   [ofAGame: `${string}/screens.js`]: { create: (host: Host) => Screens | Promise<Screens> },
 * }} Late
 */

export {};
