import { useState } from "preact/hooks";
import type { ActionOption } from "../../../client/wire.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Checkbox, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { LeftToGm } from "../manual.tsx";
import { useWorkspace } from "../workspace.ts";
import { isFighting } from "../fight.ts";
import { takeFocus } from "../focus.ts";
import { costText, ruleText } from "../wording.ts";
import { ZonesOnTheWay } from "./aiming.tsx";
import { AimedArguments } from "./arguments.tsx";
import { draftOf, firstMissing, isBoost, type Picks } from "./draft.ts";
import { requireComplete, untyped, valueIn, type Values } from "./draft.ts";
import { Odds } from "./odds.tsx";
import { useSettled } from "./settling.ts";
import { defaultTargets } from "./targets.ts";

interface DeclareProps {
  actor: string;
  option: ActionOption;
  /** What is filled in from the start, such as a target that was tapped before the action was. */
  picks?: Picks;
  pinned: boolean;
  onPin: () => void;
  onDeclare: (option: ActionOption, values: Values) => void;
  onClose: () => void;
}

/** The weapon or spell that a general action's form has been set to, or else the action itself. */
function chosenVariant(option: ActionOption, picks: Picks): ActionOption {
  const { values } = draftOf(option.arguments, picks);
  const isChosen = ({ given = {} }: ActionOption) =>
    option.arguments.every((field) =>
      [undefined, valueIn(values, field)].includes(valueIn(given, field))
    );
  return option.variants?.find(isChosen) ?? option;
}

/** One action's form: its rule, its arguments, its odds and the button that declares it. */
export function Declare(props: DeclareProps) {
  const { actor, option: listed, pinned, onPin, onDeclare, onClose } = props;
  const { session, rules, role, view } = useWorkspace();
  const action = listed.id;
  const [picked, setPicked] = useState<Picks>(props.picks ?? {});
  const [force, setForce] = useState(false);
  const [reason, setReason] = useState("");
  const variant = chosenVariant(listed, picked);
  const picks = { ...defaultTargets(view, actor, variant.arguments, variant.meant_for), ...picked };
  // Outside a fight a move may go further than the cells that are listed.
  const anyCell = !isFighting(view, actor) && listed.tags?.includes("move");
  const terms = { loose: force, anyCell, given: listed.given };
  const { draft, refused, footprint, isAnswered, ...settled } = useSettled(
    actor,
    listed,
    picks,
    terms,
  );

  /** Sends what the form shows, with no question first, so that it keeps its place in the order. */
  async function declare() {
    if (refused) throw new Error(refused);
    const values = requireComplete(draft);
    onDeclare(listed, values);
    await session.request({ type: "act", actor, action, ...values, ...force && { force, reason } });
    onClose();
  }

  // The form's own control says which slot it takes.
  const slots = draft.fields.some(({ name }) => name === "slot") && rules?.slots || [];
  const besides = Object.entries(settled.cost).filter(([pool]) => !slots.includes(pool));
  const cost = costText(Object.fromEntries(besides), rules);
  const ready = !refused && !firstMissing(draft);
  // A player knows what a sword does, but wants to read a spell before aiming it. But on a small
  // screen an area, a list or a boost needs the room.
  const isAbility = variant.own && !variant.given?.item &&
    !draft.fields.some((field) => field.instead_of || isBoost(field));
  const later = draft.fields.some(({ kind }) => kind === "trigger");
  return (
    <Form class="declare" label={listed.name} onSubmit={declare}>
      <div ref={takeFocus} tabIndex={-1} class="dock-head">
        <IconButton icon="back" label="Back to the actions" onClick={onClose} />
        <h2>{listed.name}</h2>
        <span class="grow">{cost && <span class="badge tone-accent">{cost}</span>}</span>
        <IconButton
          icon="star"
          class="pin"
          label="Pin to the front"
          aria-pressed={pinned}
          onClick={onPin}
        />
        <Button type="submit" kind="primary" icon="check" class="confirm" aria-disabled={!ready}>
          {force ? "Force it" : "Confirm"}
        </Button>
      </div>
      <div class="dock-body declare-body">
        <div class="stack declare-fields">
          {refused && <p class="notice" role="status">{refused}</p>}
          {draft.values.to && listed.tags?.includes("move") && (
            <ZonesOnTheWay actor={actor} action={action} to={draft.values.to} />
          )}
          {!(listed.why_not && !force) && (
            <AimedArguments
              asker="action"
              actor={actor}
              action={action}
              {...draft}
              footprint={footprint}
              refused={refused}
              loose={force}
              anyCell={anyCell}
              onPick={(more) => setPicked({ ...picked, ...more })}
            />
          )}
        </div>
        <div class={`stack tight declare-rule ${isAbility ? "leading" : ""}`}>
          {role === "gm" && (
            <Checkbox label="Force it past the rules" value={force} onChange={setForce} />
          )}
          {force && <TextField label="Why" value={reason} onChange={setReason} />}
          <p tabIndex={0}>
            {variant.by_ruling && <span class="badge tone-arcane">The GM rules on this</span>}{" "}
            {variant.uses && <span class="badge">{variant.uses}</span>} {ruleText(variant.text)}
          </p>
          {!variant.by_ruling && <LeftToGm text={variant.manual} />}
        </div>
      </div>
      {ready && !force && !later && isAnswered && (
        <Odds actor={actor} action={action} values={untyped(draft)} />
      )}
    </Form>
  );
}
