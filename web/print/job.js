/** The order on the print page, and its PDF. Each change makes it afresh, so the preview is the file that is downloaded. */

/** @import { Answer } from "../core/api.js" */
import { api } from "../core/api.js";
import { boot, prefs, sleep, tabMemory } from "../core/boot.js";
import { redraw } from "../core/dom.js";
import { localPaper } from "../core/locale.js";

/** The part that stands for a few cards picked by name. */
export const LOST = "lost cards";
/** What belongs to the printer and the paper, and so holds for the next visit too. */
const REMEMBERED = ["paper", "layout", "size", "low_ink", "offset"];
const query = new URLSearchParams(location.search);
const visit = `printing ${location.search}`;
const deck = Number(query.get("deck")) || null;

/** @type {Record<string, any>} */
export const order = {
  what: query.get("game") ?? boot.games[0].id,
  deck,
  part: deck ? "cards" : "all",
  paper: localPaper(),
  layout: "duplex",
  size: "poker",
  lang: boot.language,
  low_ink: false,
  offset: [0, 0],
  only: [],
  place: "",
  ...prefs.get("printing", {}),
  ...tabMemory.get(visit, {}),
};

export const job = {
  id: "",
  /** @type {Answer} */
  state: { status: "queued" },
};
let attempt = 0;

export const isGame = () => order.what in boot.parts;
export const hasCards = () => isGame() && /^all$|cards$|box$/.test(order.part);
export const hasOffset = () => order.what === "calibration" || (isGame() && order.layout === "duplex");

/** Only what the page shows a control for. */
export function wish() {
  const { deck, part, only, offset, ...rest } = order;
  const which = part === LOST ? { part: "cards", only } : { part };
  return { order: { ...rest, ...which, offset: hasOffset() ? offset : [0, 0] }, deck: hasCards() ? deck : null };
}

export async function make() {
  const mine = (attempt += 1);
  job.state = { status: order.part === LOST && !order.only.length ? "empty" : "queued" };
  redraw();
  await sleep(300);
  if (mine !== attempt || job.state.status === "empty") return;
  if (job.id) await api("DELETE", `prints/${job.id}`);
  let answer = await api("POST", "prints", wish());
  const { id } = answer;
  if (mine !== attempt) return void (id && api("DELETE", `prints/${id}`));
  job.id = id;
  while (!answer.error && answer.status !== "done" && answer.status !== "failed") {
    await sleep(250);
    answer = await api("GET", `prints/${id}`);
    if (mine !== attempt) return;
    job.state = answer;
    redraw();
  }
  if (answer.error) job.state = { status: "failed", ...answer.error };
  redraw();
}

/** @param {Record<string, unknown>} changes */
export function change(changes) {
  Object.assign(order, changes);
  tabMemory.set(visit, order);
  const lasting = Object.entries(changes).filter(([key]) => REMEMBERED.includes(key));
  prefs.set("printing", { ...prefs.get("printing", {}), ...Object.fromEntries(lasting) });
  make();
}

/** Whether the finished PDF's deck has changed, or the hub has lost the file. */
export async function isOutdated() {
  const mine = attempt;
  if (job.state.code === "not_found" && order.deck) return !(await api("GET", `decks/${order.deck}?rev=-1`)).error;
  if (job.state.status !== "done") return false;
  const { is_old: isOld, error } = await api("GET", `prints/${job.id}`);
  return mine === attempt && (isOld || error?.code === "not_found");
}
