/** What the phone asks of the player at each step of a turn. */

/** @import { Draft } from "./draft.js" */
/** @import { GameState, View } from "./types.js" */
import { t } from "../core/words.js";
import { actionOf, nextNeed } from "./draft.js";
import { countyName } from "./map.js";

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

/** @type {(view: View, action: string) => string} */
function askForPost(view, action) {
  if (view.phase === "tip") return t("Tip the press: point at a rival's minister");
  if (view.phase === "press")
    return view.scandal ? t("The scandal spreads! To which neighbour?") : t("Face the press: who goes first?");
  if (action === "plant") return t("Plant it on which minister?");
  return action === "swap" ? t("Swap with which of your ministers?") : t("Whose pile?");
}

/** @type {(view: View, draft: Draft) => string} */
export function question(view, draft) {
  const action = actionOf(view, draft);
  const minister = view.ministers[draft.post ?? view.focus ?? 0].text;
  switch (nextNeed(view, draft)) {
    case "card":
      return view.plays > 1 ? t("Your turn: pick your first card") : t("Pick your second card");
    case "type":
      return t("What will you do with it?");
    case "post":
      return askForPost(view, action);
    case "place":
      if (view.phase === "press") return t("The press asks about {minister}. Which card do you show?", { minister });
      return action === "plant" ? t("Where in the pile?") : t("Which card?");
    case "to":
      return action === "move" ? t("Move it to which minister?") : t("Swap it with whose pile?");
    case "to_place":
      return t("Where in the pile?");
    case "claim":
      return t("What do you claim? It need not be true.");
    case "county":
      return t("{minister} is fired! Which county gets them?", { minister });
    case "first":
      return t("Pick the first card for your new minister");
    case "second":
      return t("Pick your second card");
    default:
      return view.phase === "check" ? t("Remember these, then put them back") : t("Sure?");
  }
}

/**
 * The finished move, in a line.
 * @type {(view: View, draft: Draft) => string}
 */
export function summary(view, draft) {
  /** @type {(post?: number, place?: number) => string | false} */
  const where = (post, place) =>
    post !== undefined &&
    (place === undefined
      ? view.ministers[post].text
      : t("{minister}, place {place}", { minister: view.ministers[post].text, place: place + 1 }));
  const targets = [where(draft.post, draft.place), where(draft.to, draft.to_place)].filter(Boolean).join(" → ");
  return [actionTexts()[actionOf(view, draft)], targets, draft.claim?.label, draft.county && countyName(draft.county)]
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
