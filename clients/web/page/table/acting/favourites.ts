import { useState } from "preact/hooks";
import { browserStore } from "../../shell/storage.ts";
import { useWorkspace } from "../workspace.ts";

/** The actions that this seat has pinned for a creature, and a function that pins or unpins one. */
export function useFavourites(actor: string): [string[], (action: string) => void] {
  const { session, seat } = useWorkspace();
  const [, redraw] = useState<string[]>();
  const place = `roundkeeper.pinned.${JSON.stringify([session.joined.value!.table, seat, actor])}`;
  const pinned = browserStore.get(place)?.split("\n") ?? [];
  function toggle(action: string) {
    const others = pinned.filter((each) => each !== action);
    const next = others.length < pinned.length ? others : [...others, action];
    browserStore.set(place, next.join("\n") || null);
    redraw(next);
  }
  return [pinned, toggle];
}
