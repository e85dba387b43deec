/** How a TV invites people: the lobby with its large QR code, and the small ones. */

/** @import { Child } from "../core/dom.js" */
/** @import { State } from "../core/types.js" */
/** @import { KioskInfo } from "./place.js" */
import { gameById } from "../core/boot.js";
import { damageNotice } from "../core/damage.js";
import { h } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { later } from "../core/later.js";
import { deckNotes, seatNotes, token } from "../core/seats.js";
import { abouts } from "../core/stage.js";
import { credits } from "../core/ui.js";
import { listing, t } from "../core/words.js";
import { networkText } from "./network.js";
import { screenId } from "./place.js";

const INTRO_SECONDS = 12;

/** @type {(info: KioskInfo, code: string) => Child} */
const joinQr = (info, code) =>
  h("img.qr", { src: `/qr/${code}.svg?${encodeURIComponent(info.url)}`, alt: t("QR code to join") });

/** @type {(info: KioskInfo, code: string) => Child} */
function invitation(info, code) {
  const { wifi, url, name_url: nameUrl, cable_url: cableUrl, network } = info;
  if (!info.is_reachable) return h(".codes", null, h("section", null, h("h2.notice", null, networkText(info))));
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
      joinQr(info, code),
      h(
        "p.small",
        null,
        t("Scan with the Camera app."),
        network?.state === "wifi" && ` ${t("Wi-Fi")}: ${network.name}`,
      ),
      h("p", null, address),
      cableUrl &&
        h("p.small", null, t("On the cable's network: {address}", { address: cableUrl.replace("http://", "") })),
      h("p", null, info.place ? `${info.place} · ` : "", t("Table code"), " ", h("b.code", null, code)),
    ),
  );
}

/** @type {(key: string, src: string, text: string) => Child} */
const offer = (key, src, text) =>
  h(".panel.offer", { key, "data-offer": key }, h("img.qr", { src, alt: t("QR code to join") }), h("p", null, text));

/** @param {KioskInfo} info */
const ownPlaceQr = ({ offer, url }) =>
  `/qr/place.svg?${new URLSearchParams({ place: offer ?? "", screen: screenId, url })}`;

/** @param {KioskInfo} info */
export const ownPlace = (info) =>
  offer("own", ownPlaceQr(info), t("Another group? Scan this for a table of your own on this screen."));

/** @param {{ name: string, password: string }} wifi */
export const wifiOffer = ({ name, password }) =>
  offer("wifi", "/qr/wifi.svg", `${t("1. Join the Wi-Fi")}: ${[name, password].filter(Boolean).join(" / ")}`);

/** @type {(info: KioskInfo, table: State["table"]) => Child} */
function offers(info, table) {
  const { unfinished } = info;
  if (!info.is_reachable) return null;
  if (info.offer) return ownPlace(info);
  if (!unfinished || table.seats.length > 4) return null;
  const text = t("Back to the unfinished game of {names}", { names: listing(unfinished.names) });
  return offer("unfinished", `/qr/${unfinished.code}.svg?${encodeURIComponent(info.url)}`, text);
}

/** @param {State["table"]} table */
function slide(table) {
  const steps = abouts[table.game].introduction();
  const at = Math.floor(performance.now() / 1000 / INTRO_SECONDS) % steps.length;
  return h(
    ".panel.slide",
    { key: at },
    h("div", { "aria-hidden": true }, steps[at].picture),
    h("p", null, steps[at].text),
  );
}

/** @type {(info: KioskInfo, state: State) => Child} */
export function lobby(info, { table }) {
  const host = table.seats[table.host ?? -1];
  return h(
    ".waiting",
    null,
    invitation(info, table.code),
    fitted(
      ".welcome",
      h(
        ".stack",
        null,
        h("h1", null, gameById(table.game).title),
        damageNotice(info),
        table.party ? later("party", "tv")?.progress(table) : !(info.offer && table.seats.length > 4) && slide(table),
        !table.party &&
          h(
            "ol.guests",
            null,
            table.seats.map((player, seat) =>
              h(
                "li.panel",
                { key: `${player.id} ${player.token}` },
                token(player),
                h("p", null, h("b", null, player.name), " ", h("span.small", null, seatNotes(table, seat))),
              ),
            ),
          ),
        !table.party && table.audience && later("party", "tv")?.audience(table),
        h(
          "h2",
          null,
          host ? t("{name} will start the game.", { name: host.name }) : t("The first to scan is the host."),
        ),
        deckNotes(table),
        info.has_history && later("history", "standings")?.standings(table.number, true),
        offers(info, table),
        credits(),
      ),
    ),
  );
}

/** @type {(info: KioskInfo, code: string) => Child} */
export const corner = (info, code) =>
  !info.is_reachable
    ? null
    : info.offer
      ? h(".corner.own", null, h("img.qr", { src: ownPlaceQr(info), alt: t("QR code to join") }), t("Own table"))
      : h(".corner", null, joinQr(info, code), h("b", null, code));
