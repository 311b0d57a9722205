import { signal } from "@preact/signals";
import { IconButton } from "./button.tsx";
import { Icon } from "./icons.tsx";

interface Toast {
  text: string;
  tone: "good" | "danger";
}

const SECONDS = { good: 4, danger: 9 };
const shown = signal<Toast[]>([]);

/** The open dialogs, topmost last. All below one is inert, so the topmost shows the toasts. */
export const layers = signal<string[]>([]);

function dismiss(gone: Toast) {
  shown.value = shown.value.filter((other) => other !== gone);
}

export function toast(text: string, tone: Toast["tone"] = "good") {
  const added = { text, tone };
  shown.value = [...shown.value.filter((other) => other.text !== text).slice(-2), added];
  setTimeout(() => dismiss(added), SECONDS[tone] * 1000);
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A refused definition names its field in words too, so the path is left off.
  const { field, message } = error as Error & { field?: string };
  return field?.startsWith("definitions[") ? message.slice(`${field}: `.length) : message;
}

/** Wait for some work, showing its failure as a toast. Says whether it succeeded. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    toast(messageOf(error), "danger");
    return false;
  }
}

export function Toasts({ layer }: { layer?: string }) {
  const mine = layers.value.at(-1) === layer ? shown.value : [];
  return (
    <div class="toasts" aria-live="assertive">
      {mine.map((each) => (
        <div key={each.text} class={`toast tone-${each.tone}`}>
          <Icon name={each.tone === "good" ? "check" : "alert"} />
          <span class="grow">{each.text}</span>
          <IconButton small icon="close" label="Dismiss" onClick={() => dismiss(each)} />
        </div>
      ))}
    </div>
  );
}
