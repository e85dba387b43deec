/** Laying chips by taps, within the shapes that the view allows. */

/** @import { Chip, Legal } from "./types.js" */
/** @typedef {number[][]} Layout */

/** @type {(layout: Layout, legal: Legal) => boolean} */
export const isComplete = (layout, { shapes }) =>
  shapes.some((shape) => shape.every((count, at) => layout[at].length === count));

/** @type {(layout: Layout, legal: Legal) => boolean} */
const fits = (layout, { shapes }) => shapes.some((shape) => shape.every((count, at) => layout[at].length <= count));

/**
 * The layout with a chip under an object, or lifted. A chip that has to make room goes to where that one came from.
 * @type {(layout: Layout, legal: Legal, move: Pick<Chip, "chip" | "object">) => Layout}
 */
export function moved(layout, legal, { chip, object }) {
  const from = layout.findIndex((chips) => chips.includes(chip));
  const next = layout.map((chips) => chips.filter((each) => each !== chip).sort());
  if (object === null) return next;
  next[object].push(chip);
  if (fits(next, legal)) return next;
  const ousted = next[object].splice(-2, 1);
  next[from]?.push(...ousted);
  return next;
}

/**
 * A tap lays a chip, or lifts it again.
 * @type {(layout: Layout, object: number, chip: number) => Chip}
 */
export const tap = (layout, object, chip) => ({
  type: "chip",
  chip,
  object: layout[object].includes(chip) ? null : object,
});
