/** One home-made deck: add to it, see each card as it will look, play it or print it. */

/** @import { Game } from "../core/types.js" */
/** @import { Stored } from "./open_deck.js" */
import { api } from "../core/api.js";
import { askForText } from "../core/ask.js";
import { boot, loadScript, loadStyle } from "../core/boot.js";
import { face, loadFaces } from "../core/card.js";
import { h, mount } from "../core/dom.js";
import { listedGames } from "../core/editions.js";
import { onErased } from "../core/erased.js";
import { countsText } from "../core/seats.js";
import { button, leavingFor, plainPage, toast } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";
import { adders } from "./adding.js";
import { faceOf } from "./card_fields.js";
import { compareAgain, review } from "./drafts.js";
import { earlierWords, removedCards } from "./earlier.js";
import { catchUp, dropErased, edit, editorTitle, editorView, open } from "./editor.js";
import { findButton, findPictures, foundView, isFinding } from "./finding_pictures.js";
import { attempt, change, current, isAdder, refresh, refreshWhole, want } from "./open_deck.js";
import { deliver, isAllSent, outbox, waiting, waitingFor } from "./outbox.js";
import { settleIfIdle, waitingBar, waitingTiles } from "./outbox_view.js";
import { resume, reviewView } from "./review.js";
import { sharing } from "./sharing.js";
import { latestImport, otherImports } from "./undo.js";
import { namingButtons } from "./unnamed_photos.js";

/** @param {() => unknown} action One that takes the whole deck, which must not lack what was just typed. */
const onceAllIsSent = async (action) =>
  (await isAllSent()) ? action() : toast(t("Some cards have not reached the hub yet."));

/** @param {any} event */
function followLink(event) {
  const link = event.currentTarget;
  if (!waiting().length) return;
  event.preventDefault();
  onceAllIsSent(() => link.click());
}

const play = leavingFor(async (/** @type {Game} */ game) => {
  const { abouts, loadAbout } = await loadScript("core/games.js");
  await loadAbout(game.id);
  const options = abouts[game.id].presets?.table;
  const { code, error } = await api("POST", "tables", { game: game.id, options, decks: [current.deck.id] });
  return { url: `/j/${code}`, error };
});

const remove = leavingFor(async () => {
  const { error } = await api("DELETE", `decks/${current.deck.id}`);
  return { url: "/decks?bin", error };
});

/** A new name that the hub did not take is offered again. */
let unsavedName = "";

async function rename() {
  const name = await askForText(t("Name of the deck"), unsavedName || current.deck.name);
  if (!name) return;
  unsavedName = (await change("PATCH", "", { name })) ? "" : name;
  if (unsavedName) toast(current.problems.join(" "));
}

/** @param {Stored} row */
function cardItem(row) {
  const saved = row.is_missing ? { ...row.face, picture: undefined } : row.face;
  const unsent = outbox.isLate && waitingFor(row.id);
  const state = unsent ? t("Waiting…") : row.is_missing ? h("b", null, t("Photo missing")) : !boot.locked && t("Edit");
  return h(
    "li",
    { key: row.id, class: { waiting: unsent } },
    button(
      "edit.tile",
      [
        face(unsent ? { ...faceOf(unsent.card), picture: saved.picture } : saved),
        h("span.small", null, row.count > 1 && `${row.count} × · `, state),
      ],
      () => (boot.locked ? toast(boot.locked) : edit(row)),
      { "data-card": row.id },
    ),
  );
}

function uses() {
  const { id, counts } = current.deck;
  if (isAdder()) return h("p.notice", null, t("This deck is a surprise. You see only the cards that you have added."));
  const toGift = { href: `/decks/${id}/gift`, "data-do": "gift", onclick: followLink };
  const rows = listedGames
    .filter(({ kinds }) => kinds.some((kind) => counts[kind]))
    .map((game) =>
      h(
        ".row",
        { key: game.id },
        button("play.main.grow", t("Play {game}", { game: game.title }), () => onceAllIsSent(() => play(game))),
        h(
          "a.button.grow",
          { href: `/print?game=${game.id}&deck=${id}`, "data-do": "print", onclick: followLink },
          t("Print these cards"),
        ),
      ),
    );
  return [rows, rows.length > 0 && h("a.button", toGift, t("Make it a gift"))];
}

function deckView() {
  const { id, counts, cards, rows, start, page } = current.deck;
  return [
    h("p", { key: "counts" }, countsText(counts)),
    !boot.locked && [sharing(), latestImport(), namingButtons(edit)],
    uses(),
    boot.locked ? h("p.notice", null, boot.locked) : adders(),
    !boot.locked && findButton(),
    h("ul.tiles", null, waitingTiles(), cards.map(cardItem)),
    h(
      ".row",
      { key: "pages" },
      start > 0 && button("newer.grow", t("Newer cards"), () => want({ start: start - page })),
      start + page < rows && button("older.grow", t("Older cards"), () => want({ start: start + page })),
    ),
    !boot.locked && [otherImports(), removedCards(), earlierWords()],
    h(
      ".row.whole-deck",
      { key: "deck" },
      h("a.button.grow", { href: "/decks" }, t("Home-made decks")),
      !isAdder() && [
        !boot.locked && button("rename.grow", t("Rename"), rename),
        h(
          "a.button.grow",
          { href: `/api/decks/${id}/export.zip`, download: "", onclick: followLink },
          t("Download as a zip"),
        ),
        !boot.locked && button("delete.grow", t("Move to the bin"), () => onceAllIsSent(remove)),
      ],
    ),
  ];
}

/** Whatever is being typed stays, in case the deck comes back. */
function shutNotice() {
  const { shut } = current;
  const isInTheBin = shut?.code === "not_found" && !shut.is_gone;
  const back = isInTheBin && !isAdder() && button("restore", t("Bring back"), () => attempt("POST", "/restore"));
  return h("div", { role: "alert", key: "shut" }, shut && h(".problem.stack", null, h("p", null, shut.message), back));
}

function page() {
  const editing = open.get();
  const notices = [shutNotice(), waitingBar()];
  if (editing) return plainPage(editorTitle(editing), notices, editorView(editing));
  if (review.drafts.length) return plainPage(t("Is this right?"), notices, reviewView());
  if (isFinding() && !current.shut) return plainPage(t("Do these pictures fit?"), notices, foundView());
  if (!current.shut) return plainPage(current.deck.name, notices, deckView());
  const title = current.shut.is_gone ? t("Home-made decks") : current.deck.name;
  return plainPage(title, notices, adders(), h("a.button", { href: "/decks" }, t("Home-made decks")));
}

async function follow() {
  if (document.hidden) return;
  deliver();
  await refresh();
  catchUp();
  compareAgain();
}

Promise.all([
  loadWords("core", "decks/deck_page"),
  loadStyle("pictures/cropper.css"),
  ...listedGames.map(({ id }) => loadFaces(id)),
]).then(() => {
  document.title = current.deck.name;
  outbox.onRefusal = settleIfIdle;
  mount(page);
  deliver();
  resume();
  setInterval(follow, 2000);
  onErased(() => refreshWhole().then(dropErased));
  onErased(() => isFinding() && findPictures());
});
