/** Making the cards in the lobby: a face, and then a few cards in secret. */

/** @import { Child } from "../core/dom.js" */
/** @import { Guest, State, Task } from "../core/types.js" */
import { tabMemory } from "../core/boot.js";
import { h } from "../core/dom.js";
import { token } from "../core/seats.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { gate } from "../table/gate.js";
import { phone, writeFor } from "../table/phone.js";
import { cardForm, draftOf } from "./card_form.js";
import { isDrawing } from "./card_picture.js";
import { doneText } from "./kiosk.js";
import { memory } from "./memory.js";
import { offerAt } from "./offer.js";
import { faceChoice } from "./selfie.js";
import { strikeButton } from "./striking.js";
import { whoIsIt } from "./who_is_it.js";

/** @type {(state: State, me: Guest, open: (step: number | "face") => void) => Child} */
function finished({ table, member, writing = [] }, me, open) {
  const cards = writing.map(
    ({ text }, at) =>
      text && button("rewrite.quiet", t("Change card {number}", { number: at + 1 }), () => open(at), { key: at }),
  );
  return [
    h(".row.thanks", null, token(me), h("h2.grow", { tabindex: -1 }, t("Your cards are in the hat!"))),
    !member && h("p", { role: "status" }, doneText(table)),
    h(
      ".row",
      null,
      cards,
      button("reface.quiet", t("Change my picture"), () => open("face")),
    ),
  ];
}

/**
 * A seat's cards stay with the phone that wrote them, so a new phone has only the table's word that they are done.
 * @type {(state: State, me: Guest) => boolean}
 */
function isDoneElsewhere({ table, writing = [] }, me) {
  const wasSentFromHere = (/** @type {number} */ at) => draftOf(table, writing, at).value?.text === null;
  const hasWrittenHere = writing.some(({ text }, at) => text || wasSentFromHere(at));
  return !hasWrittenHere && !!table.party?.done?.includes(me.id);
}

/** @param {Task[]} writing A line that has nobody to be about yet does not hold the others up. */
function firstDue(writing) {
  const ready = writing.findIndex(({ text, is_about: isAbout, subject }) => text === null && (!isAbout || subject));
  return ready >= 0 ? ready : writing.findIndex(({ text }) => text === null);
}

/** @type {(table: State["table"], me: Guest) => Child} Between one's own cards, and those of people with no phone. */
function writingForOthers(table, me) {
  const theirs = table.seats.filter(({ id }) => phone.info.writes_for.includes(id));
  if (theirs.some(({ id }) => id === me.id))
    return h(
      ".notice.row",
      null,
      h("p.grow", { role: "status" }, t("These are {name}'s cards. Hand the phone over, or write what they say.", me)),
      button("write-own", t("Back to mine"), () => writeFor(null)),
    );
  const buttons = theirs.map((player) => {
    const label = [table.party?.done?.includes(player.id) && "✓ ", t("Write for {name}", player)];
    return button("write-for.grow", label, () => writeFor(player.id), { key: player.id });
  });
  return buttons.length > 0 && h(".row", null, buttons);
}

/** @param {State} state */
export function making(state) {
  const { table, writing } = state;
  const me = state.member ?? table.seats.find(({ id }) => id === phone.player);
  const offer = offerAt(table);
  if (!me || !offer || !writing) return null;
  const hasFace = memory("face", false);
  const opened = memory(`${table.game} ${table.party?.batch} open`, /** @type {number | "face" | null} */ (null));
  const isDone = isDoneElsewhere(state, me);
  const due = isDone ? -1 : firstDue(writing);
  const hasBegun = isDone || hasFace.value || table.party?.batch || writing.some(({ text }) => text);
  const step = opened.value ?? (hasBegun ? due : "face");
  /** @param {number | "face" | null} step */
  const goTo = (step) => {
    tabMemory.set(hasFace.key, true);
    opened.set(step);
    /** @type {HTMLElement | null} */ (document.querySelector(".making [name=card], .making h2"))?.focus();
  };
  const close = () => goTo(null);
  // A face is no secret, and the camera counts as a locked screen.
  const isForAnother = phone.info.writes_for.includes(me.id);
  const others = writingForOthers(table, me);
  if (gate.isShared && gate.holder === null && step !== "face" && !isForAnother) {
    const question = h("h2", { tabindex: -1, "data-focus": true }, t("Who is writing?"));
    return h("section.panel.stack.making", null, question, whoIsIt(), others, strikeButton());
  }
  const content =
    step === "face"
      ? [h("h2", null, t("You will be on a card. How do you look?")), faceChoice(me, offer.face_parts, close)]
      : writing[step]
        ? cardForm(state, step, offer, close)
        : finished(state, me, goTo);
  const drawing = step !== "face" && writing[step] && isDrawing(draftOf(table, writing, step).key);
  return h(
    "section.panel.stack.making",
    { "data-step": step, class: { drawing } },
    isForAnother ? others : whoIsIt(me.id),
    content,
    !isForAnother && !drawing && others,
    strikeButton(),
  );
}
