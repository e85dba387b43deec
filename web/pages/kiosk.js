/** The shared board. It needs no keyboard: it shows whichever table its place has. */

/** @import { Child } from "../core/dom.js" */
/** @import { KioskInfo } from "../kiosk/place.js" */
/** @import { State } from "../core/types.js" */
import { boot, gameById, prefs, sleep } from "../core/boot.js";
import { soundKey } from "../core/cues.js";
import { h, mount, redraw } from "../core/dom.js";
import { Line } from "../core/line.js";
import { awayText, deckNotes, noticeText, queueText, seatNotes } from "../core/seats.js";
import { Stage, abouts } from "../core/stage.js";
import { button, credits, damageNotice, languageSelect, preference, select, themeToggle } from "../core/ui.js";
import { listing, loadWords, t } from "../core/words.js";
import { checkIn, moveTo, screenId } from "../kiosk/place.js";

const PAPER_SECONDS = 90;
const INTRO_SECONDS = 12;
const NEWS_SECONDS = 12;
/** @type {KioskInfo} */
let info = boot.info;
/** @type {Line | undefined} */
let line;
/** @type {Stage | undefined} */
let stage;
let problem = "";
let replaying = false;
let paperSince = 0;
let touched = -Infinity;
let news = { text: "", until: 0 };

/** @param {string} code */
function follow(code) {
  line?.close();
  const next = new Stage({ kiosk: true, move: async () => false }, (state, before) => {
    if (state.table.status !== before?.table.status) showReplay(false);
    const fresh = state.table.notices.filter(({ rev }) => rev > (before ?? state).rev && rev <= state.rev);
    if (fresh.length) news = { text: fresh.map(noticeText).join(" "), until: performance.now() + NEWS_SECONDS * 1000 };
  });
  stage = next;
  line = new Line(code, null, { state: (state) => next.push(state), status: redraw });
}

/** @param {boolean} on */
function showReplay(on) {
  replaying = on;
  paperSince = performance.now();
  if (on) stage?.ending?.playFromStart(() => showReplay(false));
  redraw();
}

async function watchHub() {
  for (;;) {
    const { error, ...answer } = await checkIn();
    problem = error && error.code !== "offline" ? error.message : "";
    if (!error) {
      if (answer.stamp !== boot.stamp) location.reload();
      info = boot.fixed ? { ...answer, place: "", unfinished: null } : answer;
      const code = boot.fixed ?? info.code;
      if (code !== line?.code) follow(code);
    }
    // Nobody taps a TV, so this is what tells it that its line may have died.
    if (line && (error || (info.rev ?? 0) > line.rev)) line.check();
    if (stage?.state?.table.status === "over" && !replaying && performance.now() - paperSince > PAPER_SECONDS * 1000)
      showReplay(true);
    redraw();
    await sleep(2000);
  }
}

/** @param {string} code */
const joinQr = (code) =>
  h("img.qr", { src: `/qr/${code}.svg?${encodeURIComponent(info.url)}`, alt: t("QR code to join") });

/** @param {string} code */
function invitation(code) {
  const { wifi, url, name_url: nameUrl } = info;
  const address = (nameUrl ? [url, nameUrl] : [url]).map((each) => each.replace("http://", "")).join(" · ");
  return h(
    ".codes",
    { class: { two: wifi } },
    wifi &&
      h(
        "section",
        null,
        h("h2", null, t("1. Join the Wi-Fi")),
        h("img.qr", { src: "/qr/wifi.svg", alt: t("QR code for the Wi-Fi") }),
        h("p", null, h("b", null, wifi.name), wifi.password && ` / ${wifi.password}`),
        h("p", null, t("No internet? Stay connected anyway, and turn off mobile data.")),
      ),
    h(
      "section",
      null,
      h("h2", null, wifi ? t("2. Scan to join") : t("Scan to join")),
      joinQr(code),
      h("p", null, address),
      h("p", null, info.place ? `${info.place} · ` : "", t("Table code"), " ", h("b.code", null, code)),
    ),
  );
}

/** @type {(key: string, src: string, text: string) => Child} */
const offer = (key, src, text) =>
  h(".panel.offer", { key, "data-offer": key }, h("img.qr", { src, alt: t("QR code to join") }), h("p", null, text));

/** @param {string} place */
function ownPlace(place) {
  const query = new URLSearchParams({ place, screen: screenId, url: info.url });
  return offer("own", `/qr/place.svg?${query}`, t("Another group? Scan this for a table of your own on this screen."));
}

