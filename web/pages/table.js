/** A phone at a table: the frame round the join form, the lobby and the game. */

/** @import { State } from "../core/types.js" */
import { gameById, prefs } from "../core/boot.js";
import { h, mount, once, redraw } from "../core/dom.js";
import { later } from "../core/later.js";
import { abouts } from "../core/stage.js";
import { button, toggle } from "../core/ui.js";
import { loadWords, t, tn } from "../core/words.js";
import { joinScreen } from "../table/join.js";
import { lobby } from "../table/lobby.js";
import { cover, myQueued, news, notices, seatSwitcher, takeBackButton } from "../table/notices.js";
import { begin, isAwaited, myHost, mySeats, phone, send } from "../table/phone.js";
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
  const { screens, ending } = phone.stage ?? {};
  if (!screens || !ending) return null;
  const host = myHost();
  const replay = () =>
    openSheet(
      t("Replay"),
      () => ending.replay(state, screens),
      () => phone.now.table.status === "over",
    );
  return ending.frontPage(state, screens, [
    ending.nextGame(state.table, host === undefined ? null : (message) => send(message, host)),
    h(".row", null, ending.albumLink(state), button("replay.grow", t("Replay"), replay), ending.pdfLink(state)),
    (state.table.party || state.table.audience) && later("party", "room")?.afterTheGame(state.table),
    host !== undefined &&
      toggle("remember", t("Keep this table's games in the history"), !!state.table.remember, (on) =>
        send({ type: "remember", on }, host),
      ),
  ]);
}

function catchingUp() {
  const behind = phone.stage?.behind ?? 0;
  const text = tn("Catching up: {n} move to go.", "Catching up: {n} moves to go.", behind);
  const skip = button("skip.quiet", t("Skip"), () => phone.stage?.skip());
  return behind > 0 && h(".notice.row.hint.missed", null, h("p.grow", { role: "status" }, text), skip);
}

const isJoining = () => phone.adding || (phone.player === null && !phone.watching && !myQueued().length);

/** Whatever the table asks of this phone stays in view, over the game and over the rules alike. */
function asks() {
  return !phone.gone && h(".asks.stack.column", null, news(), !isJoining() && notices());
}

function content() {
  const { state, screens } = phone.stage ?? {};
  if (phone.gone)
    return [
      h("p.problem", null, t("This table has been cleared away.")),
      h("a.button.main", { href: "/" }, t("New table")),
    ];
  if (isJoining()) return joinScreen();
  if (phone.covered) return cover();
  if (!state) return null;
  const game = state.table.status === "playing" && screens;
  return [
    seatSwitcher(),
    catchingUp() || hint(game ? game.hint(state) : null),
    game ? game.phone(state) : state.view ? afterTheGame(state) : lobby(state),
  ];
}

function reactionButtons() {
  const { state, screens, reactions } = phone.stage ?? {};
  if (!state?.view || phone.gone || phone.covered || isJoining() || !screens?.mayReact?.(state)) return null;
  if (phone.stage?.behind) return null;
  const { reactions: offered } = abouts[state.table.game];
  return once(screens, "reactions", () =>
    reactions?.buttons(offered, (reaction) => phone.line?.emit({ type: "react", reaction })),
  );
}

function page() {
  const state = phone.stage?.state;
  const { table, rev } = phone.now;
  const title = gameById(table.game).title;
  const open = sheet();
  const takeBack = !open && !phone.covered && !phone.stage?.screens?.isDrafting?.() && takeBackButton();
  // An iPhone can't vibrate, so the cue is one that can be seen: the whole frame lights up.
  const awaited = !phone.covered && !phone.stage?.queue.length && state?.waiting.includes(state.you ?? -1);
  document.title = mySeats().some(isAwaited) ? `● ${t("Your move")} – ${title}` : `${title} – ${table.code}`;
  return h(
    `.screen.${table.game}`,
    { key: "screen", class: { awaited } },
    h(
      "header.bar",
      null,
      h("h1", { class: { unseen: takeBack } }, title),
      takeBack,
      !open && [
        button("rules.quiet", t("Rules"), () => openRules(table.game, state?.view?.phase)),
        button("menu.quiet", t("Menu"), openMenu),
      ],
      open && button("close.quiet", t("Back"), () => history.back()),
    ),
    h(
      "p.offline",
      { role: "status" },
      phone.line?.away && !phone.gone && (phone.line.problem || t("Connection lost. Trying again…")),
    ),
    h(
      "main",
      {
        "data-rev": phone.covered ? rev : state?.rev,
        "data-you": phone.covered ? null : state?.you,
        "aria-busy": phone.sending > 0,
      },
      asks(),
      h(".scroller", { tabindex: 0 }, h(".stack.column", null, open ?? content())),
      !open && reactionButtons(),
      phone.stage?.reactions?.floats(),
    ),
    h(".cue"),
  );
}

loadWords("core", "table").then(() => {
  mount(page);
  begin();
  /** @type {HTMLElement | null} */ (document.querySelector("[name=name]"))?.focus();
});
