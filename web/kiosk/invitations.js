/** How a TV invites people: the lobby's large QR code, and the small ones. */

/** @import { Child } from "../core/dom.js" */
/** @import { State } from "../core/types.js" */
/** @import { KioskInfo } from "./place.js" */
import { h } from "../core/dom.js";
import { listing, t } from "../core/words.js";
import { networkText } from "./network.js";
import { tvName } from "./place.js";

/** @type {(info: KioskInfo, code: string) => Child} */
const joinQr = (info, code) =>
  h("img.qr", { src: `/qr/${code}.svg?${encodeURIComponent(info.url)}`, alt: t("QR code to join") });

/** @type {(info: KioskInfo, code: string, heading?: string) => Child} */
export function invitation(info, code, heading = t("Scan to join")) {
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
      h("h2", null, wifi ? `2. ${heading}` : heading),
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
      h(
        "p",
        null,
        tvName(info) && [h("span.tv-name", null, tvName(info)), " · "],
        t("Table code"),
        " ",
        h("b.code", null, code),
      ),
    ),
  );
}

/** @type {(key: string, src: string, text: string) => Child} */
const offer = (key, src, text) =>
  h(".panel.offer", { key, "data-offer": key }, h("img.qr", { src, alt: t("QR code to join") }), h("p", null, text));

/** @param {{ name: string, password: string }} wifi */
export const wifiOffer = ({ name, password }) =>
  offer("wifi", "/qr/wifi.svg", `${t("1. Join the Wi-Fi")}: ${[name, password].filter(Boolean).join(" / ")}`);

/** @type {(info: KioskInfo, table: State["table"]) => Child} */
export function offers(info, table) {
  const { unfinished } = info;
  if (!info.is_reachable) return null;
  if (!unfinished || table.seats.length > 4) return null;
  const text = t("Back to the unfinished game of {names}", { names: listing(unfinished.names) });
  return offer("unfinished", `/qr/${unfinished.code}.svg?${encodeURIComponent(info.url)}`, text);
}

/** @type {(info: KioskInfo, table: State["table"]) => Child} The paper has the album's code too, so there it says what it is for. */
export const corner = (info, { code, status }) =>
  h(
    ".corner",
    null,
    h("p.tv-name", null, tvName(info)),
    info.is_reachable && [
      joinQr(info, code),
      h("b", null, code),
      status === "over" && h("p.purpose", null, t("Scan to join")),
    ],
  );
