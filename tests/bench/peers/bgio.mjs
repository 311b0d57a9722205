// boardgame.io, with its in-memory store. Usage: bgio.mjs PORT
import { createRequire } from "node:module";
import { GM, HOST, creatures, play } from "./skirmish.mjs";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const act = ({ G, playerID, random }, cmd) =>
  play(G, Number(playerID), cmd, (sides) => random.Die(sides)) ? undefined : INVALID_MOVE;

const masked = (c) => (c.monster ? { ...c, hp: null } : c);

const game = {
  name: "skirmish",
  setup: () => ({ seq: 0, roll: 0, creatures: creatures() }),
  moves: { act: { move: act, client: false } },
  turn: { maxMoves: 2 }, // ending a turn empties the undo stack, which would otherwise grow
  playerView: ({ G, playerID }) =>
    playerID === String(GM) ? G : { ...G, creatures: G.creatures.map(masked) },
};

// run(PORT) would listen on every interface. An object is passed on to net's listen().
await Server({ games: [game], origins: [] }).run({
  port: { host: HOST, port: Number(process.argv[2]) },
});
