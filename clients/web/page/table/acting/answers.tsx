/** The choices of a prompt, and the form of one that takes arguments. */

import { useState } from "preact/hooks";
import type { Choice, PromptView } from "../../../client/wire.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Form } from "../../ui/form.tsx";
import { takeFocus } from "../focus.ts";
import { useWorkspace } from "../workspace.ts";
import { costText, ruleText } from "../wording.ts";
import { AimedArguments } from "./arguments.tsx";
import { draftOf, firstMissing, type Picks, requireComplete } from "./draft.ts";
import { defaultTargets } from "./targets.ts";

/** A reaction needs a form only for a required argument. Other prompts need one for any. */
export function needsForm({ kind }: PromptView, { arguments: form = [] }: Choice): boolean {
  return form.some(({ required }) => required || kind !== "reaction");
}

function hasExtras({ arguments: form = [] }: Choice): boolean {
  return form.some(({ choices = [], kind }) =>
    choices.length > 1 || kind === "number" || kind === "cell"
  );
}

interface ChoicesProps {
  prompt: PromptView;
  choices: Choice[];
  /** Whether the answer is to stand from now on. A standing answer cannot hold arguments. */
  standing: boolean;
  onAnswer: (choice: Choice) => void;
  onOpen: (choice: string) => void;
}

export function Choices({ prompt, choices, standing, onAnswer, onOpen }: ChoicesProps) {
  const { rules } = useWorkspace();
  return (
    <ul class="choices">
      {choices.map((choice) => {
        const form = needsForm(prompt, choice);
        const cost = costText(choice.cost, rules);
        const text = standing && form
          ? "This needs a choice each time. Untick the box to take it."
          : ruleText(choice.text);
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

export function ChoiceForm({ id, prompt, choice, onClose }: ChoiceFormProps) {
  const { session, view } = useWorkspace();
  const [picks, setPicks] = useState<Picks>({});
  const form = choice.arguments ?? [];
  const draft = draftOf(form, { ...defaultTargets(view, prompt.creature, form), ...picks });
  async function answer() {
    const values = requireComplete(draft);
    await session.request({ type: "answer", prompt: id, choice: choice.id, ...values });
    onClose();
  }
  return (
    <Form class="stack tight" label={choice.label} onSubmit={answer}>
      <div ref={takeFocus} tabIndex={-1} class="row">
        <IconButton icon="back" label="Back to the choices" onClick={onClose} />
        <h3 class="grow">{choice.label}</h3>
        <Button
          type="submit"
          kind="primary"
          icon="check"
          class="confirm"
          aria-disabled={!!firstMissing(draft)}
        >
          Confirm
        </Button>
      </div>
      <AimedArguments
        asker="prompt"
        actor={prompt.creature}
        {...draft}
        onPick={(name, value) => setPicks({ ...picks, [name]: value })}
      />
      {choice.text && <p class="hint">{ruleText(choice.text)}</p>}
    </Form>
  );
}
