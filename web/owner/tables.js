/** The hub's tables, letting their guests back in, giving a lent role for good, and ending one. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview, Table } from "./overview.js" */
import { agreesTo } from "../core/ask.js";
import { boot } from "../core/boot.js";
import { h } from "../core/dom.js";
import { labelFor } from "../core/lists.js";
import { button, toast } from "../core/ui.js";
import { listing, t, tn } from "../core/words.js";
import { act, section } from "./overview.js";

/** @type {(key: string, text: string, ...buttons: Child[]) => Child} What a table needs the owner for. */
const matter = (key, text, ...buttons) => h(".notice.stack", { key }, h("p", null, text), h(".choices", null, buttons));

/** @type {(code: string, claim: Table["claims"][0]) => Child} */
function claimMatter(code, { id, name }) {
  /** @param {boolean} approve */
  const answer = (approve) => () => act("POST", `tables/${code}/claims/${id}`, { approve });
  return matter(
    `claim ${id}`,
    t("A phone asks for the seat of {name}", { name }),
    button("approve.main", labelFor(t("Give it"), name), answer(true)),
    button("refuse", labelFor(t("Refuse"), name), answer(false)),
  );
}

/** @type {(code: string, lent: NonNullable<Table["lent"]>) => Child} */
function lentMatter(code, { player, name, by }) {
  const text =
    name === by
      ? t("{name}'s new phone stands in as host for the old one.", { name })
      : t("{name} stands in as host for {host}.", { name, host: by });
  const question = t("Make {name} the host for good? The host can read and keep all the guests' cards.", { name });
  const give = async () => (await agreesTo(question)) && act("POST", `tables/${code}/host`, { player });
  return matter(`lent ${player}`, text, button("make-host", t("Make {name} the host", { name }), give));
}

/** @param {string} code */
async function open(code) {
  const question = t("Open table {code}? For five minutes, anyone on the Wi-Fi can see it, as on its TV.", { code });
  if (!(await agreesTo(question)) || !(await act("POST", `tables/${code}/open`))) return;
  toast(t("For five minutes, anyone can open table {code} and ask for a seat. You answer here.", { code }));
}

/** @type {(table: Table) => Child} */
function tableItem({ code, game, status, here, names, is_in_use: isInUse, claims, lent }) {
  const title = boot.games.find(({ id }) => id === game)?.title ?? game;
  const doing = { lobby: t("In the lobby"), playing: t("Playing") }[status] ?? t("Finished");
  const question = t("End table {code} with {names}? An unfinished game is then gone for good.", {
    code,
    names: listing(names),
  });
  const end = async () => (await agreesTo(question)) && act("DELETE", `tables/${code}`);
  const note = `${listing(names)} · ${doing} · ${tn("{n} person here", "{n} people here", here)}`;
  const buttons = [
    !isInUse && button("let-in", labelFor(t("Let its guests in"), code), () => open(code)),
    button("end", labelFor(t("End it"), code), end),
  ];
  return h(
    "li.stack",
    { key: code, "data-table": code },
    h("div", null, h("b", null, `${code} · ${title}`), h("p.small", null, note)),
    claims.map((claim) => claimMatter(code, claim)),
    lent && lentMatter(code, lent),
    h(".choices", null, buttons),
  );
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
    tables.length ? h("ul.stack.tables", null, tables.map(tableItem)) : h("p", null, t("Nobody yet")),
  );
