import type { ComponentChildren } from "preact";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Form } from "./form.tsx";

interface ConfirmProps {
  question: string;
  /** What the button that does it says. */
  verb: string;
  onConfirm: () => unknown;
  onClose: () => void;
  /** What will be lost. */
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. The focus starts on the harmless answer. */
export function Confirm({ question, verb, onConfirm, onClose, children }: ConfirmProps) {
  async function confirm() {
    await onConfirm();
    onClose();
  }
  return (
    <Dialog title={question} onClose={onClose}>
      <Form onSubmit={confirm}>
        <p>{children}</p>
        <div class="row end">
          <Button autofocus onClick={onClose}>Keep it</Button>
          <Button type="submit" kind="danger">{verb}</Button>
        </div>
      </Form>
    </Dialog>
  );
}
