import type { Created } from "../../client/wire.ts";
import { linkTo } from "../connection.ts";
import { seatName } from "../table/wording.ts";
import { Dialog } from "../ui/dialog.tsx";
import { CopyField } from "../ui/sharing.tsx";

/** The links of a table that has just been made, imported or forked. */
export function CreatedDialog({ created, onClose }: { created: Created; onClose: () => void }) {
  const open = <a class="button primary" href={linkTo(created.tokens.gm)}>Open as GM</a>;
  return (
    <Dialog title="Your table is ready" onClose={onClose} footer={open}>
      <div class="stack">
        <p class="muted">
          Whoever has a link has its seat, so send each to one person. The GM can show them again at
          the table.
        </p>
        {Object.entries(created.tokens).map(([seat, token]) => (
          <div key={seat} class="stack tight">
            <strong class="small">{seatName(seat)}</strong>
            <CopyField label={`${seatName(seat)} link`} value={linkTo(token)} />
          </div>
        ))}
      </div>
    </Dialog>
  );
}
