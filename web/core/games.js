/** Loading a game's own scripts, so that a fault in them spoils nothing else. */

/** @import { About, Host, Screens } from "./types.js" */
import { folderOf, loadScript, loadStyle, lookOf } from "./boot.js";
import { load } from "./later.js";
import { t } from "./words.js";

/** @type {Record<string, About>} */
export const abouts = {};

/** @param {string} game */
export async function loadAbout(game) {
  if (abouts[game]) return;
  const folder = folderOf(game);
  try {
    const about = await load(`${folder}/about.js`, `${folderOf(lookOf(game))}/look.css`);
    // Pages that list all games call these, so one game's mistake must show here.
    const isWhole = about.tagline() && Array.isArray(about.options()) && about.introduction()[0];
    about.poster?.();
    if (!isWhole) throw new Error(`${folder}/about.js`);
    abouts[game] = about;
  } catch (error) {
    broken(error);
    const tagline = () => brokenText(error);
    abouts[game] = { tagline, options: () => [], introduction: () => [{ picture: null, text: tagline() }] };
  }
}

/** @type {(game: string, host: Host) => Promise<Screens>} */
export async function loadScreens(game, host) {
  const folder = folderOf(game);
  const guard = load("core/guarded.js");
  try {
    const [module] = await Promise.all([
      load(`${folder}/screens.js`),
      loadScript("core/card.js").then(({ loadFaces }) =>
        Promise.all([loadFaces(game), loadStyle(`${folderOf(lookOf(game))}/${host.kiosk ? "kiosk" : "phone"}.css`)]),
      ),
    ]);
    return (await guard).guarded(await module.create(host), broken);
  } catch (error) {
    const fail = () => {
      throw error;
    };
    const failing = { arrive() {}, phone: fail, kiosk: fail, replay: fail, finale: fail, hint: () => null };
    return (await guard).guarded(failing, broken);
  }
}

/** @param {unknown} error */
function broken(error) {
  console.error("game script failed:", error);
  return brokenText(error);
}

/** @param {unknown} why */
const brokenText = (why) =>
  t("This game's screens can't be loaded. Reload the page, or upgrade the game. The reason: {why}", { why });
