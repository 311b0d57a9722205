import { useState } from "preact/hooks";
import type { Thing } from "../../client/wire.ts";
import { THING_ICONS } from "../table/board/pieces.tsx";
import { useWorkspace } from "../table/workspace.ts";
import { everything, titleOf } from "../table/wording.ts";
import { FormDialog } from "./frames.tsx";
import { hasGrid, PlaceCreatures } from "./placing.tsx";
import { RecordFields } from "./record.tsx";
import { consequences, gear, idFrom, withIds } from "./rows.ts";

/** Edits the object with this id or, with none, makes one and asks for its cell. */
export function EditObject({ id }: { id?: string }) {
  const workspace = useWorkspace();
  const [before] = useState(id === undefined ? undefined : workspace.view.objects?.[id]);
  const [thing, setThing] = useState<Partial<Thing>>(before ?? {});
  async function save() {
    const key = id ?? idFrom(thing.name ?? "", everything(workspace.view).map(({ id }) => id));
    const objects = [{ ...thing, id: key, items: withIds(thing.items) }];
    await workspace.session.request({ type: "place", objects });
    if (!before && hasGrid(workspace)) workspace.showTool(<PlaceCreatures key={key} ids={[key]} />);
  }
  return (
    <FormDialog
      title={before ? `Edit ${titleOf(before)}` : "Place an object"}
      verb={before ? "Save" : "Place"}
      size="wide"
      onSubmit={save}
    >
      <RecordFields
        value={thing}
        onChange={setThing}
        rows={[
          { key: "name", kind: "text", required: !before },
          { key: "kind", kind: "one", options: Object.keys(THING_ICONS) },
          { key: "dc", label: "Difficulty", kind: "number" },
          { key: "hp", label: "Hit points", kind: "number" },
          { key: "hidden", label: "Hidden from players", kind: "flag" },
          { key: "solid", label: "Blocks the way", kind: "flag" },
          { key: "open", kind: "flag" },
          { key: "locked", kind: "flag" },
          { key: "text", label: "How it works", kind: "prose" },
        ]}
      />
      <details>
        <summary>Lock, trap and contents</summary>
        <RecordFields
          value={thing}
          onChange={setThing}
          rows={[
            { key: "key", label: "Id of its key", kind: "text" },
            { key: "cost", label: "Cost to use", kind: "number", min: 0 },
            { key: "successes_needed", kind: "number", min: 1, placeholder: "1" },
            { key: "failures_allowed", kind: "number", min: 1, placeholder: "1" },
            { key: "on_failure", kind: "one", options: ["trap", "disable", "both"] },
            { key: "active", label: "Armed, or on", kind: "flag", usual: true },
            { key: "disabled", kind: "flag" },
            { key: "complex", kind: "flag" },
            consequences(workspace, "effects", "Its trap"),
            gear(workspace, "Contents"),
          ]}
        />
      </details>
    </FormDialog>
  );
}
