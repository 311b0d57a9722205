/** One step of play, which unfolds into every commit of it and whatever took it back. */

import { useState } from "preact/hooks";
import type { AuditEntry } from "../../../client/wire.ts";
import { wholeChain } from "../../amending/chain.ts";
import { openStep } from "../../amending/opened.ts";
import { useQuery } from "../../shell/hooks.ts";
import { Answer } from "../../shell/outcome.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import type { Archived } from "../archive.ts";
import { Badges, Headline, leadOf, senderName } from "../entries.tsx";
import { Commit, Strike } from "./commit.tsx";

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
            {strike && <Strike entry={strike} />}
            <div class="row">
              <Button small icon="edit" onClick={() => openStep(commits[0].seq, source.name)}>
                Open step
              </Button>
            </div>
          </>
        )}
      </Answer>
    </div>
  );
}
