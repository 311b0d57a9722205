import { useState } from "preact/hooks";
import type { Link } from "../../client/wire.ts";
import { linkTo, pageAddress } from "../connection.ts";
import { Answer } from "../shell/outcome.tsx";
import { useWorkspace } from "../table/workspace.ts";
import { useAnswer } from "../table/query.ts";
import { seatName, titled } from "../table/wording.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { CopyField, QrCode } from "../ui/sharing.tsx";
import { attempt, toast } from "../ui/toasts.tsx";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Links() {
  const { session, close } = useWorkspace();
  const [changes, setChanges] = useState(0);
  const [seat, setSeat] = useState("");
  const links = useAnswer({ type: "links", base: pageAddress() }, changes);
  const changed = () => setChanges((count) => count + 1);
  async function addSeat() {
    if (links.value?.some((link) => link.seat === seat.trim())) {
      throw new Error(`There is a seat called ${seat.trim()} already.`);
    }
    await session.request({ type: "replace_link", seat: seat.trim() });
    setSeat("");
    changed();
  }
  const rank = ({ seat }: Link) => ["spectator", "gm"].indexOf(seat);
  return (
    <Dialog title="Links" size="wide" onClose={close}>
      <div class="stack">
        {LOOPBACK.test(location.hostname) && (
          <p class="notice small">
            These links work on this computer only. For phones, start the server with{" "}
            <code>--host 0.0.0.0</code> and open this page by the computer’s network address.
          </p>
        )}
        <Answer query={links}>
          {(all) => (
            <ul class="links">
              {all!.toSorted((one, other) => rank(one) - rank(other)).map((link) => (
                <Seat key={link.seat} link={link} onChange={changed} />
              ))}
            </ul>
          )}
        </Answer>
        <Form class="row bottom" label="New seat" onSubmit={addSeat}>
          <TextField required class="grow" label="New player" value={seat} onChange={setSeat} />
          <Button type="submit" icon="plus">Add a seat</Button>
        </Form>
      </div>
    </Dialog>
  );
}

function Seat({ link: { seat, token, qr = [] }, onChange }: { link: Link; onChange: () => void }) {
  const { view, session, send } = useWorkspace();
  // Players can often see the GM's screen, so the GM's own link is not displayed openly.
  const [shown, show] = useState(seat !== "gm");
  const name = seatName(seat);
  const [asking, ask] = useState<"replace" | "revoke">();
  async function replace() {
    const made = await session.request({ type: "replace_link", seat });
    toast(
      seat === "gm"
        ? "Your link is new. Bookmark it again."
        : `${name} has a new link. Send it to them.`,
    );
    if (seat === "gm") location.replace(linkTo(made.token!));
    else onChange();
  }
  async function revoke() {
    await session.request({ type: "revoke_link", seat });
    toast(`The link for ${name} no longer works.`);
    onChange();
  }
  return (
    <li class="link" aria-label={name}>
      {token && shown && <QrCode label={`QR code for ${name}`} rows={qr} />}
      <div class="stack tight grow">
        <h3>
          {name} {!token && <span class="badge tone-danger">Revoked</span>}
          {!!session.presence.value[seat] && <span class="badge tone-good">Connected</span>}
        </h3>
        {token && shown && <CopyField label={`Link for ${name}`} value={linkTo(token)} />}
        <div class="row">
          {!shown && <Button small icon="eye" onClick={() => show(true)}>Show my link</Button>}
          {token && shown && <Button small onClick={() => ask("replace")}>Replace</Button>}
          {!token && <Button small onClick={() => attempt(replace())}>Make a new link</Button>}
          {token && seat !== "gm" && (
            <Button small kind="danger" onClick={() => ask("revoke")}>Revoke</Button>
          )}
        </div>
        {token && !["gm", "spectator"].includes(seat) && (
          <Checkbox
            label="Types in real dice"
            value={!!view.typed_dice?.includes(seat)}
            onChange={(typed) => send({ type: "set_dice", seat, typed })}
          />
        )}
      </div>
      {asking && (
        <Confirm
          question={`${titled(asking)} the link for ${name}?`}
          verb={`${titled(asking)} the link`}
          onConfirm={asking === "replace" ? replace : revoke}
          onClose={() => ask(undefined)}
        >
          The present link stops working for good, and whoever is using it is cut off.
        </Confirm>
      )}
    </li>
  );
}
