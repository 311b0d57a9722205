import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./icons.tsx";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon"> {
  kind?: "primary" | "danger" | "quiet";
  icon?: IconName;
  small?: boolean;
  class?: string;
}

export function Button({ kind, icon, small, class: extra, children, ...rest }: ButtonProps) {
  const classes = ["button", kind, small && "small", extra].filter(Boolean).join(" ");
  return (
    <button type="button" class={classes} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/**
 * A button that shows only its icon. `label` is its name and its tooltip. A bare plus or minus is
 * a stepper, so every press of it counts.
 */
export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  const classes = `square ${rest.class ?? ""}`;
  const repeats = rest.icon === "plus" || rest.icon === "minus" || undefined;
  const named = { "aria-label": label, title: label };
  return <Button kind="quiet" data-repeats={repeats} {...named} {...rest} class={classes} />;
}
