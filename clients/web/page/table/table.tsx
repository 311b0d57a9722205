import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { openStep } from "../amending/opened.ts";
import { OpenStep } from "../amending/step.tsx";
import { TakeBackButton } from "../appeals/asking.tsx";
import { Appeals } from "../appeals/strip.tsx";
import { CreatureControls, EffectControls } from "../gm/controls.tsx";
import { BoardNotices } from "../gm/notices.tsx";
import { GmTools } from "../gm/tools.tsx";
import { UndoButtons } from "../gm/undo.tsx";
import { DroppedOnTable } from "../library/library.tsx";
import { Records } from "../records/records.tsx";
import type { Session } from "../session.ts";
import { Button } from "../ui/button.tsx";
import { type Tab, Tabs } from "../ui/tabs.tsx";
import { ThemeToggle } from "../ui/theme.tsx";
import { Dock } from "./acting/dock.tsx";
import { PlayingBoard } from "./board/moving.tsx";
import { Calls } from "./calls.tsx";
import { Portraits } from "./creature.tsx";
import { SystemName } from "./credit.tsx";
import { narrow, type Pane, useWorkspace, Workspace, WorkspaceContext } from "./workspace.ts";
import { takeFocus, useKeptFocus } from "./focus.ts";
import { LineText } from "./line.tsx";
import { Log } from "./log.tsx";
import { Roller } from "./roller.tsx";
import { Scene } from "./scene.tsx";
import { WithKnownPools } from "./sheet/live.tsx";
import { Sheet } from "./sheet/sheet.tsx";
import { Announcer, ArchivedStatus, Presence, Status } from "./status.tsx";
import { Tracker } from "./tracker.tsx";
import { seatName } from "./wording.ts";

const TABS: Tab<Pane>[] = [
  { id: "board", label: "Fight", icon: "map" },
  { id: "order", label: "Order", icon: "list" },
  { id: "log", label: "Log", icon: "dice" },
  { id: "sheet", label: "Sheet", icon: "person" },
  { id: "gm", label: "GM", icon: "crown" },
];

/** The whole screen of one seat. */
export function Table({ session }: { session: Session }) {
  const workspace = useMemo(() => new Workspace(session), [session]);
  const pictures = useMemo(() => ({ connection: session }), [session]);
  const root = useRef<HTMLDivElement>(null);
  useEffect(workspace.watch, [workspace]);
  useKeptFocus(root);
  const playing = workspace.role !== "spectator" && !session.archived.value;
  return (
    <WorkspaceContext.Provider value={workspace}>
      <Portraits.Provider value={pictures}>
        <div ref={root} class="table">
          {playing && !workspace.isDraft && (
            <Button
              kind="primary"
              class="skip"
              onClick={() => takeFocus(root.current!.querySelector(".dock"))}
            >
              Skip to actions and prompts
            </Button>
          )}
          <Header />
          {playing && !workspace.isDraft && <Appeals />}
          {playing && <Calls />}
          <WithKnownPools>{playing ? <Playing /> : <Watching />}</WithKnownPools>
          <Announcer />
          {playing && workspace.role === "gm" && <DroppedOnTable />}
          <OpenDialog />
          <OpenStep />
        </div>
      </Portraits.Provider>
    </WorkspaceContext.Provider>
  );
}

function OpenDialog() {
  return <>{useWorkspace().dialog.value}</>;
}

function Header() {
  const workspace = useWorkspace();
  const { view, rules, role, session } = workspace;
  const tab = role === "gm" ? "timeline" : "audit";
  const records = <Records session={session} tab={tab} onClose={workspace.close} />;
  return (
    <header class="table-head">
      <div class="table-title">
        <h1 title={view.name}>{session.name.value || "Roundkeeper"}</h1>
        <p>
          {rules && <SystemName rules={rules} />} ·{" "}
          {role === "spectator" ? "Watching" : seatName(workspace.seat)}
        </p>
      </div>
      {session.archived.value
        ? <ArchivedStatus />
        : role === "spectator"
        ? !narrow.value && <Presence />
        : !workspace.isDraft && <Status view={view} seat={workspace.seat} />}
      <div class="table-buttons">
        {role === "gm" && !session.archived.value && <UndoButtons />}
        {!workspace.isDraft && (
          <Button
            kind="quiet"
            icon="history"
            onClick={() => workspace.open(records)}
          >
            <span class="roomy">Records</span>
          </Button>
        )}
        <ThemeToggle />
      </div>
    </header>
  );
}

