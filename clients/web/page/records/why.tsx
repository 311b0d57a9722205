import type { ComponentChildren } from "preact";
import { useWorkspace } from "../table/workspace.ts";
import { Records } from "./records.tsx";

/** A number on a sheet, which opens Explain on it when it is tapped. */
export function Why(props: { of: string; field: string; children: ComponentChildren }) {
  const { session, open, close } = useWorkspace();
  const subject = { creature: props.of, field: props.field, fromSheet: true };
  const records = <Records session={session} tab="explain" subject={subject} onClose={close} />;
  return (
    <button
      type="button"
      class="why"
      data-field={props.field}
      title="Explain this"
      onClick={() => open(records)}
    >
      {props.children}
    </button>
  );
}
