/** What the table needs from this phone, or has to tell it, beside the game: claims, stand-ins, votes and the queue. */

/** @import { Child } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { later } from "../core/later.js";
import { queueText } from "../core/seats.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { ask, myClaims } from "./join.js";
import { kept } from "./kept.js";
import { isInAudience, myQueued, phone, send, wishTo } from "./phone.js";

/** The last rev whose news has been read. */
export const told = kept("told");
if (told.get() === undefined) told.set(Math.min(phone.info.rev, ...phone.info.lost.map(({ rev }) => rev - 1)));

/** @type {(key: string, text: string, ...buttons: Child[]) => Child} */
export const notice = (key, text, ...buttons) =>
  h(".notice.row", { key }, h("p.grow", { role: "status" }, text), buttons);

export const news = () => (phone.now.table.notices[0] || phone.info.lost[0]) && later("table/news.js")?.news();

function queue() {
  const { table } = phone.now;
  const leave = myQueued().map(({ id }) =>
    button("unqueue", t("Leave the queue"), () => ask("DELETE", `queue/${id}`), { key: id }),
  );
  if (leave.length)
    return notice(
      "queue",
      [t("You are in the next game."), table.next_up.length > 1 ? queueText(table) : ""].join(" "),
      leave,
    );
  return table.status === "playing" && table.next_up.length > 0 && h("p.small", { key: "queue" }, queueText(table));
}

export const lentNotice = () => phone.now.table.lent && later("table/lent_role.js")?.lentNotice();

export function notices() {
  const { table } = phone.now;
  const { player } = phone;
  if (player === null) {
    const sit = button("sit", t("Take a seat"), () => wishTo("play"));
    return [myClaims(), !myQueued().length && notice("watching", t("You are watching."), sit), queue()];
  }
  if (isInAudience()) {
    const isDeserted =
      table.status !== "lobby" &&
      (table.host === null ||
        (table.status === "over" && table.seats.every((seat) => seat.bot || seat.has_no_phone || !seat.connected)));
    const sit = button("sit-down", t("Take a seat"), () => send({ type: "sit" }));
    return [myClaims(), isDeserted && notice("deserted", t("The players seem to have gone."), sit), queue()];
  }
  return [
    table.claims.length > 0 && later("table/others_claims.js")?.othersClaims(player),
    table.status === "playing" && lentNotice(),
    myClaims(),
    table.status === "playing" && [later("table/absences.js")?.absences(), later("table/take_back.js")?.takeBackVote()],
    queue(),
  ];
}
