/** A phone after the game: the awards, the album and the rematch, and the ways to the paper and the replay. */

/** @import { Child } from "../core/dom.js" */
/** @import { EndPage, State, Table } from "../core/types.js" */
import { gameById } from "../core/boot.js";
import { h } from "../core/dom.js";
import { downloadHint } from "../core/downloads.js";
import { later } from "../core/later.js";
import { button, select, toggle } from "../core/ui.js";
import { t } from "../core/words.js";
import { ownFaces } from "./own_faces.js";
import { myHost, myOrganiser, phone, send } from "./phone.js";
import { removeButton } from "./remove_button.js";
import { openSheet } from "./sheet.js";

/** @type {(table: Table, person: { id: number, name: string, bot: boolean }) => Child} A member only loses the seat. */
function outOfTheRematch({ audience }, { id, name, bot }) {
  const remove = removeButton({ id, name, bot });
  if (!remove || !audience?.some((member) => member.id === id)) return remove;
  const keep = () => send({ type: "keep_in_audience", player: id }, myHost());
  return button("remove", "×", keep, { "aria-label": t("Keep {name} in the audience", { name }) });
}

/** @type {(table: Table, send: ((message: object) => unknown) | null) => Child} `send` is the host's. */
function rematch(table, send) {
  const host = table.seats[table.host ?? -1];
  const players = table.rematch ?? [];
  const rows = players.map(({ id, name, bot, is_away: isAway }) => {
    const note = bot ? t("bot") : isAway && t("away");
    return h(
      "li",
      { key: id ?? name },
      h("b", null, name),
      note && h("span.small", null, note),
      id !== null && outOfTheRematch(table, { id, name, bot }),
    );
  });
  const full = players.length >= gameById(table.game).max_players;
  return h(
    "section.panel.stack.next",
    null,
    h("h3", null, t("In the rematch")),
    h(
      "ul.row",
      null,
      rows,
      send &&
        !full &&
        gameById(table.game).has_bots &&
        h(
          "li.more",
          null,
          button("add-bot.quiet", t("Add a bot"), () => send({ type: "add_bot" })),
        ),
    ),
    table.next_up.length > 0 && later("table/line_up.js", "table/line_up.css")?.whoHasGone(table),
    !!table.audience_size && later("party/panels.js", "party/party.css")?.seatsInTheRematch(table),
    send
      ? h(
          ".row",
          null,
          table.party && button("new-cards.main.grow", t("Rematch with new cards"), () => send({ type: "new_cards" })),
          table.party
            ? button("rematch.grow", t("Same cards again"), () => send({ type: "rematch" }))
            : button("rematch.main.grow", t("Rematch"), () => send({ type: "rematch" })),
          button("other-game.grow", t("Another game"), () => send({ type: "lobby" })),
        )
      : host && h("p", null, t("{name} chooses what to play next. Stay on this page.", { name: host.name })),
  );
}

/** The sheet outlasts the state and the screens that it was opened with. */
function replayOfNow() {
  const { state, screens, ending } = phone.stage ?? {};
  return state && screens && ending?.replay(state, screens);
}

function paperOfNow() {
  const { state, screens, ending } = phone.stage ?? {};
  return (
    state && screens && ending?.frontPage(state, screens, [h(".row", null, ending.pdfLink(state)), downloadHint()])
  );
}

/** @param {Table} table */
function onTheTv(table) {
  /** @type {[EndPage, string][]} */
  const pages = [
    ["awards", t("The awards")],
    ["paper", t("The morning paper")],
    ["replay", t("Replay")],
  ];
  if (table.party?.ballot?.winner) pages.push(["best_card", t("The card of the night")]);
  const show = (/** @type {EndPage} */ page) => send({ type: "show_on_tv", page }, myHost());
  return select("on-tv", t("On the TV"), pages, table.end_page, show);
}

/** @param {State} state */
export function afterTheGame(state) {
  const { screens, ending } = phone.stage ?? {};
  if (!screens || !ending) return null;
  const { table } = state;
  const host = myHost();
  const isOver = () => phone.now.table.status === "over";
  const replay = () => openSheet(t("Replay"), replayOfNow, isOver);
  const paper = () => openSheet(t("The morning paper"), paperOfNow, isOver);
  return ending.ceremony(state, screens, [
    table.party?.ballot && later("party/ballot.js", "party/ballot.css")?.ballotPanel(table.party.ballot),
    h(".row", null, ending.albumLink(state)),
    rematch(table, host === undefined ? null : (message) => send(message, host)),
    h(
      ".row",
      null,
      ending.hasAwards() ? button("paper.grow", t("The morning paper"), paper) : ending.pdfLink(state),
      button("replay.grow", t("Replay"), replay),
    ),
    host !== undefined && (phone.info.has_a_tv || !!phone.info.place) && onTheTv(table),
    !!(table.party || table.audience_size) && later("party/panels.js", "party/party.css")?.afterTheGame(table),
    myOrganiser() !== undefined &&
      toggle("remember", t("Keep this table's games in the history"), !!table.remember, (on) =>
        send({ type: "remember", on }, host),
      ),
    ownFaces(),
  ]);
}
