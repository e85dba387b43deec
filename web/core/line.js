/** A line to the table that comes back by itself, gets what it missed, and sends again what was not acknowledged. */

/** @import { Link } from "./links.js" */
/** @import { Reaction, State, TableInfo } from "./types.js" */
import { api } from "./api.js";
import { boot, randomId } from "./boot.js";
import { polledLink, socketLink } from "./links.js";

const TICK = 200;
const IDLE = 20000;
const FRESH = 2000;
const LEAST_PATIENCE = 600;
const SOCKETS_HEAD_START = 1000;
const LONGEST_PAUSE = 2000;
const NEXT_SOCKET = 15000;
const MOST_POLLED_TRIES = 3;
const SIGNS_OF_WAKING = ["visibilitychange", "pageshow", "online"];

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {() => void} status The line went away or came back.
 * @property {(info: TableInfo | null) => void} [info] Null if the table is gone.
 * @property {() => void} [unseated]
 * @property {() => void} [shutOut] The table is not in use, and this device is no guest of it.
 * @property {(message: Reaction) => void} [reaction]
 */

/** @typedef {{ link: Link, polled: boolean, since: number, began: number, caughtUp?: boolean }} Attempt */

export class Line {
  /**
   * @param {string} code
   * @param {number | null} player Null to watch.
   * @param {Listener} listener
   * @param {number} [since] The rev after which states are wanted, if not just the newest.
   */
  constructor(code, player, listener, since = -1) {
    this.code = code;
    this.player = player;
    this.listener = listener;
    this.rev = since;
    /** Until it has had a state, `rev` is only what the page remembers. */
    this.isSure = false;
    /** Why the hub, which does answer, has no line to give for now. */
    this.problem = "";
    this.away = this.closed = this.outdated = this.wasCut = false;
    /** @type {Attempt | null} The one that spoke last. */
    this.current = null;
    /** @type {Attempt[]} Those that have not spoken yet. */
    this.tries = [];
    /** @type {Map<string, { message: object, done: (answer: any) => void }>} */
    this.pending = new Map();
    /** @type {number | null} Since when an answer has been due. */
    this.asked = null;
    /** @type {number | null} Since when there has been no link that answers. */
    this.lost = null;
    this.roundTrip = this.failedSockets = this.polledTries = 0;
    this.heard = this.pinged = this.socketDue = this.pollDue = performance.now();
    this.ticked = Date.now();
    this.timer = setInterval(() => this.tick(), TICK);
    this.onWake = () => document.hidden || this.wake();
    this.onTap = () => performance.now() - this.heard > FRESH && this.check();
    for (const name of SIGNS_OF_WAKING) addEventListener(name, this.onWake, true);
    addEventListener("pointerdown", this.onTap, true);
    this.tick();
  }

  /** Ask for a sign of life, unless an answer is due already. */
  check() {
    if (!this.current || this.asked !== null) return;
    this.asked = performance.now();
    this.current.link.send({ type: "ping" });
  }

  /** Whatever was under way when the phone was locked tells nothing now. */
  wake() {
    const now = performance.now();
    for (const stuck of this.tries.filter(({ began }) => now - began > FRESH)) this.drop(stuck);
    this.asked = this.lost = null;
    this.socketDue = now;
    this.failedSockets = this.polledTries = 0;
    this.check();
  }

  tick() {
    // By the date, since the page's own clock may stop while the phone sleeps.
    if (Math.abs(Date.now() - this.ticked) > FRESH) this.wake();
    this.ticked = Date.now();
    const now = performance.now();
    if (now - this.heard > IDLE) this.check();
    // iOS keeps a dead socket OPEN after a screen lock, so a new link is opened beside one that does not answer.
    const patience = LEAST_PATIENCE + 2 * this.roundTrip;
    const isUp = this.current && (this.asked === null || now - this.asked < patience);
    if (!isUp && this.lost === null) [this.lost, this.pollDue] = [now, now + SOCKETS_HEAD_START];
    if (this.lost !== null && now - this.lost > (this.wasCut || this.current ? patience : 5000)) this.setAway(true);
    if (!isUp || this.current?.polled) this.tendSocket(now);
    if (!isUp && now >= this.pollDue) this.tryPolling(now);
  }

  /**
   * A browser opens one socket to a host at a time, so a slow one is waited for, and longer each time.
   * @param {number} now
   */
  tendSocket(now) {
    const opening = this.tries.find(({ polled }) => !polled);
    if (!opening && now >= this.socketDue) this.open(false);
    else if (opening && now - opening.began > 5000 * 2 ** Math.min(2, this.failedSockets)) this.ended(opening);
  }

  /**
   * These tries overlap: a slow one has time to get through, and a dead one holds nothing up.
   * @param {number} now
   */
  tryPolling(now) {
    this.pollDue = now + pause((this.polledTries += 1) + 1);
    for (const old of this.tries.filter(({ polled }) => polled).slice(0, 1 - MOST_POLLED_TRIES)) this.drop(old);
    this.open(true);
  }

  /** @param {boolean} polled */
  open(polled) {
    const query = [this.player !== null && `player=${this.player}`, this.rev >= 0 && `since=${this.rev}`];
    const link = (polled ? polledLink : socketLink)(this.code, query.filter(Boolean).join("&"), {
      hear: (message) => this.receive(attempt, message),
      ended: (refused) => this.ended(attempt, refused),
    });
    /** @type {Attempt} */
    const attempt = { link, polled, since: this.rev, began: performance.now() };
    this.tries.push(attempt);
  }

