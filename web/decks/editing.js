/** The open deck, kept in step with the hub, and what the last change had to say. */

/** @import { Child } from "../core/dom.js" */
/** @import { Card, Deck } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot, tabMemory } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { shieldLastTap } from "../core/ui.js";
import { WORKER_PATIENCE } from "./sending.js";

/** @typedef {{ x: number, y: number, zoom: number, turn: number }} Frame */
/** @typedef {{ whole: string, frame: Frame }} Photo */
/** @typedef {{ kind: string, text: string, value: Card["value"] | null, instruction: string | null, count: number, picture: string | null }} Row */
/** @typedef {Row & { id: number, face: Card, photo: Photo | null, is_missing: boolean }} Stored */
/** @typedef {{ rows: number, cards: Stored[] }} Some */

/**
 * @typedef {object} Contents
 * @property {string | null} kind
 * @property {number} rev
 * @property {number} start
 * @property {number} page
 * @property {Record<string, string> | null} links
 * @property {{ id: string, name: string, cards: number, is_undone: boolean }[]} imports
 * @property {Some} unnamed
 * @property {Some} removed
 */

/**
 * What this tab keeps of the deck's page, through a reload.
 * @template T
 * @param {string} what
 * @param {T} otherwise
 */
export function kept(what, otherwise) {
  const key = `deck ${boot.deck.id} ${what}`;
  return {
    /** @returns {T} */
    get: () => tabMemory.get(key, otherwise),
    /** @param {T | null} value */
    set: (value) => tabMemory.set(key, value),
  };
}

export const workshop = {
  /** @type {Deck & Some & Contents} */
  deck: boot.deck,
  /** @type {string[]} */
  problems: [],
  /** The code of the last change's refusal. */
  refusal: "",
  /** @type {string[]} */
  notes: [],
  /** @type {{ code: string, message: string } | null} Why the deck can't be seen just now. */
  shut: null,
};

const chosenKind = kept("kind", boot.deck.kind ?? "");
export const usualKind = {
  get: () => (chosenKind.get() in boot.kinds ? chosenKind.get() : Object.keys(boot.kinds)[0]),
  set: chosenKind.set,
};

/** Whether this phone sees only the cards that it has added. */
export const isAdder = () => workshop.deck.hidden && workshop.deck.role !== "maker";

export const newToken = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {number} [start] A page to turn to. Without it, only a changed deck is fetched. */
export async function refresh(start) {
  const { id, rev } = workshop.deck;
  const query = start === undefined ? `rev=${rev}&start=${workshop.deck.start}` : `start=${start}`;
  const { error, ...answer } = await api("GET", `decks/${id}?${query}`);
  if (answer.cards && answer.rev >= workshop.deck.rev) workshop.deck = /** @type {any} */ (answer);
  if (!error || ["not_found", "forbidden"].includes(error.code)) workshop.shut = error ?? null;
  redraw();
}

export function clearReport() {
  [workshop.problems, workshop.notes] = [[], []];
}

/**
 * @param {string} method
 * @param {string} path After the deck's own address.
 * @param {object} [body]
 * @returns {Promise<number | null>} How many cards were added, or null if the hub refused.
 */
export async function change(method, path, body) {
  const patience = body && ("photo" in body || "drafts" in body) ? WORKER_PATIENCE : undefined;
  const { error, warnings, added } = await api(method, `decks/${workshop.deck.id}${path}`, body, patience);
  workshop.problems = error ? (error.faults ?? [error.message]) : [];
  workshop.refusal = error?.code ?? "";
  workshop.notes = warnings ?? [];
  if (error?.code === "offline") redraw();
  else await refresh();
  shieldLastTap();
  return error ? null : (added ?? 0);
}

/** @type {(selector: string, texts: string[]) => Child} */
export const sentences = (selector, texts) =>
  texts.length > 0 &&
  h(
    `ul.remarks${selector}`,
    null,
    texts.map((text) => h("li", null, text)),
  );

export const report = () => [
  h("div", { role: "alert", key: "problems" }, sentences(".problem", workshop.problems)),
  h("div", { role: "status", key: "notes" }, sentences(".notice", workshop.notes)),
];

/** @type {(row: Row, folder?: string) => Card} As the hub would describe it, with its picture from `folder`. */
export function cardOf({ kind, text, value, instruction, picture }, folder = "/photos") {
  const [, title, detail] = text.match(/^([^|]*[^|\s])\s*\|\s*(.+)$/) ?? ["", text];
  const known = { value: value ?? undefined, instruction: instruction ?? undefined };
  return { id: "", kind, text: title, detail, ...known, picture: picture ? `${folder}/${picture}` : undefined };
}

/** @param {string} selector What a view begins at, once it is drawn. */
export function turnTo(selector) {
  redraw();
  const element = /** @type {HTMLElement | null} */ (document.querySelector(selector));
  if (element?.matches("h1")) scrollTo(0, 0);
  element?.focus();
}
