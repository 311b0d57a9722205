/** The questions that the fight is waiting on. */

import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Choice, PromptView } from "../../../client/wire.ts";
import { Button } from "../../ui/button.tsx";
import { urgentPrompt } from "../../ui/dialog.tsx";
import { Checkbox } from "../../ui/fields.tsx";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { useWorkspace, type Workspace } from "../workspace.ts";
import { isFighting } from "../fight.ts";
import { takeFocus } from "../focus.ts";
import { healthText, Pools } from "../creature.tsx";
import { nameOf } from "../wording.ts";
import { ChoiceForm, Choices, needsForm } from "./answers.tsx";
import { draftOf } from "./draft.ts";
import { defaultTargets } from "./targets.ts";
import { TypedDice } from "./typed-dice.tsx";

const KINDS: Record<PromptView["kind"], [IconName, string]> = {
  reaction: ["bolt", "react?"],
  choice: ["fork", "choose"],
  roll: ["dice", "roll your dice"],
  ruling: ["scales", "your ruling"],
};

/** Whether to alert this seat to a prompt. The GM is alerted only if no player will answer it. */
export function isUrgent(
  { role, view }: Pick<Workspace, "role" | "view">,
  { kind, creature }: PromptView,
): boolean {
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

function Prompt({ id, prompt, opened, onOpen }: PromptProps) {
  const workspace = useWorkspace();
  const { view, rules, send } = workspace;
  const heading = useId();
  const [standing, setStanding] = useState(false);
  const urgent = isUrgent(workspace, prompt);
  const [icon, call] = KINDS[prompt.kind];
  const name = nameOf(view, prompt.creature);
  const creature = view.creatures[prompt.creature];
  // Pass and "Roll for me" sit by the heading, where no form or long list can hide them.
  const wayOut = ["reaction", "roll"].includes(prompt.kind)
    ? prompt.choices.find((each) => each.id === prompt.default)
    : undefined;
  const choices = prompt.choices.filter((each) => each !== wayOut);

  function answer(choice: Choice) {
    const form = choice.arguments ?? [];
    const { values } = draftOf(form, defaultTargets(view, prompt.creature, form));
    send({ type: "answer", prompt: id, choice: choice.id, ...values });
    if (!standing) return;
    const answer = choice === wayOut ? "never" : "always";
    for (const { id: reaction } of choice === wayOut ? choices : [choice]) {
      send({ type: "set_standing", creature: prompt.creature, reaction, answer });
    }
  }
  return (
    <section class={urgent ? "prompt urgent" : "prompt"} aria-labelledby={heading}>
      <div class="prompt-head">
        <span class="prompt-emblem">
          <Icon name={icon} />
        </span>
        <div class="grow">
          <h2 id={heading}>{urgent ? `${name}: ${call}` : `${name} is deciding`}</h2>
          {creature && (
            <p class="actor-pools">
              <span class="pool">{healthText(creature)}</span>
              <Pools
                id={prompt.creature}
                creature={creature}
                rules={rules}
                exploring={!isFighting(view, prompt.creature)}
                waiting={view.turn?.creature !== prompt.creature}
              />
            </p>
          )}
        </div>
        {prompt.deadline && !view.clock_paused && <Countdown deadline={prompt.deadline} />}
        {wayOut && <Button class="way-out" onClick={() => answer(wayOut)}>{wayOut.label}</Button>}
      </div>
      <p role={urgent ? "alert" : undefined}>
        {urgent && <span class="visually-hidden">{name}: {call}</span>}
        {prompt.text}
      </p>
      {prompt.kind === "roll" ? <TypedDice id={id} prompt={prompt} /> : opened
        ? (
          <ChoiceForm
            key={opened.id}
            id={id}
            prompt={prompt}
            choice={opened}
            onClose={() => onOpen()}
          />
        )
        : (
          <Choices
            prompt={prompt}
            choices={choices}
            standing={standing}
            onAnswer={answer}
            onOpen={onOpen}
          />
        )}
      {prompt.kind === "reaction" && !opened && (
        <Checkbox
          label={choices.every((each) => needsForm(prompt, each))
            ? "Pass on this from now on"
            : "Answer the same way from now on"}
          value={standing}
          onChange={setStanding}
        />
      )}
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
