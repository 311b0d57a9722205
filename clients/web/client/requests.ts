import * as wire from "./wire.ts";

type WithoutId<R> = R extends unknown ? Omit<R, "id"> : never;

/** Any request. The client gives it an id, and does the joining itself. */
export type Request = WithoutId<Exclude<wire.AnyRequest, wire.Join>>;
/** A request that makes a commit. */
export type Command = Extract<Request, { type: typeof wire.COMMANDS[number] }>;
export type ResultOf<R extends Request> = wire.Results[R["type"]];
export interface Reply<R extends Request> {
  seq: number;
  result: ResultOf<R>;
}

export function isCommand(request: Request): request is Command {
  return (wire.COMMANDS as readonly string[]).includes(request.type);
}

/** The server's `error`, or the reason why a request could not be made. */
export class Refusal extends Error {
  override name = "Refusal";
  readonly code: string;
  /** The path of the field at fault, if one is. The message then begins with it. */
  readonly field?: string;

  constructor(code: string, message: string, field?: string) {
    super(message);
    this.code = code;
    if (field) this.field = field;
  }
}

/** A request refused with one of these codes may work later. */
export const PASSING = new Set(["unavailable", "rate_limited"]);

/** How long to wait after so many failures in a row, in milliseconds. */
export function backoff(failures: number, first = 250): number {
  return Math.min(2 ** failures, 20) * first * (0.5 + Math.random() / 2);
}

/** `crypto.randomUUID` is missing from pages served over plain http. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
