/** Scripts that a page fetches only when it comes to need them. */

/** @import { Late } from "../late.js" */
import { loadScript, loadStyle } from "./boot.js";
import { redraw } from "./dom.js";
import { loadWords } from "./words.js";

/**
 * A script with its sentences and its styles.
 * @type {<Path extends keyof Late>(path: Path, ...styles: string[]) => Promise<Late[Path]>}
 */
export async function load(path, ...styles) {
  const [module] = await Promise.all([loadScript(path), loadWords(path.replace(".js", "")), ...styles.map(loadStyle)]);
  return module;
}

/** @type {Partial<Late>} */
const modules = {};

/**
 * The same for a drawing, which can't wait: nothing at first, and the page is drawn again when the script is there.
 * @type {<Path extends keyof Late>(path: Path, ...styles: string[]) => Partial<Late>[Path]}
 */
export function later(path, ...styles) {
  if (!(path in modules)) {
    modules[path] = undefined;
    load(path, ...styles).then((module) => {
      modules[path] = module;
      redraw();
    });
  }
  return modules[path];
}
