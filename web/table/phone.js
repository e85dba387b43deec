/** This phone's place at the table: which seats it has, which one it shows, and a line for each. */

/** @import { State, TableInfo } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot, gameById, tabMemory } from "../core/boot.js";
import { nudge } from "../core/cues.js";
import { redraw } from "../core/dom.js";
import { Line } from "../core/line.js";
import { Stage } from "../core/stage.js";
import { toast } from "../core/ui.js";
import { t } from "../core/words.js";

/** @type {string} */
export const code = boot.info.table.code;
/** @type {Map<number | null, { line: Line, state?: State }>} Every seat keeps its line, so that none looks away. */
const lines = new Map();

export const phone = {
  /** @type {TableInfo} */
  info: boot.info,
  /** @type {number | null} */
  player: null,
  /** @type {Line | undefined} */
  line: undefined,
  stage: newStage(),
  covered: false,
  watching: false,
  adding: false,
  asking: false,
  gone: false,
  sending: 0,
};

function newStage() {
  /** @type {(move: object) => Promise<boolean>} */
  const move = (move) => send({ type: "move", rev: stage.state?.rev, move });
  const stage = new Stage({ kiosk: false, redraw, move }, (state, before) => {
    const isAwaited = (/** @type {State} */ { you, waiting }) => you !== null && waiting.includes(you);
    if (before && isAwaited(state) && !isAwaited(before)) nudge();
    if (state.table.status !== before?.table.status) scrollTo(0, 0);
  });
  return stage;
}

/**
 * Send as the seat on show. A second tap on the same thing, while the first is on its way, does nothing.
 * @param {object} message
 */
export async function send(message) {
  const { line } = phone;
  const start = JSON.stringify(message).slice(0, -1);
  if (!line || [...line.pending.values()].some(({ text }) => text.startsWith(`${start},"id"`))) return false;
  phone.sending += 1;
  const answer = await line.send(message);
  phone.sending -= 1;
  if (answer.message) toast(answer.message);
  redraw();
  return answer.type === "ack";
}

/** @type {(player: number | null, cover?: boolean) => void} */
export function showSeat(player, cover = false) {
  const entry = lines.get(player);
  Object.assign(phone, { player, line: entry?.line, stage: newStage(), covered: cover });
  tabMemory.set(`player ${code}`, player);
  if (entry?.state) phone.stage.push({ ...entry.state, events: [] });
  redraw();
}

/** @param {number | null} player */
function connect(player) {
  const line = new Line(code, player, {
    state(state) {
      lines.set(player, { line, state });
      if (player !== phone.player) return;
      const cast = (/** @type {TableInfo["table"]} */ table) =>
        JSON.stringify([table.seats.map(({ id }) => id), table.claims]);
      if (!phone.asking && cast(state.table) !== cast(phone.info.table)) refresh();
      phone.stage.push(state);
    },
    status: redraw,
    info: settle,
    unseated: refresh,
  });
  lines.set(player, { line });
}

/** @param {TableInfo | null} info */
function settle(info) {
  const before = phone.info;
  if (info) phone.info = info;
  phone.gone = !info;
  const seated = phone.info.mine.filter((id) => phone.info.table.seats.some((seat) => seat.id === id));
  /** @type {(number | null)[]} */
  const wanted = phone.gone ? [] : seated.length ? seated : [null];
  for (const [player, { line }] of lines) {
    if (wanted.includes(player)) continue;
    line.close();
    lines.delete(player);
    if (player !== null && info) toast(t("You no longer have that seat."));
  }
  if (before.claim && info && !info.claim && !seated.length) toast(t("The table said no."));
  for (const player of wanted) if (!lines.has(player)) connect(player);
  if (wanted.length && (!wanted.includes(phone.player) || !phone.line)) {
    const remembered = tabMemory.get(`player ${code}`);
    const known = wanted.includes(remembered);
    showSeat(known ? remembered : wanted[0], !known && wanted.length > 1 && phone.info.table.status === "playing");
  }
  redraw();
}

let asked = 0;

/** Ask the hub which seats are this device's. Only the latest answer counts. */
export async function refresh() {
  const turn = (asked += 1);
  const info = await api("GET", `tables/${code}`);
  if (turn !== asked) return;
  if (info.error) setTimeout(refresh, 1000);
  else settle(/** @type {TableInfo} */ (info));
}

/** @param {number} player A seat that this device has just taken. */
export async function sitDown(player) {
  const info = await api("GET", `tables/${code}`);
  if (info.error) return refresh();
  settle(/** @type {TableInfo} */ (info));
  phone.adding = false;
  if (lines.has(player) && phone.player !== player) showSeat(player);
  redraw();
  if (tabMemory.get("solo") !== code) return;
  tabMemory.set("solo", null);
  const { min_players: least, max_players: most } = gameById(info.table.game);
  for (let seats = 1; seats < Math.min(most, Math.max(3, least)); seats++) {
    await send({ type: "add_bot", level: "easy" });
  }
}

export const mySeats = () => [...lines.keys()].filter((player) => player !== null);

export const begin = () => settle(phone.info);
