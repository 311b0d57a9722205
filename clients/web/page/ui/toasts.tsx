import { signal } from "@preact/signals";
import { Button, IconButton } from "./button.tsx";
import { Shield } from "./guard.tsx";
import { Icon } from "./icons.tsx";

interface Toast {
  text: string;
  tone: "good" | "danger";
  /** Takes back what the toast tells of. */
  undo?: () => unknown;
}

const SECONDS = { good: 4, danger: 9, undo: 8 };
const shown = signal<Toast[]>([]);

/** The open dialogs, topmost last. All below one is inert, so the topmost shows the toasts. */
export const layers = signal<string[]>([]);

function dismiss(gone: Toast) {
  shown.value = shown.value.filter((other) => other !== gone);
}

export function toast(text: string, tone: Toast["tone"] = "good", undo?: Toast["undo"]) {
  const added = { text, tone, undo };
  // Only the latest step can be undone, so a new offer takes the place of an older one.
  const kept = shown.value.filter((other) => other.text !== text && !(undo && other.undo));
  // Good news makes way for newer, but every refusal gets its time.
  const stays = ({ tone }: Toast, place: number) => tone === "danger" || place >= kept.length - 2;
  shown.value = [...kept.filter(stays), added];
  setTimeout(() => dismiss(added), SECONDS[undo ? "undo" : tone] * 1000);
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // The message begins with the path of the field at fault, which is for programs.
  const { field, message } = error as Error & { field?: string };
  if (!field || !message.startsWith(`${field}: `)) return message;
  const words = message.slice(`${field}: `.length).replaceAll("`", "");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Show a failure away from its form. A refused command's `about` says which command it was. */
export function toastFailure(error: unknown) {
  const { about, code } = Object(error) as { about?: string; code?: string };
  const fate = code === "unavailable" ? "is in doubt" : "did not go through";
  toast(about ? `“${about}” ${fate}. ${messageOf(error)}` : messageOf(error), "danger");
}

/** Wait for some work, showing its failure as a toast. Says whether it succeeded. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    toastFailure(error);
    return false;
  }
}

/** What lies over everything else: the toasts, and the shield against a double press. */
export function Toasts({ layer }: { layer?: string }) {
  const topmost = layers.value.at(-1) === layer;
  return (
    <>
      <div class="toasts" aria-live="assertive">
        {topmost && shown.value.map((each) => <Shown key={each.text} toast={each} />)}
      </div>
      {topmost && <Shield />}
    </>
  );
}

function Shown({ toast }: { toast: Toast }) {
  function undo() {
    dismiss(toast);
    toast.undo!();
  }
  return (
    <div class={`toast tone-${toast.tone}`}>
      <Icon name={toast.tone === "good" ? "check" : "alert"} />
      <span class="grow">{toast.text}</span>
      {toast.undo && <Button small icon="undo" onClick={undo}>Undo this</Button>}
      <IconButton small icon="close" label="Dismiss" onClick={() => dismiss(toast)} />
    </div>
  );
}
