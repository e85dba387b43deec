/** The lobby: the seats, the host's choices, and an introduction while the others arrive. */

/** @import { Child } from "../core/dom.js" */
/** @import { Choice, Deck, State } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot, gameById } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { abouts, loadAbout } from "../core/games.js";
import { later } from "../core/later.js";
import { countsText, deckNotes, guestsOf, levelNames, seatNotes, token } from "../core/seats.js";
import { button, select, toggle } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { invitation } from "./invitation.js";
import { ownFaces } from "./own_faces.js";
import { myHost, mySeats, phone, send, wishTo } from "./phone.js";
import { removeButton } from "./remove_button.js";
import { openSheet } from "./sheet.js";

/** @type {Deck[]} */
let decks = [];
let decksAsked = -Infinity;
let level = "normal";

async function freshenDecks() {
  if (performance.now() - decksAsked < 5000) return;
  decksAsked = performance.now();
  decks = (await api("GET", "decks")).decks ?? decks;
  redraw();
  setTimeout(redraw, 5100);
}

/** @param {object} message */
const asHost = (message) => send(message, myHost());

/** @type {(state: State, isHost: boolean) => Child} */
function seats({ table }, isHost) {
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
      isHost && seat > 0 && button("up", "↑", () => asHost({ type: "reorder", players }), up),
      isHost && removeButton(player),
    );
  });
}

/** @type {(state: State, isHost: boolean) => Child} */
function options({ table }, isHost) {
  const offers = abouts[table.game].options(table.seats.length, table.options);
  return offers.map(({ key, label, choices = [], chosen = table.options[key], also }) => {
    /** @type {[Choice, string][]} */
    const all = [...choices];
    if (gameById(table.game).options.find((option) => option.key === key)?.seat) {
      table.seats.forEach(({ name }, seat) => all.push([seat, name]));
    }
    if (!all.some(([value]) => value === chosen)) all.push([chosen, String(chosen)]);
    if (!isHost) return h("p", null, `${label}: `, h("b", null, all.find(([value]) => value === chosen)?.[1]));
    return select(key, label, all, chosen, (value) =>
      asHost({ type: "configure", options: { ...also, [key]: value } }),
    );
  });
}

/** @param {State} state */
function deckChoices({ table }) {
  freshenDecks();
  // Ticked, but in the bin or with no cards for this game.
  const idle = table.idle_decks ?? [];
  const chosen = [...table.decks, ...idle].map(({ id }) => id);
  const allowed = decks.filter(({ hidden, role }) => role || !hidden);
  const usable = allowed.filter((deck) => gameById(table.game).kinds.some((kind) => deck.counts[kind]));
  // The table's own word on a deck is newer than the list's.
  const offered = new Map([...usable, ...table.decks, ...idle].map((deck) => [deck.id, deck]));
  const boxes = [...offered.values()]
    .sort((one, other) => other.id - one.id)
    .map((deck) => {
      const { id, name } = deck;
      const note = idle.includes(deck) ? t("In the bin, or has no cards for this game") : countsText(deck.counts);
      return toggle(`deck-${id}`, [name, " ", h("span.small", null, note)], chosen.includes(id), (on) =>
        asHost({ type: "configure", decks: on ? [...chosen, id] : chosen.filter((other) => other !== id) }),
      );
    });
  return [boxes, h("a.button.quiet", { href: "/decks" }, t("Home-made decks"))];
}

/** @param {string} game */
async function chooseGame(game) {
  await loadAbout(game);
  const { table, party } = abouts[game].presets ?? {};
  asHost({ type: "configure", game, options: { ...table, ...(phone.now.table.party && party) } });
}

/** @param {State["table"]} table */
function partyToggle({ game, party }) {
  const label = [
    h("b", null, t("Play with us")),
    " ",
    h("span.small", null, t("Everyone makes the cards, here and now.")),
  ];
  return toggle("party", label, !!party, (on) => {
    asHost({ type: "party", on });
    if (on) asHost({ type: "configure", options: abouts[game].presets?.party });
  });
}

/** @param {State} state */
export function lobby(state) {
  const { table, you } = state;
  const game = gameById(table.game);
  const isHost = myHost() !== undefined;
  const missing = game.min_players - table.seats.length;
  const surplus = table.seats.length - game.max_players;
  const full = surplus >= 0 && t("This game has no more seats.");
  const why =
    (missing > 0 &&
      tn(
        "{n} more player is needed. Invite someone, or add a bot.",
        "{n} more players are needed. Invite someone, or add a bot.",
        missing,
      )) ||
    (surplus > 0 && t("This game takes at most {most} players.", { most: game.max_players }));
  const host = table.seats[table.host ?? -1]?.name;
  const steps = () =>
    abouts[game.id]
      .introduction()
      .map(({ picture, text }) => h("li", null, h("div", { "aria-hidden": true }, picture), h("p", null, text)));
  const intro = () => openSheet(t("How to play, in one minute"), () => h("ol.stack.panel.intro", null, steps()));
  const writers = table.party ? guestsOf(table).length - (table.party.done?.length ?? 0) : 0;
  const lineUp = table.audience_size || table.next_up[0] ? later("table/line_up.js", "table/line_up.css") : undefined;
  const title = isHost
    ? why ||
      (writers > 0 &&
        tn("{n} is still writing. You need not wait.", "{n} are still writing. You need not wait.", writers)) ||
      t("Start when everyone is here.")
    : host
      ? t("{name} will start the game.", { name: host })
      : t("Nobody yet");
  return [
    h(
      ".prompt",
      { class: { mine: isHost } },
      h("h2", { tabindex: -1, "data-focus": true, "aria-live": "polite" }, title),
    ),
    lineUp?.whoPlays(state),
    table.party && later("party/lobby.js", "party/party.css")?.making(state),
    h(
      "section.panel.stack",
      null,
      isHost &&
        select(
          "game",
          t("Game"),
          boot.games.map(({ id, title }) => [id, title]),
          game.id,
          chooseGame,
        ),
      h("p", null, abouts[game.id].tagline()),
      isHost && game.has_party && partyToggle(table),
      button("intro", t("How to play, in one minute"), intro),
    ),
    h(
      "section.panel.stack",
      null,
      h("h2", null, t("Seats, clockwise")),
      h("ol.list.seats", null, seats(state, isHost)),
      lineUp?.whoHasGone(table),
      isHost &&
        h(
          ".row",
          null,
          select("level", t("Bot level"), Object.entries(levelNames()), level, (chosen) => (level = chosen)),
          button("add-bot", t("Add a bot"), () => asHost({ type: "add_bot", level }), { why: full }),
        ),
      you !== null && button("add-player.quiet", t("Add a player on this phone"), () => wishTo("add")),
    ),
    !!table.audience_size && later("party/panels.js", "party/party.css")?.audience(state),
    h(
      "section.panel.stack",
      null,
      options(state, isHost),
      isHost && deckChoices(state),
      deckNotes(table),
      isHost &&
        !table.lent &&
        toggle("remember", t("Keep this table's games in the history"), !!table.remember, (on) =>
          asHost({ type: "remember", on }),
        ),
    ),
    (phone.info.has_history || table.number > 0) &&
      later("history/standings.js", "history/standings.css")?.standings(table),
    invitation(),
    ownFaces(),
    h(
      ".dock.stack",
      null,
      isHost &&
        surplus > 0 &&
        button("rotate.main", t("Move the others to the audience"), () => asHost({ type: "rotate" })),
      isHost &&
        button(surplus > 0 ? "start" : "start.main", t("Start the game"), () => asHost({ type: "start" }), { why }),
    ),
  ];
}
