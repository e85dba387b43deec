/** Getting a player's attention, and the pace of animations. */

import { prefs, sleep } from "./boot.js";

/** @type {AudioContext | undefined} */
let audio;

const TUNES = { turn: [660, 880], good: [523, 659, 784], bad: [311, 233], flash: [1400], fired: [392, 330, 262, 196] };

/** The kiosk sounds unless it is muted. A phone is quiet unless asked. */
export const soundKey = document.body.classList.contains("page-kiosk") ? "kiosk-sound" : "sound";

/** @param {keyof TUNES} name */
export function sound(name) {
  if (!prefs.get(soundKey, soundKey !== "sound") || !window.AudioContext) return;
  const context = (audio ??= new AudioContext());
  if (context.state !== "running") return void context.resume();
  TUNES[name].forEach((pitch, at) => {
    const [tone, gain, start] = [context.createOscillator(), context.createGain(), context.currentTime + at * 0.13];
    tone.frequency.value = pitch;
    gain.gain.setValueAtTime(0.15, start);
    gain.gain.exponentialRampToValueAtTime(0.001, start + 0.25);
    tone.connect(gain).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.25);
  });
}

// A browser lets sound start only from a tap.
addEventListener("click", () => prefs.get("sound") && window.AudioContext && (audio ??= new AudioContext()).resume());

export function nudge() {
  if ("vibrate" in navigator) navigator.vibrate(120);
  sound("turn");
}

/**
 * A kiosk in a hidden tab only keeps up.
 * @param {number} milliseconds
 */
export const paced = (milliseconds) =>
  document.hidden && soundKey !== "sound" ? 0 : milliseconds * prefs.get("pace", 1);

/** @param {number} milliseconds */
export const pause = (milliseconds) => (paced(milliseconds) ? sleep(paced(milliseconds)) : Promise.resolve());

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
