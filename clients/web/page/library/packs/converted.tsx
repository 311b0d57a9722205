/** What became of another tool's files: what works, what is the GM's, and what was left out. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Conversion, Manual } from "../../../client/wire.ts";
import { count } from "../../shell/outcome.tsx";
import { capitalised, titled } from "../../table/wording.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";

const AT_A_TIME = 50;

interface ConvertedProps {
  pack: string;
  report: Conversion;
  onClose: () => void;
}

export function Converted({ pack, report, onClose }: ConvertedProps) {
  const { creatures, spells, entries, manual, skipped, renamed, notes } = report;
  const spellsLeft = manual.filter((row) => row.creature === null).length;
  const held = [creatures && count(creatures, "creature"), spells && count(spells, "spell")];
  const working = [
    entries && `${share(entries - manual.length + spellsLeft, entries)} actions and traits`,
    spells && `${share(spells - spellsLeft, spells)} spells`,
  ].filter(Boolean).join(" and ");
  const remarks = [
    ...notes,
    ...renamed.map(({ name, id }) => `${name} differs from an earlier one, and is now ${id}.`),
  ];
  const footer = <Button kind="primary" onClick={onClose}>Browse the pack</Button>;
  return (
    <Dialog title="Converted" size="wide" onClose={onClose} footer={footer}>
      <div class="stack converted">
        <p role="status">
          <b>{pack}</b> has {held.filter(Boolean).join(" and ")}.
          {manual.length < entries + spells
            ? ` Fully automated: ${working}.`
            : " The numbers and the text are kept, for the GM to rule on."}
        </p>
        <Section title="Skipped" size={skipped.length} open={skipped.length <= 10}>
          <Rows rows={skipped}>
            {({ name, file, reason }) => (
              <>
                <b>{name}</b> <span class="muted">in {file}</span>
                <p class="small">{capitalised(reason)}</p>
              </>
            )}
          </Rows>
        </Section>
        <Section title="Notes" size={remarks.length} open={remarks.length <= 3}>
          <Rows rows={remarks}>{(remark) => <p class="small">{remark}</p>}</Rows>
        </Section>
        <Section title="Left to the GM" size={manual.length} open>
          <LeftToGm rows={manual} />
        </Section>
      </div>
    </Dialog>
  );
}

function share(some: number, all: number): string {
  return `${some.toLocaleString("en")} of ${all.toLocaleString("en")}`;
}

function Section(
  props: { title: string; size: number; open: boolean; children: ComponentChildren },
) {
  const [open, setOpen] = useState(props.open);
  if (!props.size) return null;
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title} ({props.size.toLocaleString("en")})</summary>
      {props.children}
    </details>
  );
}

function LeftToGm({ rows }: { rows: readonly Manual[] }) {
  const [typed, setTyped] = useState("");
  const ownerOf = (row: Manual) =>
    row.creature === null ? "Spell" : titled(row.creature.replaceAll("-", " "));
  const words = typed.toLowerCase().split(/\s+/);
  const found = rows.filter((row) =>
    words.every((word) => `${ownerOf(row)} ${row.name}`.toLowerCase().includes(word))
  );
  return (
    <div class="stack tight">
      <p class="small muted">No rule carries out these words. They are marked on the sheet.</p>
      {rows.length > AT_A_TIME && (
        <TextField
          bare
          label="Find a creature or an ability"
          placeholder="Find a creature or an ability"
          value={typed}
          onChange={setTyped}
        />
      )}
      <Rows key={typed} rows={found}>
        {(row) => (
          <>
            <span class="muted">{ownerOf(row)}:</span> <b>{row.name}</b>{" "}
            {row.is_partly_automated && <span class="small muted">(the rest is automated)</span>}
            <p class="small">{row.text}</p>
            {row.refused && <p class="small muted">The rules refused it: {row.refused}</p>}
          </>
        )}
      </Rows>
    </div>
  );
}

function Rows<T>(
  { rows, children }: { rows: readonly T[]; children: (row: T) => ComponentChildren },
) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <ul>{rows.slice(0, shown).map((row, place) => <li key={place}>{children(row)}</li>)}</ul>
      {!rows.length && <p class="muted">Nothing found.</p>}
      {rows.length > shown && <Button small onClick={() => setShown(shown * 4)}>Show more</Button>}
    </>
  );
}
