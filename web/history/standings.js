/** Tonight's standings and the records. */

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../core/types.js" */
import { api, tellTheTime } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { onErased } from "../core/erased.js";
import { onForget } from "../core/forget.js";
import { guestsOf } from "../core/seats.js";
import { t } from "../core/words.js";

const FRESH = 15000;
const ON_TV = { names: 6, seconds: 8 };
/** @type {{ tonight: { name: string, wins: number, games: number }[], records: string[] }} */
const NONE = { tonight: [], records: [] };
let known = NONE;
let asked = { at: -Infinity, game: "", people: "" };

/** @type {(table: Table | null, isTv: boolean) => Promise<void>} */
async function freshen(table, isTv) {
  const game = `${table?.code} ${table?.number}`;
  // Whose games count depends on who is there. Phones, of which there are many, can wait for that.
  const people = isTv && table ? String(guestsOf(table).map(({ id }) => id)) : "";
  const isSame = asked.game === game && asked.people === people;
  if (isSame && performance.now() - asked.at < FRESH) return;
  if (asked.game !== game) known = NONE;
  // The box's own screen knows the time no better than the box.
  const isFirst = !asked.game && !isTv;
  const turn = (asked = { at: performance.now(), game, people });
  if (isFirst) await tellTheTime();
  const answer = await api("GET", table ? `standings?table=${table.code}` : "standings");
  if (turn !== asked) return;
  if (!answer.error) known = /** @type {typeof known} */ (answer);
  redraw();
}

function askAgain() {
  asked = { ...asked, at: -Infinity };
  redraw();
}
onErased(askAgain, () => document.querySelector(".standings"));
onForget.push(() => {
  known = NONE;
  asked = { ...asked, at: -Infinity };
});

/** @type {(table: Table | null, isTv?: boolean) => Child} Of the people at a table, or else of this device's own games. */
export function standings(table, isTv = false) {
  freshen(table, isTv);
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
  const more = tonight.length - rows.length;
  const shown = isTv ? [records[Math.floor(performance.now() / 1000 / ON_TV.seconds) % records.length]] : records;
  return (
    rows.length + records.length > 0 &&
    h(
      "section.panel.standings",
      null,
      rows.length > 0 && [h("h2", null, t("Tonight")), h("ol", null, rows, more > 0 && h("li.more", null, `+${more}`))],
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
