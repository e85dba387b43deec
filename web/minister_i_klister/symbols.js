/** The pointing hand and the microphone. */

/** @import { Seat } from "../core/types.js" */
import { h } from "../core/dom.js";
import { emblem } from "../core/seats.js";
import { t } from "../core/words.js";

/** @type {(seat: number, player?: Seat) => import("../core/dom.js").Child} */
export function pointingHand(seat, player) {
  const outline = "M2 7h11l6-1 5-4 4 1-2 5h24q4 3 0 6H35q3 2 0 4 2 2-1 4 1 4-3 4H20l-7-2H2z";
  const label = player && t("{name} points here", player);
  return h(
    `svg.pointer.party-${seat}`,
    { key: `hand ${seat}`, viewBox: "0 0 55 28", role: "img", "aria-label": label, "aria-hidden": !label },
    h("path", { d: outline }),
    player && [
      h("circle", { cx: 13, cy: 15, r: 11 }),
      h("image", { href: emblem(player.token), x: 1, y: 3, width: 24, height: 24 }),
    ],
  );
}

export function microphone() {
  const d = "M7 8a6 6 0 0 1 12 0v10a6 6 0 0 1-12 0zM7 9h12M7 13h12M3 17a10 11 0 0 0 20 0M13 28v7M6 35h14";
  return h("svg.microphone", { viewBox: "0 0 26 37", "aria-hidden": true }, h("path", { d }));
}
