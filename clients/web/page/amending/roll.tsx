/** The form that changes one of a step's rolls or outcomes. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Overridable } from "../../client/wire.ts";
import { optionsOf } from "../gm/record.tsx";
import { LineText } from "../table/line.tsx";
import { Chips, NumberField } from "../ui/fields.tsx";
import type { Change, ChangeProps } from "./change.ts";

const OUTCOMES = optionsOf(["success", "failure", "critical_success", "critical_failure"]);

export function Roll(
  { rolls, onChange }: Pick<ChangeProps, "onChange"> & { rolls: Overridable[] },
) {
  const [picked, pick] = useState(0);
  const place = Math.min(picked, rolls.length - 1);
  const [total, setTotal] = useState<number>();
  const [outcome, setOutcome] = useState<string>();
  const { index, kind } = rolls[place];
  useLayoutEffect(() => {
    if (kind === "roll") onChange(total === undefined ? undefined : { index, total });
    else onChange(outcome ? { index, outcome } as Change : undefined);
  }, [index, kind, total, outcome]);
  return (
    <>
      <fieldset class="field">
        <legend>Which</legend>
        {rolls.map((each, at) => (
          <label key={at} class="check">
            <input type="radio" name="roll" checked={at === place} onChange={() => pick(at)} />
            <span>
              <LineText line={{ seq: 0, ...each }} />
            </span>
          </label>
        ))}
      </fieldset>
      {kind === "roll"
        ? <NumberField label="New total" value={total} onChange={setTotal} />
        : <Chips label="New outcome" options={OUTCOMES} value={outcome} onPick={setOutcome} />}
    </>
  );
}
