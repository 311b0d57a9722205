import { useState } from "preact/hooks";
import { Face, lineUp } from "../table/creature.tsx";
import { useWorkspace } from "../table/workspace.ts";
import { Select } from "../ui/fields.tsx";
import { FormDialog } from "./frames.tsx";

export function Melees() {
  const { view, session } = useWorkspace();
  const [places, setPlaces] = useState(() =>
    new Map(view.melees?.flatMap((melee, index) => melee.map((id) => [id, index + 1] as const)))
  );
  const ids = lineUp(view);
  const options = Array.from(
    { length: Math.max(0, ...places.values()) + 2 },
    (_, number) => ({ id: `${number}`, label: number ? `Melee ${number}` : "Apart" }),
  );
  function save() {
    const groups = Map.groupBy(ids.filter((id) => places.get(id)), (id) => places.get(id));
    const melees = [...groups.values()].filter((melee) => melee.length > 1);
    return session.request({ type: "set_melees", melees });
  }
  return (
    <FormDialog title="Melees" verb="Save" onSubmit={save}>
      <ul class="listing">
        {ids.map((id) => (
          <li key={id}>
            <Face creature={view.creatures[id]} />
            <b class="grow">{view.creatures[id].name}</b>
            <Select
              bare
              label={`Melee of ${view.creatures[id].name}`}
              options={options}
              value={String(places.get(id) ?? 0)}
              onChange={(number) => setPlaces(new Map(places).set(id, Number(number)))}
            />
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
