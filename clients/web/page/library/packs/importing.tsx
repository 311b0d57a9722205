/** Bringing a pack's file into the library, or other tools' files that are made into one. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../client/mod.ts";
import type { ImportPack as Importing } from "../../../client/wire.ts";
import { type Job, useJob } from "../../shell/hooks.ts";
import { JobProgress } from "../../shell/outcome.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FileField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { toast } from "../../ui/toasts.tsx";
import type { LibraryAccess } from "../access.ts";
import { useDroppedFiles } from "../dropping.ts";
import { Offline } from "../task.tsx";
import { Converted } from "./converted.tsx";
import { entriesText } from "./list.tsx";

interface ImportProps {
  library: LibraryAccess;
  /** Files to start on at once. */
  files?: File[];
  onImported: (pack: string) => void;
}

export function ImportPack({ library, files: dropped, onImported }: ImportProps) {
  /** Its result is the files, if another pack has their name. */
  const job = useJob<{ files: File[]; pack?: string; clash: string } | undefined>();
  const [name, setName] = useState("");
  function start(files: File[], fields: Pick<Importing, "pack" | "replace"> = {}) {
    job.start(async (work) => {
      try {
        const rules = library.table?.view.rules;
        const pack = await library.importPack(files, { ...fields, rules }, work);
        if (!pack.conversion || work.signal.aborted) {
          toast(`Imported ${pack.name}: ${entriesText(pack.entries)}.`);
        }
        if (work.signal.aborted) return;
        onImported(pack.name);
        if (!pack.conversion) return void library.close();
        library.open(
          <Converted pack={pack.name} report={pack.conversion} onClose={library.close} />,
        );
      } catch (error) {
        const { code, message } = error as Refusal;
        if (code !== "conflict") throw error;
        return { files, pack: fields.pack, clash: message };
      }
    });
  }
  useLayoutEffect(() => dropped && start(dropped), []);
  useDroppedFiles(start);
  const { files, pack, clash } = job.result ?? {};
  return (
    <Dialog title="Import a pack" onClose={library.close}>
      <div class="stack">
        <Offline library={library} />
        <FileField
          label="Pack file"
          hint="A pack in JSON, YAML or TOML, or any number of files from 5e-database or Improved Initiative. You can drop them here."
          multiple
          onFile={(_, files) => start(files)}
        />
        <ImportProgress job={job} />
        {files && (
          <>
            <div class="notice row" role="alert">
              <p class="grow">{clash} The entries in the two differ.</p>
              <Button kind="danger" onClick={() => start(files, { pack, replace: true })}>
                Replace it
              </Button>
            </div>
            <Form class="row bottom" onSubmit={() => start(files, { pack: name })}>
              <TextField
                class="grow"
                label="Or import it under another name"
                required
                maxLength={80}
                value={name}
                onChange={setName}
              />
              <Button type="submit">Import</Button>
            </Form>
          </>
        )}
      </div>
    </Dialog>
  );
}

/** How far the file has got or, once it is refused, each bad entry on a line of its own. */
export function ImportProgress<T>({ job }: { job: Job<T> }) {
  const [heading, ...faults] = job.problem?.split("\n") ?? [];
  if (faults.length) {
    return (
      <div class="notice tone-danger stack tight" role="alert">
        <b>{heading}</b>
        <ul>{faults.map((fault) => <li key={fault}>{fault}</li>)}</ul>
        <p>Nothing was imported. Mend the file, and choose it again.</p>
      </div>
    );
  }
  const { done = 0, total = 0 } = job.progress ?? {};
  if (!total || done < total) return <JobProgress job={job} label="Sending the file" />;
  return (
    <label class="row">
      <span class="small muted">Checking the entries…</span>
      <progress class="grow" />
    </label>
  );
}
