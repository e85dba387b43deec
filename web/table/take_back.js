/** Asking to take a move back, and the table's vote on it. */

import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { gate } from "./gate.js";
import { notice } from "./notices.js";
import { mySeats, phone, seatOf, send } from "./phone.js";
import { yesOrNo } from "./yes_or_no.js";

const atThePhone = () => mySeats().filter((player) => (gate.holder ?? player) === player);

/** Each of this phone's people is asked in turn, but never above another's secrets. */
export function takeBackVote() {
  const { take_back: vote, seats } = phone.now.table;
  if (!vote?.asked) return null;
  /** @param {boolean} agree */
  const answer = (agree) => ({ type: "answer_take_back", agree });
  const hasSay = (/** @type {number} */ at) => at !== vote.seat && !vote.agreed.includes(at) && !seats[at].level;
  const voter = atThePhone().find((player) => hasSay(seatOf(player)));
  if (voter === undefined) {
    const asker = atThePhone().find((player) => seatOf(player) === vote.seat);
    const cancel = asker !== undefined && button("vote-no", t("Cancel"), () => send(answer(false), asker));
    return notice("vote", t("Waiting for the others to agree to the take-back."), cancel);
  }
  const question = t("May {name} take their last move back?", { name: seats[vote.seat].name });
  const whom = mySeats().length > 1 ? `${seats[seatOf(voter)].name}: ` : "";
  return notice(`vote ${voter}`, whom + question, yesOrNo("vote", voter, answer));
}

/** While another phone's is being shown, a tap would be for the same slip, and undo the entry before it. */
function undoButton() {
  const [player] = mySeats();
  const [event] = phone.stage?.queue.flatMap(({ events }) => events).slice(-1) ?? [];
  const isAnothers = event?.type === "took_back" && event.seat !== seatOf(player);
  const undo = () => send({ type: "take_back", rev: phone.now.rev }, player);
  return player !== undefined && !isAnothers && button("take-back.quiet", t("Undo"), undo);
}

export function takeBackButton() {
  const vote = phone.now.table.take_back;
  if (vote?.is_an_entry) return undoButton();
  const mover = mySeats().find((player) => seatOf(player) === vote?.seat);
  const isOffered = mover !== undefined && !vote?.asked;
  return isOffered && button("take-back.quiet", t("Take back"), () => send({ type: "take_back" }, mover));
}
