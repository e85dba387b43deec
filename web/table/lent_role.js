/** Telling a host that the role is only lent to them. */

import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { myHost, phone, seatOf } from "./phone.js";

export function lentNotice() {
  const { lent, seats, status } = phone.now.table;
  const host = myHost();
  if (!lent || host === undefined) return null;
  const name = lent.by;
  const why =
    seats[seatOf(host)].name === name
      ? t("This phone stands in as host for {name}'s old one.", { name })
      : t("You stand in as host until {name} is back.", { name });
  if (status === "playing") return h("p.small.lent", { role: "status" }, why);
  const remedy = t("The hub's owner can make you the host for good.");
  return h("p.notice.lent", { role: "status" }, h("b", null, why), " ", remedy);
}
