import { Answer, count, when } from "../shell/outcome.tsx";
import { Button } from "../ui/button.tsx";
import type { Archived, RecordsTab } from "./archive.ts";
import { fightName, useFights } from "./pickers.tsx";

export function Fights({ archive }: Archived) {
  function open(tab: RecordsTab, fight: number) {
    archive.fight.value = fight;
    archive.tab.value = tab;
  }
  return (
    <div class="records-page">
      <Answer query={useFights(archive)}>
        {(fights) =>
          !fights.length
            ? <p class="empty">This table has had no fight yet.</p>
            : (
              <ul class="card listing" aria-label="Fights">
                {fights.toReversed().map((entry) => (
                  <li key={entry.fight}>
                    <div class="stack tight">
                      <h3>{fightName(entry)}</h3>
                      <p class="row small muted">
                        {!entry.ended && <span class="badge tone-good">Under way</span>}
                        <span>{count(entry.rounds, "round")} · {when(entry.time)}</span>
                      </p>
                    </div>
                    <Button icon="chart" onClick={() => open("statistics", entry.fight)}>
                      Statistics
                    </Button>
                    <Button icon="play" onClick={() => open("replay", entry.fight)}>Replay</Button>
                  </li>
                ))}
              </ul>
            )}
      </Answer>
    </div>
  );
}
