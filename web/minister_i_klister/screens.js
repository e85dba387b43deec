/** Minister i klister as the pages see it. */

/** @import { Host, Screens } from "../core/types.js" */
/** @import { GameState, Move } from "./types.js" */
import { loadStyle } from "../core/boot.js";
import { fetchPictures } from "../core/card.js";
import { h } from "../core/dom.js";
import { cabinets } from "./cabinets.js";
import { finale, kioskScreen } from "./kiosk.js";
import { Phone } from "./phone.js";
import { hint } from "./prompts.js";
import { still } from "./replay.js";
import { loadScenery } from "./scenery.js";
import { waiting } from "./scenes.js";
import { Show } from "./show.js";
import { shownText } from "./words.js";

/** @type {(host: Host<Move>) => Promise<Screens>} */
export async function create(host) {
  await Promise.all([loadScenery(), ...["board", "scenes"].map((name) => loadStyle(`minister_i_klister/${name}.css`))]);
  const phone = new Phone(host);
  const show = new Show(host, () => phone.covered);
  return {
    playsOut: true,
    /** @type {(state: GameState, before: GameState | null) => Promise<void>} */
    async arrive(state, before) {
      const { headline } = state.view;
      if (!before) {
        fetchPictures(state.view.ministers);
        phone.coverKey = `covered ${state.table.code} ${state.you}`;
        if (headline) show.news = shownText(headline.minister, headline.card);
      }
      const hasChanged = JSON.stringify(state.view) !== JSON.stringify(before?.view);
      if (hasChanged) phone.reset();
      // Moves were skipped, so the last one that was played is not the latest.
      if (before && hasChanged && !state.events.length) show.news = "";
      await show.play(state, before);
      await show.confide(state);
    },
    confide: (state) => show.confide(state),
    phone: (state) => phone.draw(state, show),
    /** @param {GameState} state */
    kiosk(state) {
      const { phase, turn } = state.view;
      const row = phase === "press" || phase === "firing" ? turn : undefined;
      return kioskScreen(show.now ?? state, show.beat ?? { scene: waiting(state, show.news), row });
    },
    /** @param {GameState} state */
    replay(state) {
      const beat = still(state);
      if (host.kiosk) return kioskScreen(state, beat);
      return [h(".prompt.still", { role: "status" }, beat.scene), cabinets(state, beat.spots ?? [])];
    },
    finale,
    hint,
    isDrafting: () => phone.turn.drafts.length > 1,
  };
}
