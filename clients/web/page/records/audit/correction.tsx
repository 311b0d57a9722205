/**
 * The form that corrects an old commit by changing the present. It starts as that commit's reverse.
 */

import { useState } from "preact/hooks";
import type { AuditEntry, Change } from "../../../client/wire.ts";
import { useQuery } from "../../shell/hooks.ts";
import { Answer, Problem } from "../../shell/outcome.tsx";
import { nameOf, poolName, titleOf } from "../../table/wording.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Checkbox, NumberField, Select, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { toast } from "../../ui/toasts.tsx";
import type { Archived } from "../archive.ts";
import { Lines } from "../entries.tsx";

type Correcting = Archived & { entry: AuditEntry; onClose: () => void };

export function Correction(props: Correcting) {
  const { archive: { session }, entry: { seq, log } } = props;
  const proposal = useQuery(() => session.request({ type: "preview_correction", seq }), seq);
  return (
    <Dialog title={`Correct #${seq}`} size="wide" onClose={props.onClose}>
      <div class="stack">
        <div class="audit-commit">
          <Lines lines={log} />
        </div>
        <p class="small muted">
          A correction changes the present and keeps the turns since. It is logged, and points at
          this commit.
        </p>
        <Answer query={proposal}>
          {({ changes, warning }) => (
            <>
              {warning && <p class="notice tone-danger" role="alert">{warning}</p>}
              <Draft {...props} proposed={changes} />
            </>
          )}
        </Answer>
      </div>
    </Dialog>
  );
}

function Draft(
  { archive, entry: { seq }, proposed, onClose }: Correcting & { proposed: Change[] },
) {
  const { session, view } = archive;
  const [changes, setChanges] = useState(proposed);
  const [reason, setReason] = useState("");
  const preview = useQuery(
    () => session.request({ type: "preview_correction", seq, changes }),
    changes,
    session.seq.value,
  );
  const effect = preview.value?.log ?? [];
  const others = Object.keys(view.creatures)
    .filter((id) => changes.every(({ creature }) => creature !== id));
  async function correct() {
    await session.request({ type: "correct", seq, changes, reason });
    onClose();
    toast(`Corrected #${seq}.`);
  }
  return (
    <Form onSubmit={correct}>
      {changes.map((change, index) => (
        <ChangeFields
          key={change.creature}
          archive={archive}
          value={change}
          proposed={proposed.find(({ creature }) => creature === change.creature)}
          onChange={(...next) => setChanges(changes.toSpliced(index, 1, ...next))}
        />
      ))}
      <div class="columns">
        <Select<string>
          label="Add a creature"
          value=""
          options={["", ...others].map((id) => ({ id, label: id ? nameOf(view, id) : "Choose…" }))}
          onChange={(creature) => setChanges([...changes, { creature }])}
        />
        <TextField label="Reason" value={reason} onChange={setReason} />
      </div>
      <Problem text={preview.problem} />
      {!preview.problem && (
        <div class="notice" role="status" aria-label="Preview" aria-busy={preview.stale}>
          <strong class="small">What it will do</strong>
          {effect.length ? <Lines lines={effect} /> : <p>Nothing yet. Choose a creature.</p>}
        </div>
      )}
      <Button type="submit" kind="primary" disabled={preview.stale || !effect.length}>
        Apply the correction
      </Button>
    </Form>
  );
}

interface ChangeProps extends Archived {
  value: Change;
  proposed?: Change;
  /** Called with the new change, or with nothing to take this creature out of the correction. */
  onChange: (...change: [Change] | []) => void;
}

function ChangeFields({ archive: { view, rules }, value, proposed, onChange }: ChangeProps) {
  const name = nameOf(view, value.creature);
  const creature = view.creatures[value.creature];
  const set = (fields: Partial<Change>) => onChange({ ...value, ...fields });
  const amount = (label: string, now: number | undefined, put: (amount?: number) => void) => (
    <NumberField key={label} label={`${label} ±`} placeholder="0" value={now} onChange={put} />
  );
  const effects = (list: "apply" | "end", verb: string, names: readonly string[] = []) =>
    [...new Set(names)].map((effect) => {
      const rest = (value[list] ?? []).filter((other) => other !== effect);
      const label = creature?.effects?.find(({ name }) => name === effect)?.label;
      return (
        <Checkbox
          key={verb + effect}
          label={`${verb} ${titleOf({ id: effect, name: label })}`}
          value={!!value[list]?.includes(effect)}
          onChange={(on) => set({ [list]: on ? [...rest, effect] : rest })}
        />
      );
    });
  return (
    <fieldset class="stack tight audit-change" aria-label={name}>
      <div class="row">
        <h3 class="grow">{name}</h3>
        <IconButton small icon="close" label={`Leave ${name} alone`} onClick={() => onChange()} />
      </div>
      <div class="columns narrow">
        {amount("HP", value.hp, (hp) => set({ hp }))}
        {amount("Temp. HP", value.temp_hp, (temp_hp) => set({ temp_hp }))}
        {Object.keys(creature?.pools ?? {}).map((pool) =>
          amount(
            poolName(pool, rules),
            value.pools?.[pool],
            (by) => set({ pools: { ...value.pools, [pool]: by! } }),
          )
        )}
      </div>
      {proposed?.at && (
        <Checkbox
          label={`Move back to ${proposed.at.join(", ")}`}
          value={!!value.at}
          onChange={(on) => set({ at: on ? proposed.at : undefined })}
        />
      )}
      {effects("apply", "Bring back", proposed?.apply)}
      {effects("end", "End", creature?.effects?.map((effect) => effect.name))}
    </fieldset>
  );
}
