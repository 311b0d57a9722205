import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AuditEntry } from "../../../client/wire.ts";
import type { Session } from "../../session.ts";
import { when } from "../../shell/outcome.tsx";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import type { Archived } from "../archive.ts";
import { Badges, Lines, senderName } from "../entries.tsx";
import { Correction } from "./correction.tsx";

type Task = "note" | "correct" | "events";

/** One commit in full, with what the GM can do about it. */
export function Commit({ archive, entry }: Archived & { entry: AuditEntry }) {
  const { seq, command, events } = entry;
  const [task, setTask] = useState<Task>();
  const close = () => setTask(undefined);
  const opens = (id: Task) => ({
    "aria-expanded": task === id,
    onClick: () => setTask(task === id ? undefined : id),
  });
  function look() {
    archive.moment.value = seq;
    archive.tab.value = "timeline";
  }
  return (
    <CommitText entry={entry}>
      {archive.allSeeing && (
        <div class="chips">
          <Button small kind="quiet" icon="edit" {...opens("note")}>Annotate</Button>
          {!entry.struck && seq > 1 && (
            <Button
              small
              kind="quiet"
              icon="scales"
              onClick={() => setTask("correct")}
            >
              Correct
            </Button>
          )}
          <Button small kind="quiet" icon="history" onClick={look}>Look</Button>
          <Button small kind="quiet" icon="list" {...opens("events")}>Events</Button>
        </div>
      )}
      {task === "note" && <NoteForm session={archive.session} seq={seq} onDone={close} />}
      {task === "events" && <pre>{JSON.stringify({ command, events }, null, 2)}</pre>}
      {task === "correct" && <Correction archive={archive} entry={entry} onClose={close} />}
    </CommitText>
  );
}

/** Who sent a commit and when, its lines, and the GM's notes on it. */
export function CommitText(
  { entry, children }: { entry: AuditEntry; children?: ComponentChildren },
) {
  const { seq, seat, time, log, notes = [], amends } = entry;
  const about = [
    `#${seq}`,
    seat && senderName(seat),
    when(time),
    entry.rules_version && `rules ${entry.rules_version}`,
    amends && `amends #${amends}`,
    entry.stands_for && `replays #${entry.stands_for}`,
  ];
  return (
    <article class="stack tight audit-commit" aria-label={`Commit ${seq}`}>
      <p class="row small muted">
        <span>{about.filter(Boolean).join(" · ")}</span>
        <Badges entries={[entry]} />
      </p>
      <Lines lines={log} />
      {notes.map((each) => (
        <p key={each.seq} class="notice tone-good small">
          <span class="records-seq">#{each.seq}</span> {each.text}
        </p>
      ))}
      {children}
    </article>
  );
}

/** Tells of the commit that took a step back. */
export function Strike({ entry }: { entry: AuditEntry }) {
  return (
    <div class="notice tone-danger">
      <strong class="small">Taken back by #{entry.seq}</strong>
      <Lines lines={entry.log} />
    </div>
  );
}

export function NoteForm(
  { session, seq, onDone }: { session: Session; seq: number; onDone: () => void },
) {
  const [note, setNote] = useState("");
  async function annotate() {
    await session.request({ type: "annotate", seq, text: note.trim() });
    onDone();
  }
  return (
    <Form class="row bottom" onSubmit={annotate}>
      <TextField
        class="grow"
        label="Note, for the GM only"
        required
        autofocus
        value={note}
        onChange={setNote}
      />
      <Button type="submit" kind="primary">Save note</Button>
    </Form>
  );
}
