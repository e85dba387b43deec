/** What a party or an audience adds to a phone's lobby, to its menu and to its page after the game. */

/** @import { Child } from "../core/dom.js" */
/** @import { State, Table } from "../core/types.js" */
import { api } from "../core/api.js";
import { h, scroller } from "../core/dom.js";
import { token } from "../core/seats.js";
import { button, leavingFor, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { code, isInAudience, myGuests, myHost, myPeople, myOrganiser, phone, seatOf, send } from "../table/phone.js";
import { removeButton } from "../table/remove_button.js";
import { strikeButton } from "./striking.js";

/** @param {object} message */
const asHost = (message) => send(message, myHost());

/** The top of the lobby says who has the seats now. */
async function rotate() {
  if (await asHost({ type: "rotate" })) scroller().scrollTo(0, 0);
}

const rotateButton = () =>
  myHost() !== undefined && button("rotate", t("Rotate seats: those who have not played go first"), rotate);

/** @param {Table} table */
const headCount = ({ audience_size: n }) => !!n && h("p", null, t("In the audience: {n}", { n }));

/** @param {State} state A member's has the size of the audience, and no list. */
export function audience({ table, member }) {
  const { audience = member ? [member] : [] } = table;
  const rows = audience.map((guest) => {
    const { id, name } = guest;
    return h(
      "li",
      { key: id },
      token(guest),
      h(".grow", null, h("b", null, name), myPeople().includes(id) && h("span.small", null, t("you"))),
      removeButton(guest),
    );
  });
  return h(
    "section.panel.stack.audience",
    null,
    h("h2", null, t("The audience")),
    isInAudience() && h("p", null, t("You are in the audience: follow the game here, and join in.")),
    isInAudience() && !table.is_full && button("sit-down.main", t("Take a seat"), () => send({ type: "sit" })),
    rotateButton(),
    h("ul.list", null, rows),
    !table.audience && headCount(table),
  );
}

/** @param {Table} table For this phone's people in the audience. */
export function seatsInTheRematch({ is_full: isFull, rematch = [] }) {
  const mine = myGuests();
  return mine.map(({ id, name }) => {
    if (seatOf(id) >= 0) return null;
    /** @type {(kind: string, label: string, type: string) => Child} */
    const offer = (kind, label, type) =>
      button(kind, mine.length > 1 ? `${name}: ${label}` : label, () => send({ type }, id), { key: id });
    if (rematch.some((each) => each.id === id)) return offer("next-seat", t("Give the seat back"), "stay_in_audience");
    if (!isFull) return offer("next-seat.main", t("Take a seat in the rematch"), "sit");
    const text =
      mine.length > 1
        ? t("The seats in the rematch are taken, so {name} is in the audience.", { name })
        : t("The seats in the rematch are taken, so you are in the audience.");
    return h("p.notice", { key: id, role: "status" }, text);
  });
}

async function keep() {
  const { error } = await api("POST", `tables/${code}/party/deck`);
  if (error) toast(error.message);
}

const makeAGift = leavingFor(async () => {
  const { id, error } = await api("POST", `tables/${code}/party/deck`);
  return { url: `/decks/${id}/gift`, error };
});

/** @param {number | null} [deck] It is its maker's, so nobody else is led to it. */
function keeping(deck) {
  if (myOrganiser() === undefined)
    return !!deck && h("p.kept", null, t("The host has kept our cards as a deck, and can share it with you."));
  const link = { href: `/decks/${deck}`, target: "_blank", "data-do": "kept" };
  return [
    button("gift", t("Make our cards a gift"), makeAGift),
    deck
      ? h("a.button", link, t("Kept as a deck: open it to print or play"))
      : button("keep", t("Keep our cards as a deck"), keep),
  ];
}

/** @param {Table} table */
export const afterTheGame = ({ party, audience_size: size }) => [
  party && keeping(party.deck),
  !!size && rotateButton(),
];

export function inTheMenu() {
  const { table } = phone.now;
  const parts = [headCount(table), table.party && strikeButton()];
  return parts.some(Boolean) && h("section.panel.stack", null, parts);
}
