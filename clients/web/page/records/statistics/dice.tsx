import type { DieStatistics } from "../../../client/wire.ts";
import { count } from "../../shell/outcome.tsx";

const MOST_BARS = 20;
/** Fewer rolls than this say nothing about a die. */
const ENOUGH = 10;

/** Fair dice keep their mean within two standard errors about 19 times in 20. */
function verdict({ sides, count, mean, expected }: DieStatistics): [string, string] {
  if (count < ENOUGH) return ["Too few to tell", ""];
  const error = Math.sqrt((sides ** 2 - 1) / 12 / count);
  if (Math.abs(mean - expected) <= 2 * error) return ["As expected", "tone-party"];
  return mean > expected ? ["Running high", "tone-good"] : ["Running low", "tone-danger"];
}

export function DieChart({ roller, die }: { roller: string; die: DieStatistics }) {
  const facesABar = Math.ceil(die.sides / MOST_BARS);
  const bars = Array<number>(Math.ceil(die.sides / facesABar)).fill(0);
  for (const [face, times] of Object.entries(die.faces)) {
    bars[Math.floor((Number(face) - 1) / facesABar)] += times;
  }
  const fair = die.count * facesABar / die.sides;
  const height = (times: number) => `${100 * times / Math.max(fair, ...bars)}%`;
  const faces = Object.entries(die.faces).map(([face, times]) =>
    `${face}: ${count(times, "time")}`
  );
  const [words, tone] = verdict(die);
  return (
    <figure class="stack tight">
      <figcaption>
        <p class="row">
          <b class="grow">
            <bdi>{roller}</bdi>, d{die.sides}
          </b>
          <span class={`badge ${tone}`}>{words}</span>
        </p>
        <p class="small muted">
          {count(die.count, "roll")}, mean {die.mean.toFixed(2)} against {die.expected.toFixed(2)}
        </p>
      </figcaption>
      <div class="dice-bars" role="img" aria-label={`Faces rolled. ${faces.join(", ")}.`}>
        {bars.map((times, index) => <span key={index} style={{ height: height(times) }} />)}
        <i style={{ bottom: height(fair) }} />
      </div>
      <p class="dice-axis" aria-hidden="true">
        <span>1</span>
        <span>{die.sides}</span>
      </p>
    </figure>
  );
}
