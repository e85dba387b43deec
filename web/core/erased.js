/** For what no line to a table brings: hearing that a card, a picture or a game has been erased somewhere on the hub. */

import { api } from "./api.js";

const EVERY = 2000;
/** @type {{ hear: () => unknown, isOnShow: () => unknown }[]} */
const listeners = [];
/** @type {unknown} The hub's token, which changes with each erasure. */
let known;
let isAsking = false;

async function ask() {
  if (document.hidden || isAsking) return;
  if (!listeners.some(({ isOnShow }) => isOnShow())) return;
  isAsking = true;
  const { erased, error } = await api("GET", "erased", undefined, 2 * EVERY);
  isAsking = false;
  if (error || erased === known) return;
  known = erased;
  for (const { hear } of listeners) hear();
}

/**
 * A page can't know what was erased while it loaded, so its first answer counts too.
 * @param {() => unknown} hear Fetches again whatever the page shows.
 * @param {() => unknown} [isOnShow] The hub is not asked on behalf of what nobody can see.
 */
export function onErased(hear, isOnShow = () => true) {
  listeners.push({ hear, isOnShow });
  if (listeners.length > 1) return;
  setInterval(ask, EVERY);
  document.addEventListener("visibilitychange", ask);
  ask();
}
