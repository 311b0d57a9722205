/** The open requests: the GM's to settle, or a player's own, with the answer when it comes. */

import { useEffect, useState } from "preact/hooks";
import type { AppealView } from "../../client/wire.ts";
import { openStep, openToDrop } from "../amending/opened.ts";
import type { Session } from "../session.ts";
import { useWorkspace } from "../table/workspace.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { atopDialogs } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { attempt } from "../ui/toasts.tsx";

export function Appeals() {
  return useWorkspace().role === "gm" ? <ForTheGm /> : <ForAPlayer />;
}

function ForTheGm() {
  useEffect(() => {
    atopDialogs.value = <Queue />;
    return () => void (atopDialogs.value = undefined);
  }, []);
  return (
    <div aria-live="polite">
      <Queue />
    </div>
  );
}

/** One request at a time, oldest first, so that a phone keeps room for the table. */
function Queue() {
  const open = Object.entries(useWorkspace().view.appeals ?? {});
  const [skipped, setSkipped] = useState(0);
  if (!open.length) return null;
  const place = skipped % open.length;
  const [id, appeal] = open[place];
  const flag = appeal.kind === "flag";
  return (
    <section class="appeal" aria-label="A player asks">
      <p>
        <b>
          <bdi>{appeal.seat}</bdi> {flag ? "flags" : "asks to take back"}
        </b>{" "}
        <q>{appeal.quote}</q> {appeal.struck && <span class="badge">Already taken back</span>}
        {appeal.text && <bdi class="appeal-words">{appeal.text}</bdi>}
      </p>
      {open.length > 1 && (
        <Button small kind="quiet" onClick={() => setSkipped(place + 1)}>
          Next ({place + 1} of {open.length})
        </Button>
      )}
      <Answers key={id} id={Number(id)} appeal={appeal} />
    </section>
  );
}

function Answers({ id, appeal }: { id: number; appeal: AppealView }) {
  const { session } = useWorkspace();
  const [text, setText] = useState("");
  const [busy, setBusy] = useState(false);
  const flag = appeal.kind === "flag";
  async function settle(granted: boolean) {
    const answer = () => session.request({ type: "settle", appeal: id, granted, text });
    if (!granted || flag || appeal.struck || await takeBack(session, appeal)) await answer();
    else openToDrop(appeal.seq, () => attempt(answer()));
  }
  async function press(granted: boolean) {
    setBusy(true);
    await attempt(settle(granted));
    setBusy(false);
  }
  return (
    <div class="row appeal-answers">
      <TextField
        bare
        class="grow"
        label="Your answer"
        placeholder="Answer (optional)"
        maxLength={300}
        value={text}
        onChange={setText}
      />
      {flag && <Button small onClick={() => openStep(appeal.seq)}>Open</Button>}
      <Button small disabled={busy} onClick={() => press(false)}>
        {flag ? "Dismiss" : "Decline"}
      </Button>
      <Button small kind="primary" disabled={busy} onClick={() => press(true)}>
        {flag ? "Uphold" : "Grant"}
      </Button>
    </div>
  );
}

/** Take an action out of play. False if that has conflicts, which the GM must settle. */
async function takeBack(session: Session, { seat, seq, undoable }: AppealView): Promise<boolean> {
  const reason = `${seat} asked to take it back`;
  if (undoable) {
    await session.request({ type: "undo", only: seq, reason });
    return true;
  }
  const { conflicts } = await session.request({ type: "preview_amend", seq, drop: true });
  if (conflicts.length) return false;
  await session.request({ type: "amend", seq, drop: true, reason });
  return true;
}

/** The latest word between this player and the GM, from asking until the answer is dismissed. */
function ForAPlayer() {
  const { session, view } = useWorkspace();
  const waiting = Object.keys(view.appeals ?? {}).length;
  const [read, setRead] = useState(() => waiting ? 0 : session.seq.peek());
  const latest = session.lines.value.findLast(({ kept }) => kept);
  return (
    <div aria-live="polite">
      {latest && latest.seq > read && (
        <section class="appeal" aria-label="Your request">
          <p>
            {view.appeals?.[latest.seq] ? "The GM has your request." : latest.text}
            {waiting > 0 && <span class="muted">{` ${waiting} waiting for an answer.`}</span>}
          </p>
          <IconButton small icon="close" label="Hide" onClick={() => setRead(latest.seq)} />
        </section>
      )}
    </div>
  );
}
