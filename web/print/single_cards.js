/** Finding the few cards that are to be printed again, by their number or by any of their words. */

/** @import { Card } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { button, input, toggle } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { LOST, change, order } from "./job.js";

/** @typedef {{ id: string, kind: string, texts: Record<string, string> }} Findable Its words, by language. */

const AT_A_TIME = 8;
/** @type {Findable[] | null} */
let cards = null;
let search = "";
let shown = AT_A_TIME;

/** @param {string} text As it is compared: with no case, accents or kinds of quotation mark. */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u00ad]/g, "")
    .replace(/[\s"'’“”„|–·-]+/g, " ")
    .trim()
    .toLowerCase();

/** A printed card may be in any of our languages. A home-made one has only its own. */
export async function loadCards() {
  const { what, deck, part } = order;
  if (part !== LOST) return;
  const languages = deck ? [boot.language] : Object.keys(boot.languages);
  const paths = languages.map((language) =>
    deck ? `decks/${deck}/cards` : `games/${what}/cards?all&lang=${language}`,
  );
  const answers = await Promise.all(paths.map((path) => api("GET", path)));
  const { error } = answers.find((answer) => answer.error) ?? {};
  if (error && error.code !== "offline") cards = [];
  if (error || what !== order.what || deck !== order.deck) return;
  const { kinds } = boot.games.find(({ id }) => id === what) ?? {};
  /** @type {Card[][]} */
  const lists = answers.map((answer) => answer.cards);
  const all = lists[0].map(({ id, kind }, at) => {
    const texts = lists.map((list) => [list[at].text, list[at].detail].filter(Boolean).join(" | "));
    return { id, kind, texts: Object.fromEntries(languages.map((language, which) => [language, texts[which]])) };
  });
  const usable = (cards = all.filter(({ kind }) => kinds?.includes(kind)));
  const only = order.only.filter((/** @type {string} */ number) => usable.some(({ id }) => id === number));
  if (only.length < order.only.length) change({ only });
  redraw();
}

export function forgetCards() {
  cards = null;
  search = "";
  shown = AT_A_TIME;
}

/** @param {any} event */
function oninput(event) {
  search = event.target.value;
  shown = AT_A_TIME;
  redraw();
}

function showMore() {
  shown *= 4;
  redraw();
}

/** @type {(id: string, on: boolean) => void} */
const pick = (id, on) =>
  change({ only: on ? [...order.only, id] : order.only.filter((/** @type {string} */ other) => other !== id) });

export function singleCards() {
  const typed = folded(search);
  /** @type {(card: Findable) => string | undefined} In the printed language, if that has the words. */
  const found = ({ texts }) =>
    [texts[order.lang], ...Object.values(texts)].find((text) => text && folded(text).includes(typed));
  const matches = (cards ?? []).filter((card) => card.id === typed || found(card));
  const offered = typed || order.deck ? matches.slice(0, shown) : [];
  const rest = offered.length && matches.length - offered.length;
  /** @param {Findable} card */
  const row = (card) => {
    const text = found(card) ?? card.texts[order.lang] ?? card.texts[boot.language];
    return toggle(card.id, `${card.id.toUpperCase()} ${text}`, order.only.includes(card.id), (on) => pick(card.id, on));
  };
  const isNone = cards && typed && !matches.length;
  return [
    input("lost", t("Lost a card? Find it by name or number"), { value: search, oninput }),
    h("p.none-found", { role: "status" }, isNone && t("No card has those words or that number.")),
    cards?.filter((card) => order.only.includes(card.id) || offered.includes(card)).map(row),
    rest > 0 && button("more.quiet", tn("Show more ({n} other card)", "Show more ({n} other cards)", rest), showMore),
  ];
}
