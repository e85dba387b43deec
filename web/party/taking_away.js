/** "Take my picture away" at a table: in the lobby, in the menu and after the game. */

import { onErased } from "../core/erased.js";
import { t } from "../core/words.js";
import { faces, freshenFaces } from "../table/own_faces.js";
import { myGuests } from "../table/phone.js";
import { faceList } from "./face_list.js";

/** The table's line tells only of the pictures at this table. */
const hasOneFromElsewhere = () => faces.some((face) => !myGuests().some((guest) => guest.face === face));

onErased(freshenFaces, () => document.querySelector(".own-faces") && hasOneFromElsewhere());

/** @param {string} face */
const nameOf = (face) => myGuests().find((guest) => guest.face === face)?.name ?? t("An earlier picture");

export const atATable = () => faceList(faces, freshenFaces, nameOf);
