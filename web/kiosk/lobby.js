/** The lobby on a TV, in its game's looks: the invitation, the presenter, who has come, and an introduction. */

/** @import { Child } from "../core/dom.js" */
/** @import { State, Table } from "../core/types.js" */
/** @import { KioskInfo } from "./place.js" */
import { gameById } from "../core/boot.js";
import { damageNotice } from "../core/damage.js";
import { h } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { abouts } from "../core/games.js";
import { later } from "../core/later.js";
import { deckNotes, seatNotes, token } from "../core/seats.js";
import { portraitOf } from "../core/show/presenters.js";
import { lobbyLine } from "./greeting.js";
import { invitation, offers } from "./invitations.js";

const INTRO_SECONDS = 12;

/** @param {Table} table */
function slide(table) {
  const steps = abouts[table.game].introduction();
  const at = Math.floor(performance.now() / 1000 / INTRO_SECONDS) % steps.length;
  return h(
    ".panel.slide",
    { key: at },
    h("div", { "aria-hidden": true }, steps[at].picture),
    h("p", null, steps[at].text),
  );
}

/** @param {Table} table With an empty chair for each player who is still needed. */
function guests(table) {
  const missing = Math.max(0, gameById(table.game).min_players - table.seats.length);
  const players = table.seats.map((player, seat) =>
    h(
      "li",
      { key: `${player.id} ${player.token}` },
      token(player),
      h("b", null, player.name),
      " ",
      h("span.small", null, seatNotes(table, seat)),
    ),
  );
  const chairs = Array.from({ length: missing }, () => h("span.chair", { "aria-hidden": true }, "?"));
  return h(".arrivals", null, h("ol.guests", null, players), chairs);
}

/** @type {(info: KioskInfo, state: State) => Child} */
export function lobby(info, { table }) {
  const party = table.party || table.audience ? later("party/kiosk.js", "party/party.css") : undefined;
  return h(
    ".waiting.backdrop",
    { class: { writing: table.party && table.seats.length > 0 } },
    invitation(info, table.code),
    fitted(
      ".welcome",
      h(
        ".stack",
        null,
        h(
          "h1.title",
          { class: { gift: table.gift_title }, dir: "auto" },
          table.gift_title ?? gameById(table.game).title,
        ),
        damageNotice(info),
        h(".address", null, portraitOf(table.game), h("h2.bubble-of-speech", null, lobbyLine(table))),
        table.party
          ? party?.progress(table)
          : [table.audience && party?.whoPlays(table), guests(table), table.audience && party?.audience(table)],
        !table.party && !table.audience && slide(table),
        deckNotes(table),
        info.has_history && later("history/standings.js", "history/standings.css")?.standings(table, true),
        offers(info, table),
      ),
    ),
  );
}
