/** A phone at a table: the frame round the join form, the lobby and the game. */

import { gameById } from "../core/boot.js";
import { h, mount } from "../core/dom.js";
import { later, load } from "../core/later.js";
import { button } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";
import { joinScreen } from "./join.js";
import { lobby } from "./lobby.js";
import { lentNotice, news, notices } from "./notices.js";
import { freshenFaces } from "./own_faces.js";
import { begin, isAwaited, mode, mySeats, phone, showSeat } from "./phone.js";
import { sheet } from "./sheet.js";

/** @type {typeof import("./in_game.js") | undefined} */
let inGame;
/** @type {typeof import("./after_game.js") | undefined} */
let afterGame;

const menu = () => later("table/menu.js") ?? load("table/menu.js");

const isJoining = () => mode() === "joining" || mode() === "adding";

/** Whatever the table asks of this phone stays in view, over the game and over the rules alike. */
function asks() {
  return mode() !== "gone" && h(".asks.stack.column", null, news(), !isJoining() && notices());
}

/** Between two people at one phone. */
function cover() {
  const mine = phone.now.table.seats.filter(({ id }) => mySeats().includes(id));
  const name = mine.find(({ id }) => id === phone.player)?.name;
  return h(
    ".stack.pass",
    null,
    h("h2", { tabindex: -1, "data-focus": true }, t("Pass the phone to {name}", { name })),
    button("uncover.main", t("I am {name}", { name }), () => showSeat(phone.player)),
    mine.map(
      ({ id, name }) =>
        id !== phone.player &&
        button("keep.quiet", t("Not yet: I am {name}", { name }), () => showSeat(id), { key: id }),
    ),
  );
}

function content() {
  const { state, screens } = phone.stage ?? {};
  if (mode() === "gone")
    return [
      h("p.problem", null, t("This table has been cleared away.")),
      h("a.button.main", { href: "/" }, t("New table")),
    ];
  if (isJoining()) return joinScreen();
  if (mode() === "covered") return cover();
  if (!state) return null;
  const game = state.table.status === "playing" && screens;
  return [
    phone.now.table.status !== "playing" && lentNotice(),
    inGame?.seatSwitcher(),
    inGame?.catchingUp() || inGame?.hint(game ? game.hint(state) : null),
    game ? game.phone(state) : state.view ? afterGame?.afterTheGame(state) : lobby(state),
  ];
}

function page() {
  const state = phone.stage?.state;
  const { table, rev } = phone.now;
  const title = gameById(table.game).title;
  const open = sheet();
  const isCovered = mode() === "covered";
  if (table.status !== "lobby") {
    inGame = later("table/in_game.js");
    // Fetched with the game, since the Wi-Fi may be worse by its end.
    afterGame = later("table/after_game.js", "table/after_game.css");
    later("table/menu.js");
  }
  const votes = table.status === "lobby" ? undefined : later("table/take_back.js");
  const takeBack = !open && !isCovered && !phone.stage?.screens?.isDrafting?.() && votes?.takeBackButton();
  // An iPhone can't vibrate, so the cue is one that can be seen: the whole frame lights up.
  const awaited = !isCovered && !phone.stage?.queue.length && state?.waiting.includes(state.you ?? -1);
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
        "data-rev": isCovered ? rev : state?.rev,
        "data-you": isCovered ? null : state?.you,
        "aria-busy": phone.sending > 0,
      },
      asks(),
      h(".scroller", { tabindex: 0 }, h(".stack.column", null, open ?? content())),
      !open && inGame?.reactionButtons(),
      phone.stage?.reactions?.floats(),
    ),
    h(".cue"),
  );
}

loadWords("core", "table/page").then(() => {
  mount(page);
  begin();
  freshenFaces();
  if (!phone.info.own_table) /** @type {HTMLElement | null} */ (document.querySelector("[name=name]"))?.focus();
});
