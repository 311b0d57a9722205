import { useState } from "preact/hooks";
import type { Undo as UndoRequest } from "../../client/wire.ts";
import { Answer } from "../shell/outcome.tsx";
import { useWorkspace } from "../table/workspace.ts";
import { LineText } from "../table/line.tsx";
import { useAnswer } from "../table/query.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { FormDialog } from "./frames.tsx";
import { RecordFields } from "./record.tsx";

export function UndoButtons() {
  const { open, send } = useWorkspace();
  return (
    <>
      <Button kind="quiet" icon="undo" onClick={() => open(<Undo />)}>
        <span class="roomy">Undo</span>
      </Button>
      <IconButton data-repeats icon="redo" label="Redo" onClick={() => send({ type: "redo" })} />
    </>
  );
}

function Undo() {
  const { session, version } = useWorkspace();
  const steps = useAnswer({ type: "steps" }, version.value);
  const [how, setHow] = useState<Pick<UndoRequest, "reason" | "fresh_dice">>({});
  return (
    <FormDialog
      title="Undo"
      verb="Take it back"
      onSubmit={() => session.request({ type: "undo", ...how })}
    >
      <Answer query={steps}>
        {(result) =>
          result!.undo.length
            ? (
              <div class="notice stack tight" role="status">
                <p class="eyebrow">This will take back</p>
                {result!.undo.map((text, place) => (
                  <p key={place}>
                    <LineText line={{ seq: 0, kind: "roll", text }} />
                  </p>
                ))}
              </div>
            )
            : <p class="empty">There is nothing to undo.</p>}
      </Answer>
      <RecordFields
        value={how}
        onChange={setHow}
        rows={[
          { key: "reason", label: "Why", kind: "text" },
          { key: "fresh_dice", kind: "flag", hint: "Otherwise the same action rolls the same." },
        ]}
      />
    </FormDialog>
  );
}
