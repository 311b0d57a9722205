/** The dialog that a log line opens: its whole step, and what the seat can do about it. */

import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FlagButton } from "../appeals/asking.tsx";
import { CommitText, NoteForm, Strike } from "../records/audit/commit.tsx";
import { placeOf } from "../records/entries.tsx";
import { tableSource } from "../records/sources/source.ts";
import { useQuery } from "../shell/hooks.ts";
import { Answer } from "../shell/outcome.tsx";
import { useWorkspace } from "../table/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { AmendDialog } from "./amend.tsx";
import { chainAt, type WholeChain } from "./chain.ts";
import { afterDropping, closeStep, openedAs, openedStep } from "./opened.ts";
import { Rewind } from "./rewind.tsx";

export interface StepProps extends WholeChain {
  /** The commit that was asked for, which is one of `commits`. */
  seq: number;
}

/** What stands at the foot of the dialog. Each decides for itself which seats it is for. */
const BUTTONS: FunctionComponent<StepProps>[] = [GmButtons, FlagButton];

export function OpenStep() {
  const seq = openedStep.value;
  useLayoutEffect(() => closeStep, []);
  return seq === undefined ? null : <Step key={seq} seq={seq} />;
}

function Step({ seq }: { seq: number }) {
  const { session, seat: own } = useWorkspace();
  const seat = openedAs.value ?? own;
  const chain = useQuery(
    (signal) => chainAt(tableSource(session, seat), seq, seat === "gm", signal),
    seq,
    session.seq.value,
  );
  const whole = chain.value;
  return (
    <Dialog
      title={whole ? `Step #${whole.commits[0].step}` : "Step"}
      onClose={closeStep}
      footer={whole && BUTTONS.map((Each, place) => <Each key={place} seq={seq} {...whole} />)}
    >
      <Answer query={chain}>
        {({ commits, strike }) => (
          <div class="stack">
            <p class="eyebrow">{placeOf(commits[0])}</p>
            {commits.map((entry) => <CommitText key={entry.seq} entry={entry} />)}
            {strike && <Strike entry={strike} />}
          </div>
        )}
      </Answer>
    </Dialog>
  );
}

function GmButtons({ seq, commits }: StepProps) {
  const { session, role, close } = useWorkspace();
  const dropped = afterDropping.value;
  const [task, setTask] = useState<"amend" | "rewind" | "note" | undefined>(dropped && "amend");
  if (role !== "gm" || session.archived.value) return null;
  const { step, struck, rewound_to } = commits[0];
  const back = () => setTask(undefined);
  function done() {
    closeStep();
    close();
  }
  return (
    <>
      <Button onClick={() => setTask("note")}>Annotate</Button>
      {step > 1 && (
        <Button onClick={() => setTask("rewind")}>
          {struck ? "Restore" : "Rewind"}
        </Button>
      )}
      {step > 1 && !struck && !rewound_to && (
        <Button
          kind="primary"
          onClick={() => setTask("amend")}
        >
          Amend
        </Button>
      )}
      {task === "amend" && (
        <AmendDialog
          lead={commits[0]}
          onlyDrop={!!dropped}
          onClose={dropped ? closeStep : back}
          onDone={() => {
            dropped?.();
            done();
          }}
        />
      )}
      {task === "note" && (
        <Dialog title={`Annotate #${seq}`} onClose={back}>
          <NoteForm session={session} seq={seq} onDone={back} />
        </Dialog>
      )}
      {task === "rewind" && (
        <Rewind
          session={session}
          seq={struck ? commits.at(-1)!.seq : step - 1}
          struck={struck}
          title={struck ? undefined : "Rewind to before this step"}
          onClose={back}
          onDone={done}
        />
      )}
    </>
  );
}
