/** The choices of a prompt, and the form of one that takes arguments. */

import { useMemo, useState } from "preact/hooks";
import type { Choice, Field, MapView, PromptView } from "../../../client/wire.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Form } from "../../ui/form.tsx";
import { cellsIn } from "../board/grid.ts";
import { takeFocus } from "../focus.ts";
import { useAnswer } from "../query.ts";
import { useAim, useWorkspace } from "../workspace.ts";
import { costText, ruleText } from "../wording.ts";
import { AimedArguments } from "./arguments.tsx";
import { firstMissing, type Picks, requireComplete, untyped } from "./draft.ts";
import { Odds } from "./odds.tsx";
import { useSettled } from "./settling.ts";
import { defaultTargets } from "./targets.ts";

/** A reaction needs a form only for a required argument or an aim. Other prompts need one for any. */
export function needsForm({ kind }: PromptView, { arguments: form = [] }: Choice): boolean {
  return form.some(({ required, instead_of }) => required || instead_of || kind !== "reaction");
}

function hasExtras({ arguments: form = [] }: Choice): boolean {
  return form.some(({ choices = [], kind }) =>
    choices.length > 1 || (kind === "number" && !choices.length) || kind === "cell"
  );
}

/**
 * Gives a choice's rule and the uses that it has left. A prompt lacks those, and the words of a
 * reaction that describes itself. Only one that is free is likely to be limited.
 */
function useDetails({ kind, creature, choices, default: pass }: PromptView) {
  const lacks = kind === "reaction" &&
    choices.some(({ id, text, cost }) => id !== pass && !(text && costText(cost)));
  const { value } = useAnswer(lacks ? { type: "options", actor: creature } : undefined);
  return ({ id, text }: Choice) => {
    const listed = value?.reactions.find((each) => each.id === id);
    return { text: ruleText(text || listed?.text), uses: listed?.uses };
  };
}

interface ChoicesProps {
  prompt: PromptView;
  choices: Choice[];
  /** Whether the answer is to stand from now on. A standing answer cannot hold arguments. */
  standing: boolean;
  onAnswer: (choice: Choice) => void;
  onOpen: (choice: string) => void;
}

/** How the id of a choice begins when it stands for a creature, as a new target does. */
const AT = "at_";

/** Lets a tap on a creature's token answer for it. */
function OnTheBoard({ choices, onAnswer }: Pick<ChoicesProps, "choices" | "onAnswer">) {
  const { view } = useWorkspace();
  const choiceFor = (who: string) => choices.find(({ id }) => id === AT + who);
  const targets = Object.keys(view.creatures).filter(choiceFor);
  useAim("prompt", { targets, onTarget: (who) => onAnswer(choiceFor(who)!) });
  return null;
}

export function Choices({ prompt, choices, standing, onAnswer, onOpen }: ChoicesProps) {
  const { rules } = useWorkspace();
  const detailsOf = useDetails(prompt);
  return (
    <ul class={`choices ${prompt.kind === "ruling" ? "ruling" : ""}`}>
      {choices.some(({ id }) => id.startsWith(AT)) && (
        <OnTheBoard choices={choices} onAnswer={onAnswer} />
      )}
      {choices.map((choice) => {
        const form = needsForm(prompt, choice);
        const details = detailsOf(choice);
        const cost = costText(choice.cost, rules) || details.uses;
        const text = standing && form
          ? "This needs a choice each time. Untick the box to take it."
          : details.text;
        return (
          <li key={choice.id} class={text ? "explained" : undefined}>
            <button
              type="button"
              class="choice"
              title={text}
              disabled={standing && form}
              onClick={() => form ? onOpen(choice.id) : onAnswer(choice)}
            >
              <span class="row">
                <b class="grow">{choice.label}</b>{" "}
                {cost && <span class="badge tone-accent">{cost}</span>}
                {choice.id === prompt.default && <span class="badge">Default</span>}
              </span>{" "}
              {text && <span class="choice-text">{text}</span>}
            </button>
            {!form && !standing && hasExtras(choice) && (
              <IconButton
                icon="settings"
                label={`Options for ${choice.label}`}
                onClick={() => onOpen(choice.id)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

interface ChoiceFormProps {
  id: string;
  prompt: PromptView;
  choice: Choice;
  onClose: () => void;
}

/** A cell that may be too far off for a prompt to list the legal ones is picked from them all. */
function withCells(field: Field, map?: MapView): Field {
  if (field.kind !== "cell" || !field.required || field.cells?.length || !map) return field;
  return { ...field, cells: cellsIn({ x: 0, y: 0, width: map.width, height: map.height }) };
}

export function ChoiceForm({ id, prompt, choice, onClose }: ChoiceFormProps) {
  const { session, view, rules, version } = useWorkspace();
  const [picked, setPicked] = useState<Picks>({});
  const actor = prompt.creature;
  const form = useMemo(
    () => (choice.arguments ?? []).map((field) => withCells(field, view.map)),
    [choice, view.map],
  );
  const { label: name, cost = {} } = choice;
  const { text } = useDetails(prompt)(choice);
  const listed = { id: choice.id, name, text, cost, available: true, arguments: form, targets: [] };
  // The server says more of a reaction that is written as data than its prompt holds.
  const asks = prompt.kind === "reaction" && !rules?.reactions[choice.id];
  const picks = { ...defaultTargets(view, actor, form), ...picked };
  const { draft, refused, footprint, ...settled } = useSettled(actor, listed, picks, {
    asks,
    version: version.value,
  });
  const price = costText(settled.cost, rules);
  const ready = !refused && !firstMissing(draft);
  const isAimed = draft.values.target || draft.values.targets || draft.values.to;
  async function answer() {
    if (refused) throw new Error(refused);
    const values = requireComplete(draft);
    await session.request({ type: "answer", prompt: id, choice: choice.id, ...values });
    onClose();
  }
  return (
    <Form class="stack tight" label={choice.label} onSubmit={answer}>
      <div ref={takeFocus} tabIndex={-1} class="row">
        <IconButton icon="back" label="Back to the choices" onClick={onClose} />
        <div class="row choice-title">
          <h3>{choice.label}</h3>
          {price && <span class="badge tone-accent">{price}</span>}
        </div>
        <Button
          type="submit"
          kind="primary"
          icon="check"
          class="confirm"
          aria-disabled={!ready}
        >
          Confirm
        </Button>
      </div>
      {refused && <p class="notice" role="status">{refused}</p>}
      <AimedArguments
        asker="prompt"
        actor={actor}
        action={asks ? choice.id : undefined}
        {...draft}
        footprint={footprint}
        refused={refused}
        onPick={(more) => setPicked({ ...picked, ...more })}
      />
      {text && <p class="hint">{text}</p>}
      {asks && ready && isAimed && (
        <Odds
          actor={actor}
          action={choice.id}
          values={untyped(draft)}
        />
      )}
    </Form>
  );
}
