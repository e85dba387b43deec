/** Shows a table's states one after another, giving the game time to play out the events of each. */

/** @import { About, Host, Screens, State } from "./types.js" */
import { folderOf, loadScript, loadStyle } from "./boot.js";
import { h, redraw } from "./dom.js";
import { toast } from "./ui.js";
import { loadWords, t } from "./words.js";

const MOST_BEHIND = 12;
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
    if (!(about.tagline() && about.options() && about.introduction()[0])) throw new Error(`${folder}/about.js`);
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
    return await module.create(host);
  } catch (error) {
    const say = () => h("p.problem", null, broken(error));
    return { arrive() {}, phone: say, kiosk: say, replay: say, finale: say, hint: () => null };
  }
}

/** @param {unknown} error */
function broken(error) {
  return t("This game's screens can't be loaded. Reload the page, or upgrade the game. The reason: {why}", {
    why: error,
  });
}

export class Stage {
  /**
   * @param {Host} host
   * @param {(state: State, before: State | null) => void} shown
   */
  constructor(host, shown) {
    this.host = host;
    this.shown = shown;
    /** @type {State | null} */
    this.state = null;
    /** @type {Screens | null} */
    this.screens = null;
    /** @type {typeof import("../ending/paper.js") | null} */
    this.ending = null;
    /** @type {State[]} */
    this.queue = [];
  }

  /** @param {State} state */
  async push(state) {
    if (this.queue.push(state) > 1) return;
    while (this.queue.length) {
      try {
        await this.show(this.queue.length > MOST_BEHIND ? { ...this.queue[0], events: [] } : this.queue[0]);
      } finally {
        this.queue.shift();
      }
    }
  }

  /** @param {State} state */
  async show(state) {
    const { game, number, status, seats } = state.table;
    const before = this.state;
    const sameGame = before?.view && before.table.number === number;
    let screens = sameGame ? this.screens : null;
    await loadAbout(game);
    if (state.view && !screens) screens = await loadScreens(game, this.host);
    if (status === "over" && !this.ending) {
      [this.ending] = await Promise.all([
        loadScript("ending/paper.js"),
        loadWords("ending"),
        loadStyle("ending/paper.css"),
      ]);
    }
    for (const event of state.events) {
      if (event.type === "took_back") toast(t("{name} took a move back.", { name: seats[event.seat].name }));
    }
    if (state.view) await screens?.arrive(state, sameGame ? before : null);
    this.screens = screens;
    this.state = state;
    this.shown(state, before);
    redraw();
  }
}
