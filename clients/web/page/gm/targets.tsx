import { lineUp } from "../table/creature.tsx";
import { useWorkspace } from "../table/workspace.ts";
import { titled } from "../table/wording.ts";
import { Button } from "../ui/button.tsx";
import { Chips } from "../ui/fields.tsx";
import { toggled } from "./record.tsx";

interface TargetsProps {
  label: string;
  value: readonly string[];
  onChange: (ids: string[]) => void;
}

/** Picks any number of creatures, one by one or a side at a time. */
export function Targets({ label, value, onChange }: TargetsProps) {
  const { view } = useWorkspace();
  const sides = Map.groupBy(lineUp(view), (id) => view.creatures[id].side);
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      {[...sides].map(([side, ids]) => {
        const all = ids.every((id) => value.includes(id));
        const others = value.filter((id) => !ids.includes(id));
        return (
          <div key={side} class="targets">
            <Button
              small
              kind="quiet"
              icon="people"
              aria-pressed={all}
              onClick={() => onChange(all ? others : [...others, ...ids])}
            >
              {titled(side)}
            </Button>
            <Chips
              bare
              label={titled(side)}
              options={ids.map((id) => ({ id, label: view.creatures[id].name }))}
              value={value}
              onPick={(id) => onChange(toggled(value, id))}
            />
          </div>
        );
      })}
    </fieldset>
  );
}

export function requireSome(ids: readonly string[]): string[] {
  if (!ids.length) throw new Error("Pick at least one creature.");
  return [...ids];
}
