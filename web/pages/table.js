/** A phone at a table: the frame round the join form, the lobby and the game. */

/** @import { State } from "../core/types.js" */
import { gameById, prefs } from "../core/boot.js";
import { h, mount, redraw } from "../core/dom.js";
import { button } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";
import { joinScreen } from "../table/join.js";
import { lobby } from "../table/lobby.js";
import { notices, seatSwitcher, takeBackButton } from "../table/notices.js";
import { begin, phone, send } from "../table/phone.js";
import { openMenu, openRules, openSheet, sheet } from "../table/sheets.js";

/** @type {string | null} */
let hintOnShow = null;

/**
 * A hint stays for its step, and does not come again.
 * @param {string | null} text
 */
function hint(text) {
  if (hintOnShow && hintOnShow !== text) prefs.set("hinted", [...prefs.get("hinted", []), hintOnShow]);
  hintOnShow = text && prefs.get("hints", true) && !prefs.get("hinted", []).includes(text) ? text : null;
  const stop = () => {
    prefs.set("hints", false);
    redraw();
  };
  return (
    hintOnShow &&
    h(".notice.row.hint", null, h("p.grow", null, hintOnShow), button("no-hints.quiet", t("No more hints"), stop))
  );
}

/** @param {State} state */
function afterTheGame(state) {
  const { screens, ending } = phone.stage;
  const host = state.table.seats[state.table.host ?? -1];
  if (!screens || !ending) return null;
  const next =
    state.you !== null && state.you === state.table.host
      ? [
          button("rematch.main.grow", t("Rematch"), () => send({ type: "rematch" })),
          button("other-game.grow", t("Another game"), () => send({ type: "lobby" })),
        ]
      : host && h("p.grow", null, t("{name} chooses what to play next. Stay on this page.", { name: host.name }));
  const replay = () => openSheet(t("Replay"), () => ending.replay(state, screens));
  return ending.frontPage(state, screens, [
    h(".row", null, next),
    h(".row", null, button("replay.grow", t("Replay"), replay), ending.pdfLink(state)),
  ]);
}

function content() {
  const { state, screens } = phone.stage;
  if (phone.gone)
    return [
      h("p.problem", null, t("This table has been cleared away.")),
      h("a.button.main", { href: "/" }, t("New table")),
    ];
  if (phone.adding || (phone.player === null && !phone.watching)) return joinScreen();
  if (!state) return null;
  if (phone.covered) {
    const name = state.table.seats[state.you ?? 0].name;
    const uncover = () => {
      phone.covered = false;
      redraw();
    };
    const title = h("h2", { tabindex: -1, "data-focus": true }, t("Pass the phone to {name}", { name }));
    return h(".stack.pass", null, title, button("uncover.main", t("I am {name}", { name }), uncover));
  }
  const game = state.table.status === "playing" && screens;
  return [
    seatSwitcher(state),
    notices(state),
    hint(game ? game.hint(state) : null),
    game ? game.phone(state) : state.view ? afterTheGame(state) : lobby(state),
  ];
}

function page() {
  const { state } = phone.stage;
  const table = state?.table ?? phone.info.table;
  const title = gameById(table.game).title;
  const myMove = state && state.you !== null && state.waiting.includes(state.you);
  const open = sheet();
  document.title = myMove ? `● ${t("Your move")} – ${title}` : `${title} – ${table.code}`;
  return h(
    `.screen.${table.game}`,
    { key: "screen" },
    h(
      "header.bar",
      null,
      h("h1", null, title),
      !open && state && !phone.covered && takeBackButton(state),
      !open && [
        button("rules.quiet", t("Rules"), () => openRules(table.game, state?.view?.phase)),
        button("menu.quiet", t("Menu"), openMenu),
      ],
      open && button("close.quiet", t("Back"), () => history.back()),
    ),
    h("p.offline", { role: "status" }, phone.line?.away && t("Connection lost. Trying again…")),
    h(
      "main.stack.column",
      { "data-rev": state?.rev, "data-you": state?.you, "aria-busy": phone.sending > 0 },
      open ?? content(),
    ),
  );
}

loadWords("core", "table").then(() => {
  mount(page);
  begin();
  /** @type {HTMLElement | null} */ (document.querySelector("[name=name]"))?.focus();
});
