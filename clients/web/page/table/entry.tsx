/** One creature's row in the tracker. */

import type { Request } from "../../client/mod.ts";
import type { CreatureView, SystemEntry } from "../../client/wire.ts";
import { IconButton } from "../ui/button.tsx";
import { Icon } from "../ui/icons.tsx";
import { memo } from "../ui/memo.ts";
import { Face, HealthBar, healthText, Marks, Pools } from "./creature.tsx";

/** What the GM can do with a creature from its row. */
const BUTTONS = {
  join_fight: ["sword", (name: string) => `Bring ${name} into the fight`],
  leave_fight: ["door", (name: string) => `Take ${name} out of the fight`],
  switch_turn: ["play", (name: string) => `Play ${name} now`],
} as const;

interface EntryProps {
  id: string;
  creature: CreatureView;
  rules?: SystemEntry;
  fighting: boolean;
  grouped: boolean;
  active: boolean;
  awaited: boolean;
  selected: boolean;
  tabStop: boolean;
  button?: keyof typeof BUTTONS;
  onTouch?: (id: string) => void;
  send?: (request: Request) => unknown;
}

export const Entry = memo((props: EntryProps) => {
  const { id, creature, rules, active, awaited, button, onTouch, send } = props;
  const classes = `entry ${props.selected ? "selected" : ""} ${creature.health}`;
  const content = (
    <>
      <span class="entry-place" title="Initiative">
        {active && <Icon name="play" />}
        {creature.initiative}
      </span>
      <Face creature={creature} />
      <span class="entry-body">
        <span class="entry-head">
          <b class="grow">
            <bdi>{creature.name}</bdi>
            {creature.player && <bdi class="entry-player">{creature.player}</bdi>}
          </b>
          <span class="entry-health">{healthText(creature)}</span>
        </span>
        <HealthBar creature={creature} />
        <span class="entry-marks">
          <Pools
            id={id}
            creature={creature}
            rules={rules}
            exploring={!props.fighting}
            waiting={!active}
          />
          <Marks creature={creature} />
          {awaited && (
            <span class="badge tone-accent">
              <Icon name="clock" />Deciding
            </span>
          )}
        </span>
      </span>
    </>
  );
  return (
    <li class={props.grouped ? "grouped" : undefined} aria-current={active || undefined}>
      {onTouch
        ? (
          <button
            type="button"
            class={classes}
            data-creature={id}
            tabIndex={props.tabStop ? 0 : -1}
            onClick={() => onTouch(id)}
          >
            {content}
          </button>
        )
        : <div class={classes}>{content}</div>}
      {send && button && (
        <IconButton
          small
          icon={BUTTONS[button][0]}
          label={BUTTONS[button][1](creature.name)}
          tabIndex={props.tabStop ? 0 : -1}
          onClick={() =>
            send(
              button === "switch_turn"
                ? { type: button, creature: id }
                : { type: button, creatures: [id] },
            )}
        />
      )}
    </li>
  );
});
