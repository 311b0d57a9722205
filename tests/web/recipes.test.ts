/** The homebrew form's recipes, and the ids that it makes. */

import { deepStrictEqual as equal, ok } from "node:assert";
import { Client } from "../../clients/web/client/mod.ts";
import { patchTo } from "../../clients/web/page/gm/edits.ts";
import { AMOUNTS, ROUTINES } from "../../clients/web/page/homebrew/fields/notations.ts";
import { withFreshIds, withIds } from "../../clients/web/page/homebrew/ids.ts";
import { recipesFor } from "../../clients/web/page/homebrew/recipes.ts";
import type { Definition } from "../../clients/web/page/table/wording.ts";
import { KEY, SERVER, test, until } from "./rig.ts";

test("every system accepts each of its recipes on a bare table", async ({ open }) => {
  const host = await open();
  const refused: string[] = [];
  for (const [id, rules] of Object.entries(await host.request({ type: "rules" }))) {
    const { tokens } = await host.request({ type: "create", key: KEY, encounter: { rules: id } });
    const gm = new Client(`${SERVER.href}#${tokens.gm}`);
    await until(() => gm.status === "live");
    const recipes = recipesFor(rules);
    ok(recipes.length >= 28, id);
    for (const { title, definitions } of recipes) {
      if (rules.customs?.big_cost === 1) {
        ok(definitions.every((each) => !("cost" in each) || each.cost! <= 1), `${id}, ${title}`);
      }
      const fresh = withFreshIds(definitions, { rules, definitions: [] });
      await gm.request({ type: "define", definitions: fresh }).then(
        () => gm.request({ type: "undo" }),
        ({ message }) => refused.push(`${id}, ${title}: ${message}`),
      );
    }
    gm.close();
  }
  equal(refused, []);
});

Deno.test("what names a new definition follows it to an unused id", () => {
  const added: Definition[] = [
    {
      kind: "action",
      id: "rage",
      name: "Red Mist",
      pools: { fury: 1 },
      effects: [{ condition: "fury", fact: "fury" }],
    },
    { kind: "condition", id: "fury", name: "Seeing red" },
    { kind: "pool", id: "fury", name: "Fury" },
  ];
  const definitions: Definition[] = [{ kind: "spell", id: "red-mist" }, {
    kind: "pool",
    id: "fury",
  }];
  equal(withFreshIds(added, { definitions }), [
    {
      ...added[0],
      id: "red_mist_2",
      pools: { fury_2: 1 },
      effects: [{ condition: "seeing_red", fact: "fury" }],
    },
    { ...added[1], id: "seeing_red" },
    { ...added[2], id: "fury_2" },
  ]);
});

Deno.test("a kind of creature's items are patched whole, and keep their names and ids", () => {
  const ogre = { kind: "creature", id: "ogre", items: ["club", { id: "net", later: 1 }] };
  const armed = withIds({ ...ogre, items: [...ogre.items, { name: "Club" }] });
  equal(patchTo(ogre, armed), { items: [...ogre.items, { name: "Club", id: "club_2" }] });
});

Deno.test("routines and floors are read back as they were written", () => {
  const routines = [["bite", ["claw", "spear"]], ["tail"]];
  equal(ROUTINES.write(routines), "bite, claw or spear\ntail");
  equal(ROUTINES.read(" bite,claw or spear,\n\ntail"), routines);
  const floors = { ac: "13+dex_mod", climb: 30 };
  equal(AMOUNTS.read(AMOUNTS.write(floors)), floors);
  equal([ROUTINES.read(" "), AMOUNTS.read("")], [undefined, undefined]);
});
