/** A TV's place: it tells the hub that it is on, and follows what a host or a guest has chosen for it. */

import { api } from "../core/api.js";
import { boot, prefs, tabMemory } from "../core/boot.js";
import { soundKey } from "../core/cues.js";
import { setLanguage } from "../core/ui.js";
import { readsAloud, voiceKey } from "../core/voice.js";

/**
 * @typedef {object} KioskInfo
 * @property {string | null} code
 * @property {boolean} is_closed Its table is not in use, so nothing of it may be shown.
 * @property {string} place
 * @property {{ code: string, names: string[] } | null} unfinished
 * @property {string | null} language
 * @property {boolean | null} sound
 * @property {boolean | null} voice
 * @property {string} url
 * @property {string | null} name_url
 * @property {{ name: string, password: string } | null} wifi
 * @property {string | null} cable_url
 * @property {boolean} is_reachable
 * @property {{ state: string, name: string, problem: string | null } | null} network
 * @property {string | null} no_phone Why none may have come.
 * @property {string | null} set_aside
 * @property {string | null} lost
 * @property {boolean} has_history
 * @property {string} stamp
 * @property {number} [rev]
 * @property {string} erased
 * @property {string | null} [offer] For a second TV, the name of the place that it could have.
 * @property {string[]} [places]
 */

/** @type {string} */
export const screenId = tabMemory.get("screen") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
tabMemory.set("screen", screenId);
/** @type {string} A TV that was given a place goes back to it the next time that it is turned on. */
let place = new URLSearchParams(location.search).get("place") ?? prefs.get("place", "");

/** @param {string} name */
export function moveTo(name) {
  place = name;
  prefs.set("place", name);
  const url = new URL(location.href);
  if (name) url.searchParams.set("place", name);
  else url.searchParams.delete("place");
  history.replaceState(null, "", url);
}

/**
 * A host's choice is followed once, so that the TV's own settings can still change it.
 * @type {(key: string, value: unknown) => boolean}
 */
function isNewChoice(key, value) {
  const isNew = value !== null && tabMemory.get(key) !== value;
  tabMemory.set(key, value);
  return isNew;
}

/** @returns {Promise<KioskInfo & { error?: { code: string, message: string } }>} */
export async function checkIn() {
  const from = place;
  const wish = { screen: screenId, place, sound: prefs.get(soundKey, true), voice: readsAloud() };
  /** @type {any} */
  const info = await (boot.fixed ? api("GET", "kiosk", undefined, 8000) : api("POST", "kiosk", wish, 8000));
  if (info.error || boot.fixed || from !== place) return info;
  if (!place && info.place) moveTo(info.place);
  if (isNewChoice("chosen sound", info.sound)) prefs.set(soundKey, info.sound);
  if (isNewChoice("chosen voice", info.voice)) prefs.set(voiceKey, info.voice);
  if (isNewChoice("chosen language", info.language) && info.language !== boot.language)
    setLanguage("kiosk_lang", info.language);
  return info;
}
