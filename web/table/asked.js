/** A phone that has asked for a seat is told who has to answer, and what happens if nobody does. */

/** @import { Child } from "../core/dom.js" */
/** @import { Seat, Table } from "../core/types.js" */
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { unansweredText } from "../core/unanswered.js";
import { t } from "../core/words.js";
import { phone } from "./phone.js";

/** @param {Table["claims"][number]} claim */
function outlook({ seat, name }) {
  const { seats } = phone.now.table;
  const { mine, needs_a_yes: needsAYes } = phone.info;
  const hasAPhone = (/** @type {Seat} */ each) => each.connected && !each.bot && !each.has_no_phone;
  if (hasAPhone(seats[seat]))
    return t("Asked. {name}'s old phone is still connected: say yes on it, or turn its screen off.", { name });
  if (seats.some((each) => hasAPhone(each) && !mine.includes(each.id)))
    return t("Asked. Someone at the table has to say yes on their phone.");
  if (needsAYes || phone.player === null || seats[seat].connected) return unansweredText(needsAYes);
  return t("Asked. With no other phone to say yes, it takes until {name} has been away for five minutes.", { name });
}

/** @type {(claims: Table["claims"], withdraw: () => unknown) => Child} */
export function asked(claims, withdraw) {
  const sentences = new Set(claims.map(outlook));
  return h(
    ".notice.row.asked",
    { key: "asked" },
    h("p.grow", { role: "status" }, [...sentences].join(" ")),
    button("withdraw", t("Cancel"), withdraw),
  );
}
