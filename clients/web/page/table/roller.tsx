import { useState } from "preact/hooks";
import { Button, IconButton } from "../ui/button.tsx";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { useWorkspace } from "./workspace.ts";

const COMMON_DICE = ["d4", "d6", "d8", "d10", "d12", "d20"];

/** The dialog for free rolls, and for choosing between real dice and the server's. */
export function Roller() {
  const workspace = useWorkspace();
  const [dice, setDice] = useState("");
  const [secret, setSecret] = useState(false);
  return (
    <Form
      class="roller"
      label="Dice roller"
      onSubmit={() => workspace.session.request({ type: "roll", dice, secret })}
    >
      <div data-repeats class="roller-dice">
        {COMMON_DICE.map((die) => (
          <Button
            key={die}
            small
            aria-label={`Roll ${die}`}
            onClick={() => workspace.send({ type: "roll", dice: die, secret })}
          >
            {die}
          </Button>
        ))}
      </div>
      <div class="row">
        <TextField
          bare
          required
          class="grow"
          label="Dice to roll"
          placeholder="2d6+3, 2d20kh1…"
          value={dice}
          onChange={setDice}
        />
        <IconButton
          icon="eyeOff"
          label="Roll in secret"
          aria-pressed={secret}
          onClick={() => setSecret(!secret)}
        />
        <Button type="submit" icon="dice">Roll</Button>
      </div>
      <Checkbox
        label="I roll real dice and type them in"
        value={!!workspace.view.typed_dice?.includes(workspace.seat)}
        onChange={(typed) => workspace.send({ type: "set_dice", typed })}
      />
    </Form>
  );
}
