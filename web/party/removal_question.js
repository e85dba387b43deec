/** Removing a guest from a table with something personal: the host says whether their picture and cards go with them. */

import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { myHost, send } from "../table/phone.js";
import { openSheet } from "../table/sheet.js";

/** @type {(player: number, name: string) => void} */
export function askAboutCards(player, name) {
  /** @param {boolean} withCards */
  const remove = (withCards) => () => {
    send({ type: "remove", player, with_cards: withCards }, myHost());
    history.back();
  };
  const question = () => [
    h(
      "p",
      null,
      t("Shall {name}'s picture, and the cards that {name} wrote, go too? They can't be brought back.", { name }),
    ),
    button("remove-only.main", t("Remove, but keep their picture and cards"), remove(false)),
    button("remove-with-cards", t("Remove, and delete their picture and cards"), remove(true)),
    button("cancel.quiet", t("Cancel"), () => history.back()),
  ];
  openSheet(t("Remove {name}", { name }), question, () => myHost() !== undefined);
}
