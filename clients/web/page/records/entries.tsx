/** Shows a commit in words: its time, its sender and its log lines. */

import type { AuditEntry, Line } from "../../client/wire.ts";
import { LineText } from "../table/line.tsx";
import { seatName, titled } from "../table/wording.ts";

const MACHINES = new Map([["@clock", "Time limit"], ["@bot", "Bot"]]);

const FLAGS = {
  ruling: ["Ruling", "tone-arcane"],
  override: ["Override", "tone-arcane"],
  correction: ["Correction", "tone-arcane"],
  typed: ["Typed dice", "tone-party"],
  rewind: ["Rewind", "tone-accent"],
};

export function senderName(seat: string): string {
  return MACHINES.get(seat) ?? seatName(seat);
}

export function placeOf({ fight, round }: Pick<AuditEntry, "fight" | "round">): string {
  if (round) return `Fight ${fight}, round ${round}`;
  return fight ? `After fight ${fight}` : "Before the first fight";
}

/** The line that best stands for a commit. */
export function leadOf({ log }: AuditEntry): Line | undefined {
  const first = (...kinds: Line["kind"][]) => log.find(({ kind }) => kinds.includes(kind));
  return first("action", "reaction") ?? first("turn") ?? first("damage", "heal") ?? log[0];
}

export function Headline({ entry }: { entry: AuditEntry }) {
  const line = leadOf(entry);
  const words = line ? <LineText line={line} /> : titled(entry.type ?? "change");
  return entry.struck ? <s class="muted">{words}</s> : <span>{words}</span>;
}

export function Badges({ entries }: { entries: readonly AuditEntry[] }) {
  const flags = new Set(entries.flatMap(({ flags = [] }) => flags));
  return (
    <>
      {entries.every(({ struck }) => struck) && <span class="badge tone-danger">Struck</span>}
      {[...flags].map((flag) => {
        const [label, tone] = FLAGS[flag] ?? [titled(flag), ""];
        return <span key={flag} class={`badge ${tone}`}>{label}</span>;
      })}
      {entries.some(({ notes }) => notes?.length) && <span class="badge tone-good">Note</span>}
    </>
  );
}

export function Lines({ lines }: { lines: readonly Line[] }) {
  return (
    <ul class="records-lines">
      {lines.map((line, index) => (
        <li key={index} data-kind={line.kind}>
          <LineText line={line} />
        </li>
      ))}
    </ul>
  );
}
