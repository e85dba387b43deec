/** The lobby, on one screen: what is played, who is here, and the rest folded away. */

/** @import { Child } from "../core/dom.js" */
/** @import { State, Table } from "../core/types.js" */
import { gameById } from "../core/boot.js";
import { h } from "../core/dom.js";
import { abouts } from "../core/games.js";
import { later } from "../core/later.js";
import { deckNotes, guestsOf, seatNotes, token } from "../core/seats.js";
import { button, creditsLink } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { invitation } from "./invitation.js";
import { choicesText, offersAt } from "./offers.js";
import { ownFaces } from "./own_faces.js";
import { myHost, mySeats, phone, send, wishTo } from "./phone.js";
import { removeButton } from "./remove_button.js";
import { openSheet } from "./sheet.js";

/** Whoever is to be the host fetches these while they type their name. */
export const hostChoices = () => later("table/host_choices.js", "table/host_choices.css", "core/poster.css");

/** @type {(table: Table, isHost: boolean) => Child} */
function seats(table, isHost) {
  return table.seats.map((player, seat) => {
    const { id, name } = player;
    const another = { "aria-label": t("Another token for {name}", { name }) };
    const players = table.seats.map((_, at) => table.seats[at === seat ? seat - 1 : at === seat - 1 ? seat : at]?.id);
    const up = { "aria-label": t("Move {name} up", { name }) };
    const notes = [mySeats().includes(id) && t("you"), seatNotes(table, seat)].filter(Boolean).join(" · ");
    return h(
      "li",
      { key: id },
      mySeats().includes(id) && !player.face
        ? button("token", token(player), () => send({ type: "token" }, id), another)
        : token(player),
      h(".grow", null, h("b", null, `${seat + 1}. ${name}`), h("span.small", null, notes)),
      isHost && seat > 0 && button("up", "↑", () => send({ type: "reorder", players }, myHost()), up),
      isHost && removeButton(player),
    );
  });
}

/** @param {string} game */
function aboutTheGame(game) {
  const steps = () =>
    abouts[game]
      .introduction()
      .map(({ picture, text }) => h("li", null, h("div", { "aria-hidden": true }, picture), h("p", null, text)));
  const intro = () => openSheet(t("How to play, in one minute"), () => h("ol.stack.panel.intro", null, steps()));
  return [h("p", null, abouts[game].tagline()), button("intro", t("How to play, in one minute"), intro)];
}

/** @param {Table} table */
function hostsPrompt(table) {
  const writers = table.party ? guestsOf(table).length - (table.party.done?.length ?? 0) : 0;
  return (
    hostChoices()?.whyNotYet(table) ||
    (writers > 0 &&
      tn("{n} is still writing. You need not wait.", "{n} are still writing. You need not wait.", writers)) ||
    t("Start when everyone is here.")
  );
}

/** @param {State} state */
export function lobby(state) {
  const { table, you } = state;
  const isHost = myHost() !== undefined;
  const choices = isHost ? hostChoices() : undefined;
  const party = isHost && table.party ? later("party/hosting.js") : undefined;
  const host = table.seats[table.host ?? -1];
  const lineUp = table.audience_size || table.next_up[0] ? later("table/line_up.js", "table/line_up.css") : undefined;
  const title = isHost ? hostsPrompt(table) : host ? t("{name} will start the game.", host) : t("Nobody yet");
  const needsPlayers = table.seats.length < gameById(table.game).min_players;
  const chosen = () => offersAt(table).map(({ label, text }) => h("p", null, `${label}: `, h("b", null, text)));
  return [
    h(
      ".prompt",
      { class: { mine: isHost } },
      h("h2", { tabindex: -1, "data-focus": true, "aria-live": "polite" }, title),
    ),
    lineUp?.whoPlays(state),
    party?.partyChoices(table),
    table.party && later("party/lobby.js", "party/party.css")?.making(state),
    isHost ? choices?.whatToPlay(table) : h("section.panel.stack", null, aboutTheGame(table.game)),
    h(
      "section.panel.who",
      null,
      h("h2.small", null, t("Seats, clockwise")),
      h("ol.list.seats", null, seats(table, isHost)),
      lineUp?.whoHasGone(table),
      party?.absentPeople(table),
      h(
        ".row",
        null,
        button("invite.quiet.grow", t("Invite"), () => openSheet(t("Invite"), invitation)),
        choices?.addButtons(table),
        you !== null && button("add-player.quiet.grow", t("Add a player on this phone"), () => wishTo("add")),
      ),
    ),
    !!table.audience_size && later("party/panels.js", "party/party.css")?.audience(state),
    h(
      "details.panel.choices",
      null,
      h("summary", null, choicesText(table) || t("More")),
      h(
        ".stack",
        null,
        isHost ? [choices?.theRest(table), aboutTheGame(table.game)] : chosen(),
        deckNotes(table),
        (phone.info.has_history || table.number > 0) &&
          later("history/standings.js", "history/standings.css")?.standings(table),
        creditsLink(),
      ),
    ),
    isHost && needsPlayers && invitation(),
    ownFaces(),
    h(".dock.stack", null, choices?.startButtons(table)),
  ];
}
