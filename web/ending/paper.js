/** After the game: the morning paper, and the replay with all cards face up. */

/** @import { Child } from "../core/dom.js" */
/** @import { Card, Screens, State } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot, sleep } from "../core/boot.js";
import { face } from "../core/card.js";
import { h, redraw } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { localPaper } from "../core/locale.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";

/** @typedef {{ id: string, title: string, lines: string[], cards: Card[] }} Article */

const FRAME_MILLISECONDS = 2600;
const PAGE_MILLISECONDS = 16000;
const LETTERS_A_PAGE = 700;
const isTv = document.body.classList.contains("page-kiosk");
let edition = "";
let source = "";
let cameOut = 0;
/** @type {Record<string, any>} */
let paper = {};
/** @type {Record<string, any>} */
let frame = {};
let wanted = -1;
/** @type {object | null} Stands for the current run of the automatic replay. */
let playing = null;

/** @param {State} state */
async function fetchPaper({ table, source: given = `tables/${table.code}` }) {
  const key = `${given} ${table.number} ${table.remember}`;
  if (edition === key) return;
  [edition, source, paper, frame, wanted, playing] = [key, given, {}, {}, -1, null];
  const answer = await api("GET", `${source}/paper`);
  if (edition !== key) return;
  [paper, cameOut] = [answer, performance.now()];
  redraw();
  if (answer.error?.code !== "offline") return;
  await sleep(1000);
  if (edition === key) edition = "";
  redraw();
}

/**
 * Nobody can scroll the kiosk, so a long list turns its own pages there.
 * @param {string[]} lines
 */
function pageOf(lines) {
  const size = isTv ? Math.ceil(lines.length / Math.ceil(lines.join("").length / LETTERS_A_PAGE)) : Infinity;
  const pages = Math.ceil(lines.length / size);
  if (!(pages > 1)) return { lines, note: "" };
  const page = Math.floor((performance.now() - cameOut) / PAGE_MILLISECONDS) % pages;
  return { lines: lines.slice(page * size, (page + 1) * size), note: ` (${page + 1}/${pages})` };
}

/** @type {(selector: string, ...content: Child[]) => Child} On a TV, each part of the paper has only so much room. */
const part = (selector, ...content) => (isTv ? fitted(selector, content) : h(selector, null, content));

/** @param {Article} article */
function article({ id, title, lines: all, cards }) {
  const { lines, note } = pageOf(all);
  return h(
    "section.article",
    { key: id, "data-article": id },
    h("h3", null, title, note),
    part(
      ".copy",
      cards.length > 0 && h(".cards", null, cards.map(face)),
      h(
        "ul",
        null,
        lines.map((line) => h("li", null, line)),
      ),
    ),
  );
}

/** @type {(state: State, screens: Screens, controls?: Child) => Child} */
export function frontPage(state, screens, controls) {
  fetchPaper(state);
  return h(
    ".paper",
    null,
    part(
      ".front",
      h("p.masthead", null, paper.masthead),
      h("h2", { tabindex: -1, "data-focus": true, "aria-live": "polite" }, paper.headline ?? t("The game is over.")),
      h("p.lead", null, paper.lead ?? paper.error?.message),
    ),
    controls,
    h(".finale", null, screens.finale(state)),
    isTv && albumCode(),
    paper.articles?.map(article),
  );
}

/** @type {(state: State, file: string) => string} */
export const fileUrl = ({ table, source = `tables/${table.code}` }, file) =>
  `/api/${source}/${file}?paper=${localPaper()}&lang=${boot.language}`;

/** @param {State} state */
export const pdfLink = (state) =>
  h(
    "a.button.grow",
    { href: fileUrl(state, "paper.pdf"), download: "", "data-do": "paper-pdf" },
    t("The paper as a PDF"),
  );

/**
 * In a tab of its own, so that the phone keeps its seat.
 * @param {State} state
 */
export function albumLink(state) {
  const href = paper.history ? `/history/${paper.history}` : fileUrl(state, "album.pdf");
  return paper.moves && h("a.button.main.grow", { href, target: "_blank", "data-do": "album" }, t("Our album"));
}

/** For the TV, which nobody can tap. */
const albumCode = () =>
  paper.history &&
  h(
    ".keepsake",
    null,
    h("img.qr", { src: `/qr/history/${paper.history}.svg`, alt: t("QR code for the album") }),
    h("b", null, t("Scan for the album")),
  );

/** @param {number} number */
async function seek(number) {
  wanted = number;
  const answer = await api("GET", `${source}/replay/${number}`);
  if (wanted === number && !answer.error) frame = answer;
  redraw();
  if (!isTv) document.querySelector(".replay [data-moved]")?.scrollIntoView({ block: "center" });
  return !answer.error;
}

/** @type {(done?: () => void, from?: number) => Promise<void>} */
export async function playFromStart(done, from = 0) {
  const run = (playing = {});
  for (let number = from; playing === run && (await seek(number)) && document.querySelector(".replay"); number++) {
    await sleep(FRAME_MILLISECONDS);
    if (number >= frame.moves) break;
  }
  if (playing !== run) return;
  playing = null;
  done?.();
  redraw();
}

/** @param {number} number */
function jump(number) {
  playing = null;
  seek(number);
}

/** @type {(state: State, screens: Screens) => Child} */
export function replay(state, screens) {
  if (wanted < 0) seek(0);
  const { view, events, number, moves } = frame;
  if (!view) return h("p.replay", null, paper.error?.message);
  const where = t("Move {number} of {moves}", { number, moves });
  /** @param {any} event */
  const onchange = (event) => jump(Number(event.target.value));
  const toggle = () => (playing ? jump(number) : playFromStart(undefined, number < moves ? number + 1 : 0));
  return h(
    ".replay.stack",
    null,
    screens.replay({ ...state, you: null, waiting: [], view, events }),
    h(
      ".dock.row.transport",
      null,
      h(
        "label.field",
        null,
        h("span", null, where),
        h("input", { type: "range", min: 0, max: moves, value: number, onchange }),
      ),
      button("earlier", "‹", () => jump(Math.max(0, wanted - 1)), {
        "aria-label": t("Previous move"),
        "data-repeats": "",
      }),
      button("later", "›", () => jump(Math.min(moves, wanted + 1)), {
        "aria-label": t("Next move"),
        "data-repeats": "",
      }),
      button("play", playing ? t("Pause") : t("Play"), toggle),
    ),
  );
}
