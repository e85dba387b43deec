/** Shows a table's states one after another, giving the game time to play out the events of each. */

/** @import { Host, Screens, Seat, State } from "./types.js" */
import { redraw } from "./dom.js";
import { forgetAll } from "./forget.js";
import { loadAbout, loadScreens } from "./games.js";
import { load } from "./later.js";
import { freshTap } from "./ui.js";
import { t } from "./words.js";

const MOST_BEHIND = { kiosk: 12, phone: 100 };
/** @type {typeof import("./show/scenes.js")} It comes with the first game. */
let scenes;

/** @typedef {typeof import("./ending/paper.js") & typeof import("./ending/replay.js") & typeof import("./ending/awards.js")} Ending */

/**
 * @typedef {object} Viewer
 * @property {() => boolean} isOnShow A shared phone has several stages, and draws one.
 * @property {() => boolean} isWatched The page is, with nothing open over the table.
 * @property {(isConfided: boolean) => number} seen The last rev that has been played, on any stage in any tab.
 */

/** @type {Viewer} */
const ALWAYS = { isOnShow: () => true, isWatched: () => true, seen: () => -1 };

/**
 * In a game a bot is called a bot, and none gives its move as that of the person whom it stands in for.
 * @type {(state: State) => State}
 */
function withBotsNamed(state) {
  /** @param {Seat} seat */
  const named = (seat) => {
    if (seat.has_a_stand_in) return { ...seat, name: t("{name}'s bot", seat), own_name: seat.name };
    const isABot = seat.bot && state.table.status === "playing";
    return isABot ? { ...seat, name: t("{name} (bot)", seat) } : seat;
  };
  return { ...state, table: { ...state.table, seats: state.table.seats.map(named) } };
}

export class Stage {
  /**
   * @param {Pick<Host, "kiosk" | "move">} host
   * @param {(state: State, before: State | null) => void} shown
   * @param {Viewer} [viewer]
   */
  constructor(host, shown, viewer = ALWAYS) {
    /** @type {Host} */
    this.host = {
      ...host,
      redraw,
      pause: (milliseconds) => scenes.pause(this, milliseconds),
      hold: (milliseconds, animate) => scenes.hold(this, milliseconds, animate),
      goOn: () => (this.skipping = this.running),
    };
    this.shown = shown;
    this.viewer = viewer;
    /** @type {State | null} */
    this.state = null;
    /** @type {Screens | null} */
    this.screens = null;
    /** @type {Ending | null} */
    this.ending = null;
    /** @type {typeof import("./show/reactions.js") | null} */
    this.reactions = null;
    /** @type {import("./show/talk.js").Talk | null} */
    this.talk = null;
    /** @type {State[]} The first is being shown, or waits for the player to look. */
    this.queue = [];
    /** The game whose presenter has been fetched. */
    this.presented = "";
    this.running = false;
    this.skipping = false;
    /** @type {number | undefined} The newest state's. */
    this.erased = undefined;
    /** Counts the times that its scenes were dropped. */
    this.era = 0;
    /** The notice of a take-back, while that is the move on show. */
    this.tookBack = "";
    /** Makes a pause look at once whether it is over. */
    this.wake = () => {};
  }

  /** @param {State} state Whether its scene is played in the open, so that only its secrets are left for this stage. */
  isConfided(state) {
    return Boolean(state.open && this.screens?.confide);
  }

  /** @param {State} state */
  isUnseen(state) {
    return state.events.length > 0 && state.rev > this.viewer.seen(this.isConfided(state));
  }

  get unseen() {
    return this.queue.filter((state) => this.isUnseen(state));
  }

  get hasAMoveToPlay() {
    return this.queue.some(({ events }) => events.length > 0);
  }

  /** How many moves are still to be played, if the player has missed some. */
  get behind() {
    const { unseen } = this;
    return this.screens?.playsOut && unseen.some(({ missed }) => missed) ? unseen.length : 0;
  }

