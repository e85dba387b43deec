/** Minister i klister before it starts: its options, and the one-minute introduction. */

/** @import { About } from "../core/types.js" */
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { pointingHand } from "./symbols.js";

export const tagline = () =>
  t("Plant scandals, bluff, and remember where the dirt lies. Keep your own ministers in office.");

/** @type {About["options"]} */
export const options = () => [
  {
    key: "counties",
    label: t("Length"),
    choices: [
      [21, t("Full game (21 counties)")],
      [11, t("Short game (11 counties)")],
      [5, t("A taste (5 counties)")],
    ],
  },
  {
    key: "memory",
    label: t("Memory"),
    choices: [
      ["classic", t("Classic: remember it yourself")],
      ["assisted", t("Assisted: the phone remembers")],
    ],
  },
  { key: "first", label: t("Who begins"), choices: [[null, t("Draw lots")]] },
];

/** @param {string} id */
const art = (id) => h("img", { src: `/art/${id}.svg`, alt: "" });
/** @type {(text: string, kind?: string) => import("../core/dom.js").Child} */
const slip = (text, kind = "") => h(`b.slip${kind}`, null, text);
/** @param {...import("../core/dom.js").Child} parts */
const scene = (...parts) => h(".vignette", null, parts);

/** @type {About["introduction"]} */
export const introduction = () => [
  {
    picture: scene(art("m1"), slip("?"), slip("?")),
    text: t("You run five ministers. Each has a face-down pile of rumours."),
  },
  {
    picture: scene(slip("−2", ".dirt"), "→", slip("?"), slip("?")),
    text: t("On your turn, play two cards: plant dirt on your rivals, or clean up your own piles."),
  },
  {
    picture: scene(pointingHand(1), art("m5")),
    text: t("Then point the press at a rival's minister. They must show a card, picked from memory."),
  },
  {
    picture: scene(slip("−1", ".dirt"), art("m10")),
    text: t("Bad news spreads, and a minister who sinks too low is fired. Lose the fewest, and you win."),
  },
];
