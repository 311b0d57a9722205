/** The dialog in which the GM changes an earlier step, and keeps what came after. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Act, AuditEntry } from "../../client/wire.ts";
import { Headline } from "../records/entries.tsx";
import { useAnswer } from "../table/query.ts";
import { useWorkspace } from "../table/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { Before } from "./before.tsx";
import type { Change, ChangeProps } from "./change.ts";
import { Instead } from "./instead.tsx";
import { Gist, Preview, usePreview } from "./preview.tsx";
import { Roll } from "./roll.tsx";
import { Then } from "./then.tsx";

const WAYS = [
  { id: "instead", label: "Replace" },
  { id: "roll", label: "Roll" },
  { id: "before", label: "Before" },
  { id: "drop", label: "Drop" },
] as const;

type Way = typeof WAYS[number]["id"];

interface AmendProps {
  /** The step's first commit, with its command. */
  lead: AuditEntry;
  /** Offer nothing but to drop the step. */
  onlyDrop?: boolean;
  onClose: () => void;
  onDone: () => void;
}

export function AmendDialog({ lead, onlyDrop, onClose, onDone }: AmendProps) {
  const { session } = useWorkspace();
  const { step } = lead;
  const act = lead.type === "act" ? lead.command as Act : undefined;
  const rolls = useAnswer({ type: "steps", seq: step }).value?.overridable ?? [];
  const [way, setWay] = useState<Way>(act && !onlyDrop ? "instead" : "drop");
  const [change, onChange] = useState<Change>();
  const [reason, setReason] = useState("");
  const preview = usePreview(step, change);
  const ways = WAYS.filter(({ id }) =>
    onlyDrop ? id === "drop" : (id !== "instead" || act) && (id !== "roll" || rolls.length)
  );
  const form = { step, onChange };
  function turnTo(next: Way) {
    if (next !== way) onChange(undefined);
    setWay(next);
  }
  async function amend() {
    await session.request({
      type: "amend",
      seq: step,
      ...change,
      conflicts: preview.choices,
      reason,
    });
    onDone();
  }
  const apply = (
    <>
      <Gist {...preview} />
      <Button type="submit" form="amend" kind="primary" disabled={!preview.ready}>Apply</Button>
    </>
  );
  return (
    <Dialog title={`Amend #${step}`} size="wide" onClose={onClose} footer={apply}>
      <Form id="amend" class="amend" onSubmit={amend}>
        <div class="stack">
          <p class="audit-commit">
            <b>
              <Headline entry={lead} />
            </b>
          </p>
          <Tabs label="How to amend it" tabs={ways} value={way} onChange={turnTo} />
          <div class="stack" role="tabpanel" aria-label={WAYS.find(({ id }) => id === way)!.label}>
            <Then seq={step - 1}>
              {way === "instead" && <Instead original={act!} {...form} />}
              {way === "roll" && <Roll rolls={rolls} {...form} />}
              {way === "before" && <Before about={act?.target ?? act?.actor} {...form} />}
              {way === "drop" && <Drop {...form} />}
            </Then>
          </div>
        </div>
        <div class="stack">
          <Preview {...preview} />
          <TextField label="Why" value={reason} onChange={setReason} />
        </div>
      </Form>
    </Dialog>
  );
}

function Drop({ onChange }: ChangeProps) {
  useLayoutEffect(() => onChange({ drop: true }), []);
  return <p>The step never happened. Everything since is played again, with the same dice.</p>;
}
