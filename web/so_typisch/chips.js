/** Laying chips by taps, within the shapes that the view allows. */

/** @import { Legal } from "./types.js" */
/** @typedef {number[][]} Layout */

/** @type {(layout: Layout, legal: Legal) => boolean} */
export const isComplete = (layout, { shapes }) =>
  shapes.some((shape) => shape.every((count, at) => layout[at].length === count));

/** @type {(layout: Layout, legal: Legal) => boolean} */
const fits = (layout, { shapes }) => shapes.some((shape) => shape.every((count, at) => layout[at].length <= count));

/**
 * A tap lays a chip, or lifts it again. A chip that lies elsewhere changes places with the one that it ousts.
 * @type {(layout: Layout, legal: Legal, object: number, chip: number) => Layout}
 */
export function tapped(layout, legal, object, chip) {
  const from = layout.findIndex((chips) => chips.includes(chip));
  const next = layout.map((chips) => chips.filter((each) => each !== chip));
  if (from === object) return next;
  next[object].push(chip);
  if (fits(next, legal)) return next;
  const ousted = next[object].splice(-2, 1);
  next[from]?.push(...ousted);
  return next;
}
