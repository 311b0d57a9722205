import { useState } from "preact/hooks";
import type { TableEntry } from "../../client/wire.ts";
import { type Connection, linkTo } from "../connection.ts";
import { count, when } from "../shell/outcome.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { attempt, toast } from "../ui/toasts.tsx";
import { asHost } from "./key.tsx";

interface Hosting {
  connection: Connection;
  onChanged: () => void;
}

const PAGE = 50;

const nameOf = (entry: TableEntry) => entry.name || "Unnamed table";

export function TableList({ tables, ...hosting }: Hosting & { tables: TableEntry[] }) {
  const [search, setSearch] = useState("");
  const found = tables
    .filter((entry) => nameOf(entry).toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => b.created - a.created);
  const archived = found.filter((entry) => entry.archived);
  const playing = found.filter((entry) => !entry.archived);
  return (
    <>
      <section class="stack">
        <div class="row">
          <h2 class="grow">Tables</h2>
          {(tables.length > 6 || search) && (
            <TextField bare label="Find" placeholder="Find" value={search} onChange={setSearch} />
          )}
        </div>
        {playing.length
          ? <Rows label="Tables" entries={playing} {...hosting} />
          : (
            <p class="card empty">
              {search ? "No table has that in its name." : "No tables yet. Start with a demo."}
            </p>
          )}
      </section>
      {archived.length > 0 && (
        <section class="stack">
          <h2>Archived</h2>
          <p class="small muted">These can be read, replayed and exported, but not played.</p>
          <Rows label="Archived" entries={archived} {...hosting} />
        </section>
      )}
    </>
  );
}

function Rows({ label, entries, ...hosting }: Hosting & { label: string; entries: TableEntry[] }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul class="card listing" aria-label={label}>
        {entries.slice(0, shown).map((entry) => (
          <Row
            key={entry.table}
            {...{ entry, ...hosting }}
          />
        ))}
      </ul>
      {entries.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </>
  );
}

function Row({ entry, connection, onChanged }: Hosting & { entry: TableEntry }) {
  const [task, setTask] = useState<"rename" | "delete">();
  const [name, setName] = useState(entry.name);
  const title = nameOf(entry);
  const which = { table: entry.table };
  const close = () => setTask(undefined);
  async function change(request: Promise<unknown>, news: string) {
    await request;
    close();
    toast(news);
    onChanged();
  }
  const rename = () =>
    change(asHost(connection, { type: "rename_table", ...which, name: name.trim() }), "Renamed.");
  const remove = () =>
    change(asHost(connection, { type: "delete_table", ...which }), `Deleted ${title}.`);
  function askToDelete() {
    onChanged();
    setTask("delete");
  }
  const archive = () =>
    change(
      asHost(connection, { type: "archive_table", ...which, archived: !entry.archived }),
      entry.archived ? `${title} can be played again.` : `Archived ${title}.`,
    );
  return (
    <li>
      <div class="stack tight">
        <h3>{title}</h3>
        <p class="row small muted">
          <span class="badge tone-party">
            {connection.rules.value[entry.rules]?.name ?? entry.rules}
          </span>
          <span>{count(entry.commits, "commit")} · {when(entry.created)}</span>
        </p>
      </div>
      <div class="row">
        <IconButton icon="edit" label={`Rename ${title}`} onClick={() => setTask("rename")} />
        <IconButton
          icon={entry.archived ? "undo" : "archive"}
          label={`${entry.archived ? "Unarchive" : "Archive"} ${title}`}
          onClick={() => attempt(archive())}
        />
        <IconButton icon="trash" label={`Delete ${title}`} onClick={askToDelete} />
        <a class="button" href={linkTo(entry.gm_token)} aria-label={`Open ${title}`}>Open</a>
      </div>
      {task === "rename" && (
        <Dialog title="Rename table" onClose={close}>
          <Form onSubmit={rename}>
            <TextField
              label="Name"
              hint="It names the table in this list. Players see the name of the scene, except at a fork."
              required
              autofocus
              maxLength={80}
              value={name}
              onChange={setName}
            />
            <Button type="submit" kind="primary">Rename</Button>
          </Form>
        </Dialog>
      )}
      {task === "delete" && (
        <Confirm
          question={`Delete ${title}?`}
          verb="Delete for good"
          onConfirm={remove}
          onClose={close}
        >
          Its log of {count(entry.commits, "commit")}{" "}
          and its links are deleted for good. To keep the record, archive it instead.
        </Confirm>
      )}
    </li>
  );
}
