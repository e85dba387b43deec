/** Loading a game's own scripts, so that a fault in them spoils nothing else. */

/** @import { Child } from "./dom.js" */
/** @import { About, Host, Screens, State } from "./types.js" */
import { folderOf, loadScript, loadStyle } from "./boot.js";
import { h } from "./dom.js";
import { load } from "./later.js";
import { t } from "./words.js";

/** @type {Record<string, About>} */
export const abouts = {};

/** @param {string} game */
export async function loadAbout(game) {
  if (abouts[game]) return;
  const folder = folderOf(game);
  try {
    const about = await load(`${folder}/about.js`, `${folder}/look.css`);
    // Pages that list all games call these, so one game's mistake must show here.
    const isWhole = about.tagline() && Array.isArray(about.options()) && about.introduction()[0];
    if (!isWhole) throw new Error(`${folder}/about.js`);
    abouts[game] = about;
  } catch (error) {
    const tagline = () => broken(error);
    abouts[game] = { tagline, options: () => [], introduction: () => [{ picture: null, text: tagline() }] };
  }
}

/** @type {(game: string, host: Host) => Promise<Screens>} */
export async function loadScreens(game, host) {
  const folder = folderOf(game);
  try {
    const [module] = await Promise.all([
      load(`${folder}/screens.js`),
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
  /** @type {(name: "phone" | "kiosk" | "replay" | "finale") => (state: State) => Child} */
  const drawing = (name) => (state) => {
    try {
      if (!fault) return screens[name](state);
    } catch (error) {
      fault = error;
    }
    return h("p.problem", null, broken(fault));
  };
  /** @type {(name: "arrive" | "confide") => (state: State, before?: any) => Promise<void>} */
  const playing = (name) => async (state, before) => {
    try {
      fault = undefined;
      await screens[name]?.(state, before);
    } catch (error) {
      fault = error;
    }
  };
  return {
    playsOut: screens.playsOut,
    arrive: playing("arrive"),
    confide: screens.confide && playing("confide"),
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
