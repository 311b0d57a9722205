/** The parts that need no server. */

import { deepStrictEqual as equal } from "node:assert";
import { socketUrl } from "../../clients/web/client/links.ts";
import { applyPatch } from "../../clients/web/client/mod.ts";
import { covers, cutSpans, joinSpans } from "../../clients/web/page/spans.ts";
import { folded } from "../../clients/web/page/table/folds.ts";
import { ruleText } from "../../clients/web/page/table/wording.ts";

Deno.test("a patch merges objects, replaces lists, deletes on null and shares the rest", () => {
  const before = { kept: { a: 1 }, list: [1, 2], inner: { gone: 1, same: 2 }, flat: 1 };
  const after = applyPatch(before, { list: [3], inner: { gone: null }, flat: { b: null, c: 1 } });
  equal(JSON.stringify(after), '{"kept":{"a":1},"list":[3],"inner":{"same":2},"flat":{"c":1}}');
  equal([after.kept === before.kept, before.inner.gone], [true, 1]);
});

Deno.test("the socket keeps a link's prefix and its security, and not its token", () => {
  equal(socketUrl("https://example.test/table/#token"), "wss://example.test/table/ws");
  equal(socketUrl("http://127.0.0.1:8000#token"), "ws://127.0.0.1:8000/ws");
});

Deno.test("spans join where they touch and split where they are cut", () => {
  equal(joinSpans([[1, 3], [9, 9]], [[4, 5], [2, 2]]), [[1, 5], [9, 9]]);
  const cut = cutSpans([[1, 9]], [[3, 4], [9, 12]]);
  equal(cut, [[1, 2], [5, 8]]);
  equal([0, 1, 2, 3, 4, 5, 8, 9].filter((seq) => covers(cut, seq)), [1, 2, 5, 8]);
});

Deno.test("six struck lines fold into one row until they are opened, and five do not", () => {
  const lines = Array.from({ length: 14 }, (_, seq) => ({ seq, text: "" }));
  const isStruck = (seq: number) => covers([[1, 5], [8, 13]], seq);
  const { rows, runs } = folded(lines, isStruck, []);
  equal(rows, lines.slice(0, 9));
  equal([...runs], [[lines[8], 6]]);
  equal(folded(lines, isStruck, [8]), { rows: lines, runs });
});

Deno.test("an id that starts a sentence gets a capital, and a word after an abbreviation none", () => {
  equal(ruleText("`pick_up` it. `drop` is free (R)."), "Pick up it. Drop is free.");
  equal(ruleText("Each foe within 10 ft. of it falls."), "Each foe within 10 ft. of it falls.");
});
