import { Icon } from "../ui/icons.tsx";

/** The part of an ability or a trait that no rule carries out. */
export function LeftToGm({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="hint">
      <b>
        <Icon name="scales" /> Left to the GM:
      </b>{" "}
      {text}
    </p>
  );
}
