/** A phone that has asked for a seat is told who has to answer, and what happens if nobody does. */

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../core/types.js" */
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { phone } from "./phone.js";

/** @param {Table["claims"][number]} claim */
function outlook({ seat, name }) {
  const { seats, status, party, decks } = phone.now.table;
  if (!seats[seat].bot && seats[seat].connected)
    return [t("Asked. {name}'s old phone is still connected: say yes on it, or turn its screen off.", { name })];
  if (seats.some(({ id, bot, connected }) => connected && !bot && !phone.info.mine.includes(id)))
    return [t("Asked. Someone at the table has to say yes on their phone.")];
  if (status !== "playing")
    return [t("Asked. A player has to say yes on their phone, or the hub's owner on the owner's page.")];
  const mayBePersonal = party || decks.length > 0 || seats.some(({ face }) => face);
  return [
    phone.player === null || seats[seat].bot
      ? t("Asked. If no other phone is here to say yes, the seat is yours in about half a minute.")
      : t("Asked. With no other phone to say yes, it takes until {name} has been away for five minutes.", { name }),
    mayBePersonal &&
      t("A game from an earlier evening with private cards or pictures needs a yes from a player or the hub's owner."),
  ];
}

/** @type {(claims: Table["claims"], withdraw: () => unknown) => Child} */
export function asked(claims, withdraw) {
  const sentences = new Set(claims.flatMap(outlook).filter(Boolean));
  return h(
    ".notice.row.asked",
    { key: "asked" },
    h("p.grow", { role: "status" }, [...sentences].join(" ")),
    button("withdraw", t("Cancel"), withdraw),
  );
}
