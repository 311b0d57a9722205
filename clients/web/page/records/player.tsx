/** The replay player, with controls to pause, step and scrub. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SystemEntry } from "../../client/wire.ts";
import type { Span } from "../spans.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { attempt } from "../ui/toasts.tsx";
import { isStruck, MomentScene, Scrubber, useMoment } from "./moment.tsx";
import type { LogSource } from "./sources/source.ts";
import { stepBack, stepForward, type Unit } from "./sources/stepping.ts";

const UNITS = [
  { id: "action", label: "Action" },
  { id: "turn", label: "Turn" },
  { id: "round", label: "Round" },
] as const;

/** The speeds on offer, as how many milliseconds each step stays on screen. */
const SPEEDS = [
  { id: "3000", label: "Slow" },
  { id: "1400", label: "Normal" },
  { id: "350", label: "Fast" },
];

interface PlayerProps {
  source: LogSource;
  span: Span;
  rules: Record<string, SystemEntry>;
  /** Changes when commits are struck or restored. */
  version?: unknown;
  /** More settings, and more to do with the moment shown. */
  settings?: ComponentChildren;
  actions?: (seq: number) => ComponentChildren;
}

export function Player({ source, span, rules, version, settings, actions }: PlayerProps) {
  const [first, last] = span;
  const position = useSignal(first);
  const [unit, setUnit] = useState<Unit>("action");
  const [speed, setSpeed] = useState(SPEEDS[1].id);
  const [playing, setPlaying] = useState(false);
  const moves = useRef(Promise.resolve());
  const seq = Math.max(first, Math.min(position.value, last));
  const moment = useMoment(source, seq, version);

  useLayoutEffect(() => void (position.value = first), [first]);

  /** Moves are queued, so that five quick taps make five steps. */
  function move(find: (from: number) => number | Promise<number>) {
    moves.current = moves.current.then(async () => {
      const arrive = async () => (position.value = await find(Math.min(position.peek(), last)));
      if (!await attempt(arrive())) setPlaying(false);
    });
  }
  const forward = (from: number) => stepForward(source, from, unit, span);
  const back = (from: number) => stepBack(source, from, unit, span);
  function byHand(find: Parameters<typeof move>[0]) {
    setPlaying(false);
    move(find);
  }
  function toggle() {
    if (!playing && seq === last) position.value = first;
    setPlaying(!playing);
  }

  useEffect(() => {
    if (!playing || moment.stale) return;
    if (seq === last) return setPlaying(false);
    const timer = setTimeout(() => move(forward), Number(speed));
    return () => clearTimeout(timer);
  }, [playing, seq, moment.stale, speed, unit, source.name]);

  return (
    <div class="player">
      <div class="records-settings">
        {settings}
        <Select label="Step by" options={UNITS} value={unit} onChange={setUnit} />
        <Select label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
      </div>
      <MomentScene source={source} moment={moment} rules={rules} />
      <div class="records-bar">
        <Scrubber
          span={span}
          seq={seq}
          onChange={(to) => {
            position.value = to;
            byHand(() => to);
          }}
        />
        {moment.value && isStruck(moment.value) && <span class="badge tone-danger">Struck</span>}
        <div data-repeats class="player-transport" role="group" aria-label="Playback">
          <IconButton icon="previous" label="To the start" onClick={() => byHand(() => first)} />
          <IconButton icon="back" label={`Previous ${unit}`} onClick={() => byHand(back)} />
          <Button kind="primary" icon={playing ? "pause" : "play"} onClick={toggle}>
            <span class="player-verb">{playing ? "Pause" : "Play"}</span>
          </Button>
          <IconButton icon="forward" label={`Next ${unit}`} onClick={() => byHand(forward)} />
          <IconButton icon="next" label="To the end" onClick={() => byHand(() => last)} />
        </div>
        {actions?.(seq)}
      </div>
    </div>
  );
}
