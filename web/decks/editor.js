/** Editing one card, or naming new photos one after another. Nothing changes before Save, the photo included. */

/** @import { Child } from "../core/dom.js" */
/** @import { Seen, Typed } from "./card_fields.js" */
/** @import { Stored } from "./open_deck.js" */
/** @import { Item } from "./outbox.js" */
/** @import { Naming } from "./unnamed_photos.js" */
import { api } from "../core/api.js";
import { agreesTo } from "../core/ask.js";
import { boot } from "../core/boot.js";
import { face, fullText, markText } from "../core/card.js";
import { h, redraw } from "../core/dom.js";
import { kindChoices, kindName } from "../core/seats.js";
import { button, form, select, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { cardFields } from "./adding.js";
import { closedByBack } from "./back_button.js";
import { clashes, differences, faceOf, isCut, isInTheWay, joined, seen } from "./card_fields.js";
import { cardPicture, isSendingAPicture } from "./card_picture.js";
import { cropper } from "../pictures/cropper.js";
import { change, clearReport, current, kept, reasons, report, turnTo } from "./open_deck.js";
import { discard, hand, items, waitingFor } from "./outbox.js";
import { leftToName, nextToName } from "./unnamed_photos.js";

/**
 * @typedef {object} Open
 * @property {Seen | null} was Null for a new card that the hub has refused.
 * @property {Typed} card
 * @property {Naming} [naming]
 * @property {boolean} [isPhotoMissing]
 * @property {Stored} [theirs] What someone else has made of the card, where saving would undo that.
 * @property {string} [replaces] The token of the refused save that this one mends.
 */

/** This phone's own copy, of which no change by another takes anything away. */
export const open = kept("editor", /** @type {Open | null} */ (null));

const enterHistory = closedByBack(() => !!open.get(), leave);

/** By the browser's Back, which is easily hit by mistake. A save that the hub has refused goes on waiting. */
async function leave() {
  const now = /** @type {Open} */ (open.get());
  const changed = now.was ? differences(now.was.card, now.card) : ["all"];
  const isUnsaved = now.naming ? !!now.card.text : changed.length > 0 && !now.replaces;
  if (!isUnsaved || (await agreesTo(t("Close the card without saving?")))) close(now);
}

/** @param {Open} now */
function begin(now) {
  open.set(now);
  enterHistory();
  clearReport();
  turnTo("h1");
}

/** @param {Item} item A save that the hub has refused. */
export function settle({ token, card, was, theirs, refusal }) {
  begin({ was, card, theirs, replaces: token });
  current.problems = refusal && !theirs ? reasons(refusal) : [];
  catchUp();
  showAnswers();
}

/** On a small screen the question and its answers lie below the photo. */
const showAnswers = () => document.querySelector(".answers")?.scrollIntoView({ block: "nearest" });

/** @type {(stored: Stored, naming?: Naming) => void} */
export function edit(stored, naming) {
  const refused = items().find(({ was, refusal }) => refusal && was?.id === stored.id);
  if (refused) return settle(refused);
  const waiting = waitingFor(stored.id);
  const was = waiting?.was ? { ...waiting.was, card: waiting.card } : seen(stored);
  begin({ was, card: naming ? { ...was.card, text: "" } : was.card, naming, isPhotoMissing: stored.is_missing });
  const field = /** @type {HTMLElement} */ (document.querySelector("[name=text]"));
  return naming && field.focus({ preventScroll: true });
}

/** Takes in what others have done to the open card. Where that is in the way, it is shown instead. */
export function catchUp() {
  const now = open.get();
  if (!now?.was) return redraw();
  const { was, card } = now;
  const { cards, unnamed, removed } = current.deck;
  const known = (now.theirs ?? was).rev;
  const theirs = [...cards, ...unnamed.cards, ...removed.cards].find(({ id, rev }) => id === was.id && rev > known);
  const isClash = theirs && isInTheWay(was, card, theirs);
  if (theirs) open.set(isClash ? { ...now, theirs } : upon(now, theirs));
  redraw();
  return isClash && showAnswers();
}

/** What has been deleted for good, or taken away, leaves the open card too. Only what was typed here stays. */
export async function dropErased() {
  const id = open.get()?.was?.id;
  if (id === undefined) return;
  const { error, ...answer } = await api("GET", `decks/${current.deck.id}/cards/${id}`);
  const now = open.get();
  if (now?.was?.id !== id) return;
  const isErased = error?.is_gone || (error?.code === "not_found" && !current.shut);
  if (isErased) open.set(onlyTyped(now.was.card, now.card));
  else if (!error && answer.rev > now.was.rev) open.set(withoutOldPhoto(now, now.was, /** @type {any} */ (answer)));
  redraw();
}

/** @type {(was: Typed, card: Typed) => Open | null} As a new card. */
function onlyTyped(was, card) {
  const changed = differences(was, card);
  const text = changed.includes("text") ? card.text : "";
  const detail = changed.includes("detail") ? card.detail : "";
  const photo = card.photo?.whole === was.photo?.whole ? null : card.photo;
  return text || detail || photo ? { was: null, card: { ...card, text, detail, photo } } : null;
}

/** @type {(now: Open, was: Seen, theirs: Stored) => Open} A photo that the card has lost goes, however it was moved here. */
function withoutOldPhoto(now, was, theirs) {
  const isLost = !theirs.photo && now.card.photo?.whole === was.card.photo?.whole;
  const mine = isLost ? { ...now, card: { ...now.card, photo: null } } : now;
  return isInTheWay(was, mine.card, theirs) ? { ...mine, theirs } : upon(mine, theirs);
}

/** @type {(now: Open, theirs: Stored) => Open} The same edit, made to their card. */
function upon(now, theirs) {
  const was = seen(theirs);
  return { ...now, was, card: joined((now.was ?? was).card, now.card, was.card), theirs: undefined };
}

/** @param {Open} now */
function close({ was }) {
  open.set(null);
  turnTo(was ? `[data-card="${was.id}"]` : "h1");
}

/** @param {Open} now */
function goOn(now) {
  const { naming, was, replaces } = now;
  if (replaces) discard(replaces);
  if (!naming || !was) return close(now);
  const rest = { ...naming, passed: [...naming.passed, was.id] };
  const next = nextToName(rest);
  return next ? edit(next, rest) : close({ ...now, was: null });
}

/** @param {Partial<Typed>} changes */
function update(changes) {
  const now = open.get();
  if (now) open.set({ ...now, card: { ...now.card, ...changes } });
  redraw();
}

/** @param {Open} now The next photo comes at once, so that no letter of its name is lost. */
function save(now) {
  if (isSendingAPicture()) return toast(t("One moment: the hub is still at work."));
  hand(now.card, now.was);
  return goOn(now);
}

/** @type {(now: Open, id: number) => Promise<void>} */
async function remove(now, id) {
  if (!(await change("DELETE", `/cards/${id}`))) return;
  if (open.get()?.was?.id === id) goOn(now);
  toast(t("Removed. You can bring it back under “Removed cards”."));
}

/** @type {(now: Open, theirs: Stored) => Child} */
function theirCard({ was, card }, theirs) {
  if (theirs.is_removed) return h("p", null, t("Someone has removed this card. Saving brings it back."));
  const fields = was ? clashes(was.card, card, seen(theirs).card) : [];
  const marks = [
    fields.includes("kind") && kindName(theirs.kind),
    markText(theirs.face, "value"),
    markText(theirs.face, "instruction"),
    fields.includes("count") && `${theirs.count} ×`,
    fields.includes("photo") && !theirs.photo && t("no photo"),
  ];
  return [
    h("p", null, t("Someone else has just saved this card as:")),
    h(
      ".row",
      null,
      fields.includes("photo") && theirs.photo && h("img", { src: theirs.face.picture, alt: t("Their photo") }),
      h("b.grow", null, [fullText(theirs.face), ...marks].filter(Boolean).join(" · ")),
    ),
  ];
}

/** @type {(now: Open, theirs: Stored) => Child} Neither is a submit button, since Enter may be pressed without looking. */
function settlingButtons(now, theirs) {
  const saveMine = () => document.forms[0].reportValidity() && save(upon(now, theirs));
  return [
    button("save.main.grow", theirs.is_removed ? t("Save") : t("Save mine instead"), saveMine),
    button("keep-theirs.grow", theirs.is_removed ? t("Leave it removed") : t("Keep theirs"), () => goOn(now)),
  ];
}

/** @type {(now: Open) => Child} */
function savingButtons(now) {
  const [does, label] = now.naming ? ["skip", t("Skip")] : ["cancel", now.replaces ? t("Discard") : t("Cancel")];
  return [h("button.main.grow", { "data-do": "save" }, t("Save")), button(does, label, () => goOn(now))];
}

/** @param {Open} now */
export function editorTitle({ card, naming }) {
  if (!naming) return t("Edit the card");
  return boot.kinds[card.kind]?.detail ? t("Who is this?") : t("What is this?");
}

/** @param {Open} now */
export function editorView(now) {
  const { was, card, naming, theirs } = now;
  const picture = cardPicture(`card ${was?.id}`, card, (photo) => open.get()?.was?.id === was?.id && update({ photo }));
  if (picture.pad) return h("section.panel.stack", null, picture.pad, report());
  return h(
    "section.panel.editing",
    { key: was?.id, class: { naming } },
    card.photo && isCut(card.photo)
      ? cropper(card.photo, (frame) => card.photo && update({ photo: { ...card.photo, frame } }))
      : face(faceOf(card)),
    form(
      "edit",
      () => (theirs ? turnTo(".clash") : save(now)),
      now.isPhotoMissing &&
        !card.photo &&
        h("p.notice", null, t("This card's photo is missing from the hub. Give it a new one.")),
      cardFields(naming ? { ...card, count: undefined } : card, update),
      !naming && [
        select("kind", t("Kind of card"), kindChoices(), card.kind, (kind) => update({ kind })),
        picture.chooser,
      ],
      report(),
      h("div", { role: "alert" }, theirs && h(".notice.stack.clash", { tabindex: -1 }, theirCard(now, theirs))),
      h(".row.answers", null, theirs ? settlingButtons(now, theirs) : savingButtons(now)),
      h(
        ".row",
        null,
        was && !theirs && button("remove.quiet", t("Remove the card"), () => remove(now, was.id)),
        naming &&
          leftToName(naming) > 0 &&
          button("cancel.quiet", t("Name the rest later ({n})", { n: leftToName(naming) }), () => close(now)),
      ),
    ),
  );
}
