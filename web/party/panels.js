/** What a party or an audience adds to a phone's lobby, to its menu and to its page after the game. */

/** @import { Table } from "../core/types.js" */
import { api } from "../core/api.js";
import { gameById } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { token } from "../core/seats.js";
import { button, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { code, isInAudience, myHost, myPeople, phone, send } from "../table/phone.js";
import { takeAway } from "./selfie.js";
import { strikeButton } from "./striking.js";

/** @type {{ at: number, faces: string[] }} This device's pictures, and when they were asked for. */
let own = { at: -Infinity, faces: [] };

/** @param {object} message */
const asHost = (message) => send(message, myHost());

const rotateButton = () =>
  myHost() !== undefined &&
  button("rotate", t("Rotate seats: those who have not played go first"), () => asHost({ type: "rotate" }));

/** @param {Table} table */
export function audience({ audience, seats, game }) {
  if (!audience) return null;
  const isHost = myHost() !== undefined;
  const free = gameById(game).max_players - seats.length;
  const rows = audience.map((guest) => {
    const { id, name } = guest;
    return h(
      "li",
      { key: id },
      token(guest),
      h(".grow", null, h("b", null, name), myPeople().includes(id) && h("span.small", null, t("you"))),
      isHost &&
        button("remove", "×", () => asHost({ type: "remove", player: id }), {
          "aria-label": t("Remove {name}", { name }),
        }),
    );
  });
  return h(
    "section.panel.stack.audience",
    null,
    h("h2", null, t("The audience")),
    isInAudience() && h("p", null, t("You are in the audience: follow the game here, and join in.")),
    isInAudience() && free > 0 && button("sit-down.main", t("Take a seat"), () => send({ type: "sit" })),
    rotateButton(),
    h("ul.list", null, rows),
  );
}

async function keep() {
  const { error } = await api("POST", `tables/${code}/party/deck`);
  if (error) toast(error.message);
}

/** @param {Table} table */
export function afterTheGame({ party, audience }) {
  const kept =
    party?.deck &&
    h(
      "a.button",
      { href: `/decks/${party.deck}`, target: "_blank", "data-do": "kept" },
      t("Kept as a deck: open it to print or play"),
    );
  return [
    party && (kept || (myHost() !== undefined && button("keep", t("Keep our cards as a deck"), keep))),
    audience && rotateButton(),
  ];
}

export function inTheMenu() {
  const { party, audience_size: size } = phone.now.table;
  if (performance.now() - own.at > 3000) {
    own.at = performance.now();
    api("GET", "faces").then(({ faces = own.faces }) => {
      own = { ...own, faces };
      redraw();
    });
  }
  /** @param {string} face */
  const faceRow = (face) => {
    const remove = async () => {
      await takeAway(face);
      own.at = -Infinity;
      redraw();
    };
    return h(
      ".row",
      { key: face },
      h("img.token", { src: face, alt: "" }),
      button("no-face.grow", t("Take my picture away"), remove),
    );
  };
  const parts = [
    size && h("p", null, t("In the audience: {n}", { n: size })),
    party && myHost() !== undefined && strikeButton(),
    own.faces.map(faceRow),
  ];
  return (
    parts.flat().some(Boolean) &&
    h(
      "section.panel.stack",
      null,
      parts.map((part) => part || null),
    )
  );
}
