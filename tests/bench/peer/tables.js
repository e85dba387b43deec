/** A table of eight screens on real sockets, for each side. `tap()` resolves when the last has the new state. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

export const SEATS = 8;
const LAYOUTS = [
  [[1], [2], [3], [4]],
  [[2], [1], [3], [4]],
];
let nextPort = 9000;

export class Side {
  /** @param {"ours" | "memory" | "files"} name */
  constructor(name) {
    Object.assign(this, { name, port: nextPort++, folder: mkdtempSync(`${tmpdir()}/bench-`), sockets: [], bytes: 0 });
  }

  /** Resolves to the milliseconds until the first page. */
  async start(env = {}) {
    const command =
      this.name === "ours"
        ? [process.env.PYTHON, "-m", "hub", "--port", this.port, "--data", this.folder]
        : ["node", `${import.meta.dirname}/server.js`, this.port, ...(this.name === "files" ? [this.folder] : [])];
    const began = performance.now();
    const options = { stdio: ["ignore", "ignore", "inherit"], env: { ...process.env, NODE_ENV: "production", ...env } };
    this.process = spawn(command[0], command.slice(1), options);
    const url = `http://127.0.0.1:${this.port}/${this.name === "ours" ? "" : "games"}`;
    while (
      !(await new Promise((done) =>
        get(url, (page) => page.resume().on("end", () => done(true))).on("error", () => done(false)),
      ))
    ) {
      await sleep(4);
    }
    // Our pages ask for a sign of life after 20 s of silence. The peer's server sends its own, each 25 s.
    this.heart = setInterval(() => {
      const now = performance.now();
      for (const socket of this.name === "ours" ? this.sockets : []) {
        if (now - socket.heard < 20000 || Math.random() > 0.01) continue;
        socket.heard = now;
        socket.send('{"type":"ping"}');
      }
    }, 10);
    return performance.now() - began;
  }

  async stop() {
    clearInterval(this.heart);
    for (const socket of this.sockets) socket.terminate();
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
    rmSync(this.folder, { recursive: true, force: true });
  }

  proc(file, field) {
    return Number(readFileSync(`/proc/${this.process.pid}/${file}`, "utf8").match(`${field}:\\s+(\\d+)`)[1]);
  }

  megabytes() {
    return this.proc("status", "VmRSS") / 1024;
  }

  cpuSeconds() {
    const fields = readFileSync(`/proc/${this.process.pid}/stat`, "utf8").split(" ");
    return (Number(fields[13]) + Number(fields[14])) / 100;
  }

  async http(method, path, body, headers = { "Content-Type": "application/json" }) {
    const sent = body instanceof Buffer ? body : JSON.stringify(body);
    const response = await fetch(`http://127.0.0.1:${this.port}${path}`, { method, body: sent, headers });
    if (!response.ok) throw new Error(await response.text());
    return { cookie: response.headers.get("set-cookie")?.split(";")[0], ...(await response.json()) };
  }

  socket(path, headers, receive) {
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}${path}`, { headers });
    socket.on("message", (data) => {
      socket.heard = performance.now();
      receive(data);
    });
    socket.on("open", () => this.sockets.push(Object.assign(socket, { heard: performance.now() })));
    return socket;
  }

  wireBytes() {
    return this.sockets.reduce((sum, { _socket: tcp }) => sum + tcp.bytesRead + tcp.bytesWritten, 0);
  }

  table() {
    return this.name === "ours" ? ourTable(this) : peerTable(this);
  }
}

/** Counts states as they arrive. Neither side's are parsed while the clock runs. */
function counter() {
  let left = 0;
  let done;
  return {
    arrived: () => --left === 0 && done(performance.now()),
    async time(screens, send) {
      left = screens;
      const all = new Promise((resolve) => (done = resolve));
      const began = performance.now();
      send();
      return (await all) - began;
    },
  };
}

export async function ourTable(side, { game = "so-typisch", seats = SEATS, bots = 0, clue = true } = {}) {
  const { code } = await side.http("POST", "/api/tables", { game });
  const { arrived, time } = counter();
  const table = { lines: [], count: 0, last: null };
  const cookies = [];
  for (let seat = 0; seat < seats; seat++) {
    cookies.push((await side.http("POST", `/api/tables/${code}/seats`, { name: `Player ${seat}` })).cookie);
  }
  for (const [seat, Cookie] of cookies.entries()) {
    const receive = (data) => {
      if (data[9] === "e".charCodeAt(0)) throw new Error(`${data}`);
      if (data[9] !== "s".charCodeAt(0)) return;
      table.last = data;
      arrived();
    };
    await time(seat + 1, () => table.lines.push(side.socket(`/ws/${code}?seat=${seat}`, { Cookie }, receive)));
  }
  table.state = () => JSON.parse(table.last);
  table.send = (seat, message) =>
    time(seats, () => table.lines[seat].send(JSON.stringify({ id: `m${table.count++}`, ...message })));
  for (let bot = 0; bot < bots; bot++) await table.send(0, { type: "add_bot", level: "hard" });
  await table.send(0, { type: "start" });
  if (clue) await table.send(0, { type: "auto" });
  const { rev } = table.state();
  table.tap = () =>
    table.send(1 + (table.count % 7), { type: "move", rev, move: { type: "guess", chips: LAYOUTS[table.count % 2] } });
  return table;
}

async function peerTable(side) {
  const { matchID } = await side.http("POST", "/games/chips/create", { numPlayers: SEATS });
  const { arrived, time } = counter();
  const table = { count: 0, last: null };
  const lines = [];
  const emit = (socket, ...parts) => socket.send(`42/chips,${JSON.stringify(parts)}`);
  const players = [];
  for (let seat = 0; seat < SEATS; seat++) {
    players.push(await side.http("POST", `/games/chips/${matchID}/join`, { playerName: `Player ${seat}` }));
  }
  for (const joined of players) {
    const { playerID } = joined;
    await time(1, () => {
      const socket = side.socket("/socket.io/?EIO=4&transport=websocket", {}, (data) => {
        const head = data.toString("latin1", 0, 16);
        if (head.startsWith('42/chips,["upda')) table.last = data;
        if (head.startsWith('42/chips,["upda') || head.startsWith('42/chips,["sync')) arrived();
        else if (head === "2") socket.send("3");
        else if (head.startsWith("0")) socket.send("40/chips,");
        else if (head.startsWith("40")) emit(socket, "sync", matchID, playerID, joined.playerCredentials, SEATS);
      });
      lines.push({ socket, playerID, credentials: joined.playerCredentials });
    });
  }
  table.tap = () => {
    const { socket, playerID, credentials } = lines[1 + (table.count % 7)];
    const action = {
      type: "MAKE_MOVE",
      payload: { type: "guess", args: [LAYOUTS[table.count % 2]], playerID, credentials },
    };
    return time(SEATS, () => emit(socket, "update", action, table.count++, matchID, playerID));
  };
  return table;
}
