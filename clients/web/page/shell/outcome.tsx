/** How waiting, progress and failure look. */

import type { ComponentChildren } from "preact";
import { Button } from "../ui/button.tsx";
import type { Job, Query } from "./hooks.ts";

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function Problem({ text }: { text?: string }) {
  return text ? <p class="notice tone-danger" role="alert">{text}</p> : null;
}

export function Answer<T>(props: { query: Query<T>; children: (value: T) => ComponentChildren }) {
  const { value, problem } = props.query;
  if (problem) return <Problem text={problem} />;
  if (value === undefined) return <p class="empty" role="status">Loading…</p>;
  return <>{props.children(value)}</>;
}

export function JobProgress<T>({ job, label }: { job: Job<T>; label: string }) {
  if (!job.progress) return <Problem text={job.problem} />;
  const { done, total } = job.progress;
  return (
    <div class="row">
      {total
        ? <progress class="grow" aria-label={label} value={done} max={total} />
        : <progress class="grow" aria-label={label} />}
      {total > 0 && <span class="small muted">{Math.floor(100 * done / total)}%</span>}
      <Button small onClick={job.cancel}>Cancel</Button>
    </div>
  );
}
