/** The deck's look as this page has it: the hub's, with what has been changed here and is not kept yet. */

/** @import { Deck } from "../core/types.js" */
/** @import { Photo, Stored } from "../decks/open_deck.js" */
import { api } from "../core/api.js";
import { boot, tabMemory } from "../core/boot.js";
import { t } from "../core/words.js";

/** @typedef {{ title: string, dedication: string, theme: string, cover: Photo | null }} Look */

const NO_THEME = "none";
const key = `deck ${boot.deck.id} look`;

export const gift = {
  /** @type {Deck & Look & { rev: number, cards: Stored[], may_change_look: boolean }} */
  deck: boot.deck,
  /** @type {Partial<Look>} */
  unsent: tabMemory.get(key, {}),
  /** Why the deck can't be seen just now. */
  shut: "",
  problem: "",
};

export const isAGift = () => gift.deck.theme !== NO_THEME;
export const mayKeep = () => gift.deck.may_change_look && !boot.locked;

/** @returns {Look} */
export function look() {
  const { title, dedication, theme, cover } = gift.deck;
  return { title, dedication, theme: isAGift() ? theme : Object.keys(boot.themes)[0], cover, ...gift.unsent };
}

/** @param {Partial<Look>} unsent */
function setUnsent(unsent) {
  gift.unsent = unsent;
  tabMemory.set(key, unsent);
}

/** @param {Partial<Look>} changes */
export const changeLook = (changes) => setUnsent({ ...gift.unsent, ...changes });

let turn = Promise.resolve();

/** @type {(action: () => Promise<void>) => Promise<void>} One after another, so that no older answer comes last. */
const inTurn = (action) => (turn = turn.then(action));

async function fetchDeck() {
  const { error, ...deck } = await api("GET", `decks/${gift.deck.id}`);
  if (error?.code === "offline") return;
  gift.shut = error?.message ?? (deck.may_read ? "" : t("Only the maker of a hidden deck can do that."));
  if (gift.shut) return;
  // The hub trims what is typed, and must not take away the space before the next word.
  for (const name of /** @type {const} */ (["title", "dedication"]))
    if (deck[name] === gift.deck[name].trim()) deck[name] = gift.deck[name];
  gift.deck = /** @type {any} */ (deck);
}

export const refresh = () => inTurn(fetchDeck);

/** Only what has been changed here is sent, so that it undoes nothing of another phone's. */
export const keep = () =>
  inTurn(async () => {
    const sent = gift.unsent;
    if (!mayKeep() || !Object.keys(sent).length) return;
    const { error } = await api("PATCH", `decks/${gift.deck.id}`, sent);
    gift.problem = error?.message ?? "";
    if (error) return fetchDeck();
    Object.assign(gift.deck, { theme: look().theme }, sent);
    setUnsent(
      Object.fromEntries(Object.entries(gift.unsent).filter(([name, value]) => value !== Reflect.get(sent, name))),
    );
  });

export const removeLook = () =>
  inTurn(async () => {
    const { error } = await api("PATCH", `decks/${gift.deck.id}`, { theme: NO_THEME });
    gift.problem = error?.message ?? "";
    if (!error) setUnsent({});
    await fetchDeck();
  });

/** A cover that has been taken away leaves this page too. */
export async function dropErasedCover() {
  const { cover, ...rest } = gift.unsent;
  const answer =
    cover && (await fetch(`/photos/${cover.whole}`, { method: "HEAD", cache: "no-store" }).catch(() => null));
  if (answer?.status === 404 && gift.unsent.cover === cover) setUnsent(rest);
}
