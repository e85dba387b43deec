/** Minister i klister with printed cards, before it starts. */

/** @import { About } from "../core/types.js" */
import { t } from "../core/words.js";
import * as onPhones from "../minister_i_klister/about.js";

export const { reactions, poster } = onPhones;

export const tagline = () => t("You hold real rumours. The hub is the boards, the map and the press.");

/** @type {About["presets"]} */
export const presets = { table: onPhones.presets?.table };

/** @type {About["toPrint"]} */
export const toPrint = () => ({ part: "beside-the-hub", label: t("Print them") });

/** @type {About["options"]} */
export const options = (players) => onPhones.options(players).filter(({ key }) => key !== "memory");

/** @type {About["introduction"]} */
export function introduction() {
  const texts = [
    t("Take a strip and 15 rumours. Lay two face down under each number, and keep five."),
    t("On your turn, play two real cards: plant dirt on your rivals, or clean up your own piles."),
    t("Then tap a rival's minister. They must turn a card over, and someone taps its value."),
    t("Bad news spreads, and a minister who sinks too low is fired. Lose the fewest, and you win."),
  ];
  return onPhones.introduction().map(({ picture }, at) => ({ picture, text: texts[at] }));
}
