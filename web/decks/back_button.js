/** While the editor is open it has an entry in the browser's history, so that Back closes it and stays with the deck. */

import { afterRedraw } from "../core/dom.js";

const ENTRY = "editor";
let isLeaving = false;

/**
 * @param {() => boolean} isOpen
 * @param {() => unknown} close It may ask first, and leave the editor open.
 * @returns {() => void} To call before the editor is drawn, so that the browser remembers the deck's scroll.
 */
export function closedByBack(isOpen, close) {
  const keepInStep = () => {
    const hasEntry = history.state === ENTRY;
    if (isLeaving || isOpen() === hasEntry) return;
    isLeaving = hasEntry;
    if (hasEntry) history.back();
    else history.pushState(ENTRY, "");
  };
  addEventListener("popstate", () => {
    const isUsers = !isLeaving;
    isLeaving = false;
    if (isUsers && isOpen()) close();
    keepInStep();
  });
  afterRedraw.push(keepInStep);
  return keepInStep;
}
