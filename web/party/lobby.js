/** Making the cards in the lobby: a face, and then a few cards in secret. Whatever is typed outlasts a reload. */

/** @import { Child } from "../core/dom.js" */
/** @import { Card, Guest, State, Task } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot, persist, tabMemory } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { guestsOf, token } from "../core/seats.js";
import { button, form } from "../core/ui.js";
import { t } from "../core/words.js";
import { gate } from "../table/gate.js";
import { code, myGuests, phone, send, takeUpAs } from "../table/phone.js";
import { doneText } from "./kiosk.js";
import { faceChoice } from "./selfie.js";
import { strikeButton } from "./striking.js";

/** @typedef {{ kind: string, text: string, value: Card["value"] | null }} Prompt */
/** @typedef {{ prompts: Prompt[], face_parts: Record<string, number> }} Offer */
/** @typedef {{ prompt: number, text: string | null, other: number }} Draft `text` is null once it is sent. `other` picks the guest that a prompt may name. */

const TEXT_LENGTH = 100;
/** @type {Record<string, Offer | null>} */
const offers = {};
/** @type {Record<string, Card[]>} */
const ours = {};

/** @param {string} game */
function offerOf(game) {
  if (!(game in offers)) {
    offers[game] = null;
    const load = () => api("GET", `games/${game}/prompts`).then((answer) => (answer.error ? Promise.reject() : answer));
    persist(load).then((answer) => {
      offers[game] = /** @type {Offer} */ (answer);
      redraw();
    });
  }
  return offers[game];
}

/** @type {<T>(items: T[]) => T} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/**
 * @template T
 * @param {string} what
 * @param {T} otherwise
 */
function memory(what, otherwise) {
  const key = `party ${code} ${phone.player} ${what}`;
  /** @param {T | null} value */
  const set = (value) => {
    tabMemory.set(key, value);
    redraw();
  };
  return { key, set, value: /** @type {T} */ (tabMemory.get(key, otherwise)) };
}

/** A draft about a guest goes with that guest. */
const draftOf = (/** @type {string} */ game, /** @type {Task[]} */ writing, /** @type {number} */ at) =>
  memory(`${game} ${at} ${writing[at].subject?.id ?? ""}`, /** @type {Draft | null} */ (null));

/** @type {(prompts: Prompt[], kind: string) => number} One that this guest has not had lately. */
function freshPrompt(prompts, kind) {
  const { key, value: had } = memory("had", /** @type {string[]} */ ([]));
  const fitting = prompts.filter((prompt) => prompt.kind === kind);
  const fresh = fitting.filter(({ text }) => !had.includes(text));
  const prompt = anyOf(fresh.length ? fresh : fitting.filter(({ text }) => text !== had[had.length - 1]));
  tabMemory.set(key, [...(fresh.length ? had : []), prompt.text]);
  return prompts.indexOf(prompt);
}

/** @type {(game: string, task: Task, prompt: Prompt) => Promise<string | undefined>} From one of our own cards. */
async function suggestion(game, task, { value }) {
  ours[game] ??= (await api("GET", `games/${game}/cards`)).cards;
  const card = anyOf((ours[game] ?? []).filter((card) => card.kind === task.kind && (card.value ?? null) === value));
  return task.is_about ? card?.detail : card?.text;
}

