/** Finds every commit of one step of play: an action with its answers. */

import type { AuditEntry } from "../../client/wire.ts";
import { entriesOf, type LogSource } from "../records/sources/source.ts";

/** How many commits are searched for the rest of a chain, and for the rewind that struck it. */
const REACH = 2000;
/** Commands that can come in the middle of a chain without ending it. */
const ASIDES = new Set(["roll", "annotate", "flag", "take_back", "settle"]);

export interface WholeChain {
  /** Oldest first, and never empty. */
  commits: AuditEntry[];
  /** The commit that took the step back, if one did. */
  strike?: AuditEntry;
}

/** Complete a chain, of which a filter or the edge of a page may have let through only some. */
export async function wholeChain(
  source: LogSource,
  known: AuditEntry[],
  events: boolean,
  signal: AbortSignal,
): Promise<WholeChain> {
  const { step } = known[0];
  const commits = new Map(known.map((entry) => [entry.seq, entry]));
  let strike: AuditEntry | undefined;
  for await (const entry of entriesOf(source, { after: step - 1, limit: 40, events }, signal)) {
    if (entry.seq > step + REACH) break;
    if (entry.step === step) {
      commits.set(entry.seq, entry);
      continue;
    }
    const struck = Math.max(0, ...[...commits.values()].map((each) => each.struck ? each.seq : 0));
    if (entry.seq > struck && (entry.rewound_to ?? Infinity) < struck) strike ??= entry;
    const over = entry.seq > known.at(-1)!.seq && !ASIDES.has(entry.type ?? "");
    if (over && (strike || !struck)) break;
  }
  return { commits: [...commits.values()].sort((a, b) => a.seq - b.seq), strike };
}

/** The chain that holds commit `seq`. */
export async function chainAt(
  source: LogSource,
  seq: number,
  events: boolean,
  signal: AbortSignal,
): Promise<WholeChain> {
  const { commits } = await source.history({ after: seq - 1, limit: 1, events });
  if (commits[0]?.seq !== seq) throw new Error("There is nothing of this step for you to see.");
  return wholeChain(source, commits, events, signal);
}
