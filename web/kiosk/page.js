/** The TV's page. It needs no keyboard: it shows whichever table its place has. */

/** @import { State } from "../core/types.js" */
/** @import { KioskInfo } from "./place.js" */
import { boot, gameById, lookOf, prefs, sleep } from "../core/boot.js";
import { awayText, noticeText } from "../core/comings_and_goings.js";
import { soundKey } from "../core/cues.js";
import { damageText } from "../core/damage.js";
import { afterRedraw, h, mount, redraw } from "../core/dom.js";
import { fitAnew } from "../core/fit.js";
import { forgetAll } from "../core/forget.js";
import { Line } from "../core/line.js";
import "../core/pictures.js";
import { queueText } from "../core/seats.js";
import { Stage } from "../core/stage.js";
import { creditsLink, languageSelect, preference, select, themeToggle } from "../core/ui.js";
import { listing, loadWords, t } from "../core/words.js";
import { askAsAStranger, closedScreen } from "./closed.js";
import { callToVote, endPage, endPageButtons, followTheHost } from "./end_pages.js";
import { greetArrivals } from "./greeting.js";
import { corner, wifiOffer } from "./invitations.js";
import { changeLanguage, onNewLanguage } from "./language.js";
import { fullScreenButton, wantsFullScreen } from "./laptop.js";
import { lobby } from "./lobby.js";
import { musicKey, playMusicFor } from "./music.js";
import { networkText } from "./network.js";
import { opening } from "./opening.js";
import { askForThePlace } from "./picker.js";
import { checkIn, hasChosenAPlace, moveTo, placeChoices } from "./place.js";
import { beginSpeaking, hushIfTurnedOff, readsAloud, speakFor, voiceKey } from "./speech.js";

const NEWS_SECONDS = 12;
const DAMAGE_SECONDS = 60;
/** @type {KioskInfo} */
let info = boot.info;
/** @type {Line | undefined} */
let line;
/** @type {Stage | undefined} */
let stage;
/** @type {{ code: string, names: string[] } | null} While its table is not in use. */
let closed = null;
let problem = "";
let damagedAt = 0;
let touched = -Infinity;
let news = { text: "", until: 0 };

function dropTable() {
  line?.close();
  stage?.drop();
  line = undefined;
  stage = undefined;
  forgetAll();
}

/** @type {(code: string, names: string[]) => void} */
function waitForGuests(code, names) {
  if (line) dropTable();
  closed = { code, names };
}

/** @param {string} code */
async function showTable(code) {
  // What the hub says of the place is not about the table that this screen has been told to stay with.
  const seen = boot.fixed || info.is_closed ? await askAsAStranger(code) : null;
  if (boot.fixed && !seen) return;
  if (seen?.isClosed ?? info.is_closed) waitForGuests(code, seen?.names ?? []);
  else if (code !== line?.code) follow(code);
}

/** @param {string} code */
function follow(code) {
  dropTable();
  closed = null;
  const next = new Stage({ kiosk: true, move: async () => false }, (state, before) => {
    followTheHost(next, state, before);
    greetArrivals(state, before);
    const fresh = state.table.notices.filter(({ rev }) => rev > (before ?? state).rev && rev <= state.rev);
    if (fresh.length) news = { text: fresh.map(noticeText).join(" "), until: performance.now() + NEWS_SECONDS * 1000 };
  });
  stage = next;
  line = new Line(code, null, {
    state: (state) => next.push(state),
    status: redraw,
    // Its own table has been ended.
    info: (table) => boot.fixed && !table && location.replace("/kiosk"),
    reaction: (message) => next.state && next.reactions?.receive(message, next.state.table),
  });
}

async function watchHub() {
  for (;;) {
    const { error, ...answer } = await checkIn();
    problem = error && error.code !== "offline" ? error.message : "";
    const hasErased = !error && answer.erased !== info.erased;
    if (!error) {
      if (answer.stamp !== boot.stamp) location.reload();
      if (answer.set_aside !== info.set_aside) damagedAt = performance.now();
      info = boot.fixed ? { ...answer, place: "", unfinished: null } : answer;
      await showTable(boot.fixed ?? info.code);
      speakFor(boot.fixed ?? info.code, info.voices);
    }
    // Nobody taps a TV, so this is what tells it that its line may have died.
    if (line && (error || hasErased || (info.rev ?? 0) > line.rev)) line.check();
    redraw();
    await sleep(2000);
  }
}

