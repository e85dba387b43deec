/** Who can see the deck, and the links that open it. */

/** @import { Child } from "../core/dom.js" */
import { agreesTo } from "../core/ask.js";
import { h, redraw } from "../core/dom.js";
import { fold } from "../core/lists.js";
import { input } from "../core/ui.js";
import { t } from "../core/words.js";
import { attempt, current, isAdder, isMaker } from "./open_deck.js";

/** What the hub is told for each way of sharing. */
const WAYS = {
  link: { private: true, hidden: false },
  surprise: { private: true, hidden: true },
  everyone: { private: false, hidden: false },
};

/** @typedef {keyof typeof WAYS} Way */

/** @returns {Way} */
function wayNow() {
  if (current.deck.hidden) return "surprise";
  return current.deck.private ? "link" : "everyone";
}

/** @type {(way: Way) => string} */
const title = (way) =>
  ({ link: t("Only with my link"), surprise: t("Keep it a surprise"), everyone: t("Everyone on this Wi-Fi") })[way];

/** @param {Way} way */
function explanation(way) {
  if (way === "surprise") return t("Whoever has the link adds cards, and sees only their own.");
  if (way === "everyone") return t("Anyone can see it, add cards and play it.");
  if (current.deck.is_at_home) return t("This hub is set up for a home, so everyone here sees it anyway.");
  return t("Whoever has the link sees it, adds cards and can play it.");
}

/** @param {Way} way */
async function share(way) {
  const question = t("End the surprise? Whoever can open the deck will see all of its cards.");
  if (wayNow() !== "surprise" || (await agreesTo(question))) await attempt("PATCH", "", WAYS[way]);
  redraw();
}

/** @param {Way} way */
function choice(way) {
  const onchange = () => share(way);
  return h(
    "label.toggle",
    { key: way },
    h("input", { type: "radio", name: "sharing", value: way, checked: way === wayNow(), onchange }),
    h("span", null, h("b", null, title(way)), h("span.small", null, explanation(way))),
  );
}

/** @type {(name: string, label: string, url: string) => Child} A page over plain HTTP has no clipboard, so it is there to be selected. */
const linkField = (name, label, url) =>
  input(name, label, { value: url, readonly: true, onfocus: (/** @type {any} */ event) => event.target.select() });

/** @param {Record<string, string>} links */
function addersLink(links) {
  const { id, hidden } = current.deck;
  const label = hidden
    ? t("With this link, others add cards without seeing the rest")
    : t("With this link, others see the deck and add cards");
  return h(
    ".row.link",
    null,
    h("img.qr", { src: `/api/decks/${id}/link.svg`, alt: t("QR code of the link for adding cards") }),
    linkField("adder-link", label, links.adder),
  );
}

/** @param {Record<string, string>} links */
const makersLink = (links) =>
  fold(
    "own",
    t("Open it on another phone of yours"),
    h("img.makers-qr", { src: `/api/decks/${current.deck.id}/link.svg?maker`, alt: t("QR code of the maker's link") }),
    linkField("maker-link", t("This link makes a phone the deck's maker. Keep it to yourself."), links.maker),
  );

/** A surprise is made by handing its link round, so that is not folded away. */
export function sharing() {
  const { links } = current.deck;
  if (isAdder()) return null;
  if (!isMaker()) {
    const isOpen = !current.deck.private || current.deck.is_at_home;
    const open = t("Anyone on this Wi-Fi can open the deck and add cards at the same time.");
    return h("p.small", null, isOpen ? open : t("Only those with its maker's link can open this deck."));
  }
  return h(
    "section.stack.sharing",
    null,
    fold(
      "ways",
      t("Who can see it: {answer}", { answer: title(wayNow()) }),
      h("fieldset.panel", { "aria-label": t("Who can see it") }, /** @type {Way[]} */ (Object.keys(WAYS)).map(choice)),
      links && [!current.deck.hidden && addersLink(links), makersLink(links)],
    ),
    links && current.deck.hidden && addersLink(links),
  );
}
