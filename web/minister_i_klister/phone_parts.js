/** What a phone shows beside the ministers, with the cards on it or on the table: a scene, the map, and the counties. */

/** @import { Child } from "../core/dom.js" */
/** @import { Beat } from "./show.js" */
/** @import { GameState } from "./types.js" */
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { partyToken } from "./board.js";
import { cabinet, spotlit } from "./cabinets.js";
import { aFewOf, countyOf, map, mapText } from "./map.js";

/** @type {(state: GameState, beat: Beat) => Child} */
export function sceneOf(state, { scene, spots = [], row, question }) {
  if (question) return scene;
  return h(
    ".spotlight",
    null,
    h(".stage", null, scene),
    row !== undefined && cabinet(state, row, spots),
    spotlit(state, spots),
  );
}

/** @param {GameState} state */
export function atlas(state) {
  const { view } = state;
  const governors = view.map.map(({ county, seat, minister }) =>
    h("li", null, partyToken(state, seat), h("span", null, `${countyOf(county).name}: ${minister.text}`)),
  );
  return h(".atlas", null, map(state), h(".grow", null, h("b", null, mapText(view)), h("ul.small", null, governors)));
}

/**
 * @typedef {object} CountyChoice
 * @property {string[]} free
 * @property {string} [chosen]
 * @property {(county: string) => unknown} choose
 * @property {(() => void) | null} showAll Null once all are shown.
 */

/** @type {(state: GameState, choice: CountyChoice) => Child} */
export function countyChoice(state, { free, chosen, choose, showAll }) {
  const offered = showAll ? aFewOf(free, state.view.turns) : free;
  const buttons = offered.map((county) =>
    button("county", countyOf(county).name, () => choose(county), { key: county, "aria-pressed": county === chosen }),
  );
  const more = showAll && offered.length < free.length && button("all-counties.quiet", t("Another county"), showAll);
  return h(".scrolls.atlas", null, map(state, chosen), h(".counties.grow", { class: { few: showAll } }, buttons, more));
}
