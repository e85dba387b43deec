/** Deleting the whole history. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview } from "./overview.js" */
import { agreesTo } from "../core/ask.js";
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { act, section } from "./overview.js";

/** @type {(now: Overview) => Child} */
export function historySection({ history, is_history_full: isFull }) {
  const forget = async () =>
    (await agreesTo(t("Delete every game in the history, with its album and records? This can't be undone."))) &&
    act("DELETE", "history");
  return section(
    "history",
    t("History"),
    [tn("{n} game", "{n} games", history), isFull && t("full")].filter(Boolean).join(" · "),
    [
      isFull && h("p.notice", null, t("The history is full. Delete some games, so that new ones can be kept.")),
      h("p.small", null, t("You can take a single game out on its own page.")),
      h(
        ".row",
        null,
        h("a.button.grow", { href: "/history" }, t("Open the history")),
        history > 0 && button("forget.grow", t("Delete all of it"), forget),
      ),
    ],
  );
}
