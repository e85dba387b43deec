/** The first moments of a game on a TV: the presenter's welcome, and a word about each player. */

/** @import { Child } from "../core/dom.js" */
/** @import { Remark, Table } from "../core/types.js" */
import { gameById } from "../core/boot.js";
import { h } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { token } from "../core/seats.js";
import { portraitOf } from "../core/show/presenters.js";

/** @type {(table: Table, line: Remark) => Child} */
export const opening = (table, { text, about }) =>
  h(
    ".opening.backdrop",
    { "data-scene": "welcome" },
    fitted(".title", table.gift_title ?? gameById(table.game).title),
    h(".address", null, portraitOf(table.game), fitted(".bubble-of-speech", text)),
    h(
      "ol.line-up",
      null,
      table.seats.map((player, seat) =>
        h("li", { key: player.id, class: { introduced: seat === about } }, token(player), fitted(".name", player.name)),
      ),
    ),
  );
