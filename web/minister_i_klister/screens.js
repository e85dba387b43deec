/** Minister i klister as the pages see it. */

/** @import { Host, Screens } from "../core/types.js" */
/** @import { GameState, Move } from "./types.js" */
import { Phone } from "./phone.js";
import { hint } from "./prompts.js";
import { Show } from "./show.js";
import { followTheNews, forEveryone, loadTheStage } from "./stage.js";

/** @type {(host: Host<Move>) => Promise<Screens>} */
export async function create(host) {
  await loadTheStage();
  const phone = new Phone(host);
  const show = new Show(host, () => phone.covered);
  return {
    ...forEveryone(host, show),
    playsOut: true,
    /** @type {(state: GameState, before: GameState | null) => Promise<void>} */
    async arrive(state, before) {
      if (!before) phone.coverKey = `covered ${state.table.code} ${state.you}`;
      if (followTheNews(show, state, before)) phone.reset();
      await show.play(state, before);
      await show.confide(state);
    },
    confide: (state) => show.confide(state),
    phone: (state) => phone.draw(state, show),
    hint,
    isDrafting: () => phone.turn.drafts.length > 1,
  };
}
