/** The files that wait to be added: each is sent in its turn, read by the hub, and read again when a choice changes. */

/** @import { Answer } from "../core/api.js" */
/** @import { Row } from "./open_deck.js" */
import { api } from "../core/api.js";
import { randomId } from "../core/boot.js";
import { redraw } from "../core/dom.js";
import { FOR_PRINT, WORKER_PATIENCE, insist, sendFile } from "../core/sending.js";
import { t } from "../core/words.js";
import { current, kept, reasons, refresh } from "./open_deck.js";

/** @typedef {{ title: string, sample: string, meaning: string }} Column */
/** @typedef {{ name: string, kind: string | null, columns: Column[], header: boolean, separator: string | null, candidates: number[], is_skipped: boolean, splits: Record<string, string> }} Part */
/** @typedef {{ card: Row, part: number, row: number | null, faults: string[], is_unnamed: boolean }} Entry */
/** @typedef {{ parts: Part[], entries: Entry[], warnings: string[], faults: string[], skipped: string[] }} Findings */
/** @typedef {{ kind?: string, header?: boolean, separator?: string, meanings?: string[], split?: string }} Choice */
/** @typedef {"new" | "same" | "changed" | "edited" | "removed" | "repeated" | "faulty"} State */
/** @typedef {{ state: State, changes?: string[], was?: Row & { id: number, rev: number }, becomes?: Row, is_theirs?: boolean }} Compared */
/** @typedef {"skip" | "add" | "change"} Wish To leave a card out, to add it whatever the deck has, or to change the deck's. */

/**
 * @typedef {object} Draft
 * @property {string} key
 * @property {string} name
 * @property {boolean} isPhoto
 * @property {string} usual
 * @property {Record<string, Choice>} choices By part.
 * @property {Record<string, Wish | undefined>} wishes Where the user has overruled the default, by the place in the file.
 * @property {string} [id] The hub's.
 * @property {File} [file]
 * @property {string} [pasted] The text, if it is no file.
 * @property {Findings} [found]
 * @property {Compared[]} [compared] Each entry with the deck.
 * @property {string} [problem]
 * @property {boolean} [isDue] It has to be sent, or read again.
 */

/**
 * An "Add" that the hub has not answered yet, with all that is needed once it has.
 * @typedef {{ body: object, unread: string[], hasUnnamed: boolean }} Adding
 */

/** @type {{ token: string, drafts: Draft[], adding: Adding | null }} */
const NONE = { token: "", drafts: [], adding: null };
const memory = kept("uploads", NONE);
const deckPath = () => `decks/${current.deck.id}`;
const base = () => `${deckPath()}/drafts`;

export const review = {
  ...memory.get(),
  /** @type {Draft | null} */
  busy: null,
  /** Of the busy one's bytes. */
  sent: 0,
  /** The last try did not reach the hub. */
  isWaiting: false,
};
let isWorking = false;
/** What the drafts were last compared with and among. */
let comparedAs = "";

function remember() {
  const lasting = { file: undefined, found: undefined, compared: undefined };
  const drafts = review.drafts.map((draft) => ({ ...draft, ...lasting, isDue: false }));
  memory.set({ token: review.token, drafts, adding: review.adding });
}

/** @param {Draft} draft */
export const folderOf = (draft) => `/api/${base()}/${draft.id}`;

/** @param {Draft} draft Whether the page can send it, or the hub has it. */
export const isAtHand = ({ id, file, pasted }) => !!(id || file || pasted);

/** @type {(method: string, path: string, body: object | undefined, isWanted: () => boolean, patience?: number) => Promise<Answer>} */
async function untilAnswered(method, path, body, isWanted, patience) {
  const afterSilence = () => {
    review.isWaiting = true;
    redraw();
    return isWanted();
  };
  const answer = await insist(method, path, body, afterSilence, patience);
  review.isWaiting = false;
  return answer;
}

