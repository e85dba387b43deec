/** Telling the story in words: to screen readers, and aloud on a TV that has been asked to. */

import { boot, prefs } from "./boot.js";
import { isKiosk } from "./cues.js";
import { onForget } from "./forget.js";
import { announce } from "./ui.js";

export const voiceKey = "kiosk-voice";

/** Only a voice in the browser itself: any other would send the headline to the internet. */
const voice = () =>
  window.speechSynthesis?.getVoices().find((each) => each.localService && each.lang.startsWith(boot.language));

onForget.push(() => isKiosk && window.speechSynthesis?.cancel());

/** Null where the browser has no voice for the page's language. */
export const readsAloud = () => (voice() ? /** @type {boolean} */ (prefs.get(voiceKey, false)) : null);

/** @param {string} headline */
export function narrate(headline) {
  announce(headline);
  if (!isKiosk || !prefs.get(voiceKey) || !voice()) return;
  // One headline may wait for another, but the voice must not fall further behind the picture.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(headline), { voice: voice(), lang: boot.language }));
}
