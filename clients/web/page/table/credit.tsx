import type { SystemEntry } from "../../client/wire.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useWorkspace } from "./workspace.ts";

/** The rule system's name, which opens where its rules come from and under what licence. */
export function SystemName({ rules }: { rules: SystemEntry }) {
  const { open, close } = useWorkspace();
  const credit = (
    <Dialog title={rules.name} onClose={close}>
      <p class="credit">{rules.credit.replaceAll("*", "")}</p>
    </Dialog>
  );
  return (
    <button
      type="button"
      class="system-name"
      title="About these rules"
      onClick={() => open(credit)}
    >
      {rules.name}
    </button>
  );
}
