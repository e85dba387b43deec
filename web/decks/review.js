/** Before anything is stored: the cards as they will look, what each column was taken for, and every guess and fault. */

/** @import { Child } from "../core/dom.js" */
/** @import { Draft, Fate, Verdict } from "./drafts.js" */
/** @import { Row } from "./open_deck.js" */
import { boot } from "../core/boot.js";
import { face, fullText, markText, nameOf } from "../core/card.js";
import { h, redraw } from "../core/dom.js";
import { kindChoices } from "../core/seats.js";
import { button, select, shieldLastTap, toast } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { pasted, pickers } from "./adding.js";
import {
  addAll,
  drop,
  folderOf,
  isAtHand,
  overrule,
  readAgain,
  readAllAgain,
  review,
  unread,
  verdicts,
} from "./drafts.js";
import { edit } from "./editor.js";
import { changingText, doneText, leftOutText, outcome } from "./import_summary.js";
import { cardOf, clearReport, report, sentences, turnTo } from "./open_deck.js";
import { partSettings } from "./part_settings.js";
import { nextToName } from "./unnamed_photos.js";

const AT_FIRST = 24;
/** @type {Record<string, number>} How many cards of each draft are on show. */
const onShow = {};

/** What a mended file changes must not lie behind "Show more". */
const STATES_IN_ORDER = ["changed", "edited", "removed", "new", "repeated", "same"];

/** @type {(was: Row, change: string) => Child} */
function changeNote(was, change) {
  const card = cardOf(was);
  if (change === "picture")
    return card.picture
      ? [t("New photo. It was:"), " ", h("img", { src: card.picture, alt: t("The old photo") })]
      : t("New photo");
  const field = boot.kinds[was.kind]?.fields.find(({ column }) => column === change);
  /** @type {Record<string, [string, string | number | undefined]>} */
  const others = {
    text: [t("Text"), card.text],
    detail: [t("Smaller line"), card.detail],
    count: [t("Copies"), was.count],
  };
  const [what, old] = field ? [field.label, markText(card, field.column)] : others[change];
  return old ? t("{what} was: {old}", { what, old }) : t("New: {what}", { what });
}

/** @type {(fate: Fate) => string} */
const fateText = (fate) =>
  ({
    add: t("New card"),
    change: t("Changed"),
    same: t("In the deck already"),
    edited: t("Edited here since"),
    removed: t("Removed earlier"),
    repeated: t("Twice in this upload"),
    skipped: t("Left out"),
    faulty: t("Left out"),
  })[fate];

/** @type {(draft: Draft, verdict: Verdict) => Child} */
function tile(draft, { entry, at, state, fate, changes = [], was, becomes, is_theirs: isTheirs }) {
  const isOn = fate === "add" || fate === "change";
  const isOnByItself = state === "new" || state === "changed";
  const whenTicked = state === "edited" ? "change" : "add";
  /** @param {any} event */
  const onchange = ({ target: { checked } }) =>
    overrule(draft, entry, checked === isOnByItself ? undefined : checked ? whenTicked : "skip");
  const card = fate === "add" || state === "removed" ? entry.card : (becomes ?? entry.card);
  const isPhotoStored = card !== entry.card && !changes.includes("picture");
  return h(
    "li",
    { key: `${draft.key} ${at}`, class: { out: !isOn, changed: fate === "change" } },
    h(
      "label.tile",
      null,
      face(cardOf(card, isPhotoStored ? undefined : folderOf(draft))),
      h(
        "span.tick",
        null,
        h("input", { type: "checkbox", checked: isOn, onchange }),
        h("span.small", null, card.count > 1 && `${card.count} × · `, fateText(fate)),
      ),
    ),
    fate === "change" &&
      was && [
        h(
          "ul.changes.small",
          null,
          changes.map((change) => h("li", { key: change }, changeNote(was, change))),
        ),
        button("both.quiet", t("Keep both"), () => overrule(draft, entry, "add")),
      ],
    (state === "changed" || state === "edited") &&
      fate === "add" && [
        isTheirs &&
          was &&
          h("p.changes.small", null, t("Someone else added “{card}”.", { card: fullText(cardOf(was)) })),
        button("both.quiet", t("Change the old one"), () => overrule(draft, entry, "change")),
      ],
  );
}

/** @param {Draft} draft */
const isAtWork = (draft) => !!draft.isDue || review.busy === draft || (!!draft.found && !draft.compared);

/** @type {(draft: Draft) => Child} Why a file has no cards to show, with its name. */
function trouble(draft) {
  const { name, problem, found } = draft;
  if (draft.isDue || review.busy === draft || review.adding) return null;
  const why = problem ?? (!isAtHand(draft) && t("The page was reloaded before this was sent. Choose it again."));
  const faults = (found?.faults ?? []).map((fault) =>
    draft.isPhoto && !fault.startsWith(name) ? `${name}: ${fault}` : fault,
  );
  return [
    sentences(".problem", why ? [`${name}: ${why}`] : faults),
    problem && isAtHand(draft) && button("retry", t("Try again"), () => readAgain(draft), { key: draft.key }),
  ];
}

