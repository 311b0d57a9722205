import { useState } from "preact/hooks";
import type { Created } from "../../client/wire.ts";
import { CreatedDialog } from "../host/created.tsx";
import { asHost, hostKey, KeyForm } from "../host/key.tsx";
import type { Session } from "../session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";

export function ForkButton({ session, seq }: { session: Session; seq: number }) {
  /** The commit to fork at, fixed when the dialog opens, since play may move on behind it. */
  const [from, setFrom] = useState<number>();
  return (
    <>
      <Button icon="fork" onClick={() => setFrom(seq)}>Fork</Button>
      {from && <ForkDialog session={session} seq={from} onClose={() => setFrom(undefined)} />}
    </>
  );
}

function ForkDialog(props: { session: Session; seq: number; onClose: () => void }) {
  const { session, seq, onClose } = props;
  const [name, setName] = useState(`${session.name.value.slice(0, 70)} (fork)`.trim());
  const [created, setCreated] = useState<Created>();
  const [copying, setCopying] = useState(false);
  async function fork() {
    const { table } = session.joined.value!;
    setCopying(true);
    const made = asHost(session, { type: "fork", table, seq, name: name.trim() });
    setCreated(await made.finally(() => setCopying(false)));
  }
  if (created) return <CreatedDialog created={created} onClose={onClose} />;
  return (
    <Dialog title={`Fork from #${seq}`} onClose={onClose}>
      <div class="stack">
        <p>
          A new table, with links of its own, starts from this moment. Its bots are paused. This one
          is untouched.
        </p>
        {hostKey.value
          ? (
            <Form onSubmit={fork}>
              <TextField label="Name" required maxLength={80} value={name} onChange={setName} />
              {copying && <progress aria-label="Copying the log" />}
              <Button type="submit" kind="primary">Create the fork</Button>
            </Form>
          )
          : <KeyForm connection={session} />}
      </div>
    </Dialog>
  );
}
