/** The cover photo: a new one, or one of the deck's own. */

/** @import { Child } from "../core/dom.js" */
/** @import { Photo } from "../decks/open_deck.js" */
import { boot } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { FOR_PRINT, sendFile } from "../core/sending.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { cropper } from "../pictures/cropper.js";
import { gift, look } from "./look.js";

const MOST_OFFERED = 12;
/** @type {number | null} The share of a new photo that has been sent. */
let sent = null;

export const isSendingACover = () => sent !== null;

/** @param {number | null} share */
function progress(share) {
  sent = share;
  redraw();
}

/** @type {(choose: (cover: Photo | null) => unknown) => Child} */
export function coverChoice(choose) {
  const { cover } = look();
  /** @param {any} event */
  const onchange = async ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (!file) return;
    progress(0);
    const { photo, error } = await sendFile(`decks/${gift.deck.id}/photos`, file, progress, { side: FOR_PRINT });
    gift.problem = error ? `${file.name}: ${error.message}` : "";
    if (photo) choose(photo);
    progress(null);
  };
  const field = h("input.unseen", { type: "file", name: "cover", accept: "image/*", onchange });
  const own = gift.deck.cards.filter(({ photo }) => photo?.whole.endsWith(".jpg")).slice(0, MOST_OFFERED);
  const offers = own.map(({ id, face, photo }) =>
    button("own-photo", h("img", { src: face.picture, alt: face.text }), () => choose(photo), { key: id }),
  );
  return h(
    "fieldset.stack",
    { key: "cover" },
    h("legend", null, t("Cover photo")),
    offers.length > 0 && h(".row.own", null, offers),
    cover && cropper(cover, (frame) => choose({ ...cover, frame })),
    h(
      ".row",
      null,
      !boot.locked && h("label.button.grow", null, cover ? t("Another photo") : t("Choose a photo"), field),
      cover && button("no-cover.grow", t("No photo"), () => choose(null)),
    ),
    sent !== null && h("progress", { value: sent, "aria-label": t("Sending the photo") }),
  );
}
