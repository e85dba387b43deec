/** Between games: who plays next and who watches, and who is left out because they have gone. */

/** @import { Child } from "../core/dom.js" */
/** @import { State, Table } from "../core/types.js" */
import { h } from "../core/dom.js";
import { listing, t } from "../core/words.js";
import { myGuests, seatOf } from "./phone.js";
import { removeButton } from "./remove_button.js";

/** @type {(state: State) => Child} Where there is an audience, seats change hands without a tap on this phone. */
export function whoPlays({ table: { seats, audience_size: size }, writing }) {
  const mine = myGuests();
  if (!size) return null;
  const roles = mine.map(({ id, name }) => {
    const isSeated = seatOf(id) >= 0;
    if (mine.length === 1) return isSeated ? t("You play this game.") : t("You are in the audience for this game.");
    return isSeated ? t("{name} plays.", { name }) : t("{name} is in the audience.", { name });
  });
  const names = listing(seats.map(({ name }) => name));
  // Eight names would push the card that is being written out of view.
  const isWriting = writing?.some(({ text }) => !text);
  return h(
    ".notice.line-up",
    { role: "status" },
    roles.length > 0 && h("h3", null, roles.join(" ")),
    names && !isWriting && h("p", null, t("Playing: {names}", { names })),
  );
}

/** @type {(table: Table) => Child} */
export const whoHasGone = ({ next_up: queue }) =>
  queue.map(
    ({ id, name, has_gone: hasGone }) =>
      hasGone &&
      h(
        ".row.gone",
        { key: `gone ${id}` },
        h("p.small.grow", null, t("{name} seems to have gone, and joins in once their phone is back.", { name })),
        removeButton({ id, name }),
      ),
  );
