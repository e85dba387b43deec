/** A move stays its maker's, although a bot has since taken the seat or given it back. */

/** @import { Seat } from "../types.js" */
import { t } from "../words.js";

/** @type {(seat: Seat, isByABot: boolean) => Seat} The seat, under the name of whoever made a move in it. */
export function namedForItsMaker(seat, isByABot) {
  const isABotsOwn = seat.bot && !seat.own_name;
  if (isABotsOwn) return seat;
  const name = seat.own_name ?? seat.name;
  return { ...seat, own_name: name, name: isByABot ? t("{name}'s bot", { name }) : name };
}
