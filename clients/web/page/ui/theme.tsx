import { computed, effect, signal } from "@preact/signals";
import { browserStore } from "../shell/storage.ts";
import { IconButton } from "./button.tsx";

const KEY = "roundkeeper.theme";
const system = matchMedia("(prefers-color-scheme: dark)");
const systemDark = signal(system.matches);
const chosen = signal(browserStore.get(KEY));

export const dark = computed(() => (chosen.value ? chosen.value === "dark" : systemDark.value));

system.addEventListener("change", () => (systemDark.value = system.matches));
effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});

/** Switches theme. Switching to the system's own theme goes back to following the system. */
function toggle() {
  const other = dark.value ? "light" : "dark";
  chosen.value = dark.value === systemDark.value ? other : null;
  browserStore.set(KEY, chosen.value);
}

export function ThemeToggle() {
  const label = dark.value ? "Use the light theme" : "Use the dark theme";
  return <IconButton icon={dark.value ? "sun" : "moon"} label={label} onClick={toggle} />;
}
