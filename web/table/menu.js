/** The rules and the menu, which the bar opens. */

/** @import { Guest, Seat } from "../core/types.js" */
import { api } from "../core/api.js";
import { agreesTo } from "../core/ask.js";
import { gameById, prefs } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { later } from "../core/later.js";
import { labelFor } from "../core/lists.js";
import { seatNotes, token } from "../core/seats.js";
import { button, creditsLink, languageSelect, preference, select, themeToggle, toast } from "../core/ui.js";
import { ownVoice } from "../core/voice.js";
import { t } from "../core/words.js";
import { shareButton, standInButton } from "./absences.js";
import { invitation } from "./invitation.js";
import { freshenFaces, ownFaces } from "./own_faces.js";
import { myGuests, myHost, myOrganiser, mySeats, phone, seatOf, send } from "./phone.js";
import { removeButton } from "./remove_button.js";
import { openSheet } from "./sheet.js";

// Some browsers list their voices only a moment after they are first asked.
window.speechSynthesis?.addEventListener?.("voiceschanged", redraw);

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
const act = (message, question, player) => async () => {
  if (question && !(await agreesTo(question))) return;
  send(message, player);
  history.back();
};

/** @param {Seat} player */
function handOnButton({ id, name, level, has_no_phone: hasNoPhone }) {
  const host = myOrganiser();
  if (host === undefined || host === id || level || hasNoPhone) return null;
  const question = t("Make {name} the host? Only {name} can hand it back.", { name });
  return button("hand-on", labelFor(t("Make host"), name), act({ type: "hand_on", player: id }, question, host));
}

const hasBots = () => gameById(phone.now.table.game).has_bots;

const leavingQuestion = () =>
  hasBots()
    ? t("Give up your seat? In a game, a bot takes it.")
    : t("Give up your seat? In a game, it stays until the end, and the others tap for it.");

/** @param {Seat} player Someone with no phone can't leave by themselves. */
function goneButton({ id, name }) {
  const host = myHost();
  const question = t("Let a bot finish this game for {name}?", { name });
  const remove = act({ type: "remove", player: id }, question, host);
  return host !== undefined && hasBots() && button("gone", t("{name} leaves", { name }), remove);
}

/** @type {(guest: Guest, at: number, all: Guest[]) => import("../core/dom.js").Child} */
function leaveButton({ id, name }, _, all) {
  const label = all.length > 1 ? t("{name} leaves", { name }) : t("Leave the table");
  const question = seatOf(id) < 0 ? undefined : leavingQuestion();
  return button("leave.grow", label, act({ type: "leave" }, question, id), { key: id });
}

function players() {
  const { table, waiting } = phone.now;
  if (seatOf() < 0 || (table.status === "lobby" && myOrganiser() === undefined)) return null;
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
      playing && player.has_no_phone && goneButton(player),
      handOnButton(player),
    );
  });
  const queue = table.next_up.map(({ id, name, has_gone: hasGone }) =>
    h(
      "li",
      { key: id },
      h(
        ".grow",
        null,
        h("b", null, name),
        h("span.small", null, hasGone ? t("seems to have gone") : t("in the next game")),
      ),
      removeButton({ id, name }),
    ),
  );
  const neighbour = table.seats[phone.stage?.state?.taps_for ?? -1];
  const autoLabel = neighbour ? t("Play this move for {name}", neighbour) : t("Play this move for me");
  const end = act({ type: "lobby" }, t("End this game for everyone? It can't be resumed."), host);
  return h(
    "section.panel.stack",
    null,
    h("ul.list", null, rows, queue),
    playing &&
      hasBots() &&
      button("auto", autoLabel, act({ type: "auto" }), {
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
  freshenFaces();
  openSheet(t("Menu"), () => [
    players(),
    (phone.now.table.party || phone.now.table.audience_size) &&
      later("party/panels.js", "party/party.css")?.inTheMenu(),
    ownFaces(),
    h(
      "section.panel.stack",
      null,
      languageSelect(),
      select("pace", t("Animations"), paces, prefs.get("pace", 1), (pace) => prefs.set("pace", pace)),
      h(
        "div",
        null,
        themeToggle(),
        preference("large", t("Large type, one question at a time"), false),
        ownVoice() && preference("aloud", t("Hold a card to hear it read aloud"), false),
        preference("sound", t("Sound"), false),
        preference("hints", t("Hints"), true),
        preference("confirm", t("Ask before a move is sent"), false),
      ),
    ),
    invitation(),
    h(".row", null, h("a.button.grow", { href: "/" }, t("All tables")), myGuests().map(leaveButton)),
    creditsLink(),
  ]);
}
