/** Editing one card, or naming new photos one after another. Nothing changes before Save, the photo included. */

/** @import { Photo, Stored } from "./editing.js" */
/** @import { Typed } from "./forms.js" */
import { boot } from "../core/boot.js";
import { face } from "../core/card.js";
import { h, redraw } from "../core/dom.js";
import { kindChoices } from "../core/seats.js";
import { button, form, select, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { cropper } from "./cropper.js";
import { cardOf, change, clearReport, kept, report, turnTo, workshop } from "./editing.js";
import { asSent, cardFields, filePicker } from "./forms.js";
import { sendFile } from "./sending.js";

/**
 * @typedef {object} Open
 * @property {Stored} was
 * @property {Typed & { photo: Photo | null }} card
 * @property {boolean} isPhotoChanged
 * @property {number[] | null} passed While photos are being named: those that are done or skipped.
 */

/** This phone's own copy, which no change by another touches. */
export const open = kept("editing", /** @type {Open | null} */ (null));
/** @type {number | null} The share of a new photo that has been sent. */
let sent = null;
let isSaving = false;

/** @type {(was: Stored, passed?: number[] | null) => void} */
export function edit(was, passed = null) {
  const { kind, value, instruction, count, photo, face } = was;
  const card = { kind, value, instruction, photo, text: passed ? "" : face.text, detail: face.detail ?? "" };
  open.set({ was, card: passed ? card : { ...card, count }, isPhotoChanged: false, passed });
  clearReport();
  turnTo("h1");
  if (passed) /** @type {HTMLElement} */ (document.querySelector("[name=text]")).focus({ preventScroll: true });
}

/** @param {number[]} passed */
const toName = (passed) => workshop.deck.unnamed.cards.filter(({ id }) => !passed.includes(id));

/** @param {number[]} passed */
export function nameNext(passed) {
  const [first] = toName(passed);
  if (first) return edit(first, passed);
  open.set(null);
  return turnTo("h1");
}

/** @param {Open} now */
function close({ was }) {
  open.set(null);
  turnTo(`[data-card="${was.id}"]`);
}

/** @param {Open} now */
const goOn = (now) => (now.passed ? nameNext([...now.passed, now.was.id]) : close(now));

/** @param {Partial<Open["card"]>} changes */
function update(changes) {
  const now = open.get();
  if (now)
    open.set({ ...now, card: { ...now.card, ...changes }, isPhotoChanged: now.isPhotoChanged || "photo" in changes });
  redraw();
}

/** @param {File[]} files */
async function choosePhoto([file]) {
  const id = open.get()?.was.id;
  /** @param {number | null} share */
  const progress = (share) => {
    sent = share;
    redraw();
  };
  progress(0);
  const { photo, error } = await sendFile(`decks/${workshop.deck.id}/photos`, file, progress);
  workshop.problems = error ? [`${file.name}: ${error.message}`] : [];
  if (photo && open.get()?.was.id === id) update({ photo });
  progress(null);
}

/** @type {(now: Open, method: string, body?: object) => Promise<boolean>} */
async function act(now, method, body) {
  if (isSaving) return false;
  isSaving = true;
  redraw();
  const isDone = (await change(method, `/cards/${now.was.id}`, body)) !== null;
  isSaving = false;
  if (isDone && open.get()?.was.id === now.was.id) goOn(now);
  else redraw();
  return isDone;
}

/**
 * The next photo comes at once, so that no letter of its name is lost. One that the hub refuses comes back.
 * @type {(now: Open, method: string, body?: object) => Promise<void>}
 */
async function nameAndGoOn(now, method, body) {
  goOn(now);
  if ((await change(method, `/cards/${now.was.id}`, body)) !== null) return;
  open.set(now);
  redraw();
}

/** @param {Open} now */
function save(now) {
  const { card, was, isPhotoChanged } = now;
  if (sent !== null) return toast(t("One moment: the hub is still at work."));
  return (now.passed ? nameAndGoOn : act)(now, "PUT", {
    ...asSent({ count: was.count, ...card }),
    restore: true,
    ...(isPhotoChanged && { photo: card.photo }),
  });
}

/** @param {Open} now */
async function remove(now) {
  if (await act(now, "DELETE")) toast(t("Removed. You can bring it back under “Removed cards”."));
}

/** @param {Stored} was */
function newsOf(was) {
  const { cards, unnamed, removed } = workshop.deck;
  if (isSaving) return null;
  if (removed.cards.some(({ id }) => id === was.id)) return t("Someone has removed this card. Saving brings it back.");
  const now = [...cards, ...unnamed.cards].find(({ id }) => id === was.id);
  const isChanged = now && JSON.stringify([now.face, now.count]) !== JSON.stringify([was.face, was.count]);
  return isChanged && t("Someone has just saved this card as “{text}”. Saving puts yours in its place.", now);
}

/** @param {Open} now */
export function editorTitle({ card, passed }) {
  if (!passed) return t("Edit the card");
  return boot.kinds[card.kind]?.detail ? t("Who is this?") : t("What is this?");
}

/** @param {Open} now */
export function editorView(now) {
  const { was, card, passed } = now;
  const news = newsOf(was);
  const photoButtons = h(
    ".row",
    null,
    filePicker("photo", t("Choose a photo"), "image/*", choosePhoto, false),
    card.photo && button("no-photo.grow", t("Remove the photo"), () => update({ photo: null })),
  );
  const saving = h("button.main.grow", { "data-do": "save", "aria-busy": isSaving }, t("Save"));
  return h(
    "section.panel.editing",
    { key: was.id, class: { naming: passed } },
    card.photo
      ? cropper(card.photo, (frame) => card.photo && update({ photo: { ...card.photo, frame } }))
      : face(cardOf({ ...asSent(card), picture: null })),
    form(
      "edit",
      () => save(now),
      h("div", { role: "status" }, news && h("p.notice", null, news)),
      was.is_missing &&
        !card.photo &&
        h("p.notice", null, t("This card's photo is missing from the hub. Give it a new one.")),
      cardFields(card, update),
      !passed && [
        select("kind", t("Kind of card"), kindChoices(), card.kind, (kind) => update({ kind })),
        photoButtons,
      ],
      sent !== null && h("progress", { value: sent, "aria-label": t("Sending the photo") }),
      report(),
      h(
        ".row",
        null,
        saving,
        passed ? button("skip", t("Skip"), () => goOn(now)) : button("cancel", t("Cancel"), () => close(now)),
      ),
      h(
        ".row",
        null,
        button("remove.quiet", t("Remove the card"), () => remove(now)),
        passed &&
          button(
            "cancel.quiet",
            t("Name the rest later ({n})", {
              n: workshop.deck.unnamed.rows - workshop.deck.unnamed.cards.length + toName(passed).length,
            }),
            () => close(now),
          ),
      ),
    ),
  );
}
