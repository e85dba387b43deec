/** The notice that the hub has started with a damaged store. */

import { h } from "./dom.js";
import { t } from "./words.js";

/** @param {Record<string, any>} info With the folder that it is kept in, and what was lost. */
export const damageText = ({ set_aside: folder, lost }) =>
  folder && `${t("The saved games were damaged. They are kept in “{folder}” in the data folder.", { folder })} ${lost}`;

/** @param {Record<string, any>} info */
export const damageNotice = (info) => info.set_aside && h("p.problem", null, damageText(info));
