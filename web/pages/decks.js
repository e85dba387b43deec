/** The list of home-made decks, and starting a new one. */

/** @import { Deck } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot } from "../core/boot.js";
import { h, mount } from "../core/dom.js";
import { countsText, kindChoices, kindName } from "../core/seats.js";
import { form, input, leavingFor, plainPage, select } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";

let [kind] = Object.keys(boot.kinds);

const create = leavingFor(async (/** @type {any} */ fields) => {
  const { id, error } = await api("POST", "decks", { name: fields.name.value.trim() || kindName(kind), kind });
  return { url: `/decks/${id}`, error };
});

/** @param {Deck} deck */
function deckRow({ id, name, counts }) {
  return h(
    "li",
    { key: id },
    h(".grow", null, h("b", null, name), h("span.small", null, countsText(counts))),
    h("a.button", { href: `/decks/${id}` }, t("Open"), h("span.unseen", null, name)),
  );
}

function page() {
  return plainPage(
    t("Home-made decks"),
    h("p", null, t("Your own aunts as persons, your own office's rumours. Type them, paste them, or take photos.")),
    h(
      "section.panel",
      null,
      form(
        "new",
        create,
        h(
          ".row",
          null,
          input("name", t("Name of the deck"), { maxlength: 60 }),
          select("kind", t("Kind of card"), kindChoices(), kind, (chosen) => (kind = chosen)),
        ),
        h("button.main", { "data-do": "create" }, t("Make a deck")),
      ),
    ),
    boot.decks.length > 0 && h("ul.panel.list", null, boot.decks.map(deckRow)),
  );
}

loadWords("core", "decks").then(() => {
  document.title = t("Home-made decks");
  mount(page);
});
