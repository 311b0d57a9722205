/** The pickers that several tabs share: which seat to view as, and which fight. */

import type { FightEntry } from "../../client/wire.ts";
import { type Query, useQuery } from "../shell/hooks.ts";
import { seatName } from "../table/wording.ts";
import { Select } from "../ui/fields.tsx";
import type { Archive, Archived } from "./archive.ts";

/** The players, with those whose creatures are gone: a seat keeps its link. */
export function usePlayers({ session, view, gm }: Archive): string[] {
  const links = useQuery(async () => gm ? await session.request({ type: "links" }) : [], "links");
  const present = Object.values(view.creatures).flatMap(({ player }) => player ?? []);
  const seats = new Set([...present, ...(links.value ?? []).map(({ seat }) => seat)]);
  return [...seats].filter((seat) => seat !== "gm" && seat !== "spectator");
}

export function SeatPicker({ archive }: Archived) {
  const players = usePlayers(archive);
  if (!archive.gm) return null;
  const seats = new Set(["gm", ...players, archive.seat.value, "spectator"]);
  return (
    <Select
      label="Seen by"
      value={archive.seat.value}
      options={[...seats].map((id) => ({ id, label: seatName(id) }))}
      onChange={(seat) => (archive.seat.value = seat)}
    />
  );
}

export function useFights({ session }: Archive): Query<FightEntry[]> {
  return useQuery(() => session.request({ type: "fights" }), "fights", session.seq.value);
}

export function fightName({ fight, name }: FightEntry): string {
  return name ? `${fight}. ${name}` : `Fight ${fight}`;
}

interface FightPickerProps {
  fights?: FightEntry[];
  /** The label of the option that picks no fight. */
  none: string;
  value: number | undefined;
  onChange: (fight: number | undefined) => void;
}

export function FightPicker({ fights = [], none, value, onChange }: FightPickerProps) {
  const options = fights.map((each) => ({ id: String(each.fight), label: fightName(each) }));
  return (
    <Select
      label="Fight"
      value={String(value ?? "")}
      options={[{ id: "", label: none }, ...options]}
      onChange={(id) => onChange(id ? Number(id) : undefined)}
    />
  );
}
