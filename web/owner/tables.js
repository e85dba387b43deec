/** The hub's tables, letting their guests back in, and ending one. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview, Table } from "./overview.js" */
import { boot } from "../core/boot.js";
import { h } from "../core/dom.js";
import { labelFor, listRow } from "../core/lists.js";
import { button, toast } from "../core/ui.js";
import { listing, t, tn } from "../core/words.js";
import { act, section } from "./overview.js";

/** @type {(code: string, claim: Table["claims"][0]) => Child} */
function claimRow(code, { id, name }) {
  /** @param {boolean} approve */
  const answer = (approve) => () => act("POST", `tables/${code}/claims/${id}`, { approve });
  return listRow(`${code} ${id}`, t("A phone asks for the seat of {name}", { name }), code, [
    button("approve.main", labelFor(t("Give it"), name), answer(true)),
    button("refuse", labelFor(t("Refuse"), name), answer(false)),
  ]);
}

/** @param {string} code */
async function open(code) {
  if (!(await act("POST", `tables/${code}/open`))) return;
  toast(t("For five minutes, anyone can open table {code} and ask for a seat. You answer here.", { code }));
}

/** @type {(table: Table) => Child} */
function tableRows({ code, game, status, here, names, is_in_use: isInUse, claims }) {
  const title = boot.games.find(({ id }) => id === game)?.title ?? game;
  const doing = { lobby: t("In the lobby"), playing: t("Playing") }[status] ?? t("Finished");
  const question = t("End table {code} with {names}? An unfinished game is then gone for good.", {
    code,
    names: listing(names),
  });
  const end = () => confirm(question) && act("DELETE", `tables/${code}`);
  const note = `${listing(names)} · ${doing} · ${tn("{n} person here", "{n} people here", here)}`;
  const buttons = [
    !isInUse && button("let-in", labelFor(t("Let its guests in"), code), () => open(code)),
    button("end", labelFor(t("End it"), code), end),
  ];
  return [listRow(code, `${code} · ${title}`, note, buttons), claims.map((claim) => claimRow(code, claim))];
}

/** @param {Table[]} tables */
function tablesNote(tables) {
  const asking = tables.flatMap(({ claims }) => claims).length;
  const all = tn("{n} table", "{n} tables", tables.length);
  return asking ? `${all} · ${tn("{n} phone asks for a seat", "{n} phones ask for a seat", asking)}` : all;
}

/** @type {(now: Overview) => Child} */
export const tablesSection = ({ tables }) =>
  section(
    "tables",
    t("Tables"),
    tablesNote(tables),
    tables.length ? h("ul.list", null, tables.map(tableRows)) : h("p", null, t("Nobody yet")),
  );
