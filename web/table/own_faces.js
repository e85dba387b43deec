/** Which pictures on the hub this phone has sent, at any table. */

import { api } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { onForget } from "../core/forget.js";
import { later } from "../core/later.js";

/** @type {string[]} */
export let faces = [];
let asked = 0;

export async function freshenFaces() {
  const turn = (asked += 1);
  const answer = await api("GET", "faces");
  if (turn !== asked) return;
  if (answer.error) setTimeout(freshenFaces, 2000);
  faces = answer.faces ?? [];
  redraw();
}
onForget.push(() => faces.length && freshenFaces());

export const ownFaces = () => faces.length > 0 && later("party/taking_away.js", "party/face_list.css")?.atATable();
