/** "Take my picture away" at a table: in the lobby, in the menu and after the game. */

import { onErased } from "../core/erased.js";
import { t } from "../core/words.js";
import { gate } from "../table/gate.js";
import { faces, forCards, freshenFaces } from "../table/own_faces.js";
import { myGuests, phone } from "../table/phone.js";
import { faceList } from "./face_list.js";

/** @param {string} face It may be of someone with no phone, whose picture this one took. */
const wearerOf = (face) => [...myGuests(), ...phone.now.table.seats].find((guest) => guest.face === face);

/** The table's line tells only of the pictures at this table. */
const hasOneFromElsewhere = () => forCards.length > 0 || faces.some((face) => !wearerOf(face));

onErased(freshenFaces, () => document.querySelector(".own-faces") && hasOneFromElsewhere());

/** @param {string} face */
const nameOf = (face) => wearerOf(face)?.name ?? t("An earlier picture");

/** On a shared phone, the pictures for a guest's cards are among their secrets. */
const theirs = () => forCards.filter(({ player }) => !gate.isShared || player === gate.holder);

export const atATable = () => faceList({ faces, for_cards: theirs() }, freshenFaces, nameOf);