/** @type {(draft: Draft) => Promise<Answer>} */
async function ask(draft) {
  const { id, file, pasted, name, usual, choices } = draft;
  const isWanted = () => review.drafts.includes(draft);
  const anew = `${base()}?usual=${usual}&name=${encodeURIComponent(name)}`;
  if (id && !Object.keys(choices).length) return untilAnswered("GET", `${base()}/${id}`, undefined, isWanted);
  if (id) {
    const patience = pasted ? undefined : WORKER_PATIENCE;
    return untilAnswered("PUT", `${base()}/${id}`, { parts: choices, usual }, isWanted, patience);
  }
  if (!file) return untilAnswered("POST", anew, new Blob([pasted ?? ""]), isWanted);
  const answer = await sendFile(
    anew,
    file,
    (share) => {
      review.sent = share;
      redraw();
    },
    { side: FOR_PRINT },
  );
  // A large file may have been cut off for its size, so only a photo is sent for ever.
  review.isWaiting = draft.isPhoto && answer.error?.code === "offline";
  return review.isWaiting && isWanted() ? ask(draft) : answer;
}

/** @type {(draft: Draft, answer: Answer) => void} */
function take(draft, { error, id, ...found }) {
  draft.problem = error?.message;
  // The hub has lost it. What the page still holds is sent again, and then read with the same choices.
  if (error?.code === "not_found" && draft.id) {
    Object.assign(draft, { id: undefined, found: undefined, compared: undefined });
    draft.isDue = isAtHand(draft);
  }
  draft.isDue ||= !error && !draft.id && Object.keys(draft.choices).length > 0;
  if (error) return;
  Object.assign(draft, { id, found, compared: undefined });
  if (!review.drafts.includes(draft)) forget(draft);
}

/** @param {Draft} draft */
async function read(draft) {
  Object.assign(review, { busy: draft, sent: 0 });
  draft.isDue = false;
  redraw();
  take(draft, await ask(draft));
  review.busy = null;
  comparedAs = "";
  remember();
}

const readDrafts = () => review.drafts.filter(({ found }) => found);
const toCompare = () => [current.deck.run, current.deck.rev, ...readDrafts().map(({ id }) => id)].join(" ");

async function compare() {
  const drafts = readDrafts();
  const body = { drafts: drafts.map(({ id }) => ({ id })) };
  comparedAs = toCompare();
  redraw();
  const isWanted = () => readDrafts().length > 0;
  const { error, drafts: compared } = await untilAnswered("POST", `${deckPath()}/comparison`, body, isWanted);
  if (error?.code === "not_found") return fetchAgain();
  if (error && isWanted()) current.problems = reasons(error);
  // With no comparison each looks new. The hub compares again before it adds any.
  return drafts.forEach((draft, at) => (draft.compared = compared?.[at] ?? []));
}

function fetchAgain() {
  for (const draft of review.drafts) draft.isDue ||= isAtHand(draft);
}

async function work() {
  if (isWorking) return redraw();
  isWorking = true;
  while (!review.adding) {
    const due = review.drafts.find(({ isDue }) => isDue);
    if (due) await read(due);
    else if (readDrafts().length && comparedAs !== toCompare()) await compare();
    else break;
  }
  isWorking = false;
  return redraw();
}

/** The deck may have changed, and with it which cards are new. */
export const compareAgain = () => review.drafts.length > 0 && work();

/** After a reload. */
export function readAllAgain() {
  fetchAgain();
  return work();
}

/** @type {(sources: { name: string, isPhoto: boolean, file?: File, pasted?: string }[], usual: string) => void} */
function begin(sources, usual) {
  review.token ||= randomId();
  const added = sources.map((source) => ({ ...source, key: randomId(), usual, choices: {}, wishes: {}, isDue: true }));
  review.drafts = [...review.drafts, ...added];
  remember();
  work();
}

/** @type {(files: File[], usual: string) => void} */
export const offer = (files, usual) =>
  begin(
    files.map((file) => ({ name: file.name, isPhoto: file.type.startsWith("image/"), file })),
    usual,
  );

/** @type {(pasted: string, usual: string) => void} */
export const offerPaste = (pasted, usual) => begin([{ name: t("Pasted list"), isPhoto: false, pasted }], usual);

/** @type {(draft: Draft, part?: string, choice?: Choice) => void} With no part, it is only tried again. */
export function readAgain(draft, part, choice) {
  if (part !== undefined && choice) {
    // The columns are others once the lines are split anew.
    const before = "separator" in choice ? { kind: draft.choices[part]?.kind } : draft.choices[part];
    draft.choices[part] = { ...before, ...choice };
  }
  draft.isDue = true;
  remember();
  work();
}

/** @type {(draft: Draft, entry: Entry) => string} It stays the same when the file is read in another way. */
function placeOf({ found }, { part, row, card }) {
  const { name, columns = [] } = found?.parts[part] ?? {};
  return `${name} ${row ?? card.picture} ${columns.some(({ meaning }) => meaning.startsWith("all ")) && card.text}`;
}

