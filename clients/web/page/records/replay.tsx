import { Answer } from "../shell/outcome.tsx";
import type { Archived } from "./archive.ts";
import { ForkButton } from "./fork.tsx";
import { FightPicker, SeatPicker, useFights } from "./pickers.tsx";
import { Player } from "./player.tsx";

/** Replays a table's log, or one fight of it, as any seat saw it. */
export function Replay({ archive }: Archived) {
  const { session, gm } = archive;
  return (
    <Answer query={useFights(archive)}>
      {(fights) => {
        const fight = fights.find((each) => each.fight === archive.fight.value);
        return (
          <Player
            source={archive.source}
            span={[fight?.first ?? 1, fight?.ended ? fight.last : session.seq.value]}
            rules={session.rules.value}
            version={session.struck.value}
            settings={
              <>
                <FightPicker
                  fights={fights}
                  none="All"
                  value={fight?.fight}
                  onChange={(picked) => (archive.fight.value = picked)}
                />
                <SeatPicker archive={archive} />
              </>
            }
            actions={(seq) => gm && <ForkButton session={session} seq={seq} />}
          />
        );
      }}
    </Answer>
  );
}
