/** Getting a seat: a new one, the next game's, a bot's, or one's own from another phone. And inviting others. */

import { api } from "../core/api.js";
import { gameById, prefs } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { button, form, input, languageSelect } from "../core/ui.js";
import { listing, t } from "../core/words.js";
import { code, phone, refresh, sitDown } from "./phone.js";

let problem = "";
let typed = prefs.get("name", "");

/** @type {(path: string, body: object) => Promise<any>} */
async function ask(path, body) {
  if (phone.asking) return null;
  phone.asking = true;
  const answer = await api("POST", `tables/${code}/${path}`, body);
  problem = answer.error?.message ?? "";
  // With no answer, the seat may be ours all the same.
  await (answer.player ? sitDown(answer.player) : refresh());
  phone.asking = false;
  redraw();
  return answer;
}

async function join() {
  const isFirst = !phone.adding;
  const answer = await ask("seats", { name: typed, wait: true });
  if (!answer?.player) return;
  if (isFirst) prefs.set("name", typed);
  typed = "";
  phone.watching = answer.seat === null;
  redraw();
}

/** @type {(changes: Partial<typeof phone>) => () => void} */
const set = (changes) => () => {
  Object.assign(phone, changes);
  redraw();
};

export function joinScreen() {
  const table = phone.stage.state?.table ?? phone.info.table;
  const isFull = table.seats.length >= gameById(table.game).max_players;
  const isOpen = table.status === "lobby" && !isFull;
  const names = listing(table.seats.map((seat) => seat.name));
  const claims = table.seats.map(({ id, name, bot }, seat) => {
    const label = bot ? t("Take over from {name} (bot)", { name }) : t("I am {name}", { name });
    const offered = !phone.info.mine.includes(id) && !(bot && isOpen);
    return offered && button("claim", label, () => ask("claims", { seat, name: typed }), { key: id });
  });
  /** @param {any} event */
  const oninput = (event) => (typed = event.target.value);
  return [
    h("h2.welcome", { tabindex: -1, "data-focus": true }, t("Welcome to table {code}", { code })),
    h("p", null, names ? t("At the table: {names}", { names }) : t("You are the first, so you will be the host.")),
    table.status !== "lobby" &&
      h("p.notice", null, t("A game is under way at this table. You can watch, or join the next one.")),
    table.status === "lobby" &&
      isFull &&
      h("p.notice", null, t("This table is full. You can watch, or start a new table.")),
    form(
      "join",
      join,
      input("name", t("Your name"), {
        value: typed,
        oninput,
        maxlength: 24,
        autocomplete: "given-name",
        enterkeyhint: "go",
      }),
      h("div", { role: "alert" }, problem && h("p.problem", null, problem)),
      h("button.main", { "data-do": "join" }, table.status === "lobby" ? t("Take a seat") : t("Join the next game")),
    ),
    phone.info.claim &&
      h("p.notice", { role: "status" }, t("Asked. Someone at the table has to say yes on their phone.")),
    h(
      ".row",
      null,
      phone.adding
        ? button("cancel.grow", t("Cancel"), set({ adding: false }))
        : button("watch.grow", t("Just watch"), set({ watching: true })),
      !isOpen && h("a.button.grow", { href: "/" }, t("New table")),
    ),
    claims.some(Boolean) &&
      h("section.stack", null, h("h3.small", null, t("New phone, or lost your seat?")), h(".row", null, claims)),
    languageSelect(),
  ];
}

export function invitation() {
  const { join_url: url, table } = phone.info;
  return h(
    ".invite",
    null,
    h("img", { src: `/qr/${table.code}.svg?${encodeURIComponent(url)}`, alt: t("QR code to join") }),
    h("p.grow", null, t("Scan to join"), h("b.code", null, table.code), h("span.small", null, url)),
  );
}

export const addPlayerHere = set({ adding: true });
export const stopWatching = set({ watching: false });
