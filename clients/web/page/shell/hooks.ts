import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../connection.ts";
import { messageOf } from "../ui/toasts.tsx";

/** A connection that lasts as long as the component. */
export function useConnection<C extends Connection>(open: () => C): C {
  const [connection] = useState(open);
  useLayoutEffect(() => () => connection.close(), []);
  return connection;
}

/** The shortest time between two runs of one query, in milliseconds. */
const REST = 150;

function pause(milliseconds: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    signal.onabort = resume;
  });
}

export interface Query<T> {
  /** The latest answer. While `stale`, it is the answer to an earlier question. */
  value?: T;
  problem?: string;
  stale: boolean;
}

/**
 * Keep the answer to a question, with at most one `load` under way.
 *
 * A new `question` aborts the load. A new `version` lets it finish, rests for as long as it took,
 * and then asks again, so that a busy table can neither starve the answer nor flood the server.
 */
export function useQuery<T>(
  load: (signal: AbortSignal) => Promise<T>,
  question: unknown,
  version?: unknown,
): Query<T> {
  const asked = JSON.stringify(question);
  const [answer, setAnswer] = useState<{ asked?: string; value?: T; problem?: string }>({});
  const state = useRef({ queue: Promise.resolve(), abort: new AbortController(), turn: 0 }).current;
  useLayoutEffect(() => {
    const abort = state.abort = new AbortController();
    return () => abort.abort();
  }, [asked]);
  useLayoutEffect(() => {
    const [turn, { signal }] = [++state.turn, state.abort];
    state.queue = state.queue.then(async () => {
      if (turn !== state.turn || signal.aborted) return;
      const began = performance.now();
      const outcome = await load(signal).then(
        (value) => ({ value }),
        (error) => ({ problem: messageOf(error) }),
      );
      if (signal.aborted) return;
      setAnswer({ asked, ...outcome });
      await pause(Math.max(REST, performance.now() - began), signal);
    });
  }, [asked, version]);
  const stale = answer.asked !== asked;
  return { value: answer.value, problem: stale ? undefined : answer.problem, stale };
}

export interface Work {
  signal: AbortSignal;
  report: (done: number, total: number) => void;
}

export interface Job<T> {
  progress?: { done: number; total: number };
  result?: T;
  problem?: string;
  start: (work: (job: Work) => Promise<T>) => void;
  cancel: () => void;
}

/** Long work that reports its progress, and stops when cancelled, restarted or left. */
export function useJob<T>(): Job<T> {
  const [state, setState] = useState<Omit<Job<T>, "start" | "cancel">>({});
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  function cancel() {
    running.current?.abort();
    setState({});
  }
  function start(work: (job: Work) => Promise<T>) {
    running.current?.abort();
    const { signal } = running.current = new AbortController();
    const show = (next: typeof state) => signal.aborted || setState(next);
    const report = (done: number, total: number) => {
      signal.throwIfAborted();
      show({ progress: { done, total } });
    };
    report(0, 0);
    work({ signal, report }).then(
      (result) => show({ result }),
      (error) => show({ problem: messageOf(error) }),
    );
  }
  return { ...state, start, cancel };
}
