/** Plays a move's events out, beat by beat, so that each card is seen to go to or from its place. */

/** @import { Child } from "../core/dom.js" */
/** @import { Host } from "../core/types.js" */
/** @import { Spot } from "./board.js" */
/** @import { Flight } from "./flights.js" */
/** @import { GameEvent, GameState, Shown, Used } from "./types.js" */
import { fullText } from "../core/card.js";
import { sound } from "../core/cues.js";
import { announce } from "../core/ui.js";
import { narrate, prepare } from "../core/voice.js";
import { t } from "../core/words.js";
import { confidences } from "./confidences.js";
import { fly } from "./flights.js";
import { isLastCounty } from "./map.js";
import { isOnPaper, owner, postsOf } from "./posts.js";
import { readingTime, scenery } from "./scenery.js";
import * as scenes from "./scenes.js";
import { claimText, eventText, leakText, phaseText, spokenText, verdictText } from "./words.js";

const VICTORY_SECONDS = 5;
const MOVES_KEPT = 4;

/**
 * @typedef {object} Beat
 * @property {Child} scene
 * @property {Spot[]} [spots]
 * @property {number} [row] The one seat whose ministers it is about.
 * @property {boolean} [alone] It needs no boards.
 * @property {boolean} [secret]
 * @property {string} [question] It stays until the player has answered this.
 */

export class Show {
  /**
   * @param {Omit<Host, "move">} host
   * @param {() => boolean} isCovered Whether the player has covered their hand.
   */
  constructor(host, isCovered) {
    this.host = host;
    this.isCovered = isCovered;
    /** @type {GameState | null} The table in the middle of a move. */
    this.now = null;
    /** @type {Beat | null} */
    this.beat = null;
    /** What happened last, with no place in it: this line stays on the screen. */
    this.news = "";
    /** What the TV's voice says of the event that is being played. */
    this.spoken = "";
    /** @type {{ from: string, events: GameState["events"] }[]} The latest, each with the view that it was made on. */
    this.moves = [];
  }

