import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf, toastFailure } from "./toasts.tsx";

interface FormProps {
  /** Gets the `value` of the button that submitted. What it throws is shown in the form. */
  onSubmit: (button: string) => unknown;
  id?: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** A form that is sent once however often it is submitted, and keeps its text when refused. */
export function Form({ onSubmit, id, class: classes = "stack", label, children }: FormProps) {
  const [problem, setProblem] = useState("");
  const busy = useRef(false);
  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    const form = event.target as HTMLFormElement;
    setProblem("");
    try {
      await onSubmit((event.submitter as HTMLButtonElement | null)?.value ?? "");
    } catch (error) {
      if (form.isConnected) setProblem(messageOf(error));
      else toastFailure(error);
    } finally {
      busy.current = false;
    }
  }
  return (
    <form
      id={id}
      class={classes}
      aria-label={label}
      onSubmit={submit}
      onInput={() => setProblem("")}
    >
      {children}
      {problem && <p ref={showWhole} class="notice tone-danger" role="alert">{problem}</p>}
    </form>
  );
}

function showWhole(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}
