/** This phone's own pictures, each with the button that takes it away. */

/** @import { Child } from "../core/dom.js" */
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { labelFor } from "../core/lists.js";
import { button, toast } from "../core/ui.js";
import { t } from "../core/words.js";

/** @type {(faces: string[], freshen: () => unknown, nameOf?: (face: string) => string) => Child} */
export function faceList(faces, freshen, nameOf = () => t("Your picture")) {
  const rows = faces.map((face) => {
    const takeAway = async () => {
      const { error } = await api("DELETE", `faces/${face.split("/").pop()}`);
      toast(error?.message ?? t("Your picture is gone: from the game, the history and any deck."));
      freshen();
    };
    return h(
      "li",
      { key: face },
      h("img.token", { src: face, alt: "" }),
      h("span.grow", null, nameOf(face)),
      button("no-face", labelFor(t("Take it away"), nameOf(face)), takeAway),
    );
  });
  return h("section.panel.own-faces", null, h("h2", null, t("Take my picture away")), h("ul.list", null, rows));
}
