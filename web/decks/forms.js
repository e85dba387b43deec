/** The ways to add cards: typing, pasting, files and photos. What is typed outlasts a reload. */

/** @import { Child } from "../core/dom.js" */
/** @import { Row } from "./editing.js" */
import { boot } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { kindChoices } from "../core/seats.js";
import { form, input, select } from "../core/ui.js";
import { t } from "../core/words.js";
import { offer, review } from "./drafts.js";
import { change, clearReport, kept, newToken, report, turnTo, usualKind } from "./editing.js";

/** @typedef {Pick<Row, "kind" | "text" | "value" | "instruction"> & { detail: string, count?: number | string }} Typed */

/** @type {Omit<Typed, "kind"> & { token: string }} */
const BLANK = { text: "", detail: "", value: null, instruction: null, token: "" };
const next = kept("typed", BLANK);
export const pasted = kept("pasted", "");

/** @type {(name: string, label: string, accept: string | null, take: (files: File[]) => void, many?: boolean) => Child} */
export function filePicker(name, label, accept, take, many = true) {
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
    h("input.unseen", { type: "file", name, accept, multiple: many, onchange }),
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

/** @param {Typed} card */
export function asSent({ kind, text, detail, value, instruction, count }) {
  return {
    kind,
    text: [text, detail.trim()].filter(Boolean).join(" | "),
    value,
    instruction,
    count: Number(count ?? 1),
  };
}

/** @type {(files: File[], isPasted?: boolean) => void} */
function show(files, isPasted) {
  const isFirst = !review.drafts.length;
  clearReport();
  offer(files, usualKind.get(), isPasted);
  if (isFirst) turnTo("h1");
}

export const pickers = () =>
  h(
    ".row",
    { key: "pickers" },
    filePicker("photos", t("Add photos"), "image/*", show),
    filePicker("file", t("Upload a list or zip"), null, show),
  );

/** The fields are free for the next card at once. A card that the hub did not confirm comes back, with its token. */
async function add() {
  const card = { ...next.get(), token: next.get().token || newToken() };
  next.set({ ...card, text: "", detail: "", token: "" });
  turnTo("[name=text]");
  if ((await change("POST", `/cards?id=${card.token}`, asSent({ ...card, kind: usualKind.get() }))) !== null) return;
  if (next.get().text) pasted.set([pasted.get(), asSent({ ...card, kind: "" }).text].filter(Boolean).join("\n"));
  else next.set(card);
  redraw();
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
    "details",
    { open: isPasteOpen },
    h("summary", null, t("Paste a list")),
    form(
      "paste",
      () => show([new File([pasted.get()], t("Pasted list"))], true),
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
    next.set({ ...next.get(), ...changes, token: "" });
    redraw();
  };
  const card = { ...next.get(), kind: usualKind.get() };
  return h(
    "section.panel.stack",
    { key: "adders" },
    select("kind", t("Kind of card"), kindChoices(), card.kind, (kind) => update({ kind })),
    form("add", add, cardFields(card, update), h("button.main", { "data-do": "add" }, t("Add the card"))),
    report(),
    pickers(),
    pasting(),
  );
}