  /** @type {(received: State) => Promise<void>} */
  push(received) {
    const state = withBotsNamed(received);
    const { erased = 0 } = state.table;
    const hasErased = erased !== (this.erased ?? erased);
    this.erased = erased;
    if (hasErased) return this.beginAfresh({ ...state, events: [], missed: false });
    const missed = state.events.length > 0 && (state.missed || !this.viewer.isWatched());
    // A tale goes on without whoever looks away, and has nothing that they need to remember.
    if (missed && state.lesson?.part === "tale") return this.push({ ...received, events: [], missed: false });
    // What is left of a game that has ended is of no use once the table has gone on.
    if (!state.view || state.table.number !== this.queue[0]?.table.number) this.skip();
    // The scenes of an entry that is undone show what never lay on the table.
    if (state.events[0]?.type === "took_back" && this.queue[0]?.table.take_back?.is_an_entry) this.skip();
    this.queue.push({ ...state, missed });
    this.talk?.expect(state);
    if (this.queue.length > MOST_BEHIND[this.host.kiosk ? "kiosk" : "phone"]) {
      this.queue.splice(1, 2, { ...this.queue[2], events: [] });
    }
    return this.carryOn();
  }

  /**
   * Older states, their scenes and the game's screens may all hold what was erased, so none of them is kept.
   * @param {State} state
   */
  beginAfresh(state) {
    const shown = this.state?.table;
    const isSameStep = shown?.game === state.table.game && shown.status === state.table.status;
    this.drop();
    this.state = isSameStep ? state : null;
    this.queue.push(state);
    forgetAll();
    redraw();
    return this.carryOn();
  }

  /** Ends the scene that is running where it stands, and those that wait. */
  drop() {
    this.era += 1;
    this.screens = null;
    this.queue = [];
    this.running = false;
    this.skipping = false;
    this.tookBack = "";
    this.talk?.hush();
  }

  /**
   * Whoever waits for this never goes on, if the scenes are dropped meanwhile.
   * @type {<T>(work: T | Promise<T>) => Promise<T>}
   */
  async inThisEra(work) {
    const { era } = this;
    const result = await work;
    return era === this.era ? result : new Promise(() => {});
  }

  /** @param {string} game */
  newScreens(game) {
    const { era, host } = this;
    return loadScreens(game, { ...host, move: async (move) => era === this.era && host.move(move) });
  }

  /** @param {string} game */
  async meetPresenter(game) {
    if (game === this.presented) return;
    const { Talk, loadPresenter } = await load("core/show/talk.js", "core/show/talk.css");
    await loadPresenter(game);
    this.talk ??= new Talk();
    this.presented = game;
  }

  /** Its scenes end. A move that is waiting to be sent still goes. */
  close() {
    this.viewer = { ...ALWAYS, isOnShow: () => false };
    this.skip();
  }

  /** Go straight to the newest state. */
  skip() {
    this.skipping = this.running;
    const newest = this.queue.splice(this.running ? 1 : 0).pop();
    if (newest) this.queue.push({ ...newest, events: [], missed: false });
  }

  async carryOn() {
    if (this.running) return;
    this.running = true;
    try {
      // A finger sees its button go down before the work on a whole new board begins.
      if (freshTap.painted) await this.inThisEra(freshTap.painted);
      while (this.queue.length) {
        try {
          await this.show(this.queue[0]);
        } finally {
          this.queue.shift();
          this.skipping = false;
        }
        redraw();
      }
    } finally {
      this.running = false;
    }
  }

  /** @param {State} state */
  async show(state) {
    const { game, number } = state.table;
    const before = this.state;
    const sameGame = before?.view && before.table.number === number;
    const kept = sameGame ? this.screens : null;
    let screens = kept;
    await this.inThisEra(Promise.all([loadAbout(game), (state.view || this.host.kiosk) && this.meetPresenter(game)]));
    this.talk?.beforeScenes(state);
    if (state.view && !screens) {
      const reactions = load("core/show/reactions.js", "core/show/show.css");
      const loading = Promise.all([this.newScreens(game), reactions, load("core/show/scenes.js")]);
      [screens, this.reactions, scenes] = await this.inThisEra(loading);
    }
    // Fetched with the game, since the Wi-Fi may be worse by its end.
    if (state.view && !this.ending) {
      const awards = load("core/ending/awards.js", "core/ending/ending.css", "core/ending/awards.css");
      const parts = await this.inThisEra(
        Promise.all([awards, load("core/ending/paper.js"), load("core/ending/replay.js")]),
      );
      this.ending = Object.assign({}, ...parts);
    }
    if (screens && state.view) await this.inThisEra(scenes.play(this, screens, state, kept && before));
    this.screens = screens;
    this.state = state;
    this.talk?.afterScenes(state, !sameGame);
    this.shown(state, before);
  }
}
