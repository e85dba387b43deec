/** Scripts that a page fetches only when it comes to need them. */

import { loadScript, loadStyle } from "./boot.js";
import { redraw } from "./dom.js";
import { loadWords } from "./words.js";

/** @type {Record<string, any>} */
const modules = {};

/**
 * The module once it is there, with its folder's words and style. Until then null, and the page is drawn again when it comes.
 * @type {(folder: string, name: string) => any}
 */
export function later(folder, name) {
  const path = `${folder}/${name}.js`;
  if (!(path in modules)) {
    modules[path] = null;
    Promise.all([loadScript(path), loadWords(folder), loadStyle(`${folder}/${folder}.css`)]).then(([module]) => {
      modules[path] = module;
      redraw();
    });
  }
  return modules[path];
}
