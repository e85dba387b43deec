/** Tall Tales on a phone and on the kiosk. */

/** @import { Child } from "../core/dom.js" */
/** @import { Host, Screens } from "../core/types.js" */
/** @import { GameState, Move } from "./types.js" */
import { face } from "../core/card.js";
import { h } from "../core/dom.js";
import { waitingText } from "../core/seats.js";
import { announce, button } from "../core/ui.js";
import { t } from "../core/words.js";

/** @param {GameState} state */
function score({ table, view }) {
  const points = table.seats.map(({ name }, seat) => h("li.panel", null, name, h("b", null, view.points[seat])));
  return h("ul.points", null, points);
}

/** @param {GameState} state */
function news({ table, view }) {
  if (view.boast) return t("{name} boasts:", { name: table.seats[1 - view.turn].name });
  return view.last.length ? t("{name} won that round.", { name: table.seats[view.turn].name }) : "";
}

/** @type {(state: GameState, title: string) => Child} */
function board(state, title) {
  const { view } = state;
  return [
    h(".prompt", { class: { mine: view.legal?.length } }, h("h2", { tabindex: -1, "data-focus": true }, title)),
    score(state),
    h("p.news", null, news(state)),
    h(".tales", null, (view.boast ? [view.boast] : view.last).map(face)),
  ];
}

/** @type {(host: Host<Move>) => Screens} */
export function create(host) {
  /** @param {GameState} state */
  function phone(state) {
    const { hand = [], legal = [], boast } = state.view;
    const cards = hand.map((card, at) =>
      button("tell", face(card), () => host.move({ type: "tell", card: at }), {
        key: `${at} ${card.id}`,
        why: !legal.includes(at) && waitingText(state),
      }),
    );
    const title = !legal.length ? waitingText(state) : boast ? t("Top that!") : t("Tell a tale");
    return [board(state, title), h(".dock.tales", null, cards)];
  }
  /** @param {GameState} state */
  function replay(state) {
    const hands = state.view.hands?.map((hand, seat) =>
      h("p", null, `${state.table.seats[seat].name}: ${hand.map((card) => card.value).join(", ")}`),
    );
    return h(".stack.yarn", null, board(state, t("Replay")), hands);
  }
  return {
    /** @param {GameState} state */
    arrive: (state) => announce(`${news(state)} ${state.view.boast?.text ?? ""}`),
    phone,
    kiosk: (state) => h(".stack.yarn", null, board(state, waitingText(state))),
    replay,
    finale: score,
    hint: () => null,
  };
}
