/** Minister i klister on the kiosk, and in the replay: all boards at once. */

/** @import { Child } from "../core/dom.js" */
/** @import { Spot } from "./show.js" */
/** @import { GameState } from "./types.js" */
import { h } from "../core/dom.js";
import { minister, playerTag } from "./board.js";
import { valueBadge } from "./cards.js";
import { map, mapText } from "./map.js";
import { microphone } from "./symbols.js";
import { postsOf } from "./view.js";

/** @type {(state: GameState, spot: Spot | null) => Child} */
export function allBoards(state, spot) {
  const { view } = state;
  return view.governors.map((_, seat) => {
    const posts = postsOf(seat).map((post) =>
      h(
        "li.post",
        { "data-post": post, class: { chosen: spot?.posts.includes(post) || (!spot && view.due.includes(post)) } },
        minister(state, post, spot),
      ),
    );
    const awaited = view.phase === "setup" ? state.waiting.includes(seat) : view.turn === seat;
    return h(
      `.bench.party-${seat}`,
      { class: { awaited } },
      h(
        ".owner",
        { "data-seat": seat },
        playerTag(state, seat),
        view.hands ? h("span.open-hand", null, view.hands[seat].map(valueBadge)) : awaited && microphone(),
      ),
      h("ol.cabinet", null, posts),
    );
  });
}

/** @type {(state: GameState, title: string, news: string, spot: Spot | null) => Child} */
export function newsroom(state, title, news, spot) {
  return h(
    ".newsroom",
    { class: { roomy: state.view.governors.length < 4 } },
    h(".heading", null, h("h2", null, title), h("p", { class: { wordy: news.length > 90 } }, news)),
    h(".benches", null, allBoards(state, spot)),
    h(".atlas", null, map(state.view), h("b", null, mapText(state.view))),
  );
}

/** @param {GameState} state */
export function finale(state) {
  const { view } = state;
  const ranking = view.governors.map((_, seat) => seat).sort((a, b) => view.governors[a] - view.governors[b]);
  const rows = ranking.map((seat) =>
    h("li", { class: { winner: view.winners?.includes(seat) } }, playerTag(state, seat)),
  );
  return h(".atlas", null, map(view), h("ol.ranking.grow", null, rows));
}
