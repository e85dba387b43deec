/** Who is away, and what has happened to a seat, in words. */

/** @import { Notice, Table } from "./types.js" */
import { gameById } from "./boot.js";
import { listing, t, tn } from "./words.js";

/** @param {Table} table With printed cards in their hands, people put their phones away. */
export function awayText(table) {
  if (gameById(table.game).printed_edition_of) return "";
  const away = table.seats.filter((seat) => !seat.connected && !seat.level).map((seat) => seat.name);
  return away.length ? tn("{names} is away.", "{names} are away.", away.length, { names: listing(away) }) : "";
}

/** @param {Notice} notice */
export function noticeText({ type, name }) {
  const texts = {
    changed_phone: t("{name}'s seat has moved to another phone.", { name }),
    took_over: t("{name} has taken over from a bot.", { name }),
    take_back_refused: t("{name} said no to the take-back.", { name }),
    take_back_lapsed: t("{name}'s take-back has lapsed, so the move stands.", { name }),
  };
  return texts[type];
}
