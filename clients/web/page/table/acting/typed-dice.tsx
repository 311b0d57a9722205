import { useState } from "preact/hooks";
import type { PromptView } from "../../../client/wire.ts";
import { Button } from "../../ui/button.tsx";
import { NumberField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { useWorkspace } from "../workspace.ts";

type Faces = Record<string, number | undefined>;

interface Box {
  key: string;
  label: string;
  sides: number;
}

/** The boxes of each set of dice. An exploding die gains a box each time that it shows its top. */
function boxesOf({ dice = [], layout }: PromptView, faces: Faces): Box[][] {
  const sets: Box[][] = Array.from({ length: layout?.sets ?? 1 }, () => []);
  const size = dice.length / sets.length;
  for (const [place, sides] of dice.entries()) {
    const set = sets[Math.floor(place / size)];
    const label = size > 1 ? `d${sides} #${place % size + 1}` : `d${sides}`;
    set.push({ key: `${place}`, label, sides });
    const explodes = layout?.exploding?.includes(place);
    for (let extra = 1; explodes && faces[set.at(-1)!.key] === sides; extra++) {
      set.push({ key: `${place}+${extra}`, label: `${label} extra ${extra}`, sides });
    }
  }
  return sets;
}

/** The form for the faces of real dice. */
export function TypedDice({ id, prompt }: { id: string; prompt: PromptView }) {
  const { session } = useWorkspace();
  const [faces, setFaces] = useState<Faces>({});
  const sets = boxesOf(prompt, faces);
  const answer = () =>
    session.request({
      type: "answer",
      prompt: id,
      faces: sets.flat().map(({ key }) => faces[key]!),
    });
  return (
    <Form class="typed-dice" label="Your dice" onSubmit={answer}>
      {sets.map((boxes, place) => (
        <fieldset key={place}>
          {sets.length > 1 && <legend>Set {place + 1}</legend>}
          {boxes.map(({ key, label, sides }) => (
            <NumberField
              key={key}
              required
              label={label}
              min={1}
              max={sides}
              value={faces[key]}
              onChange={(face) => setFaces({ ...faces, [key]: face })}
            />
          ))}
        </fieldset>
      ))}
      <Button type="submit" kind="primary" icon="check">Use these</Button>
    </Form>
  );
}
