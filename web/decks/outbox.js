/** Typed cards on their way to the hub. Each stays on the phone until the hub has it, or its writer drops it. */

/** @import { Answer, Refusal } from "../core/api.js" */
/** @import { Seen, Typed } from "./card_fields.js" */
/** @import { Stored } from "./open_deck.js" */
import { boot, randomId, sleep } from "../core/boot.js";
import { redraw } from "../core/dom.js";
import { insist } from "../core/sending.js";
import { asSent, differences, isInTheWay, joined, seen } from "./card_fields.js";
import { current, refresh } from "./open_deck.js";

/**
 * @typedef {object} Item
 * @property {string} token With it, the hub applies a repeat only once.
 * @property {Typed} card
 * @property {Seen | null} was Null for a new card.
 * @property {Refusal} [refusal]
 * @property {Stored} [theirs] What someone else has made of the card, if that is why it was refused.
 */

const KEY = `deck ${boot.deck.id} outbox`;
const LATE = 1500;
let isSending = false;
/** @type {Item[] | null} The only copy, where the browser stores nothing. */
let unstored = null;

export const outbox = {
  /** Something has been on its way for long enough to be shown as waiting. */
  isLate: false,
  /** @type {(item: Item) => void} */
  onRefusal: () => {},
};

/** @returns {Item[]} Oldest first. They outlast a closed tab, and are read afresh since another tab may have some. */
export function items() {
  try {
    return unstored ?? JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {Item[]} all */
function store(all) {
  try {
    if (all.length) localStorage.setItem(KEY, JSON.stringify(all));
    else localStorage.removeItem(KEY);
    unstored = null;
  } catch {
    unstored = all;
  }
}

/** @type {(token: string, changes: Partial<Item>) => void} */
const amend = (token, changes) => store(items().map((item) => (item.token === token ? { ...item, ...changes } : item)));

/** @param {string} token */
export const discard = (token) => store(items().filter((item) => item.token !== token));

export const waiting = () => items().filter(({ refusal }) => !refusal);

/** @param {number} id A card's. */
export const waitingFor = (id) =>
  waiting()
    .filter(({ was }) => was?.id === id)
    .pop();

/** @type {(card: Typed, was: Seen | null) => void} */
export function hand(card, was) {
  store([...items(), { token: randomId(), card, was }]);
  deliver();
}

export function tryAgain() {
  store(items().map(({ token, card, was }) => ({ token, card, was })));
  deliver();
  redraw();
}

function markLate() {
  outbox.isLate = true;
  redraw();
  return true;
}

/** @type {(method: string, path: string, body?: object) => Promise<Answer>} */
const call = (method, path, body) => insist(method, `decks/${current.deck.id}/cards${path}`, body, markLate);

/** @type {(item: Item) => Promise<Answer>} */
function save({ token, card, was }) {
  const { photo } = card;
  if (!was) return call("POST", `?id=${token}`, { ...asSent(card), photo });
  const newPhoto = differences(was.card, card).includes("photo") && { photo };
  return call("PUT", `/${was.id}?id=${token}`, { ...asSent(card), ...newPhoto, rev: was.rev, restore: true });
}

/** @type {(item: Item, refusal: Refusal, theirs?: Stored) => void} */
function refuse(item, refusal, theirs) {
  amend(item.token, { refusal, theirs });
  outbox.onRefusal({ ...item, refusal, theirs });
}

/** @param {Item} item If someone else has changed another part of its card, it is next sent with their change in it. */
async function send(item) {
  const { token, card, was } = item;
  const { error, warnings } = await save(item);
  if (!error) {
    current.notes = warnings;
    await refresh((method, path) => insist(method, path, undefined, markLate));
    return discard(token);
  }
  await refresh();
  // It waits for a deck that is in the bin, or has been hidden.
  if (current.shut) return markLate();
  if (error.code !== "stale" || !was) return refuse(item, error);
  const answer = await call("GET", `/${was.id}`);
  if (answer.error) return refuse(item, answer.error);
  const theirs = /** @type {Stored} */ (answer);
  if (isInTheWay(was, card, theirs)) return refuse(item, error, theirs);
  return amend(token, { was: seen(theirs), card: joined(was.card, card, seen(theirs).card) });
}

/** One at a time, so that the cards keep their order. */
export async function deliver() {
  if (isSending) return;
  outbox.isLate = !!current.shut && waiting().length > 0;
  isSending = true;
  for (let item; !current.shut && (item = waiting()[0]);) {
    const timer = setTimeout(markLate, LATE);
    await send(item);
    clearTimeout(timer);
    outbox.isLate &&= waiting().length > 0;
    redraw();
  }
  isSending = false;
}

/** Whether the hub has all that was typed. It gives what is on its way the time to get there. */
export async function isAllSent() {
  while (isSending && !outbox.isLate) await sleep(50);
  return !waiting().length;
}
