/** The map of Sweden, filling with governors. */

/** @import { View } from "./types.js" */
import { api } from "../core/api.js";
import { persist } from "../core/boot.js";
import { h } from "../core/dom.js";
import { t } from "../core/words.js";
import { SHAPES } from "./symbols.js";

/** @type {{ code: string, name: string, seat: string, label: number[], path: string }[]} */
export const counties = [];
let viewBox = "";

export async function loadMap() {
  const scenery = await persist(
    async () => (await api("GET", "games/minister-i-klister/scenery")).scenery ?? Promise.reject(),
  );
  viewBox = `0 0 ${scenery.width} ${scenery.height}`;
  /** @param {any} county */
  const drawn = (county) => ({
    ...county,
    path: county.rings.map((/** @type {number[][]} */ ring) => `M${ring.join(" ")}z`).join(""),
  });
  counties.splice(0, Infinity, ...scenery.counties.map(drawn));
}

/** @param {string} code */
export const countyName = (code) => counties.find((county) => county.code === code)?.name ?? code;

/** @param {View} view */
export const mapText = (view) =>
  t("{filled} of {counties} counties filled", { filled: view.map.length, counties: view.counties });

/** @type {(view: View, chosen?: string) => import("../core/dom.js").Child} */
export function map(view, chosen) {
  const seats = new Map(view.map.map(({ county, seat }) => [county, seat]));
  const land = counties.map(({ code, path }) =>
    h("path", {
      key: code,
      d: path,
      class: { [`party-${seats.get(code)}`]: seats.has(code), chosen: code === chosen },
    }),
  );
  const markers = counties.map(({ code, label: [x, y] }) => {
    const seat = seats.get(code);
    return seat !== undefined && h(`text.party-${seat}`, { key: code, x, y: y + 11 }, SHAPES[seat]);
  });
  return h("svg.map", { viewBox, role: "img", "aria-label": mapText(view) }, land, markers);
}
