/** What a phone shows round a game: its seats, a hint, catching up, and the reactions. */

import { prefs } from "../core/boot.js";
import { h, once, redraw } from "../core/dom.js";
import { abouts } from "../core/games.js";
import { button } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { isAwaited, mode, myPeople, mySeats, phone, seatOf, showSeat } from "./phone.js";

export function seatSwitcher() {
  const { seats, status } = phone.now.table;
  const mine = seats.filter(({ id }) => mySeats().includes(id));
  const tabs = mine.map(({ id, name }) => {
    const label = [name, isAwaited(id) && h("span", { role: "img", "aria-label": t("Your move") }, "●")];
    const change = () => id !== phone.player && showSeat(id, true);
    return button("seat.grow", label, change, { key: id, "aria-pressed": id === phone.player });
  });
  const watching = myPeople()
    .filter((id) => seatOf(id) < 0)
    .map((id) =>
      button("seat.grow", t("The audience"), () => showSeat(id), { key: id, "aria-pressed": id === phone.player }),
    );
  return (
    mine.length + watching.length > 1 &&
    status === "playing" &&
    h(".row.switcher", { role: "group", "aria-label": t("Seats on this phone") }, tabs, watching)
  );
}

/** @type {string | null} */
let hintOnShow = null;

/**
 * A hint stays for its step, and does not come again.
 * @param {string | null} text
 */
export function hint(text) {
  if (hintOnShow && hintOnShow !== text) prefs.set("hinted", [...prefs.get("hinted", []), hintOnShow]);
  hintOnShow = text && prefs.get("hints", true) && !prefs.get("hinted", []).includes(text) ? text : null;
  const stop = () => {
    prefs.set("hints", false);
    redraw();
  };
  return (
    hintOnShow &&
    h(".notice.row.hint", null, h("p.grow", null, hintOnShow), button("no-hints.quiet", t("No more hints"), stop))
  );
}

export function catchingUp() {
  const behind = phone.stage?.behind ?? 0;
  const text = tn("Catching up: {n} move to go.", "Catching up: {n} moves to go.", behind);
  const skip = button("skip.quiet", t("Skip"), () => phone.stage?.skip());
  return behind > 0 && h(".notice.row.hint.missed", null, h("p.grow", { role: "status" }, text), skip);
}

export function reactionButtons() {
  const { state, screens, reactions } = phone.stage ?? {};
  if (!state?.view || mode() !== "table" || !screens?.mayReact?.(state)) return null;
  if (phone.stage?.behind) return null;
  const { reactions: offered } = abouts[state.table.game];
  return once(screens, "reactions", () =>
    reactions?.buttons(offered, (reaction) => phone.line?.emit({ type: "react", reaction })),
  );
}
