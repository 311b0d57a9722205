import type { ComponentChildren } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { messageOf } from "../ui/toasts.tsx";
import { isTooOld, NEEDED } from "./baseline.ts";
import { Screen } from "./screens.tsx";

/** Shows its children, or why it cannot. `index.html` speaks for a script that never starts. */
export function Failsafe({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((error) => console.error(error));
  const [warning, setWarning] = useState(isTooOld(navigator.userAgent));
  if (warning) {
    return (
      <Screen icon="alert" title="This browser is too old">
        <p>Roundkeeper needs {NEEDED}, or anything newer. Update it, or use another.</p>
        <Button onClick={() => setWarning(false)}>Try anyway</Button>
      </Screen>
    );
  }
  if (!error) return <>{children}</>;
  return (
    <Screen icon="alert" title="This page has stopped working">
      <p>The table is safe on the server. Reload the page to go back to it.</p>
      <Button kind="primary" onClick={() => location.reload()}>Reload</Button>
      <code class="muted">{messageOf(error)}</code>
    </Screen>
  );
}
