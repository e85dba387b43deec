/** A deck as a gift: its title, dedication, cover and theme, how they will look, and one button for all that it takes. */

/** @import { Answer } from "../core/api.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Choice } from "../core/types.js" */
/** @import { Look } from "./look.js" */
import { agreesTo } from "../core/ask.js";
import { boot, loadStyle, tabMemory } from "../core/boot.js";
import { h, mount, redraw } from "../core/dom.js";
import { listedGames } from "../core/editions.js";
import { onErased } from "../core/erased.js";
import { fold } from "../core/lists.js";
import { button, input, plainPage, select } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";
import { Making } from "../print/making.js";
import { asOrdered, paperChoices, printerChoice, remember, usualPaper } from "../print/paper.js";
import { amount, finished, underWay, warnings } from "../print/result.js";
import { coverChoice, isSendingACover } from "./cover.js";
import {
  changeLook,
  dropErasedCover,
  gift,
  isAGift,
  isWaiting,
  keep,
  look,
  mayKeep,
  refresh,
  removeLook,
} from "./look.js";

const TYPING_PAUSE = 400;
/** A preview's pictures, by their numbers. The themes' follow. */
const [FRONT, BACK, BOX] = [1, 2, 3];
const visit = `gift ${gift.deck.id} order`;
const games = () => listedGames.filter(({ kinds }) => kinds.some((kind) => gift.deck.counts[kind]));
/** @type {Record<string, any>} */
const order = { what: games()[0]?.id, ...usualPaper(), ...tabMemory.get(visit, {}) };

const preview = new Making();
const whole = new Making();
/** @type {{ state: Answer, pictures: string[] } | null} The last preview, which stays until the next is there. */
let shown = null;
let timer = 0;
/** The deck's, when a preview or the gift was last ordered. */
let orderedRev = gift.deck.rev;

const wish = () => ({ order: asOrdered(order), deck: gift.deck.id, gift: look() });

async function showAnew() {
  await keep();
  orderedRev = gift.deck.rev;
  if (!games().some(({ id }) => id === order.what)) order.what = games()[0]?.id;
  if (!order.what || gift.shut) return redraw();
  if (!(await preview.make(() => ({ ...wish(), preview: true })))) return;
  const { state } = preview;
  shown = { state, pictures: state.previews.map((/** @type {number} */ number) => preview.picture(number)) };
  redraw();
}

function changed(pause = 0) {
  whole.giveUp("empty");
  preview.giveUp("queued");
  clearTimeout(timer);
  timer = window.setTimeout(showAnew, pause);
}

/** @type {(changes: Partial<Look>, pause?: number) => void} */
function restyle(changes, pause) {
  changeLook(changes);
  changed(pause);
}

/** @param {Record<string, unknown>} changes */
function reorder(changes) {
  Object.assign(order, changes);
  tabMemory.set(visit, order);
  remember(changes);
  changed(TYPING_PAUSE);
}

async function makeIt() {
  if (!isAGift()) changeLook({ theme: look().theme });
  whole.giveUp("queued");
  const { attempt } = whole;
  await keep();
  orderedRev = gift.deck.rev;
  if (attempt !== whole.attempt || !(await whole.make(wish))) return;
  /** @type {HTMLElement | null} */
  const link = document.querySelector("[data-do=download]");
  link?.focus();
  link?.click();
}

async function remove() {
  if (!(await agreesTo(t("Delete the title, the dedication and the cover? The cards stay.")))) return;
  await removeLook();
  changed();
}

function pictures() {
  /** @type {[number, string][]} */
  const parts = [
    [BOX, t("The box")],
    [FRONT, t("A card's front")],
    [BACK, t("A card's back")],
  ];
  return h(
    ".gift-preview",
    { role: "group", "aria-label": t("Preview"), "aria-busy": preview.state.status !== "done" },
    parts.map(([number, alt]) =>
      h("span", { key: number }, shown && h("img", { src: shown.pictures[number - 1], alt })),
    ),
  );
}

