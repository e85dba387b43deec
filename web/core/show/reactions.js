/**
 * Quick reactions: the buttons on a phone, and where they show on every screen. Each of a game's reactions has a place
 * that is always kept free for it, so that none covers or moves anything, and a flood only makes its number go up.
 */

/** @import { Child } from "../dom.js" */
/** @import { Reaction, ReactionName, Seat, Table } from "../types.js" */
import { isKiosk, paced, sound } from "../cues.js";
import { h, redraw } from "../dom.js";
import { fitted } from "../fit.js";
import { onForget } from "../forget.js";
import { abouts } from "../games.js";
import { emblem, token } from "../seats.js";
import { button } from "../ui.js";
import { t } from "../words.js";

const FLOATS_FOR = 3000;
const MOST_TOKENS = isKiosk ? 3 : 1;
const MOST_BUBBLES = 6;
const MOST_COUNTED = 99;
/** @type {ReactionName[]} */
const USUAL = ["gasp", "laugh", "applause"];

/**
 * @typedef {object} Float All of one reaction, until it has not come for a while.
 * @property {number} count
 * @property {Seat[]} players The latest, each once.
 * @property {string} [name] Of the last sender, unless that was a watcher.
 * @property {boolean} isFromAudience The last one is, so no token stands for its sender.
 * @property {number} timer
 */

/** @type {Map<ReactionName, Float>} */
const afloat = new Map();
/** The game at which they were sent. */
let sentAt = "";
onForget.push(() => afloat.clear());

/** @returns {Record<ReactionName, string>} */
const labels = () => ({
  liar: t("Liar!"),
  typical: t("Typical!"),
  gasp: t("Gasp!"),
  laugh: t("Ha ha!"),
  applause: t("Bravo!"),
});

/** @param {string} game */
const offeredBy = (game) => abouts[game]?.reactions ?? USUAL;

/** @type {(message: Reaction, table: Table) => void} */
export function receive({ seat, reaction, name }, table) {
  if (!offeredBy(table.game).includes(reaction)) return;
  const before = afloat.get(reaction);
  const player = seat === null ? undefined : table.seats[seat];
  const others = before?.players.filter(({ id }) => id !== player?.id) ?? [];
  const sink = () => {
    afloat.delete(reaction);
    redraw();
  };
  clearTimeout(before?.timer);
  sentAt = table.game;
  afloat.set(reaction, {
    count: (before?.count ?? 0) + 1,
    players: player ? [...others, player].slice(-MOST_TOKENS) : others,
    name: player?.name ?? name,
    isFromAudience: !player && !!name,
    timer: window.setTimeout(sink, paced(FLOATS_FOR)),
  });
  if (isKiosk) sound(reaction);
  redraw();
}

/**
 * One rises behind the others for each that was sent.
 * @type {(reaction: ReactionName, count: number) => Child}
 */
function bubbles(reaction, count) {
  const latest = Array.from({ length: Math.min(count, MOST_BUBBLES) }, (_, back) => count - back).reverse();
  return latest.map((key) => h("img.bubble", { key, src: emblem(reaction), alt: "", vars: { lane: (key * 3) % 5 } }));
}

/** @type {(reaction: ReactionName, float: Float) => Child} */
function float(reaction, { count, players, name, isFromAudience }) {
  const showsName = isKiosk && isFromAudience;
  return h(
    ".float",
    { key: reaction },
    isKiosk && bubbles(reaction, count),
    // A new key makes it jump again.
    h("img.emblem", { key: `emblem ${count}`, src: emblem(reaction), alt: "" }),
    name && h("span.unseen", { key: "name" }, `${name}: `),
    h(isKiosk ? "b.cry" : "b.unseen", null, labels()[reaction]),
    h(".senders", { "aria-hidden": true }, showsName ? fitted("b.sender", name) : players.map(token)),
    count > 1 && h("b.times", { "aria-hidden": true }, count > MOST_COUNTED ? `${MOST_COUNTED}+` : `×${count}`),
  );
}

/** @param {string} [game] With it, the places show before any reaction has come. */
export function floats(game = sentAt) {
  const places = offeredBy(game).map((reaction) => {
    const sent = afloat.get(reaction);
    if (sent) return float(reaction, sent);
    return h(".resting", { key: `${reaction} resting` }, isKiosk && h("img", { src: emblem(reaction), alt: "" }));
  });
  return h(".floats", { role: "log" }, places);
}

/** @type {(offered: ReactionName[] | undefined, send: (reaction: ReactionName) => unknown) => Child} */
export function buttons(offered = USUAL, send) {
  const all = offered.map((reaction) =>
    button("react", [h("img", { src: emblem(reaction), alt: "" }), labels()[reaction]], () => send(reaction), {
      key: reaction,
    }),
  );
  return h(".reactions", { role: "group", "aria-label": t("React") }, all);
}
