/** One step of play, which unfolds into every commit of it and whatever took it back. */

import { useState } from "preact/hooks";
import type { AuditEntry } from "../../../client/wire.ts";
import { useQuery } from "../../shell/hooks.ts";
import { Answer } from "../../shell/outcome.tsx";
import { Icon } from "../../ui/icons.tsx";
import type { Archived } from "../archive.ts";
import { Badges, Headline, leadOf, Lines, senderName } from "../entries.tsx";
import { entriesOf, type LogSource } from "../sources/source.ts";
import { Commit } from "./commit.tsx";

/** How many commits are searched for the rest of a chain, and for the rewind that struck it. */
const REACH = 2000;
/** Commands that can come in the middle of a chain without ending it. */
const ASIDES = new Set(["roll", "annotate"]);

/** A filter or the edge of a page may have let through only some of a chain. */
async function wholeChain(
  source: LogSource,
  known: AuditEntry[],
  events: boolean,
  signal: AbortSignal,
) {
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

export function Chain({ archive, entries }: Archived & { entries: AuditEntry[] }) {
  const [open, setOpen] = useState(false);
  const [lead] = entries;
  const result = entries.flatMap(({ log }) => log).filter((line) => line !== leadOf(lead))
    .findLast(({ kind }) => kind === "damage" || kind === "heal" || kind === "outcome");
  const about = [lead.round > 0 && `Round ${lead.round}`, lead.seat && senderName(lead.seat)];
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="records-seq">#{lead.seq}</span>{" "}
          <span class="records-headline">
            <Headline entry={lead} /> <Badges entries={entries} />
            {result && !open && <span class="audit-result small muted">{result.text}</span>}
          </span>{" "}
          <span class="audit-about small muted">{about.filter(Boolean).join(" · ")}</span>
          <Icon name={open ? "up" : "down"} />
        </summary>
        {open && <Unfolded archive={archive} entries={entries} />}
      </details>
    </li>
  );
}

function Unfolded({ archive, entries }: Archived & { entries: AuditEntry[] }) {
  const { source, session, allSeeing } = archive;
  const chain = useQuery(
    (signal) => wholeChain(source, entries, allSeeing, signal),
    source.name,
    session.seq.value,
  );
  return (
    <div class="stack audit-unfolded">
      <Answer query={chain}>
        {({ commits, strike }) => (
          <>
            {commits.map((entry) => <Commit key={entry.seq} archive={archive} entry={entry} />)}
            {strike && (
              <div class="notice tone-danger">
                <strong class="small">Taken back by #{strike.seq}</strong>
                <Lines lines={strike.log} />
              </div>
            )}
          </>
        )}
      </Answer>
    </div>
  );
}
