/** One page of the log at a time, so that a list costs the same however long the log is. */

import { useSignal } from "@preact/signals";
import type { AuditEntry } from "../../client/wire.ts";
import type { Session } from "../session.ts";
import { useQuery } from "../shell/hooks.ts";
import { Button } from "../ui/button.tsx";
import { type LogSource, pagesOf, type Stretch } from "./sources/source.ts";

const SIZE = 50;

/** Where a page starts. With neither, it is the latest. */
export type Edge = Pick<Stretch, "after" | "before">;

export interface Page {
  /** Newest first. */
  entries: AuditEntry[];
  older?: Edge;
  newer?: Edge;
}

/** `searched` is the share of the log that the search under way has been through. */
export function usePage(session: Session, source: LogSource, filters: Stretch, edge: Edge) {
  const searched = useSignal(0);

  async function load(from: Edge, signal: AbortSignal): Promise<Page> {
    const end = session.seq.peek() + 1;
    const onwards = from.after !== undefined;
    const start = from.after ?? Math.min(from.before ?? end, end);
    const stretch = { ...filters, [onwards ? "after" : "before"]: start, limit: SIZE };
    let [found, more] = [[] as AuditEntry[], false];
    searched.value = 0;
    for await (const page of pagesOf(source, stretch, signal)) {
      found = onwards ? [...found, ...page.commits] : [...page.commits, ...found];
      more = page.more;
      searched.value = Math.abs(page.next - start) / end;
      if (found.length >= SIZE) break;
    }
    if (onwards && !more) return await load({}, signal);
    const entries = found.toReversed();
    const older = onwards || more ? { before: found[0].seq } : undefined;
    const newer = onwards || start < end ? { after: entries[0]?.seq ?? start } : undefined;
    return { entries, older, newer };
  }

  const question = [source.name, filters, edge];
  return { searched, ...useQuery((signal) => load(edge, signal), question, session.seq.value) };
}

export function Pager({ page, onTurn }: { page: Page; onTurn: (edge: Edge) => void }) {
  const { older, newer } = page;
  if (!older && !newer) return null;
  return (
    <nav class="row records-pager" aria-label="Pages">
      <Button small icon="back" aria-disabled={!newer} onClick={() => newer && onTurn(newer)}>
        Newer
      </Button>
      <Button small icon="forward" aria-disabled={!older} onClick={() => older && onTurn(older)}>
        Older
      </Button>
    </nav>
  );
}
