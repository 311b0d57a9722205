/** Which of a seat's creatures the dock acts for. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Select } from "../../ui/fields.tsx";
import { Face, healthText, lineUp, Pools } from "../creature.tsx";
import { isFighting } from "../fight.ts";
import { useWorkspace } from "../workspace.ts";

/**
 * The creature that was picked in this turn, or else the active one, the last picked or the first
 * that is standing. Between fights, selecting a creature picks it.
 */
export function useActor() {
  const { view, controls, selected } = useWorkspace();
  const own = lineUp(view).filter(controls);
  const turn = view.turn?.id;
  const [chosen, setChosen] = useState<{ actor: string; turn?: string }>();
  const choose = (actor: string) => setChosen({ actor, turn });
  useLayoutEffect(() => {
    if (!turn && selected.value && controls(selected.value)) choose(selected.value);
  }, [selected.value]);
  const standing = Object.keys(view.creatures)
    .find((id) => controls(id) && view.creatures[id].health !== "down");
  const wanted = [chosen?.turn === turn && chosen?.actor, view.turn?.creature, chosen?.actor];
  const actor = wanted.find((id) => id && own.includes(id)) as string ?? standing ?? own[0];
  return { actor, own, choose };
}

export function Actor(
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
          <Pools
            id={id}
            creature={creature}
            rules={rules}
            exploring={!isFighting(view, id)}
            waiting={view.turn?.creature !== id}
            pips
          />
        </p>
      </div>
    </>
  );
}
