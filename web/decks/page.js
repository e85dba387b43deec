/** The list of home-made decks, starting a new one, and the bin. */

/** @import { Child } from "../core/dom.js" */
/** @import { Deck } from "../core/types.js" */
import { api } from "../core/api.js";
import { agreesTo } from "../core/ask.js";
import { boot } from "../core/boot.js";
import { h, mount, redraw } from "../core/dom.js";
import { onErased } from "../core/erased.js";
import { fold, labelFor, listRow } from "../core/lists.js";
import { countsText, kindChoices, kindName } from "../core/seats.js";
import { button, form, input, leavingFor, plainPage, select, shieldLastTap, toast, toggle } from "../core/ui.js";
import { unseenDecks } from "../core/unseen_decks.js";
import { loadWords, t } from "../core/words.js";

/** @typedef {Deck & { may_purge: boolean }} Binned */

let [kind] = Object.keys(boot.kinds);
let hidden = false;
/** @type {{ decks: Deck[], bin: Binned[], hasUnseen: boolean, problem?: string }} */
const shelf = { decks: boot.decks, bin: boot.bin, hasUnseen: boot.has_unseen, problem: boot.problem };

const create = leavingFor(async (/** @type {any} */ fields) => {
  const name = fields.name.value.trim() || kindName(kind);
  const { id, error } = await api("POST", "decks", { name, kind, hidden, private: true });
  return { url: `/decks/${id}`, error };
});

async function refresh() {
  const [kept, binned] = await Promise.all([api("GET", "decks"), api("GET", "bin")]);
  Object.assign(shelf, { decks: kept.decks ?? shelf.decks, bin: binned.decks ?? shelf.bin });
  shelf.hasUnseen = kept.has_unseen ?? shelf.hasUnseen;
  redraw();
}

/** @type {(method: string, path: string) => Promise<void>} */
async function act(method, path) {
  const { error } = await api(method, path);
  if (error) toast(error.message);
  else shelf.problem = undefined;
  await refresh();
  shieldLastTap();
}

/** @param {Deck} deck */
function deckRow({ id, name, counts, hidden, private: isPrivate, may_add: mayAdd }) {
  const sharing = hidden ? t("a surprise") : isPrivate && t("private");
  const link = mayAdd && h("a.button", { href: `/decks/${id}` }, labelFor(t("Open"), name));
  return listRow(id, name, [countsText(counts), sharing && ` · ${sharing}`], link);
}

/** @type {(deck: Binned) => Child} */
function binRow({ id, name, counts, may_purge: mayPurge }) {
  const purge = async () =>
    (await agreesTo(t("Delete “{name}” and all its cards? This can't be undone.", { name }))) &&
    act("DELETE", `bin/${id}`);
  return listRow(id, name, countsText(counts), [
    button("restore", labelFor(t("Bring back"), name), () => act("POST", `decks/${id}/restore`)),
    mayPurge && button("purge.quiet", labelFor(t("Delete for good"), name), purge),
  ]);
}

function page() {
  const { decks, bin, problem } = shelf;
  return plainPage(
    t("Home-made decks"),
    problem && h("p.problem", { role: "alert" }, problem),
    boot.locked && h("p.notice", null, boot.locked),
    h("p", null, t("Your own aunts as persons, your own office's rumours. Type them, paste them, or take photos.")),
    !boot.locked &&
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
          toggle("hidden", t("Keep it a surprise"), hidden, (on) => (hidden = on)),
          h("button.main", { "data-do": "create" }, t("Make a deck")),
        ),
      ),
    decks.length > 0 && h("ul.panel.list.shelf", null, decks.map(deckRow)),
    shelf.hasUnseen && unseenDecks(),
    bin.length > 0 && fold("bin", `${t("The bin")} (${bin.length})`, h("ul.panel.list", null, bin.map(binRow))),
  );
}

loadWords("core", "decks/page").then(() => {
  document.title = t("Home-made decks");
  mount(page);
  const bin = document.querySelector(".bin");
  if (bin && (boot.problem || location.search === "?bin")) bin.toggleAttribute("open");
  if (location.search === "?bin") bin?.scrollIntoView();
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  onErased(refresh);
});
