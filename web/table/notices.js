/** What the table needs from this player beside the game: claims, stand-ins and take-backs. */

/** @import { Child } from "../core/dom.js" */
/** @import { State } from "../core/types.js" */
import { h } from "../core/dom.js";
import { awayText } from "../core/seats.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { stopWatching } from "./join.js";
import { mySeats, phone, send, showSeat } from "./phone.js";

/** @type {(key: string, text: string, ...buttons: Child[]) => Child} */
const notice = (key, text, ...buttons) => h(".notice.row", { key }, h("p.grow", { role: "status" }, text), buttons);

/** @type {(name: string, answer: (yes: boolean) => object) => Child} */
const yesOrNo = (name, answer) => [
  button(`${name}-yes.main`, t("Yes"), () => send(answer(true))),
  button(`${name}-no`, t("No"), () => send(answer(false))),
];

/** @type {(state: State, you: number) => Child} */
function takeBack({ table }, you) {
  const vote = table.take_back;
  if (!vote?.asked) return null;
  /** @param {boolean} agree */
  const answer = (agree) => ({ type: "answer_take_back", agree });
  if (vote.seat === you || vote.agreed.includes(you)) {
    return notice(
      "vote",
      t("Waiting for the others to agree to the take-back."),
      button("vote-no", t("Cancel"), () => send(answer(false))),
    );
  }
  return notice(
    "vote",
    t("May {name} take their last move back?", { name: table.seats[vote.seat].name }),
    yesOrNo("vote", answer),
  );
}

/** @param {State} state */
export function notices(state) {
  const { table, you, waiting } = state;
  if (you === null) {
    const isNext = table.next_up.some(({ id }) => phone.info.mine.includes(id));
    return notice(
      "watching",
      isNext ? t("You are in the next game.") : t("You are watching."),
      button("sit", t("Take a seat"), stopWatching),
    );
  }
  const standIns = waiting
    .filter((seat) => !table.seats[seat].connected && !table.seats[seat].level)
    .map((seat) => standInButton(state, seat));
  return [
    table.claims.map(({ id, seat, name }) => {
      const held = table.seats[seat];
      const text = held.bot
        ? t("May {name} take over from {bot}?", { name, bot: held.name })
        : t("Another phone asks for {name}'s seat. Is that really {name}?", { name });
      return notice(
        `claim ${id}`,
        text,
        yesOrNo("claim", (approve) => ({ type: "answer_claim", claim: id, approve })),
      );
    }),
    table.status === "playing" && [
      table.seats[you].level &&
        notice(
          "resume",
          t("A bot is playing for you."),
          button("resume.main", t("I am back"), () => send({ type: "resume" })),
        ),
      awayText(table) && notice("away", awayText(table), standIns),
      takeBack(state, you),
    ],
  ];
}

/** @type {(state: State, seat: number) => Child} */
export function standInButton({ table }, seat) {
  const label = t("Let a bot play for {name}", { name: table.seats[seat].name });
  return button("stand-in", label, () => send({ type: "stand_in", seat }), { key: seat });
}

/** @param {State} state */
export function takeBackButton({ table, you }) {
  const offered = table.take_back?.seat === you && !table.take_back.asked;
  return offered && button("take-back.quiet", t("Take back"), () => send({ type: "take_back" }));
}

/** @param {State} state */
export function seatSwitcher({ table, waiting }) {
  const mine = mySeats();
  const tabs = table.seats.map(({ id, name }, seat) => {
    const label = [name, waiting.includes(seat) && h("span", { role: "img", "aria-label": t("Your move") }, "●")];
    const change = () => id !== phone.player && showSeat(id, table.status === "playing");
    return mine.includes(id) && button("seat.grow", label, change, { key: id, "aria-pressed": id === phone.player });
  });
  return mine.length > 1 && h(".row.switcher", { role: "group", "aria-label": t("Seats on this phone") }, tabs);
}
