/** The answers to a question that the table asks of one player. */

/** @import { Child } from "../core/dom.js" */
import { steadyButton } from "../core/steady.js";
import { t } from "../core/words.js";
import { send } from "./phone.js";

/** @type {(name: string, player: number, answer: (yes: boolean) => object) => Child} */
export const yesOrNo = (name, player, answer) => [
  steadyButton(`${name}-yes.main`, t("Yes"), () => send(answer(true), player)),
  steadyButton(`${name}-no`, t("No"), () => send(answer(false), player)),
];