/** @type {(state: State, at: number, prompts: Prompt[], close: () => void) => Child} */
function cardForm({ table, writing = [] }, at, prompts, close) {
  const task = writing[at];
  const others = guestsOf(table).filter(({ id }) => id !== phone.player);
  const about = task.subject;
  if (task.is_about && !about)
    return h("p.notice", null, t("One more card to come, once there is someone to write about."));
  const kept = draftOf(table.game, writing, at);
  const draft = kept.value ?? {
    prompt: freshPrompt(prompts, task.kind),
    text: task.text ?? "",
    other: anyOf(others)?.id,
  };
  if (!kept.value) tabMemory.set(kept.key, draft);
  const text = draft.text ?? task.text ?? "";
  const prompt = prompts[draft.prompt];
  const name = (about ?? others.find(({ id }) => id === draft.other))?.name ?? t("your neighbour");
  const write = async () => {
    if (!(await send({ type: "write", task: at, prompt: draft.prompt, text, about: about?.id }))) return;
    close();
    // Its prompt stays, for changing the card. If the host strikes it, the words must not come back.
    tabMemory.set(kept.key, { ...draft, text: null });
  };
  const suggest = async () => kept.set({ ...draft, text: (await suggestion(table.game, task, prompt)) ?? text });
  const another = () => kept.set({ ...draft, prompt: freshPrompt(prompts, task.kind), other: anyOf(others)?.id });
  const oninput = (/** @type {any} */ event) => kept.set({ ...draft, text: event.target.value });
  const props = {
    name: "card",
    value: text,
    oninput,
    required: true,
    maxlength: TEXT_LENGTH,
    autocomplete: "off",
    enterkeyhint: "send",
  };
  const heading = task.is_about ? t("About {name}", { name }) : boot.kinds[task.kind]?.title;
  return form(
    "card",
    write,
    draft.text === null && !task.text && h("p.notice", null, t("That card is out of the hat. Write another.")),
    h("p.small", null, t("Card {number} of {total}", { number: at + 1, total: writing.length }), " · ", heading),
    task.is_about &&
      h(
        "p.notice.signed",
        null,
        t("The album will say that you wrote this line. Nobody learns who wrote your other cards."),
      ),
    h(
      "label.field.ask",
      null,
      h("span", { "aria-live": "polite" }, about && token(about), prompt.text.split("{name}").join(name)),
      h("input", props),
    ),
    h("button.main", { "data-do": "write" }, t("Into the hat")),
    task.text && button("cancel", t("Cancel"), close),
    h(
      ".row",
      null,
      button("another.grow", t("Give me another"), another, { "data-repeats": true }),
      button("suggest.grow", t("Write one for me"), suggest, { "data-repeats": true }),
    ),
    h(
      "p.small",
      null,
      t("It stays secret until it is dealt. The host can strike it."),
      !task.is_about && ` ${t("Nobody learns who wrote it.")}`,
    ),
  );
}

/** @type {(state: State, me: Guest, open: (step: number | "face") => void) => Child} */
function finished({ table, member, writing = [] }, me, open) {
  const cards = writing.map(
    ({ text }, at) =>
      text && button("rewrite.quiet", t("Change card {number}", { number: at + 1 }), () => open(at), { key: at }),
  );
  return [
    h(".row.thanks", null, token(me), h("h2.grow", { tabindex: -1 }, t("Your cards are in the hat!"))),
    !member && h("p", { role: "status" }, doneText(table)),
    h(
      ".row",
      null,
      cards,
      button("reface.quiet", t("Change my picture"), () => open("face")),
    ),
  ];
}

/** @param {number | null} writer Two people at one phone take turns. */
function writers(writer) {
  const mine = myGuests();
  const tabs = mine.map(({ id, name }) =>
    button("writer.grow", t("I am {name}", { name }), () => takeUpAs(id), { key: id, "aria-pressed": id === writer }),
  );
  return gate.isShared && h(".row.switcher", null, tabs);
}

/**
 * A seat's cards stay with the phone that wrote them, so a new phone has only the table's word that they are done.
 * @type {(state: State, me: Guest) => boolean}
 */
function isDoneElsewhere({ table, writing = [] }, me) {
  const wasSentFromHere = (/** @type {number} */ at) => draftOf(table.game, writing, at).value?.text === null;
  const hasWrittenHere = writing.some(({ text }, at) => text || wasSentFromHere(at));
  return !hasWrittenHere && !!table.party?.done?.includes(me.id);
}

/** @param {State} state */
export function making(state) {
  const { table, writing } = state;
  const me = state.member ?? table.seats.find(({ id }) => id === phone.player);
  const offer = offerOf(table.game);
  if (!me || !offer || !writing) return null;
  const hasFace = memory("face", false);
  const opened = memory(`${table.game} open`, /** @type {number | "face" | null} */ (null));
  const isDone = isDoneElsewhere(state, me);
  const due = isDone ? -1 : writing.findIndex(({ text }) => text === null);
  const hasBegun = isDone || hasFace.value || writing.some(({ text }) => text);
  const step = opened.value ?? (hasBegun ? due : "face");
  /** @param {number | "face" | null} step */
  const goTo = (step) => {
    tabMemory.set(hasFace.key, true);
    opened.set(step);
    /** @type {HTMLElement | null} */ (document.querySelector(".making [name=card], .making h2"))?.focus();
  };
  const close = () => goTo(null);
  // A face is no secret, and the camera counts as a locked screen.
  if (gate.isShared && gate.holder === null && step !== "face") {
    const question = h("h2", { tabindex: -1, "data-focus": true }, t("Who is writing?"));
    return h("section.panel.stack.making", null, question, writers(null), strikeButton());
  }
  const content =
    step === "face"
      ? [h("h2", null, t("You will be on a card. How do you look?")), faceChoice(me, offer.face_parts, close)]
      : step >= 0
        ? cardForm(state, step, offer.prompts, close)
        : finished(state, me, goTo);
  return h("section.panel.stack.making", { "data-step": step }, writers(me.id), content, strikeButton());
}
