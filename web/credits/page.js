/** Who made what. */

import { h, mount } from "../core/dom.js";
import { plainPage } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";

/** @type {() => [string, string][]} */
const credits = () => [
  [t("The games"), t("Unofficial versions. They use no publisher's text or art. If you enjoy them, buy the boxes.")],
  [t("Code, cards, lines, music and robots"), t("By tablehub, under the MIT licence.")],
  [t("Portraits"), t("Open Peeps by Pablo Stanley, through DiceBear (CC0 1.0).")],
  [t("Objects, tokens and emoji"), t("OpenMoji, at openmoji.org (CC BY-SA 4.0).")],
  [t("Words that find a picture"), t("The Unicode Consortium's CLDR (Unicode License v3).")],
  [
    t("Type"),
    t("Anton, Cormorant Garamond, Fredoka, Grandstander, Noto Sans and Pacifico (SIL Open Font License 1.1)."),
  ],
  [t("County outlines"), t("Statistics Sweden (CC0 1.0).")],
  [t("The printed map's lakes and neighbours"), t("Natural Earth (public domain).")],
  [t("Voices"), t("Piper (GPL 3), with the voices LJ Speech, Kerstin and Alma. Each has its licence beside it.")],
];

const page = () =>
  plainPage(
    t("Credits"),
    h(
      "dl.panel",
      null,
      credits().map(([what, whose]) => [h("dt", null, what), h("dd", null, whose)]),
    ),
  );

loadWords("core", "credits/page").then(() => mount(page));
