import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { afterEach, beforeEach, mock, test } from "node:test";
import { JSDOM } from "jsdom";

const page = '<script id="boot" type="application/json">{"language": "de", "stamp": "old"}</script>';
globalThis.document = new JSDOM(page).window.document;
globalThis.matchMedia = () => ({ matches: false });
globalThis.crypto ??= webcrypto;
const { Line } = await import("../../web/core/line.js");

let now, sockets, hub, polls, listeners, line, told;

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
    if (this.readyState === 3) return;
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

const state = (rev, ...events) => ({ type: "state", rev, events });
const said = (socket) => socket.sent.filter(({ type }) => type !== "ping");
const pongs = (socket) => () => socket.sent.pop() && socket.hear({ type: "pong" });

/** The hub over HTTP. A request for a line, or on one, waits in `polls` for the test to answer it. */
async function fetched(url, { method, body }) {
  if (!hub) throw new TypeError();
  if (!url.includes("lines")) return { json: async () => hub };
  return new Promise((done) =>
    polls.push({ url, method, body, answer: (answer) => done({ json: async () => answer }) }),
  );
}

beforeEach(() => {
  [now, sockets, hub, polls, listeners, told] = [0, [], { stamp: "old" }, [], {}, []];
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  mock.method(performance, "now", () => now);
  mock.method(Date, "now", () => now);
  mock.method(globalThis, "fetch", fetched);
  Object.defineProperty(document, "hidden", { value: false, configurable: true });
  globalThis.addEventListener = (name, listener) => (listeners[name] = listener);
  globalThis.removeEventListener = (name) => delete listeners[name];
  globalThis.WebSocket = Socket;
  globalThis.location = { origin: "http://hub:8080", reload: mock.fn() };
  line = new Line("KTRW", 7, {
    state: ({ rev, events, missed }) => told.push([rev, ...events, ...(missed ? ["missed"] : [])].join(" ")),
    status: () =>
      line.away !== told.lastIndexOf("away") > told.lastIndexOf("back") && told.push(line.away ? "away" : "back"),
    info: (info) => info || told.push("gone"),
    unseated: () => told.push("unseated"),
  });
  sockets[0].hear(state(1));
  pongs(sockets[0])();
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
  assert.deepEqual(told, ["1", "unseated"]);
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
  await pass(400);
  sockets[1].hear(state(2));
  assert.deepEqual(said(sockets[1]), [unanswered]);
});

test("only the last message counts as still being sent, so that a tap can be made, undone and made again", () => {
  line.send({ chip: 1 });
  assert.ok(line.isSending({ chip: 1 }));
  line.send({ chip: 2 });
  assert.ok(!line.isSending({ chip: 1 }));
});

test("a quiet line is asked three times a minute at most, and left alone", async () => {
  let pings = 0;
  await pass(60_000, () => {
    pings += sockets[0].sent.length;
    pongs(sockets[0])();
  });
  assert.deepEqual([sockets.length, polls, told], [1, [], ["1"]]);
  assert.ok(pings >= 1 && pings <= 3);
});

for (const sign of ["visibilitychange", "pointerdown", "a gap in the timers"]) {
  test(`after ${sign}, a socket that carries nothing is replaced within a second, and then ignored`, async () => {
    await pass(3000);
    if (listeners[sign]) listeners[sign]();
    else now += 600_000;
    await pass(1000);
    sockets[1].hear(state(3));
    sockets[0].hear(state(2));
    assert.deepEqual([told, sockets[0].readyState], [["1", "3"], 3]);
  });
}

test("it asks for what it missed, and passes no event on twice", async () => {
  sockets[0].close();
  await pass(400);
  assert.match(sockets[1].url, /&since=1$/);
  for (const message of [state(1, "old"), state(2, "plant"), state(2, "plant"), { type: "pong" }, state(3, "tip")])
    sockets[1].hear(message);
  assert.deepEqual(told, ["1", "1", "2 plant missed", "2", "3 tip"]);
});

test("a socket that takes four seconds to open is waited for", async () => {
  sockets[0].close();
  await pass(4400);
  sockets[1].hear(state(2));
  assert.deepEqual([sockets.length, told], [2, ["1", "away", "back", "2"]]);
});

test("where no socket opens it plays on over HTTP, and goes back to a socket once one does", async () => {
  const blocked = () => sockets.forEach((socket) => socket.close());
  await pass(600, blocked);
  polls.shift().answer({ line: "key", messages: [state(2)], next: 1 });
  await pass(100, blocked);
  const acked = line.send({ type: "auto" });
  polls.find(({ body }) => body?.includes("ping")).answer({});
  await pass(100, blocked);
  const { id } = JSON.parse(polls.at(-1).body);
  polls.find(({ url }) => url.includes("key?after=1")).answer({ messages: [state(3), { type: "ack", id }], next: 3 });
  assert.equal((await acked).type, "ack");
  await pass(16_000);
  sockets.at(-1).hear(state(3));
  assert.deepEqual([told, polls.at(-1).method], [["1", "2", "3", "3"], "DELETE"]);
});

test("after a long outage it tries again within two seconds, and has not worn out its sockets", async () => {
  hub = null;
  await pass(300_000, () => sockets.forEach((socket) => socket.close()));
  hub = { stamp: "old" };
  await pass(2000);
  assert.ok(sockets.length < 30 && polls.length > 0);
});

test("a hub with new scripts reloads the page, but not while a message waits", async () => {
  hub = { stamp: "new" };
  line.send({ type: "auto" });
  sockets[0].close();
  await pass(400);
  sockets[1].hear(state(1));
  await pass(100);
  assert.equal(location.reload.mock.callCount(), 0);
  sockets[1].hear({ type: "ack", id: sockets[0].sent[0].id });
  assert.equal(location.reload.mock.callCount(), 1);
});

test("it says when the table is gone", async () => {
  hub = { error: { code: "not_found" } };
  await pass(600, () => sockets.forEach((socket) => socket.close()));
  polls[0].answer(hub);
  await pass(100);
  assert.ok(told.includes("gone"));
});

test("closing it fails what waits, and opens nothing more", async () => {
  const answer = line.send({ type: "auto" });
  line.close();
  await pass(10_000);
  assert.deepEqual([await answer, sockets.length, listeners], [{ type: "error" }, 1, {}]);
});
