/** The move that a player is putting together: what it still needs, what is legal for that, and the move it becomes. */

/** @import { View } from "./view.js" */
import { owner, range } from "./view.js";

/**
 * @typedef {object} Draft
 * @property {number} [card]
 * @property {"plant" | "swap" | "use"} [type]
 * @property {number} [post]
 * @property {number} [place]
 * @property {number} [to]
 * @property {number} [to_place]
 * @property {{ statement?: string, text?: string, label: string }} [claim]
 * @property {string} [county]
 * @property {number} [first] The first card for a new minister.
 * @property {number} [second]
 */

/** @type {Record<string, (keyof Draft)[]>} */
const NEEDS = {
  plant: ["post", "place", "claim"],
  swap: ["post", "place"],
  check: ["post"],
  shuffle: ["post"],
  take: ["post", "place"],
  "swap-piles": ["post", "to"],
  move: ["post", "place", "to", "to_place"],
};

/** @type {(view: View, draft: Draft) => string} */
export const actionOf = (view, draft) =>
  (draft.type === "use" ? view.hand?.[draft.card ?? 0].instruction : draft.type) ?? "";

/** @type {(view: View, draft: Draft) => (keyof Draft)[]} */
function needs(view, draft) {
  switch (view.phase) {
    case "play":
      return ["card", "type", ...(NEEDS[actionOf(view, draft)] ?? [])];
    case "press":
      return view.pile_sizes[draft.post ?? -1] === 0 ? ["post"] : ["post", "place"];
    case "firing":
      return /** @type {(keyof Draft)[]} */ (["county", "first", "second"]).slice(0, 1 + view.to_lay);
    default:
      return view.phase === "tip" ? ["post"] : [];
  }
}

/**
 * The next thing to choose, or nothing when the move is ready.
 * @type {(view: View, draft: Draft) => keyof Draft | undefined}
 */
export const nextNeed = (view, draft) => needs(view, draft).find((need) => draft[need] === undefined);

/** @type {(view: View, draft: Draft, you: number) => number[]} */
export function legalPosts(view, draft, you) {
  const all = range(view.ministers.length);
  const action = actionOf(view, draft);
  if (view.phase === "press") return view.due;
  if (view.phase === "tip") return all.filter((post) => owner(post) !== you);
  if (nextNeed(view, draft) === "to") return all.filter((post) => post !== draft.post);
  if (action === "plant" || action === "swap-piles") return all;
  return all.filter((post) => view.pile_sizes[post] && (action !== "swap" || owner(post) === you));
}

/** @type {(view: View, draft: Draft) => object} */
export function moveOf(view, { claim, county, first, second, ...parts }) {
  switch (view.phase) {
    case "play":
      return { ...parts, statement: claim?.statement, text: claim?.text };
    case "firing":
      return { type: "appoint", county, cards: [first, second].slice(0, view.to_lay) };
    case "check":
      return { type: "put_back" };
    default:
      return { ...parts, type: view.phase === "press" ? "show" : "tip" };
  }
}
