import type { ImportResult } from "../../client/wire.ts";
import { useJob } from "../shell/hooks.ts";
import { count, JobProgress } from "../shell/outcome.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { FileField } from "../ui/fields.tsx";
import type { Making } from "./create.tsx";
import { hostKey } from "./key.tsx";
import { uploadLog } from "./upload.ts";

export function LogFileField({ hint, onFile }: { hint: string; onFile: (file: File) => void }) {
  return <FileField label="Log file" hint={hint} onFile={onFile} />;
}

export function ImportDialog({ onClose, onCreated }: Making) {
  const job = useJob<void>();
  function open(file: File) {
    job.start(async (work) => {
      const { table, tokens } = await uploadLog(file, { key: hostKey.value }, work);
      onCreated({ table: table!, tokens: tokens! });
    });
  }
  return (
    <Dialog title="Import a log" onClose={onClose}>
      <div class="stack">
        <LogFileField
          hint="A GM's JSONL export. It is checked first, and the new table gets new links."
          onFile={open}
        />
        <JobProgress job={job} label="Importing" />
      </div>
    </Dialog>
  );
}

export function VerifyFileDialog({ onClose }: { onClose: () => void }) {
  const job = useJob<ImportResult>();
  function open(file: File) {
    job.start((work) => uploadLog(file, { key: hostKey.value, check_only: true }, work));
  }
  return (
    <Dialog title="Verify a file" onClose={onClose}>
      <div class="stack">
        <LogFileField
          hint="A GM's JSONL export. It is checked, and nothing is kept."
          onFile={open}
        />
        <JobProgress job={job} label="Verifying" />
        {job.result && <WholeChain commits={job.result.commits} head={job.result.head} />}
      </div>
    </Dialog>
  );
}

export function WholeChain({ commits, head }: { commits: number; head?: string }) {
  return (
    <p class="notice tone-good" role="status">
      The chain is whole: {count(commits, "commit")}, each following from the one before.
      {head && (
        <span class="small shell-aside">
          The last hash is <code>{head}</code>.
        </span>
      )}
    </p>
  );
}
