/** What Minister i klister shows in the same way with cards on phones and with printed ones: the TV, the replay and the end. */

/** @import { Host, Screens } from "../core/types.js" */
/** @import { Show } from "./show.js" */
/** @import { GameState } from "./types.js" */
import { loadStyle } from "../core/boot.js";
import { fetchPictures } from "../core/card.js";
import { h } from "../core/dom.js";
import { cabinets } from "./cabinets.js";
import { finale, kioskScreen } from "./kiosk.js";
import { still } from "./replay.js";
import { loadScenery } from "./scenery.js";
import { waiting } from "./scenes.js";
import { shownText } from "./words.js";

export const loadTheStage = () =>
  Promise.all([loadScenery(), ...["board", "scenes"].map((name) => loadStyle(`minister_i_klister/${name}.css`))]);

/** @type {(show: Show, state: GameState, before: GameState | null) => boolean} Returns whether the boards have changed. */
export function followTheNews(show, state, before) {
  const { headline, ministers } = state.view;
  const hasChanged = JSON.stringify(state.view) !== JSON.stringify(before?.view);
  if (!before) fetchPictures(ministers);
  if (!before && headline) show.news = shownText(headline.minister, headline.card);
  // Moves were skipped, so the last one that was played is not the latest.
  if (before && hasChanged && !state.events.length) show.news = "";
  return hasChanged;
}

/** @type {(host: Pick<Host, "kiosk">, show: Show) => Pick<Screens, "kiosk" | "replay" | "finale">} */
export const forEveryone = (host, show) => ({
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
});
