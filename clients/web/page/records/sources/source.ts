/** One interface for reading history, from a live table or from an exported file. */

import type { AuditEntry, History, HistoryResult, View } from "../../../client/wire.ts";
import type { Connection } from "../../connection.ts";

export type Stretch = Omit<History, "type" | "id">;

export interface LogSource {
  /** Differs from the name of every other source that one screen can show. */
  name: string;
  history(stretch: Stretch): Promise<HistoryResult>;
  viewAt(seq: number): Promise<View>;
  picture(seq: number): Promise<string | undefined>;
}

/** A table's log as `seat` saw it. Only the GM may name a seat but their own. */
export function tableSource({ request }: Pick<Connection, "request">, seat: string): LogSource {
  return {
    name: seat,
    history: (stretch) => request({ type: "history", as_seat: seat, ...stretch }),
    viewAt: (seq) => request({ type: "view_at", as_seat: seat, seq }),
    picture: (seq) => request({ type: "picture", seq }),
  };
}

/** Every page from where `stretch` starts: onwards from `after`, or back from `before`. */
export async function* pagesOf(
  source: LogSource,
  stretch: Stretch,
  signal?: AbortSignal,
): AsyncGenerator<HistoryResult> {
  const edge = stretch.after === undefined ? "before" : "after";
  while (true) {
    const page = await source.history(stretch);
    signal?.throwIfAborted();
    yield page;
    if (!page.more) return;
    stretch = { ...stretch, [edge]: page.next };
  }
}

/** The entries of those pages, nearest first. */
export async function* entriesOf(
  source: LogSource,
  stretch: Stretch,
  signal?: AbortSignal,
): AsyncGenerator<AuditEntry> {
  for await (const { commits } of pagesOf(source, stretch, signal)) {
    yield* stretch.after === undefined ? commits.toReversed() : commits;
  }
}
