/** A move of the replay as one still picture, with both of its ends marked. */

/** @import { Beat } from "./show.js" */
/** @import { GameEvent, GameState } from "./types.js" */
import { t } from "../core/words.js";
import * as scenes from "./scenes.js";
import { eventText } from "./words.js";

/**
 * @param {GameState} state The table after the move, with every card face up.
 * @returns {Beat}
 */
export function still(state) {
  const events = /** @type {GameEvent[]} */ (state.events);
  const [event] = events;
  /** @type {(post: number, place?: number | null) => import("./board.js").Spot[]} */
  const at = (post, place) => [{ post, place }];
  switch (event?.type) {
    case "planted":
      return { scene: scenes.leak(state, event, true), spots: at(event.post, event.place) };
    case "swapped":
      return { scene: scenes.coverUp(state, event, true), spots: at(event.post, event.place) };
    case "shown":
      return { scene: scenes.frontPage(state, event), spots: at(event.post, -1) };
    case "tipped":
      return { scene: scenes.tipOff(state, event), spots: at(event.post, -1) };
    case "used": {
      const other = event.to === null ? [] : at(event.to, event.to_place);
      return {
        scene: scenes.instruction(state, event),
        spots: [...at(event.post, event.place === null ? null : -1), ...other],
      };
    }
    case "appointed":
      return { scene: scenes.posting(state, event), spots: at(event.post) };
    default:
      return {
        scene: scenes.plain(event ? eventText(state, event) : t("Everyone lays their opening cards")),
        spots: events.flatMap(({ post }) => at(post)),
      };
  }
}
