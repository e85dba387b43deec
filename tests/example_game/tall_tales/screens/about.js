/** Tall Tales before it starts: its option, and the one-minute introduction. */

/** @import { About } from "../core/types.js" */
import { h } from "../core/dom.js";
import { t } from "../core/words.js";

export const tagline = () => t("Two braggarts, ten boasts. The taller tale wins.");

/** @type {About["options"]} */
export const options = () => [
  {
    key: "rounds",
    label: t("Length"),
    choices: [
      [5, t("Five rounds")],
      [3, t("Three rounds")],
    ],
  },
];

/** @type {About["introduction"]} */
export const introduction = () => [
  {
    picture: h("img.fish", { src: "/art/tall-tales/fish.svg", alt: "" }),
    text: t("Each tale has a height from 1 to 9. Win more rounds than your rival."),
  },
];
