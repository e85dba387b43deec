/** A socket to the table that comes back by itself, and sends again what was not acknowledged. */

/** @import { State, TableInfo } from "./types.js" */
import { api } from "./api.js";
import { boot } from "./boot.js";

const QUIET = 700;
const MISSED = 1400;
const RETRY = 250;
const PATIENCE = 1200;
const DIRECT_TRIES = 6;

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {() => void} status The line went away or came back.
 * @property {(info: TableInfo | null) => void} [info] Null if the table is gone.
 * @property {() => void} [unseated]
 */

export class Line {
  /**
   * @param {string} code
   * @param {number | null} player Null to watch.
   * @param {Listener} listener
   */
  constructor(code, player, listener) {
    this.code = code;
    this.player = player;
    this.listener = listener;
    this.away = false;
    this.closed = false;
    /** @type {WebSocket | null} The one that spoke last. */
    this.socket = null;
    /** @type {WebSocket | null} */
    this.candidate = null;
    /** @type {Map<string, { text: string, done: (answer: any) => void }>} */
    this.pending = new Map();
    this.probes = 0;
    this.tries = 0;
    this.heard = this.pinged = this.tried = this.ticked = performance.now();
    this.timer = setInterval(() => this.tick(), 100);
    this.open();
  }

  open() {
    const seat = this.player === null ? "" : `&player=${this.player}`;
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/ws/${this.code}?lang=${boot.language}${seat}`,
    );
    this.candidate = socket;
    this.tries += 1;
    const giveUp = () => {
      if (this.candidate !== socket) return;
      this.candidate = null;
      socket.close();
    };
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && giveUp(), PATIENCE);
    setTimeout(giveUp, 3 * PATIENCE);
    socket.onmessage = (event) => this.receive(socket, JSON.parse(event.data));
    socket.onclose = () => {
      giveUp();
      if (this.socket === socket) this.socket = null;
    };
  }

  tick() {
    const now = performance.now();
    // Timers stop on a locked phone, and slow down in a hidden tab. Silence means something only after a ping.
    if (now - this.ticked > QUIET && !this.away && this.pinged <= this.heard) this.heard = now - QUIET - 1;
    this.ticked = now;
    if (now - this.heard > QUIET && now - this.pinged > QUIET && this.socket?.readyState === WebSocket.OPEN) {
      this.pinged = now;
      this.socket.send('{"type":"ping"}');
    }
    // iOS keeps a dead socket OPEN after a screen lock, so a new one is opened beside it.
    if (this.socket && now - this.heard < MISSED) return;
    if (now - this.heard > MISSED) this.setAway(true);
    if (!this.candidate && this.probes < 4 && now - this.tried > RETRY) {
      this.tried = now + Math.random() * RETRY;
      // A kept-alive HTTP connection may be as dead as the socket, so the first tries don't wait for a probe.
      if (this.tries < DIRECT_TRIES) this.open();
      this.probe();
    }
  }

  /** Browsers delay a socket by seconds after many have failed, so ask over HTTP until the hub answers. */
  async probe() {
    this.probes += 1;
    const asked = performance.now();
    const info = await api("GET", `tables/${this.code}`, undefined, PATIENCE);
    this.probes -= 1;
    if (this.closed) return;
    if (info.error) {
      if (info.error.code === "not_found") this.listener.info?.(null);
    } else if (info.stamp !== boot.stamp && !this.pending.size) {
      location.reload();
    } else {
      this.listener.info?.(/** @type {TableInfo} */ (info));
      if (!this.closed && !this.candidate && !(this.socket && this.heard > asked)) this.open();
    }
  }

  /** @type {(socket: WebSocket, message: any) => void} */
  receive(socket, message) {
    if (socket === this.candidate) {
      this.socket?.close();
      this.socket = socket;
      this.candidate = null;
      this.tries = 0;
      for (const { text } of this.pending.values()) socket.send(text);
    }
    if (socket !== this.socket || this.closed) return;
    this.heard = performance.now();
    this.setAway(false);
    if (message.type === "state") this.listener.state(message);
    else if (message.type === "unseated") this.listener.unseated?.();
    else if (message.type === "ack" || message.type === "error") {
      this.pending.get(message.id)?.done(message);
      this.pending.delete(message.id);
    }
  }

  /** @param {boolean} away */
  setAway(away) {
    if (away === this.away) return;
    this.away = away;
    this.listener.status();
  }

  /**
   * @param {object} message
   * @returns {Promise<{ type: string, message?: string }>} The hub's `ack` or `error`, however long that takes.
   */
  send(message) {
    // Not `crypto.randomUUID`: plain HTTP has none.
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const text = JSON.stringify({ ...message, id });
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
    return new Promise((done) => this.pending.set(id, { text, done }));
  }

  close() {
    this.closed = true;
    clearInterval(this.timer);
    this.socket?.close();
    this.candidate?.close();
    for (const { done } of this.pending.values()) done({ type: "error" });
  }
}
