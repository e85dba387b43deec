/** Keeping a deck a surprise, and the links that open it. */

/** @import { Child } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { fold } from "../core/lists.js";
import { input, toggle } from "../core/ui.js";
import { t } from "../core/words.js";
import { attempt, current, isAdder } from "./open_deck.js";

/** @type {(name: string, label: string, url: string) => Child} A page over plain HTTP has no clipboard, so it is there to be selected. */
const linkField = (name, label, url) =>
  input(name, label, { value: url, readonly: true, onfocus: (/** @type {any} */ event) => event.target.select() });

export function secrecy() {
  const { id, hidden, links } = current.deck;
  if (isAdder()) return null;
  const open = h("p.small", null, t("Anyone on this Wi-Fi can open the deck and add cards at the same time."));
  if (!links) return open;
  return h(
    "section.panel.stack.secrecy",
    null,
    toggle("hidden", t("Keep it a surprise"), !!hidden, (on) => attempt("PATCH", "", { hidden: on })),
    hidden
      ? [
          h("p.small", null, t("Others see only its name and size, until its cards are dealt in a game.")),
          h("img.qr", { src: `/api/decks/${id}/link.svg`, alt: t("QR code of the link for adding cards") }),
          linkField("adder-link", t("With this link, others add cards without seeing the rest"), links.adder),
          fold(
            "own",
            t("Open it on another phone of yours"),
            linkField("maker-link", t("This link shows everything. Keep it to yourself."), links.maker),
          ),
        ]
      : open,
  );
}
