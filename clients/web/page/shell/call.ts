/** What the table wants of a player, who may be looking elsewhere. */

import type { Session } from "../session.ts";

export function hasTurn(session: Session): boolean {
  const { turn, creatures } = session.view.value!;
  return creatures[turn?.creature ?? ""]?.player === session.joined.value!.seat;
}

/** In a few words, or none. */
export function callOf(session: Session): string {
  if (session.joined.value!.role !== "player") return "";
  if (Object.keys(session.view.value!.prompts).length) return "Your answer is needed";
  return hasTurn(session) ? "Your turn" : "";
}
