/** So typisch! before it starts: its options, and the one-minute introduction. */

/** @import { About, Offer } from "../core/types.js" */
import { gameById } from "../core/boot.js";
import { h } from "../core/dom.js";
import { t, tn } from "../core/words.js";

export const tagline = () => t("Who would own what? Guess how your friends think, and win or lose together.");

/** @type {About["reactions"]} */
export const reactions = ["typical", "gasp", "laugh", "applause"];

/** @type {About["presets"]} */
export const presets = {
  party: { cards: "fresh", strangers: "few", clues_each: 1 },
  occasions: { children: { pack: "children" } },
};

/** @type {About["toPrint"]} */
export const toPrint = () => ({ part: "slips", label: t("Print clue slips") });

function mostRounds() {
  const rounds = gameById("so-typisch").options.find(({ key }) => key === "rounds");
  return Math.max(...(rounds?.values ?? []).map(Number));
}

/** @type {(players: number, options: Record<string, any>) => Offer} Only a program sets `rounds`. */
function length(players, { rounds, clues_each: each }) {
  const most = Math.floor(mostRounds() / players);
  /** @type {Offer["choices"]} */
  const choices = [[null, t("About 20 minutes")]];
  for (let n = 1; n <= most; n++)
    choices.push([
      n,
      tn("{rounds} rounds: {n} clue each", "{rounds} rounds: {n} clues each", n, { rounds: n * players }),
    ]);
  if (rounds) choices.push([0, tn("{n} round", "{n} rounds", rounds)]);
  const chosen = rounds ? 0 : each && Math.min(each, most);
  return { key: "clues_each", label: t("Length"), choices, chosen, also: { rounds: null } };
}

/** @returns {Offer} */
const strangers = () => ({
  key: "strangers",
  label: t("Persons from the box"),
  choices: [
    ["few", t("A stranger, if we are few")],
    ["half", t("Two strangers a round")],
    ["none", t("No strangers")],
  ],
});

/** @type {About["options"]} */
export const options = (players = 4, chosen = {}) => [
  length(Math.max(3, players), chosen),
  {
    key: "variant",
    label: t("Variant"),
    choices: [
      ["standard", t("As in the rules")],
      ["no-zero", t("No zero (easier)")],
      ["double", t("Double (easier)")],
    ],
  },
  {
    key: "pack",
    label: t("Cards"),
    choices: [
      ["standard", t("For everyone")],
      ["children", t("For children")],
    ],
  },
  { key: "first", label: t("First Clue Giver (who talks most?)") },
  {
    key: "cards",
    label: t("Home-made cards"),
    choices: [
      ["mixed", t("Filled up from the box")],
      ["fresh", t("Ours, no object twice")],
      ["own", t("Just our own")],
    ],
  },
  ...(chosen.cards === "fresh" ? [strangers()] : []),
];

/** @param {string} id */
const art = (id) => h("img", { src: `/art/${id}.svg`, alt: "" });
/** @param {...import("../core/dom.js").Child} parts */
const scene = (...parts) => h(".vignette", null, parts);

export const poster = () => ["p2", "o2", "p1"].map(art);

/** @type {About["introduction"]} */
export const introduction = () => [
  { picture: scene(art("p1"), art("o2")), text: t("Four strangers, four objects. Who would own what?") },
  {
    picture: scene(art("o2"), h("b.chip.red", null, "?")),
    text: t("One of you decides in secret who gets each object."),
  },
  {
    picture: scene(art("o2"), h("b.chip.blue", null, 1)),
    text: t("The others talk it over, and hand the objects out together."),
  },
  {
    picture: scene(h("b.chip.red", null, 1), "=", h("b.chip.blue", null, 1)),
    text: t("Each match is a Plus, each miss a Minus. End with more Plus, and you all win."),
  },
];
