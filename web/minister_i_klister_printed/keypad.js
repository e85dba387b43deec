/** Typing a card's printed number. It is whole once no other card's can begin with it, so most need no last tap. */

/** @import { Child } from "../core/dom.js" */
/** @import { Series } from "./types.js" */
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";

const DIGITS = [..."1234567890"];

/** @type {(series: Series[], typed: string) => string[]} The cards that have these digits, such as R12 and H12. */
export const numbersWith = (series, typed) =>
  series.flatMap(({ letters, highest }) => (Number(typed) > 0 && Number(typed) <= highest ? [letters + typed] : []));

/** @type {(series: Series[], typed: string) => string | null} */
export function wholeNumber(series, typed) {
  const [number, other] = numbersWith(series, typed);
  return number && !other && !numbersWith(series, `${typed}0`).length ? number : null;
}

/** @type {(series: Series[], typed: string, type: (digits: string) => void, enter: (number: string) => void) => Child} */
export function keypad(series, typed, type, enter) {
  const keys = DIGITS.map((digit) =>
    button("digit", digit, () => type(typed + digit), {
      key: digit,
      why: !numbersWith(series, typed + digit).length && t("No card has that number."),
      "data-digit": digit,
      "data-repeats": true,
    }),
  );
  const offers = numbersWith(series, typed).map((number) =>
    button("number.main.grow", `✓ ${number}`, () => enter(number), { key: number, "data-number": number }),
  );
  const erase = { "aria-label": t("Delete the last digit"), "data-repeats": true };
  return h(
    ".keypad",
    { role: "group", "aria-label": t("The card's number") },
    h(
      ".row",
      { "aria-live": "polite" },
      typed
        ? [offers, button("erase", "⌫", () => type(typed.slice(0, -1)), erase)]
        : h("p.small", null, t("Or type the number in its corner, and its headline is on the front page.")),
    ),
    keys,
  );
}
