/** Laying chips by taps, in a way that can only build a legal layout. */

/** @typedef {number[][]} Layout */

/** @param {string} variant */
export const chipsOf = (variant) => (variant === "no-zero" ? [1, 2, 3, 4] : [1, 2, 3, 4, 0]);

/** @type {(layout: Layout, variant: string) => boolean} */
export function isComplete(layout, variant) {
  return layout.every((chips) => chips.length) && layout.flat().length === (variant === "double" ? 5 : 4);
}

/**
 * A tap lays a chip, or lifts it again. A chip that lies elsewhere changes places with the one that it ousts.
 * @type {(layout: Layout, variant: string, object: number, chip: number) => Layout}
 */
export function tapped(layout, variant, object, chip) {
  const from = layout.findIndex((chips) => chips.includes(chip));
  const next = layout.map((chips) => chips.filter((each) => each !== chip));
  if (from === object) return next;
  const mayPair = variant === "double" && next.every((chips) => chips.length < 2);
  const ousted = mayPair ? undefined : next[object].pop();
  if (ousted !== undefined && from >= 0) next[from].push(ousted);
  next[object].push(chip);
  return next;
}
