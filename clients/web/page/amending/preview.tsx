/** What an amendment would do: how the present would differ, and each conflict with its choices. */

import { useState } from "preact/hooks";
import type { Conflict } from "../../client/wire.ts";
import { type Query, useQuery } from "../shell/hooks.ts";
import { count, Problem } from "../shell/outcome.tsx";
import { sendQuery } from "../table/query.ts";
import { useWorkspace } from "../table/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Chips } from "../ui/fields.tsx";
import type { Change } from "./change.ts";

type Choice = Conflict["choices"][number];
type Choices = Record<string, Choice>;

const LABELS = { skip: "Skip it", force: "Force it", stop: "Stop there" };

interface Previewed {
  query: Query<{ differences: string[]; conflicts: Conflict[] } | undefined>;
  /** A choice for each conflict on show. Until the GM picks one it is `skip`, as in the preview. */
  choices: Choices;
  choose: (seq: number, choice: Choice) => void;
  /** Whether what is on show is what applying would do. */
  ready: boolean;
}

/** Keep a change previewed. It is asked again when the change, a choice or the table changes. */
export function usePreview(seq: number, change?: Change): Previewed {
  const { session } = useWorkspace();
  const about = JSON.stringify(change);
  const [picked, setPicked] = useState<{ about?: string; choices: Choices }>({ choices: {} });
  const conflicts = picked.about === about ? picked.choices : {};
  async function ask() {
    const at = session.seq.peek();
    return change &&
      { ...await sendQuery(session, { type: "preview_amend", seq, ...change, conflicts }), at };
  }
  const query = useQuery(ask, [change, conflicts], session.seq.value);
  const shown = query.value?.conflicts ?? [];
  // A live preview is a moment behind at most, and waiting for it would never end while bots play.
  const current = session.status.value === "live" || query.value?.at === session.seq.value;
  return {
    query,
    choices: Object.fromEntries(shown.map(({ seq }) => [seq, conflicts[seq] ?? "skip"])),
    choose: (seq, choice) => setPicked({ about, choices: { ...conflicts, [seq]: choice } }),
    ready: !!query.value && !query.stale && current,
  };
}

export function Preview({ query: { value, problem, stale }, choices, choose }: Previewed) {
  return (
    <section class="stack amend-preview" aria-label="Preview" aria-busy={stale}>
      <div class="stack tight" role="status">
        <h3 class="eyebrow">What will differ now</h3>
        <Problem text={problem} />
        {!value && !problem && <p class="muted">Make a change to see what comes of it.</p>}
        {value?.differences.length === 0 && <p>Nothing: the table would stand as it does.</p>}
        {!!value?.differences.length && (
          <ul class="amend-differences">
            {value.differences.map((text, place) => <li key={place}>{text}</li>)}
          </ul>
        )}
      </div>
      {!!value?.conflicts.length && <h3 class="eyebrow">What no longer works</h3>}
      {value?.conflicts.map(({ seq, text, why, choices: offered }, place) => (
        <div key={place} class="notice stack tight" role="group" aria-label={text}>
          <p>
            <b>{text}</b> {why}
          </p>
          <Chips
            bare
            label="What to do about it"
            options={offered.map((id) => ({ id, label: LABELS[id] }))}
            value={choices[seq]}
            onPick={(choice) =>
              choose(seq, choice)}
          />
        </div>
      ))}
    </section>
  );
}

/** The preview in a few words, to stand beside Apply. On a phone the whole may be out of sight. */
export function Gist({ query: { value, problem } }: Previewed) {
  if (!value && !problem) return null;
  const words = value
    ? `${count(value.differences.length, "change")}, ${count(value.conflicts.length, "conflict")}`
    : "It cannot be done";
  const show = () => document.querySelector(".amend-preview")?.scrollIntoView();
  return <Button small kind="quiet" onClick={show}>{words}</Button>;
}
