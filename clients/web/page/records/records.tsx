import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../session.ts";
import { hasTurn } from "../shell/attention.ts";
import { ConnectionStrip } from "../shell/screens.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icons.tsx";
import { type Tab, Tabs } from "../ui/tabs.tsx";
import { Archive, type Archived, type RecordsTab, type Subject } from "./archive.ts";
import { Audit } from "./audit/audit.tsx";
import { Explain } from "./explain.tsx";
import { Exports } from "./export.tsx";
import { Fights } from "./fights.tsx";
import { Replay } from "./replay.tsx";
import { Statistics } from "./statistics/statistics.tsx";
import { Timeline } from "./timeline.tsx";

const TABS: (Tab<RecordsTab> & { Panel: FunctionComponent<Archived> })[] = [
  { id: "timeline", label: "Timeline", icon: "history", Panel: Timeline },
  { id: "audit", label: "Audit", icon: "search", Panel: Audit },
  { id: "explain", label: "Explain", icon: "info", Panel: Explain },
  { id: "replay", label: "Replay", icon: "play", Panel: Replay },
  { id: "fights", label: "Fights", icon: "sword", Panel: Fights },
  { id: "statistics", label: "Stats", icon: "chart", Panel: Statistics },
  { id: "export", label: "Export", icon: "download", Panel: Exports },
];

/** The records screen, which covers the table: timeline, audit, replay, statistics and export. */
export function Records(
  props: { session: Session; tab: RecordsTab; subject?: Subject; onClose: () => void },
) {
  const { session, onClose } = props;
  const [archive] = useState(() => new Archive(session, props.tab, onClose, props.subject));
  const tabs = TABS.filter(({ id }) => archive.gm || id !== "timeline");
  const { id, label, Panel } = tabs.find((tab) => tab.id === archive.tab.value) ?? tabs[0];
  return (
    <Dialog title="Records" size="full" onClose={onClose}>
      <div class="records">
        <ConnectionStrip connection={session} />
        <TurnNotice session={session} onClose={onClose} />
        <Tabs
          class="records-tabs"
          label="Records"
          tabs={tabs}
          value={id}
          onChange={(tab) => (archive.tab.value = tab)}
        />
        <div key={id} class="records-panel" role="tabpanel" aria-label={label} tabIndex={0}>
          <Panel archive={archive} />
        </div>
      </div>
    </Dialog>
  );
}

/** Tells a player that their turn has come while the records cover the table. */
function TurnNotice({ session, onClose }: { session: Session; onClose: () => void }) {
  return (
    <div class="shell-strips" role="status">
      {hasTurn(session) && (
        <div class="shell-strip tone-arcane">
          <Icon name="bolt" />
          <strong class="grow">Your turn</strong>
          <Button small onClick={onClose}>Back to the table</Button>
        </div>
      )}
    </div>
  );
}
