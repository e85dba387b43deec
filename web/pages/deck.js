/** One home-made deck: add to it, see each card as it will look, play it or print it. */

/** @import { Game } from "../core/types.js" */
/** @import { Stored } from "../decks/editing.js" */
import { api } from "../core/api.js";
import { boot, loadScript } from "../core/boot.js";
import { face, loadFaces } from "../core/card.js";
import { h, mount } from "../core/dom.js";
import { countsText } from "../core/seats.js";
import { button, leavingFor, plainPage, toast } from "../core/ui.js";
import { loadWords, t, tn } from "../core/words.js";
import { checkAgain, resume, review } from "../decks/drafts.js";
import { isAdder, refresh, workshop } from "../decks/editing.js";
import { edit, editorTitle, editorView, nameNext, open } from "../decks/editor.js";
import { adders } from "../decks/forms.js";
import { attempt, history, importRows, secrecy } from "../decks/keeping.js";
import { reviewView } from "../decks/review.js";

const play = leavingFor(async (/** @type {Game} */ game) => {
  const { abouts, loadAbout } = await loadScript("core/stage.js");
  await loadAbout(game.id);
  const options = abouts[game.id].presets?.table;
  const { code, error } = await api("POST", "tables", { game: game.id, options, decks: [workshop.deck.id] });
  return { url: `/j/${code}`, error };
});

const remove = leavingFor(async () => {
  const { error } = await api("DELETE", `decks/${workshop.deck.id}`);
  return { url: "/decks?bin", error };
});

function rename() {
  const name = prompt(t("Name of the deck"), workshop.deck.name);
  if (name) attempt("PATCH", "", { name });
}

/** @param {Stored} row */
function cardItem(row) {
  const shown = row.is_missing ? { ...row.face, picture: undefined } : row.face;
  const note = [
    row.count > 1 && `${row.count} × · `,
    row.is_missing ? h("b", null, t("Photo missing")) : !boot.locked && t("Edit"),
  ];
  return h(
    "li",
    { key: row.id },
    button(
      "edit.tile",
      [face(shown), h("span.small", null, note)],
      () => (boot.locked ? toast(boot.locked) : edit(row)),
      { "data-card": row.id },
    ),
  );
}

function uses() {
  const { id, counts } = workshop.deck;
  if (isAdder()) return h("p.notice", null, t("This deck is a surprise. You see only the cards that you have added."));
  return boot.games
    .filter(({ kinds }) => kinds.some((kind) => counts[kind]))
    .map((game) =>
      h(
        ".row",
        { key: game.id },
        button("play.main.grow", t("Play {game}", { game: game.title }), () => play(game)),
        h("a.button.grow", { href: `/print?game=${game.id}&deck=${id}`, "data-do": "print" }, t("Print these cards")),
      ),
    );
}

function deckView() {
  const { id, counts, cards, rows, start, page, imports, unnamed } = workshop.deck;
  const toName = tn("Name {n} photo", "Name {n} photos", unnamed.rows);
  return [
    h("p", null, countsText(counts)),
    !boot.locked && imports.length > 0 && h("ul.panel.list.latest", null, importRows(0, 1)),
    !boot.locked && unnamed.rows > 0 && button("name", toName, () => nameNext([])),
    uses(),
    boot.locked ? h("p.notice", null, boot.locked) : adders(),
    h("ul.tiles", null, cards.map(cardItem)),
    h(
      ".row",
      { key: "pages" },
      start > 0 && button("newer.grow", t("Newer cards"), () => refresh(start - page)),
      start + page < rows && button("older.grow", t("Older cards"), () => refresh(start + page)),
    ),
    !boot.locked && [history(), secrecy()],
    h(
      ".row",
      { key: "deck" },
      h("a.button.grow", { href: "/decks" }, t("Home-made decks")),
      !isAdder() && [
        !boot.locked && button("rename.grow", t("Rename"), rename),
        h("a.button.grow", { href: `/api/decks/${id}/export.zip`, download: "" }, t("Download as a zip")),
        !boot.locked && button("delete.grow", t("Move to the bin"), remove),
      ],
    ),
  ];
}

/** Whatever is being typed stays, in case the deck comes back. */
function shutNotice() {
  const { shut } = workshop;
  const back =
    shut?.code === "not_found" && !isAdder() && button("restore", t("Bring back"), () => attempt("POST", "/restore"));
  return h("div", { role: "alert", key: "shut" }, shut && h(".problem.stack", null, h("p", null, shut.message), back));
}

function page() {
  const editing = open.get();
  if (editing) return plainPage(editorTitle(editing), shutNotice(), editorView(editing));
  if (review.drafts.length) return plainPage(t("Is this right?"), shutNotice(), reviewView());
  if (!workshop.shut) return plainPage(workshop.deck.name, shutNotice(), deckView());
  return plainPage(workshop.deck.name, shutNotice(), adders(), h("a.button", { href: "/decks" }, t("Home-made decks")));
}

async function follow() {
  const { rev, imports } = workshop.deck;
  if (document.hidden) return;
  await refresh();
  const isOurs = [...imports, ...workshop.deck.imports].some(({ id }) => id === review.token);
  if (workshop.deck.rev !== rev && !isOurs) checkAgain();
}

Promise.all([loadWords("core", "decks", "deck"), ...boot.games.map(({ id }) => loadFaces(id))]).then(() => {
  document.title = workshop.deck.name;
  mount(page);
  resume();
  setInterval(follow, 2000);
});
