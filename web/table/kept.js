/** Numbers that the browser keeps for its latest few tables. Every tab has the same. */

import { boot, prefs } from "../core/boot.js";

const MOST_KEPT = 40;

/** @param {string} what */
export function kept(what) {
  const key = `${boot.info.table.code} ${what}`;
  const all = () => prefs.reread("revs") ?? {};
  /** @param {number | undefined} value */
  function set(value) {
    const others = Object.entries(all()).filter(([other]) => other !== key);
    prefs.set("revs", Object.fromEntries([...others.slice(-MOST_KEPT), [key, value]]));
  }
  // After a restore, the table is behind what was kept of it.
  if (all()[key] > boot.info.rev) set(boot.info.rev);
  return {
    set,
    /** @returns {number | undefined} */
    get: () => all()[key],
    /** @param {number} value */
    raise: (value) => all()[key] >= value || set(value),
  };
}