function themes() {
  const choices = Object.entries(boot.themes).map(([theme, name], at) => {
    const radio = { type: "radio", name: "theme", value: theme, checked: theme === look().theme };
    return h(
      "label",
      { key: theme },
      h("input.unseen", { ...radio, onchange: () => restyle({ theme }) }),
      h("span.swatch", null, shown && h("img", { src: shown.pictures[BOX + at], alt: "" })),
      h("span.name", null, /** @type {string} */ (name)),
    );
  });
  return h("fieldset", { key: "theme" }, h("legend", null, t("Theme")), h(".themes", null, choices));
}

/** @type {(name: "title" | "dedication", label: string, placeholder: string) => Child} */
function words(name, label, placeholder) {
  const maxlength = boot.lengths[name];
  const oninput = (/** @type {any} */ event) => restyle({ [name]: event.target.value }, TYPING_PAUSE);
  return input(name, label, { value: look()[name], placeholder, maxlength, dir: "auto", oninput });
}

function making() {
  const { status } = whole.state;
  const why = isSendingACover() && t("One moment: the hub is still at work.");
  if (preview.state.status === "failed") return underWay(preview, changed);
  const remarks = status === "done" ? warnings(whole.state) : shown && warnings(shown.state);
  if (status === "done") return [remarks, finished(whole, wish())];
  if (status !== "empty") return [remarks, underWay(whole, makeIt)];
  return [
    remarks,
    button("make.main", t("Make the gift"), makeIt, { why }),
    h(
      "p.amount",
      { role: "status" },
      h("b", null, shown && amount(shown.state)),
      " ",
      t("It has all that is needed to play, and a box."),
    ),
  ];
}

function page() {
  const { id, name } = gift.deck;
  const title = t("Make it a gift");
  const toTheDeck = h("a.button.grow", { href: `/decks/${id}` }, t("Edit the cards"));
  if (gift.shut) return plainPage(title, h("p.problem", { role: "alert" }, gift.shut));
  if (!order.what) return plainPage(title, h("p.notice", null, t("Add some cards to the deck first.")), toTheDeck);
  /** @type {[Choice, string][]} */
  const titles = games().map(({ id, title }) => [id, title]);
  return plainPage(
    title,
    pictures(),
    h(
      "section.panel.stack",
      null,
      words("title", t("Title"), name),
      words("dedication", t("Dedication"), t("With love from us all")),
      themes(),
      coverChoice((cover) => restyle({ cover }, TYPING_PAUSE)),
      h("div", { role: "alert" }, gift.problem && h("p.problem", null, gift.problem)),
      !mayKeep() && h("p.small", null, t("What you change here is only for your own print. The deck keeps its look.")),
    ),
    h(
      "section.stack",
      null,
      h(
        ".row",
        null,
        titles.length > 1 && select("what", t("Game"), titles, order.what, (what) => reorder({ what })),
        printerChoice(order, reorder),
      ),
      fold("paper", t("Paper, size and language"), paperChoices(order, reorder)),
      making(),
    ),
    h(".row", null, toTheDeck, isAGift() && mayKeep() && button("remove.quiet.grow", t("Delete the look"), remove)),
  );
}

/** @param {boolean} isErasure Something on the hub has been erased. */
async function follow(isErasure) {
  if (document.hidden) return;
  const before = [gift.shut, look().cover?.whole].join();
  const [isOutdated] = await Promise.all([
    (whole.state.status === "empty" ? preview : whole).isOutdated(),
    refresh(),
    isErasure && dropErasedCover(),
  ]);
  const isOther = gift.deck.rev !== orderedRev || before !== [gift.shut, look().cover?.whole].join();
  // It may show a card or a face that is gone, and must not wait for the next preview.
  if (isOther) shown = null;
  const wasOffline = isWaiting() || preview.state.code === "offline";
  if (isOutdated || isOther || (wasOffline && whole.state.status === "empty")) changed();
}

Promise.all([loadWords("core", "gift/page"), loadStyle("pictures/cropper.css")]).then(() => {
  document.title = t("Make it a gift");
  mount(page);
  changed();
  setInterval(() => follow(false), 2000);
  onErased(() => follow(true));
});