function logOf(session: Session) {
  return {
    lines: session.lines.value,
    isStruck: (seq: number) => session.isStruck(seq),
    loadEarlier: session.hasEarlier.value ? session.loadEarlier : undefined,
    onOpen: openStep,
  };
}

function Watching() {
  const { view, rules, session } = useWorkspace();
  return (
    <main class="table-watching">
      <Scene
        view={view}
        rules={rules}
        pictures={{ connection: session }}
        pings={session.pings.value}
        {...logOf(session)}
      />
    </main>
  );
}

/** On a phone one pane shows at a time. A wide screen has the order and the board always. */
function Playing() {
  const workspace = useWorkspace();
  const { isDraft, tool } = workspace;
  const gm = workspace.role === "gm";
  const fixed: Pane[] = narrow.value ? [] : ["board", "order"];
  const tabs = TABS.filter(({ id }) => !fixed.includes(id) && (gm || id !== "gm"))
    .map((tab) => isDraft && tab.id === "board" ? { ...tab, label: "Scene" } : tab);
  const usual = isDraft ? "gm" : "log";
  const chosen = fixed.includes(workspace.pane.value) ? usual : workspace.pane.value;
  const panel = (id: Pane, children: ComponentChildren) => (
    <section
      class={`pane pane-${id}`}
      tabIndex={-1}
      role={fixed.includes(id) ? undefined : "tabpanel"}
      aria-label={TABS.find((tab) => tab.id === id)!.label}
      hidden={id !== chosen && !fixed.includes(id)}
    >
      {children}
      {id === chosen && !narrow.value && id !== "log" && <LatestLines />}
    </section>
  );
  return (
    <main class="table-main">
      {panel("order", <Order />)}
      {panel("board", <Stage />)}
      <Dock byBoard={(!narrow.value || chosen === "board") && (!isDraft || !!tool.value)} />
      <Tabs
        class="table-tabs"
        label="Panes"
        tabs={tabs}
        value={chosen}
        onChange={workspace.showPane}
      />
      {panel("log", <LiveLog />)}
      {panel("sheet", chosen === "sheet" && (gm ? <GmSheet /> : <Sheet />))}
      {gm && panel("gm", chosen === "gm" && <GmTools />)}
    </main>
  );
}

function Order() {
  const { view, rules, role, selected, touch, send, isDraft } = useWorkspace();
  return (
    <>
      <h2 class="eyebrow pane-title">{view.round ? "Turn order" : "Creatures"}</h2>
      <Tracker
        view={view}
        rules={rules}
        selected={selected.value}
        onTouch={touch}
        send={role === "gm" ? send : undefined}
      />
      {!isDraft && <Presence />}
    </>
  );
}

function Stage() {
  const workspace = useWorkspace();
  const { view, role } = workspace;
  const own = Object.keys(view.creatures).find((id) =>
    view.creatures[id].player === workspace.seat
  );
  return (
    <>
      {role === "gm" && <BoardNotices />}
      <PlayingBoard
        view={view}
        rules={workspace.rules}
        pictures={{ connection: workspace.session }}
        home={own}
        aim={workspace.aim.value}
        selected={workspace.selected.value}
        onTouch={workspace.touch}
      />
      {narrow.value && <LatestLines />}
    </>
  );
}

/** The end of the log, for a screen with no room for all of it beside the board. */
function LatestLines() {
  const { session } = useWorkspace();
  const lines = session.lines.value.slice(-3).filter(({ seq }) => !session.isStruck(seq));
  return (
    <div class="latest" aria-hidden="true">
      {lines.map((line, index) => (
        <p key={index}>
          <LineText line={line} />
        </p>
      ))}
    </div>
  );
}

function LiveLog() {
  return (
    <>
      <Log {...logOf(useWorkspace().session)} />
      <TakeBackButton />
      <Roller />
    </>
  );
}

function GmSheet() {
  return (
    <Sheet
      controls={(id) => <CreatureControls key={id} id={id} />}
      effectControls={(id, effect) => <EffectControls id={id} effect={effect} />}
    />
  );
}
