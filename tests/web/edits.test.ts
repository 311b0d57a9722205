/** A form's changes, kept apart from the record that they change. */

import { deepStrictEqual as equal } from "node:assert";
import { edited, editsTo, overtaken, patchTo } from "../../clients/web/page/gm/edits.ts";

const sword = { id: "sword", damage: 3, range: 2 };
const potion = { id: "potion", uses: 1 };
const ana = { hp: 20, name: "Ana", stats: { power: 1 }, items: [potion, sword] };

Deno.test("a patch holds only what was changed, down to one field of one item", () => {
  const items = [{ id: "sword", damage: 4 }, { name: "Axe" }];
  equal(patchTo(ana, { ...ana, traits: [], stats: { power: 1, luck: 2 }, items }), {
    stats: { luck: 2 },
    items: { potion: null, sword: { damage: 4, range: null }, "new 1": { name: "Axe" } },
  });
  equal(patchTo(ana, structuredClone(ana)), {});
});

Deno.test("untouched fields follow the record, and touched ones that moved are named", () => {
  const first = editsTo(ana, { ...ana, hp: 9, items: [{ ...potion, uses: 3 }, sword] });
  equal(overtaken(ana, first), []);
  const now = { ...ana, hp: 15, name: "Anna", items: [sword] };
  equal(edited(now, first), { ...now, hp: 9 });
  equal(overtaken(now, first).map(({ path, gone }) => [path.join(), gone]), [
    ["hp", false],
    ["items,potion,uses", true],
  ]);
  const second = editsTo(now, { ...now, hp: 8 }, first);
  equal(overtaken(now, second).map(({ was, now }) => [was, now]), [[20, 15]]);
});
