import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line } from "../../client/wire.ts";
import { Button } from "../ui/button.tsx";
import { Icon, type IconName } from "../ui/icons.tsx";
import { memo } from "../ui/memo.ts";
import { attempt } from "../ui/toasts.tsx";
import { folded } from "./folds.ts";
import { LineText } from "./line.tsx";

/** However long the log, this many lines are on the page. The window slides as one scrolls. */
const WINDOW = 160;
const SLIDE = 50;
const NEAR = 40;
const KEYS = ["ArrowUp", "ArrowDown", "Enter"];

const ICONS: Partial<Record<NonNullable<Line["kind"]>, IconName>> = {
  action: "sword",
  reaction: "bolt",
  roll: "dice",
  outcome: "target",
  damage: "heart",
  heal: "plus",
  effect: "spark",
  fact: "eye",
  ruling: "scales",
  rewind: "undo",
};

const keys = new WeakMap<Line, number>();
let keysMade = 0;

function keyOf(line: Line): number {
  if (!keys.has(line)) keys.set(line, keysMade++);
  return keys.get(line)!;
}

interface LogProps {
  lines: readonly Line[];
  isStruck?: (seq: number) => boolean;
  /** Fetches older lines. It is left out once there are none. */
  loadEarlier?: () => Promise<void>;
  /** Called with the commit of a line that is tapped, or that has the focus at Enter. */
  onOpen?: (seq: number) => void;
}

export function Log({ lines: all, isStruck = () => false, loadEarlier, onOpen }: LogProps) {
  const [opened, setOpened] = useState<readonly number[]>([]);
  const { rows: lines, runs } = folded(all, isStruck, opened);
  const scroller = useRef<HTMLDivElement>(null);
  /** The first line shown while reading back. Without one, the log follows its end. */
  const [first, setFirst] = useState<Line>();
  const anchor = useRef<{ element: HTMLElement; top: number }>(undefined);
  const following = useRef(true);
  // Dropping lines a batch at a time spares the rest from moving, and being painted, every time.
  const last = Math.max(0, Math.ceil((lines.length - WINDOW) / SLIDE) * SLIDE);
  const start = first ? placeOf(lines, first) : last;
  following.current = !first;

  function slide(by: number) {
    const rows = scroller.current!.querySelectorAll("li");
    const element = rows[by < 0 ? 0 : rows.length - 1];
    anchor.current = element && { element, top: element.getBoundingClientRect().top };
    setFirst(lines[Math.max(0, Math.min(last, start + by))]);
  }

  function onScroll() {
    const { scrollTop, scrollHeight, clientHeight } = scroller.current!;
    if (!clientHeight) return;
    if (scrollHeight - scrollTop - clientHeight < NEAR) {
      if (start < last) slide(SLIDE);
      else setFirst(undefined);
    } else if (scrollTop < NEAR && (start > 0 || loadEarlier)) earlier();
    else if (!first) setFirst(lines[start]);
  }

  function keepPlace() {
    const box = scroller.current!;
    const held = anchor.current;
    anchor.current = undefined;
    if (following.current) box.scrollTop = box.scrollHeight;
    else if (held) box.scrollTop += held.element.getBoundingClientRect().top - held.top;
  }

  /** Whether lines that were asked for have yet to be slid into the window. */
  const awaited = useRef(false);
  const loading = useRef(false);
  async function earlier() {
    if (start > 0) return slide(-SLIDE);
    if (loading.current) return;
    setFirst(lines[0]);
    awaited.current = loading.current = true;
    if (!await attempt(loadEarlier!())) awaited.current = false;
    loading.current = false;
  }

  // One handler serves every line, and one tab stop: the arrow keys move between the lines.
  function onClick({ target }: Event) {
    const row = (target as Element).closest<HTMLElement>(".line");
    if (row && !getSelection()?.toString()) onOpen!(Number(row.dataset.seq));
  }

  function onKeyDown(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    const row = target.closest("li");
    if (!KEYS.includes(event.key) || target.matches("button")) return;
    event.preventDefault();
    if (!row) lastInSight(scroller.current!)?.focus();
    else if (event.key === "ArrowUp") (row.previousElementSibling as HTMLElement)?.focus();
    else if (event.key === "ArrowDown") (row.nextElementSibling as HTMLElement)?.focus();
    else (row.querySelector("button") ?? row).click();
  }

  function rowsFor(line: Line) {
    const [key, length, open] = [keyOf(line), runs.get(line), opened.includes(line.seq)];
    const row = <Row key={key} line={line} struck={isStruck(line.seq)} />;
    if (!length) return [row];
    function toggle() {
      setFirst(lines[start]);
      setOpened(open ? opened.filter((seq) => seq !== line.seq) : [...opened, line.seq]);
    }
    const fold = (
      <li key={`fold ${key}`} class="log-fold" tabIndex={-1}>
        <Button
          small
          kind="quiet"
          icon={open ? "up" : "down"}
          aria-expanded={open}
          onClick={toggle}
        >
          {length} lines taken back
        </Button>
      </li>
    );
    return open ? [fold, row] : [fold];
  }

  useLayoutEffect(keepPlace, [first, all, lines.length]);
  useEffect(() => {
    if (!awaited.current || start === 0) return;
    awaited.current = false;
    slide(-SLIDE);
  }, [start]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(keepPlace);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);

  return (
    <div class="log">
      <div
        ref={scroller}
        class="log-scroller"
        role="log"
        aria-label="Log"
        aria-live="off"
        tabIndex={0}
        aria-description={onOpen && "The arrow keys pick a line, and Enter opens its step."}
        onScroll={onScroll}
        onKeyDown={onOpen && onKeyDown}
      >
        {(start > 0 || loadEarlier) && (
          <Button small kind="quiet" icon="up" class="log-earlier" onClick={earlier}>
            Earlier
          </Button>
        )}
        {!lines.length && <p class="empty">Nothing has happened yet.</p>}
        <ol class={onOpen ? "log-lines openable" : "log-lines"} onClick={onOpen && onClick}>
          {lines.slice(start, start + WINDOW).flatMap(rowsFor)}
        </ol>
      </div>
      {first && (
        <Button small icon="down" class="log-latest" onClick={() => setFirst(undefined)}>
          Latest
        </Button>
      )}
    </div>
  );
}

function lastInSight(box: HTMLElement): HTMLElement | undefined {
  const { bottom } = box.getBoundingClientRect();
  return [...box.querySelectorAll("li")].findLast((row) =>
    row.getBoundingClientRect().top < bottom
  );
}

/** A line's index. After a reconnection the lines are new objects, so it falls back on the seq. */
function placeOf(lines: readonly Line[], line: Line): number {
  const place = lines.indexOf(line);
  return place >= 0 ? place : Math.max(0, lines.findIndex(({ seq }) => seq >= line.seq));
}

const Row = memo(({ line, struck }: { line: Line; struck: boolean }) => {
  const icon = line.kind && ICONS[line.kind];
  const text = <LineText line={line} />;
  return (
    <li class={`line line-${line.kind ?? "note"}`} data-seq={line.seq} tabIndex={-1}>
      {icon && <Icon name={icon} />}
      {struck
        ? (
          <s>
            <span class="visually-hidden">Taken back:</span> {text}
          </s>
        )
        : <span>{text}</span>}
    </li>
  );
});
