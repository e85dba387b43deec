/** Players who are away during a game: a bot stands in, or they move to this phone. */

/** @import { Seat } from "../core/types.js" */
import { gameById } from "../core/boot.js";
import { awayText } from "../core/comings_and_goings.js";
import { button, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { ask } from "./join.js";
import { notice } from "./notices.js";
import { hasChangedPhone, mySeats, phone, seatOf, send } from "./phone.js";
import { isSheetOpen } from "./sheet.js";

export function absences() {
  const { table, waiting } = phone.now;
  const away = table.seats.filter(({ connected, level }) => !connected && !level);
  // Nobody is kept waiting while a move is played, and its scene needs the room.
  const isPlaying = phone.stage?.hasAMoveToPlay;
  const standIns = away.filter(({ id }) => !isPlaying && waiting.includes(seatOf(id))).map(standInButton);
  return [
    table.seats.filter(({ id, level }) => level && mySeats().includes(id)).map(resumeNotice),
    !!awayText(table) &&
      notice("away", awayText(table), standIns, hasChangedPhone(table, seatOf()) && away.map(shareButton)),
  ];
}

/** @param {Seat} seat */
function resumeNotice({ id, name }) {
  const text = mySeats().length > 1 ? t("A bot is playing for {name}.", { name }) : t("A bot is playing for you.");
  const resume = button("resume.main", t("I am back"), () => send({ type: "resume" }, id));
  return notice(`resume ${id}`, text, resume);
}

/** @param {Seat} seat */
export function standInButton({ id, name }) {
  const label = t("Let a bot play for {name}", { name });
  return (
    gameById(phone.now.table.game).has_bots &&
    button("stand-in", label, () => send({ type: "stand_in", seat: seatOf(id) }), { key: id })
  );
}

/** @param {Seat} seat */
export function shareButton({ id, name }) {
  const claim = async () => {
    if (isSheetOpen()) history.back();
    const answer = await ask("POST", "claims", { player: id });
    if (answer?.error) toast(answer.error.message);
  };
  return button("share", t("{name} plays on this phone too", { name }), claim, { key: `share ${id}` });
}
