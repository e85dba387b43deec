/** What opens over the table: the rules and the menu. The phone's back button closes it. */

/** @import { Child } from "../core/dom.js" */
import { api } from "../core/api.js";
import { prefs } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { seatNotes } from "../core/seats.js";
import { button, credits, languageSelect, preference, select, themeToggle, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { invitation } from "./join.js";
import { standInButton } from "./notices.js";
import { phone, send } from "./phone.js";

/** @type {{ title: string, content: () => Child, scroll: number } | null} */
let open = null;

/** @type {(title: string, content: () => Child) => void} */
export function openSheet(title, content) {
  if (!open) history.pushState("sheet", "");
  open = { title, content, scroll: scrollY };
  redraw();
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  const scroll = open?.scroll ?? scrollY;
  open = null;
  redraw();
  scrollTo(0, scroll);
});
addEventListener("keydown", (event) => event.key === "Escape" && open && history.back());

export const sheet = () =>
  open && h(".stack", { key: "sheet" }, h("h2", { tabindex: -1, "data-focus": true }, open.title), open.content());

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

/** @type {(message: object, question?: string) => () => void} */
const act = (message, question) => () => {
  if (question && !confirm(question)) return;
  send(message);
  history.back();
};

function players() {
  const state = phone.stage.state;
  if (!state?.view || state.you === null) return null;
  const { table, you, waiting } = state;
  const playing = table.status === "playing";
  const rows = table.seats.map(({ id, name, level, connected }, seat) =>
    h(
      "li",
      { key: id },
      h(".grow", null, h("b", null, name), h("span.small", null, seatNotes(table, seat))),
      playing && seat !== you && !level && (!connected || waiting.includes(seat)) && standInButton(state, seat),
    ),
  );
  return h(
    "section.panel.stack",
    null,
    h("ul.list", null, rows),
    playing &&
      button("auto", t("Play this move for me"), act({ type: "auto" }), {
        why: !waiting.includes(you) && t("It is not your turn."),
      }),
    playing &&
      you === table.host &&
      button("end", t("End the game"), act({ type: "lobby" }, t("End this game for everyone? It can't be resumed."))),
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
    h(
      "section.panel.stack",
      null,
      languageSelect(),
      select("pace", t("Animations"), paces, prefs.get("pace", 1), (pace) => prefs.set("pace", pace)),
      h("div", null, themeToggle(), preference("sound", t("Sound"), false), preference("hints", t("Hints"), true)),
    ),
    h("section.panel", null, invitation()),
    h(
      ".row",
      null,
      h("a.button.grow", { href: "/" }, t("All tables")),
      phone.player !== null &&
        button(
          "leave.grow",
          t("Leave the table"),
          act({ type: "leave" }, t("Give up your seat? In a game, a bot takes it.")),
        ),
    ),
    credits(),
  ]);
}
