/** What doctor says of the box. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview } from "./overview.js" */
import { api } from "../core/api.js";
import { boot } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/words.js";
import { section } from "./overview.js";

/** @type {{ findings?: { text: string, advice: string | null }[], unseen?: string[], error?: { message: string } } | null} */
let report = null;

async function examine() {
  report = null;
  redraw();
  report = await api("GET", "owner/doctor", undefined, 90000);
  redraw();
}

/** @param {string} text Doctor puts a command between backticks. */
const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? h("code", null, part) : part));

/** @param {number} bytes */
const size = (bytes) =>
  bytes < 2 ** 30
    ? `${Math.round(bytes / 2 ** 20)} MB`
    : `${(bytes / 2 ** 30).toLocaleString(boot.language, { maximumFractionDigits: 1 })} GB`;

/** @type {(now: Overview) => Child} */
export function doctorSection({ disk }) {
  const findings = report?.findings?.map(({ text, advice }) =>
    advice
      ? h("li.problem", null, withCode(text), h("p.advice", null, withCode(advice)))
      : h("li.fine", null, withCode(text)),
  );
  const content = [
    h("div", { role: "status" }, !report && t("Looking…"), report?.error?.message),
    findings && h("ul.stack.findings", null, findings),
    report?.unseen && [
      h("b", null, t("What can't be seen from here")),
      report.unseen.map((text) => h("p.small", null, text)),
    ],
  ];
  const note = t("{free} free of {total}", { free: size(disk.free), total: size(disk.total) });
  return section("doctor", t("Check-up"), note, content, examine);
}