  /** @param {Attempt} attempt */
  drop(attempt) {
    this.tries = this.tries.filter((other) => other !== attempt);
    if (attempt === this.current) this.current = this.asked = null;
    attempt.link.close();
  }

  /** @type {(attempt: Attempt, refused?: boolean) => void} */
  ended(attempt, refused = false) {
    if (attempt !== this.current && !this.tries.includes(attempt)) return;
    const now = performance.now();
    if (attempt !== this.current && !attempt.polled) {
      // Browsers hold a socket back for seconds after many have failed, so HTTP has to find the hub first.
      this.failedSockets += 1;
      this.socketDue = now + (this.failedSockets > 3 ? NEXT_SOCKET : pause(this.failedSockets));
      if (!this.polledTries) this.pollDue = now;
    }
    this.wasCut ||= attempt === this.current;
    this.drop(attempt);
    if (refused) this.probe();
  }

  /** The seat or the table may be gone, the hub upgraded, or an older backup restored. */
  async probe() {
    const known = this.isSure ? this.rev : -1;
    const info = await api("GET", `tables/${this.code}`);
    this.problem = info.error?.code === "game_missing" ? info.error.message : "";
    this.listener.status();
    if (!this.closed && info.error?.is_closed) return this.listener.shutOut?.();
    if (this.closed || (info.error && info.error.code !== "not_found")) return;
    this.outdated = !info.error && info.stamp !== boot.stamp;
    if (info.rev < known) return location.reload();
    if (this.outdated && !this.pending.size) return location.reload();
    return this.listener.info?.(info.error ? null : /** @type {TableInfo} */ (info));
  }

  /** @param {Attempt} attempt It has spoken for the first time. */
  adopt(attempt) {
    const now = performance.now();
    if (this.current || this.wasCut || this.away) this.probe();
    if (this.current) this.drop(this.current);
    this.current = attempt;
    this.tries = this.tries.filter((other) => other !== attempt);
    this.roundTrip = Math.min(now - attempt.began, 3000);
    this.socketDue = now;
    this.wasCut = false;
    this.polledTries = 0;
    if (!attempt.polled) this.failedSockets = 0;
    this.pinged = now;
    attempt.link.send({ type: "ping" });
    for (const { message } of this.pending.values()) attempt.link.send(message);
  }

  /** @type {(attempt: Attempt, message: any) => void} */
  receive(attempt, message) {
    if (this.tries.includes(attempt)) this.adopt(attempt);
    if (attempt !== this.current) return;
    for (const other of this.tries) if (other.polled || !attempt.polled) this.drop(other);
    this.heard = performance.now();
    this.pending.get(message.id)?.done(message);
    this.pending.delete(message.id);
    this.asked = this.pending.size ? this.heard : null;
    this.lost = null;
    this.setAway(false);
    if (message.type === "state") this.pass(message, attempt);
    else if (message.type === "reaction") this.listener.reaction?.(message);
    else if (message.type === "unseated") this.listener.unseated?.();
    else if (message.type === "pong" && !attempt.caughtUp) {
      attempt.caughtUp = true;
      this.roundTrip = Math.min(this.heard - this.pinged, 3000);
    }
    if (this.outdated && !this.pending.size) location.reload();
  }

  /**
   * Two links may bring the same states. What a new one brings before its first pong was missed.
   * @type {(state: State, attempt: Attempt) => void}
   */
  pass(state, { since, caughtUp }) {
    if (this.isSure && state.rev < since) location.reload();
    if (since < state.rev && state.rev < this.rev) return;
    this.isSure = true;
    const events = state.rev > this.rev ? state.events : [];
    this.rev = state.rev;
    this.listener.state({ ...state, events, missed: !caughtUp && since >= 0 && events.length > 0 });
  }

  /** @param {boolean} away */
  setAway(away) {
    if (away === this.away) return;
    this.away = away;
    this.listener.status();
  }

  /**
   * @param {object} fields
   * @returns {Promise<{ type: string, message?: string }>} The hub's `ack` or `error`, however long that takes.
   */
  send(fields) {
    const message = { ...fields, id: randomId() };
    if (this.current) this.asked ??= performance.now();
    this.current?.link.send(message);
    return new Promise((done) => this.pending.set(message.id, { message, done }));
  }

  /**
   * For what is worth nothing later: it is not sent again, and its answer is not waited for.
   * @param {object} fields
   */
  emit(fields) {
    this.current?.link.send({ ...fields, id: 0 });
  }

  /**
   * Whether this is the last thing sent, and still on its way.
   * @param {object} fields
   */
  isSending(fields) {
    const last = [...this.pending.values()].pop();
    return JSON.stringify({ ...last?.message, id: undefined }) === JSON.stringify(fields);
  }

  close() {
    this.closed = true;
    clearInterval(this.timer);
    for (const name of SIGNS_OF_WAKING) removeEventListener(name, this.onWake, true);
    removeEventListener("pointerdown", this.onTap, true);
    for (const attempt of [this.current, ...this.tries]) if (attempt) this.drop(attempt);
    for (const { done } of this.pending.values()) done({ type: "error" });
  }
}

/** @param {number} tries */
const pause = (tries) => Math.min(LONGEST_PAUSE, 250 * 2 ** tries) * (0.7 + 0.2 * Math.random());
