/** The notice that the hub has started with a damaged store. */

import { h } from "./dom.js";
import { t } from "./words.js";

/** @param {Record<string, any>} info With the folder that it is kept in, and what was lost. */
export const damageNotice = ({ set_aside: folder, lost }) =>
  folder &&
  h(
    "p.problem",
    null,
    t("The saved games were damaged. They are kept in “{folder}” in the data folder.", { folder }),
    " ",
    lost,
  );
