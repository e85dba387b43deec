/** What an order is printed on, and where: at home, or by a card printer. */

/** @import { Child } from "../core/dom.js" */
/** @import { Choice } from "../core/types.js" */
import { boot, prefs } from "../core/boot.js";
import { h } from "../core/dom.js";
import { localPaper } from "../core/locale.js";
import { input, select, toggle } from "../core/ui.js";
import { t } from "../core/words.js";

/** @typedef {Record<string, any>} Order */
/** @typedef {(changes: Order) => unknown} Change */

/** What belongs to the printer and the paper, and so holds for the next visit too. */
const REMEMBERED = ["paper", "layout", "size", "low_ink", "offset"];
const MOST_OFFSET = 10;

/** @returns {Order} */
export const usualPaper = () => ({
  printer: null,
  paper: localPaper(),
  layout: "duplex",
  size: "poker",
  lang: boot.language,
  low_ink: false,
  offset: [0, 0],
  ...prefs.get("printing", {}),
});

/** @param {Order} changes */
export function remember(changes) {
  const isTooFar = changes.offset?.some((/** @type {number} */ shift) => Math.abs(shift) > MOST_OFFSET);
  const lasting = isTooFar ? [] : Object.entries(changes).filter(([key]) => REMEMBERED.includes(key));
  prefs.set("printing", { ...prefs.get("printing", {}), ...Object.fromEntries(lasting) });
}

/** @param {Order} order */
const isGame = ({ what }) => boot.games.some(({ id }) => id === what);

/** @param {Order} order */
const hasOffset = (order) =>
  order.what === "calibration" || (isGame(order) && !order.printer && order.layout === "duplex");

/** @type {(order: Order) => Order} Only what the page shows a control for. */
export function asOrdered(order) {
  const { printer, offset, ...rest } = order;
  delete rest.typed_offset;
  const elsewhere = printer && { layout: printer, size: "poker", low_ink: false };
  return { ...rest, ...elsewhere, offset: hasOffset(order) ? offset : [0, 0] };
}

/** @type {(order: Order, change: Change) => Child} */
export function printerChoice(order, change) {
  /** @type {[Choice, string][]} */
  const firms = Object.entries(boot.printers).map(([id, { name }]) => [id, name]);
  const choices = [/** @type {[Choice, string]} */ ([null, t("I do, at home")]), ...firms];
  return select("printer", t("Who prints it"), choices, order.printer, (printer) => change({ printer }));
}

/** @type {(order: Order, change: Change) => Child} Each key counts at once, so that leaving a field changes nothing. */
function offsets(order, change) {
  const fields = [t("Move backs right (mm)"), t("Move backs down (mm)")].map((label, axis) => {
    /** @param {any} event */
    const oninput = ({ target }) => {
      const typed = Object.assign([...(order.typed_offset ?? order.offset)], { [axis]: target.value });
      change({ typed_offset: typed, offset: typed.map(Number) });
    };
    const bounds = { min: -MOST_OFFSET, max: MOST_OFFSET, step: 0.5 };
    const value = (order.typed_offset ?? order.offset)[axis];
    return input(`offset-${axis}`, label, { type: "number", ...bounds, value, oninput });
  });
  const shifts = order.offset.some(Boolean) && ` (${order.offset.join(" / ")} mm)`;
  return h("details", null, h("summary", null, t("Backs off centre?"), shifts), h(".row", null, fields));
}

/** @type {(order: Order, change: Change) => Child} */
export function paperChoices(order, change) {
  /** @type {(key: string, label: string, choices: [Choice, string][]) => Child} */
  const choice = (key, label, choices) => select(key, label, choices, order[key], (value) => change({ [key]: value }));
  const isAtHome = isGame(order) && !order.printer;
  return [
    h(
      ".row",
      { key: "paper" },
      choice("paper", t("Paper"), [
        ["a4", "A4"],
        ["letter", "US Letter"],
      ]),
      isAtHome &&
        choice("layout", t("Backs"), [
          ["duplex", t("Two-sided")],
          ["gutterfold", t("Fold over and glue")],
          ["fronts", t("Fronts only")],
        ]),
      isAtHome &&
        choice("size", t("Card size"), [
          ["poker", "63 × 88 mm"],
          ["mini", "44 × 63 mm"],
        ]),
      choice("lang", t("Printed language"), Object.entries(boot.languages)),
    ),
    isAtHome && toggle("low_ink", t("Save ink"), order.low_ink, (on) => change({ low_ink: on })),
    hasOffset(order) && offsets(order, change),
  ];
}
