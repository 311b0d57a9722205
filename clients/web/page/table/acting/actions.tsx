import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ActionOption } from "../../../client/wire.ts";
import { Problem } from "../../shell/outcome.tsx";
import { Button } from "../../ui/button.tsx";
import { isFighting } from "../fight.ts";
import { narrow, useWorkspace } from "../workspace.ts";
import { useEscape } from "../focus.ts";
import { useAnswer } from "../query.ts";
import { capitalised } from "../wording.ts";
import { Actor, useActor } from "./actor.tsx";
import { keyOf, withVariants } from "./arranging.ts";
import { Declare } from "./declare.tsx";
import type { Picks, Values } from "./draft.ts";
import { useFavourites } from "./favourites.ts";
import { Repeat, useIntent } from "./intent.tsx";
import { Menu } from "./menu.tsx";
import { Offers } from "./offers.tsx";
import { Pages, pagesOf } from "./spellbook.tsx";
import { aimedAt } from "./targets.ts";
import { GroupTurn, TurnButtons } from "./turns.tsx";

/** The form that is open: whose, which action's, in which turn, and what it starts with. */
interface Opened {
  actor: string;
  key: string;
  turn?: string;
  picks?: Picks;
}

/**
 * The actions of one of this seat's creatures. During a prompt (`asked`) only an open form shows,
 * and on a phone that too waits out of sight.
 */
export function Actions({ asked }: { asked: boolean }) {
  const workspace = useWorkspace();
  const { view } = workspace;
  const { actor: chosen, own, choose } = useActor();
  const [intent, noteDeclared] = useIntent();
  const [open, setOpen] = useState<Opened>();
  const [unfolded, setUnfolded] = useState(false);
  const [page, setPage] = useState<{ actor: string; turn?: string; level?: number }>();
  const turn = view.turn?.id;
  // A form that was opened while waiting for one's turn stays open when it comes.
  const declaring = open && own.includes(open.actor) &&
      (open.turn === turn || workspace.role === "player" || !isFighting(view, open.actor))
    ? open
    : undefined;
  const actor = declaring?.actor ?? chosen;
  const { value, problem } = useAnswer(
    actor ? { type: "options", actor } : undefined,
    workspace.version.value,
  );
  const all = value?.actor === actor ? value?.actions ?? [] : [];
  const actions = all.filter(({ id }) => id !== LETTING_GO);
  const option = withVariants(actions).find((each) => keyOf(each) === declaring?.key);
  const [pinned, togglePin] = useFavourites(actor);
  const tapped = workspace.tapped.value;
  const target = tapped && (view.creatures[tapped] ?? view.objects?.[tapped]) ? tapped : undefined;

  const element = useRef<HTMLDivElement>(null);
  const returnTo = useRef<string>(undefined);
  function openForm(option: ActionOption, given: Picks = {}) {
    setOpen({
      actor,
      key: keyOf(option),
      turn,
      picks: target ? aimedAt(option.arguments, target) : given,
    });
    workspace.tapped.value = undefined;
  }
  function close() {
    if (element.current?.contains(document.activeElement)) returnTo.current = declaring?.key;
    setOpen(undefined);
    workspace.tapped.value = undefined;
  }
  useEscape(option || target ? close : undefined);
  useLayoutEffect(() => {
    if (target || !declaring) setOpen(undefined);
  }, [target, !declaring]);
  useLayoutEffect(() => {
    if (option || !returnTo.current) return;
    const selector = `[data-action="${CSS.escape(returnTo.current)}"]`;
    element.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    returnTo.current = undefined;
  });

  const levels = pagesOf(actions);
  const level = levels.find((each) =>
    page?.actor === actor && page.turn === turn && each === page.level
  );
  const list = { actions, pinned, exploring: !isFighting(view, actor), onOpen: openForm };
  const onDeclare = (option: ActionOption, values: Values) => noteDeclared(actor, option, values);
  return (
    <div
      ref={element}
      class="actions"
      hidden={asked && (!option || narrow.value)}
    >
      {option
        ? (
          <Declare
            key={keyOf(option)}
            actor={actor}
            option={option}
            picks={declaring?.picks}
            onDeclare={onDeclare}
            pinned={pinned.includes(keyOf(option))}
            onPin={() => togglePin(keyOf(option))}
            onClose={close}
          />
        )
        : target && actor
        ? <Offers key={target} {...list} {...{ actor, target, onDeclare }} onClose={close} />
        : (
          <>
            <div class={`dock-head ${workspace.role === "gm" && !turn ? "paced" : ""}`}>
              {actor
                ? <Actor id={actor} own={own} onChange={choose} />
                : <p class="grow muted">{NOBODY[workspace.role]}</p>}
              <TurnButtons actor={actor} />
            </div>
            <div class="dock-body">
              <Problem text={problem} />
              <GroupTurn />
              {intent?.actor === actor && intent && (
                <Repeat
                  intent={intent}
                  onOpen={(picks) => setOpen({ actor, key: intent.key, turn, picks })}
                />
              )}
              {value?.under_way && value.actor === actor && (
                <p class="dock-row under-way" role="status">{value.under_way}</p>
              )}
              <Pages
                {...{ actor, levels, level }}
                onTurn={(level) => setPage({ actor, turn, level })}
              />
              <Menu
                {...list}
                {...{ levels, level }}
                items={view.creatures[actor]?.items}
                unfolded={unfolded}
                onUnfold={setUnfolded}
              />
              {all.length > actions.length && <Concentration actor={actor} />}
            </div>
          </>
        )}
    </div>
  );
}

const LETTING_GO = "stop_concentrating";

/** Kept out of the menu, so that no button moves as concentration comes and goes. */
function Concentration({ actor }: { actor: string }) {
  const { view, send } = useWorkspace();
  const effect = view.creatures[actor].effects?.find(({ name }) => name === "concentrating");
  return (
    <p class="row menu-reason">
      {capitalised(effect?.label || "concentrating")}.
      <Button small onClick={() => send({ type: "act", actor, action: LETTING_GO })}>
        Stop concentrating
      </Button>
    </p>
  );
}

const NOBODY: Record<string, string> = {
  gm: "There is nobody to act for yet.",
  player: "You have no creature yet. Ask your GM for one.",
};
