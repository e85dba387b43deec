/** One home-made deck: add to it, see each card as it will look, play it or print it. */

/** @import { Game } from "../core/types.js" */
/** @import { Row } from "../decks/editing.js" */
import { api } from "../core/api.js";
import { boot, loadScript } from "../core/boot.js";
import { face, loadFaces } from "../core/card.js";
import { h, mount, redraw } from "../core/dom.js";
import { countsText, kindChoices } from "../core/seats.js";
import { button, leavingFor, plainPage, select } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";
import { change, editor, refresh } from "../decks/editing.js";
import { adders, cardEditor } from "../decks/forms.js";

/** @type {Row | null} A copy of the card that is being edited. */
let open = null;

/** @param {Row | null} row */
function edit(row) {
  const id = open?.id;
  open = row && { ...row };
  redraw();
  /** @type {HTMLElement | null} */ (
    document.querySelector(row ? ".editing [name=text]" : `[data-card="${id}"]`)
  )?.focus();
}

const play = leavingFor(async (/** @type {Game} */ game) => {
  const { abouts, loadAbout } = await loadScript("core/stage.js");
  await loadAbout(game.id);
  const options = abouts[game.id].presets?.table;
  const { code, error } = await api("POST", "tables", { game: game.id, options, decks: [editor.deck.id] });
  return { url: `/j/${code}`, error };
});

async function remove() {
  if (!confirm(t("Delete “{name}” and all its cards? This can't be undone.", { name: editor.deck.name }))) return;
  if ((await change("DELETE", "")) !== null) location.replace("/decks");
}

function rename() {
  const name = prompt(t("Name of the deck"), editor.deck.name);
  if (name) change("PATCH", "", { name });
}

/** @param {Row} row */
function cardItem(row) {
  if (open?.id === row.id)
    return h(
      "li.panel.editing",
      { key: row.id },
      face(row.face),
      cardEditor(row, open, () => edit(null)),
    );
  const label = [face(row.face), h("span.small", null, row.count > 1 && `${row.count} × · `, t("Edit"))];
  return h(
    "li",
    { key: row.id },
    button("edit.tile", label, () => edit(row), { "data-card": row.id }),
  );
}

function page() {
  const { id, name, counts, cards, rows, start, page } = editor.deck;
  if (editor.gone)
    return plainPage(name, h("p.problem", null, editor.gone), h("a.button", { href: "/decks" }, t("Home-made decks")));
  const games = boot.games.filter(({ kinds }) => kinds.some((kind) => counts[kind]));
  /** @param {string} kind */
  const chooseKind = (kind) => {
    editor.kind = kind;
    redraw();
  };
  return plainPage(
    name,
    h("p", null, countsText(counts)),
    games.map((game) =>
      h(
        ".row",
        { key: game.id },
        button("play.main.grow", t("Play {game}", { game: game.title }), () => play(game)),
        h("a.button.grow", { href: `/print?game=${game.id}&deck=${id}`, "data-do": "print" }, t("Print these cards")),
      ),
    ),
    h("section.panel.stack", null, select("kind", t("Kind of card"), kindChoices(), editor.kind, chooseKind), adders()),
    h(
      "div",
      { role: "alert" },
      editor.problems.length > 0 &&
        h(
          "ul.problem.stack",
          null,
          editor.problems.map((text) => h("li", null, text)),
        ),
    ),
    h(
      ".stack",
      { role: "status" },
      [editor.progress, ...editor.notes].map((text) => text && h("p.notice", null, text)),
    ),
    h("ul.tiles", null, cards.map(cardItem)),
    h(
      ".row",
      null,
      start > 0 && button("newer.grow", t("Newer cards"), () => refresh(start - page)),
      start + page < rows && button("older.grow", t("Older cards"), () => refresh(start + page)),
    ),
    h("p.small", null, t("Anyone on this Wi-Fi can open the deck and add cards at the same time.")),
    h(
      ".row",
      { key: "deck" },
      h("a.button.grow", { href: "/decks" }, t("Home-made decks")),
      button("rename.grow", t("Rename"), rename),
      h("a.button.grow", { href: `/api/decks/${id}/export.zip`, download: "" }, t("Download as a zip")),
      button("delete.grow", t("Delete the deck"), remove),
    ),
  );
}

Promise.all([loadWords("core", "decks", "deck"), ...boot.games.map(({ id }) => loadFaces(id))]).then(() => {
  document.title = editor.deck.name;
  mount(page);
  setInterval(() => document.hidden || refresh(), 2000);
});
