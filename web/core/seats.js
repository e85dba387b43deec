/** How players and decks are described, on phones and on the kiosk alike. */

/** @import { Guest, State, Table } from "./types.js" */
import { boot } from "./boot.js";
import { h } from "./dom.js";
import { listing, t } from "./words.js";

/** @returns {Record<string, string>} */
export const levelNames = () => ({ easy: t("Easy"), normal: t("Normal"), hard: t("Hard"), random: t("At random") });

/**
 * A deck may hold a kind whose game is gone.
 * @param {string} kind
 */
export const kindName = (kind) => boot.kinds[kind]?.title ?? kind;

/** @returns {[string, string][]} */
export const kindChoices = () => Object.keys(boot.kinds).map((kind) => [kind, kindName(kind)]);

/** @param {Record<string, number>} counts */
export function countsText(counts) {
  return (
    Object.entries(counts)
      .map(([kind, n]) => `${kindName(kind)}: ${n}`)
      .join(", ") || t("No cards yet")
  );
}

/** @param {string} name A token's or a reaction's. */
export const emblem = (name) => `/static/${boot.stamp}/core/emblems/${name}.svg`;

/** @param {Guest} player */
export const token = ({ face, token }) => h("img.token", { src: face ?? emblem(token), alt: "" });

/** @type {(table: Table) => Guest[]} Every person in the room. The audience is not listed during a game, nor for its own members. */
export const guestsOf = ({ seats, audience = [] }) => [...seats.filter(({ bot }) => !bot), ...audience];

/** @type {(table: Table, at: number) => string} */
export function seatNotes(table, at) {
  const { bot, level, connected, has_no_phone: hasNoPhone } = table.seats[at];
  const notes = [
    at === table.host && t("host"),
    level && (bot ? `${t("bot")}, ${levelNames()[level]}` : t("a bot stands in")),
    !connected && t("away"),
    hasNoPhone && t("no phone"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @param {State} state */
export function waitingText({ table, waiting }) {
  return t("Waiting for {names}", { names: listing(waiting.map((seat) => table.seats[seat].name)) });
}

/**
 * Says how the table's own cards are filled up from the box.
 * @param {Table} table
 */
export function deckNotes(table) {
  return Object.entries(table.cards_used ?? {}).map(([kind, used]) => {
    const own = table.decks.reduce((sum, deck) => sum + (deck.counts[kind] ?? 0), table.party?.counts?.[kind] ?? 0);
    const values = { kind: kindName(kind), own, used, rest: used - own };
    const text =
      own < used
        ? t("{kind}: you have made {own}, and {rest} more come from the box.", values)
        : own === used
          ? t("{kind}: you play with the {own} that you have made.", values)
          : t("{kind}: you have made {own}, and {used} of them come up.", values);
    return own > 0 && h("p.small", null, text);
  });
}

/** @param {Table} table */
export const stillQueued = (table) => table.next_up.filter((each) => !each.has_gone);

/** @param {Table} table */
export function queueText(table) {
  const names = listing(stillQueued(table).map(({ name }) => name));
  return names && t("Waiting for the next game: {names}", { names });
}
