/** The host's look at the guests' cards, to strike one. */

import { api } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { kindName } from "../core/seats.js";
import { button, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { code, myHost, phone, send } from "../table/phone.js";
import { openSheet } from "../table/sheet.js";

/** @type {{ id: number, kind: string, text: string, about: string | null }[] | null} */
let cards = null;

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
      const isSure = confirm(t("Strike “{text}”? It can't be brought back.", { text }));
      const isStruck = isSure && (await send({ type: "strike", card: id }, myHost()));
      if (isStruck) cards = cards?.filter((card) => card.id !== id) ?? null;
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
