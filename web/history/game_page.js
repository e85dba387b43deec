/** One game of the history: its album, its paper and its replay. */

/** @import { State } from "../core/types.js" */
import { api } from "../core/api.js";
import { agreesTo } from "../core/ask.js";
import { boot, lookOf, loadStyle, persist, tabMemory } from "../core/boot.js";
import { h, mount, redraw } from "../core/dom.js";
import { downloadHint } from "../core/downloads.js";
import { onErased } from "../core/erased.js";
import { fold } from "../core/lists.js";
import { Stage } from "../core/stage.js";
import { button, input, leavingFor, toggle } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";
import { eveningText } from "./dates.js";

let { past } = boot;
const { id, game, title, evening, moves } = past;
const source = `history/${id}`;
const stage = new Stage({ kiosk: false, move: async () => false }, () => {});
/** @type {{ title: string, evening: boolean }} */
let wish = tabMemory.get(source, { title: "", evening: past.games_that_evening > 1 });
let isReplaying = false;
let isGone = false;
/** How often the game has been fetched: once more after each erasure. */
let loads = 0;
/** @type {Record<string, "ready" | "failed" | undefined>} By the address of a cover. */
const covers = {};

/** @param {Partial<typeof wish>} changes */
function change(changes) {
  tabMemory.set(source, (wish = { ...wish, ...changes }));
  redraw();
}

/** @type {(file: (name: string) => string) => import("../core/dom.js").Child} */
function album(file) {
  const others = past.games_that_evening;
  /** @param {string} ending */
  const url = (ending) =>
    `${file(`album.${ending}`)}&title=${encodeURIComponent(wish.title)}${wish.evening ? "&evening" : ""}`;
  const src = `${url("jpg")}&inline&load=${stage.erased}`;
  /** @param {"ready" | "failed"} state */
  const mark = (state) => () => {
    covers[src] = state;
    redraw();
  };
  const onchange = (/** @type {any} */ event) => change({ title: event.target.value.trim() });
  return h(
    "section.panel.stack.album",
    null,
    h("h2", null, t("Our album")),
    h(
      ".cover-sheet",
      null,
      h("img", {
        key: src,
        src,
        alt: t("The album's cover"),
        class: { waiting: covers[src] !== "ready" },
        onload: mark("ready"),
        onerror: mark("failed"),
      }),
    ),
    h(
      "p",
      { role: "status" },
      { ready: "", failed: t("The album could not be made. Reload the page to try again.") }[covers[src] ?? "ready"],
      !covers[src] && t("Making your album…"),
    ),
    input("title", t("What was the occasion?"), {
      value: wish.title,
      maxlength: 60,
      placeholder: t("Games night"),
      onchange,
    }),
    others > 1 &&
      toggle("evening", t("The whole evening: {n} games", { n: others }), wish.evening, (evening) =>
        change({ evening }),
      ),
    h(
      ".row",
      null,
      h("a.button.main.grow", { href: url("pdf"), download: "", "data-do": "download" }, t("Download the PDF")),
      h("a.button.grow", { href: `${url("pdf")}&inline`, target: "_blank" }, t("Open the PDF")),
      h(
        "a.button.grow",
        { href: url("jpg"), download: "", "data-do": "picture" },
        t("Save the picture, for the family's chat"),
      ),
    ),
    downloadHint(),
  );
}

/** @param {boolean} on */
function replay(on) {
  isReplaying = on;
  redraw();
  document.querySelector(".scroller")?.scrollTo(0, 0);
}

const forget = leavingFor(async () => ({ url: "/history", error: (await api("DELETE", source)).error }));
const askToForget = async () =>
  (await agreesTo(t("Delete this game, its album and its records for good?"))) && forget();

const letIn = () =>
  fold(
    "let-in.panel",
    t("Let someone in"),
    h("p", null, t("Whoever scans this code can see this game for good, with its album and its pictures.")),
    h("img", { src: `/qr/history/${id}.svg`, alt: t("QR code for the album") }),
  );

function content() {
  if (isGone) return h("p.problem", { role: "alert" }, t("This game has been deleted."));
  const { state, screens, ending } = stage;
  if (!state || !screens || !ending) return null;
  if (isReplaying) return ending.replay(state, screens);
  return [
    h("p", null, eveningText(evening)),
    album((name) => ending.fileUrl(state, name)),
    letIn(),
    ending.frontPage(state, screens, [
      h(
        ".row",
        null,
        button("replay.grow", t("Replay"), () => replay(true)),
        ending.pdfLink(state),
      ),
      downloadHint(),
    ]),
    boot.may_delete && button("forget.quiet", t("Take it out of the history"), askToForget),
  ];
}

const page = () =>
  h(
    `.screen.${lookOf(game)}`,
    null,
    h(
      "header.bar",
      null,
      h("h1", null, title),
      isReplaying && !isGone
        ? button("close.quiet", t("Back"), () => replay(false))
        : h("a.button.quiet", { href: "/history" }, t("History")),
    ),
    h("main", null, h(".scroller", { tabindex: 0 }, h(".stack.column", null, content()))),
  );

/** @returns {Promise<typeof boot.past | null>} The game as this page would come with it now. Null if it is gone. */
async function pastNow() {
  const response = await fetch(location.href, { cache: "no-store" });
  if (response.status >= 500) throw new Error(response.statusText);
  if (!response.ok) return null;
  const shell = new DOMParser().parseFromString(await response.text(), "text/html");
  return JSON.parse(shell.getElementById("boot")?.textContent ?? "{}").past ?? null;
}

const lastFrame = () =>
  api("GET", `${source}/replay/${moves}`).then((frame) => (frame.error?.code === "offline" ? Promise.reject() : frame));

async function show() {
  const turn = (loads += 1);
  const [latest, { view }] = await Promise.all([persist(pastNow), persist(lastFrame)]);
  if (turn !== loads) return;
  isGone = !latest || !view;
  if (!isGone) {
    past = latest;
    const table = { ...past.table, erased: turn };
    stage.push(/** @type {State} */ ({ rev: 0, you: null, waiting: [], table, view, events: [], source }));
  }
  redraw();
}

/** The key has let this device in for good. Left in the address, it would go along with a copied link. */
function dropKey() {
  const url = new URL(location.href);
  url.searchParams.delete("key");
  history.replaceState(null, "", url);
}

dropKey();
Promise.all([loadWords("core", "history/game_page"), loadStyle("table/page.css")]).then(() => {
  document.title = title;
  mount(page);
  // Its first answer is what shows the game.
  onErased(show);
});
