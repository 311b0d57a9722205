/** Rosters and homebrew, pasted or from a file. The server reads them, and the GM sees them first. */

import { useEffect, useState } from "preact/hooks";
import type { CreatureSpec, EncounterSpec, ReadFile, ReadFileResult } from "../../client/wire.ts";
import { LibraryAccess } from "../library/access.ts";
import { MissingPacks, missingPacks, readFile, SHORT_TEXT } from "../library/encounters.tsx";
import { TableLibrary } from "../library/library.tsx";
import { useQuery } from "../shell/hooks.ts";
import { count, Problem } from "../shell/outcome.tsx";
import { textOf } from "../shell/text-file.ts";
import { useWorkspace } from "../table/workspace.ts";
import { titled } from "../table/wording.ts";
import { FileField, TextArea } from "../ui/fields.tsx";
import { attempt, toast } from "../ui/toasts.tsx";
import { addAndPlace } from "./creatures.tsx";
import { FormDialog } from "./frames.tsx";

const TYPING_PAUSE = 300;

interface ReadingProps {
  kind: ReadFile["kind"];
  title: string;
  verb: string;
  about: string;
  example: string;
  onRead: (encounter: EncounterSpec) => unknown;
}

/** What is to be read. A `file` is one that is too long to show as `text`. */
interface Source {
  text: string;
  name: string;
  file?: File;
}

export function Reading({ kind, title, verb, about, example, onRead }: ReadingProps) {
  const workspace = useWorkspace();
  const { rules } = workspace.view;
  const [library] = useState(() => new LibraryAccess(workspace.session, workspace));
  const [source, setSource] = useState<Source>({ text: "", name: "" });
  const { text, file, name } = source;
  const read = (signal?: AbortSignal) =>
    readFile(library, file ?? text, { kind, rules, name }, { signal });
  const preview = useQuery(async (signal) => {
    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE));
    return signal.aborted || !(file || text.trim()) ? undefined : await read(signal);
  }, [text, name, file?.size, file?.lastModified]);
  /** Another tool's file is no roster. The library makes a pack of it. */
  function toLibrary() {
    workspace.open(<TableLibrary files={[file ?? new File([text], name || "Pasted creatures")]} />);
  }
  useEffect(() => {
    if (preview.value?.is_convertible) toLibrary();
  }, [preview.value]);
  const found = preview.value?.encounter;
  const missing = useQuery(
    async () => found && await missingPacks(library, found),
    found?.packs ?? [],
    library.version,
  );
  const [submitted, setSubmitted] = useState<typeof source>();
  async function submit() {
    // The form itself shows a refusal from here on, so the preview need not say it twice.
    setSubmitted(source);
    const { encounter, whole, notes = [], is_convertible } = await read();
    if (is_convertible) return void setTimeout(toLibrary);
    await onRead(whole ?? encounter);
    // A GM who did not wait for the preview must still hear what became of their columns.
    if (notes.length && String(notes) !== String(preview.value?.notes)) toast(notes.join(" "));
  }
  async function load(file: File) {
    const content = file.size > SHORT_TEXT ? { text: "", file } : { text: await textOf(file) };
    setSource({ ...content, name: file.name });
  }
  return (
    <FormDialog title={title} verb={verb} size="wide" onSubmit={submit}>
      <p class="muted">{about}</p>
      <TextArea
        mono
        required={!file}
        rows={6}
        label="Paste it here"
        placeholder={file ? `${name} is too long to show here.` : example}
        value={text}
        onChange={(text) => setSource({ text, name: "" })}
      />
      <FileField label="Or choose a file" onFile={(file) => attempt(load(file))} />
      {submitted !== source && <Problem text={preview.problem} />}
      {file && preview.stale && <progress aria-label="Reading the file" />}
      <MissingPacks library={library} rules={rules} names={missing.value ?? []} />
      {preview.value && <Contents {...preview.value} />}
    </FormDialog>
  );
}

function Contents({ encounter, whole, notes = [] }: ReadFileResult) {
  const { name, map, creatures = [], objects = [], definitions = [] } = whole ?? encounter;
  const heads = creatures.reduce((sum, creature) => sum + (creature.count ?? 1), 0);
  const parts = [
    name,
    map && `a ${map.width} by ${map.height} map`,
    heads && count(heads, "creature"),
    objects.length && count(objects.length, "object"),
    definitions.length && count(definitions.length, "definition"),
  ];
  return (
    <div class="stack tight">
      <p class="eyebrow" role="status">Found: {parts.filter(Boolean).join(", ") || "nothing"}</p>
      {notes.length > 0 && (
        <div class="notice">{notes.map((note, place) => <p key={place}>{note}</p>)}</div>
      )}
      <ul class="listing">
        {creatures.map((creature, place) => (
          <li key={place}>
            <b>{creature.name ?? titled(creature.id ?? creature.like ?? "")}</b>
            <span class="muted grow">{summaryOf(creature)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function summaryOf(
  { count = 1, hp, player, hidden, stats = {}, items = [] }: CreatureSpec,
): string {
  return [
    count > 1 && `× ${count}`,
    hp !== undefined && `${hp} HP`,
    player && `played by ${player}`,
    hidden && "hidden",
    ...Object.entries(stats).map(([stat, value]) => `${stat} ${value}`),
    ...items.map((item) => typeof item === "string" ? item : item.name || item.id),
  ].filter(Boolean).join(" · ");
}

export function LoadRoster() {
  const workspace = useWorkspace();
  const [stat = "notes"] = workspace.rules?.stats ?? [];
  return (
    <Reading
      kind="roster"
      title="Load a roster"
      verb="Add them"
      about="Cells from a spreadsheet, or CSV, TSV, YAML or JSON. Columns are creature fields, stats and a weapon. Others are kept as notes or stats."
      example={`name, hp, count, ${stat}\nGoblin, 7, 3, 1`}
      onRead={({ creatures = [] }) => addAndPlace(workspace, creatures)}
    />
  );
}
