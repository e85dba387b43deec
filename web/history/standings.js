/** Tonight's standings and the household's records. */

/** @import { Child } from "../core/dom.js" */
import { api, tellTheTime } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/words.js";

const FRESH = 15000;
const ON_TV = { names: 6, seconds: 8 };
/** @type {{ tonight: { name: string, wins: number, games: number }[], records: string[] }} */
let known = { tonight: [], records: [] };
let asked = { at: -Infinity, number: -1 };

/** @type {(number: number, isTv: boolean) => Promise<void>} */
async function freshen(number, isTv) {
  if (asked.number === number && performance.now() - asked.at < FRESH) return;
  // The box's own screen knows the time no better than the box.
  const isFirst = asked.number < 0 && !isTv;
  asked = { at: performance.now(), number };
  if (isFirst) await tellTheTime();
  const answer = await api("GET", "standings");
  if (!answer.error) known = /** @type {typeof known} */ (answer);
  redraw();
}

/** @type {(number: number, isTv?: boolean) => Child} They are fetched anew when the table's game has another `number`. */
export function standings(number, isTv = false) {
  freshen(number, isTv);
  const { tonight, records } = known;
  const rows = tonight
    .slice(0, isTv ? ON_TV.names : undefined)
    .map(({ name, wins, games }) =>
      h(
        "li",
        { key: name, class: { leads: wins > 0 && wins === tonight[0].wins } },
        h("b", null, name),
        " ",
        h("span", null, t("{wins} of {games} won", { wins, games })),
      ),
    );
  const shown = isTv ? [records[Math.floor(performance.now() / 1000 / ON_TV.seconds) % records.length]] : records;
  return (
    rows.length + records.length > 0 &&
    h(
      "section.panel.standings",
      null,
      rows.length > 0 && [h("h2", null, t("Tonight")), h("ol", null, rows)],
      records.length > 0 && [
        h("h2", null, t("Our records")),
        h(
          "ul",
          null,
          shown.map((text) => h("li", null, text)),
        ),
      ],
      !isTv &&
        location.pathname !== "/history" &&
        h("a.button.quiet", { href: "/history", target: "_blank" }, t("History")),
    )
  );
}
