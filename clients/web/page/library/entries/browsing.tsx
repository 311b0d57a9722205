/** The search and its hits, beside the chosen entry. A narrow screen shows one side at a time. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PackList } from "../../../client/wire.ts";
import { CustomCreature } from "../../gm/creatures.tsx";
import { useFirstField } from "../../gm/frames.tsx";
import { KINDS } from "../../homebrew/kinds.ts";
import { Problem } from "../../shell/outcome.tsx";
import { Button } from "../../ui/button.tsx";
import { Select, TextField } from "../../ui/fields.tsx";
import { type Address, addressOf, keyOf, type LibraryAccess } from "../access.ts";
import { NewEntry } from "./editing.tsx";
import { Entry } from "./entry.tsx";
import { Hits } from "./hits.tsx";
import { type Filters, useSearch } from "./search.ts";
import { readTyped } from "./typed.ts";

const SEARCH = "library-search";

interface BrowsingProps {
  library: LibraryAccess;
  list: PackList;
  filters: Filters;
  onFilters: (filters: Filters) => void;
  onImport: () => void;
}

export function Browsing({ library, list, onFilters, onImport, ...props }: BrowsingProps) {
  const { table } = library;
  // A pack that has been deleted or renamed filters no more.
  const isListed = list.packs.some(({ name }) => name === props.filters.pack);
  const filters = isListed ? props.filters : { ...props.filters, pack: "" };
  const { count, text } = table ? readTyped(filters.typed) : { count: 1, text: filters.typed };
  const search = useSearch(library, text, filters);
  const { hits = [], total = 0 } = search.value ?? {};
  const [chosen, setChosen] = useState<Address>();
  /** Counts the times that the user has gone to the entry. It is 0 while they are at the list. */
  const [visits, setVisits] = useState(0);
  const shown = chosen ?? (hits[0] && addressOf(hits[0].pack, hits[0]));
  const atEntry = visits > 0 && !!shown && (!!chosen || !search.stale);
  const root = useRef<HTMLDivElement>(null);
  useFirstField(SEARCH);

  const wasAtEntry = useRef(false);
  useLayoutEffect(() => {
    const isSearching = document.activeElement?.closest(`#${SEARCH}`);
    if (wasAtEntry.current && !atEntry && !isSearching) currentHit()?.focus();
    wasAtEntry.current = atEntry;
  }, [atEntry]);
  const currentHit = () => root.current?.querySelector<HTMLElement>(".library-hit[tabindex='0']");

  const [visit] = useState(() => (address: Address | undefined) => {
    setChosen(address);
    setVisits((before) => address ? before + 1 : 0);
  });
  function filter(changes: Partial<Filters>) {
    onFilters({ ...filters, ...changes });
    visit(undefined);
  }
  function onKeyDown(event: KeyboardEvent) {
    const target = event.target as Element;
    if (!target.matches("input, .library-hit") || event.isComposing) return;
    if (event.key === "Enter" && target.matches("input")) {
      event.preventDefault();
      return setVisits(visits + 1);
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !shown) return;
    event.preventDefault();
    const next = hits[hits.findIndex((hit) => keyOf(hit) === keyOf(shown)) + step];
    if (next) setChosen(addressOf(next.pack, next));
    setVisits(0);
  }
  const newEntry = () =>
    library.open(<NewEntry library={library} list={list} pack={filters.pack} onSaved={visit} />);
  return (
    <div ref={root} class={atEntry ? "library-sides at-entry" : "library-sides"}>
      <div class="library-finder" onKeyDown={onKeyDown}>
        <Filtering {...{ library, list, filters }} onChange={filter} />
        <Problem text={search.problem} />
        <Hits
          library={library}
          hits={hits}
          question={search.question}
          current={shown && keyOf(shown)}
          onPick={visit}
          onMore={search.more}
        />
        <div class="row library-bar">
          <p class="small muted grow" role="status">
            {search.value ? total ? `${total.toLocaleString("en")} found` : "Nothing found" : ""}
          </p>
          {table && (
            <Button small onClick={() => table.open(<CustomCreature />)}>Custom creature</Button>
          )}
          {list.writable && (
            <Button small icon="upload" onClick={() => onImport()}>Import files</Button>
          )}
          {list.writable && <Button small icon="plus" onClick={newEntry}>New entry</Button>}
        </div>
      </div>
      {shown
        ? (
          <Entry
            key={keyOf(shown)}
            {...{ library, list, count }}
            address={shown}
            visits={atEntry ? visits : 0}
            onVisit={visit}
            onBack={() => setVisits(0)}
          />
        )
        : search.value && (
          <p class="library-entry empty">Try fewer words, or another kind or pack.</p>
        )}
    </div>
  );
}

function Filtering(
  { library, list, filters, onChange }: Omit<BrowsingProps, "onFilters" | "onImport"> & {
    onChange: (changes: Partial<Filters>) => void;
  },
) {
  const kinds = Object.entries(KINDS).map(([id, label]) => ({ id: id as Address["kind"], label }));
  const systems = Object.keys(library.connection.rules.value)
    .map((id) => ({ id, label: library.systemName(id) }));
  const packs = list.packs.filter(({ rules }) => !filters.rules || rules === filters.rules)
    .map(({ name }) => ({ id: name, label: library.packTitle(name) }));
  return (
    <div id={SEARCH} class="library-filters" role="search">
      <TextField
        bare
        label="Search the library"
        placeholder={library.table ? "Search, or type “3 goblins”" : "Search"}
        maxLength={200}
        value={filters.typed}
        onChange={(typed) => onChange({ typed })}
      />
      {!library.table && (
        <Select
          bare
          label="Rule system"
          options={[{ id: "", label: "All systems" }, ...systems]}
          value={filters.rules}
          onChange={(rules) => onChange({ rules, pack: "" })}
        />
      )}
      <Select<Filters["kind"]>
        bare
        label="Kind"
        options={[{ id: "", label: "All kinds" }, ...kinds]}
        value={filters.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <Select
        bare
        label="Pack"
        options={[{ id: "", label: "All packs" }, ...packs]}
        value={filters.pack}
        onChange={(pack) => onChange({ pack })}
      />
    </div>
  );
}
