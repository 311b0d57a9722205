/**
 * Replays a saved log. A player's export holds views, so the page plays it alone. A GM's holds
 * events, which only the server can fold, so it is lent an archived table for the while.
 */

import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ImportResult } from "../../client/wire.ts";
import { Connection } from "../connection.ts";
import { LogFileField } from "../host/import.tsx";
import { asHost, hostKey } from "../host/key.tsx";
import { uploadLog } from "../host/upload.ts";
import { Session } from "../session.ts";
import { useConnection, useJob, type Work } from "../shell/hooks.ts";
import { JobProgress, Problem } from "../shell/outcome.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { attempt } from "../ui/toasts.tsx";
import { Archive } from "./archive.ts";
import { Player } from "./player.tsx";
import { isRecording, Recording } from "./sources/recording.ts";
import { Replay } from "./replay.tsx";

const NEEDS_KEY = "This is a GM's log, which the server has to read. Enter the host key first.";

async function load(file: File, work: Work) {
  if (await isRecording(file)) return await Recording.open(file, work.report);
  if (!hostKey.value) throw new Error(NEEDS_KEY);
  return await uploadLog(file, { key: hostKey.value, archived: true }, work);
}

export function FileReplay(
  { connection, onClose }: { connection: Connection; onClose: () => void },
) {
  const job = useJob<{ name: string; log: Recording | ImportResult }>();
  if (!job.result) {
    return (
      <Dialog key="choosing" title="Replay a file" onClose={onClose}>
        <div class="stack">
          <LogFileField
            hint="A JSONL export. A player's plays in this page; a GM's plays from any seat."
            onFile={(file) =>
              job.start(async (work) => ({ name: file.name, log: await load(file, work) }))}
          />
          <JobProgress job={job} label="Reading the log" />
        </div>
      </Dialog>
    );
  }
  const { name, log } = job.result;
  return log instanceof Recording
    ? (
      <Dialog key="playing" title={name} size="full" onClose={onClose}>
        <div class="records">
          <RecordingPlayer recording={log} connection={connection} />
        </div>
      </Dialog>
    )
    : <LentTable name={name} onClose={onClose} lent={log} />;
}

function RecordingPlayer(props: { recording: Recording; connection: Connection }) {
  const { recording, connection } = props;
  // Nothing vouches for a player's export, so its views may be any shape.
  const [error] = useErrorBoundary();
  if (error) return <Problem text="This log is damaged: one of its views cannot be shown." />;
  return <Player source={recording} span={recording.span} rules={connection.rules.value} />;
}

function LentTable(props: { name: string; lent: ImportResult; onClose: () => void }) {
  const { name, lent, onClose } = props;
  const session = useConnection(() => new Session(lent.tokens!.gm));
  const joined = session.joined.value;
  const archive = useMemo(() => joined && new Archive(session, "replay", onClose), [!joined]);
  const givenBack = useRef<Promise<unknown>>(undefined);

  function giveBack(via: Connection) {
    const table = lent.table!;
    return givenBack.current ??= attempt(asHost(via, { type: "delete_table", table }));
  }
  /** On a connection of its own, which outlives this screen and waits out an outage. */
  async function leave() {
    if (givenBack.current) return;
    const connection = new Connection();
    await giveBack(connection);
    connection.close();
  }
  async function close() {
    if (session.status.peek() === "live") await leave();
    onClose();
  }
  useLayoutEffect(() => {
    // A page that is closing has no time to open a connection.
    const hide = () => giveBack(session);
    addEventListener("pagehide", hide);
    return () => {
      removeEventListener("pagehide", hide);
      leave();
    };
  }, []);

  return (
    <Dialog title={name} size="full" onClose={close}>
      <div class="records">{archive && <Replay archive={archive} />}</div>
    </Dialog>
  );
}
