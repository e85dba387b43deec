/** The bar above a game on a phone: what to do, and what has just happened. */

/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";

/**
 * @typedef {object} Prompt
 * @property {string} title
 * @property {Child} aside
 * @property {boolean} isMine It is this player's move.
 * @property {boolean} isAnnounced A screen reader says each new title.
 * @property {boolean} [isLong] The aside may scroll, so the keyboard must reach it.
 * @property {string | null} [need] The step of the move.
 */

/** @type {(prompt: Prompt, button: Child) => Child} */
export const promptBar = ({ title, aside, isMine, isAnnounced, isLong, need }, button) =>
  h(
    ".prompt",
    { class: { mine: isMine }, "data-need": need },
    h(
      "div",
      null,
      h("h2", { tabindex: -1, "data-focus": true, "aria-live": isAnnounced ? "polite" : null }, title),
      h("p", { tabindex: isLong ? 0 : null }, aside),
    ),
    button,
  );
