import { signal } from "@preact/signals";
import type { Session } from "../session.ts";
import { type LogSource, tableSource } from "./sources/source.ts";

export type RecordsTab =
  | "timeline"
  | "audit"
  | "explain"
  | "replay"
  | "fights"
  | "statistics"
  | "export";

/** One number of a creature or an object. */
export interface Subject {
  creature: string;
  field: string;
  /** Whether it was tapped on this seat's own sheet, and so is known to exist. */
  fromSheet?: boolean;
}

/** The state that the tabs of the records share, so that one tab can link to another. */
export class Archive {
  readonly tab = signal<RecordsTab>("audit");
  /** The seat whose view of the past is shown, in every tab. */
  readonly seat = signal("");
  /** The fight picked for the replay and the statistics. */
  readonly fight = signal<number | undefined>(undefined);
  /** The commit that the timeline shows. Without one, it shows the present. */
  readonly moment = signal<number | undefined>(undefined);
  /** The number that Explain is asked about. */
  readonly subject = signal<Subject | undefined>(undefined);
  readonly gm: boolean;

  constructor(
    readonly session: Session,
    tab: RecordsTab,
    readonly close: () => void,
    subject?: Subject,
  ) {
    const { seat, role } = session.joined.peek()!;
    this.tab.value = tab;
    this.seat.value = seat;
    this.subject.value = subject;
    this.gm = role === "gm";
  }

  get view() {
    return this.session.view.value!;
  }

  get rules() {
    return this.session.rules.value[this.view.rules] as
      | Session["rules"]["value"][string]
      | undefined;
  }

  get source(): LogSource {
    return tableSource(this.session, this.seat.value);
  }

  /** Whether this is the GM seeing everything, rather than viewing as another seat. */
  get allSeeing(): boolean {
    return this.gm && this.seat.value === "gm";
  }
}

export interface Archived {
  archive: Archive;
}
