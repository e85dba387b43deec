/** Inviting others, and a TV: in the lobby and in the menu. */

import { h } from "../core/dom.js";
import { load } from "../core/later.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { myHost, phone } from "./phone.js";
import { openSheet } from "./sheet.js";

export function invitation() {
  const { join_url: url, table } = phone.info;
  const chooseTv = async () => openSheet(t("TV"), (await load("table/tvs.js")).list);
  return h(
    "section.panel.stack",
    null,
    h(
      ".invite",
      null,
      h("img", { src: `/qr/${table.code}.svg?${encodeURIComponent(url)}`, alt: t("QR code to join") }),
      h("p.grow", null, t("Scan to join"), h("b.code", null, table.code), h("span.small", null, url)),
    ),
    myHost() !== undefined && button("tv", t("TV: choose one, or set its language and sound"), chooseTv),
  );
}
