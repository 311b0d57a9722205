/** What the Amend dialog's forms have in common. */

import type { Amend } from "../../client/wire.ts";

/** The one change that an amendment makes to its step. */
export type Change = Pick<Amend, "drop" | "instead" | "before" | "index" | "total" | "outcome">;

export interface ChangeProps {
  /** The step's first commit. */
  step: number;
  /** Called with the change that the form describes, or with nothing while it is not filled in. */
  onChange: (change?: Change) => void;
}
