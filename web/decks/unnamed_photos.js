/** Which photo is asked about next. A phone names its own, and the others' only when its holder chooses to. */

/** @import { Child } from "../core/dom.js" */
/** @import { Stored } from "./open_deck.js" */
import { button } from "../core/ui.js";
import { tn } from "../core/words.js";
import { current, want } from "./open_deck.js";
import { items } from "./outbox.js";

/** @typedef {{ whose: "mine" | "others", passed: number[] }} Naming `passed` are those that are done or skipped. */

/** So many are fetched ahead, so that the naming can go on while the Wi-Fi is away. */
const AHEAD = 12;
/** @type {Map<string, HTMLImageElement>} */
const fetched = new Map();

/** @param {Naming["whose"]} whose */
const listed = (whose) => current.deck.unnamed.cards.filter((card) => card.is_mine === (whose === "mine"));

/** @param {Naming} naming */
function toName({ whose, passed }) {
  const done = [...passed, ...items().map(({ was }) => was?.id)];
  return listed(whose).filter(({ id }) => !done.includes(id));
}

/** @param {Naming} naming */
export function leftToName(naming) {
  const { rows, mine } = current.deck.unnamed;
  const all = naming.whose === "mine" ? mine : rows - mine;
  return all - listed(naming.whose).length + toName(naming).length;
}

/** @param {Naming} naming */
async function fetchMore(naming) {
  const { unnamed, page } = current.deck;
  const before = naming.whose === "mine" ? 0 : unnamed.mine;
  if (toName(naming).length < Math.min(AHEAD, leftToName(naming)))
    await want({ unnamed: Math.max(before, unnamed.cards.length) + page });
}

/** @type {(naming: Naming) => Stored | undefined} */
export function nextToName(naming) {
  const coming = toName(naming).slice(0, AHEAD);
  for (const { photo } of coming)
    if (photo && !fetched.has(photo.whole))
      fetched.set(photo.whole, Object.assign(new Image(), { src: `/photos/${photo.whole}`, fetchPriority: "low" }));
  fetchMore(naming);
  return coming[0];
}

/** @type {(begin: (first: Stored, naming: Naming) => void) => Child} */
export function namingButtons(begin) {
  /** @type {(name: string, whose: Naming["whose"], label: (n: number) => string) => Child} */
  const offer = (name, whose, label) => {
    const naming = { whose, passed: [] };
    const start = async () => {
      if (!toName(naming).length) await fetchMore(naming);
      const first = nextToName(naming);
      if (first) begin(first, naming);
    };
    return leftToName(naming) > 0 && button(name, label(leftToName(naming)), start);
  };
  return [
    offer("name", "mine", (n) => tn("Name {n} photo", "Name {n} photos", n)),
    offer("name-others.quiet", "others", (n) =>
      tn("Name {n} photo that someone else added", "Name {n} photos that others added", n),
    ),
  ];
}
