/** This phone's own pictures, each with the button that takes it away. */

/** @import { Child } from "../core/dom.js" */
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { button, toast } from "../core/ui.js";
import { t } from "../core/words.js";

/** @type {(faces: string[], freshen: () => unknown) => Child} */
export function faceList(faces, freshen) {
  const rows = faces.map((face) => {
    const takeAway = async () => {
      const { error } = await api("DELETE", `faces/${face.split("/").pop()}`);
      toast(error?.message ?? t("Your picture is gone: from the game, the history and any deck."));
      freshen();
    };
    return h(
      "li",
      { key: face },
      h("img.token", { src: face, alt: t("Your picture") }),
      button("no-face.grow", t("Take my picture away"), takeAway),
    );
  });
  return h("ul.list.own-faces", null, rows);
}
