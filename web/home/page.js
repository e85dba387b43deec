/** The first page: join a table, start one, or go to the print shop. */

/** @import { Game } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot, gameById, loadStyle, tabMemory } from "../core/boot.js";
import { damageNotice } from "../core/damage.js";
import { h, mount, redraw } from "../core/dom.js";
import { listedGames, printedEditionOf } from "../core/editions.js";
import { abouts, loadAbout } from "../core/games.js";
import { poster } from "../core/poster.js";
import { button, input, leavingFor, plainPage } from "../core/ui.js";
import { listing, loadWords, t } from "../core/words.js";

/** @type {{ code: string, game: string, status: string, names: string[], mine: boolean }[]} */
let tables = boot.tables;
/** @type {boolean} */
let hasUnseen = boot.has_unseen;

const newTable = leavingFor(async (/** @type {Game} */ game, /** @type {boolean} */ withBots) => {
  const options = abouts[game.id].presets?.[withBots ? "solo" : "table"];
  const { error, code } = await api("POST", "tables", { game: game.id, options });
  if (withBots) tabMemory.set("solo", code);
  return { url: `/j/${code}`, error };
});

/** @type {{ game: string, deck: number | null } | undefined} What a rule sheet's code has asked for. */
const scanned = boot.scanned;
/** Why its deck can't be had. */
let refusal = "";

/** @type {(game: string, deck: number | null) => Promise<void>} It takes this page's place, or Back would make another. */
async function tableForTheCards(game, deck) {
  const decks = deck === null ? [] : [deck];
  const { error, code } = await api("POST", "tables", { game, options: abouts[game].presets?.table, decks });
  if (!error) return location.replace(`/j/${code}`);
  refusal = error.message;
  redraw();
}

/** @param {string} game Several may scan the same sheet. */
const hasALobby = (game) => tables.some((table) => table.game === game && table.status === "lobby" && table.names[0]);

function forTheCards() {
  if (!scanned || !(refusal || hasALobby(scanned.game))) return null;
  const open = () => tableForTheCards(scanned.game, refusal ? null : scanned.deck);
  return h(
    "section.panel.stack",
    null,
    refusal ? h("p.problem", null, refusal) : h("p", null, t("Join your friends' table below, or open your own.")),
    button("for-the-cards", refusal ? t("Open a table without that deck") : t("Open a table for these cards"), open),
  );
}

/** @param {typeof tables[0]} table */
function tableRow({ code, game, status, names, mine }) {
  const about = `${gameById(game).title} · ${listing(names) || t("Nobody yet")}`;
  const label = mine ? t("Back to my seat") : status === "lobby" ? t("Join") : t("Watch or join");
  const link = h(
    "a.button",
    { href: `/j/${code}`, class: { main: mine || status === "lobby" } },
    label,
    h("span.unseen", null, code),
  );
  return h("li", { key: code }, h(".grow", null, h("b", null, code), h("span.small", null, about)), link);
}

/** @param {Game} game */
function gameBox(game) {
  const printed = printedEditionOf(game.id);
  return h(
    `section.panel.stack.game.${game.id}`,
    null,
    h("h2", null, poster(game)),
    printed && button("printed.quiet", t("We have the printed cards"), () => newTable(printed, false)),
    h("p.grow", null, abouts[game.id].tagline()),
    button("new-table.main", t("New table"), () => newTable(game, false)),
    game.has_bots && button("solo.quiet", t("Try it against bots"), () => newTable(game, true)),
  );
}

function page() {
  const shown = tables.filter((table, at) => table.mine || (table.status !== "over" && (table.names.length || at < 3)));
  return plainPage(
    t("Games night"),
    boot.problem && h("p.problem", null, boot.problem),
    boot.missing?.map((/** @type {string} */ text) => h("p.problem", null, text)),
    damageNotice(boot),
    forTheCards(),
    shown.length > 0 &&
      h("section.panel", null, h("h2", null, t("Open tables")), h("ul.list", null, shown.map(tableRow))),
    hasUnseen &&
      h(
        "p.small.unseen-tables",
        null,
        t("Some tables are not listed. To join one, scan the code on its TV, or type its four letters below."),
      ),
    h(".games", null, listedGames.map(gameBox)),
    h(
      "form.row",
      { action: "/j" },
      input("code", t("Table code"), { maxlength: 4, autocapitalize: "characters", required: true }),
      h("button", null, t("Join")),
    ),
    h("a.button", { href: "/kiosk" }, t("Use this screen as the TV")),
    h(
      "nav.row",
      null,
      h("a.button.quiet.grow", { href: "/history" }, t("History")),
      h("a.button.quiet.grow", { href: "/decks" }, t("Home-made decks")),
      h("a.button.quiet.grow", { href: "/print" }, t("Print shop")),
      h("a.button.quiet.grow", { href: "/owner" }, t("The owner's page")),
    ),
  );
}

async function refresh() {
  if (document.hidden) return;
  const answer = await api("GET", "tables");
  // The hub has been upgraded, or has other games now.
  if (answer.stamp && answer.stamp !== boot.stamp) return location.reload();
  tables = answer.tables ?? tables;
  hasUnseen = answer.has_unseen ?? hasUnseen;
  redraw();
}

Promise.all([
  loadWords("core", "home/page"),
  loadStyle("core/poster.css"),
  ...boot.games.map((game) => loadAbout(game.id)),
]).then(() => {
  mount(page);
  if (scanned && !hasALobby(scanned.game)) tableForTheCards(scanned.game, scanned.deck);
  setInterval(refresh, 4000);
});
