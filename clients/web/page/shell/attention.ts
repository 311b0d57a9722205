/** Whether a player's turn or answer is awaited, for telling one who is looking elsewhere. */

import type { Session } from "../session.ts";

export function hasTurn(session: Session): boolean {
  const { turn, creatures } = session.view.value!;
  return !session.archived.value &&
    creatures[turn?.creature ?? ""]?.player === session.joined.value!.seat;
}

/** What is awaited of this seat, in a few words, or "" if nothing is. */
export function awaitedOf(session: Session): string {
  const { role } = session.joined.value!;
  if (role === "spectator" || session.archived.value) return "";
  if (role === "gm") return session.view.value!.appeals ? "A player asks" : "";
  if (Object.keys(session.view.value!.prompts).length) return "Your answer is needed";
  return hasTurn(session) ? "Your turn" : "";
}
