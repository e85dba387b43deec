/** Asking to take a move back, and the table's vote on it. */

import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { notice, yesOrNo } from "./notices.js";
import { mySeats, phone, seatOf, send } from "./phone.js";

/** Each of this phone's people is asked, whichever seat is on show. */
export function takeBackVote() {
  const { take_back: vote, seats } = phone.now.table;
  if (!vote?.asked) return null;
  /** @param {boolean} agree */
  const answer = (agree) => ({ type: "answer_take_back", agree });
  const hasSay = (/** @type {number} */ at) => at !== vote.seat && !vote.agreed.includes(at) && !seats[at].level;
  const voter = mySeats().find((player) => seatOf(player) >= 0 && hasSay(seatOf(player)));
  if (voter === undefined) {
    const asker = mySeats().find((player) => seatOf(player) === vote.seat);
    const cancel = asker !== undefined && button("vote-no", t("Cancel"), () => send(answer(false), asker));
    return notice("vote", t("Waiting for the others to agree to the take-back."), cancel);
  }
  const question = t("May {name} take their last move back?", { name: seats[vote.seat].name });
  const whom = mySeats().length > 1 ? `${seats[seatOf(voter)].name}: ` : "";
  return notice(`vote ${voter}`, whom + question, yesOrNo("vote", voter, answer));
}

export function takeBackButton() {
  const vote = phone.now.table.take_back;
  const offered = vote?.seat === seatOf() && !vote.asked;
  return offered && button("take-back.quiet", t("Take back"), () => send({ type: "take_back" }));
}
