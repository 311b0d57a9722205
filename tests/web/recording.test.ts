import { deepStrictEqual as equal, ok, rejects } from "node:assert";
import { isRecording, Recording } from "../../clients/web/page/records/sources/recording.ts";
import { entriesOf } from "../../clients/web/page/records/sources/source.ts";
import { stepBack, stepForward } from "../../clients/web/page/records/sources/stepping.ts";

/** Enough for several blocks, and for several pieces of the file. */
const UPDATES = 1300;
const WORDS = "Zoë bites the 竜. ".repeat(20);

/** Update n has seq 2n - 1. A turn takes 4 updates and a round 20. The third and fourth are undone. */
function exported(): string[] {
  const view = { fight: 1, round: 0, creatures: { ana: { hp: 0 } } };
  const updates = Array.from({ length: UPDATES }, (_, index) => {
    const seq = 2 * index + 1;
    const patch = {
      round: Math.floor(index / 20) + 1,
      turn: { id: `t${Math.floor(index / 4)}` },
      creatures: { ana: { hp: seq } },
    };
    const struck = seq === 9 ? [[5, 8]] : undefined;
    return { type: "update", seq, patch, log: [{ seq, text: WORDS }], struck };
  });
  const rows = [{ type: "snapshot", seq: 1, view }, ...updates, { type: "end", count: UPDATES }];
  return rows.map((row) => JSON.stringify(row));
}

function open(lines: string[]) {
  return Recording.open(new Blob([lines.join("\n")]), () => {});
}

Deno.test("a recording reads the same both ways, however an editor saved it", async () => {
  const saved = new Blob(["\ufeff", exported().join("\r\n\r\n")]);
  ok(await isRecording(saved));
  const source = await Recording.open(saved, () => {});
  const onwards = await Array.fromAsync(entriesOf(source, { after: 0 }));
  const backwards = await Array.fromAsync(entriesOf(source, { before: 9999 }));
  equal(onwards.map(({ seq }) => seq), Array.from({ length: UPDATES }, (_, n) => 2 * n + 1));
  equal(backwards.toReversed(), onwards);
  equal(new Set(onwards.map(({ log }) => log[0].text)), new Set([WORDS]));
  equal(onwards.filter(({ struck }) => struck).map(({ seq }) => seq), [5, 7]);
  for (const [asked, hp] of [[1, 1], [1000, 999], [1001, 1001], [2599, 2599]]) {
    equal((await source.viewAt(asked)).creatures.ana.hp, hp);
  }
});

Deno.test("stepping passes over what was struck, and stops at the ends", async () => {
  const source = await open(exported());
  const steps = [
    ["action", 3, 1, 9],
    ["action", 9, 3, 11],
    ["turn", 11, 9, 17],
    ["turn", 1001, 993, 1009],
    ["round", 999, 961, 1001],
    ["round", 1, 1, 41],
    ["round", 2590, 2561, 2599],
  ] as const;
  for (const [unit, from, back, forward] of steps) {
    const found = [stepBack, stepForward].map((step) => step(source, from, unit, source.span));
    equal(await Promise.all(found), [back, forward], `${unit} from ${from}`);
  }
});

Deno.test("a damaged recording is refused with its line and cause", async () => {
  const lines = exported();
  await rejects(open(lines.slice(0, 40)), /Line 40: .* cut off/);
  await rejects(open(lines.with(6, lines[6].slice(0, 30))), /Line 7: .* damaged/);
  await rejects(open(lines.with(6, '{"type":"update","seq":11}')), /Line 7: this is not an update/);
  await rejects(open(lines.with(6, lines[2])), /Line 7: update 3 is out of order/);
  await rejects(open(lines.toSpliced(6, 1)), /counts 1300 updates, and the log holds 1299/);
  await rejects(open([...lines, lines[1]]), /Line 1303: there is more/);
  await rejects(isRecording(new Blob(["name,hp\n"])), /Line 1: this is not a log/);
  await rejects(isRecording(new Blob(["\n"])), /The log is empty/);
});
