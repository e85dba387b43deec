/** The hub's tables, and ending one. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview } from "./overview.js" */
import { boot } from "../core/boot.js";
import { h } from "../core/dom.js";
import { labelFor, listRow } from "../core/lists.js";
import { button } from "../core/ui.js";
import { listing, t, tn } from "../core/words.js";
import { act, section } from "./overview.js";

/** @type {(table: Overview["tables"][0]) => Child} */
function tableRow({ code, game, status, here, names }) {
  const title = boot.games.find(({ id }) => id === game)?.title ?? game;
  const doing = { lobby: t("In the lobby"), playing: t("Playing") }[status] ?? t("Finished");
  const question = t("End table {code} with {names}? An unfinished game is then gone for good.", {
    code,
    names: listing(names),
  });
  const end = () => confirm(question) && act("DELETE", `tables/${code}`);
  const note = `${listing(names)} · ${doing} · ${tn("{n} person here", "{n} people here", here)}`;
  return listRow(code, `${code} · ${title}`, note, button("end", labelFor(t("End it"), code), end));
}

/** @type {(now: Overview) => Child} */
export const tablesSection = ({ tables }) =>
  section(
    "tables",
    t("Tables"),
    tn("{n} table", "{n} tables", tables.length),
    tables.length ? h("ul.list", null, tables.map(tableRow)) : h("p", null, t("Nobody yet")),
  );
