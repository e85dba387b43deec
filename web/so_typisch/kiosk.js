/** So typisch! on the kiosk: each object travels to whoever it is given to. */

/** @import { Child } from "../core/dom.js" */
/** @import { GameState, View } from "./types.js" */
import { fullText, isWordy, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { token } from "../core/seats.js";
import { t } from "../core/words.js";
import { ownerPicture, role, standing, verdict } from "./board.js";
import { isLastRound } from "./stakes.js";
import {
  giverHasNoPhone,
  giverName,
  headline,
  letterOf,
  owners,
  roundText,
  suggestionText,
  variantText,
} from "./words.js";

/** @param {View} view */
const columnsOf = (view) => (view.variant === "no-zero" ? [1, 2, 3, 4] : [1, 2, 3, 4, 0]);

/** @type {(view: View, chip: number) => Child} */
function owner(view, chip) {
  const card = view.persons[chip - 1];
  return h(
    "li.guest",
    { key: `${view.round} ${chip}`, class: { empty: !chip, wordy: card && isWordy(card) } },
    h("b.number", null, chip),
    ownerPicture(view, chip),
    fitted(".about", h("strong", null, card?.text ?? t("Nobody")), card ? card.detail : t("It suits nobody here")),
  );
}

/** @param {View} view */
const isGivenAway = (view) => view.guess.every((chips) => chips.length);

/**
 * An object lies under each person whom the group has given it to, or else on the table. The clue's copy comes later.
 * @type {(view: View, at: number, isFaceUp: boolean, isLettered: boolean) => Child}
 */
function pieces(view, at, isFaceUp, isLettered) {
  const card = view.objects[at];
  const turned = view.revealed[at];
  const columns = columnsOf(view);
  const red = turned?.chips ?? (isFaceUp && isGivenAway(view) ? view.clue?.[at] : null) ?? [];
  // An object counts once, also where it has two chips.
  const judged = red.find((chip) => view.guess[at].includes(chip)) ?? red[0];
  /** @type {(colour: "blue" | "red", nth: number, chip?: number) => Child} */
  const piece = (colour, nth, chip) => {
    const isGiven = chip !== undefined;
    const x = isGiven ? columns.indexOf(chip) : at + (columns.length - view.objects.length) / 2;
    const whose = isGiven && `${colour === "red" ? t("Clue") : t("Guess")}: ${chip}, ${owners(view, [chip])}`;
    return h(
      `li.piece.${colour}`,
      {
        key: `${view.round} ${at} ${colour} ${nth}`,
        class: { given: isGiven, wordy: isWordy(card) },
        vars: { x },
        "data-object": at,
      },
      picture(card, view.phase === "clue"),
      fitted("b.label", fullText(card)),
      isLettered && colour === "blue" && h("b.letter", null, letterOf(at)),
      isGiven && h(`b.chip.${colour}`, { role: "img", "aria-label": whose }, chip),
      colour === "red" && turned && chip === judged && verdict(turned.match),
    );
  };
  const blue = view.guess[at].length ? view.guess[at].map((chip, nth) => piece("blue", nth, chip)) : piece("blue", 0);
  return [blue, red.map((chip, nth) => piece("red", nth, chip))];
}

/** @type {(state: GameState, isFaceUp: boolean) => Child} */
function tabletop({ view, table }, isFaceUp) {
  const columns = columnsOf(view);
  const isSettled = view.phase === "reveal" || view.phase === "over" || (isFaceUp && isGivenAway(view));
  const allHavePhones = !table.seats.some((seat) => seat.has_no_phone);
  const agreeing = allHavePhones ? t("Is that it? Agree on your phones.") : t("Is that it? Then say so.");
  const below = isSettled
    ? t("{name} says", { name: giverName({ table, view }) })
    : isGivenAway(view)
      ? agreeing
      : t("Who would own these?");
  const isOnPaper = giverHasNoPhone({ table, view }) && !isFaceUp;
  return h(
    `.tabletop.in-${view.phase}`,
    { class: { "on-paper": isOnPaper }, vars: { columns: columns.length } },
    h(
      "ol.owners",
      null,
      columns.map((chip) => owner(view, chip)),
    ),
    h(
      ".trays",
      null,
      view.phase !== "clue" &&
        h(
          ".tray.blue",
          null,
          h("b", null, t("The group says")),
          columns.map(() => h("i")),
        ),
      h(".tray.cloth", { class: { red: isSettled } }, h("b", null, below)),
      h(
        "ul.pieces",
        null,
        view.objects.map((_, at) => pieces(view, at, isFaceUp, isOnPaper)),
      ),
    ),
  );
}

/** @param {GameState} state */
function players(state) {
  const { table, view } = state;
  const tags = table.seats.map((player, seat) =>
    h(
      "li",
      { key: player.id, class: { giver: seat === view.giver, agreed: view.agreed.includes(seat) } },
      token(player),
      fitted(".tag", h("b", null, player.name), " ", h("span", null, role(state, seat))),
    ),
  );
  return h("ul.players", null, tags);
}

/** @param {GameState} state What a Clue Giver with no phone is to do. */
function paperAdvice(state) {
  const { phase, variant, revealed, objects } = state.view;
  if (!giverHasNoPhone(state)) return null;
  const values = { name: giverName(state), letter: letterOf(revealed.length) };
  if (phase === "reveal") return revealed.length < objects.length && t("{name}, turn over {letter}!", values);
  if (phase !== "clue") return null;
  return variant === "double"
    ? t("{name}: lay all five red chips face down in a row, from A to D, or write a slip. One letter gets two.", values)
    : t("{name}: lay a red chip face down for each of A to D, in a row, or write a slip.", values);
}

/** @type {(state: GameState, news: string, scene?: Child, isFaceUp?: boolean) => Child} */
export function kioskScreen(state, news, scene, isFaceUp = false) {
  const { view } = state;
  const suggestion = view.phase === "guess" && view.suggestions[view.suggestions.length - 1];
  return h(
    ".kitchen",
    { class: { "last-round": isLastRound(view) && !isFaceUp } },
    h(
      ".heading",
      null,
      fitted(
        ".grow",
        h("h2", null, isFaceUp ? `${t("Replay")}: ${roundText(view)}` : headline(state)),
        h("p", null, suggestion ? suggestionText(state, suggestion) : (!isFaceUp && paperAdvice(state)) || news),
      ),
      fitted(".tally", h("p.variant", null, variantText(view)), standing(view)),
    ),
    scene ?? tabletop(state, isFaceUp),
    players(state),
  );
}
