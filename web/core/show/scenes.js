/** Plays one move on a stage, once, and for as long as someone has been looking. */

/** @import { Stage } from "../stage.js" */
/** @import { Screens, State } from "../types.js" */
import { paced } from "../cues.js";
import { redraw } from "../dom.js";
import { t } from "../words.js";
import { namedForItsMaker } from "./makers.js";

const GLANCE = 100;
const BEFORE_CATCHING_UP = 900;
const TAKE_BACK_NOTICE = 3000;

/** @param {Stage} stage */
const isWatched = ({ viewer }) => viewer.isOnShow() && viewer.isWatched();

/** @param {Stage} stage By "Skip", or because it has been seen elsewhere. */
function isCutShort(stage) {
  const [state] = stage.queue;
  return stage.skipping || (state?.events.length > 0 && !stage.isUnseen(state));
}

/** @type {(stage: Stage, milliseconds: number) => Promise<void>} A look that is broken off, by the rules or a locked screen, begins again. */
export async function pause(stage, milliseconds) {
  let left = paced(milliseconds);
  while (!isCutShort(stage) && (left > 0 || !isWatched(stage))) {
    const began = Date.now();
    const wasWatched = isWatched(stage);
    const glance = wasWatched ? Math.min(left, GLANCE) : GLANCE;
    await stage.inThisEra(new Promise((done) => setTimeout((stage.wake = () => done(null)), glance)));
    const passed = Date.now() - began;
    const isUnbroken = stage.host.kiosk || (wasWatched && isWatched(stage) && passed < 20 * GLANCE);
    left = isUnbroken ? left - passed : paced(milliseconds);
  }
}

/** @type {(stage: Stage, milliseconds: number, animate?: () => Animation[]) => Promise<void>} */
export async function hold(stage, milliseconds, animate = () => []) {
  await pause(stage, 0);
  if (!paced(milliseconds) || isCutShort(stage)) return;
  redraw();
  const animations = animate();
  await pause(stage, milliseconds);
  for (const each of animations) each.cancel();
}

/** @type {(state: State) => State} */
function withItsMoverNamed(state) {
  const seats = state.table.seats.map((seat, at) =>
    at === state.events[0].seat ? namedForItsMaker(seat, state.chosen_by === "bot") : seat,
  );
  return { ...state, table: { ...state.table, seats } };
}

/** @type {(stage: Stage, screens: Screens, state: State, before: State | null) => Promise<void>} */
export async function play(stage, screens, state, before) {
  const still = { ...state, events: [] };
  if (!stage.isUnseen(state)) return screens.arrive(still, before);
  if (before && stage.isConfided(state)) {
    await stage.inThisEra(screens.confide?.(state));
    return screens.arrive(still, before);
  }
  const undone = state.events.find(({ type }) => type === "took_back");
  const isHeld = before && (screens.playsOut || undone);
  if (isHeld) await pause(stage, state.missed && !before.missed ? BEFORE_CATCHING_UP : 0);
  const isPassedOver = isHeld ? isCutShort(stage) : state.missed || !stage.viewer.isOnShow();
  if (isPassedOver) return screens.arrive(still, before);
  if (undone) stage.tookBack = t("{name} took a move back.", state.table.seats[undone.seat]);
  await stage.inThisEra(
    Promise.all([screens.arrive(withItsMoverNamed(state), before), undone && hold(stage, TAKE_BACK_NOTICE)]),
  );
  stage.tookBack = "";
}
