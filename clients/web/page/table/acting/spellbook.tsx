/** Splits a long list of spells by level, so that a caster's actions fit on a phone. */

import type { ActionOption } from "../../../client/wire.ts";
import { Button } from "../../ui/button.tsx";
import { Pips } from "../creature.tsx";
import { levelName, levelsOf } from "../wording.ts";
import { useWorkspace } from "../workspace.ts";

const MOST_IN_ONE_LIST = 6;

/** The levels that get a page of their own. A few spells stay among the other actions. */
export function pagesOf(actions: readonly ActionOption[]): number[] {
  const spells = actions.filter(({ level }) => level !== undefined);
  return spells.length > MOST_IN_ONE_LIST ? levelsOf(spells) : [];
}

interface PagesProps {
  actor: string;
  levels: number[];
  /** The level that is open. Left out, the other actions are. */
  level?: number;
  onTurn: (level?: number) => void;
}

export function Pages({ actor, levels, level, onTurn }: PagesProps) {
  const { view, rules } = useWorkspace();
  if (!levels.length) return null;
  const slots = (each: number) => view.creatures[actor].pools?.[rules?.slots?.[each - 1] ?? ""];
  return (
    <div class="spell-pages" role="group" aria-label="Spells by level">
      <Button small aria-pressed={level === undefined} onClick={() => onTurn()}>Actions</Button>
      {levels.map((each) => (
        <Button
          key={each}
          small
          aria-pressed={level === each}
          onClick={() => onTurn(each)}
        >
          {levelName(each)}
          <Pips left={slots(each) ?? 0} />
        </Button>
      ))}
    </div>
  );
}
