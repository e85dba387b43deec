/** Quick reactions: the buttons on a phone, and what floats across every screen. */

/** @import { Child } from "../dom.js" */
/** @import { Reaction, ReactionName, Seat, Table } from "../types.js" */
import { isKiosk, paced, sound } from "../cues.js";
import { h, redraw } from "../dom.js";
import { onForget } from "../forget.js";
import { emblem, token } from "../seats.js";
import { button } from "../ui.js";
import { t } from "../words.js";

const FLOATS_FOR = 3000;
const LANES = 7;
/** @type {ReactionName[]} */
const USUAL = ["gasp", "laugh", "applause"];
/** @type {{ key: number, reaction: ReactionName, player?: Seat, name?: string }[]} */
let afloat = [];
let count = 0;
onForget.push(() => (afloat = []));

/** @returns {Record<ReactionName, string>} */
const labels = () => ({
  liar: t("Liar!"),
  typical: t("Typical!"),
  gasp: t("Gasp!"),
  laugh: t("Ha ha!"),
  applause: t("Bravo!"),
});

/** @type {(message: Reaction, table: Table) => void} */
export function receive({ seat, reaction, name }, table) {
  const float = { key: (count += 1), reaction, player: table.seats[seat ?? -1], name };
  afloat = [...afloat.slice(1 - LANES), float];
  if (isKiosk) sound(reaction);
  redraw();
  setTimeout(() => {
    afloat = afloat.filter((other) => other !== float);
    redraw();
  }, paced(FLOATS_FOR));
}

export function floats() {
  const all = afloat.map(({ key, reaction, player, name }) =>
    h(
      ".float",
      { key, vars: { lane: (key * 3) % LANES } },
      h("img", { src: emblem(reaction), alt: "" }),
      h(
        "b",
        null,
        player && [token(player), h("span.unseen", null, `${player.name}: `)],
        name && `${name}: `,
        labels()[reaction],
      ),
    ),
  );
  return h(".floats", { role: "log" }, all);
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
