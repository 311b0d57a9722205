import type { ComponentChildren } from "preact";
import type { StatisticsResult } from "../../../client/wire.ts";
import { useQuery } from "../../shell/hooks.ts";
import { Answer } from "../../shell/outcome.tsx";
import { seatName, titled } from "../../table/wording.ts";
import type { Archived } from "../archive.ts";
import { FightPicker, SeatPicker, useFights } from "../pickers.tsx";
import { Bars } from "./bars.tsx";
import { DieChart } from "./dice.tsx";
import { HealthChart } from "./health.tsx";

export function Statistics({ archive }: Archived) {
  const { session } = archive;
  const fights = useFights(archive).value;
  // The fight that was picked may have been undone since.
  const fight = fights?.find((each) => each.fight === archive.fight.value)?.fight;
  const question = { fight: fights ? fight : archive.fight.value, as_seat: archive.seat.value };
  const answer = useQuery(
    () => session.request({ type: "statistics", ...question }),
    question,
    session.seq.value,
  );
  return (
    <div class="records-page wide">
      <div class="row bottom">
        <FightPicker
          fights={fights}
          none="The latest"
          value={question.fight}
          onChange={(fight) => (archive.fight.value = fight)}
        />
        <SeatPicker archive={archive} />
        <p class="small muted">The log's numbers, without what was struck or corrected.</p>
      </div>
      <Answer query={answer}>
        {(result) =>
          result.fight
            ? <Charts key={result.fight} archive={archive} {...result} />
            : <p class="empty">There is nothing to count until a fight starts.</p>}
      </Answer>
    </div>
  );
}

function Charts({ archive, creatures, dice, seat_dice = {}, rounds }: Archived & StatisticsResult) {
  const all = Object.entries(creatures).map(([id, creature]) => ({ id, ...creature }));
  const known = all.filter(({ hp }) => hp.length);
  const damage = all
    .filter(({ dealt, taken, healed }) => dealt || taken || healed)
    .sort((a, b) => b.dealt - a.dealt)
    .map(({ id, name, dealt, taken, healed }) => ({ id, name, amounts: [dealt, taken, healed] }));
  const reactions = all.flatMap(({ id, name, reactions }) =>
    Object.entries(reactions).map(([reaction, times]) => ({
      id: `${id} ${reaction}`,
      name: `${name}: ${archive.rules?.reactions[reaction]?.name ?? titled(reaction)}`,
      amounts: [times],
    }))
  );
  const rolled = [
    ...Object.entries(dice).map(([id, kinds]) => [creatures[id]?.name ?? id, kinds] as const),
    ...Object.entries(seat_dice).map(([seat, kinds]) => [seatName(seat), kinds] as const),
  ].flatMap(([roller, kinds], place) =>
    kinds.map((die) => <DieChart key={`${place} ${die.sides}`} roller={roller} die={die} />)
  );
  return (
    <div class="charts">
      <Chart wide title="Hit points over the rounds" none="This seat knows nobody's hit points.">
        {known.length > 0 && <HealthChart creatures={known} rounds={rounds} />}
      </Chart>
      <Chart title="Damage and healing" none="Nobody has been hurt.">
        {damage.length > 0 && <Bars columns={["Dealt", "Taken", "Healed"]} rows={damage} />}
      </Chart>
      <Chart title="Reactions used" none="Nobody has reacted.">
        {reactions.length > 0 && <Bars columns={["Times"]} rows={reactions} />}
      </Chart>
      <Chart wide title="Dice against expectation" none="No dice have been rolled.">
        {rolled.length > 0 && (
          <>
            <p class="small muted">
              Each bar counts the rolls of a face. The dashed line is a fair die's share.
            </p>
            <div class="dice-charts">{rolled}</div>
          </>
        )}
      </Chart>
    </div>
  );
}

function Chart(
  props: { title: string; none: string; wide?: boolean; children: ComponentChildren },
) {
  return (
    <section class={props.wide ? "card stack wide" : "card stack"} aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children || <p class="muted">{props.none}</p>}
    </section>
  );
}
