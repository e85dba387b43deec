/** Showing what is in the outbox: the cards that wait for the Wi-Fi, and those that need their writer's word. */

/** @import { Item } from "./outbox.js" */
import { face, fullText } from "../core/card.js";
import { h } from "../core/dom.js";
import { button, shieldLastTap } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { faceOf } from "./card_fields.js";
import { review } from "./drafts.js";
import { open, settle } from "./editor.js";
import { current, sentences } from "./open_deck.js";
import { items, outbox, tryAgain, waiting } from "./outbox.js";

/** Refusals that another try would only meet again. */
const TO_BE_MENDED = ["stale", "bad_deck"];

/** @param {Item} item It takes nobody away from what they are doing. */
export function settleIfIdle(item) {
  if (open.get() || review.drafts.length || document.activeElement?.matches("input, textarea, select")) return;
  settle(item);
  shieldLastTap();
}

/** One line, since it stays in view. An open editor is finished first. */
function refusedCards() {
  const refused = items().filter(({ token, refusal }) => refusal && token !== open.get()?.replaces);
  if (!refused.length) return null;
  const mayPass = refused.some(({ refusal }) => !TO_BE_MENDED.includes(refusal?.code ?? ""));
  return h(
    ".problem.row",
    null,
    h("span.grow", null, tn("{n} card is not saved.", "{n} cards are not saved.", refused.length)),
    !open.get() && [
      button("settle", t("See why"), () => settle(refused[0])),
      mayPass && button("send-again", t("Try again"), tryAgain),
    ],
  );
}

/** With no deck to come back, their words can only be copied. */
function strandedCards() {
  const texts = items().map(({ card }) => fullText(faceOf(card)));
  const lead = tn("{n} card was not saved:", "{n} cards were not saved:", texts.length);
  return texts.length > 0 && h(".notice", null, h("p", null, lead), sentences("", texts));
}

export function waitingBar() {
  if (current.shut?.is_gone) return h(".stranded", { role: "status" }, strandedCards());
  const count = waiting().length;
  const late = current.shut
    ? tn(
        "This phone keeps {n} card until the deck is back.",
        "This phone keeps {n} cards until the deck is back.",
        count,
      )
    : tn(
        "{n} card is waiting for the Wi-Fi. This phone keeps it.",
        "{n} cards are waiting for the Wi-Fi. This phone keeps them.",
        count,
      );
  return h(".outbox.stack", { role: "status" }, outbox.isLate && h("p.notice", null, late), refusedCards());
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
