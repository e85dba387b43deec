/** How one list or sheet of a file is read: its kind of card, its columns, its header, and where its lines are split. */

/** @import { Child } from "../core/dom.js" */
/** @import { Draft, Part } from "./drafts.js" */
import { h } from "../core/dom.js";
import { fold } from "../core/lists.js";
import { kindChoices } from "../core/seats.js";
import { button, select, toggle } from "../core/ui.js";
import { t } from "../core/words.js";
import { readAgain } from "./drafts.js";

/** @returns {[string, string][]} */
const meanings = () => [
  ["skip", t("Leave out")],
  ["text", t("The card's text")],
  ["surname", t("Last name")],
  ["detail", t("Smaller line")],
  ["kind", t("Kind of card")],
  ["value", t("Value")],
  ["instruction", t("Instruction")],
  ["picture", t("Picture's file")],
  ["count", t("Copies")],
  ...kindChoices().map(
    ([kind, name]) => /** @type {[string, string]} */ ([`all ${kind}`, t("A list of its own: {kind}", { kind: name })]),
  ),
];

/** @type {(draft: Draft, part: Part) => Child} */
function columns(draft, { name, columns, header, candidates }) {
  const now = draft.choices[name]?.meanings ?? columns.map(({ meaning }) => meaning);
  /** @type {(at: number) => (meaning: string) => void} One column holds each thing. */
  const choose = (at) => (meaning) =>
    readAgain(draft, name, {
      meanings: now.map((old, other) =>
        other === at ? meaning : old === meaning && !old.startsWith("all ") ? "skip" : old,
      ),
    });
  /** @param {number} at */
  const titleOf = (at) => (header ? columns[at].title : t("Column {number}", { number: columns[at].title }));
  const items = columns.map(({ sample }, at) => {
    return (
      sample &&
      h(
        "li",
        { key: at, class: { out: now[at] === "skip" } },
        select(`column-${at}`, titleOf(at), meanings(), now[at], choose(at)),
        h("span.small", null, sample),
      )
    );
  });
  const answers = candidates.map((at) =>
    button(
      "this-column.answer",
      [h("b", null, titleOf(at)), h("span.small", null, columns[at].sample)],
      () => choose(at)("text"),
      { key: at },
    ),
  );
  return answers.length ? answers : (columns.length > 1 || now[0] !== "text") && h("ul.columns", null, items);
}

/** @type {(draft: Draft, part: Part) => Child} Only whoever typed a dash or a colon knows what it means. */
function splits(draft, { name, splits = {} }) {
  /** @type {Record<string, string>} */
  const labels = {
    detail: t("Split into a name and a smaller line"),
    sender: t("Leave out the sender before the colon"),
  };
  const chosen = draft.choices[name] ?? {};
  return Object.entries(splits).map(([how, text]) => {
    const [title, detail] = text.split(" | ");
    const example = h("span.small", null, t("For example:"), " ", h("b", null, title), detail && ` · ${detail}`);
    /** @param {boolean} isOn */
    const choose = (isOn) => readAgain(draft, name, { split: isOn ? how : "none" });
    const offer = toggle(`split-${how}`, [labels[how], h("br"), example], chosen.split === how, choose);
    return h(".notice", { key: how }, offer);
  });
}

/** @type {(draft: Draft, part: Part) => Child} */
export function partSettings(draft, part) {
  const { name } = part;
  if (part.is_skipped)
    return button(
      "include",
      t("Read “{sheet}” too", { sheet: name }),
      () => readAgain(draft, name, { header: false }),
      { key: name },
    );
  const { kind, header, separator } = { ...part, ...draft.choices[name] };
  const isByRow = part.columns.some(({ meaning }) => meaning === "kind" || meaning.startsWith("all "));
  /** @type {[string, string][]} */
  const separators = [
    ["", t("Nothing: a card on each line")],
    [",", t("Commas")],
    [";", t("Semicolons")],
    ["\t", t("Tabs")],
    ["|", t("Bars")],
  ];
  return h(
    ".stack.part",
    { key: name },
    name && h("h3", null, name),
    part.candidates.length > 0 && columns(draft, part),
    splits(draft, part),
    !isByRow &&
      select("part-kind", t("These cards are"), kindChoices(), kind, (kind) => readAgain(draft, name, { kind })),
    part.columns.length > 0 && [
      !part.candidates.length && columns(draft, part),
      toggle("header", t("The first row is a header, not a card"), header, (header) =>
        readAgain(draft, name, { header }),
      ),
    ],
    separator !== null &&
      fold(
        "splitting",
        t("Split the lines differently"),
        select("separator", t("Split at"), separators, separator, (separator) => readAgain(draft, name, { separator })),
      ),
  );
}
