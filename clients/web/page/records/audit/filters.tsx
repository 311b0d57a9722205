import { ABILITIES, homebrewOf, titled } from "../../table/wording.ts";
import { Button } from "../../ui/button.tsx";
import { Chips, NumberField, type Option, Select, TextField } from "../../ui/fields.tsx";
import { useQuery } from "../../shell/hooks.ts";
import type { Archived } from "../archive.ts";
import { senderName } from "../entries.tsx";
import { FightPicker, SeatPicker, useFights, usePlayers } from "../pickers.tsx";
import type { Stretch } from "../sources/source.ts";

const KINDS: Option<NonNullable<Stretch["only"]>>[] = [
  { id: "rulings", label: "Rulings" },
  { id: "overrides", label: "Overrides" },
  { id: "typed", label: "Typed dice" },
  { id: "struck", label: "Struck" },
  { id: "notes", label: "Notes" },
];

const LONGEST_SEARCH = 200;

function named(things: Record<string, object>): Option[] {
  return Object.entries(things)
    .map(([id, thing]) => ({ id, label: (thing as { name?: string }).name || titled(id) }))
    .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }));
}

export function Filters(props: Archived & { value: Stretch; onChange: (value: Stretch) => void }) {
  const { archive, value, onChange } = props;
  const { view, rules, session, source } = archive;
  const fights = useFights(archive).value;
  const set = (change: Stretch) => onChange({ ...value, ...change });

  // Those who have left the table can still be asked about, in the fights that they were in.
  const fight = fights?.find((each) => each.fight === value.fight) ?? fights?.at(-1);
  const cast = useQuery(async () => {
    if (!fight) return {};
    const { request } = session;
    return (await request({ type: "statistics", fight: fight.fight, as_seat: source.name }))
      .creatures;
  }, [fight?.fight, source.name]);

  // One whose id passed to a namesake in mid-fight is listed with a `#`, and is no id to ask for.
  const fighters = Object.entries(cast.value ?? {}).filter(([id]) => !id.includes("#"));
  const pastNames = value.fight ? Object.fromEntries(fighters) : {};

  const homebrew = homebrewOf(view, ...ABILITIES).map((each) => [each.id, each]);
  const choices = {
    creature: named({ ...Object.fromEntries(fighters), ...view.creatures, ...pastNames }),
    seat: ["gm", ...usePlayers(archive), "@bot", "@clock"].map((id) => ({
      id,
      label: senderName(id),
    })),
    action: named({ ...rules?.actions, ...rules?.reactions, ...Object.fromEntries(homebrew) }),
  };
  return (
    <div class="stack" role="search" aria-label="Filters">
      <TextField
        label="Search"
        placeholder="Words, or a number such as #12"
        value={value.text ?? ""}
        onChange={(text) => set({ text: text.slice(0, LONGEST_SEARCH) || undefined })}
      />
      <div class="audit-filters">
        {(["creature", "seat", "action"] as const).map((field) => (
          <Select
            key={field}
            label={titled(field)}
            value={value[field] ?? ""}
            options={[{ id: "", label: "Any" }, ...choices[field]]}
            onChange={(id) => set({ [field]: id || undefined })}
          />
        ))}
        <FightPicker
          fights={fights}
          none="Any"
          value={value.fight}
          onChange={(fight) => set({ fight })}
        />
        <NumberField
          label="Round"
          placeholder="Any"
          min={0}
          value={value.round}
          onChange={(round) => set({ round })}
        />
        <SeatPicker archive={archive} />
      </div>
      <div class="row">
        <Chips
          bare
          class="grow"
          label="Show only"
          options={KINDS.filter(({ id }) => archive.allSeeing || id !== "notes")}
          value={value.only}
          onPick={(only) => set({ only: only === value.only ? undefined : only })}
        />
        {Object.values(value).some((each) => each !== undefined) && (
          <Button
            small
            kind="quiet"
            onClick={() => onChange({})}
          >
            Clear
          </Button>
        )}
      </div>
    </div>
  );
}
