/** Shows a table's states one after another, giving the game time to play out the events of each. */

/** @import { About, Host, Screens, State } from "./types.js" */
import { folderOf, loadScript, loadStyle, sleep } from "./boot.js";
import { paced } from "./cues.js";
import { h, redraw } from "./dom.js";
import { freshTap, toast } from "./ui.js";
import { loadWords, t } from "./words.js";

const MOST_BEHIND = { kiosk: 12, phone: 100 };
const GLANCE = 100;
/** @type {Record<string, About>} */
export const abouts = {};

/** @param {string} game */
export async function loadAbout(game) {
  if (abouts[game]) return;
  const folder = folderOf(game);
  try {
    const [about] = await Promise.all([
      loadScript(`${folder}/about.js`),
      loadWords(`${folder}/about`),
      loadStyle(`${folder}/look.css`),
    ]);
    // Pages that list all games call these, so one game's mistake must show here.
    if (!(about.tagline() && about.options().map && about.introduction()[0])) throw new Error(`${folder}/about.js`);
    abouts[game] = about;
  } catch (error) {
    const tagline = () => broken(error);
    abouts[game] = { tagline, options: () => [], introduction: () => [{ picture: null, text: tagline() }] };
  }
}

/** @type {(game: string, host: Host) => Promise<Screens>} */
async function loadScreens(game, host) {
  const folder = folderOf(game);
  try {
    const [module] = await Promise.all([
      loadScript(`${folder}/screens.js`),
      loadWords(folder),
      loadScript("core/card.js").then(({ loadFaces }) =>
        Promise.all([loadFaces(game), loadStyle(`${folder}/${host.kiosk ? "kiosk" : "phone"}.css`)]),
      ),
    ]);
    return guarded(await module.create(host));
  } catch (error) {
    const fail = () => {
      throw error;
    };
    return guarded({ arrive() {}, phone: fail, kiosk: fail, replay: fail, finale: fail, hint: () => null });
  }
}

/**
 * A fault in a game's screens is shown in their place, and leaves the rest of the page working.
 * @type {(screens: Screens) => Screens}
 */
function guarded(screens) {
  /** @type {unknown} */
  let fault;
  /** @type {(name: "phone" | "kiosk" | "replay" | "finale") => (state: State) => import("./dom.js").Child} */
  const drawing = (name) => (state) => {
    try {
      if (!fault) return screens[name](state);
    } catch (error) {
      fault = error;
    }
    return h("p.problem", null, broken(fault));
  };
  return {
    playsOut: screens.playsOut,
    async arrive(state, before) {
      try {
        fault = undefined;
        await screens.arrive(state, before);
      } catch (error) {
        fault = error;
      }
    },
    phone: drawing("phone"),
    kiosk: drawing("kiosk"),
    replay: drawing("replay"),
    finale: drawing("finale"),
    hint: (state) => screens.hint?.(state) ?? null,
    isDrafting: () => screens.isDrafting?.() ?? false,
    mayReact: (state) => screens.mayReact?.(state) ?? true,
  };
}

/** @param {unknown} error */
function broken(error) {
  console.error("game script failed:", error);
  return t("This game's screens can't be loaded. Reload the page, or upgrade the game. The reason: {why}", {
    why: error,
  });
}

/**
 * @typedef {object} Audience
 * @property {() => boolean} isOnShow On a shared phone, only one seat's stage is.
 * @property {() => boolean} isWatched
 * @property {() => void} idle Called once every state has been shown.
 */

/** @type {Audience} */
const ALWAYS = { isOnShow: () => true, isWatched: () => true, idle() {} };

export class Stage {
  /**
   * @param {Pick<Host, "kiosk" | "move">} host
   * @param {(state: State, before: State | null) => void} shown
   * @param {Audience} [audience]
   */
  constructor(host, shown, audience = ALWAYS) {
    /** @type {Host} */
    this.host = { ...host, redraw, pause: (milliseconds) => this.pause(milliseconds) };
    this.shown = shown;
    this.audience = audience;
    /** @type {State | null} */
    this.state = null;
    /** @type {Screens | null} */
    this.screens = null;
    /** @type {(typeof import("../ending/paper.js") & typeof import("../ending/next_game.js")) | null} */
    this.ending = null;
    /** @type {typeof import("../show/reactions.js") | null} */
    this.reactions = null;
    /** @type {State[]} The first is being shown, or waits for the player to look. */
    this.queue = [];
    this.running = this.skipping = false;
  }

