/** The scenes of Minister i klister. The TV shows them large, a phone small, and the replay standing still. */

/** @import { Child } from "../core/dom.js" */
/** @import { Card } from "../core/types.js" */
/** @import { Appointed, Fired, GameEvent, GameState, Planted, Shown, Used } from "./types.js" */
import { fullText, nameOf, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { confetti } from "../core/show/confetti.js";
import { listing, t, tn } from "../core/words.js";
import { partyToken, scale } from "./board.js";
import { illustration, instructionName, valueBadge } from "./cards.js";
import { countyOf, isLastCounty, map, mapText } from "./map.js";
import { isOnPaper, letter } from "./posts.js";
import { scenery } from "./scenery.js";
import { microphone, pointingHand } from "./symbols.js";
import { claimText, eventText, leakText, phaseText, verdictText } from "./words.js";

const CAPITAL = "01";

/** @type {(name: string, kicker: Child, ...parts: Child[]) => Child} */
const tabloid = (name, kicker, ...parts) =>
  h(`.tabloid.scene-${name}`, { "data-scene": name }, fitted(".kicker", kicker), parts);

/** @type {(state: GameState, seat: number) => Child} */
const actor = (state, seat) =>
  h(".figure.actor", null, partyToken(state, seat), fitted(".caption", state.table.seats[seat].name));

/** @type {(minister: Card, ...over: Child[]) => Child} */
const portrait = (minister, ...over) =>
  h(
    ".figure.subject",
    { key: minister.id },
    h(".frame", null, picture(minister), over),
    fitted(".caption", nameOf(minister)),
  );

/** @type {(headline: Child, aside?: Child) => Child} */
const story = (headline, aside) =>
  fitted(".story", h("b.headline", null, headline), aside && h("span.aside", null, aside));

/** @param {Card} card */
const quoted = (card) => [valueBadge(card), " ", illustration(card), fullText(card)];

/** @type {(label: string, ...places: (number | null)[]) => Child} */
function withPlaces(label, ...places) {
  const where = placesText(places);
  return [label, where && [" ", h("span.where", null, where)]];
}

/** @param {(number | null)[]} places */
export function placesText(places) {
  const letters = places.flatMap((place) => (place === null ? [] : [letter(place)])).join(" → ");
  return letters && t("Place {place}", { place: letters });
}

/** @type {(state: GameState, event: Planted, isFaceUp?: boolean) => Child} */
export function leak(state, { seat, post, place, claim, card }, isFaceUp = false) {
  const minister = state.view.ministers[post];
  const values = { name: state.table.seats[seat].name, minister: nameOf(minister) };
  const said = claim
    ? t("“{claim}”", { claim: claimText(claim) })
    : t("Psst! Have you heard about {minister}?", values);
  return tabloid(
    "leak",
    withPlaces(t("{name} leaks about {minister}", values), place),
    actor(state, seat),
    story(said, isFaceUp && card && quoted(card)),
    portrait(minister),
  );
}

/** @type {(state: GameState, event: GameEvent, kicker: Child, aside?: Child, over?: Child) => Child} */
const deed = (state, event, kicker, aside, over) =>
  tabloid(
    event.type === "used" ? (event.card.instruction ?? "") : event.type,
    kicker,
    actor(state, event.seat),
    story(eventText(state, event), aside),
    portrait(state.view.ministers[event.post], over),
  );

/** @type {(state: GameState, event: import("./types.js").Swapped, isFaceUp?: boolean) => Child} */
export function coverUp(state, event, isFaceUp = false) {
  const { card, taken } = event;
  const faces = isFaceUp && card && taken && [quoted(taken), " → ", quoted(card)];
  return deed(state, event, withPlaces(t("Cover-up"), event.place), faces);
}

/** @type {(state: GameState, event: Used) => Child} */
export const instruction = (state, event) =>
  deed(state, event, withPlaces(instructionName(event.card), event.place, event.to_place), [
    t("Card played:"),
    " ",
    quoted(event.card),
  ]);

/** @type {(state: GameState, event: GameEvent) => Child} */
export const tipOff = (state, event) =>
  deed(state, event, t("Tip-off"), null, pointingHand(event.seat, state.table.seats[event.seat]));

/** @type {(kicker: string, card: Card) => Child} */
export const ownCard = (kicker, card) => tabloid("taken", kicker, story(quoted(card)));

/** @type {(state: GameState, seat: number, undone: GameEvent | null) => Child} Null if this screen has not played that move. */
export function takenBack(state, seat, undone) {
  const place = undone?.type === "planted" ? undone.place : null;
  return tabloid(
    "taken-back",
    withPlaces(t("Correction"), place),
    actor(state, seat),
    story(t("That never happened"), undone && h("s", null, eventText(state, undone))),
    undone && portrait(state.view.ministers[undone.post]),
  );
}

/** @type {(state: GameState, event: Shown) => Child} */
export function interview(state, { post, place }) {
  const minister = state.view.ministers[post];
  const isFromTheDeck = place === null && !isOnPaper(state.view);
  const kicker = isFromTheDeck ? t("The pile is empty, so the deck answers") : withPlaces(t("The press asks"), place);
  const question = t("Any comment, {minister}?", { minister: nameOf(minister) });
  const isOnTheBrink = state.view.steps[post] === 1;
  const stake = isLastCounty(state.view)
    ? t("The next to fall ends the game")
    : isOnTheBrink && t("One slip from the sack");
  const parts = [h(".figure.actor", null, microphone()), story(question, stake), portrait(minister)];
  return tabloid(stake ? "grilling" : "interview", kicker, ...parts);
}

/** @type {(state: GameState, event: Shown, recalls?: boolean) => Child} */
export function frontPage(state, event, recalls = true) {
  const { card, before, after, leak } = event;
  const minister = state.view.ministers[event.post];
  /** @type {Record<string, string>} */
  const kickers = { OUT: t("Resign!"), "-2": t("Scandal"), "-1": t("Blunder"), 0: t("Slow news"), 1: t("Triumph") };
  const verdict = verdictText(event);
  const kicker = before === 1 && after > 0 ? t("Still in office!") : kickers[card?.value ?? 0];
  return h(
    ".tabloid.front-page",
    {
      "data-scene": leak && recalls ? "recall" : "front-page",
      class: { harmless: after >= before, recalling: leak && recalls },
    },
    fitted(".kicker", t("The Morning Scandal"), " ", h("span.where", null, kicker)),
    portrait(minister),
    story(card ? [illustration(card), fullText(card)] : t("No comment")),
    h(".damage", null, card && valueBadge(card), scale(after, before)),
    leak &&
      recalls &&
      h(
        ".recall",
        null,
        partyToken(state, leak.seat),
        fitted(".said", leakText(state, leak)),
        verdict && h("b.stamp", { class: { true: event.truthful } }, verdict),
      ),
    h(".bulb"),
  );
}

const lastWords = () => [
  t("“I want to spend more time with my boat.”"),
  t("“I regret nothing. Except getting caught.”"),
  t("“I have always wanted to see the provinces.”"),
  t("“My work here is done. Some of it.”"),
  t("“I was quoted accurately, and I resent it.”"),
  t("“Does anyone know if I can keep the car?”"),
  t("“History will judge me. Kindly, I am told.”"),
];

/** @type {(state: GameState, event: Fired) => Child} */
export function sacking(state, { minister, seat }) {
  const all = lastWords();
  const { map: governors, ministers } = state.view;
  return tabloid(
    "sacking",
    t("{name} loses a minister", state.table.seats[seat]),
    h(".figure.subject", null, h(".frame", null, picture(minister)), h("b.stamp", null, t("Fired!"))),
    story(
      t("{minister} resigns", { minister: nameOf(minister) }),
      all[(governors.length + ministers.length) % all.length],
    ),
    h(".bulb"),
  );
}

/** @type {(state: GameState, event: Appointed) => Child} */
export function journey(state, event) {
  const county = countyOf(event.county);
  const across = (/** @type {number[]} */ [x, y]) => `${(100 * x) / scenery.width}%, ${(100 * y) / scenery.height}%`;
  const from = event.county === CAPITAL ? [0, scenery.height / 2] : countyOf(CAPITAL).label;
  const tally = tn(
    "{name} has sent {n} governor.",
    "{name} has sent {n} governors.",
    state.view.governors[event.seat],
    state.table.seats[event.seat],
  );
  return tabloid(
    "journey",
    t("One-way ticket"),
    h(
      ".route",
      { vars: { from: across(from), to: across(county.label) } },
      map(state, event.county),
      h(".traveller", null, picture(event.minister)),
    ),
    story(eventText(state, event), `${tally} ${mapText(state.view)}.`),
  );
}

/** @type {(state: GameState, event: Appointed) => Child} The sacking and the journey in one, for the replay. */
export const posting = (state, event) =>
  tabloid("posting", t("Fired!"), actor(state, event.seat), story(eventText(state, event)), portrait(event.minister));

/** @param {string} text */
export const plain = (text) => tabloid("plain", t("Replay"), story(text));

/** @type {(state: GameState, seat: number, minister: Card) => Child} */
export const successor = (state, seat, minister) =>
  tabloid(
    "successor",
    t("A fresh face"),
    actor(state, seat),
    story(t("{minister} takes over", { minister: minister.text }), minister.detail),
    portrait(minister),
  );

/** @param {GameState} state */
export function victoryText({ table, view }) {
  const names = (view.winners ?? []).map((seat) => table.seats[seat].name);
  return tn("{names} clings to power", "{names} cling to power", names.length, { names: listing(names) });
}

/** @param {GameState} state */
export function victory(state) {
  const winners = state.view.winners?.map((seat) => partyToken(state, seat));
  return tabloid("victory", t("The map is full"), h(".winners", null, winners), story(victoryText(state)), confetti());
}

/**
 * Between two moves, on the TV.
 * @type {(state: GameState, news: string) => Child}
 */
export function waiting(state, news) {
  const { phase, turn, turns, focus, ministers, due } = state.view;
  const alarm = isLastCounty(state.view) && [" ", h("span.where", null, t("One county left!"))];
  const subject = phase === "firing" ? focus : due.length === 1 ? due[0] : null;
  return h(
    `.tabloid.quiet-${phase}`,
    null,
    fitted(
      ".kicker",
      phase === "setup" ? t("Everyone lays their opening cards") : [t("Turn {turns}", { turns }), alarm],
    ),
    phase !== "setup" && actor(state, turn),
    story(phaseText(state), news),
    subject !== null ? portrait(ministers[subject]) : phase === "press" && h(".figure.subject", null, microphone()),
  );
}
