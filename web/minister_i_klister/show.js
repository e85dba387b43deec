/** Plays a move's events out one after another, so that each card is seen to go to or from its place. */

/** @import { Card, Host } from "../core/types.js" */
/** @import { GameEvent, GameState, Move, Used, View } from "./types.js" */
import { paced, prefersStillness, sound } from "../core/cues.js";
import { h } from "../core/dom.js";
import { announce } from "../core/ui.js";
import { t } from "../core/words.js";
import { face } from "./cards.js";
import { eventText } from "./news.js";
import { owner, postsOf } from "./view.js";

/** @typedef {{ posts: number[], place?: number | null }} Spot The backs that are lit. With no place, all of them. */

const TRAVEL = 700;
const LOOK = 900;

export class Show {
  /**
   * @param {Host<Move>} host
   * @param {(board: number | "map") => void} turnTo Brings a player's board into sight.
   * @param {() => boolean} isCovered Whether the player has covered their hand.
   */
  constructor(host, turnTo, isCovered) {
    this.host = host;
    this.turnTo = turnTo;
    this.isCovered = isCovered;
    /** @type {View | null} The boards in the middle of a move. */
    this.view = null;
    /** @type {Spot | null} */
    this.spot = null;
    /** @type {{ card: Card, title: string, flash: boolean } | null} */
    this.splash = null;
    this.isSecret = false;
    this.news = "";
    this.place = "";
  }

  /** @type {(state: GameState, before: GameState | null) => Promise<void>} */
  async play(state, before) {
    if (!before || !state.events.length) return;
    const { steps, pile_sizes: sizes, marks, ministers } = before.view;
    const view = {
      ...before.view,
      steps: [...steps],
      pile_sizes: [...sizes],
      ministers: [...ministers],
      marks: marks && marks.map((pile) => [...pile]),
    };
    try {
      if (before.view.phase === "setup") return await this.opening(state, view);
      this.view = view;
      for (const event of state.events) {
        if (event.type === "laid") view.ministers[event.post] = state.view.ministers[event.post];
        else this.news = eventText(before, event);
        if (event.type !== "took_back") await this.act(state, view, event);
      }
    } finally {
      this.view = this.spot = this.splash = null;
      this.place = "";
    }
  }

  /**
   * Phones lay their opening cards all at once, and a rival's must not interrupt.
   * @type {(state: GameState, view: View) => Promise<void>}
   */
  async opening(state, view) {
    const [{ seat, type }] = state.events;
    announce((this.news = eventText(state, state.events[0])));
    if (type !== "laid" || (!this.host.kiosk && seat !== state.you)) return;
    this.view = { ...view, pile_sizes: state.view.pile_sizes, marks: state.view.marks, hand: state.view.hand };
    await this.light(seat, { posts: postsOf(seat) }, "in");
  }

  /** @type {(state: GameState, view: View, event: GameEvent) => Promise<void>} */
  async act(state, view, event) {
    const { type, seat, post } = event;
    if (type !== "shown") announce(this.news);
    if (type === "planted") await this.arrive(view, seat, post, event.place, event.card, event.claim ? 2 * LOOK : LOOK);
    if (type === "swapped") {
      await this.leave(view, seat, post, event.place);
      await this.arrive(view, seat, post, event.place, event.card);
      if (event.taken) await this.took(event.taken);
    }
    if (type === "shown") {
      const { place, card } = event;
      await (place === null ? this.light(seat, { posts: [post] }) : this.leave(view, seat, post, place));
      view.steps[post] = event.after;
      announce(this.news);
      sound(event.after < event.before ? "bad" : "good");
      if (card) await this.display(card, view.ministers[post].text, true);
    }
    if (type === "fired") {
      sound("fired");
      await this.light(seat, { posts: [post] }, "out");
      view.pile_sizes[post] = 0;
    }
    if (type === "appointed") {
      Object.assign(view, { map: state.view.map, governors: state.view.governors });
      this.turnTo("map");
      this.host.redraw();
      await this.host.pause(2 * LOOK);
    }
    if (type === "laid") {
      view.steps[post] = state.view.steps[post];
      view.pile_sizes[post] = event.count;
      await this.light(seat, { posts: [post] }, "in");
    }
    if (type === "tipped") {
      view.pointing = state.view.pointing;
      await this.light(seat, { posts: [post], place: -1 });
    }
    if (type === "used") await this.instruction(view, event);
  }

