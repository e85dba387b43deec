/** The files that wait to be added: each is sent in its turn, read by the hub, and read again when a choice changes. */

/** @import { Answer } from "../core/api.js" */
/** @import { Row } from "./editing.js" */
import { api } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { t } from "../core/words.js";
import { change, kept, newToken, workshop } from "./editing.js";
import { WORKER_PATIENCE, sendFile } from "./sending.js";

/** @typedef {{ title: string, sample: string, meaning: string }} Column */
/** @typedef {{ name: string, kind: string | null, columns: Column[], header: boolean, separator: string | null, candidates: number[], is_skipped: boolean }} Part */
/** @typedef {{ card: Row, part: number, row: number | null, faults: string[], is_unnamed: boolean, is_known: boolean }} Entry */
/** @typedef {{ parts: Part[], entries: Entry[], warnings: string[], faults: string[] }} Findings */
/** @typedef {{ kind?: string, header?: boolean, separator?: string, meanings?: string[] }} Choice */

/**
 * @typedef {object} Draft
 * @property {string} key
 * @property {string} name
 * @property {boolean} isPhoto
 * @property {boolean} isPasted
 * @property {string} usual
 * @property {Record<string, Choice>} choices By part.
 * @property {Record<string, boolean>} ticks Where the user has overruled the default, by the place in the file.
 * @property {string} [id] The hub's.
 * @property {File} [file]
 * @property {Findings} [found]
 * @property {string} [problem]
 * @property {boolean} [isDue] It has to be sent, or read again.
 */

/** @type {{ token: string, drafts: Draft[] }} */
const NONE = { token: "", drafts: [] };
const memory = kept("review", NONE);
const base = () => `decks/${workshop.deck.id}/drafts`;

export const review = {
  ...memory.get(),
  /** @type {Draft | null} */
  busy: null,
  /** Of the busy one's bytes. */
  sent: 0,
  isAdding: false,
};

function remember() {
  const drafts = review.drafts.map((draft) => ({ ...draft, file: undefined, found: undefined, isDue: false }));
  memory.set({ token: review.token, drafts });
}

/** @param {Draft} draft */
export const folderOf = (draft) => `/api/${base()}/${draft.id}`;

/** @type {(draft: Draft) => Promise<Answer>} */
function ask({ id, file, name, usual, choices }) {
  if (id) return api("PUT", `${base()}/${id}`, { parts: choices, usual }, WORKER_PATIENCE);
  return sendFile(`${base()}?usual=${usual}&name=${encodeURIComponent(name)}`, file ?? new Blob(), (share) => {
    review.sent = share;
    redraw();
  });
}

/** @type {(draft: Draft, answer: Answer) => void} */
function take(draft, { error, id, ...found }) {
  draft.problem = error?.message;
  // The hub has lost it. A file that the page still holds is sent again, and then read with the same choices.
  if (error?.code === "not_found" && draft.id)
    Object.assign(draft, { id: undefined, found: undefined, isDue: !!draft.file });
  draft.isDue ||= !error && !draft.id && Object.keys(draft.choices).length > 0;
  if (error) return;
  Object.assign(draft, { id, found });
  if (!review.drafts.includes(draft)) forget(draft);
}

async function work() {
  if (review.busy) return redraw();
  for (let draft; (draft = review.drafts.find(({ isDue }) => isDue));) {
    Object.assign(review, { busy: draft, sent: 0 });
    draft.isDue = false;
    redraw();
    take(draft, await ask(draft));
    remember();
  }
  review.busy = null;
  return redraw();
}

/** @type {(files: File[], usual: string, isPasted?: boolean) => void} */
export function offer(files, usual, isPasted = false) {
  review.token ||= newToken();
  const added = files.map((file) => {
    const isPhoto = file.type.startsWith("image/");
    return { key: newToken(), name: file.name, isPhoto, isPasted, usual, choices: {}, ticks: {}, file, isDue: true };
  });
  review.drafts = [...review.drafts, ...added];
  remember();
  work();
}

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

/** @type {(draft: Draft, entry: Entry, isOn: boolean) => void} */
export function tick(draft, entry, isOn) {
  draft.ticks[placeOf(draft, entry)] = isOn;
  remember();
  redraw();
}

/** @param {Draft} draft */
const forget = ({ id }) => id && api("DELETE", `${base()}/${id}`);

/** @param {Draft[]} drafts */
export function drop(drafts) {
  drafts.forEach(forget);
  review.drafts = review.drafts.filter((draft) => !drafts.includes(draft));
  if (!review.drafts.length) review.token = "";
  remember();
}

/** @typedef {{ entry: Entry, at: number, isOn: boolean, isRepeat: boolean }} Verdict */

/** Which cards would be added: not the faulty, and unless they are ticked, none that the deck or an earlier row has. */
export function verdicts() {
  const met = new Set();
  /** @type {(draft: Draft) => Verdict[]} */
  const judge = (draft) =>
    (draft.found?.entries ?? []).map((entry, at) => {
      const { kind, text, picture } = entry.card;
      const key = entry.row === null ? picture : `${kind} ${text.toLowerCase()}`;
      const [isSound, isRepeat] = [!entry.faults.length, met.has(key)];
      if (isSound) met.add(key);
      return {
        entry,
        at,
        isRepeat,
        isOn: isSound && (draft.ticks[placeOf(draft, entry)] ?? !(entry.is_known || isRepeat)),
      };
    });
  return new Map(review.drafts.map((draft) => [draft, judge(draft)]));
}

/** @returns {Promise<{ added: number, hadPaste: boolean, hasUnnamed: boolean } | null>} Null if the hub refused. */
export async function addAll() {
  const judged = [...verdicts()].filter(([, all]) => all.some(({ isOn }) => isOn));
  const drafts = judged.map(([{ id }, all]) => ({ id, skip: all.filter(({ isOn }) => !isOn).map(({ at }) => at) }));
  review.isAdding = true;
  redraw();
  const added = await change("POST", `/imports?id=${review.token}`, { drafts });
  review.isAdding = false;
  if (added === null) {
    if (workshop.refusal === "not_found" && !workshop.shut) checkAgain(true);
    return null;
  }
  drop(review.drafts);
  return {
    added,
    // Rows that had faults are still to be mended, so their text stays.
    hadPaste: judged.some(([{ isPasted }, all]) => isPasted && !all.some(({ entry }) => entry.faults.length)),
    hasUnnamed: judged.some(([, all]) => all.some(({ entry, isOn }) => isOn && entry.is_unnamed)),
  };
}

/** @param {boolean} [photosToo] The deck has changed, so other cards may be in it already. Or the hub may have lost the files. */
export function checkAgain(photosToo = false) {
  if (review.isAdding) return;
  if (photosToo) workshop.problems = [t("The hub had lost these files. Check them once more, and add them again.")];
  for (const draft of review.drafts) draft.isDue ||= !!draft.id && (photosToo || !draft.isPhoto);
  if (review.drafts.length) work();
}

/** After a reload. The hub may have added them just before it. */
export async function resume() {
  if (workshop.deck.imports.some(({ id }) => id === review.token)) return drop(review.drafts);
  for (const draft of review.drafts.filter(({ id }) => id)) {
    if (Object.keys(draft.choices).length) draft.isDue = true;
    else take(draft, await api("GET", `${base()}/${draft.id}`));
  }
  return work();
}
