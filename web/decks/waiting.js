/** Showing what is in the outbox: the cards that wait for the Wi-Fi, and those that need their writer's word. */

/** @import { Child } from "../core/dom.js" */
/** @import { Item } from "./outbox.js" */
import { face, nameOf } from "../core/card.js";
import { h } from "../core/dom.js";
import { button, shieldLastTap } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { review } from "./drafts.js";
import { reasons } from "./editing.js";
import { open, settle } from "./editor.js";
import { labelFor, listRow } from "./lists.js";
import { items, outbox, tryAgain, waiting } from "./outbox.js";
import { faceOf } from "./typed.js";

/** Refusals that another try would only meet again. */
const TO_BE_MENDED = ["stale", "bad_deck"];

/** @param {Item} item It takes nobody away from what they are doing. */
export function settleIfIdle(item) {
  if (open.get() || review.drafts.length || document.activeElement?.matches("input, textarea, select")) return;
  settle(item);
  shieldLastTap();
}

/** @type {(item: Item) => Child} */
function refusedRow(item) {
  const name = nameOf(faceOf(item.card));
  const why = item.theirs ? t("Someone else has changed this card.") : item.refusal && reasons(item.refusal).join(" ");
  const look = button("settle", labelFor(t("Open"), name), () => settle(item));
  return listRow(item.token, t("Not saved: {name}", { name }), why, look);
}

/** An editor keeps the screen to itself, so there they are only counted. */
function refusedCards() {
  const refused = items().filter(({ token, refusal }) => refusal && token !== open.get()?.replaces);
  if (!refused.length) return null;
  const counted = tn(
    "{n} card is not saved yet. You can see to it afterwards.",
    "{n} cards are not saved yet. You can see to them afterwards.",
    refused.length,
  );
  if (open.get()) return h("p.problem.small", null, counted);
  const mayPass = refused.some(({ refusal }) => !TO_BE_MENDED.includes(refusal?.code ?? ""));
  return h(
    ".problem.stack",
    null,
    h("ul.list", null, refused.map(refusedRow)),
    mayPass && button("send-again", t("Try again"), tryAgain),
  );
}

export function waitingBar() {
  const late = tn(
    "{n} card is waiting for the Wi-Fi. This phone keeps it.",
    "{n} cards are waiting for the Wi-Fi. This phone keeps them.",
    waiting().length,
  );
  return h(".outbox.stack", { role: "status" }, outbox.isLate && h("p.notice.small", null, late), refusedCards());
}

/** The new ones, newest first. */
export function waitingTiles() {
  const cards = outbox.isLate ? waiting().filter(({ was }) => !was) : [];
  return cards
    .reverse()
    .map(({ token, card }) =>
      h("li.waiting", { key: token }, h(".tile", null, face(faceOf(card)), h("span.small", null, t("Waiting…")))),
    );
}