  /** How many moves are still to be played, if the player has missed some. */
  get behind() {
    const isCatchingUp = this.screens?.playsOut && this.queue.some(({ missed }) => missed);
    return isCatchingUp ? this.queue.filter(({ events }) => events.length).length : 0;
  }

  /** @param {State} state */
  push(state) {
    const missed = state.events.length > 0 && (state.missed || !this.audience.isWatched());
    // What is left of a game that has ended is of no use once the table has gone on.
    if (!state.view || state.table.number !== this.queue[0]?.table.number) this.skip();
    if (this.queue.push({ ...state, missed }) > MOST_BEHIND[this.host.kiosk ? "kiosk" : "phone"]) {
      this.queue.splice(1, 2, { ...this.queue[2], events: [] });
    }
    this.carryOn();
  }

  /** Go straight to the newest state. */
  skip() {
    this.skipping = this.running;
    const newest = this.queue.splice(this.running ? 1 : 0).pop();
    if (newest) this.queue.push({ ...newest, events: [], missed: false });
  }

  close() {
    this.skip();
    this.audience = { ...ALWAYS, isOnShow: () => false };
  }

  async carryOn() {
    if (this.running) return;
    this.running = true;
    try {
      // A finger sees its button go down before the work on a whole new board begins.
      if (freshTap.painted) await freshTap.painted;
      while (this.queue.length && this.audience.isOnShow()) {
        const [state] = this.queue;
        const isHeld = this.screens?.playsOut && state.events.length > 0;
        if (isHeld) await this.pause(state.missed && !this.state?.missed ? 900 : 0);
        try {
          await this.show(state.missed && !isHeld ? { ...state, events: [] } : state);
        } finally {
          this.queue.shift();
          this.skipping = false;
        }
        redraw();
      }
    } finally {
      this.running = false;
    }
    if (!this.queue.length) this.audience.idle();
  }

  /**
   * A look that is broken off, by the rules or a locked screen, begins again.
   * @param {number} milliseconds
   */
  async pause(milliseconds) {
    let left = paced(milliseconds);
    while (!this.skipping && (left > 0 || !this.audience.isWatched())) {
      const began = Date.now();
      await sleep(this.audience.isWatched() ? Math.min(left, GLANCE) : GLANCE);
      const passed = Date.now() - began;
      left =
        this.host.kiosk || (this.audience.isWatched() && passed < 20 * GLANCE) ? left - passed : paced(milliseconds);
    }
  }

  /** @param {State} state */
  async show(state) {
    const { game, number, seats } = state.table;
    const before = this.state;
    const sameGame = before?.view && before.table.number === number;
    let screens = sameGame ? this.screens : null;
    await loadAbout(game);
    if (state.view && !screens) {
      [screens, this.reactions] = await Promise.all([
        loadScreens(game, this.host),
        loadScript("show/reactions.js"),
        loadWords("show"),
        loadStyle("show/show.css"),
      ]);
    }
    // Fetched with the game, since the Wi-Fi may be worse by its end.
    if (state.view && !this.ending) {
      const [paper, nextGame] = await Promise.all([
        loadScript("ending/paper.js"),
        loadScript("ending/next_game.js"),
        loadWords("ending"),
        loadStyle("ending/paper.css"),
      ]);
      this.ending = { ...paper, ...nextGame };
    }
    for (const event of state.events) {
      if (event.type === "took_back") toast(t("{name} took a move back.", { name: seats[event.seat].name }));
    }
    if (state.view) await screens?.arrive(state, sameGame ? before : null);
    this.screens = screens;
    this.state = state;
    this.shown(state, before);
  }
}