/** @param {State["table"]} table */
function offers(table) {
  const { offer: place, unfinished } = info;
  if (place) return ownPlace(place);
  if (!unfinished || table.seats.length > 4) return null;
  const text = t("Back to the unfinished game of {names}", { names: listing(unfinished.names) });
  return offer("unfinished", `/qr/${unfinished.code}.svg?${encodeURIComponent(info.url)}`, text);
}

/** @param {State} state */
function lobby({ table }) {
  const steps = abouts[table.game].introduction();
  const at = Math.floor(performance.now() / 1000 / INTRO_SECONDS) % steps.length;
  const host = table.seats[table.host ?? -1];
  return h(
    ".waiting",
    null,
    invitation(table.code),
    h(
      ".stack",
      null,
      h("h1", null, gameById(table.game).title),
      info.set_aside && damageNotice(info.set_aside),
      !(info.offer && table.seats.length > 4) &&
        h(
          ".panel.slide",
          { key: at },
          h("div", { "aria-hidden": true }, steps[at].picture),
          h("p", null, steps[at].text),
        ),
      h(
        "ol.guests",
        null,
        table.seats.map(({ id, name }, seat) =>
          h("li.panel", { key: id }, h("b", null, name), " ", h("span.small", null, seatNotes(table, seat))),
        ),
      ),
      h("h2", null, host ? t("{name} will start the game.", { name: host.name }) : t("The first to scan is the host.")),
      deckNotes(table),
      offers(table),
      credits(),
    ),
  );
}

/** @param {State} state */
function game(state) {
  const { screens, ending } = /** @type {Stage} */ (stage);
  if (!screens) return null;
  const scene =
    !ending || state.table.status !== "over"
      ? screens.kiosk(state)
      : replaying
        ? ending.replay(state, screens)
        : ending.frontPage(state, screens);
  const vote = state.table.take_back;
  const notes = [
    awayText(state.table),
    vote?.asked && t("May {name} take their last move back?", { name: state.table.seats[vote.seat].name }),
    state.table.claims.length > 0 && t("Someone asks for a seat. Answer on your phone."),
    performance.now() < news.until && news.text,
    state.table.status === "over"
      ? t("In the rematch: {names}", { names: listing(state.table.rematch?.map(({ name }) => name) ?? []) })
      : queueText(state.table),
  ];
  return [
    h("h1.unseen", null, gameById(state.table.game).title),
    scene,
    h(".corner", null, joinQr(state.table.code), h("b", null, state.table.code)),
    info.offer && h(".aside", null, ownPlace(info.offer)),
    notes.some(Boolean) && h("p.notice.ticker", null, notes.filter(Boolean).join(" ")),
  ];
}

/** @param {string[]} places */
function placeSelect(places) {
  const names = [...new Set(["", ...places, info.offer ?? ""])];
  return select(
    "place",
    t("Place"),
    names.map((name) => [name, name || t("Main screen")]),
    info.place,
    (name) => {
      moveTo(name);
      info = { ...info, place: name };
    },
  );
}

/** The settings show only while someone moves a mouse, touches the screen or tabs to them. */
function settings() {
  return h(
    "footer.panel.row.settings",
    { class: { awake: performance.now() - touched < 4000 } },
    info.places && placeSelect(info.places),
    languageSelect("kiosk_lang"),
    themeToggle(),
    preference(soundKey, t("Sound"), prefs.get(soundKey, true)),
    stage?.state?.table.status === "over" &&
      button("replay", replaying ? t("Back") : t("Replay"), () => showReplay(!replaying)),
  );
}

function page() {
  const state = stage?.state;
  return h(
    `.board${state ? `.${state.table.game}` : ""}`,
    { key: "board" },
    h(
      "main",
      { "data-rev": state?.rev },
      problem ? h("h1", null, problem) : state && (state.view ? game(state) : lobby(state)),
    ),
    h("p.offline", { role: "status" }, line?.away && (line.problem || t("Connection lost. Trying again…"))),
    settings(),
  );
}

for (const name of ["pointermove", "pointerdown"]) {
  addEventListener(name, () => {
    const wasAsleep = performance.now() - touched > 4000;
    touched = performance.now();
    if (wasAsleep) redraw();
  });
}

/** Only a page on the box itself (localhost) is allowed to keep the screen on. */
function stayAwake() {
  // eslint-disable-next-line no-restricted-properties
  if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request("screen").catch(() => {});
}
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

loadWords("core", "kiosk").then(() => {
  mount(page);
  watchHub();
});
