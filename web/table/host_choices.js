/** What only the host has in the lobby: the posters, "Play with us", the bots, the options, and Start. */

/** @import { Child } from "../core/dom.js" */
/** @import { Choice, Deck, Table } from "../core/types.js" */
import { api } from "../core/api.js";
import { gameById, lookOf } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { listedGames, printedEditionOf } from "../core/editions.js";
import { abouts, loadAbout } from "../core/games.js";
import { poster } from "../core/poster.js";
import { countsText, levelNames } from "../core/seats.js";
import { button, select, toggle } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { addSomeoneButton, printLink } from "./no_phone.js";
import { offersAt } from "./offers.js";
import { myHost, phone, send } from "./phone.js";

const OFFERED_LEVELS = ["easy", "normal", "hard"];
/** @type {Deck[]} */
let decks = [];
let decksAsked = -Infinity;
let level = "normal";

for (const { id } of listedGames) loadAbout(id).then(redraw);

async function freshenDecks() {
  if (performance.now() - decksAsked < 5000) return;
  decksAsked = performance.now();
  decks = (await api("GET", "decks")).decks ?? decks;
  redraw();
  setTimeout(redraw, 5100);
}

/** @param {object} message */
const asHost = (message) => send(message, myHost());

/** @param {string} game */
async function chooseGame(game) {
  await loadAbout(game);
  const { table, party } = abouts[game].presets ?? {};
  if (lookOf(game) !== lookOf(phone.now.table.game))
    asHost({ type: "configure", game, options: { ...table, ...(phone.now.table.party && party) } });
}

/** @param {string} game The same game, with or without its printed cards. It keeps the options that it has too. */
async function chooseEdition(game) {
  await loadAbout(game);
  const { options } = phone.now.table;
  const kept = gameById(game).options.flatMap(({ key }) => (key in options ? [[key, options[key]]] : []));
  asHost({ type: "configure", game, options: Object.fromEntries(kept) });
}

/** @param {Table} table */
function printedToggle(table) {
  const game = lookOf(table.game);
  const edition = printedEditionOf(game);
  if (!edition) return null;
  const isOn = table.game === edition.id;
  const label = h("b", null, t("We have the printed cards"));
  return h(
    ".panel.with-us.row",
    { key: "printed" },
    toggle("printed", label, isOn, (on) => chooseEdition(on ? edition.id : game)),
    isOn && printLink(table),
  );
}

/** @param {Table} table */
function posters(table) {
  const all = listedGames.map((game) => {
    const isChosen = game.id === lookOf(table.game);
    const label = [poster(game), isChosen && h("b.tick", { "aria-hidden": true }, "✓")];
    return button("game", label, () => chooseGame(game.id), {
      key: game.id,
      "data-game": game.id,
      "aria-pressed": isChosen,
    });
  });
  return h(".posters", { role: "group", "aria-label": t("Game") }, all);
}

/** @param {Table} table */
function partyToggle({ game, party }) {
  const label = [
    h("b", null, t("Play with us")),
    " ",
    h("span.small", null, t("Everyone makes the cards, here and now.")),
  ];
  const turn = (/** @type {boolean} */ on) => {
    asHost({ type: "party", on });
    if (on) asHost({ type: "configure", options: abouts[game].presets?.party });
  };
  return gameById(game).has_party && h(".panel.with-us", null, toggle("party", label, !!party, turn));
}

/** @type {(table: Table) => Child} */
export const whatToPlay = (table) => [posters(table), printedToggle(table), partyToggle(table)];

/** @param {Table} table */
export function addButtons({ game, seats }) {
  const { max_players: most, has_bots: hasBots, needs_a_phone_each: needsAPhone } = gameById(game);
  const why = seats.length >= most && t("This game has no more seats.");
  return [
    hasBots && button("add-bot.quiet.grow", t("Add a bot"), () => asHost({ type: "add_bot", level }), { why }),
    !needsAPhone && addSomeoneButton(),
  ];
}

/** @param {Table} table */
function deckChoices(table) {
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

/** @type {(table: Table) => Child} What is folded away. */
export function theRest(table) {
  /** @type {[Choice, string][]} */
  const levels = OFFERED_LEVELS.map((each) => [each, levelNames()[each]]);
  const remember = (/** @type {boolean} */ on) => asHost({ type: "remember", on });
  return [
    offersAt(table).map(({ key, label, choices, chosen, also }) =>
      select(key, label, choices, chosen, (value) => asHost({ type: "configure", options: { ...also, [key]: value } })),
    ),
    gameById(table.game).has_bots && select("level", t("Bot level"), levels, level, (chosen) => (level = chosen)),
    deckChoices(table),
    !table.lent && toggle("remember", t("Keep this table's games in the history"), !!table.remember, remember),
  ];
}

/** @param {Table} table */
export function whyNotYet({ game, seats }) {
  const { min_players: least, max_players: most, has_bots: hasBots, needs_a_phone_each: needsAPhone } = gameById(game);
  if (seats.length > most) return t("This game takes at most {most} players.", { most });
  const noPhone = needsAPhone && seats.find((seat) => seat.has_no_phone);
  if (noPhone)
    return t("{name} has no phone, and here each player needs one. Share a phone, or choose another game.", noPhone);
  if (!hasBots && seats.some(({ bot }) => bot))
    return t("A bot can't hold real cards. Play with people alone, or choose another game.");
  const missing = least - seats.length;
  if (missing > 0 && !hasBots) return t("Add everyone who plays, clockwise. One phone is enough.");
  return (
    missing > 0 &&
    tn(
      "{n} more player is needed. Invite someone, or add a bot.",
      "{n} more players are needed. Invite someone, or add a bot.",
      missing,
    )
  );
}

/** @type {(table: Table) => Child} The lesson is offered first to a table that is new to the game. */
export function startButtons(table) {
  const { max_players: most, has_lesson: hasLesson } = gameById(table.game);
  const why = whyNotYet(table);
  const first = table.seats.length > most ? "rotate" : hasLesson && table.is_new_to_the_game ? "teach" : "start";
  /** @type {(type: string, label: string, why?: string | false) => Child} */
  const offer = (type, label, why) =>
    button(`${type}.grow${type === first ? ".main" : ""}`, label, () => asHost({ type }), { why });
  return [
    first === "rotate" && h(".row", null, offer("rotate", t("Move the others to the audience"))),
    h(".row", null, hasLesson && offer("teach", t("Teach us"), why), offer("start", t("Start the game"), why)),
  ];
}
