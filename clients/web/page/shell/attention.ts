/** Whether a player's turn or answer is awaited, for telling one who is looking elsewhere. */

import type { Session } from "../session.ts";

export function hasTurn(session: Session): boolean {
  const { turn, creatures } = session.view.value!;
  return !session.archived.value &&
    creatures[turn?.creature ?? ""]?.player === session.joined.value!.seat;
}

/** What is awaited of this player, in a few words, or "" if nothing is. */
export function awaitedOf(session: Session): string {
  if (session.joined.value!.role !== "player" || session.archived.value) return "";
  if (Object.keys(session.view.value!.prompts).length) return "Your answer is needed";
  return hasTurn(session) ? "Your turn" : "";
}
