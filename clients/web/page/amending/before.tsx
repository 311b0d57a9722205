/** The form that puts things before a step: a condition, damage, terrain, a place or a stat. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Command } from "../../client/mod.ts";
import type { Paint } from "../../client/wire.ts";
import { type Details, detailsFor, rowsFor } from "../gm/damage.tsx";
import { hasGrid } from "../gm/placing.tsx";
import { optionsOf, RecordFields } from "../gm/record.tsx";
import { Targets } from "../gm/targets.tsx";
import { type Cell, same } from "../table/board/grid.ts";
import { TERRAINS } from "../table/board/ground.ts";
import { commandText } from "../table/commands.ts";
import { lineUp } from "../table/creature.tsx";
import { nameOf } from "../table/wording.ts";
import { useAim, useWorkspace } from "../table/workspace.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Chips, NumberField, Select } from "../ui/fields.tsx";
import type { Change, ChangeProps } from "./change.ts";
import { PickingMap } from "./then.tsx";

const KINDS = [
  { id: "apply_effect", label: "Condition" },
  { id: "damage", label: "Damage" },
  { id: "heal", label: "Healing" },
  { id: "stat", label: "Stat" },
  { id: "terrain", label: "Terrain" },
  { id: "place", label: "Place" },
] as const;

type Kind = typeof KINDS[number]["id"];

interface PartProps {
  /** The creature that the step was most about. */
  about?: string;
  /** Called with the command that the form makes, or with nothing while it is not filled in. */
  onCommand: (command?: Command) => void;
}

export function Before({ about, onChange }: ChangeProps & { about?: string }) {
  const workspace = useWorkspace();
  const [kind, setKind] = useState<Kind>("apply_effect");
  const [kept, setKept] = useState<Command[]>([]);
  const [current, onCommand] = useState<Command>();
  const [forms, setForms] = useState(0);
  useLayoutEffect(() => {
    const before = current ? [...kept, current] : kept;
    onChange(before.length ? { before } as Change : undefined);
  }, [kept, current]);
  function keep() {
    setKept([...kept, current!]);
    onCommand(undefined);
    setForms(forms + 1);
  }
  const kinds = KINDS.filter(({ id }) =>
    hasGrid(workspace) || (id !== "terrain" && id !== "place")
  );
  const part = { about, onCommand };
  return (
    <>
      {kept.map((command, place) => (
        <div key={place} class="row notice">
          <span class="grow">{commandText(command, workspace.view)}</span>
          <IconButton
            small
            icon="close"
            label="Leave this out"
            onClick={() => setKept(kept.toSpliced(place, 1))}
          />
        </div>
      ))}
      <Chips bare label="What came first" options={kinds} value={kind} onPick={setKind} />
      <div key={kind + forms} class="stack">
        {kind === "terrain"
          ? <Terrain {...part} />
          : kind === "place"
          ? <Place {...part} />
          : kind === "stat"
          ? <Stat {...part} />
          : <Affect way={kind} {...part} />}
      </div>
      {current && (
        <div class="row">
          <Button small icon="plus" onClick={keep}>And something else</Button>
        </div>
      )}
    </>
  );
}

function useCommand({ onCommand }: PartProps, command: Command | false | undefined): void {
  useLayoutEffect(() => onCommand(command || undefined), [JSON.stringify(command)]);
}

function Affect({ way, ...props }: PartProps & { way: "apply_effect" | "damage" | "heal" }) {
  const workspace = useWorkspace();
  const [targets, setTargets] = useState<string[]>([]);
  const [details, setDetails] = useState({} as Details);
  const given = detailsFor(workspace, way, details);
  const filled = targets.length > 0 && (given.name ?? given.amount) !== undefined;
  useCommand(props, filled && { ...given, type: way, targets } as Command);
  // A form that is left blank adds nothing, so no field of it may hold up the others.
  const rows = rowsFor(workspace, way).map((row) => row && { ...row, required: false });
  return (
    <>
      <Targets label="To whom" value={targets} onChange={setTargets} />
      <RecordFields rows={rows} value={details} onChange={setDetails} />
    </>
  );
}

function useCreature({ about }: PartProps) {
  const { view } = useWorkspace();
  const ids = lineUp(view);
  const [creature, pick] = useState(about && ids.includes(about) ? about : ids[0]);
  const options = ids.map((id) => ({ id, label: nameOf(view, id) }));
  return [
    creature,
    <Select key="who" label="Who" value={creature} options={options} onChange={pick} />,
  ] as const;
}

function Stat(props: PartProps) {
  const { view, rules } = useWorkspace();
  const [creature, who] = useCreature(props);
  const stats = view.creatures[creature]?.stats ?? {};
  const names = [...new Set([...Object.keys(stats), ...rules?.stats ?? []])];
  const [picked, pick] = useState("");
  const [value, setValue] = useState<number>();
  const stat = names.includes(picked) ? picked : names[0];
  useCommand(
    props,
    value !== undefined && { type: "adjust", creature, set: { stats: { [stat]: value } } },
  );
  if (!creature || !stat) return <p class="empty">There is no stat to change.</p>;
  return (
    <div class="columns narrow">
      {who}
      <Select label="Stat" value={stat} options={optionsOf(names)} onChange={pick} />
      <NumberField
        label="Was really"
        placeholder={`${stats[stat] ?? ""}`}
        value={value}
        onChange={setValue}
      />
    </div>
  );
}

function Place(props: PartProps) {
  const [creature, who] = useCreature(props);
  const [at, setAt] = useState<Cell>();
  useAim("tool", { chosenCell: at, onCell: setAt });
  useCommand(props, at && { type: "adjust", creature, set: { at } });
  return (
    <>
      {who}
      <p class="hint">{at ? `Stood at ${at.join(", ")}.` : "Tap the cell where they stood."}</p>
      <PickingMap home={props.about} />
    </>
  );
}

function Terrain(props: PartProps) {
  const [terrain, setTerrain] = useState<Paint["terrain"]>("cover");
  const [cells, setCells] = useState<Cell[]>([]);
  function onCell(cell: Cell) {
    const others = cells.filter((other) => !same(other, cell));
    setCells(others.length < cells.length ? others : [...cells, cell]);
  }
  useAim("tool", { chosenCell: cells.at(-1), onCell });
  useCommand(props, cells.length > 0 && { type: "paint", terrain, cells });
  const options = [...TERRAINS, { id: "clear", label: "Open ground" } as const];
  return (
    <>
      <Select label="Terrain" options={options} value={terrain} onChange={setTerrain} />
      <p class="hint">
        {cells.length
          ? `At ${
            cells.map((cell) => `(${cell.join(", ")})`).join(", ")
          }. Tap a cell again to leave it out.`
          : "Tap each cell that had it."}
      </p>
      <PickingMap home={props.about} />
    </>
  );
}
