import type { ReadonlySignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { AuditEntry } from "../../../client/wire.ts";
import { Answer } from "../../shell/outcome.tsx";
import type { Archived } from "../archive.ts";
import { type Edge, Pager, usePage } from "../paging.tsx";
import type { Stretch } from "../sources/source.ts";
import { Chain } from "./chain.tsx";
import { Filters } from "./filters.tsx";

/** Group commits into chains: an action with its answers. The newest chain comes first. */
function chainsOf(newestFirst: AuditEntry[]): AuditEntry[][] {
  const chains = new Map<number, AuditEntry[]>();
  for (const entry of newestFirst) chains.set(entry.step, [entry, ...chains.get(entry.step) ?? []]);
  return [...chains.values()];
}

export function Audit({ archive }: Archived) {
  const [picked, setFilters] = useState<Stretch>({});
  // Only the GM's view has notes, and no other shows the filter for them.
  const filters = picked.only === "notes" && !archive.allSeeing
    ? { ...picked, only: undefined }
    : picked;
  const [edge, setEdge] = useState<Edge>({});
  const page = usePage(archive.session, archive.source, filters, edge);
  return (
    <div class="records-page">
      <Filters
        archive={archive}
        value={filters}
        onChange={(next) => {
          setFilters(next);
          setEdge({});
        }}
      />
      {page.stale ? <Searching share={page.searched} /> : (
        <Answer query={page}>
          {(shown) => (
            <>
              {shown.entries.length
                ? (
                  <ol class="card audit-chains" aria-label="Entries, newest first">
                    {chainsOf(shown.entries).map((entries) => (
                      <Chain key={entries[0].step} archive={archive} entries={entries} />
                    ))}
                  </ol>
                )
                : <p class="card empty" role="status">Nothing in the log matches.</p>}
              <Pager page={shown} onTurn={setEdge} />
            </>
          )}
        </Answer>
      )}
    </div>
  );
}

function Searching({ share }: { share: ReadonlySignal<number> }) {
  return <progress aria-label="Searching the log" value={share.value} />;
}
