/** Saying what an import does: how many cards it adds and changes, and what it leaves out and why. */

import { t, tn } from "../core/words.js";
import { kept } from "./open_deck.js";

/** What this phone's last import left out. */
export const outcome = kept("outcome", /** @type {{ token: string, leftOut: string } | null} */ (null));

/** @type {(added: number, changed: number) => string} */
export const doneText = (added, changed) =>
  [
    (added || !changed) && tn("{n} card added.", "{n} cards added.", added),
    changed && tn("{n} card changed.", "{n} cards changed.", changed),
  ]
    .filter(Boolean)
    .join(" ");

const MOST_NAMES = 3;

/** @param {string[]} names Of the cards that will change. */
export function changingText(names) {
  const more = names.length > MOST_NAMES ? ` (+${names.length - MOST_NAMES})` : "";
  return names.length ? t("Will change: {names}.", { names: names.slice(0, MOST_NAMES).join(", ") + more }) : "";
}

/** @type {(counts: Partial<Record<string, number>>, unread: string[]) => string} */
export function leftOutText({ same, edited, removed, repeated, faulty, skipped }, unread) {
  const names = unread.slice(0, 2).join(", ") + (unread.length > 2 ? ` (+${unread.length - 2})` : "");
  const reasons = [
    same && tn("{n} that is in the deck already", "{n} that are in the deck already", same),
    edited && tn("{n} edited here since", "{n} edited here since", edited),
    removed && tn("{n} removed earlier", "{n} removed earlier", removed),
    repeated && tn("{n} repeat", "{n} repeats", repeated),
    faulty && tn("{n} with a fault", "{n} with faults", faulty),
    skipped && tn("{n} that you unticked", "{n} that you unticked", skipped),
    names && t("{names} (not read)", { names }),
  ].filter(Boolean);
  return reasons.length ? t("Left out: {reasons}.", { reasons: reasons.join(", ") }) : "";
}
