/** This phone's place at the table: which seats it has, a line and a stage for each, and which stage is drawn. */

/** @import { Answer } from "../core/api.js" */
/** @import { Guest, Reaction, State, TableInfo } from "../core/types.js" */
import { api, tellTheTime } from "../core/api.js";
import { boot, loadScript, tabMemory } from "../core/boot.js";
import { mount, redraw, scroller } from "../core/dom.js";
import { Line } from "../core/line.js";
import { Stage } from "../core/stage.js";
import { freshTap, shieldLastTap, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { followTheTable, followTheTurn, gate, takeUp } from "./gate.js";
import { kept } from "./kept.js";
import { isSheetOpen } from "./sheet.js";

/** @type {string} */
export const code = boot.info.table.code;
/** @type {Map<number | null, { line: Line, stage: Stage }>} Every seat keeps its line, so that none looks away. */
const seats = new Map();
/** @type {Map<number, Guest>} This phone's people in the audience, whose table does not list them. */
const members = new Map();
/** The last rev whose move this phone has played, for whichever seat and in whichever tab. */
const shown = kept("shown");
/** @type {number | null} Whose screen it is between games. */
let chosen = null;
/** @type {number | null} Someone with no phone, while their cards are written on this one. */
let writingFor = null;
/** @type {Stage | undefined} A shared phone's own, which is never given a secret. */
let openStage;
let openRev = -1;

const own = {
  /** @type {TableInfo} */
  info: boot.info,
  /** @type {Pick<State, "rev" | "table" | "waiting" | "open" | "lesson" | "writing">} The newest that any line has brought. A stage may be behind it. */
  now: { rev: -1, table: boot.info.table, waiting: [] },
  sending: 0,
  /** @returns {number | null} Whom it acts for. */
  get player() {
    if (writingFor !== null && own.now.table.party) return writingFor;
    return gate.holder ?? (own.now.table.status === "playing" ? (myAwaited()[0] ?? mySeats()[0]) : null) ?? chosen;
  },
  /** @returns {Line | undefined} */
  get line() {
    return lineOf(own.player);
  },
  /** @returns {Stage | undefined} The one that is drawn. */
  get stage() {
    return isInTheOpen() ? openStage : seats.get(own.player)?.stage;
  },
};

/** @type {Readonly<typeof own>} Only this file changes it. */
export const phone = own;

/** Whether a shared phone has a game on it, and is in nobody's hands. */
export function isInTheOpen() {
  if (!gate.isShared || gate.holder !== null) return false;
  const hasAGame = [openStage, seats.get(own.player)?.stage].some((each) => each?.state?.table.status === "playing");
  return hasAGame || unplayed() > 0;
}

/** The moves that wait until the phone is put down. */
export const unplayed = () => openStage?.unseen.length ?? 0;

/** @typedef {"play" | "watch" | "add"} Wish What its holder has asked for: `add` is another player on this phone. */

/** @type {Wish} */
let wish = "play";
let isGone = false;
let isAsking = false;

/** What the phone shows. */
export function mode() {
  if (isGone) return "gone";
  if (wish === "add") return "adding";
  if (phone.player === null && wish === "play" && !myQueued().length) return "joining";
  return "table";
}

/** @param {Wish} next */
export function wishTo(next) {
  wish = next;
  redraw();
}

function stopAdding() {
  if (wish === "add") wish = "play";
}

/** This phone's people, in a seat or in the audience. */
export const myPeople = () =>
  /** @type {number[]} */ ([...seats.keys()].filter((id) => id !== null && !phone.info.writes_for.includes(id)));

/** @param {number | null} player */
export function writeFor(player) {
  writingFor = player;
  settle(phone.info);
}

export const lineOf = (/** @type {number | null} */ player) => seats.get(player)?.line;

export const mySeats = () => myPeople().filter((player) => seatOf(player) >= 0);

/** @returns {Guest[]} */
export const myGuests = () => myPeople().flatMap((id) => phone.now.table.seats[seatOf(id)] ?? members.get(id) ?? []);

export const myQueued = () => phone.now.table.next_up.filter(({ id }) => phone.info.mine.includes(id));

export const isInAudience = () => phone.player !== null && seatOf() < 0;

/** @param {number | null} [player] */
export const seatOf = (player = phone.player) => phone.now.table.seats.findIndex(({ id }) => id === player);

export const isAwaited = (/** @type {number | null} */ player) => phone.now.waiting.includes(seatOf(player));

/** Those whose move it is, and whom no bot stands in for. */
export const myAwaited = () => mySeats().filter((id) => isAwaited(id) && !phone.now.table.seats[seatOf(id)].level);

/** The host's id, if that seat is on this phone. */
export const myHost = () => mySeats().find((player) => seatOf(player) === phone.now.table.host);

/** The same, unless the role is only lent to it. */
export const myOrganiser = () => (phone.now.table.lent ? undefined : myHost());

/**
 * A second tap on the same thing, while the first is on its way, does nothing.
 * @param {object} message
 * @param {number | null} [player] Who sends it, if not the seat on show.
 */
export async function send(message, player = phone.player) {
  const line = lineOf(player);
  if (!line || line.isSending(message)) return false;
  own.sending += 1;
  const { button, painted } = freshTap;
  button?.setAttribute("data-sending", "");
  const [answer] = await Promise.all([line.send(message), painted]);
  button?.removeAttribute("data-sending");
  own.sending -= 1;
  shieldLastTap();
  if (answer.message) toast(answer.message);
  redraw();
  return answer.type === "ack";
}

/** @param {number | null} player */
function choose(player) {
  chosen = player;
  tabMemory.set(`player ${code}`, player);
}

/** @param {number} player They have said that it is them. */
export function takeUpAs(player) {
  takeUp(player, phone.now.rev, myPeople());
  choose(player);
  redraw();
  scroller().scrollTo(0, 0);
}

let followed = "";

/** Between games a shared phone is the host's, at first. */
function followTheGame() {
  const { number, status } = phone.now.table;
  followTheTable(phone.now.table, myPeople());
  if (phone.player === null || followed === `${number} ${status}`) return;
  followed = `${number} ${status}`;
  if (status !== "lobby") stopAdding();
  choose(myHost() ?? mySeats()[0] ?? chosen);
}

/** @param {State} state */
function hear(state) {
  const wasAwaited = mySeats().some(isAwaited);
  const cast = (/** @type {TableInfo["table"]} */ { status, seats, claims, next_up: queue, notices }) =>
    JSON.stringify([status, seats.map(({ id }) => id), claims, queue, notices]);
  const isFirst = phone.now.rev < 0;
  if (state.member) members.set(state.member.id, state.member);
  if (state.rev < phone.now.rev) return;
  if (state.view && state.table.status !== phone.now.table.status) tellTheTime();
  own.now = state;
  if (!isFirst && !wasAwaited && mySeats().some(isAwaited)) loadScript("core/cues.js").then(({ nudge }) => nudge());
  const hasNoStake = isInAudience() && !mySeats().length && !phone.info.mine.length && !phone.info.claims.length;
  if (!isAsking && !hasNoStake && cast(state.table) !== cast(phone.info.table)) refresh();
  followTheGame();
}

/** The same address is now the page of a closed table. */
function shutOut() {
  mount(() => null);
  location.reload();
}

/**
 * @param {(stage: Stage, state: State, before: State | null) => void} hasShown
 * @param {(isConfided: boolean) => number | undefined} seen
 */
function newStage(hasShown, seen) {
  /** @param {object} move */
  const move = (move) => {
    const { rev, you, member, table } = /** @type {State} */ (stage.state);
    return send({ type: "move", rev, move }, member?.id ?? table.seats[you ?? -1]?.id);
  };
  /** @type {Stage} */
  const stage = new Stage(
    { kiosk: false, move },
    (state, before) => {
      if (state.table.status !== before?.table.status) scroller().scrollTo(0, 0);
      // What a hidden tab wrote down could undo what the watched one has just written.
      if (!document.hidden) hasShown(stage, state, before);
    },
    {
      isOnShow: () => stage === phone.stage,
      isWatched: () => !isSheetOpen() && !document.hidden,
      seen: (isConfided) => seen(isConfided) ?? -1,
    },
  );
  return stage;
}

/** A stage that is not drawn, or is in a hidden tab, keeps up with the one that is watched. */
function wakeStages() {
  openStage?.wake();
  for (const { stage } of seats.values()) stage.wake();
}
document.addEventListener("visibilitychange", wakeStages);

/** @param {State} state */
function noteShown({ rev }) {
  shown.raise(rev);
  wakeStages();
}

/** @param {State} state Each of the phone's lines brings it, and the first counts. */
function showInTheOpen({ open, rev, table, waiting, events, missed, chosen_by: chosenBy, remarks, lesson }) {
  if (rev < openRev) return;
  const isNew = rev > openRev && events.length > 0;
  openRev = rev;
  if (table.status === "lobby") {
    openStage?.close();
    openStage = undefined;
  }
  if (!open) return;
  openStage ??= newStage((stage, state) => stage === phone.stage && noteShown(state), shown.get);
  const forAll = { rev, table, waiting, missed, chosen_by: chosenBy, remarks, lesson };
  openStage.push({ ...open, ...forAll, events: isNew ? open.events : [] });
}

/** @type {(table: TableInfo["table"], seat: number) => boolean} */
export const hasChangedPhone = ({ notices, seats }, seat) =>
  notices.some(({ type, name }) => type === "changed_phone" && name === seats[seat]?.name);

/** @param {number | null} player */
function connect(player) {
  const { rev, table } = phone.info;
  const you = table.seats.findIndex(({ id }) => id === player);
  /** The last rev whose secrets this player has been shown. */
  const confided = kept(`confided ${player}`);
  const stage = newStage(
    (stage, state, before) => {
      if (player === null) return;
      const isConfided = stage.isConfided(state);
      const isHeld = gate.holder === player;
      confided.raise(state.rev);
      if (stage === phone.stage && !isConfided && (isHeld || !state.open)) noteShown(state);
      if (isHeld && before) followTheTurn(state, before, mySeats().map(seatOf), isConfided);
    },
    (isConfided) => (player === null ? -1 : (isConfided ? confided : shown).get()),
  );
  // The last state that was shown comes again, as the board to play the rest on. A new phone gets what its seat missed.
  const played = shown.get() ?? (hasChangedPhone(table, you) ? 1 : 0);
  const seen = player === null || table.status === "lobby" ? 0 : Math.min(played, confided.get() ?? played);
  /** @param {State} state */
  const onState = (state) => {
    hear(state);
    showInTheOpen(state);
    stage.push(state);
    // What is left to confide is of no use after the game.
    if (state.open && state.table.status === "over") stage.skip();
    redraw();
  };
  /** @param {Reaction} message */
  const reaction = (message) => player === phone.player && stage.reactions?.receive(message, phone.now.table);
  /** @param {TableInfo | null} info The line has come back, perhaps to a hub that has restarted. */
  const onInfo = (info) => {
    if (info && player !== null) tellTheTime();
    settle(info);
  };
  const listener = { state: onState, status: redraw, info: onInfo, unseated: refresh, reaction, shutOut };
  const line = new Line(code, player, listener, seen - 1);
  seats.set(player, { line, stage });
  if (player !== null) tellTheTime();
  if (table.status !== "lobby") return;
  // The lobby need not wait for the line, and neither need a tap in it.
  const here = table.seats.map((seat) => ({ ...seat, connected: seat.connected || seat.id === player }));
  const lobby = {
    rev,
    you: you < 0 ? null : you,
    waiting: [],
    table: { ...table, seats: here },
    view: null,
    events: [],
  };
  if (rev >= phone.now.rev) own.now = lobby;
  stage.push(lobby);
}

/** @param {TableInfo | null} info */
function settle(info) {
  if (info && info.rev < phone.info.rev) return;
  const before = phone.info;
  if (info) own.info = info;
  isGone = !info;
  const { mine, table, lost, claims } = phone.info;
  const seated = [...mine.filter((id) => table.seats.some((seat) => seat.id === id)), ...phone.info.in_audience];
  /** @type {(number | null)[]} */
  const wanted = isGone ? [] : seated.length ? [...seated] : [null];
  if (table.status !== "lobby" || !phone.info.writes_for.includes(writingFor ?? -1)) writingFor = null;
  else wanted.push(writingFor);
  for (const [player, { line, stage }] of seats) {
    if (wanted.includes(player)) continue;
    line.close();
    stage.close();
    seats.delete(player);
    if (player === null || !info || before.writes_for.includes(player) || lost.length !== before.lost.length) continue;
    const guest = before.table.seats.find(({ id }) => id === player) ?? members.get(player);
    toast(seated.length && guest ? t("{name} has left the table.", guest) : t("You no longer have that seat."));
  }
  const gained = seated.some((id) => !seats.has(id));
  if (info && !gained && !isAsking && claims.length < before.claims.length) toast(t("The table said no."));
  if (gained) stopAdding();
  for (const player of wanted) if (!seats.has(player)) connect(player);
  const remembered = tabMemory.get(`player ${code}`);
  if (wanted.length && !wanted.includes(chosen)) choose(wanted.includes(remembered) ? remembered : wanted[0]);
  followTheTable(phone.now.table, myPeople());
  redraw();
}

let asked = 0;
const maySitDown = () => phone.player === null && wish !== "watch" && !isGone && !document.hidden;

/** Ask the hub which seats are this device's. Only the latest answer counts. */
async function refresh() {
  const turn = (asked += 1);
  const info = await api("GET", `tables/${code}${maySitDown() ? "?joining" : ""}`);
  if (turn !== asked) return;
  if (info.error?.is_closed) shutOut();
  else if (info.error) setTimeout(refresh, 1000);
  else settle(/** @type {TableInfo} */ (info));
}

/** @param {TableInfo} info The table, with a seat that this device has just taken. */
async function sitDown(info) {
  stopAdding();
  settle(info);
  if (tabMemory.get("solo") === code) await (await loadScript("table/solo.js")).beginAlone();
}

/**
 * Asks for a seat, or takes such a wish back. Null while another is on its way.
 * @type {(method: string, path: string, body: object | undefined, answered: (answer: Answer) => void) => Promise<Answer | null>}
 */
export async function askForSeat(method, path, body, answered) {
  if (isAsking) return null;
  isAsking = true;
  const answer = await api(method, `tables/${code}/${path}`, body);
  answered(answer);
  // With no answer, the seat may be ours all the same.
  await (answer.info ? sitDown(answer.info) : refresh());
  isAsking = false;
  redraw();
  return answer;
}

export function begin() {
  settle(phone.info);
  // So that the table's TV waits for someone who is slow to type.
  setInterval(() => maySitDown() && refresh(), 15000);
}
