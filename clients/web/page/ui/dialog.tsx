import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button.tsx";
import { layers, Toasts } from "./toasts.tsx";

/** The text of an urgent prompt. Every dialog shows it, so that no dialog can hide it. */
export const urgentPrompt = signal<string | undefined>(undefined);

/** What the topmost dialog shows above its body, because it must not be hidden either. */
export const atopDialogs = signal<ComponentChildren>(undefined);

interface DialogProps {
  title: string;
  onClose: () => void;
  size?: "wide" | "full";
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered, and then gives the focus back. */
export function Dialog({ title, onClose, size, footer, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    layers.value = [...layers.value, id];
    return () => {
      layers.value = layers.value.filter((other) => other !== id);
      dialog.close();
    };
  }, []);
  return (
    <dialog ref={element} class={`dialog ${size ?? ""}`} aria-labelledby={id} onCancel={cancel}>
      <div class="dialog-head">
        <h2 id={id} class="grow">{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      {urgentPrompt.value && (
        <div class="dialog-urgent-prompt row" role="alert">
          <p class="grow">
            <b>Your answer is needed.</b> {urgentPrompt.value}
          </p>
          <Button small kind="primary" onClick={onClose}>Go to it</Button>
        </div>
      )}
      {layers.value.at(-1) === id && atopDialogs.value}
      <div class="dialog-body" tabIndex={0}>{children}</div>
      {footer && <div class="dialog-foot row end">{footer}</div>}
      <Toasts layer={id} />
    </dialog>
  );

  function cancel(event: Event) {
    // A file input raises `cancel` too, when its picker is dismissed.
    if (event.target === element.current) onClose();
  }
}
