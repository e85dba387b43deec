/** A party on the TV: who is here and who is done, and no card. */

/** @import { Child } from "../core/dom.js" */
/** @import { Guest, Table } from "../core/types.js" */
import { h } from "../core/dom.js";
import { guestsOf, token } from "../core/seats.js";
import { t } from "../core/words.js";

const MOST_FACES = 24;

/** @param {Table} table */
export const doneText = (table) =>
  t("Done: {done} of {all}", { done: table.party?.done?.length ?? 0, all: guestsOf(table).length });

/** @type {(guests: Guest[], done?: number[]) => Child} */
function wall(guests, done) {
  const faces = guests.slice(0, MOST_FACES).map((guest) => {
    const isDone = done?.includes(guest.id);
    const state =
      done && h("b.tick", { role: "img", "aria-label": isDone ? t("done") : t("writing") }, isDone ? "✓" : "…");
    return h(
      "li",
      { key: `${guest.id} ${guest.face}`, class: { done: isDone } },
      token(guest),
      state,
      h("span", null, guest.name),
    );
  });
  return h(
    "ul.wall",
    { class: { small: !done } },
    faces,
    guests.length > MOST_FACES && h("li.more", null, `+${guests.length - MOST_FACES}`),
  );
}

/** @param {Table} table */
export const progress = (table) => [
  h("p.call", null, h("b", null, t("Make the cards on your phones!")), " ", doneText(table)),
  wall(guestsOf(table), table.party?.done),
];

/** @param {Table} table */
export const audience = ({ audience = [] }) => [h("p", null, h("b", null, t("The audience"))), wall(audience)];
