/** A job as it is made, and then its file. */

/** @import { Answer } from "../core/api.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Making } from "./making.js" */
import { h } from "../core/dom.js";
import { downloadHint } from "../core/downloads.js";
import { button } from "../core/ui.js";
import { t, tn } from "../core/words.js";

/** @type {(state: Answer) => Child} */
export const warnings = (state) => state.warnings.map((/** @type {string} */ text) => h("p.notice", null, text));

/** @param {Answer} state */
export const amount = ({ cards, sheets }) =>
  cards
    ? [
        tn("{n} card for the printer.", "{n} cards for the printer.", cards),
        sheets && tn("{n} sheet to print at home.", "{n} sheets to print at home.", sheets),
      ]
        .filter(Boolean)
        .join(" ")
    : tn("{n} sheet.", "{n} sheets.", sheets);

/** @type {(job: Making, retry: () => unknown) => Child} */
export function underWay({ state }, retry) {
  if (state.status === "failed")
    return [h("p.problem", { role: "alert" }, state.message), button("retry", t("Try again"), retry)];
  const bar = h("progress", { max: 100, value: Math.round((state.progress ?? 0) * 100) });
  return h("label.field", null, h("span", null, t("Making your file…")), bar);
}

/** @type {(job: Making, wish: object) => Child} With the wish, the hub can make the file again if it has lost it. */
export function finished({ id, state }, wish) {
  const isZip = state.cards > 0;
  const file = `/api/prints/${id}/file.${isZip ? "zip" : "pdf"}?wish=${encodeURIComponent(JSON.stringify(wish))}`;
  const label = isZip ? t("Download the pictures") : t("Download the PDF");
  const how = isZip ? t("A text in the zip says how to order.") : t("Print at actual size (100%), not “fit to page”.");
  return [
    h(
      ".row",
      null,
      h("a.button.main.grow", { href: file, download: "", "data-do": "download" }, label),
      !isZip && h("a.button.grow", { href: `${file}&inline`, target: "_blank", "data-do": "open" }, t("Open the PDF")),
    ),
    h("p", { role: "status" }, h("b", null, amount(state)), " ", how),
    downloadHint(),
  ];
}
