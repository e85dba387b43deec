/** The order on the print page, and its file. Each change makes it afresh, so the preview is the file that is downloaded. */

import { api } from "../core/api.js";
import { boot, tabMemory } from "../core/boot.js";
import { Making } from "./making.js";
import { asOrdered, remember, usualPaper } from "./paper.js";

/** The part that stands for a few cards picked by name. */
export const LOST = "lost cards";
const query = new URLSearchParams(location.search);
const visit = `printing ${location.search}`;
const deck = Number(query.get("deck")) || null;

/** @type {Record<string, any>} */
export const order = {
  what: query.get("game") ?? boot.games[0].id,
  deck,
  part: query.get("part") ?? (deck ? "cards" : "all"),
  only: [],
  place: "",
  with_look: true,
  ...usualPaper(),
  ...tabMemory.get(visit, {}),
};

export const job = new Making();

const isGame = () => order.what in boot.parts;
export const takesADeck = () => isGame() && /^all$|hub$|cards$|box$|^rules$/.test(order.part);
export const suitsACardPrinter = () => isGame() && /^all$|hub$|cards$|^chips$|^children$/.test(order.part);

/** A card printer that has been chosen waits while a part has no cards. */
export const shownOrder = () => ({ ...order, printer: suitsACardPrinter() ? order.printer : null });

export function wish() {
  const { deck, part, only, with_look: withLook, ...rest } = asOrdered(shownOrder());
  const which = part === LOST ? { part: "cards", only } : { part };
  return { order: { ...rest, ...which }, deck: takesADeck() ? deck : null, gift: withLook ? undefined : null };
}

export const make = () => (order.part === LOST && !order.only.length ? job.giveUp("empty") : job.make(wish, 300));

/** @param {Record<string, unknown>} changes */
export function change(changes) {
  Object.assign(order, changes);
  tabMemory.set(visit, order);
  remember(changes);
  make();
}

/** Also once a deck that was gone is back. */
export async function isOutdated() {
  if (job.state.code === "not_found" && order.deck) return !(await api("GET", `decks/${order.deck}?rev=-1`)).error;
  return job.isOutdated();
}
