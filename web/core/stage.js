/** Shows a table's states one after another, giving the game time to play out the events of each. */

/** @import { About, Host, Screens, State } from "./types.js" */
import { folderOf, loadScript, loadStyle } from "./boot.js";
import { redraw } from "./dom.js";
import { toast } from "./ui.js";
import { loadWords, t } from "./words.js";

const MOST_BEHIND = 12;
/** @type {Record<string, About>} */
export const abouts = {};

/** @param {string} game */
export async function loadAbout(game) {
  if (abouts[game]) return;
  const folder = folderOf(game);
  const [about] = await Promise.all([
    loadScript(`${folder}/about.js`),
    loadWords(`${folder}/about`),
    loadStyle(`${folder}/look.css`),
  ]);
  abouts[game] = about;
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
    if (state.view && !screens) {
      const folder = folderOf(game);
      const styles = ["core/card.css", `${folder}/${this.host.kiosk ? "kiosk" : "phone"}.css`].map(loadStyle);
      const [module] = await Promise.all([loadScript(`${folder}/screens.js`), loadWords(folder), ...styles]);
      screens = await module.create(this.host);
    }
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
