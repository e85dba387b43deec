/** The host seats people who have no phone: a name each, and a face if they like. */

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../core/types.js" */
import { api } from "../core/api.js";
import { lookOf, persist } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { abouts } from "../core/games.js";
import { later } from "../core/later.js";
import { token } from "../core/seats.js";
import { button, form, input } from "../core/ui.js";
import { t } from "../core/words.js";
import { myHost, phone, send } from "./phone.js";
import { openSheet } from "./sheet.js";

let typed = "";
/** @type {number | null} Whose face is being chosen. */
let posing = null;
/** @type {Record<string, number> | undefined} */
let faceParts;

/** @type {(table: Table) => Child} */
export function printLink({ game, decks }) {
  const wanted = abouts[game].toPrint?.();
  const href = `/print?game=${lookOf(game)}&part=${wanted?.part}${decks[0] ? `&deck=${decks[0].id}` : ""}`;
  return wanted && h("a.button.quiet", { href, target: "_blank", "data-do": "to-print" }, wanted.label);
}

/** @param {number | null} player */
async function pose(player) {
  const load = async () => (await api("GET", `games/${phone.now.table.game}/prompts`)).face_parts ?? Promise.reject();
  faceParts ??= await persist(load);
  posing = player;
  redraw();
}

async function add() {
  const name = typed;
  if (!(await send({ type: "add_guest", name }, myHost()))) return;
  // The next name may have been begun meanwhile.
  typed = typed.startsWith(name) ? typed.slice(name.length) : typed;
  redraw();
  /** @type {HTMLElement | null} */ (document.querySelector("[name=guest]"))?.focus();
}

/** @param {Table} table */
function nameForm(table) {
  const oninput = (/** @type {any} */ event) => (typed = event.target.value);
  if (table.is_full) return h("p.notice", { role: "status" }, t("This game has no more seats."));
  return form(
    "guest",
    add,
    input("guest", t("Their name"), { value: typed, oninput, maxlength: 24, required: true, enterkeyhint: "go" }),
    h("button.main", { "data-do": "seat-them" }, t("Give them a seat")),
  );
}

function content() {
  const { table } = phone.now;
  const seated = table.seats.filter(({ id }) => phone.info.writes_for.includes(id));
  const model = seated.find(({ id }) => id === posing);
  if (model && faceParts) {
    const choice = later("party/selfie.js", "party/party.css")?.faceChoice(model, faceParts, () => pose(null));
    return h("section.panel.stack.making", null, h("h3", null, t("How does {name} look?", model)), choice);
  }
  const rows = seated.map((player) =>
    h(
      "li",
      { key: player.id },
      token(player),
      h("b.grow", null, player.name),
      button("their-face", t("Picture"), () => pose(player.id), { "aria-label": t("A picture of {name}", player) }),
    ),
  );
  return [
    h("p", null, t("They play like anyone else, and a neighbour's phone taps for them. Add them clockwise.")),
    nameForm(table),
    rows.length > 0 && h("ul.list.panel", null, rows),
    button("guests-done", t("Done"), () => history.back()),
    printLink(table),
  ];
}

export function addSomeoneButton() {
  const title = t("Add someone without a phone");
  const open = () => {
    posing = null;
    openSheet(title, content, () => phone.now.table.status === "lobby" && myHost() !== undefined);
  };
  return button("add-guest.quiet.grow", title, open);
}
