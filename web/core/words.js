/** The catalogue in the browser. Each sentence is its own key, in English. */

import { boot, persist } from "./boot.js";

/** @type {Record<string, string[]>} */
const words = {};
let plural = "";

/** @param {...string} parts Folders in `web/`, or scripts without `.js`. */
export async function loadWords(...parts) {
  if (boot.language === "en") return;
  const url = `/static/${boot.stamp}/words/${boot.language}/${parts.join("+")}.json`;
  const catalogue = await persist(async () => (await fetch(url)).json());
  Object.assign(words, catalogue.words);
  plural = catalogue.plural;
}

/** @type {(text: string, values: Record<string, unknown>) => string} */
const fill = (text, values) =>
  !text.includes("{") ? text : text.replace(/\{(\w+)\}/g, (_, key) => String(values[key]));

/** @type {(message: string, values?: Record<string, unknown>) => string} */
export const t = (message, values = {}) => fill(words[message]?.[0] ?? message, values);

/** @type {(one: string, many: string, n: number, values?: Record<string, unknown>) => string} */
export function tn(one, many, n, values = {}) {
  const form = words[one]?.[Number(plural[n < 200 ? n : 100 + (n % 100)])];
  return fill(form ?? (n === 1 ? one : many), { n, ...values });
}

/** @param {string[]} names */
export function listing(names) {
  if (names.length < 2) return names.join("");
  return t("{first} and {last}", { first: names.slice(0, -1).join(", "), last: names[names.length - 1] });
}
