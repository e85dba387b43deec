/** Before anything is stored: the cards as they will look, what each column was taken for, and every guess and fault. */

/** @import { Child } from "../core/dom.js" */
/** @import { Draft, Verdict } from "./drafts.js" */
import { boot } from "../core/boot.js";
import { face } from "../core/card.js";
import { h, redraw } from "../core/dom.js";
import { kindChoices } from "../core/seats.js";
import { button, select, toast } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { addAll, drop, folderOf, readAgain, review, tick, verdicts } from "./drafts.js";
import { cardOf, clearReport, report, sentences, turnTo } from "./editing.js";
import { nameNext } from "./editor.js";
import { pasted, pickers } from "./forms.js";
import { partSettings } from "./part_settings.js";

const AT_FIRST = 24;
/** @type {Record<string, number>} How many cards of each draft are on show. */
const onShow = {};

/** @type {(draft: Draft, verdict: Verdict) => Child} */
function tile(draft, { entry, at, isOn, isRepeat }) {
  const { card, is_known: isKnown } = entry;
  /** @param {any} event */
  const onchange = (event) => tick(draft, entry, event.target.checked);
  const state = isKnown
    ? t("In the deck already")
    : isRepeat
      ? t("Twice in this upload")
      : isOn
        ? t("Add")
        : t("Left out");
  return h(
    "li",
    { key: `${draft.key} ${at}`, class: { out: !isOn } },
    h(
      "label.tile",
      null,
      face(cardOf(card, folderOf(draft))),
      h(
        "span.tick",
        null,
        h("input", { type: "checkbox", checked: isOn, onchange }),
        h("span.small", null, card.count > 1 && `${card.count} × · `, state),
      ),
    ),
  );
}

/** @type {(draft: Draft) => Child} Why a file has no cards to show, with its name. */
function trouble(draft) {
  const { id, file, name, problem, found } = draft;
  if (draft.isDue || review.busy === draft) return null;
  const why = problem ?? (!id && t("The page was reloaded before this was sent. Choose it again."));
  const faults = (found?.faults ?? []).map((fault) =>
    draft.isPhoto && !fault.startsWith(name) ? `${name}: ${fault}` : fault,
  );
  return [
    sentences(".problem", why ? [`${name}: ${why}`] : faults),
    problem && (id || file) && button("retry", t("Try again"), () => readAgain(draft), { key: draft.key }),
  ];
}

/** @type {(draft: Draft, all: Verdict[]) => Child} */
function filePanel(draft, all) {
  const sound = all.filter(({ entry }) => !entry.faults.length && entry.card.kind in boot.kinds);
  const faults = all.flatMap(({ entry }) => entry.faults);
  const most = onShow[draft.key] ?? AT_FIRST;
  const more = () => {
    onShow[draft.key] = most + 2 * AT_FIRST;
    redraw();
  };
  return h(
    "section.panel.stack.draft",
    { key: draft.key, "aria-busy": !!draft.isDue || review.busy === draft },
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
    for (const draft of drafts.filter(({ id, file }) => id || file))
      readAgain(Object.assign(draft, { usual: kind }), "", { kind });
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
  if (!done) return redraw();
  toast(tn("{n} card added.", "{n} cards added.", done.added));
  if (done.hadPaste) pasted.set("");
  return done.hasUnnamed ? nameNext([]) : turnTo("h1");
}

function progress() {
  const total = review.drafts.length;
  const done = total - review.drafts.filter((draft) => draft.isDue || draft === review.busy).length;
  const label = t("Reading {number} of {total}…", { number: Math.min(total, done + 1), total });
  return h("label.field", null, h("span", null, label), h("progress", { max: total, value: done + 0.9 * review.sent }));
}

export function reviewView() {
  const judged = [...verdicts()];
  const photos = judged.filter(([{ isPhoto }]) => isPhoto);
  const count = judged.reduce((sum, [, all]) => sum + all.filter(({ isOn }) => isOn).length, 0);
  const isUnread = judged.some(([{ found, problem }]) => found && problem);
  const why =
    ((review.busy || review.isAdding) && t("One moment: the hub is still at work.")) ||
    (isUnread && t("Your last change has not reached the hub. Tap “Try again”.")) ||
    (!count && t("No card is ticked."));
  return [
    h("p", null, t("Nothing is stored yet. Untick what you don't want.")),
    judged.map(([draft, all]) => !draft.isPhoto && filePanel(draft, all)),
    photos.length > 0 && albumPanel(photos),
    pickers(),
    h(
      ".actions.stack",
      null,
      report(),
      review.busy && progress(),
      h(
        ".row",
        null,
        button("cancel", t("Cancel"), () => leave(review.drafts)),
        button("add-all.main.grow", tn("Add {n} card", "Add {n} cards", count), add, { why }),
      ),
    ),
  ];
}
