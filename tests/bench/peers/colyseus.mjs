// Colyseus, which stores nothing. Usage: colyseus.mjs PORT [--immediate]
import { Room, Server } from "@colyseus/core";
import { StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { GM, HOST, creatures, play } from "./skirmish.mjs";

const immediate = process.argv.includes("--immediate");
const die = (sides) => 1 + Math.floor(Math.random() * sides);

const Creature = schema({
  ...Object.fromEntries(Object.keys(creatures()[0]).map((field) => [field, "int16"])),
  name: "string",
  monster: "boolean",
  conditions: ["string"],
  hp: { type: "int16", view: true },
});
const State = schema({ seq: "uint32", roll: "uint8", creatures: [Creature] });

class Skirmish extends Room {
  onCreate() {
    this.state = new State({ seq: 0, roll: 0 });
    for (const fields of creatures()) this.state.creatures.push(new Creature(fields));
    // The 50 ms timer stays on in both modes, as it also delivers the views of joining clients.
    this.onMessage("act", (client, cmd) => {
      if (play(this.state, client.userData.seat, cmd, die) && immediate) this.broadcastPatch();
    });
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    client.view = new StateView();
    for (const c of this.state.creatures) if (seat === GM || !c.monster) client.view.add(c);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("skirmish", Skirmish).filterBy(["room"]);
await server.listen(Number(process.argv[2]), HOST);