  /** @type {(view: View, event: Used) => Promise<void>} */
  async instruction(view, { seat, card, post, place, to, to_place: toPlace, faces }) {
    await this.display(card, this.news);
    if (place !== null) {
      const mark = view.marks?.[post][place];
      await this.leave(view, seat, post, place);
      if (to !== null && toPlace !== null) await this.arrive(view, seat, to, toPlace, mark);
      else if (faces) await this.took(faces[0]);
    } else if (to !== null) {
      await this.light(seat, { posts: [post] }, "out");
      for (const row of [view.pile_sizes, view.marks ?? []]) [row[post], row[to]] = [row[to], row[post]];
      await this.light(seat, { posts: [to] }, "in");
      await this.light(seat, { posts: [post] }, "in");
    } else {
      await this.light(seat, { posts: [post] }, card.instruction === "shuffle" ? "mix" : undefined);
    }
  }

  /** @type {(view: View, seat: number, post: number, place: number, card?: Card | null, look?: number) => Promise<void>} */
  async arrive(view, seat, post, place, card, look) {
    view.pile_sizes[post] += 1;
    view.marks?.[post].splice(place, 0, card ?? null);
    this.say(t("To place {place} of {size}", { place: place + 1, size: view.pile_sizes[post] }));
    await this.light(seat, { posts: [post], place }, "in", look);
  }

  /** @type {(view: View, seat: number, post: number, place: number) => Promise<void>} */
  async leave(view, seat, post, place) {
    this.say(t("From place {place} of {size}", { place: place + 1, size: view.pile_sizes[post] }));
    await this.light(seat, { posts: [post], place }, "out");
    view.pile_sizes[post] -= 1;
    view.marks?.[post].splice(place, 1);
  }

  /** @param {string} place */
  say(place) {
    this.place = place;
    announce(this.news.endsWith(")") ? place : `${this.news} ${place}`);
  }

  /**
   * Light some backs, and fly them between their places and the player's name.
   * @type {(seat: number, spot: Spot, way?: "in" | "out" | "mix", look?: number) => Promise<void>}
   */
  async light(seat, spot, way, look = LOOK) {
    this.spot = spot;
    this.turnTo(owner(spot.posts[0]));
    this.host.redraw();
    document.querySelector(`[data-post="${spot.posts[0]}"]`)?.scrollIntoView({ block: "nearest" });
    const home = document.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
    const flights = [...document.querySelectorAll(".back.lit")].map((back, at) => {
      if (!way || !home || prefersStillness()) return null;
      const { x, y } = back.getBoundingClientRect();
      const away =
        way === "mix"
          ? `translateX(${at % 2 ? -2 : 2}em) rotate(200deg)`
          : `translate(${home.x + home.width / 2 - x}px, ${home.y - y}px) scale(1.8)`;
      const frames = [{ transform: away }, { transform: "none" }];
      const timing = { duration: paced(TRAVEL), easing: "ease-in-out" };
      return way === "out"
        ? back.animate(frames.reverse(), { ...timing, delay: paced(look), fill: "forwards" })
        : back.animate(frames, timing);
    });
    await this.host.pause(TRAVEL + look);
    for (const flight of flights) flight?.cancel();
    this.spot = null;
    this.place = "";
  }

  /** @type {(card: Card, title: string, flash?: boolean) => Promise<void>} */
  async display(card, title, flash = false) {
    this.splash = { card, title, flash };
    this.host.redraw();
    await this.host.pause(flash ? 2400 : 1300);
    this.splash = null;
  }

  /** @param {Card} card */
  async took(card) {
    this.isSecret = true;
    if (!this.isCovered()) await this.display(card, t("You took"));
    this.isSecret = false;
  }

  overlay() {
    const { splash } = this;
    return (
      splash &&
      !(this.isSecret && this.isCovered()) &&
      h(
        ".splash",
        { key: splash.card.id, class: { flash: splash.flash } },
        h("div", null, h("p", null, splash.title), face(splash.card)),
      )
    );
  }
}
