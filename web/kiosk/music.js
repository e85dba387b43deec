/** The TV's music: the game's tune for the lobby, for thinking or for the end. */

/** @import { Table } from "../core/types.js" */
import { folderOf, loadScript, lookOf, prefs } from "../core/boot.js";
import { audio } from "../core/cues.js";
import { mixerOf } from "../core/mixer.js";
import { loopOf } from "../core/tunes.js";

export const musicKey = "kiosk-music";
const TUNES = /** @type {const} */ ({ lobby: "lobby", playing: "thinking", over: "ending" });
const FADE_SECONDS = 0.5;

/** @type {Map<string, Promise<AudioBuffer | undefined>>} By game and tune. */
const loops = new Map();
let wanted = "";
let fadeOut = () => {};

/** @param {Table} table */
async function render({ game, status }) {
  const { tunes } = await loadScript(`${folderOf(lookOf(game))}/music.js`);
  const tune = tunes?.[TUNES[status]];
  return tune && loopOf(tune);
}

/** @type {(context: AudioContext, buffer: AudioBuffer) => void} */
function fadeIn(context, buffer) {
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS);
  source.connect(volume).connect(mixerOf(context).music);
  source.start();
  fadeOut = () => {
    volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 2);
    source.stop(context.currentTime + 4 * FADE_SECONDS);
    fadeOut = () => {};
  };
}

/** @param {Table | undefined} table The one on show. */
export async function playMusicFor(table) {
  const context = prefs.get(musicKey, true) && !document.hidden ? audio() : undefined;
  const key = table && context?.state === "running" ? `${table.game} ${table.status}` : "";
  if (key === wanted) return;
  wanted = key;
  fadeOut();
  if (!key || !table || !context) return;
  if (!loops.has(key))
    loops.set(
      key,
      render(table)
        .catch(console.error)
        .then((loop) => loop ?? undefined),
    );
  const loop = await loops.get(key);
  if (key !== wanted || !loop) return;
  fadeOut();
  fadeIn(context, loop);
}
