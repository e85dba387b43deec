/** What opens over the table: the rules and the menu. The phone's back button closes it. */

/** @import { Child } from "../core/dom.js" */
import { api } from "../core/api.js";
import { loadScript, prefs } from "../core/boot.js";
import { h, redraw, scroller } from "../core/dom.js";
import { later } from "../core/later.js";
import { seatNotes, token } from "../core/seats.js";
import { button, credits, languageSelect, preference, select, themeToggle, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { invitation } from "./join.js";
import { shareButton, standInButton } from "./notices.js";
import { myHost, mySeats, phone, seatOf, send } from "./phone.js";

/** @type {{ title: string, content: () => Child, scroll: number, lasts: () => boolean } | null} */
let open = null;

/** @type {(title: string, content: () => Child, lasts?: () => boolean) => void} It closes by itself once it no longer `lasts`. */
export function openSheet(title, content, lasts = () => true) {
  if (!open) history.pushState("sheet", "");
  open = { title, content, scroll: scroller().scrollTop, lasts };
  phone.reading = true;
  redraw();
  scroller().scrollTo(0, 0);
}

addEventListener("popstate", () => {
  const scroll = open?.scroll ?? scroller().scrollTop;
  open = null;
  phone.reading = false;
  redraw();
  scroller().scrollTo(0, scroll);
});
addEventListener("keydown", (event) => event.key === "Escape" && open && history.back());

export function sheet() {
  if (open && !open.lasts()) {
    [open, phone.reading] = [null, false];
    history.back();
  }
  return (
    open && h(".stack", { key: "sheet" }, h("h2", { tabindex: -1, "data-focus": true }, open.title), open.content())
  );
}

export function tvButton() {
  const choose = async () => openSheet(t("TV"), (await loadScript("table/tvs.js")).list);
  return myHost() !== undefined && button("tv", t("TV: choose one, or set its language and sound"), choose);
}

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
  const [playing, host] = [table.status === "playing", myHost()];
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

export function openMenu() {
  /** @type {[number, string][]} */
  const paces = [
    [1.6, t("Slow")],
    [1, t("Normal")],
    [0.5, t("Fast")],
  ];
  openSheet(t("Menu"), () => [
    players(),
    (phone.now.table.party || phone.now.table.audience_size) && later("party", "room")?.inTheMenu(),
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
    h("section.panel.stack", null, invitation(), tvButton()),
    h(
      ".row",
      null,
      h("a.button.grow", { href: "/" }, t("All tables")),
      phone.player !== null &&
        !phone.covered &&
        button(
          "leave.grow",
          t("Leave the table"),
          act({ type: "leave" }, seatOf() < 0 ? undefined : t("Give up your seat? In a game, a bot takes it.")),
        ),
    ),
    credits(),
  ]);
}
