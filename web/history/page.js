/** The games that the box remembers, evening by evening, and this phone's own pictures in them. */

import { api } from "../core/api.js";
import { boot, loadStyle } from "../core/boot.js";
import { h, mount, redraw } from "../core/dom.js";
import { button, plainPage, toast } from "../core/ui.js";
import { listing, loadWords, t, tn } from "../core/words.js";
import { eveningText } from "./dates.js";
import { standings } from "./standings.js";

/** @typedef {{ id: number, evening: string, title: string, names: string[], winners: string[], date: string | null }} Past */

const AT_A_TIME = 30;
/** @type {{ games: Past[], most: number, dropped: number }} */
const { games, most, dropped } = boot.history;
/** @type {string[]} */
let faces = boot.faces;
let onShow = AT_A_TIME;

/** @param {Past} game */
function gameRow({ id, title, names, winners, date }) {
  const result =
    winners.length === names.length
      ? t("Everybody won.")
      : winners.length > 0 && t("Won by {names}.", { names: listing(winners) });
  return h(
    "li",
    { key: id },
    h(
      ".grow",
      null,
      h("b", null, title, date && ` · ${date.slice(11)}`),
      h("span.small", null, listing(names), ". ", result),
    ),
    h("a.button", { href: `/history/${id}` }, t("Open"), h("span.unseen", null, ` ${title} ${date ?? id}`)),
  );
}

/** @param {string} face */
function faceRow(face) {
  const remove = async () => {
    const { error } = await api("DELETE", `faces/${face.split("/").pop()}`);
    if (error) toast(error.message);
    faces = (await api("GET", "faces")).faces ?? faces;
    redraw();
  };
  return h(
    "li",
    { key: face },
    h("img.own-face", { src: face, alt: t("Your picture") }),
    button("no-face.grow", t("Take my picture away"), remove),
  );
}

function page() {
  const shown = games.slice(0, onShow);
  const evenings = [...new Set(shown.map(({ evening }) => evening))].map((evening) =>
    h(
      "section.panel",
      { key: evening },
      h("h2", null, eveningText(evening)),
      h("ul.list", null, shown.filter((game) => game.evening === evening).map(gameRow)),
    ),
  );
  const more = () => {
    onShow += AT_A_TIME;
    redraw();
  };
  return plainPage(
    t("History"),
    games.length
      ? standings(0)
      : h("p", null, t("No game has been finished yet. Each one will be here, with its paper, replay and album.")),
    faces.length > 0 &&
      h("section.panel", null, h("h2", null, t("Your pictures")), h("ul.list", null, faces.map(faceRow))),
    evenings,
    games.length > onShow && button("more", t("Show more"), more),
    h(
      "p.small",
      null,
      t("The hub keeps the last {most} games, and then drops the oldest, with its records.", { most }),
      " ",
      dropped > 0 && tn("{n} game has been dropped so far.", "{n} games have been dropped so far.", dropped),
    ),
  );
}

Promise.all([loadWords("core", "history/page"), loadStyle("history/standings.css")]).then(() => {
  document.title = t("History");
  mount(page);
});
