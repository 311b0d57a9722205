/** The library's dialog: a tab each for its entries, its packs and its scenes. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { SceneShelf } from "../scenes/list.tsx";
import { Answer } from "../shell/outcome.tsx";
import { useWorkspace, type Workspace } from "../table/workspace.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { LibraryAccess, usePacks } from "./access.ts";
import { useDroppedFiles } from "./dropping.ts";
import { Browsing } from "./entries/browsing.tsx";
import { Unsaved } from "./entries/editing.tsx";
import type { Filters } from "./entries/search.ts";
import { ImportPack } from "./packs/importing.tsx";
import { PackShelf } from "./packs/list.tsx";
import { Offline } from "./task.tsx";

const TABS = [
  { id: "entries", label: "Entries", icon: "search" },
  { id: "packs", label: "Packs", icon: "box" },
  { id: "scenes", label: "Scenes", icon: "map" },
] as const;
type TabId = typeof TABS[number]["id"];

interface LibraryProps {
  connection: Connection;
  table?: Workspace;
  /** The kind of entry that it opens on. */
  kind?: Filters["kind"];
  first?: TabId;
  /** Files to import at once. */
  files?: File[];
  onClose: () => void;
}

export function Library(
  { connection, table, kind = "", first = "entries", files, onClose }: LibraryProps,
) {
  const [library] = useState(() => new LibraryAccess(connection, table));
  const [tab, setTab] = useState(first);
  const tabs = TABS.filter(({ id }) => id !== "scenes" || !table?.isDraft);
  const unfiltered: Filters = { typed: "", kind: "", pack: "", rules: table?.view.rules ?? "" };
  const [filters, setFilters] = useState({ ...unfiltered, kind });
  const packs = usePacks(library);
  function browse(pack: string) {
    setFilters({ ...unfiltered, pack });
    setTab("entries");
  }
  const startImport = (files?: File[]) =>
    library.open(<ImportPack library={library} files={files} onImported={browse} />);
  useLayoutEffect(() => files && startImport(files), []);
  const takesPacks = packs.value?.writable && tab !== "scenes";
  useDroppedFiles((files) => takesPacks && !library.task.value && startImport(files));
  return (
    <>
      <Dialog title="Library" size="full" onClose={onClose}>
        <div class="library">
          <Tabs label="Library" tabs={tabs} value={tab} onChange={setTab} />
          <Offline library={library} />
          <Unsaved library={library} />
          <div class="library-panel" role="tabpanel" aria-label={tab}>
            <Answer query={packs}>
              {(list) =>
                tab === "entries"
                  ? (
                    <Browsing
                      {...{ library, list, filters }}
                      onFilters={setFilters}
                      onImport={startImport}
                    />
                  )
                  : tab === "scenes"
                  ? <SceneShelf library={library} />
                  : <PackShelf {...{ library, list }} onBrowse={browse} onImport={startImport} />}
            </Answer>
          </div>
        </div>
      </Dialog>
      {library.task.value}
    </>
  );
}

export function TableLibrary(props: Pick<LibraryProps, "kind" | "first" | "files">) {
  const table = useWorkspace();
  return <Library connection={table.session} table={table} {...props} onClose={table.close} />;
}

/** What the GM drops on the table, while no dialog is there to take it, goes to the library. */
export function DroppedOnTable() {
  const { open } = useWorkspace();
  useDroppedFiles(
    (files) => open(<TableLibrary files={files} />),
    () => !document.querySelector("dialog[open]"),
  );
  return null;
}
