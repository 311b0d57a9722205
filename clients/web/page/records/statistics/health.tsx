import { useState } from "preact/hooks";
import type { CreatureStatistics } from "../../../client/wire.ts";
import { Button } from "../../ui/button.tsx";

type Series = CreatureStatistics & { id: string };

/** Lines differ in their dashes too, so that colour is never the only signal. */
const DASHES = ["none", "9 5", "2 5", "12 4 2 4"];
const COLOURS = ["party", "danger", "good", "arcane", "accent"];
const SHOWN_AT_FIRST = 8;
const MOST_DOTS = 30;
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

function penOf(index: number) {
  const color = `var(--${COLOURS[index % COLOURS.length]})`;
  return { color, strokeDasharray: DASHES[index % DASHES.length] };
}

/** The least of 1, 2, 5, 10, 20... that cuts `length` into at most `parts`. */
function strideFor(length: number, parts: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(length / parts)));
  return power * [1, 2, 5, 10].find((factor) => factor * power * parts >= length)!;
}

function marks(from: number, to: number, stride: number): number[] {
  return Array.from({ length: Math.floor((to - from) / stride) + 1 }, (_, n) => from + n * stride);
}

export function HealthChart({ creatures, rounds }: { creatures: Series[]; rounds: number }) {
  const [toggled, setToggled] = useState(new Map<string, boolean>());
  const series = creatures.map((creature, index) => ({
    ...creature,
    pen: penOf(index),
    on: toggled.get(creature.id) ?? index < SHOWN_AT_FIRST,
  }));
  const drawn = series.filter(({ on }) => on);
  const values = drawn.flatMap(({ hp }) => hp.map(([, value]) => value));
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 1);
  const stride = strideFor(high - low, 5);
  const [floor, top] = [Math.floor(low / stride) * stride, Math.ceil(high / stride) * stride];
  const x = (round: number) => `${100 * round / Math.max(1, rounds)}%`;
  const y = (hp: number) => `${100 * (top - hp) / (top - floor)}%`;
  const told = drawn.map(({ name, hp }) => `${name}: ${hp.map(([, value]) => value).join(", ")}`);
  return (
    <>
      <div class="health-chart">
        <svg
          role="img"
          aria-label={`Hit points at the start and after each round. ${told.join(". ")}.`}
        >
          {marks(floor, top, stride).map((hp) => (
            <g key={hp}>
              <line class="health-rule" x1="0" x2="100%" y1={y(hp)} y2={y(hp)} />
              <text x="-8" y={y(hp)} dy="0.35em" text-anchor="end">{SHORT.format(hp)}</text>
            </g>
          ))}
          {marks(0, rounds, strideFor(rounds, 6)).map((round) => (
            <text key={round} x={x(round)} y="100%" dy="1.6em" text-anchor="middle">
              {round ? `R${round}` : "Start"}
            </text>
          ))}
          {drawn.map(({ id, name, hp, pen }) => (
            <g key={id} class="health-series" style={pen}>
              {hp.map(([round, value], index) => {
                const [lastRound, lastValue] = hp[index - 1] ?? hp[0];
                return (
                  <g key={round}>
                    <line x1={x(lastRound)} y1={y(lastValue)} x2={x(round)} y2={y(value)} />
                    {hp.length <= MOST_DOTS && (
                      <circle cx={x(round)} cy={y(value)} r="3.5">
                        <title>{`${name}: ${value} HP`}</title>
                      </circle>
                    )}
                  </g>
                );
              })}
            </g>
          ))}
        </svg>
      </div>
      <div class="chips health-legend" role="group" aria-label="Creatures in the chart">
        {series.map(({ id, name, hp, pen, on }) => (
          <Button
            key={id}
            small
            aria-pressed={on}
            onClick={() => setToggled(new Map(toggled).set(id, !on))}
          >
            <svg class="health-series" style={pen} aria-hidden="true">
              <line x1="0" x2="100%" y1="50%" y2="50%" />
            </svg>
            <bdi>{name}</bdi> <span class="muted">{hp.at(-1)![1]}</span>
          </Button>
        ))}
      </div>
    </>
  );
}
