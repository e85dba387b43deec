import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { afterEach, beforeEach, mock, test } from "node:test";
import { JSDOM } from "jsdom";

const page = '<script id="boot" type="application/json">{"language": "de", "stamp": "old"}</script>';
globalThis.document = new JSDOM(page).window.document;
globalThis.matchMedia = () => ({ matches: false });
globalThis.crypto ??= webcrypto;
const { Line } = await import("../../web/core/line.js");

let now, sockets, hub, line, told;

/** The browser's end of a socket, with the test as the hub and the network. */
class Socket {
  static CONNECTING = 0;
  static OPEN = 1;

  constructor(url) {
    Object.assign(this, { url, readyState: 0, sent: [] });
    sockets.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
    this.onclose();
  }

  hear(message) {
    this.readyState ||= 1;
    this.onmessage({ data: JSON.stringify(message) });
  }
}

async function pass(milliseconds, meanwhile = () => {}) {
  for (const end = now + milliseconds; now < end; await new Promise(setImmediate)) {
    now += 50;
    mock.timers.tick(50);
    meanwhile();
  }
}

const state = (rev) => ({ type: "state", rev });

beforeEach(() => {
  [now, sockets, hub, told] = [0, [], { stamp: "old" }, []];
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  mock.method(performance, "now", () => now);
  mock.method(globalThis, "fetch", async () => (hub ? { json: async () => hub } : Promise.reject(new TypeError())));
  globalThis.WebSocket = Socket;
  globalThis.location = { origin: "http://hub:8080", reload: mock.fn() };
  line = new Line("KTRW", 7, {
    state: ({ rev }) => told.push(rev),
    status: () => told.push(line.away ? "away" : "back"),
    info: (info) => info || told.push("gone"),
    unseated: () => told.push("unseated"),
  });
  sockets[0].hear(state(1));
});

afterEach(() => {
  line.close();
  mock.timers.reset();
  mock.restoreAll();
});

test("it opens its player's socket, and passes on what comes", () => {
  sockets[0].hear({ type: "unheard of" });
  sockets[0].hear({ type: "unseated" });
  assert.equal(sockets[0].url, "ws://hub:8080/ws/KTRW?lang=de&player=7");
  assert.deepEqual(told, [1, "unseated"]);
});

test("each message gets the answer that has its id", async () => {
  const answers = [line.send({ type: "auto" }), line.send({ type: "start" })];
  const [first, second] = sockets[0].sent;
  sockets[0].hear({ type: "error", id: second.id });
  sockets[0].hear({ type: "ack", id: first.id });
  assert.deepEqual(
    (await Promise.all(answers)).map(({ type }) => type),
    ["ack", "error"],
  );
});

test("only what was not answered is sent again, under the same id", async () => {
  line.send({ type: "auto" });
  line.send({ type: "start" });
  const [answered, unanswered] = sockets[0].sent;
  sockets[0].hear({ type: "ack", id: answered.id });
  sockets[0].close();
  await pass(600);
  sockets[1].hear(state(2));
  assert.deepEqual(sockets[1].sent, [unanswered]);
});

test("a quiet line whose pings are answered is left alone", async () => {
  await pass(60_000, () => sockets[0].sent.pop() && sockets[0].hear({ type: "pong" }));
  assert.deepEqual([sockets.length, told], [1, [1]]);
});

test("a socket that stays open but carries nothing is replaced within two seconds, and then ignored", async () => {
  await pass(2000);
  sockets[1].hear(state(3));
  sockets[0].hear(state(2));
  assert.deepEqual(told, [1, "away", "back", 3]);
  assert.equal(sockets[0].readyState, 3);
});

test("waking from a locked screen is no silence until a ping has gone unanswered", async () => {
  now += 600_000;
  await pass(200);
  assert.deepEqual([sockets[0].sent, told], [[{ type: "ping" }], [1]]);
});

test("after a long outage it is back within two seconds", async () => {
  hub = null;
  sockets[0].close();
  await pass(300_000);
  const tried = sockets.length;
  hub = { stamp: "old" };
  await pass(2000);
  assert.ok(tried < 10 && sockets.length > tried);
});

test("a hub with new scripts reloads the page, but not while a message waits", async () => {
  hub = { stamp: "new" };
  line.send({ type: "auto" });
  sockets[0].close();
  await pass(600);
  assert.equal(location.reload.mock.callCount(), 0);
  sockets[1].hear({ type: "ack", id: sockets[0].sent[0].id });
  sockets[1].close();
  await pass(600);
  assert.ok(location.reload.mock.callCount() > 0);
});

test("it says when the table is gone", async () => {
  hub = { error: { code: "not_found" } };
  sockets[0].close();
  await pass(600);
  assert.ok(told.includes("gone"));
});

test("closing it fails what waits, and opens nothing more", async () => {
  const answer = line.send({ type: "auto" });
  line.close();
  await pass(10_000);
  assert.deepEqual([await answer, sockets.length], [{ type: "error" }, 1]);
});
