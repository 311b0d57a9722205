// The load generator. It reads a job as JSON on stdin, and prints its figures as JSON.
import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuMicros, kernelMicros, rssKiB, stolenMillis, sum } from "./meters.mjs";
import { peers } from "./peers.mjs";
import { roundkeeper } from "./roundkeeper.mjs";

const job = await json(process.stdin);
const openTable = { ...peers, roundkeeper }[job.client];

class Table {
  playing = false;
  waiting = 0;

  async open() {
    this.game = await openTable(job, () => {
      if (!this.playing) return;
      assert(this.waiting > 0, "an update that no command asked for");
      if (--this.waiting === 0) this.onDelivered();
    });
    return this;
  }

  /** Send, wait for every seat, and repeat: at once, or after `pause` ms on average. */
  run(deadline, commands, pause, latencies) {
    this.playing = true;
    return new Promise((resolve) => {
      let start;
      const send = () => {
        start = performance.now();
        if (start > deadline || commands-- === 0) return resolve();
        this.waiting = this.game.sockets.length;
        this.game.sendNext();
      };
      const think = () => {
        const time = -Math.log(1 - Math.random()) * pause;
        if (performance.now() + time > deadline) resolve();
        else setTimeout(send, time);
      };
      const next = pause ? think : send;
      this.onDelivered = () => {
        latencies.push(performance.now() - start);
        next();
      };
      next();
    });
  }
}

async function seat(count) {
  const tables = [];
  while (tables.length < count) {
    const batch = { length: Math.min(10, count - tables.length) };
    tables.push(...(await Promise.all(Array.from(batch, () => new Table().open()))));
  }
  await sleep(200);
  return tables;
}

const socketsOf = (tables) => tables.flatMap((table) => table.game.sockets);

async function measure(tables, seconds, { commands = Infinity, pause = 0 } = {}) {
  const sockets = socketsOf(tables);
  const sample = () => ({
    ms: performance.now(),
    server: cpuMicros(job.server),
    kernel: kernelMicros(job.server),
    store: cpuMicros(job.store),
    load: cpuMicros(process.pid),
    stolen: stolenMillis(),
    bytes: sum(sockets.map((ws) => ws._socket.bytesRead)),
  });
  const latencies = [];
  const before = sample();
  const deadline = before.ms + seconds * 1000;
  await Promise.all(tables.map((table) => table.run(deadline, commands, pause, latencies)));
  const after = sample();
  const spent = (key) => after[key] - before[key];
  const n = latencies.length;
  latencies.sort((a, b) => a - b);
  return {
    per_s: (n / spent("ms")) * 1000,
    cpu_us: (spent("server") + spent("store")) / n,
    store_us: spent("store") / n,
    server_kernel_us: spent("kernel") / n,
    p50_ms: latencies[Math.floor(n * 0.5)],
    p99_ms: latencies[Math.floor(n * 0.99)],
    max_ms: latencies[n - 1],
    bytes: spent("bytes") / n / (sockets.length / tables.length),
    server_busy: (spent("server") + spent("store")) / spent("ms") / 1000,
    load_busy: spent("load") / spent("ms") / 1000,
    steal: spent("stolen") / spent("ms"),
  };
}

/** The first of up to three windows with under 5% steal, or else the one with least. */
async function measureQuietly(tables, seconds) {
  let best;
  for (let tries = 0; tries < 3 && !(best?.steal < 0.05); tries++) {
    const window = await measure(tables, seconds);
    if (!best || window.steal < best.steal) best = window;
  }
  return best;
}

async function cpuOf(request) {
  const used = () => cpuMicros(job.server) + cpuMicros(job.store);
  const before = used();
  for (let n = 0; n < 50; n++) await request();
  return (used() - before) / 50;
}

const scenarios = {
  /** Fails unless the GM, and nobody else, is sent the monsters' hp. */
  async secrets() {
    const [table] = await seat(1);
    const told = new Set();
    for (let n = 0; n < 60; n++) {
      await measure([table], 10, { commands: 1 });
      table.game.secretsSeen().forEach((count, seat) => count && told.add(seat));
    }
    assert.deepEqual([...told], [0], "the seats that were sent a monster's hp");
    return {};
  },

  async speed() {
    const many = await seat(50);
    await measure(many, job.store ? 1 : 4); // warm up; Node's JIT needs longer
    const fifty = await measureQuietly(many, 2.5);
    for (const ws of socketsOf(many)) ws.close(1000);
    await sleep(400);
    const one = await seat(1);
    await measure(one, 0.5, { commands: 200 });
    return { fifty, one: await measureQuietly(one, 1.5) };
  },

  /** The growth from 50 tables to 550: just seated, and then after six commands at each. */
  async memory() {
    await seat(50);
    const before = rssKiB(job.server);
    const each = async () => {
      await sleep(1000);
      return (rssKiB(job.server) - before) / 500;
    };
    const tables = await seat(500);
    const seated = await each();
    await measure(tables, 60, { commands: 6 });
    return { kib: { seated, played: await each() } };
  },

  async busy() {
    const tables = await seat(job.tables);
    await measure(tables, 0.5);
    const play = await measure(tables, job.seconds);
    const { rejoin, options } = tables[0].game;
    await sleep(100);
    return { play, cpu_us: { join: await cpuOf(rejoin), options: await cpuOf(options) } };
  },

  async paced() {
    const play = await measure(await seat(job.tables), job.seconds, { pause: job.pause });
    const store = job.store ? rssKiB(job.store) / 1024 : 0;
    return { play, mib: { server: rssKiB(job.server) / 1024, store } };
  },
};

console.log(JSON.stringify(await scenarios[job.scenario]()));
process.exit(0);
