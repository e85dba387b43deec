/** What becomes of a request for a seat while no player is here to answer it. */

import { t } from "./words.js";

/** @param {boolean} needsAYes */
export const unansweredText = (needsAYes) =>
  needsAYes
    ? t("Asked. A player or the hub's owner has to say yes.")
    : t("Asked. If nobody answers, the seat is yours in about half a minute.");