  /** @param {GameState} state */
  async confide(state) {
    for (const { beat, seconds, text } of confidences(state)) {
      if (this.isCovered() && !beat.question) continue;
      this.now = state;
      this.beat = beat;
      await this.host.hold(1000 * seconds, () => {
        if (!this.isCovered()) announce(text);
        return [];
      });
      this.now = this.beat = null;
    }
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
      if (before.view.phase === "setup") return await this.opening(state);
      const now = { ...state, view };
      this.now = now;
      for (const event of state.events) {
        if (event.type !== "laid") this.news = eventText(now, event);
        this.spoken = spokenText(now, event);
        await (event.type === "took_back" ? this.takeBack(now, state, event.seat) : this.act(now, state, event));
      }
      this.moves = [...this.moves, { from: JSON.stringify(before.view), events: state.events }].slice(-MOVES_KEPT);
      if (state.view.winners) {
        narrate(scenes.victoryText(state));
        sound("fanfare");
        await this.hold({ scene: scenes.victory(state), alone: true }, VICTORY_SECONDS);
      }
    } finally {
      this.now = this.beat = null;
    }
  }

  /**
   * Phones lay their opening cards all at once, and a rival's must not interrupt.
   * @param {GameState} state
   */
  async opening(state) {
    const [{ seat, type }] = state.events;
    this.news = eventText(state, state.events[0]);
    announce(this.news);
    if (type !== "laid" || !this.host.kiosk) return;
    sound("riffle");
    this.now = { ...state, view: { ...state.view, phase: "setup" } };
    const beat = { scene: scenes.waiting(this.now, this.news), spots: postsOf(seat).map((post) => ({ post })) };
    const other = `[data-seat="${seat}"]`;
    await this.hold(
      beat,
      scenery.beats.travel,
      ...postsOf(seat).map((post) => ({ post, way: /** @type {const} */ ("in"), other })),
    );
  }

  /** @type {(beat: Beat, seconds: number, ...flights: Flight[]) => Promise<void>} */
  hold(beat, seconds, ...flights) {
    this.beat = beat;
    return this.host.hold(1000 * seconds, () => flights.flatMap(fly));
  }

  /** @type {(...places: (number | null)[]) => void} Screen readers are told the places too. */
  tell(...places) {
    if (this.spoken) narrate(this.spoken);
    announce(`${this.news} ${scenes.placesText(places)}`.trim());
  }

  /** @type {(now: GameState, after: GameState, event: GameEvent) => Promise<void>} */
  async act(now, after, event) {
    const { view } = now;
    const { seat, post } = event;
    const { travel, look, sacking, journey, successor } = scenery.beats;
    switch (event.type) {
      case "planted": {
        const { place, claim } = event;
        view.pile_sizes[post] += 1;
        view.marks?.[post].splice(place, 0, event.card ?? null);
        this.tell(place);
        sound("whisper");
        const beat = { scene: scenes.leak(now, event), spots: [{ post, place }] };
        return this.hold(beat, readingTime(claim ? claimText(claim) : ""), { post, way: "in" });
      }
      case "swapped": {
        const beat = { scene: scenes.coverUp(now, event), spots: [{ post, place: event.place }] };
        this.tell(event.place);
        sound("riffle");
        await this.hold(beat, travel, { post, way: "out" });
        view.marks?.[post].splice(event.place, 1, event.card ?? null);
        return this.hold(beat, look, { post, way: "in" });
      }
      case "used":
        return this.instruction(now, event);
      case "tipped":
        view.pointing = after.view.pointing;
        this.tell();
        sound("ring");
        // Late in a long game the editor has used up her ways to call a turn.
        if (!after.lesson && !after.remarks?.some(({ about }) => about === after.view.turn) && this.host.kiosk)
          narrate(phaseText(after));
        return this.hold({ scene: scenes.tipOff(now, event), spots: [{ post, place: -1 }] }, look);
      case "shown":
        return this.press(now, after, event);
      case "fired":
        view.pile_sizes[post] = 0;
        view.pointing = after.view.pointing;
        this.tell();
        sound("fired");
        return this.hold({ scene: scenes.sacking(now, event), alone: true }, readingTime(this.news, sacking));
      case "appointed":
        Object.assign(view, { map: after.view.map, governors: after.view.governors });
        this.tell();
        sound("train");
        return this.hold({ scene: scenes.journey(now, event), alone: true }, readingTime(this.news, journey));
      case "laid": {
        const minister = after.view.ministers[post];
        Object.assign(view, after.view);
        narrate(t("{minister} takes over", { minister: minister.text }));
        sound("fanfare");
        const beat = { scene: scenes.successor(now, seat, minister), spots: [{ post }], row: seat };
        return this.hold(beat, readingTime(`${minister.text} ${minister.detail ?? ""}`, successor), {
          post,
          way: "in",
        });
      }
      case "returned":
        return announce(this.news);
    }
  }

  /** @type {(now: GameState, after: GameState, seat: number) => Promise<void>} It names each move that no longer stands. */
  async takeBack(now, after, seat) {
    const first = this.moves.map(({ from }) => from).lastIndexOf(JSON.stringify(after.view));
    const undone = this.moves.splice(first < 0 ? Infinity : first).flatMap(({ events }) => events);
    const played = undone.flatMap((event) => (event.type === "took_back" ? [] : [event])).reverse();
    this.tell();
    sound("riffle");
    // With printed cards the table is waiting to enter the right one, so only the entry itself is struck out.
    for (const event of isOnPaper(now.view) ? played.slice(-1) : played) {
      const { post } = event;
      const place = event.type === "planted" ? event.place : -1;
      const beat = { scene: scenes.takenBack(now, seat, event), spots: [{ post, place }] };
      await this.hold(beat, readingTime(eventText(now, event), scenery.beats.recall));
      await this.hold(beat, scenery.beats.travel, { post, way: "out" });
    }
    if (played.length) return;
    const changed = after.view.pile_sizes.findIndex((size, post) => size !== now.view.pile_sizes[post]);
    const spots = changed < 0 ? [] : [{ post: changed, place: -1 }];
    await this.hold({ scene: scenes.takenBack(now, seat, null), spots }, scenery.beats.recall);
  }

  /** @type {(now: GameState, after: GameState, event: Shown) => Promise<void>} */
  async press(now, after, event) {
    const { view } = now;
    const { post, place, card, leak } = event;
    const row = owner(post);
    const spot = { post, place: place ?? -1 };
    const asking = { scene: scenes.interview(now, event), spots: [spot], row };
    const recalled = leak && `${leakText(now, leak)} ${verdictText(event)}`;
    for (const text of [this.spoken, recalled]) if (text) prepare(text);
    if (isLastCounty(view)) {
      sound("drumroll");
      await this.hold(asking, scenery.beats.suspense);
    }
    await this.hold(asking, scenery.beats.travel, { post, way: "out" });
    view.steps[post] = event.after;
    if (event.after < event.before) {
      // A harmful card ends a scandal only at its origin or at the end of the ring, so its direction does not change.
      const last = view.scandal ?? { origin: post, at: post, direction: 0, began: 0, cards_due: 0 };
      view.scandal = after.view.scandal ?? { ...last, at: post };
    }
    this.tell(place);
    sound("flash");
    if (event.after > event.before) sound("good");
    const beat = { scene: scenes.frontPage(now, event, false), spots: [{ ...spot, gone: true }], row };
    await this.hold(beat, readingTime(card ? fullText(card) : ""));
    if (recalled) {
      narrate(recalled);
      announce(`${this.news} ${recalled}`);
      this.news += ` ${recalled}`;
      sound("stamp");
      await this.hold({ ...beat, scene: scenes.frontPage(now, event) }, readingTime(recalled, scenery.beats.recall));
    }
  }

  /** @type {(now: GameState, event: Used) => Promise<void>} */
  async instruction(now, event) {
    const { view } = now;
    const { post, place, to, to_place: toPlace } = event;
    const { travel } = scenery.beats;
    const look = readingTime(`${this.news} ${fullText(event.card)}`) - travel;
    const scene = scenes.instruction(now, event);
    /** @param {number} post */
    const pileOf = (post) => `[data-post="${post}"] .pile`;
    this.tell(place, toPlace);
    sound("riffle");
    if (to === null && place === null) {
      const way = event.card.instruction === "shuffle" ? "mix" : "out";
      return this.hold({ scene, spots: [{ post }] }, travel + look, { post, way });
    }
    if (to === null) {
      await this.hold({ scene, spots: [{ post, place }] }, travel, { post, way: "out" });
      return this.hold({ scene, spots: [{ post, place, gone: true }] }, look);
    }
    if (place === null || toPlace === null) {
      const beat = { scene, spots: [{ post }, { post: to }] };
      await this.hold(beat, travel);
      for (const row of [view.pile_sizes, view.marks ?? []]) [row[post], row[to]] = [row[to], row[post]];
      return this.hold(
        beat,
        look,
        { post, way: "in", other: pileOf(to) },
        { post: to, way: "in", other: pileOf(post) },
      );
    }
    await this.hold(
      {
        scene,
        spots: [
          { post, place },
          { post: to, place: -1 },
        ],
      },
      travel,
    );
    view.pile_sizes[to] += 1;
    view.marks?.[to].splice(toPlace, 0, view.marks[post][place]);
    const spots = [
      { post, place, gone: true },
      { post: to, place: toPlace },
    ];
    return this.hold({ scene, spots }, look, { post: to, way: "in", other: ".gone" });
  }
}
