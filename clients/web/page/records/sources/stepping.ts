/** Where a replay stops when it moves by an action, a turn or a round. */

import type { AuditEntry } from "../../../client/wire.ts";
import type { Span } from "../../spans.ts";
import { entriesOf, type LogSource, type Stretch } from "./source.ts";

export type Unit = "action" | "turn" | "round";

const LIMITS = { action: 12, turn: 40, round: 200 };

function groupOf(entry: AuditEntry, unit: Unit): string {
  if (unit === "action") return String(entry.step);
  return `${entry.fight} ${unit === "turn" ? entry.turn : entry.round}`;
}

/**
 * The entries that a replay stops at. It skips notes, requests, struck commits and the rewinds.
 */
async function* shownEntries(source: LogSource, stretch: Stretch, [first, last]: Span) {
  for await (const entry of entriesOf(source, stretch)) {
    if (entry.seq < first || entry.seq > last) return;
    const told = entry.type !== "annotate" &&
      entry.log.some(({ kind, kept }) => kind !== "rewind" && !kept);
    if (told && !entry.struck) yield entry;
  }
}

/** The end of the next action, or the start of the next turn or round. */
export async function stepForward(source: LogSource, from: number, unit: Unit, span: Span) {
  const onwards = shownEntries(source, { after: from, limit: LIMITS[unit] }, span);
  if (unit === "action") return await farEnd(onwards, unit) ?? span[1];
  const { value: here } = await shownEntries(source, { before: from + 1, limit: 4 }, span).next();
  for await (const entry of onwards) {
    if (!here || groupOf(entry, unit) !== groupOf(here, unit)) return entry.seq;
  }
  return span[1];
}

/** The end of the action before, or the latest start of a turn or round. */
export async function stepBack(source: LogSource, from: number, unit: Unit, span: Span) {
  const backwards = (before: number) => shownEntries(source, { before, limit: LIMITS[unit] }, span);
  if (unit !== "action") return await farEnd(backwards(from), unit) ?? span[0];
  let step;
  for await (const entry of backwards(from + 1)) {
    step ??= entry.step;
    if (entry.step !== step) return entry.seq;
  }
  return span[0];
}

/** The last entry of the run that begins with the first, such as the end of its action. */
async function farEnd(entries: AsyncIterable<AuditEntry>, unit: Unit) {
  let end: AuditEntry | undefined;
  for await (const entry of entries) {
    if (end && groupOf(entry, unit) !== groupOf(end, unit)) break;
    end = entry;
  }
  return end?.seq;
}
