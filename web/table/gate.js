/** A shared phone's one gate for secrets. It lies in the open, but from one player's "I am …" until it turns to anyone else. */

/** @import { State, Table } from "../core/types.js" */
import { redraw } from "../core/dom.js";
import { announce } from "../core/ui.js";
import { kept } from "./kept.js";

/** It stays shared when all but one have left, until that one has it. */
const hasBeenShared = kept("shared");
let occasion = "";
let heldFrom = 0;

const own = {
  isShared: false,
  /** @type {number | null} The only player whose secrets may be drawn. */
  holder: null,
};

/** @type {Readonly<typeof own>} Only this file changes it. */
export const gate = own;

/** @type {(player: number, rev: number, people: number[]) => void} */
export function takeUp(player, rev, people) {
  if (people.length === 1) hasBeenShared.set(0);
  own.isShared = people.length > 1;
  own.holder = own.isShared ? player : null;
  heldFrom = rev;
}

export function putDown() {
  if (own.holder === null) return;
  own.holder = null;
  announce("");
  redraw();
}

/**
 * A new game, a vote, a claim, and someone's coming or going concern everyone at the phone.
 * @type {(table: Table, people: number[]) => void}
 */
export function followTheTable({ number, status, take_back: vote, claims }, people) {
  if (people.length > 1) hasBeenShared.raise(1);
  if (!people.length && hasBeenShared.get()) hasBeenShared.set(0);
  own.isShared = Boolean(hasBeenShared.get());
  const before = occasion;
  occasion = [number, status, vote?.asked || "", claims.length, people].join(" ");
  if (occasion !== before) putDown();
}

/**
 * Once the holder has been shown a state: the turn may have passed, or their move is for all to see.
 * @type {(state: State, before: State, seats: number[], isPlayedInTheOpen: boolean) => void}
 */
export function followTheTurn({ rev, you, waiting, events }, before, seats, isPlayedInTheOpen) {
  if (rev <= heldFrom) return;
  const hasPassed = seats.some((seat) => waiting.includes(seat) !== before.waiting.includes(seat));
  const hasMoved = events.some(({ seat }) => seat === you);
  if (isPlayedInTheOpen ? hasPassed || hasMoved : hasPassed && !waiting.includes(you ?? -1)) putDown();
}

// Anyone may be the next to unlock it.
document.addEventListener("visibilitychange", putDown);
