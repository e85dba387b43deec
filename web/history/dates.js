/** The history's dates, which are in the time of the room where the game was played. */

import { boot } from "../core/boot.js";
import { t } from "../core/words.js";

/** @param {string} evening A day, or something else if no phone had told the time. */
export function eveningText(evening) {
  if (!/^\d{4}-\d\d-\d\d$/.test(evening)) return t("An evening with no date");
  const locale = navigator.language.startsWith(boot.language) ? navigator.language : boot.language;
  return new Date(`${evening}T12:00`).toLocaleDateString(locale, { dateStyle: "full" });
}
