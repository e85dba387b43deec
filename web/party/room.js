/** The room beyond the seats: the audience, taking turns, and the host's say over the guests' cards. */

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../core/types.js" */
import { api } from "../core/api.js";
import { gameById } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { kindName, token } from "../core/seats.js";
import { button, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { code, isInAudience, myHost, myPeople, phone, send } from "../table/phone.js";
import { openSheet } from "../table/sheets.js";
import { takeAway } from "./face.js";

/** @type {{ id: number, kind: string, text: string, about: string | null }[] | null} */
let cards = null;
/** @type {{ at: number, faces: string[] }} This device's pictures, and when they were asked for. */
let own = { at: -Infinity, faces: [] };

/** @param {object} message */
const asHost = (message) => send(message, myHost());

const rotateButton = () =>
  myHost() !== undefined &&
  button("rotate", t("Rotate seats: those who have not played go first"), () => asHost({ type: "rotate" }));

/** @param {Table} table */
export function audience({ audience = [], seats, game }) {
  const [isHost, free] = [myHost() !== undefined, gameById(game).max_players - seats.length];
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

/** @param {boolean} all */
async function loadCards(all) {
  const answer = await api("GET", `tables/${code}/party/cards${all ? "?all" : ""}`);
  if (answer.error) toast(answer.error.message);
  cards = answer.cards ?? cards ?? [];
  redraw();
}

function strikeList() {
  const isPlaying = phone.now.table.status === "playing";
  const rows = cards?.map(({ id, kind, text, about }) => {
    const strike = async () => {
      if (
        confirm(t("Strike “{text}”? It can't be brought back.", { text })) &&
        (await asHost({ type: "strike", card: id }))
      )
        cards = cards?.filter((card) => card.id !== id) ?? null;
      redraw();
    };
    const label = [t("Strike"), h("span.unseen", null, ` ${text}`)];
    return h(
      "li",
      { key: id },
      h(".grow", null, h("b", null, text), h("span.small", null, about ?? kindName(kind))),
      button("strike", label, strike),
    );
  });
  return [
    h(
      "p",
      null,
      isPlaying
        ? t("These are the guests' cards that you can see in the game just now.")
        : t("Nobody learns who wrote a card, or that you have looked."),
    ),
    phone.now.table.status === "over" &&
      h(
        "p.notice",
        null,
        t("This counts for the next game. The finished one stays as it was, unless you take it out of the history."),
      ),
    rows && (rows.length ? h("ul.panel.list.written", null, rows) : h("p.notice", null, t("No cards yet"))),
    button("all-cards", isPlaying ? t("Show the others too (it spoils them)") : t("Look again"), () => loadCards(true)),
  ];
}

export function strikeButton() {
  const open = () => {
    cards = null;
    loadCards(false);
    openSheet(t("Strike a card"), strikeList);
  };
  return button(
    "look.quiet",
    phone.now.table.status === "playing" ? t("Strike a card") : t("Read the cards, to strike one (it spoils them)"),
    open,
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
