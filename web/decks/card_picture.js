/** The picture of a card that is being typed or edited: found for its words, drawn, or photographed. */

/** @import { Child } from "../core/dom.js" */
/** @import { Typed } from "./card_fields.js" */
/** @import { Photo } from "./open_deck.js" */
import { boot } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { later } from "../core/later.js";
import { FOR_PRINT, sendFile } from "../core/sending.js";
import { t } from "../core/words.js";
import { wholePicture } from "./card_fields.js";
import { current } from "./open_deck.js";

/** @type {number | null} The share of a new picture that has been sent. */
let sent = null;

export const isSendingAPicture = () => sent !== null;

/** @param {number | null} share */
function progress(share) {
  sent = share;
  redraw();
}

/** @type {(key: string, card: Typed, take: (photo: Photo | null) => void) => { pad: Child, chooser: Child }} */
export function cardPicture(key, card, take) {
  const pictures = later("pictures/chooser.js", "pictures/pictures.css");
  /** @param {Blob} file */
  const send = async (file) => {
    progress(0);
    const { photo, error } = await sendFile(`decks/${current.deck.id}/photos`, file, progress, { side: FOR_PRINT });
    current.problems = error ? [file instanceof File ? `${file.name}: ${error.message}` : error.message] : [];
    if (photo) take(photo);
    progress(null);
    return !!photo;
  };
  const choosing = {
    key: `deck ${current.deck.id} ${key}`,
    text: card.text,
    picture: card.photo?.whole ?? null,
    mayFind: !!boot.kinds[card.kind]?.is_a_thing,
    choose: (/** @type {string | null} */ name) => name !== card.photo?.whole && take(name ? wholePicture(name) : null),
    send,
  };
  const bar = sent !== null && h("progress", { value: sent, "aria-label": t("Sending the photo") });
  const pad = pictures?.openPad(choosing);
  return { pad: pad && [pad, bar], chooser: [pictures?.chooser(choosing), bar] };
}
