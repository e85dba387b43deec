/** So typisch! as the pages see it. */

/** @import { Host, Screens } from "../core/types.js" */
/** @import { GameState, Move } from "./types.js" */
import { loadStyle } from "../core/boot.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { persons, score, standing } from "./board.js";
import { kioskScreen } from "./kiosk.js";
import { objectRows } from "./objects.js";
import { Phone } from "./phone.js";
import { Show } from "./show.js";
import { eventText, headline } from "./words.js";

/** @type {(state: GameState, isHunch: boolean) => string | null} */
function hint({ view, you, taps_for: tapsFor }, isHunch) {
  if (isHunch) return t("Nobody sees your hunch before the reveal.");
  if (you === null || tapsFor !== undefined) return null;
  if (view.phase === "clue") return t("Beside each object, tap the face that it suits.");
  if (you !== view.giver && view.phase === "guess")
    return t("You all share this guess. Tap a face to change it, then agree.");
  return you === view.giver && view.phase === "reveal"
    ? t("Each match with the group's guess is a Plus for everyone.")
    : null;
}

/** @type {(host: Host<Move>) => Promise<Screens>} */
export async function create(host) {
  await loadStyle("so_typisch/scenes.css");
  const phone = new Phone(host);
  const show = new Show(host);
  return {
    playsOut: true,
    /** @type {(state: GameState, before: GameState | null) => Promise<void>} */
    arrive(state, before) {
      phone.follow(state, before);
      return show.play(state);
    },
    phone: (state) => phone.draw(state, show),
    kiosk: (state) => kioskScreen(state, show.news, show.scene),
    /** @param {GameState} state */
    replay(state) {
      const { view, events } = state;
      const news = events.map((event) => eventText(state, event)).join(" ");
      if (host.kiosk) return kioskScreen(state, news, null, true);
      const moved = events[0]?.type === "revealed" ? events[0].object : -1;
      return [
        h("p.prompt", { role: "status" }, news || headline(state)),
        standing(view),
        persons(view),
        objectRows(view, true, moved),
      ];
    },
    finale: (state) => score(state.view),
    hint: (state) => hint(state, phone.laying(state) === "hunch"),
    isIdle: ({ you, view }) => view.phase === "clue" && you !== view.giver,
    mayReact: ({ you, view }) => you !== view.giver || view.phase === "reveal" || view.phase === "over",
  };
}
