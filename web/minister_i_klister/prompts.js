/** What the phone asks of the player at each step of a turn. */

/** @import { Child } from "../core/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { GameState, View } from "./types.js" */
import { nameOf } from "../core/card.js";
import { promptBar } from "../core/show/prompt.js";
import { t } from "../core/words.js";
import { valueText } from "./cards.js";
import { actionOf, nextNeed, offerOf } from "./draft.js";
import { countyOf } from "./map.js";
import { letter } from "./posts.js";
import { spotText } from "./words.js";

/** @type {(words: { title: string, aside: string, need: string | null }, cover: Child) => Child} With no `need`, it is not this player's move. */
export const stepPrompt = ({ title, aside, need }, cover) =>
  promptBar(
    { title, aside, need, isMine: need !== null, isAnnounced: need !== null, isLong: aside.length > 60 },
    cover,
  );

/** @returns {Record<string, string>} */
export const actionTexts = () => ({
  plant: t("Plant it"),
  swap: t("Swap it"),
  check: t("Look at a pile"),
  take: t("Take a card"),
  shuffle: t("Shuffle a pile"),
  "swap-piles": t("Swap two piles"),
  move: t("Move a card"),
});

/** @type {(view: View, draft: Draft) => boolean} */
export const maySwap = (view, draft) =>
  !draft.type && !!offerOf(view, { ...draft, type: "swap" })?.posts.includes(draft.post ?? -1);

/** @type {(view: View, draft: Draft) => string} */
function askForPost(view, draft) {
  if (view.phase === "tip") return t("Tip the press: point at a rival's minister");
  if (view.phase !== "press") return draft.type === "use" ? t("Whose pile?") : t("On which minister?");
  if (view.scandal?.cards_due === 0) return t("The scandal spreads! Show a neighbour's card.");
  return t("Face the press: which card do you show?");
}

/** @type {(view: View, draft: Draft) => string} */
export function question(view, draft) {
  switch (nextNeed(view, draft)) {
    case "card":
      return view.plays > 1 ? t("Your turn: pick your first card") : t("Pick your second card");
    case "post":
      return askForPost(view, draft);
    case "place":
      if (draft.type === "use") return t("Which card?");
      return maySwap(view, draft) ? t("Plant it in a gap, or swap it for a card") : t("Where in the pile?");
    case "to":
      return actionOf(view, draft) === "move" ? t("Move it to which minister?") : t("Swap it with whose pile?");
    case "to_place":
      return t("Where in the pile?");
    case "claim":
      return t("What do you claim? It need not be true.");
    case "county":
      return t("{minister} is fired! Which county gets them?", { minister: nameOf(view.ministers[view.focus ?? 0]) });
    case "first":
    case "second":
      return t("Your new minister: pick the card for place {place}", {
        place: letter(draft.first === undefined ? 0 : 1),
      });
    default:
      if (view.phase === "check") return t("Remember these, then put them back");
      return draft.type === "plant" && !draft.claim ? t("Say your claim aloud.") : t("Sure?");
  }
}

/**
 * The move so far, in a line.
 * @type {(view: View, draft: Draft) => string}
 */
export function summary(view, draft) {
  /** @type {(post?: number, place?: number) => string | false} */
  const where = (post, place) =>
    post !== undefined && (place === undefined ? nameOf(view.ministers[post]) : spotText(view, post, place));
  const targets = [where(draft.post, draft.place), where(draft.to, draft.to_place)].filter(Boolean).join(" → ");
  const laid = [draft.first, draft.second].map(
    (card, place) => card !== undefined && view.hand && `${letter(place)}: ${valueText(view.hand[card])}`,
  );
  return [actionTexts()[actionOf(view, draft)], targets, draft.county && countyOf(draft.county).name, ...laid]
    .filter(Boolean)
    .join(" · ");
}

/** @param {GameState} state */
export function hint({ view, you, waiting }) {
  if (you === null || !waiting.includes(you)) return null;
  /** @type {Record<string, string>} */
  const hints = {
    setup: t("0 and +1 are harmless. Give each minister one if you can, and remember where it lies."),
    press: t("Pick a place where you remember a 0 or a +1. Bad news spreads to the neighbours."),
    firing: t("Each governor counts against you. Give the new minister harmless cards."),
    play: t("Minus cards hurt whoever has to show them. Plant those on your rivals."),
    tip: t("Point where you know there is dirt. That minister must show a card."),
  };
  return hints[view.phase] ?? null;
}
