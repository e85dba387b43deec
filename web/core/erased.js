/** For a page with no line to a table: hearing that a card, a picture or a game has been erased somewhere on the hub. */

import { api } from "./api.js";
import { boot } from "./boot.js";

const EVERY = 2000;
/** @type {(() => unknown)[]} */
const listeners = [];
/** @type {unknown} The hub's token, which changes with each erasure. */
let known = boot.erased;
let isAsking = false;

async function ask() {
  if (document.hidden || isAsking) return;
  isAsking = true;
  const { erased, error } = await api("GET", "erased", undefined, 2 * EVERY);
  isAsking = false;
  if (error || erased === known) return;
  known = erased;
  for (const listener of listeners) listener();
}

/**
 * A page that came without the token can't know what was erased while it loaded, so its first answer counts too.
 * @param {() => unknown} listener Fetches again whatever the page shows.
 */
export function onErased(listener) {
  listeners.push(listener);
  if (listeners.length > 1) return;
  setInterval(ask, EVERY);
  document.addEventListener("visibilitychange", ask);
  ask();
}
