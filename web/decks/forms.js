/** The ways to add and edit cards: typing, pasting, files and photos. */

/** @import { Child } from "../core/dom.js" */
/** @import { Row } from "./editing.js" */
import { boot } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { button, form, input, select, toast } from "../core/ui.js";
import { t, tn } from "../core/words.js";
import { change, clearReport, editor } from "./editing.js";

/** @typedef {Partial<Pick<Row, "value" | "instruction">>} Marks */

/** @type {Record<string, Marks>} What is chosen for the next card of each kind. */
const chosen = {};
const nextMarks = () => (chosen[editor.kind] ??= {});

/** @type {(name: string, label: string, accept: string | null, take: (files: File[]) => void, many?: boolean) => Child} */
function filePicker(name, label, accept, take, many = true) {
  /** @param {any} event */
  const onchange = (event) => {
    take([...event.target.files]);
    event.target.value = "";
  };
  return h(
    "label.button.grow.picker",
    { key: name },
    label,
    h("input.unseen", { type: "file", name, accept, multiple: many, onchange }),
  );
}

/** @type {(kind: string, marks: Marks, row?: Row) => Child} */
function cardFields(kind, marks, row) {
  const asks = boot.kinds[kind];
  const [text, detail] = row && asks?.detail ? [row.face.text, row.face.detail] : [row?.text, ""];
  return h(
    ".row",
    null,
    input("text", asks?.text ?? t("Name"), { value: text, required: true, maxlength: 300 }),
    asks?.detail && input("detail", asks.detail, { value: detail, maxlength: 200 }),
    asks?.fields.map(({ column, label, marks: all }) =>
      select(
        column,
        label,
        [[null, t("Choose for me")], ...all],
        marks[column] ?? null,
        (mark) => (marks[column] = mark),
      ),
    ),
    row && input("count", t("Copies"), { type: "number", min: 1, value: row.count }),
  );
}

/** @type {(fields: any, kind: string, marks: Marks) => object} */
function typed(fields, kind, { value, instruction }) {
  const text = [fields.text.value, fields.detail?.value.trim()].filter(Boolean).join(" | ");
  return { kind, text, value, instruction, count: Number(fields.count?.value ?? 1) };
}

/** @type {(files: File[]) => Promise<boolean>} */
async function upload(files) {
  clearReport();
  let added = 0;
  for (const [at, file] of files.entries()) {
    editor.progress = t("Reading {number} of {total}…", { number: at + 1, total: files.length });
    redraw();
    added += (await change("POST", `/import?kind=${editor.kind}&name=${encodeURIComponent(file.name)}`, file)) ?? 0;
  }
  editor.progress = "";
  if (added) toast(tn("{n} card added.", "{n} cards added.", added));
  redraw();
  return added > 0;
}

export function adders() {
  /** @param {any} fields */
  const add = async (fields) => {
    clearReport();
    const card = typed(fields, editor.kind, nextMarks());
    const kept = [fields.text, fields.detail].filter(Boolean).map((field) => [field, field.value]);
    for (const [field] of kept) field.value = "";
    fields.text.focus();
    if ((await change("POST", "/cards", card)) === null) for (const [field, value] of kept) field.value = value;
  };
  /** @param {any} fields */
  const paste = async ({ rows }) => {
    if (!editor.progress && (await upload([new File([rows.value], "pasted.txt")]))) rows.value = "";
  };
  return [
    form("add", add, cardFields(editor.kind, nextMarks()), h("button.main", { "data-do": "add" }, t("Add the card"))),
    h(
      ".row",
      null,
      filePicker("photos", t("Add photos"), "image/*", upload),
      filePicker("file", t("Upload a list or zip"), null, upload),
    ),
    h(
      "details",
      null,
      h("summary", null, t("Paste a list")),
      form(
        "paste",
        paste,
        h(
          "label.field",
          null,
          h("span", null, t("One card on each line, or rows from a spreadsheet")),
          h("textarea", { name: "rows", rows: 5, required: true }),
        ),
        h(
          ".row",
          null,
          h("button.grow", { "data-do": "paste" }, t("Add these cards")),
          h("a.button.quiet", { href: "/decks/template.csv", download: "" }, t("Download a template")),
        ),
      ),
    ),
  ];
}

/** @type {(row: Row, marks: Marks, close: () => void) => Child} */
export function cardEditor(row, marks, close) {
  /** @type {(method: string, path: string, body?: object, stay?: boolean) => Promise<void>} */
  const act = async (method, path, body, stay) => {
    clearReport();
    if ((await change(method, `/cards/${row.id}${path}`, body)) === null) toast(editor.problems.join(" "));
    else if (!stay) close();
  };
  return form(
    "edit",
    (fields) => act("PUT", "", typed(fields, row.kind, marks)),
    cardFields(row.kind, marks, row),
    h(
      ".row",
      null,
      filePicker("photo", t("Choose a photo"), "image/*", ([file]) => act("PUT", "/picture", file, true), false),
      row.picture && button("no-photo.grow", t("Remove the photo"), () => act("DELETE", "/picture", undefined, true)),
    ),
    h(
      ".row",
      null,
      h("button.main.grow", { "data-do": "save" }, t("Save")),
      button("cancel", t("Cancel"), close),
      button("remove", t("Remove the card"), () => act("DELETE", "")),
    ),
  );
}
