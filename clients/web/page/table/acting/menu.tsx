import type { ActionOption, Item } from "../../../client/wire.ts";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { useWorkspace } from "../workspace.ts";
import { costText, ruleText, titled, titleOf } from "../wording.ts";
import { arrange, hasTag, keyOf } from "./arranging.ts";
import type { Picks } from "./draft.ts";
import { suppliesOf } from "./supplies.ts";

const ICONS: Record<string, IconName> = {
  spell: "spark",
  attack: "sword",
  routines: "sword",
  move: "move",
  defend: "shield",
  operate: "door",
  search: "search",
  observe: "search",
};

/** Short forms of refusals, to fit on an action's button. Its form shows the whole sentence. */
const IN_BRIEF: Record<string, string> = {
  already_used: "Already used",
  cannot_afford: "Cannot afford",
  cannot_move: "Cannot move",
  not_your_turn: "Not your turn",
  out_of_range: "Out of range",
};

interface MenuProps {
  actions: ActionOption[];
  /** What the creature carries. Outside a fight, each potion or the like has a button. */
  items?: Item[];
  pinned: string[];
  /** The levels whose spells have a page of their own, and the one that is open. */
  levels: number[];
  level?: number;
  /** Whether the creature is in no fight. */
  exploring: boolean;
  unfolded: boolean;
  onUnfold: (unfolded: boolean) => void;
  onOpen: (option: ActionOption, picks?: Picks) => void;
}

/** A price less the slot that its page is named for. */
function without(cost: Record<string, number>, slot?: string): Record<string, number> {
  return slot ? { ...cost, [slot]: 0 } : cost;
}

/** A creature's actions, each in a place that stays the same whether or not it is available. */
export function Menu(props: MenuProps) {
  const { actions, items = [], pinned, exploring, unfolded, onUnfold, onOpen } = props;
  const { levels, level } = props;
  const { rules } = useWorkspace();
  const others = actions.filter((each) =>
    !levels.includes(each.level!) || pinned.includes(keyOf(each))
  );
  const { front, folded } = level === undefined
    ? arrange(others, pinned, exploring)
    : { front: actions.filter((each) => each.level === level), folded: [] };
  // Out of turn every action has the same reason, and once is enough to say it.
  const reasons = actions.map(({ why_not }) => why_not?.message);
  const general = reasons.find((why) =>
    why && reasons.filter((other) => other === why).length > actions.length / 2
  );
  const item = (option: ActionOption) => (
    <li key={keyOf(option)}>
      <ActionButton
        option={level
          ? { ...option, cost: without(option.cost, rules?.slots?.[level - 1]) }
          : option}
        icon={pinned.includes(keyOf(option)) ? "star" : undefined}
        explained={general}
        exploring={exploring}
        onClick={() => onOpen(option)}
      />
    </li>
  );
  const remedy = folded.find((each) => each.available && hasTag(each, "recover"));
  return (
    <>
      <ul class="menu" aria-label="Actions">
        {front.map(item)}
        {exploring && level === undefined &&
          suppliesOf(items, actions).map(({ item, action, picks }) => (
            <li key={`item ${item.id}`}>
              <ActionButton
                exploring
                option={{ ...action, name: titleOf(item), text: item.text || action.text }}
                icon="box"
                explained={general}
                onClick={() => onOpen(action, picks)}
              />
            </li>
          ))}
        {folded.length > 0 && (
          <li key="the fold">
            <button
              type="button"
              class="menu-fold"
              aria-expanded={unfolded}
              onClick={() => onUnfold(!unfolded)}
            >
              <b>
                <Icon name={unfolded ? "up" : "down"} /> More
              </b>{" "}
              <span class="action-cost">
                {remedy ? `${remedy.name}…` : `${folded.length} actions`}
              </span>
            </button>
          </li>
        )}
        {unfolded && folded.map(item)}
      </ul>
      {general && <p class="menu-reason">{general}</p>}
    </>
  );
}

interface ActionButtonProps {
  option: ActionOption;
  icon?: IconName;
  /** A reason that is shown elsewhere, so that the button can show its cost instead. */
  explained?: string;
  /** Outside a fight most actions are free, so that goes without saying. */
  exploring: boolean;
  onClick: () => void;
}

export function ActionButton(
  { option, explained, exploring, onClick, ...props }: ActionButtonProps,
) {
  const { rules } = useWorkspace();
  const why = option.why_not;
  // A move is quoted at its shortest, and "5 ft of movement" would read as all that is left.
  const isByDistance = option.id === "move" && Object.values(option.cost).some((each) => each > 1);
  const terms = [
    isByDistance ? "By distance" : costText(option.cost, rules) || (why || exploring ? "" : "Free"),
    option.uses,
    option.by_ruling && "GM rules",
  ];
  const icon = props.icon ?? (option.by_ruling || option.manual ? "scales" : undefined) ??
    Object.entries(ICONS).find(([tag]) => hasTag(option, tag))?.[1];
  return (
    <button
      type="button"
      class={option.available ? "action" : "action barred"}
      data-action={keyOf(option)}
      title={why?.message ?? ruleText(option.text)}
      onClick={onClick}
    >
      <b>{icon && <Icon name={icon} />} {option.name}</b>{" "}
      {option.given && <span class="visually-hidden action-kind">{titled(option.id)}</span>}{" "}
      <span class="action-cost">
        {why && why.message !== explained
          ? why.code === "already_used" && option.uses || (IN_BRIEF[why.code] ?? "Not now")
          : terms.filter(Boolean).join(" · ")}
      </span>{" "}
      {why && <span class="visually-hidden">Unavailable: {why.message}</span>}
    </button>
  );
}
