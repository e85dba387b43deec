/** Measures each side in turn, several times over, and prints one line of JSON for each run. */

import { spawn } from "node:child_process";
import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Side, ourTable } from "./tables.js";

const [repeats, photoFile] = process.argv.slice(2);
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const summary = (name, times) => ({ [`${name}_p50`]: quantile(times, 0.5), [`${name}_p99`]: quantile(times, 0.99) });

async function repeat(count, action) {
  const results = [];
  while (results.length < count) results.push(await action());
  return results;
}

/** One table, with a pause between taps. */
const taps = (table, count, pause = 4) => repeat(count, () => sleep(pause).then(table.tap));

/** The disk's own time to sync two pages in the store's folder, at the pace of `taps`. */
async function syncTimes(folder) {
  const file = openSync(`${folder}/sync-probe`, "w");
  const pages = Buffer.alloc(8240, 1);
  let at = 0;
  const times = await repeat(500, async () => {
    await sleep(4);
    writeSync(file, pages, 0, pages.length, pages.length * (at++ % 400));
    const began = performance.now();
    fdatasyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  return times;
}

/** Every table taps about once a second, as busy people do. */
async function atAPersonsPace(tables, seconds) {
  const times = [];
  const end = performance.now() + seconds * 1000;
  const play = async (table) => {
    for (await sleep(Math.random() * 1000); performance.now() < end; await sleep(500 + Math.random() * 1000)) {
      times.push(await table.tap());
    }
  };
  await Promise.all(tables.map(play));
  return times;
}

async function flatOut(tables, seconds) {
  const began = performance.now();
  let moves = 0;
  const play = async (table) => {
    for (; performance.now() < began + seconds * 1000; moves++) await table.tap();
  };
  await Promise.all(tables.map(play));
  return (moves * 1000) / (performance.now() - began);
}

async function idleCpu(side, seconds = 3) {
  const before = side.cpuSeconds();
  await sleep(seconds * 1000);
  return ((side.cpuSeconds() - before) / seconds) * 100;
}

async function startAndStop(name) {
  const side = new Side(name);
  const milliseconds = await side.start();
  await side.stop();
  return milliseconds;
}

async function compare(name) {
  const side = new Side(name);
  const run = { side: name, start: quantile(await repeat(7, () => startAndStop(name)), 0.5) };
  await side.start();
  await sleep(3500);
  Object.assign(run, { memory_idle: side.megabytes(), cpu_idle: await idleCpu(side) });
  const first = await side.table();
  await taps(first, 300, 0);
  const [disk, wire] = [side.proc("io", "write_bytes"), side.wireBytes()];
  const count = name === "files" ? 200 : 1000;
  Object.assign(run, summary("one", await taps(first, count)));
  Object.assign(run, {
    disk: (side.proc("io", "write_bytes") - disk) / count,
    wire: (side.wireBytes() - wire) / count,
  });
  run.state_bytes = first.last.length;
  if (name === "ours") Object.assign(run, summary("sync", await syncTimes(side.folder)));
  const tables = [first, ...(await repeat(49, () => side.table()))];
  run.open_p50 = quantile(await taps(tables[1], count / 4), 0.5);
  Object.assign(run, summary("paced", await atAPersonsPace(tables, 10)));
  run.memory_400 = side.megabytes();
  // Long enough for our heartbeats, and before the work that a peer would still be clearing up after.
  run.cpu_400 = await idleCpu(side, name === "ours" ? 30 : 3);
  run.moves = await flatOut(tables, 3);
  await side.stop();
  return run;
}

/** Tap at one table while `work` is done over and over. */
async function during(table, work) {
  let busy = true;
  const background = (async () => {
    while (busy) await work();
  })();
  const times = await taps(table, 1000);
  busy = false;
  await background;
  return quantile(times, 0.99);
}

async function oursAlone() {
  const side = new Side("ours");
  await side.start({ TABLEHUB_LIMIT_SOCKETS: "5000", TABLEHUB_BOT_PACE: "0.01" });
  const table = await side.table();
  await sleep(3000);
  await taps(table, 300, 0);
  const deck = await side.http("POST", "/api/decks", { name: "Photos" });
  const run = { side: "alone", quiet_p99: await during(table, () => sleep(50)) };
  run.print_p99 = await during(table, async () => {
    const { id } = await side.http("POST", "/api/prints", { order: { what: "so-typisch" } });
    while ((await side.http("GET", `/api/prints/${id}`)).status !== "done") await sleep(250);
  });
  // The uploads come from another process, as they would from another phone, so they don't delay this one's clock.
  const url = `http://127.0.0.1:${side.port}/api/decks/${deck.id}/import?kind=person&name=a.jpg`;
  const loop = 'while curl --silent --fail --noproxy "*" --output /dev/null --data-binary "@$0" "$1"; do :; done';
  const uploader = spawn("chrt", ["--idle", "0", "sh", "-c", loop, photoFile, url]);
  run.import_p99 = await during(table, () => sleep(50));
  if (uploader.exitCode !== null) throw new Error("An upload was refused.");
  uploader.kill();
  const bots = await ourTable(side, { game: "minister-i-klister", seats: 1, bots: 3, clue: false });
  run.bots_p99 = await during(table, async () => {
    await sleep(30);
    const { waiting, table } = bots.state();
    if (waiting.includes(0) || table.status === "over")
      await bots.send(0, { type: waiting.length ? "auto" : "rematch" });
  });

  const game = await ourTable(side, { game: "minister-i-klister", seats: 4, clue: false });
  const times = [];
  for (let state; (state = game.state()).waiting.length; await sleep(4))
    times.push(await game.send(state.waiting[0], { type: "auto" }));
  Object.assign(run, { first_moves: quantile(times.slice(4, 54), 0.5), last_moves: quantile(times.slice(-50), 0.5) });

  // The rest is about the number of tables alone, so these screens send no heartbeat.
  clearInterval(side.heart);
  let open = 3;
  for (const count of [50, 275, 500]) {
    const latest = (await repeat(count - open, () => side.table())).pop();
    open = count;
    run[`tables_${count}_p50`] = quantile(await taps(latest, 200), 0.5);
    run[`tables_${count}_memory`] = side.megabytes();
  }
  await side.stop();
  return run;
}

for (let round = 0; round < Number(repeats); round++) {
  for (const name of round % 2 ? ["files", "memory", "ours"] : ["ours", "memory", "files"]) {
    console.log(JSON.stringify(await compare(name)));
  }
  console.log(JSON.stringify(await oursAlone()));
}
