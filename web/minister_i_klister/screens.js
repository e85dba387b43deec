/** Minister i klister as the pages see it. */

/** @import { Host, Screens } from "../core/types.js" */
/** @import { GameState, Move } from "./types.js" */
import { loadStyle } from "../core/boot.js";
import { h } from "../core/dom.js";
import { loadMap } from "./map.js";
import { eventText, phaseText, shownText } from "./news.js";
import { allBoards, finale, newsroom } from "./newsroom.js";
import { Phone } from "./phone.js";
import { hint } from "./prompts.js";
import { Show } from "./show.js";

/** @type {(host: Host<Move>) => Promise<Screens>} */
export async function create(host) {
  await Promise.all([loadMap(), loadStyle("minister_i_klister/board.css")]);
  const phone = new Phone(host);
  const show = new Show(
    host,
    (board) => (phone.board = board),
    () => phone.covered,
  );
  /** @type {(state: GameState) => GameState} */
  const inMidMove = (state) => (show.view ? { ...state, view: show.view } : state);
  return {
    playsOut: true,
    /** @type {(state: GameState, before: GameState | null) => Promise<void>} */
    async arrive(state, before) {
      const { headline, turn } = state.view;
      if (!before) {
        phone.board = state.you ?? turn;
        phone.coverKey = `covered ${state.table.code} ${state.you}`;
        if (headline) show.news = shownText(headline.minister, headline.card);
      }
      await show.play(state, before);
      if (JSON.stringify(state.view) !== JSON.stringify(before?.view)) phone.reset(state);
    },
    phone: (state) => phone.draw(inMidMove(state), show),
    kiosk: (state) => [
      newsroom(inMidMove(state), show.place || phaseText(state), show.news, show.spot),
      show.overlay(),
    ],
    /** @param {GameState} state */
    replay(state) {
      const [event] = state.events;
      const news = event ? eventText(state, event) : "";
      const place = event?.type === "planted" || event?.type === "swapped" ? event.place : -1;
      const spot = event && event.type !== "took_back" ? { posts: [event.post], place } : null;
      return host.kiosk
        ? newsroom(state, "", news, spot)
        : [h("p.prompt", { role: "status" }, news), allBoards(state, spot)];
    },
    finale,
    hint,
  };
}
