/** Who may change decks, and emptying the bin. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview } from "./overview.js" */
import { agreesTo } from "../core/ask.js";
import { h } from "../core/dom.js";
import { button, toggle } from "../core/ui.js";
import { t } from "../core/words.js";
import { act, section } from "./overview.js";

/** @type {(now: Overview) => Child} */
export function decksSection({ binned, guests_change_decks: mayChange }) {
  const empty = async () =>
    (await agreesTo(t("Delete every deck in the bin, with its cards and photos? This can't be undone."))) &&
    act("DELETE", "bin");
  return section(
    "decks",
    t("Home-made decks"),
    mayChange ? t("Guests may change decks") : t("Only you can change decks"),
    [
      toggle("guests", t("Guests may change decks"), mayChange, (on) =>
        act("PUT", "settings", { guests_change_decks: on }),
      ),
      h("p.small", null, t("While you are signed in, this phone opens every deck, surprises too.")),
      h(
        "p.small",
        null,
        t("To let someone back into their deck, open it, and show them a link under “Who can see it”."),
      ),
      h(
        ".row",
        null,
        h("a.button.grow", { href: "/decks" }, t("Open the decks")),
        binned > 0 && button("empty-bin.grow", t("Empty the bin ({n})", { n: binned }), empty),
      ),
    ],
  );
}
