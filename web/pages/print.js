/** The print shop: choose, see a preview and the number of sheets, download. */

/** @import { Card, Choice, Deck } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot, sleep } from "../core/boot.js";
import { h, mount, redraw } from "../core/dom.js";
import { localPaper } from "../core/locale.js";
import { button, input, plainPage, select, toggle } from "../core/ui.js";
import { loadWords, t, tn } from "../core/words.js";

const query = new URLSearchParams(location.search);
/** @type {Deck[]} */
const decks = boot.decks;
/** @type {number | null} */
let deck = Number(query.get("deck")) || null;
/** @type {Record<string, any>} */
const order = {
  what: query.get("game") ?? boot.games[0].id,
  part: deck ? "cards" : "all",
  paper: localPaper(),
  layout: "duplex",
  size: "poker",
  lang: boot.language,
  low_ink: false,
  offset: [0, 0],
  only: [],
  place: "",
};
/** @type {Record<string, any>} */
let job = { status: "queued" };
let jobId = "";
let attempt = 0;
/** @type {Card[]} */
let cards = [];
let search = "";

/** Each change makes the PDF afresh, so the preview is the very file that is downloaded. */
async function make() {
  const mine = (attempt += 1);
  job = { status: "queued" };
  redraw();
  await sleep(300);
  if (mine !== attempt) return;
  if (jobId) await api("DELETE", `prints/${jobId}`);
  let answer = await api("POST", "prints", { order, deck });
  const { id } = answer;
  if (mine !== attempt) return void (id && api("DELETE", `prints/${id}`));
  jobId = id;
  while (!answer.error && answer.status !== "done" && answer.status !== "failed") {
    await sleep(250);
    answer = await api("GET", `prints/${id}`);
    if (mine !== attempt) return;
    job = answer;
    redraw();
  }
  if (answer.error) job = { status: "failed", message: answer.error.message };
  redraw();
}

/** @param {Record<string, unknown>} changes */
function change(changes) {
  Object.assign(order, changes);
  make();
}

/** @type {(key: string, label: string, choices: [Choice, string][]) => import("../core/dom.js").Child} */
const choice = (key, label, choices) => select(key, label, choices, order[key], (value) => change({ [key]: value }));

function replacements() {
  /** @param {any} event */
  const oninput = async (event) => {
    search = event.target.value;
    if (!cards.length) cards = (await api("GET", `games/${order.what}/cards`)).cards ?? [];
    redraw();
  };
  const typed = search.trim().toLowerCase();
  const found = cards.filter(
    ({ id, text }) => order.only.includes(id) || (typed && (id === typed || text.toLowerCase().includes(typed))),
  );
  /** @type {(id: string) => (on: boolean) => void} */
  const pick = (id) => (on) =>
    change({ only: on ? [...order.only, id] : order.only.filter((/** @type {string} */ other) => other !== id) });
  return [
    input("lost", t("Lost a card? Find it by name or number"), { value: search, oninput }),
    found
      .slice(0, order.only.length + 8)
      .map(({ id, text }) => toggle(id, `${id.toUpperCase()} ${text}`, order.only.includes(id), pick(id))),
  ];
}

function offsets() {
  return [t("Move backs right (mm)"), t("Move backs down (mm)")].map((label, axis) => {
    /** @param {any} event */
    const onchange = (event) =>
      change({ offset: Object.assign([...order.offset], { [axis]: Number(event.target.value) }) });
    return input(`offset-${axis}`, label, {
      type: "number",
      step: 0.5,
      min: -10,
      max: 10,
      value: order.offset[axis],
      onchange,
    });
  });
}

function choices() {
  const game = boot.games.find(({ id }) => id === order.what);
  const usable = decks.filter(({ counts }) => game?.kinds.some((kind) => counts[kind]));
  /** @type {[Choice, string][]} */
  const things = [
    ...boot.games.map(({ id, title }) => /** @type {[string, string]} */ ([id, title])),
    ["tent", t("Table tent with the QR code")],
    ["calibration", t("Calibration")],
  ];
  /** @param {string} what */
  const chooseWhat = (what) => {
    [deck, cards, search] = [null, [], ""];
    change({ what, part: "all", only: [] });
  };
  /** @param {number | null} id */
  const chooseDeck = (id) => {
    deck = id;
    change({ only: [], part: id ? "cards" : "all" });
  };
  return h(
    "section.panel.stack",
    null,
    h(
      ".row",
      null,
      select("what", t("What to print"), things, order.what, chooseWhat),
      game && choice("part", t("Part"), [["all", t("The whole box")], ...boot.parts[game.id]]),
      usable.length > 0 &&
        select(
          "deck",
          t("Cards"),
          [[null, t("Our cards")], ...usable.map(({ id, name }) => /** @type {[number, string]} */ ([id, name]))],
          deck,
          chooseDeck,
        ),
      choice("paper", t("Paper"), [
        ["a4", "A4"],
        ["letter", "US Letter"],
      ]),
      game &&
        choice("layout", t("Backs"), [
          ["duplex", t("Two-sided")],
          ["gutterfold", t("Fold over and glue")],
          ["fronts", t("Fronts only")],
        ]),
      game &&
        choice("size", t("Card size"), [
          ["poker", "63 × 88 mm"],
          ["mini", "44 × 63 mm"],
        ]),
      choice("lang", t("Printed language"), Object.entries(boot.languages)),
    ),
    order.what === "tent" && [
      input("place", t("Name of the place, such as “Table 3” (optional)"), {
        maxlength: 32,
        value: order.place,
        oninput: (/** @type {any} */ event) => change({ place: event.target.value }),
      }),
      h("p.small", null, t("Each name has a table of its own. With none, the tent leads to the main screen's table.")),
    ],
    game && toggle("low_ink", t("Save ink"), order.low_ink, (on) => change({ low_ink: on })),
    order.what !== "tent" &&
      h(
        "details",
        null,
        h("summary", null, t("Backs off centre, or a card lost?")),
        h(".stack", null, h(".row", null, offsets()), game && !deck && replacements()),
      ),
  );
}

function result() {
  if (job.status === "failed")
    return [h("p.problem", { role: "alert" }, job.message), button("retry", t("Try again"), make)];
  if (job.status !== "done")
    return h(
      "label.field",
      null,
      h("span", null, t("Making your PDF…")),
      h("progress", { max: 100, value: Math.round((job.progress ?? 0) * 100) }),
    );
  /** @param {number} number */
  const preview = (number) =>
    h("img", { key: number, src: `/api/prints/${jobId}/${number}.png`, alt: t("Page {number}", { number }) });
  return [
    h(
      "a.button.main",
      { href: `/api/prints/${jobId}/file.pdf`, download: "", "data-do": "download" },
      t("Download the PDF"),
    ),
    h(
      "p",
      { role: "status" },
      h("b", null, tn("{n} sheet.", "{n} sheets.", job.sheets)),
      " ",
      t("Print at actual size (100%), not “fit to page”."),
    ),
    h(".previews", null, job.previews.map(preview)),
  ];
}

loadWords("core", "print").then(() => {
  document.title = t("Print shop");
  mount(() => plainPage(t("Print shop"), choices(), h("section.stack", null, result())));
  make();
});
