/** The rules and the menu, which the bar opens. */

import { api } from "../core/api.js";
import { prefs } from "../core/boot.js";
import { h } from "../core/dom.js";
import { later, load } from "../core/later.js";
import { seatNotes, token } from "../core/seats.js";
import { button, credits, languageSelect, preference, select, themeToggle, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { shareButton, standInButton } from "./notices.js";
import { mode, myHost, mySeats, phone, seatOf, send } from "./phone.js";
import { openSheet } from "./sheet.js";

/** @type {(game: string, step?: string) => Promise<void>} */
export async function openRules(game, step) {
  const { guide, error } = await api("GET", `games/${game}/guide`);
  if (error) return toast(error.message);
  /** @param {{ id: string, title: string, text: string }} rule */
  const part = ({ id, title, text }) =>
    h("section.panel.rule", { class: { now: id === step }, tabindex: -1 }, h("h3", null, title), h("p", null, text));
  openSheet(t("Rules"), () => guide.map(part));
  /** @type {HTMLElement | null} */ (document.querySelector(".rule.now"))?.focus();
}

/** @type {(message: object, question?: string, player?: number) => () => void} */
const act = (message, question, player) => () => {
  if (question && !confirm(question)) return;
  send(message, player);
  history.back();
};

function players() {
  const { table, waiting } = phone.now;
  if (table.status === "lobby" || seatOf() < 0) return null;
  const playing = table.status === "playing";
  const host = myHost();
  const rows = table.seats.map((player, seat) => {
    const { id, name, bot, level, connected } = player;
    const isOthers = playing && !bot && !mySeats().includes(id);
    return h(
      "li",
      { key: id },
      token(player),
      h(".grow", null, h("b", null, name), h("span.small", null, seatNotes(table, seat))),
      isOthers && !level && (!connected || waiting.includes(seat)) && standInButton(player),
      isOthers && !connected && shareButton(player),
    );
  });
  const queue = table.next_up.map(({ id, name }) =>
    h(
      "li",
      { key: id },
      h(".grow", null, h("b", null, name), h("span.small", null, t("in the next game"))),
      host !== undefined &&
        button("remove", "×", () => send({ type: "remove", player: id }, host), {
          "aria-label": t("Remove {name}", { name }),
        }),
    ),
  );
  const end = act({ type: "lobby" }, t("End this game for everyone? It can't be resumed."), host);
  return h(
    "section.panel.stack",
    null,
    h("ul.list", null, rows, queue),
    playing &&
      button("auto", t("Play this move for me"), act({ type: "auto" }), {
        why: !waiting.includes(seatOf()) && t("It is not your turn."),
      }),
    playing && host !== undefined && button("end", t("End the game"), end),
  );
}

/** Inviting others, and a TV. The lobby has it too. */
export function invitation() {
  const { join_url: url, table } = phone.info;
  const chooseTv = async () => openSheet(t("TV"), (await load("table/tvs.js")).list);
  return h(
    "section.panel.stack",
    null,
    h(
      ".invite",
      null,
      h("img", { src: `/qr/${table.code}.svg?${encodeURIComponent(url)}`, alt: t("QR code to join") }),
      h("p.grow", null, t("Scan to join"), h("b.code", null, table.code), h("span.small", null, url)),
    ),
    myHost() !== undefined && button("tv", t("TV: choose one, or set its language and sound"), chooseTv),
  );
}

export function openMenu() {
  /** @type {[number, string][]} */
  const paces = [
    [1.6, t("Slow")],
    [1, t("Normal")],
    [0.5, t("Fast")],
  ];
  openSheet(t("Menu"), () => [
    players(),
    (phone.now.table.party || phone.now.table.audience_size) &&
      later("party/panels.js", "party/party.css")?.inTheMenu(),
    h(
      "section.panel.stack",
      null,
      languageSelect(),
      select("pace", t("Animations"), paces, prefs.get("pace", 1), (pace) => prefs.set("pace", pace)),
      h(
        "div",
        null,
        themeToggle(),
        preference("sound", t("Sound"), false),
        preference("hints", t("Hints"), true),
        preference("confirm", t("Ask before a move is sent"), false),
      ),
    ),
    invitation(),
    h(
      ".row",
      null,
      h("a.button.grow", { href: "/" }, t("All tables")),
      phone.player !== null &&
        mode() !== "covered" &&
        button(
          "leave.grow",
          t("Leave the table"),
          act({ type: "leave" }, seatOf() < 0 ? undefined : t("Give up your seat? In a game, a bot takes it.")),
        ),
    ),
    credits(),
  ]);
}
