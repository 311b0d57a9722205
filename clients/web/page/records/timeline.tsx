/** The GM's look at any past moment. Nobody else sees anything until it is rewound to. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AuditEntry } from "../../client/wire.ts";
import { openStep } from "../amending/opened.ts";
import { Rewind } from "../amending/rewind.tsx";
import { Answer } from "../shell/outcome.tsx";
import { Button } from "../ui/button.tsx";
import type { Archived } from "./archive.ts";
import { Badges, Headline, placeOf } from "./entries.tsx";
import { ForkButton } from "./fork.tsx";
import { isStruck, MomentScene, Scrubber, useMoment } from "./moment.tsx";
import { type Edge, Pager, usePage } from "./paging.tsx";
import { SeatPicker } from "./pickers.tsx";

/** How many later commits are listed above one that is jumped to. */
const HEADROOM = 20;

export function Timeline({ archive }: Archived) {
  const { session, source } = archive;
  const head = session.seq.value;
  const seq = Math.min(archive.moment.value ?? head, head);
  const [edge, setEdge] = useState<Edge>({});
  const [rewinding, setRewinding] = useState(false);
  const page = usePage(session, source, {}, edge);
  const moment = useMoment(source, seq, session.struck.value);
  const struck = moment.value !== undefined && isStruck(moment.value);
  const look = (at: number) => (archive.moment.value = at < head ? at : undefined);

  useEffect(() => {
    const listed = page.value?.entries ?? [];
    if (listed[0]?.seq >= seq && listed.at(-1)!.seq <= seq) return;
    setEdge(seq + HEADROOM > head ? {} : { before: seq + HEADROOM });
  }, [archive.moment.value]);

  return (
    <div class="timeline">
      <div class="timeline-list">
        <div class="timeline-seat">
          <SeatPicker archive={archive} />
        </div>
        <Answer query={page}>
          {(shown) => (
            <>
              <Commits entries={shown.entries} chosen={seq} onPick={look} />
              <Pager page={shown} onTurn={setEdge} />
            </>
          )}
        </Answer>
      </div>
      <MomentScene source={source} moment={moment} rules={session.rules.value} />
      <div class="records-bar">
        <Scrubber span={[1, head]} seq={seq} onChange={look} />
        <Button icon="edit" onClick={() => openStep(seq, source.name)}>Open step</Button>
        <ForkButton session={session} seq={seq} />
        <Button
          kind="primary"
          icon={struck ? "redo" : "undo"}
          disabled={seq === head}
          onClick={() => setRewinding(true)}
        >
          {struck ? "Restore to here" : "Rewind to here"}
        </Button>
      </div>
      {rewinding && (
        <Rewind
          {...{ session, seq, struck }}
          onClose={() => setRewinding(false)}
          onDone={archive.close}
        />
      )}
    </div>
  );
}

/** Struck commits lie off the line. An amendment's own are marked from where it branches. */
function laneOf({ seq, struck, batch }: AuditEntry): string | undefined {
  if (struck) return "struck";
  if (batch) return batch === seq ? "replayed branching" : "replayed";
}

function Commits(props: { entries: AuditEntry[]; chosen: number; onPick: (seq: number) => void }) {
  const { entries, chosen } = props;
  const current = useRef<HTMLButtonElement>(null);
  const listed = entries.some(({ seq }) => seq === chosen);
  useLayoutEffect(() => void current.current?.scrollIntoView({ block: "nearest" }), [
    chosen,
    listed,
  ]);
  return (
    <ol class="timeline-commits" aria-label="Commits, newest first">
      {entries.map((entry, index) => (
        <li key={entry.seq} class={laneOf(entry)}>
          {(!index || placeOf(entries[index - 1]) !== placeOf(entry)) && (
            <h3 class="eyebrow">{placeOf(entry)}</h3>
          )}
          <button
            ref={entry.seq === chosen ? current : undefined}
            type="button"
            aria-current={entry.seq === chosen}
            onClick={() => props.onPick(entry.seq)}
          >
            <span class="records-seq">#{entry.seq}</span>{" "}
            <span class="records-headline">
              <Headline entry={entry} /> <Badges entries={[entry]} />
              {entry.stands_for && <span class="small muted">{` was #${entry.stands_for}`}</span>}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
