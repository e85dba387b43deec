/** A game's printed edition is offered under that game, and is not listed as one of its own. */

import { boot } from "./boot.js";

export const listedGames = boot.games.filter((game) => !game.printed_edition_of);

/** @param {string} id */
export const printedEditionOf = (id) => boot.games.find((game) => game.printed_edition_of === id);
