import type { Sending } from "../sending.ts";
import { IconButton } from "../ui/button.tsx";
import { Icon } from "../ui/icons.tsx";

/** The commands that have not gone through yet, in the order in which they will. */
export function WaitingStrip({ sending }: { sending: Sending }) {
  const waiting = sending.waiting.value;
  return (
    <div class="shell-strips" aria-live="polite">
      {waiting.length > 0 && (
        <section class="shell-strip waiting tone-accent" aria-label="Waiting to be sent">
          <p>
            <Icon name="clock" />{" "}
            <strong>
              {waiting[0].held ? "Waiting for a prompt’s answer" : "Waiting to be sent"}
            </strong>
            {waiting.length > 1 && ` (${waiting.length})`}
            {!sending.kept.value && ". A reload would lose this."}
          </p>
          <ol>
            {waiting.map(({ id, label, sent }) => (
              <li key={id}>
                <bdi>{label}</bdi>
                {sent ? <span class="muted">on its way</span> : (
                  <IconButton
                    small
                    icon="close"
                    label={`Cancel: ${label}`}
                    onClick={() => sending.cancel(id)}
                  />
                )}
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
