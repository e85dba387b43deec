/** The deck's look as this page has it: the hub's, with what has been changed here and is not kept there. */

/** @import { Deck } from "../core/types.js" */
/** @import { Photo, Stored } from "../decks/open_deck.js" */
import { api, apiUrl } from "../core/api.js";
import { boot, tabMemory } from "../core/boot.js";
import { t } from "../core/words.js";

/** @typedef {{ title: string, dedication: string, theme: string, cover: Photo | null }} Look */

/**
 * @typedef {object} Changes
 * @property {Partial<Look>} now
 * @property {Partial<Look>} over What the hub had, when each was made.
 * @property {boolean} isOwn They were made for this phone's own print, and so never go to the deck.
 */

const NO_THEME = "none";
const NONE = { now: {}, over: {}, isOwn: false };
const key = `deck ${boot.deck.id} look`;
const path = `decks/${boot.deck.id}`;

export const gift = {
  /** @type {Deck & Look & { rev: number, run: string, cards: Stored[], may_change_look: boolean }} */
  deck: boot.deck,
  /** Why the deck can't be seen just now. */
  shut: "",
  problem: "",
};

/** @type {Changes} */
let changes = tabMemory.get(key, NONE);

/** @param {Changes} next */
function setChanges(next) {
  changes = next;
  tabMemory.set(key, next);
}

/** @param {(name: keyof Look) => boolean} isStillWanted */
function retain(isStillWanted) {
  const now = Object.entries(changes.now).filter(([name]) => isStillWanted(/** @type {keyof Look} */ (name)));
  setChanges({ ...changes, now: Object.fromEntries(now) });
}

// What an earlier visit has left gives way to whatever has been kept since.
retain((name) => changes.isOwn || JSON.stringify(changes.over[name]) === JSON.stringify(gift.deck[name]));

export const isAGift = () => gift.deck.theme !== NO_THEME;
export const mayKeep = () => gift.deck.may_change_look && !boot.locked && !changes.isOwn;
const hasUnsent = () => mayKeep() && Object.keys(changes.now).length > 0;

let isOffline = false;
export const isWaiting = () => isOffline && hasUnsent();

/** @returns {Look} */
function kept() {
  const { title, dedication, theme, cover } = gift.deck;
  return { title, dedication, theme, cover };
}

/** @returns {Look} */
export const look = () => ({ ...kept(), ...(!isAGift() && { theme: Object.keys(boot.themes)[0] }), ...changes.now });

/** @param {Partial<Look>} more */
export const changeLook = (more) => setChanges({ now: { ...changes.now, ...more }, over: kept(), isOwn: !mayKeep() });

let turn = Promise.resolve();

/** @type {(action: () => Promise<void>) => Promise<void>} One after another, so that no older answer comes last. */
const inTurn = (action) => (turn = turn.then(action));

async function fetchDeck() {
  const { error, ...deck } = await api("GET", `${path}?rev=${gift.shut ? -1 : gift.deck.rev}&run=${gift.deck.run}`);
  if (error?.code === "offline" || !(error || deck.cards)) return;
  gift.shut = error?.message ?? (deck.may_read ? "" : t("Only the maker of a hidden deck can do that."));
  if (gift.shut) return;
  // The hub trims what is typed, and must not take away the space before the next word.
  for (const name of /** @type {const} */ (["title", "dedication"]))
    if (deck[name] === gift.deck[name].trim()) deck[name] = gift.deck[name];
  gift.deck = /** @type {any} */ (deck);
  if (hasUnsent()) return;
  setChanges({ ...changes, isOwn: Object.keys(changes.now).length > 0 });
}

export const refresh = () => inTurn(fetchDeck);

/** Only what has been changed here is sent, so that it undoes nothing of another phone's. */
export const keep = () =>
  inTurn(async () => {
    if (!hasUnsent()) return;
    const sent = changes.now;
    const { error } = await api("PATCH", path, sent);
    isOffline = error?.code === "offline";
    gift.problem = error && !isOffline ? error.message : "";
    if (!error) {
      Object.assign(gift.deck, sent);
      retain((name) => changes.now[name] !== sent[name]);
    }
    await fetchDeck();
  });

addEventListener("pagehide", () => {
  if (!hasUnsent()) return;
  const body = JSON.stringify(changes.now);
  fetch(apiUrl(path), { method: "PATCH", body, keepalive: true, referrerPolicy: "same-origin" }).catch(() => null);
});

export const removeLook = () =>
  inTurn(async () => {
    const { error } = await api("PATCH", path, { theme: NO_THEME });
    gift.problem = error?.message ?? "";
    if (!error) setChanges(NONE);
    await fetchDeck();
  });

/** A cover that has been taken away leaves this page too. */
export async function dropErasedCover() {
  const { cover } = changes.now;
  if (!cover) return;
  const answer = await fetch(`/photos/${cover.whole}`, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (answer?.status === 404) retain((name) => name !== "cover" || changes.now.cover?.whole !== cover.whole);
}