/** @type {(draft: Draft, all: Verdict[]) => Child} */
function filePanel(draft, all) {
  const sound = all.filter(({ entry }) => !entry.faults.length && entry.card.kind in boot.kinds);
  sound.sort((one, other) => STATES_IN_ORDER.indexOf(one.state) - STATES_IN_ORDER.indexOf(other.state));
  const faults = all.flatMap(({ entry }) => entry.faults);
  const most = onShow[draft.key] ?? AT_FIRST;
  const more = () => {
    onShow[draft.key] = most + 2 * AT_FIRST;
    redraw();
  };
  return h(
    "section.panel.stack.draft",
    { key: draft.key, "aria-busy": isAtWork(draft) },
    h(
      ".row",
      null,
      h("h2.grow", null, draft.name),
      review.drafts.length > 1 && button("drop.quiet", t("Leave out"), () => leave([draft])),
    ),
    trouble(draft),
    sentences(".notice", draft.found?.warnings ?? []),
    draft.found?.parts.map((part) => partSettings(draft, part)),
    faults.length > 0 &&
      sentences(".problem", [
        tn(
          "{n} row has a fault, and is left out:",
          "{n} rows have faults, and are left out:",
          all.length - sound.length,
        ),
        ...faults.slice(0, most),
      ]),
    h(
      "ul.tiles",
      null,
      sound.slice(0, most).map((verdict) => tile(draft, verdict)),
    ),
    Math.max(sound.length, faults.length) > most && button("more", t("Show more"), more),
  );
}

/** @type {(judged: [Draft, Verdict[]][]) => Child} Single photos are one album. */
function albumPanel(judged) {
  const drafts = judged.map(([draft]) => draft);
  const kind = drafts[0].choices[""]?.kind ?? drafts[0].usual;
  /** @param {string} kind */
  const choose = (kind) => {
    for (const draft of drafts.filter(isAtHand)) readAgain(Object.assign(draft, { usual: kind }), "", { kind });
  };
  return h(
    "section.panel.stack.draft",
    { key: "album" },
    h("h2", null, tn("{n} photo", "{n} photos", drafts.length)),
    drafts.map(trouble),
    h(".row", null, select("part-kind", t("These cards are"), kindChoices(), kind, choose)),
    h("p.small", null, t("Next you can name each one, and move, zoom or turn it.")),
    h(
      "ul.tiles",
      null,
      judged.map(([draft, all]) => all.map((verdict) => tile(draft, verdict))),
    ),
  );
}

/** @param {Draft[]} drafts */
function leave(drafts) {
  drop(drafts);
  clearReport();
  turnTo("h1");
}

async function add() {
  const done = await addAll();
  shieldLastTap();
  if (!done) return redraw();
  const { added, changed, left_out: counts } = done.answer;
  const leftOut = leftOutText(counts, done.unread);
  outcome.set({ token: done.token, leftOut });
  toast(`${doneText(added, changed)} ${leftOut}`);
  // Rows that had faults are still to be mended, so their text stays.
  if (done.pastes.includes(pasted.get()) && !counts.faulty) pasted.set("");
  const naming = { whose: /** @type {const} */ ("mine"), passed: [] };
  const first = done.hasUnnamed && nextToName(naming);
  return first ? edit(first, naming) : turnTo("h1");
}

/** After a reload. */
export const resume = () => (review.adding ? add() : readAllAgain());

function progress() {
  const total = review.drafts.length;
  const done = total - review.drafts.filter((draft) => draft.isDue || draft === review.busy).length;
  const label = t("Reading {number} of {total}…", { number: Math.min(total, done + 1), total });
  return h("label.field", null, h("span", null, label), h("progress", { max: total, value: done + 0.9 * review.sent }));
}

/** @type {(added: number, changed: number, isBusy: boolean) => string} */
function addLabel(added, changed, isBusy) {
  if (!added && !changed) return isBusy ? t("Reading…") : t("Nothing to add");
  if (!changed) return tn("Add {n} card", "Add {n} cards", added);
  if (!added) return tn("Change {n} card", "Change {n} cards", changed);
  return t("Add {added}, change {changed}", { added, changed });
}

/** @param {Verdict[]} all */
function actions(all) {
  /** @type {Partial<Record<Fate, number>>} */
  const counts = {};
  for (const { fate } of all) counts[fate] = (counts[fate] ?? 0) + 1;
  const { add: added = 0, change: changed = 0 } = counts;
  const isBusy = !!review.adding || review.drafts.some(isAtWork);
  const isUnread = review.drafts.some(({ found, problem }) => found && problem);
  const waiting = review.isWaiting && t("Waiting for the Wi-Fi. Nothing is lost, and it goes on by itself.");
  const why =
    (isBusy && (waiting || t("One moment: the hub is still at work."))) ||
    (isUnread && t("Your last change has not reached the hub. Tap “Try again”.")) ||
    (!added && !changed && t("No card is ticked."));
  const leftOut = !isBusy && leftOutText(counts, unread());
  const changing = all.flatMap(({ fate, was }) => (fate === "change" && was ? [nameOf(cardOf(was))] : []));
  const label = review.adding ? t("Adding…") : isBusy && waiting ? t("Waiting…") : addLabel(added, changed, isBusy);
  return h(
    ".actions.stack",
    null,
    report(),
    h(
      "div",
      { role: "status", key: "left-out" },
      isBusy && waiting && h("p.notice", null, waiting),
      !isBusy && changed > 0 && h("p.small.changing", null, changingText(changing)),
      leftOut && h("p.small.left-out", null, leftOut),
    ),
    review.busy && !waiting && progress(),
    h(
      ".row",
      null,
      button("cancel", t("Cancel"), () => leave(review.drafts)),
      button("add-all.main.grow", label, add, { why }),
    ),
  );
}

export function reviewView() {
  /** @type {[Draft, Verdict[]][]} */
  const judged = review.drafts.map((draft) => [draft, verdicts(draft)]);
  const photos = judged.filter(([{ isPhoto }]) => isPhoto);
  return [
    h("p", null, t("Nothing is stored yet. Untick the cards that you don't want.")),
    h(
      "fieldset.stack.drafts",
      { disabled: !!review.adding },
      judged.map(([draft, all]) => !draft.isPhoto && filePanel(draft, all)),
      photos.length > 0 && albumPanel(photos),
      pickers(),
    ),
    actions(judged.flatMap(([, all]) => all)),
  ];
}
