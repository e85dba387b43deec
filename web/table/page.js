/** A phone at a table: the frame round the join form, the lobby and the game. */

import { gameById, lookOf, prefs } from "../core/boot.js";
import { h, mount } from "../core/dom.js";
import { later, load } from "../core/later.js";
import { button } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";
import { gate } from "./gate.js";
import { joinScreen, nameField, sendIfSentEarly, takeOverTheName } from "./join.js";
import { hostChoices, lobby } from "./lobby.js";
import { lentNotice, news, notices } from "./notices.js";
import { freshenFaces } from "./own_faces.js";
import { begin, isAwaited, mode, isInTheOpen, mySeats, phone, seatOf } from "./phone.js";
import { sheet } from "./sheet.js";

/** @type {typeof import("./in_game.js") | undefined} */
let inGame;
/** @type {typeof import("./after_game.js") | undefined} */
let afterGame;
/** @type {typeof import("./shared_phone.js") | undefined} */
let shared;

const menu = () => later("table/menu.js") ?? load("table/menu.js");

const isJoining = () => mode() === "joining" || mode() === "adding";

/** Whatever the table asks of this phone stays in view, over the game and over the rules alike. */
function asks() {
  return mode() !== "gone" && h(".asks.stack.column", null, news(), !isJoining() && notices());
}

function content() {
  const { state, screens } = phone.stage ?? {};
  if (mode() === "gone")
    return [
      h("p.problem", null, t("This table has been cleared away.")),
      h("a.button.main", { href: "/" }, t("New table")),
    ];
  if (isJoining()) return joinScreen();
  // The tale does not wait for the game's screens to load.
  if (phone.now.lesson && !state?.view) return h("p.notice", null, phone.now.lesson.text);
  if (!state || shared?.hasOnlyItsCover()) return null;
  const game = state.table.status === "playing" && screens;
  return [
    phone.now.table.status !== "playing" && lentNotice(),
    shared?.switcher(),
    shared?.waitingMoves() || inGame?.catchingUp() || inGame?.aWord(state, game ? game.hint(state) : null),
    game ? game.phone(state) : state.view ? afterGame?.afterTheGame(state) : lobby(state),
  ];
}

function page() {
  const state = phone.stage?.state;
  const { table, rev } = phone.now;
  const title = gameById(table.game).title;
  const open = sheet();
  if (table.status !== "lobby") {
    inGame = later("table/in_game.js");
    // Fetched with the game, since the Wi-Fi may be worse by its end.
    afterGame = later("table/after_game.js", "table/after_game.css");
    later("table/menu.js");
  }
  if (table.host === null && mode() === "joining") hostChoices();
  if (prefs.get("aloud")) later("table/reading_aloud.js");
  // A tap in the lobby has to wake the sound, for the first turn.
  if (prefs.get("sound")) later("core/cues.js");
  if (gate.isShared) shared = later("table/shared_phone.js", "table/shared_phone.css");
  const putDown = shared?.putDownButton();
  const votes = table.status === "lobby" ? undefined : later("table/take_back.js");
  const takeBack = !open && !putDown && !phone.stage?.screens?.isDrafting?.() && votes?.takeBackButton();
  // An iPhone can't vibrate, so the cue is one that can be seen: the whole frame lights up.
  const seats = isInTheOpen() ? mySeats().map(seatOf) : [state?.you];
  const awaited = !phone.stage?.queue.length && state?.waiting.some((seat) => seats.includes(seat));
  document.title = mySeats().some(isAwaited) ? `● ${t("Your move")} – ${title}` : `${title} – ${table.code}`;
  return h(
    `.screen.${lookOf(table.game)}`,
    { key: "screen", class: { awaited, aloud: prefs.get("aloud") } },
    h(
      "header.bar",
      null,
      h("h1", { class: { unseen: takeBack || putDown } }, title),
      putDown,
      takeBack,
      !open && [
        button("rules.quiet", t("Rules"), async () => (await menu()).openRules(table.game, state?.view?.phase)),
        button("menu.quiet", t("Menu"), async () => (await menu()).openMenu()),
      ],
      open && button("close.quiet", t("Back"), () => history.back()),
    ),
    h(
      "p.offline",
      { role: "status" },
      phone.line?.away && mode() !== "gone" && (phone.line.problem || t("Connection lost. Trying again…")),
    ),
    h(
      "main",
      {
        "data-rev": shared?.hasOnlyItsCover() ? rev : state?.rev,
        "data-you": state?.you,
        "aria-busy": phone.sending > 0,
      },
      asks(),
      h(".scroller", { tabindex: 0 }, h(".stack.column", null, open ?? content())),
      !open && (shared?.pass() || inGame?.reactionButtons()),
      !open && state?.view && phone.stage?.reactions?.floats(),
    ),
    h(".cue"),
  );
}

loadWords("core", "table/page").then(() => {
  const isUntouched = !nameField()?.value;
  takeOverTheName();
  mount(page);
  begin();
  sendIfSentEarly();
  freshenFaces();
  if (phone.info.own_table) return;
  nameField()?.focus();
  // Whoever is about to type must not add to the name that was used last.
  if (isUntouched) nameField()?.select();
});
