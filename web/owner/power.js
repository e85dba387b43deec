/** Restarting the box, and shutting it down. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview } from "./overview.js" */
import { agreesTo } from "../core/ask.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { act, tell } from "./overview.js";

/** @type {(action: string, question: string, then: string) => Promise<void>} */
async function switchPower(action, question, then) {
  if ((await agreesTo(question)) && (await act("POST", "power", { action }))) tell(then);
}

/** @type {(now: Overview) => Child} */
export const powerButtons = ({ power }) => [
  power.includes("restart") &&
    button("restart.grow", t("Restart"), () =>
      switchPower(
        "restart",
        t("Restart the box? Every game is saved."),
        t("The box is restarting. That takes a minute or two."),
      ),
    ),
  power.includes("shut-down") &&
    button("shut-down.grow", t("Shut down"), () =>
      switchPower(
        "shut-down",
        t("Shut the box down? Every game is saved."),
        t("The box is shutting down. Wait half a minute before you unplug it. To start it, plug it in again."),
      ),
    ),
];
