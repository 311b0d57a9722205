import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { messageOf, toastFailure } from "./toasts.tsx";

/** Something to say at one field. `path` is the field's place in the request. */
export interface Note {
  path: string;
  text: string;
}

/** Warnings for the fields within. */
export const Notes = createContext<readonly Note[]>([]);
/** The form's refusal. It has no `path` if none of the form's fields is at fault. */
const Problem = createContext<Partial<Note>>({});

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
  const [problem, setProblem] = useState<Partial<Note>>({});
  const busy = useRef(false);
  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy.current) return;
    const form = event.currentTarget as HTMLFormElement;
    busy.current = true;
    setProblem({});
    try {
      await onSubmit((event.submitter as HTMLButtonElement | null)?.value ?? "");
    } catch (error) {
      if (!form.isConnected) return toastFailure(error);
      const field = fieldAt(form, (error as { field?: string }).field);
      setProblem({ path: field?.dataset.path, text: messageOf(error) });
      if (field) bringOut(field);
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
      onInput={() => problem.text && setProblem({})}
    >
      <Problem.Provider value={problem}>{children}</Problem.Provider>
      {problem.text && !problem.path && <Refused text={problem.text} />}
    </form>
  );
}

/**
 * Marks the controls for one field of the request, and shows below them what is said about it.
 * `holds` claims the notes on further paths too: those of parts that are not on show.
 */
export function FieldAt(
  { path, holds, children }: {
    path: string;
    holds?: (path: string) => boolean;
    children: ComponentChildren;
  },
) {
  const problem = useContext(Problem);
  const notes = useContext(Notes).filter((note) => note.path === path || holds?.(note.path));
  const refused = problem.path === path;
  return (
    <div class={refused ? "field-at refused" : "field-at"} data-path={path}>
      {children}
      {refused && <Refused text={problem.text!} />}
      {[...new Set(notes.map(({ text }) => text))].map((text) => (
        <p key={text} class="notice whole" role="status">{text}</p>
      ))}
    </div>
  );
}

function Refused({ text }: { text: string }) {
  return <p ref={showWhole} class="notice tone-danger whole" role="alert">{text}</p>;
}

/** Whether a path is another, or leads into it. */
export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}

/** The innermost of a form's fields that holds a path. */
function fieldAt(form: HTMLFormElement, path = ""): HTMLElement | undefined {
  return [...form.querySelectorAll<HTMLElement>("[data-path]")]
    .findLast((field) => isWithin(path, field.dataset.path!));
}

/** Unfold whatever hides a field, and put the cursor in it. */
function bringOut(field: HTMLElement) {
  for (let fold = field.closest("details"); fold; fold = fold.parentElement!.closest("details")) {
    fold.open = true;
  }
  field.querySelector<HTMLElement>("input, select, textarea")?.focus();
}

function showWhole(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}