/** @type {(draft: Draft, entry: Entry, wish?: Wish) => void} With no wish, the default holds again. */
export function overrule(draft, entry, wish) {
  draft.wishes[placeOf(draft, entry)] = wish;
  remember();
  redraw();
}

/** @param {Draft} draft */
const forget = ({ id }) => id && api("DELETE", `${base()}/${id}`);

/** @param {Draft[]} drafts */
export function drop(drafts) {
  drafts.forEach(forget);
  review.drafts = review.drafts.filter((draft) => !drafts.includes(draft));
  if (!review.drafts.length) Object.assign(review, { token: "", adding: null });
  remember();
  compareAgain();
}

/** @typedef {"add" | "change" | "same" | "edited" | "removed" | "repeated" | "faulty" | "skipped"} Fate All but the first two leave a card out. */
/** @typedef {Compared & { entry: Entry, at: number, wish?: Wish, fate: Fate }} Verdict */

/** @type {(state: State, wish?: Wish) => Fate} */
function fateOf(state, wish) {
  if (state === "faulty") return state;
  if (wish === "add") return "add";
  if (state === "edited" && wish === "change") return "change";
  if (state !== "new" && state !== "changed") return state;
  if (wish === "skip") return "skipped";
  return state === "new" ? "add" : "change";
}

/** @type {(draft: Draft, compared: Compared) => Wish | undefined} A file mends anyone's card. A paste or a photo more likely means a namesake. */
const usualWish = ({ pasted, isPhoto }, { is_theirs: isTheirs }) =>
  isTheirs && (pasted || isPhoto) ? "add" : undefined;

/** @type {(draft: Draft) => Verdict[]} What would become of each of its cards. */
export const verdicts = (draft) =>
  (draft.found?.entries ?? []).map((entry, at) => {
    /** @type {Compared} */
    const compared = draft.compared?.[at] ?? { state: entry.faults.length ? "faulty" : "new" };
    const wish = draft.wishes[placeOf(draft, entry)] ?? usualWish(draft, compared);
    return { ...compared, entry, at, wish, fate: fateOf(compared.state, wish) };
  });

/** The names of the files and sheets that give no cards. */
export const unread = () =>
  review.drafts.flatMap(({ name, found }) => {
    if (!found?.entries.length) return [name];
    const read = new Set(found.entries.map(({ part }) => part));
    const parts = found.parts.filter((_, at) => !read.has(at));
    return [...parts.map((part) => part.name || name), ...found.skipped];
  });

/** @returns {Adding} */
function asAdding() {
  const drafts = readDrafts().map((draft) => {
    /** @param {Wish} wish */
    const places = (wish) => verdicts(draft).flatMap((verdict) => (verdict.wish === wish ? [verdict.at] : []));
    return { id: draft.id, skip: places("skip"), as_new: places("add"), overwrite: places("change") };
  });
  const all = review.drafts.flatMap(verdicts);
  const revs = Object.fromEntries(
    all.flatMap(({ fate, was }) => (fate === "change" && was ? [[was.id, was.rev]] : [])),
  );
  const hasUnnamed = all.some(({ entry, fate }) => fate === "add" && entry.is_unnamed);
  return { body: { drafts, update: true, revs }, unread: unread(), hasUnnamed };
}

/**
 * Goes on until the hub answers, also after a reload.
 * @returns {Promise<Adding & { answer: Answer, token: string, pastes: (string | undefined)[] } | null>} Null if it refused.
 */
export async function addAll() {
  const adding = (review.adding ??= asAdding());
  const { token, drafts } = review;
  const isWanted = () => review.adding === adding;
  current.problems = [];
  remember();
  redraw();
  const answer = await untilAnswered("POST", `${deckPath()}/imports?id=${token}`, adding.body, isWanted);
  await refresh((method, path) => untilAnswered(method, path, undefined, isWanted));
  if (!isWanted()) return null;
  review.adding = null;
  if (!answer.error) {
    drop(drafts);
    return { ...adding, answer, token, pastes: drafts.map(({ pasted }) => pasted) };
  }
  const isLost = answer.error.code === "not_found" && !current.shut;
  const lost = t("The hub had lost these files. Check them once more, and add them again.");
  current.problems = isLost ? [lost] : reasons(answer.error);
  remember();
  if (current.shut) redraw();
  else readAllAgain();
  return null;
}
