/** The one switch for a hub that stands in a home. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview } from "./overview.js" */
import { h } from "../core/dom.js";
import { toggle } from "../core/ui.js";
import { t } from "../core/words.js";
import { act, section } from "./overview.js";

/** @type {(now: Overview) => Child} */
export const homeSection = ({ is_a_home: isAHome }) =>
  section(
    "home",
    t("Who sees what"),
    isAHome ? t("Everyone here sees the history and the decks") : t("Guests see only their own games and decks"),
    [
      toggle("home", t("This hub is in a home"), isAHome, (on) => act("PUT", "settings", { is_a_home: on })),
      h(
        "p.small",
        null,
        t(
          "Everyone on this Wi-Fi may then see the history, with its selfies, and use every deck that is no surprise. Leave it off where strangers come.",
        ),
      ),
    ],
  );
