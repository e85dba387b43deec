/** Another phone asks for a seat, and this one is to answer. */

import { t } from "../core/words.js";
import { notice } from "./notices.js";
import { mySeats, phone } from "./phone.js";
import { yesOrNo } from "./yes_or_no.js";

/** @param {number} player */
export function othersClaims(player) {
  const { claims, seats } = phone.now.table;
  return claims
    .filter(({ id }) => !phone.info.claims.includes(id))
    .map(({ id, seat, name }) => {
      const held = seats[seat];
      const isMine = mySeats().includes(held.id);
      if (!held.bot && !held.has_no_phone && held.connected && !isMine)
        return notice(`claim ${id}`, t("Another phone asks for {name}'s seat. Only {name} can say yes.", { name }));
      const text = held.bot
        ? t("May {name} take over from {bot}?", { name, bot: held.name })
        : isMine
          ? t("Another phone asks for {name}'s seat. Move it there from this phone?", { name })
          : t("Another phone asks for {name}'s seat. Is that really {name}?", { name });
      const answer = (/** @type {boolean} */ approve) => ({ type: "answer_claim", claim: id, approve });
      return notice(`claim ${id}`, text, yesOrNo("claim", player, answer));
    });
}
