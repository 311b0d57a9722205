/** The questions that the fight is waiting on. */

import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Choice, PromptView } from "../../../client/wire.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { urgentPrompt } from "../../ui/dialog.tsx";
import { Checkbox, NumberField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { useWorkspace, type Workspace } from "../workspace.ts";
import { takeFocus } from "../focus.ts";
import { costText, nameOf, ruleText } from "../wording.ts";
import { AimedArguments } from "./arguments.tsx";
import { draftOf, firstMissing, type Picks, requireComplete } from "./draft.ts";

const KINDS: Record<PromptView["kind"], [IconName, string]> = {
  reaction: ["bolt", "react?"],
  choice: ["fork", "choose"],
  roll: ["dice", "roll your dice"],
  ruling: ["scales", "your ruling"],
};

/** Whether to alert this seat to a prompt. The GM is alerted only if no player will answer it. */
export function isUrgent({ role, view }: Workspace, { kind, creature }: PromptView): boolean {
  return role !== "gm" || kind === "ruling" || !view.creatures[creature]?.player;
}

export function Prompts() {
  const workspace = useWorkspace();
  const element = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<{ prompt: string; choice: string }>();
  const prompts = Object.entries(workspace.view.prompts);
  const urgent = prompts.filter(([, prompt]) => isUrgent(workspace, prompt));
  const [first] = urgent;
  useEffect(() => {
    if (!first) return;
    urgentPrompt.value = first[1].text;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
    // Move the focus to the prompt only if the user is not working elsewhere on the page.
    if (document.activeElement?.matches("body, .dock")) takeFocus(element.current);
    return () => (urgentPrompt.value = undefined);
  }, [first?.[0]]);
  return (
    <div ref={element} class="prompts" tabIndex={-1} hidden={!prompts.length}>
      {[...new Set([...urgent, ...prompts])].map(([id, prompt]) => (
        <Prompt
          key={id}
          id={id}
          prompt={prompt}
          opened={prompt.choices.find((each) => open?.prompt === id && open.choice === each.id)}
          onOpen={(choice) => setOpen(choice ? { prompt: id, choice } : undefined)}
        />
      ))}
      {workspace.role === "gm" && (prompts.length > 1 || !first) && (
        <Button
          small
          class="prompts-close"
          onClick={() => workspace.send({ type: "close_prompts" })}
        >
          Stop waiting and take the defaults
        </Button>
      )}
    </div>
  );
}

interface PromptProps {
  id: string;
  prompt: PromptView;
  /** The choice whose arguments are being filled in. */
  opened?: Choice;
  onOpen: (choice?: string) => void;
}

function Prompt(props: PromptProps) {
  const workspace = useWorkspace();
  const { prompt, opened } = props;
  const heading = useId();
  const urgent = isUrgent(workspace, prompt);
  const [icon, call] = KINDS[prompt.kind];
  const name = nameOf(workspace.view, prompt.creature);
  return (
    <section class={urgent ? "prompt urgent" : "prompt"} aria-labelledby={heading}>
      <div class="prompt-head">
        <span class="prompt-emblem">
          <Icon name={icon} />
        </span>
        <div class="grow" role={urgent ? "alert" : undefined}>
          <h2 id={heading}>{urgent ? `${name}: ${call}` : `${name} is deciding`}</h2>
          <p>{prompt.text}</p>
        </div>
        {prompt.deadline && !workspace.view.clock_paused && (
          <Countdown
            deadline={prompt.deadline}
          />
        )}
      </div>
      {prompt.kind === "roll"
        ? <TypedDice {...props} />
        : opened
        ? <ChoiceForm key={opened.id} {...props} choice={opened} />
        : <Choices {...props} />}
    </section>
  );
}

function Countdown({ deadline }: { deadline: number }) {
  const { session } = useWorkspace();
  const [now, setNow] = useState(session.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(session.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="prompt-clock" role="timer">
      <Icon name="clock" /> {Math.max(0, Math.ceil((deadline - now) / 1000))} s
    </span>
  );
}

function Choices({ id, prompt, onOpen }: PromptProps) {
  const { send, rules } = useWorkspace();
  const [remember, setRemember] = useState(false);
  const reacting = prompt.kind === "reaction";
  /**
   * A reaction opens a form only for a required argument. Other prompts open one for any argument.
   */
  const needsForm = ({ arguments: form = [] }: Choice) =>
    form.some(({ required }) => required || !reacting);
  const hasExtras = ({ arguments: form = [] }: Choice) =>
    form.some(({ choices = [], kind }) =>
      choices.length > 1 || kind === "number" || kind === "cell"
    );
  async function answer(choice: Choice) {
    if (needsForm(choice)) return onOpen(choice.id);
    const { values } = draftOf(choice.arguments ?? [], {});
    const answered = await send({ type: "answer", prompt: id, choice: choice.id, ...values });
    if (!answered || !remember) return;
    const passed = choice.id === prompt.default;
    for (const { id: reaction } of passed ? prompt.choices.filter((c) => c !== choice) : [choice]) {
      const answer = passed ? "never" : "always";
      await send({ type: "set_standing", creature: prompt.creature, reaction, answer });
    }
  }
  return (
    <>
      <ul class="choices">
        {prompt.choices.map((choice) => (
          <li key={choice.id} class={choice.text ? "explained" : undefined}>
            <button
              type="button"
              class="choice"
              onClick={() =>
                answer(choice)}
            >
              <span class="row">
                <b class="grow">{choice.label}</b>{" "}
                {costText(choice.cost, rules) && (
                  <span class="badge tone-accent">{costText(choice.cost, rules)}</span>
                )}
                {choice.id === prompt.default && <span class="badge">Default</span>}
              </span>{" "}
              {choice.text && <span class="choice-text">{ruleText(choice.text)}</span>}
            </button>
            {!needsForm(choice) && hasExtras(choice) && (
              <IconButton
                icon="settings"
                label={`Options for ${choice.label}`}
                onClick={() => onOpen(choice.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {reacting && (
        <Checkbox label="Answer the same way from now on" value={remember} onChange={setRemember} />
      )}
    </>
  );
}

function ChoiceForm({ id, prompt, choice, onOpen }: PromptProps & { choice: Choice }) {
  const { session } = useWorkspace();
  const [picks, setPicks] = useState<Picks>({});
  const draft = draftOf(choice.arguments ?? [], picks);
  async function answer() {
    const values = requireComplete(draft);
    await session.request({ type: "answer", prompt: id, choice: choice.id, ...values });
    onOpen(undefined);
  }
  return (
    <Form class="stack tight" label={choice.label} onSubmit={answer}>
      <div ref={takeFocus} tabIndex={-1} class="row">
        <IconButton icon="back" label="Back to the choices" onClick={() => onOpen(undefined)} />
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

function TypedDice({ id, prompt }: PromptProps) {
  const { session, send } = useWorkspace();
  const dice = prompt.dice ?? [];
  const [faces, setFaces] = useState<Record<number, number | undefined>>({});
  const answer = () =>
    session.request({ type: "answer", prompt: id, faces: dice.map((_, place) => faces[place]!) });
  return (
    <Form class="row bottom" label="Your dice" onSubmit={answer}>
      {dice.map((sides, place) => (
        <NumberField
          key={place}
          required
          class="typed-die"
          label={dice.length > 1 ? `d${sides} #${place + 1}` : `d${sides}`}
          min={1}
          max={sides}
          value={faces[place]}
          onChange={(face) => setFaces({ ...faces, [place]: face })}
        />
      ))}
      <Button type="submit" kind="primary" icon="check">Use these</Button>
      {prompt.choices.map(({ id: choice, label }) => (
        <Button
          key={choice}
          icon="dice"
          onClick={() => send({ type: "answer", prompt: id, choice })}
        >
          {label}
        </Button>
      ))}
    </Form>
  );
}
