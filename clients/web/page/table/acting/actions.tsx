import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ActionOption } from "../../../client/wire.ts";
import { Problem } from "../../shell/outcome.tsx";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { Face, healthText, lineUp, Pools } from "../creature.tsx";
import { useWorkspace } from "../workspace.ts";
import { useEscape } from "../focus.ts";
import { useAnswer } from "../query.ts";
import { costText, ruleText } from "../wording.ts";
import { Declare } from "./declare.tsx";

/** The first action with each of these tags keeps its place at the front. */
const STAPLES: Record<string, IconName> = { attack: "sword", move: "move" };

/** Short forms of refusals, to fit on an action's button. Its form shows the whole sentence. */
const IN_BRIEF: Record<string, string> = {
  already_used: "Already used",
  cannot_afford: "Cannot afford",
  cannot_move: "Cannot move",
  not_your_turn: "Not your turn",
  out_of_range: "Out of range",
};

/**
 * The actions of one of this seat's creatures. During a prompt (`asked`), only an open form shows.
 */
export function Actions({ asked }: { asked: boolean }) {
  const workspace = useWorkspace();
  const { view } = workspace;
  const own = lineUp(view).filter(workspace.controls);
  const [chosen, choose] = useState<{ actor: string; turn?: string }>();
  const [open, setOpen] = useState<{ actor: string; action: string; turn?: string }>();
  const turn = view.turn?.id;
  const wanted = [chosen?.turn === turn && chosen?.actor, view.turn?.creature, chosen?.actor];
  // A form that was opened while waiting for one's turn stays open when it comes.
  const declaring = open && own.includes(open.actor) &&
      (open.turn === turn || workspace.role === "player")
    ? open
    : undefined;
  const actor = declaring?.actor ?? wanted.find((id) => id && own.includes(id)) as string ?? own[0];
  const { value, problem } = useAnswer(
    actor ? { type: "options", actor } : undefined,
    workspace.version.value,
  );
  const actions = value?.actor === actor ? value?.actions ?? [] : [];
  const option = actions.find(({ id }) => id === declaring?.action);

  const element = useRef<HTMLDivElement>(null);
  const returnTo = useRef<string>(undefined);
  function close() {
    if (element.current?.contains(document.activeElement)) returnTo.current = option?.id;
    setOpen(undefined);
  }
  useEscape(option && close);
  useLayoutEffect(() => {
    if (option || !returnTo.current) return;
    const selector = `[data-action="${CSS.escape(returnTo.current)}"]`;
    element.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    returnTo.current = undefined;
  });

  return (
    <div
      ref={element}
      class="actions"
      hidden={asked && !option}
    >
      {option
        ? (
          <Declare
            key={option.id}
            actor={actor}
            option={option}
            onClose={close}
          />
        )
        : (
          <>
            <div class="dock-head">
              {actor
                ? <Actor id={actor} own={own} onChange={(actor) => choose({ actor, turn })} />
                : <p class="grow muted">{NOBODY[workspace.role]}</p>}
              <TurnButton />
            </div>
            <div class="dock-body">
              <Problem text={problem} />
              <Menu actions={actions} onOpen={(action) => setOpen({ actor, action, turn })} />
            </div>
          </>
        )}
    </div>
  );
}

const NOBODY: Record<string, string> = {
  gm: "There is nobody to act for yet.",
  player: "You have no creature yet. Ask your GM for one.",
};

function Actor(
  { id, own, onChange }: { id: string; own: string[]; onChange: (id: string) => void },
) {
  const { view, rules } = useWorkspace();
  const creature = view.creatures[id];
  const options = own.map((id) => ({ id, label: view.creatures[id].name }));
  return (
    <>
      <Face creature={creature} />
      <div class="actor grow">
        {own.length > 1
          ? <Select bare label="Act as" value={id} options={options} onChange={onChange} />
          : <h2>{creature.name}</h2>}
        <span class="pool">{healthText(creature)}</span>
        <p class="actor-pools">
          <Pools creature={creature} rules={rules} pips />
        </p>
      </div>
    </>
  );
}

function TurnButton() {
  const { view, role, controls, send } = useWorkspace();
  const { turn } = view;
  if (!turn) {
    return role === "gm"
      ? (
        <Button kind="primary" icon="play" onClick={() => send({ type: "start" })}>
          Start fight
        </Button>
      )
      : null;
  }
  if (role !== "gm" && !controls(turn.creature ?? "")) return null;
  return (
    <Button
      kind="primary"
      icon="next"
      class="end-turn"
      onClick={() => send({ type: "end_turn", turn: turn.id })}
    >
      End turn
    </Button>
  );
}

function Menu({ actions, onOpen }: { actions: ActionOption[]; onOpen: (id: string) => void }) {
  const { rules } = useWorkspace();
  const icons = new Map(
    Object.entries(STAPLES).map(([tag, icon]) => {
      const tagged = actions.filter(({ id, tags }) => id === tag || tags?.includes(tag));
      return [tagged.find(({ id }) => id === tag) ?? tagged[0], icon];
    }),
  );
  const usable = actions.filter(({ available }) => available);
  const ordered = [...new Set([...icons.keys(), ...usable, ...actions])].filter(Boolean);
  // Out of turn every action has the same reason, and once is enough to say it.
  const reasons = Map.groupBy(actions, ({ why_not }) => why_not?.message);
  const general = [...reasons].find(([why, some]) => why && some.length > actions.length / 2)?.[0];
  return (
    <>
      {general && <p class="menu-reason">{general}</p>}
      <ul class="menu" aria-label="Actions">
        {ordered.map((each) => {
          const why = each.why_not?.message;
          return (
            <li key={each.id}>
              <button
                type="button"
                class={each.available ? "action" : "action barred"}
                data-action={each.id}
                title={why ?? ruleText(each.text)}
                onClick={() => onOpen(each.id)}
              >
                <b>{icons.has(each) && <Icon name={icons.get(each)!} />} {each.name}</b>{" "}
                <span class="action-cost">
                  {why && why !== general
                    ? IN_BRIEF[each.why_not!.code] ?? "Not now"
                    : costText(each.cost, rules) || (why ? "" : "Free")}
                </span>{" "}
                {why && <span class="visually-hidden">Unavailable: {why}</span>}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
