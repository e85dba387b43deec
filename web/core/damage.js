/** The notice that the hub has started with a damaged store. */

import { h } from "./dom.js";
import { t } from "./words.js";

const cause = () => t("The hub's data was damaged. /owner tells more.");

/** @param {Record<string, any>} info */
export const damageText = (info) => info.set_aside && `${info.lost_in_short} ${cause()}`;

/** @param {Record<string, any>} info */
export const damageNotice = (info) =>
  info.set_aside && h("p.problem.damage", null, info.lost_in_short, " ", h("span.small", null, cause()));
