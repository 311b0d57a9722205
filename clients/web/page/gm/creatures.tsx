/** Adding and editing creatures. */

import { useState } from "preact/hooks";
import type { CreatureChanges, CreatureSpec } from "../../client/wire.ts";
import { useWorkspace, type Workspace } from "../table/workspace.ts";
import { titleOf } from "../table/wording.ts";
import { FormDialog } from "./frames.tsx";
import { PlaceCreatures, unplaced } from "./placing.tsx";
import { RecordFields } from "./record.tsx";
import { BOTS, ownerRows, statBlockRows, withIds } from "./rows.ts";

export function AddCreatures() {
  const workspace = useWorkspace();
  const [spec, setSpec] = useState<CreatureSpec>({});
  const stock = workspace.rules?.creatures ?? {};
  const model = stock[spec.like ?? ""] as CreatureSpec | undefined;
  const models = Object.entries(stock).map(([id, { name }]) => ({
    id,
    label: titleOf({ id, name }),
  }));
  async function add() {
    const items = spec.items?.length ? withIds(spec.items) : undefined;
    await addAndPlace(workspace, [{ ...spec, items }]);
  }
  return (
    <FormDialog title="Add creatures" verb="Add" size="wide" onSubmit={add}>
      <RecordFields
        value={spec}
        onChange={setSpec}
        rows={[
          { key: "name", kind: "text", required: !model, placeholder: model?.name },
          {
            key: "hp",
            label: "Hit points",
            kind: "number",
            min: 0,
            required: !model,
            placeholder: model?.hp?.toString(),
          },
          { key: "count", label: "Copies", kind: "number", min: 1, placeholder: "1" },
          {
            key: "like",
            label: "Based on",
            kind: "one",
            options: [{ id: "", label: "Nothing" }, ...models],
          },
          ...ownerRows(workspace),
          { key: "initiative", kind: "number", placeholder: "Rolled" },
          { key: "bot", label: "Played by", kind: "one", options: BOTS },
          { key: "hidden", label: "Hidden from players", kind: "flag" },
        ]}
      />
      <details>
        <summary>Stats, gear and notes</summary>
        <RecordFields value={spec} onChange={setSpec} rows={statBlockRows(workspace)} />
      </details>
    </FormDialog>
  );
}

/** Add creatures, then ask the GM for a cell for each that has no place on the map. */
export async function addAndPlace(workspace: Workspace, creatures: CreatureSpec[]): Promise<void> {
  const before = workspace.view.creatures;
  await workspace.session.request({ type: "add", creatures });
  const ids = unplaced(workspace).filter((id) => !(id in before));
  if (ids.length) workspace.showTool(<PlaceCreatures key={ids.join()} ids={ids} />);
}

/** The value sent for each field that the GM may empty. The other fields are required. */
const EMPTIED: CreatureChanges = {
  player: null,
  initiative: null,
  temp_hp: 0,
  traits: [],
  notes: "",
};

/** Only what was edited is sent, so a wound taken while the form was open is not undone. */
export function changesTo(before: CreatureChanges, after: CreatureChanges): CreatureChanges {
  const keys = Object.keys({ ...before, ...after }) as (keyof CreatureChanges)[];
  const edited = keys.filter((key) => before[key] !== after[key]);
  const changes = Object.fromEntries(edited.map((key) => [key, after[key] ?? EMPTIED[key]]));
  for (const key of edited) {
    if (key === "items") changes.items = withIds(after.items);
    if (key !== "stats" && key !== "pools") continue;
    const [old, now] = [before[key] ?? {}, after[key] ?? {}];
    const names = Object.keys({ ...old, ...now }).filter((name) => old[name] !== now[name]);
    changes[key] = Object.fromEntries(names.map((name) => [name, now[name] ?? 0]));
  }
  return changes;
}

export function EditCreature({ id }: { id: string }) {
  const workspace = useWorkspace();
  const [before] = useState<CreatureChanges>(workspace.view.creatures[id]);
  const [after, setAfter] = useState(before);
  const [why, setWhy] = useState<{ reason?: string }>({});
  async function save() {
    const set = changesTo(before, after);
    if (Object.keys(set).length) {
      await workspace.session.request({ type: "adjust", creature: id, set, ...why });
    }
  }
  const others = Object.entries(workspace.view.creatures).filter(([other, { side }]) =>
    before.hidden_from?.includes(other) || (side === "party") !== (before.side === "party")
  );
  return (
    <FormDialog title={`Edit ${before.name}`} verb="Save" size="wide" onSubmit={save}>
      <RecordFields
        value={after}
        onChange={setAfter}
        rows={[
          { key: "name", kind: "text", required: true },
          { key: "hp", label: "Hit points", kind: "number", required: true },
          { key: "max_hp", label: "Maximum HP", kind: "number", min: 0, required: true },
          { key: "temp_hp", label: "Temporary HP", kind: "number", min: 0 },
          ...ownerRows(workspace),
          { key: "initiative", kind: "number" },
          { key: "hidden", label: "Hidden from players", kind: "flag" },
          ...statBlockRows(workspace),
          {
            key: "hidden_from",
            kind: "some",
            options: others.map(([id, { name }]) => ({ id, label: name })),
          },
        ]}
      />
      <RecordFields
        value={why}
        onChange={setWhy}
        rows={[{ key: "reason", label: "Why", kind: "text" }]}
      />
    </FormDialog>
  );
}
