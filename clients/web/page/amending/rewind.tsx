/** The dialog that takes every screen to an earlier moment, or back to a struck one. */

import { useState } from "preact/hooks";
import type { Session } from "../session.ts";
import { count } from "../shell/outcome.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { toast } from "../ui/toasts.tsx";

interface RewindProps {
  session: Session;
  /** The last commit that will stand. */
  seq: number;
  struck: boolean;
  title?: string;
  onClose: () => void;
  onDone: () => void;
}

export function Rewind(props: RewindProps) {
  const { session, seq, struck } = props;
  const [reason, setReason] = useState("");
  const [fresh, setFresh] = useState(false);
  const verb = struck ? "Restore" : "Rewind";
  async function rewind() {
    await session.request({ type: "rewind", to: seq, reason, fresh_dice: fresh });
    props.onDone();
    toast(`The table is as it was after #${seq}.`);
  }
  return (
    <Dialog title={props.title ?? `${verb} to #${seq}`} onClose={props.onClose}>
      <Form onSubmit={rewind}>
        <p>
          {struck
            ? "This branch comes back into play on every screen, and the present one is struck."
            : `Every screen goes back by ${count(session.seq.value - seq, "commit")}.`}{" "}
          Nothing is deleted: what is struck stays in the timeline, and can be restored.
        </p>
        <TextField label="Reason" autofocus value={reason} onChange={setReason} />
        <Checkbox
          label="Fresh dice"
          hint="Otherwise the same action in the same turn rolls the same faces."
          value={fresh}
          onChange={setFresh}
        />
        <Button type="submit" kind="primary">{verb}</Button>
      </Form>
    </Dialog>
  );
}
