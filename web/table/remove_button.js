/** The host's button that removes someone, from a seat, the queue or the audience. */

/** @import { Child } from "../core/dom.js" */
import { later, load } from "../core/later.js";
import { t } from "../core/words.js";
import { myHost, phone, seatOf, send } from "./phone.js";

/** @type {(person: { id: number, name: string, bot?: boolean }) => Child} Nothing, where this phone may not. */
export function removeButton({ id, name, bot }) {
  const { host, lent, party, is_personal: isPersonal } = phone.now.table;
  if (myHost() === undefined || seatOf(id) === host || lent?.keeps.includes(id)) return null;
  const remove = async () =>
    (party || isPersonal) && !bot
      ? (await load("party/removal_question.js")).askAboutCards(id, name)
      : send({ type: "remove", player: id }, myHost());
  return later("core/steady.js")?.steadyButton("remove", "×", remove, { "aria-label": t("Remove {name}", { name }) });
}
