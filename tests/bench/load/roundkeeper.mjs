// A Roundkeeper table, through the public protocol. Any error ends the run.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { open } from "./sockets.mjs";

const run = randomBytes(4).toString("hex");
let requests = 0;
const newId = () => run + (requests++).toString(16).padStart(8, "0");

async function connect(port, onUpdate) {
  const ws = open(port, "/ws");
  let awaited;
  const seat = {
    ws,
    send: (request) => ws.send(JSON.stringify({ ...request, id: newId() })),
    ask: (request) =>
      new Promise((resolve) => {
        awaited = resolve;
        seat.send(request);
      }),
  };
  ws.on("message", (data) => {
    const type = data.latin1Slice(9, 11); // after {"type":"
    if (type === "up") {
      seat.last = data;
      onUpdate();
    } else if (type === "ok") {
      awaited?.(JSON.parse(data).result);
      awaited = undefined;
    } else if (type === "sn") seat.snapshot = data;
    else assert.fail(data.toString());
  });
  await once(ws, "open");
  return seat;
}

export async function roundkeeper({ port, key, encounter, cycle, spectators = 1 }, onUpdate) {
  const gm = await connect(port, onUpdate);
  const { tokens } = await gm.ask({ type: "create", key, encounter });
  await gm.ask({ type: "join", token: tokens.gm });
  await gm.ask({ type: "start" });
  const seats = { gm };
  const all = [gm];
  const { gm: _, spectator, ...players } = tokens;
  for (const name of [...Object.keys(players), ...Array(spectators).fill("spectator")]) {
    all.push((seats[name] = await connect(port, onUpdate)));
    await seats[name].ask({ type: "join", token: tokens[name] });
  }

  const asked = encounter.settings.reactions === "ask";
  const foes = encounter.creatures.filter((creature) => !creature.player);
  const patchOf = (seat) => JSON.parse(seat.last).patch;
  let turn;
  let sent = 0;
  return {
    sockets: all.map((seat) => seat.ws),
    secretsSeen: () =>
      all.map((seat) => foes.filter(({ id }) => patchOf(seat).creatures?.[id]?.hp).length),
    rejoin: () => gm.ask({ type: "join", token: tokens.gm }),
    options: () => gm.ask({ type: "options", actor: encounter.creatures[0].id }),
    sendNext() {
      // Only a creature that is attacked is asked, so at most one prompt is open.
      const prompts = asked ? Object.entries(patchOf(gm).prompts ?? {}) : [];
      const [prompt, question] = prompts.find(([, question]) => question) ?? [];
      if (prompt) return gm.send({ type: "answer", prompt, choice: question.choices[0].id });
      if (sent % 3 === 0) turn = patchOf(gm).turn.id;
      const [seat, command] = cycle[sent++ % cycle.length];
      seats[seat].send(command.type === "end_turn" ? { ...command, turn } : command);
    },
  };
}
