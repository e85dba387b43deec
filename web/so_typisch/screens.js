/** So typisch! as the pages see it. */

/** @import { Host, Screens } from "../core/types.js" */
/** @import { GameState, Move } from "./types.js" */
import { face } from "../core/card.js";
import { pause, sound } from "../core/cues.js";
import { h } from "../core/dom.js";
import { announce } from "../core/ui.js";
import { t } from "../core/words.js";
import {
  eventText,
  headline,
  laidChips,
  owners,
  persons,
  players,
  remark,
  roundText,
  score,
  suggestionText,
} from "./board.js";
import { Phone, things } from "./phone.js";

/** @type {(state: GameState, news: string, peek?: boolean) => import("../core/dom.js").Child} */
function kiosk(state, news, peek = false) {
  const { view } = state;
  const suggestions =
    view.phase === "guess" ? view.suggestions.slice(0, 2).map((each) => suggestionText(state, each)) : [];
  const objects = view.objects.map((card, at) =>
    h(
      "li.thing",
      { key: `${view.round} ${at}` },
      face(card),
      laidChips(view, at, peek),
      h("p", null, remark(view, at)),
    ),
  );
  return h(
    ".kitchen",
    null,
    h(
      ".heading",
      null,
      h(
        ".grow",
        null,
        h("h2", null, headline(state)),
        h("p", null, [news, ...suggestions].filter(Boolean).join(" · ")),
      ),
      h("div", null, h("b", null, roundText(view)), score(view)),
    ),
    persons(view),
    h("ol.things", null, objects),
    players(state),
  );
}

/** @param {GameState} state */
function hint({ view, you }) {
  if (you === null) return null;
  if (you === view.giver && view.phase === "clue") {
    return view.variant === "no-zero"
      ? t("Under each object, tap the number of the person it suits.")
      : t("Under each object, tap the number of the person it suits, or 0 for nobody.");
  }
  if (you !== view.giver && view.phase === "guess")
    return t("You all share these chips. Tap to move them, then agree.");
  return you === view.giver && view.phase === "reveal"
    ? t("Each match with the group's chip is a Plus for everyone.")
    : null;
}

/** @type {(host: Host<Move>) => Screens} */
export function create(host) {
  const phone = new Phone(host);
  let news = "";
  /** @param {GameState} state */
  const newsOf = (state) => state.events.map((event) => eventText(state, event)).join(" ");
  return {
    /** @type {(state: GameState, before: GameState | null) => void} */
    arrive(state, before) {
      if (state.view.round !== before?.view.round) {
        phone.peeking = false;
        scrollTo(0, 0);
      }
      const [event] = state.events;
      if (!event) return;
      const text = newsOf(state);
      if (event.type === "revealed") {
        // The chip spins first, and only then is the result told.
        const pending = (news = `${state.view.objects[event.object].text} …`);
        if (!host.kiosk) document.querySelectorAll(".thing")[event.object]?.scrollIntoView({ block: "nearest" });
        pause(900).then(() => {
          if (news === pending) news = text;
          announce(text);
          sound(event.match ? "good" : "bad");
          host.redraw();
        });
        return;
      }
      news = text;
      const { view } = state;
      const layout = view.objects.map(
        (card, at) => view.guess[at].length && `${card.text}: ${owners(view, view.guess[at])}.`,
      );
      announce([text, ...(event.type === "guess" ? layout.filter(Boolean) : [])].join(" "));
    },
    phone: (state) => phone.draw(state, news),
    kiosk: (state) => kiosk(state, news),
    /** @param {GameState} state */
    replay(state) {
      if (host.kiosk) return kiosk(state, newsOf(state), true);
      const standing = h(".standing", null, h("b", null, roundText(state.view)), score(state.view));
      return [
        h("p.prompt", { role: "status" }, newsOf(state) || headline(state)),
        standing,
        persons(state.view),
        things(state.view, true),
      ];
    },
    finale: (state) => score(state.view),
    hint,
  };
}
