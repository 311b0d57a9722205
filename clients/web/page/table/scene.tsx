import type { Line, SystemEntry, View } from "../../client/wire.ts";
import { Board } from "./board/board.tsx";
import { Log } from "./log.tsx";
import { Status } from "./status.tsx";
import { Tracker } from "./tracker.tsx";

interface SceneProps {
  view: View;
  lines: readonly Line[];
  rules?: SystemEntry;
  /** The map's background, as a `data:` URL. */
  picture?: string;
  isStruck?: (seq: number) => boolean;
  loadEarlier?: () => Promise<void>;
  onOpen?: (seq: number) => void;
}

/** A read-only view of a fight. It fills its parent, and lays itself out by that width. */
export function Scene({ view, rules, picture, ...log }: SceneProps) {
  return (
    <div class="scene">
      <div class="scene-grid">
        <Status view={view} />
        <div class="pane scene-order">
          <Tracker view={view} rules={rules} />
        </div>
        <Board view={view} rules={rules} picture={picture} />
        <div class="pane scene-log">
          <Log {...log} />
        </div>
      </div>
    </div>
  );
}
