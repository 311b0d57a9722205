/** The buttons with which a player asks something of the GM. */

import { useState } from "preact/hooks";
import { closeStep } from "../amending/opened.ts";
import type { StepProps } from "../amending/step.tsx";
import { FormDialog } from "../gm/frames.tsx";
import { useWorkspace } from "../table/workspace.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";

export function FlagButton(step: StepProps) {
  const { role, session, open } = useWorkspace();
  if (role !== "player" || session.archived.value) return null;
  function begin() {
    closeStep();
    open(<Flag {...step} />);
  }
  return <Button icon="alert" onClick={begin}>Flag</Button>;
}

function Flag({ seq, commits }: StepProps) {
  const { session } = useWorkspace();
  const [chosen, setChosen] = useState({ seq, line: 0 });
  const [text, setText] = useState("");
  return (
    <FormDialog
      title="Flag a line"
      verb="Send to the GM"
      onSubmit={() => session.request({ type: "flag", ...chosen, text })}
    >
      <div class="stack tight" role="radiogroup" aria-label="Line">
        {commits.flatMap(({ seq, log }) =>
          log.map(({ text }, line) => (
            <label key={`${seq} ${line}`} class="appeal-line">
              <input
                type="radio"
                name="line"
                checked={seq === chosen.seq && line === chosen.line}
                onChange={() => setChosen({ seq, line })}
              />
              {text}
            </label>
          ))
        )}
      </div>
      <TextField label="What looks wrong?" maxLength={300} value={text} onChange={setText} />
    </FormDialog>
  );
}

export function TakeBackButton() {
  const { role, open } = useWorkspace();
  if (role !== "player") return null;
  return (
    <Button
      small
      kind="quiet"
      icon="undo"
      class="appeal-ask"
      onClick={() => open(<TakeBack />)}
    >
      Ask to take back
    </Button>
  );
}

function TakeBack() {
  const { session } = useWorkspace();
  const [text, setText] = useState("");
  return (
    <FormDialog
      title="Ask to take back"
      verb="Send to the GM"
      onSubmit={() => session.request({ type: "take_back", text })}
    >
      <p>This asks the GM to take back your last action. Nobody else is told.</p>
      <TextField label="Why" maxLength={300} value={text} onChange={setText} />
    </FormDialog>
  );
}
