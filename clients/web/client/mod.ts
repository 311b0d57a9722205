/** A Roundkeeper client for browsers, Deno and any runtime with `WebSocket`. No dependencies. */

export { Client, Refusal } from "./client.ts";
export type { ClientOptions, Reply, Request, ResultOf, Status } from "./client.ts";
export { applyPatch } from "./patch.ts";
export type * as wire from "./wire.ts";
