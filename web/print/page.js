/** The print shop: choose, see a preview and the number of sheets, open or download. */

/** @import { Choice, Deck, Game } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot } from "../core/boot.js";
import { h, mount, redraw } from "../core/dom.js";
import { listedGames } from "../core/editions.js";
import { onErased } from "../core/erased.js";
import { input, plainPage, select, toggle } from "../core/ui.js";
import { unseenDecks } from "../core/unseen_decks.js";
import { loadWords, t } from "../core/words.js";
import { LOST, change, isOutdated, job, make, order, shownOrder, suitsACardPrinter, takesADeck, wish } from "./job.js";
import { paperChoices, printerChoice } from "./paper.js";
import { finished, underWay, warnings } from "./result.js";
import { forgetCards, loadCards, singleCards } from "./single_cards.js";

/** @type {(Deck & { is_a_gift: boolean })[]} */
let decks = boot.decks;

/** @param {Record<string, unknown>} changes Of what the cards are chosen from. */
function startOver(changes) {
  forgetCards();
  change({ only: [], ...changes });
  loadCards();
}

/** @param {Game} game */
function contents(game) {
  const usable = decks.filter(({ counts }) => game.kinds.some((kind) => counts[kind]));
  /** @type {[Choice, string][]} */
  const parts = [
    ["all", t("The whole box")],
    ...boot.parts[game.id],
    ...(game.kinds.length ? [[LOST, t("Single cards")]] : []),
  ];
  /** @type {[Choice, string][]} */
  const sources = usable.map(({ id, name }) => [id, name]);
  if (order.deck && !usable.some(({ id }) => id === order.deck)) sources.push([order.deck, "–"]);
  /** @param {number | null} deck */
  const chooseDeck = (deck) => startOver({ deck });
  return [
    select("part", t("Part"), parts, order.part, (part) => startOver({ part })),
    takesADeck() &&
      sources.length > 0 &&
      select("deck", t("Cards"), [[null, t("Our cards")], ...sources], order.deck, chooseDeck),
  ];
}

/** Cards that are to be shuffled into a box of ours need our backs. */
function giftChoices() {
  const isAGift = decks.some(({ id, is_a_gift: isAGift }) => id === order.deck && isAGift);
  return [
    isAGift && toggle("with_look", t("With the gift's look"), order.with_look, (on) => change({ with_look: on })),
    h("a.button.quiet", { href: `/decks/${order.deck}/gift` }, t("Make it a gift")),
  ];
}

function choices() {
  const game = listedGames.find(({ id }) => id === order.what);
  /** @type {[Choice, string][]} */
  const printables = [
    ...listedGames.map(({ id, title }) => /** @type {[string, string]} */ ([id, title])),
    ["tent", t("Table sign with the QR code")],
    ["calibration", t("Calibration")],
  ];
  return h(
    "section.panel.stack",
    null,
    h(
      ".row",
      null,
      select("what", t("What to print"), printables, order.what, (what) =>
        startOver({ what, part: "all", deck: null }),
      ),
      game && contents(game),
    ),
    game && takesADeck() && boot.has_unseen && unseenDecks(),
    order.part === LOST && singleCards(),
    takesADeck() && order.deck && giftChoices(),
    suitsACardPrinter() && printerChoice(order, change),
    paperChoices(shownOrder(), change),
    order.what === "tent" && [
      input("place", t("Name of the room or table, such as “Table 3” (optional)"), {
        maxlength: 32,
        value: order.place,
        oninput: (/** @type {any} */ event) => change({ place: event.target.value }),
      }),
      h("p.small", null, t("Each name has a table of its own. With none, the sign leads to the main screen's table.")),
    ],
  );
}

function result() {
  const { state } = job;
  if (state.status === "empty") return h("p.notice", null, t("Tick the cards that you need."));
  if (state.status !== "done") return underWay(job, make);
  /** @param {number} number */
  const preview = (number) => {
    const alt = state.cards ? t("Picture {number}", { number }) : t("Page {number}", { number });
    return h("img", { key: number, src: job.picture(number), alt });
  };
  return [warnings(state), finished(job, wish()), h(".previews", null, state.previews.map(preview))];
}

async function follow() {
  if (document.hidden || !(await isOutdated())) return;
  make();
  loadCards();
}

async function dropErased() {
  const answer = await api("GET", "decks");
  decks = answer.decks?.filter((/** @type {Deck} */ deck) => deck.may_read) ?? decks;
  await Promise.all([follow(), loadCards()]);
  redraw();
}

loadWords("core", "print/page").then(() => {
  document.title = t("Print shop");
  mount(() => plainPage(t("Print shop"), choices(), h("section.stack", null, result())));
  make();
  loadCards();
  setInterval(follow, 2000);
  onErased(dropErased);
});
