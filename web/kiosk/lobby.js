/** The lobby on a TV: the invitation, who has come, and an introduction to the game. */

/** @import { Child } from "../core/dom.js" */
/** @import { State } from "../core/types.js" */
/** @import { KioskInfo } from "./place.js" */
import { gameById } from "../core/boot.js";
import { damageNotice } from "../core/damage.js";
import { h } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { abouts } from "../core/games.js";
import { later } from "../core/later.js";
import { deckNotes, seatNotes, token } from "../core/seats.js";
import { credits } from "../core/ui.js";
import { t } from "../core/words.js";
import { invitation, offers } from "./invitations.js";

const INTRO_SECONDS = 12;

/** @param {State["table"]} table */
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

/** @type {(info: KioskInfo, state: State) => Child} */
export function lobby(info, { table }) {
  const host = table.seats[table.host ?? -1];
  const party = table.party || table.audience ? later("party/kiosk.js", "party/party.css") : undefined;
  return h(
    ".waiting",
    null,
    invitation(info, table.code),
    fitted(
      ".welcome",
      h(
        ".stack",
        null,
        h("h1", null, gameById(table.game).title),
        damageNotice(info),
        table.party ? party?.progress(table) : slide(table),
        !table.party && table.audience && party?.whoPlays(table),
        !table.party &&
          h(
            "ol.guests",
            null,
            table.seats.map((player, seat) =>
              h(
                "li.panel",
                { key: `${player.id} ${player.token}` },
                token(player),
                h("p", null, h("b", null, player.name), " ", h("span.small", null, seatNotes(table, seat))),
              ),
            ),
          ),
        !table.party && table.audience && party?.audience(table),
        h(
          "h2",
          null,
          host ? t("{name} will start the game.", { name: host.name }) : t("The first to scan is the host."),
        ),
        deckNotes(table),
        info.has_history && later("history/standings.js", "history/standings.css")?.standings(table, true),
        offers(info, table),
        credits(),
      ),
    ),
  );
}