/** @param {State} state */
function game(state) {
  if (!stage?.screens) return null;
  const { screens, talk } = stage;
  const scene =
    state.table.status === "over"
      ? endPage(stage, state)
      : talk?.isOpening
        ? opening(state.table, talk.lines[0])
        : screens.kiosk(state);
  return [
    h("h1.unseen", null, gameById(state.table.game).title),
    scene,
    h(".rail", null, corner(info, state.table), stage?.reactions?.floats(state.table.game)),
  ];
}

/** @param {State["table"]["seats"][number]} seat */
const isHere = (seat) => seat.connected && !seat.level && !seat.has_no_phone;

/** @param {State} state */
function notes(state) {
  // A take-back is played on the state before it, which still has the vote.
  const vote = stage?.tookBack ? null : state.table.take_back;
  const texts = [
    networkText(info),
    info.is_reachable && !state.table.seats.some(isHere) && info.no_phone,
    info.set_aside && performance.now() - damagedAt < DAMAGE_SECONDS * 1000 && damageText(info),
    stage?.tookBack,
    awayText(state.table),
    vote?.asked && t("May {name} take their last move back?", { name: state.table.seats[vote.seat].name }),
    state.table.claims.length > 0 && t("Someone asks for a seat. Answer on your phone."),
    performance.now() < news.until && news.text,
    callToVote(state),
    state.table.status === "over"
      ? t("In the rematch: {names}", { names: listing(state.table.rematch?.map(({ name }) => name) ?? []) })
      : queueText(state.table),
  ];
  return [
    // A game that was begun elsewhere is taken up on the hotspot.
    info.wifi && !state.table.seats.some(isHere) && h(".aside", null, wifiOffer(info.wifi)),
    texts.some(Boolean) && h("p.ticker", null, texts.filter(Boolean).join(" ")),
  ];
}

/** @param {string[]} places */
const placeSelect = (places) =>
  select("place", t("Room or table"), placeChoices(places), hasChosenAPlace() ? info.place : "", moveTo);

/** The settings show only while someone moves a mouse, touches the screen or tabs to them, and in a laptop's window. */
const isAwake = () =>
  performance.now() - touched < 4000 ||
  (wantsFullScreen() && (!stage?.state?.view || performance.now() < NEWS_SECONDS * 1000));

function settings() {
  return h(
    ".row.settings",
    { class: { awake: isAwake() } },
    fullScreenButton(),
    info.places && placeSelect(info.places),
    languageSelect(changeLanguage),
    themeToggle(),
    preference(soundKey, t("Sound"), prefs.get(soundKey, true)),
    readsAloud() !== null && preference(voiceKey, t("Voice"), true),
    preference(musicKey, t("Music"), true),
    stage?.state?.table.status === "over" && endPageButtons(stage),
    creditsLink(),
  );
}

function content() {
  const state = stage?.state;
  if (problem) return h("h1", null, problem);
  if (closed) return closedScreen(info, closed.code, closed.names);
  return state && (state.view ? game(state) : lobby(info, state));
}

function page() {
  const state = stage?.state;
  // One player may be the laptop's own browser.
  const hasCompany = (state?.table.seats.filter(isHere).length ?? 0) > 1;
  const trouble = info.is_reachable && (networkText(info) || (!hasCompany && info.no_phone));
  return h(
    `.board${state ? `.${lookOf(state.table.game)}` : ""}`,
    { key: "board", class: { pointed: isAwake() } },
    h("main", { "data-rev": state?.rev, class: { "in-game": state?.view && !problem } }, content()),
    h(
      "footer",
      null,
      state && (state.view || stage?.talk?.lesson) && !problem && stage?.talk?.strip(state),
      h("p.offline", { role: "status" }, line?.away && (line.problem || t("Connection lost. Trying again…"))),
      state?.view ? notes(state) : trouble && h("p.ticker", null, trouble),
      settings(),
    ),
  );
}

/** Notices and settings cover nothing: the board shrinks to make room for them. */
function makeRoomForFooter() {
  const footer = /** @type {HTMLElement} */ (document.querySelector("footer"));
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--footer", `${footer.offsetHeight}px`);
    fitAnew();
  }).observe(footer);
}

for (const name of ["pointermove", "pointerdown"]) {
  addEventListener(name, () => {
    const wasAsleep = performance.now() - touched > 4000;
    touched = performance.now();
    if (wasAsleep) redraw();
  });
}

beginSpeaking(() => stage?.talk?.lesson?.part === "tale");
afterRedraw.push(hushIfTurnedOff, () => playMusicFor(stage?.state?.table));

// A line brings the cards in the language that it was opened in.
onNewLanguage.push(() => {
  news.until = 0;
  if (line) follow(line.code);
  redraw();
});

loadWords("core", "kiosk/page").then(async () => {
  if (boot.places?.length) await askForThePlace();
  mount(page);
  makeRoomForFooter();
  watchHub();
});
