/** The ways to add cards: typing, pasting, files and photos. What is typed outlasts a reload. */

/** @import { Child } from "../core/dom.js" */
/** @import { Typed } from "./card_fields.js" */
import { boot } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { kindChoices } from "../core/seats.js";
import { form, input, select, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { cardPicture, isSendingAPicture } from "./card_picture.js";
import { offer, offerPaste, review } from "./drafts.js";
import { clearReport, kept, report, turnTo, usualKind } from "./open_deck.js";
import { hand } from "./outbox.js";

/** @type {Omit<Typed, "kind">} */
const BLANK = { text: "", detail: "", value: null, instruction: null, photo: null };
const next = kept("typed", BLANK);
export const pasted = kept("pasted", "");

/** @type {(name: string, label: string, accept: string | null, take: (files: File[]) => void) => Child} */
function filePicker(name, label, accept, take) {
  /** @param {any} event */
  const onchange = (event) => {
    const files = [...event.target.files];
    event.target.value = "";
    if (files.length) take(files);
  };
  return h(
    "label.button.grow.picker",
    { key: name },
    label,
    h("input.unseen", { type: "file", name, accept, multiple: true, onchange }),
  );
}

/** @type {(card: Typed, update: (changes: Partial<Typed>) => void) => Child} */
export function cardFields(card, update) {
  const asks = boot.kinds[card.kind];
  /** @param {"text" | "detail" | "count"} name */
  const bound = (name) => ({
    value: card[name],
    oninput: (/** @type {any} */ event) => update({ [name]: event.target.value }),
  });
  return h(
    ".row",
    null,
    input("text", asks?.text ?? t("Name"), { ...bound("text"), required: true, maxlength: 300 }),
    (asks?.detail || card.detail) &&
      input("detail", asks?.detail ?? t("Smaller line"), { ...bound("detail"), maxlength: 200 }),
    asks?.fields.map(({ column, label, marks }) =>
      select(column, label, [[null, t("Choose for me")], ...marks], card[column], (mark) => update({ [column]: mark })),
    ),
    card.count !== undefined &&
      input("count", t("Copies"), { ...bound("count"), type: "number", min: 1, required: true }),
  );
}

/** @param {() => void} begin */
function toReview(begin) {
  const isFirst = !review.drafts.length;
  clearReport();
  begin();
  if (isFirst) turnTo("h1");
}

/** @param {File[]} files */
const show = (files) => toReview(() => offer(files, usualKind.get()));

export const pickers = () =>
  h(
    ".row",
    { key: "pickers" },
    filePicker("photos", t("Add photos"), "image/*", show),
    filePicker("file", t("Upload a list or zip"), null, show),
  );

/** The fields are free for the next card at once. */
function add() {
  if (isSendingAPicture()) return toast(t("One moment: the hub is still at work."));
  clearReport();
  hand({ ...next.get(), kind: usualKind.get() }, null);
  next.set({ ...next.get(), text: "", detail: "", photo: null });
  return turnTo("[name=text]");
}

let isPasteOpen = false;

function pasting() {
  // Emptying the field must not fold it away under the finger.
  isPasteOpen ||= !!pasted.get();
  /** @param {any} event */
  const oninput = (event) => {
    pasted.set(event.target.value);
    redraw();
  };
  return h(
    "details.paste",
    { open: isPasteOpen },
    h("summary", null, t("Paste a list")),
    form(
      "paste",
      () => toReview(() => offerPaste(pasted.get(), usualKind.get())),
      h(
        "label.field",
        null,
        h("span", null, t("One card on each line, or rows from a spreadsheet")),
        h("textarea", { name: "rows", rows: 5, required: true, value: pasted.get(), oninput }),
      ),
      h(
        ".row",
        null,
        h("button.grow", { "data-do": "paste" }, t("Show these cards")),
        h("a.button.quiet", { href: "/decks/template.csv", download: "" }, t("Download a template")),
      ),
    ),
  );
}

export function adders() {
  /** @param {Partial<Typed>} changes */
  const update = ({ kind, ...changes }) => {
    if (kind) usualKind.set(kind);
    next.set({ ...next.get(), ...changes });
    redraw();
  };
  const card = { ...next.get(), kind: usualKind.get() };
  const wantsOne = card.photo || boot.kinds[card.kind]?.is_a_thing;
  const picture = wantsOne ? cardPicture("new", card, (photo) => update({ photo })) : null;
  if (picture?.pad) return h("section.panel.stack", { key: "adders" }, picture.pad, report());
  return h(
    "section.panel.stack",
    { key: "adders" },
    select("kind", t("Kind of card"), kindChoices(), card.kind, (kind) => update({ kind })),
    form(
      "add",
      add,
      cardFields(card, update),
      picture?.chooser,
      h("button.main", { "data-do": "add" }, t("Add the card")),
    ),
    report(),
    pickers(),
    pasting(),
  );
}
