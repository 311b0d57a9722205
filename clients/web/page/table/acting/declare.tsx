import { useMemo, useState } from "preact/hooks";
import type { ActionOption } from "../../../client/wire.ts";
import { useQuery } from "../../shell/hooks.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Checkbox, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { useWorkspace } from "../workspace.ts";
import { takeFocus } from "../focus.ts";
import { sendQuery } from "../query.ts";
import { costText, ruleText } from "../wording.ts";
import { AimedArguments } from "./arguments.tsx";
import { draftAction, draftOf, firstMissing, type Picks } from "./draft.ts";
import { requireComplete, untyped, type Values } from "./draft.ts";
import { Odds } from "./odds.tsx";

interface DeclareProps {
  actor: string;
  option: ActionOption;
  onClose: () => void;
}

/** One action's form: its rule, its arguments, its odds and the button that declares it. */
export function Declare({ actor, option: listed, onClose }: DeclareProps) {
  const { session, rules, role } = useWorkspace();
  const action = listed.id;
  const [picks, setPicks] = useState<Picks>({});
  const [force, setForce] = useState(false);
  const [reason, setReason] = useState("");

  const answers = useMemo(() => new Map([["{}", Promise.resolve(listed)]]), [listed]);
  function ask(values: Values): Promise<ActionOption> {
    const key = JSON.stringify(values);
    const answer = answers.get(key) ??
      sendQuery(session, { type: "options", actor, action, ...values })
        .then((result) => result.actions[0]);
    answers.set(key, answer);
    return answer;
  }
  const settle = () => draftAction(ask, picks, force);
  const { value: settled, stale } = useQuery(settle, [picks, force], listed);
  const option = settled?.option ?? listed;
  // The lists are the server's latest, but what was just tapped or typed shows at once.
  const form = listed.arguments.map((field) =>
    settled?.fields.find(({ name, when }) =>
      name === field.name && `${when}` === `${field.when}`
    ) ??
      field
  );
  const draft = draftOf(form, picks, force);
  // A reason that was given for earlier picks says nothing about these.
  const refused = !force && (stale ? listed : option).why_not?.message;

  /** Sends what the form shows, with no question first, so that it keeps its place in the order. */
  async function declare() {
    if (refused) throw new Error(refused);
    const values = requireComplete(draft);
    await session.request({ type: "act", actor, action, ...values, ...force && { force, reason } });
    onClose();
  }

  const cost = costText(option.cost, rules);
  const ready = !refused && !firstMissing(draft);
  const later = draft.fields.some(({ kind }) => kind === "trigger");
  return (
    <Form class="declare" label={listed.name} onSubmit={declare}>
      <div ref={takeFocus} tabIndex={-1} class="dock-head">
        <IconButton icon="back" label="Back to the actions" onClick={onClose} />
        <h2>{listed.name}</h2>
        <span class="grow">{cost && <span class="badge tone-accent">{cost}</span>}</span>
        <Button type="submit" kind="primary" icon="check" class="confirm" aria-disabled={!ready}>
          {force ? "Force it" : "Confirm"}
        </Button>
      </div>
      <div class="dock-body declare-body">
        <div class="stack declare-fields">
          {refused && <p class="notice" role="status">{refused}</p>}
          {!(listed.why_not && !force) && (
            <AimedArguments
              asker="action"
              actor={actor}
              {...draft}
              loose={force}
              onPick={(name, value) => setPicks({ ...picks, [name]: value })}
            />
          )}
          {ready && !force && !later && settled && (
            <Odds actor={actor} action={action} values={untyped(draft)} />
          )}
        </div>
        <div class="stack tight declare-rule">
          {role === "gm" && (
            <Checkbox label="Force it past the rules" value={force} onChange={setForce} />
          )}
          {force && <TextField label="Why" value={reason} onChange={setReason} />}
          <p tabIndex={0}>{ruleText(listed.text)}</p>
        </div>
      </div>
    </Form>
  );
}
