import { Icon } from "../ui/icons.tsx";

export function GmRules() {
  return (
    <span class="badge tone-accent">
      <Icon name="scales" />GM rules
    </span>
  );
}

/** The part of an ability or a trait that no rule carries out. */
export function LeftToGm({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="hint left-to-gm">
      <b>
        <Icon name="scales" /> Left to the GM:
      </b>{" "}
      {text}
    </p>
  );
}
