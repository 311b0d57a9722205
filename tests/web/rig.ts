/** Clients of the real server that test_client.py starts, behind a relay that can fail them. */

import { Client, type ClientOptions, type wire } from "../../clients/web/client/mod.ts";

const HOST = "127.0.0.1";
const PATIENCE = 20_000;

export const SERVER = new URL(Deno.env.get("SERVER_URL")!);
export const KEY = Deno.env.get("HOST_KEY")!;

const DUEL: wire.EncounterSpec = {
  rules: "five-ap",
  map: { width: 6, height: 6 },
  creatures: [
    { id: "ana", player: "red", hp: 20, initiative: 20 },
    { id: "orc", hp: 18, initiative: 10 },
  ],
};

export async function until(condition: () => unknown): Promise<void> {
  for (const began = Date.now(); !condition();) {
    if (Date.now() - began > PATIENCE) throw new Error(`Never came true: ${condition}`);
    await new Promise((resume) => setTimeout(resume, 5));
  }
}

export class Relay {
  /** While set, the server's bytes are dropped. `cut` also closes the connection. */
  losing?: "cut" | "silence";
  /** While set, connections are closed as they come. */
  down = false;
  readonly #listener = Deno.listen({ hostname: HOST, port: 0 });
  readonly #open = new Set<Deno.Conn>();
  readonly url = `http://${HOST}:${this.#listener.addr.port}/`;

  constructor() {
    this.#accept();
  }

  cut(): void {
    for (const end of this.#open) if (this.#open.delete(end)) end.close();
  }

  close(): void {
    this.#listener.close();
    this.cut();
  }

  async #accept(): Promise<void> {
    for await (const near of this.#listener) {
      if (this.down) {
        near.close();
        continue;
      }
      const far = await Deno.connect({ hostname: HOST, port: Number(SERVER.port) });
      this.#open.add(near).add(far);
      Promise.race([this.#pass(near, far, false), this.#pass(far, near, true)])
        .catch(() => {})
        .then(() => [near, far].forEach((end) => this.#open.delete(end) && end.close()));
    }
  }

  /** A loss lasts for one connection, so the next one works. */
  async #pass(from: Deno.Conn, to: Deno.Conn, replies: boolean): Promise<void> {
    const buffer = new Uint8Array(1 << 16);
    let fault;
    for (let size; (size = await from.read(buffer));) {
      if (replies && !fault) [fault, this.losing] = [this.losing, undefined];
      if (fault === "cut") return;
      for (let sent = 0; !fault && sent < size;) {
        sent += await to.write(buffer.subarray(sent, size));
      }
    }
  }
}

export interface Rig {
  relay: Relay;
  table: string;
  /** Joined, and not behind the relay. */
  gm: Client;
  /** A client behind the relay. With no seat, it is the host's. */
  open: (seat?: string, options?: ClientOptions) => Promise<Client>;
}

export function test(name: string, body: (rig: Rig) => Promise<void>): void {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const relay = new Relay();
    const clients: Client[] = [];
    async function connect(link: string, options?: ClientOptions) {
      const client = new Client(link, { retryDelay: 5, ...options });
      clients.push(client);
      await until(() => client.status !== "connecting");
      return client;
    }
    try {
      const host = await connect(SERVER.href);
      const { table, tokens } = await host.request({ type: "create", key: KEY, encounter: DUEL });
      const gm = await connect(`${SERVER.href}#${tokens.gm}`);
      const open: Rig["open"] = (seat = "", options) =>
        connect(`${relay.url}#${tokens[seat] ?? seat}`, options);
      await body({ relay, table, gm, open });
    } finally {
      for (const client of clients) client.close();
      relay.close();
    }
  });
}
