/** The open deck, kept in step with the hub, and what the last change had to say. */

/** @import { Card, Deck } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot } from "../core/boot.js";
import { redraw } from "../core/dom.js";

/** @typedef {{ id: number, kind: string, text: string, value: Card["value"] | null, instruction: string | null, count: number, picture: string | null, face: Card }} Row */

export const editor = {
  /** @type {Deck & { kind: string | null, rev: number, rows: number, start: number, page: number, cards: Row[] }} */
  deck: boot.deck,
  /** @type {string} */
  kind: boot.deck.kind in boot.kinds ? boot.deck.kind : Object.keys(boot.kinds)[0],
  /** @type {string[]} */
  problems: [],
  /** @type {string[]} */
  notes: [],
  progress: "",
  gone: "",
};

/** @param {number} [start] A page to turn to. Without it, only a changed deck is fetched. */
export async function refresh(start) {
  const { id, rev } = editor.deck;
  const answer = await api(
    "GET",
    `decks/${id}?${start === undefined ? `rev=${rev}&start=${editor.deck.start}` : `start=${start}`}`,
  );
  if (answer.cards && answer.rev >= editor.deck.rev) editor.deck = /** @type {any} */ (answer);
  if (answer.error?.code === "not_found") editor.gone = answer.error.message;
  redraw();
}

export function clearReport() {
  editor.problems = [];
  editor.notes = [];
}

/**
 * @param {string} method
 * @param {string} path After the deck's own address.
 * @param {object} [body]
 * @returns {Promise<number | null>} How many cards were added, or null if the hub refused.
 */
export async function change(method, path, body) {
  const { error, warnings, added } = await api(
    method,
    `decks/${editor.deck.id}${path}`,
    body,
    body instanceof Blob ? 1800000 : undefined,
  );
  editor.problems = [...new Set([...editor.problems, ...(error ? [error.message, ...(error.faults ?? [])] : [])])];
  editor.notes = [...new Set([...editor.notes, ...(warnings ?? [])])];
  await refresh();
  return error ? null : (added ?? 0);
}
