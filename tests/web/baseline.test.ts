import { deepStrictEqual, strictEqual, throws } from "node:assert";
import { isTooOld } from "../../clients/web/page/shell/baseline.ts";
import { SUPPLIED } from "../../clients/web/page/shell/supplied.ts";

Deno.test("only a browser that says it is older than the baseline is too old", () => {
  const agents = {
    "(iPhone; CPU iPhone OS 16_3_1 like Mac OS X) CriOS/120.0 Safari/604.1": true,
    "(iPhone; CPU iPhone OS 16_4 like Mac OS X) FxiOS/100.0 Safari/605.1.15": false,
    "(Macintosh; Intel Mac OS X 10_15_7) Version/15.6 Safari/605.1.15": true,
    "(Macintosh; Intel Mac OS X 10_15_7) Version/16.10 Safari/605.1.15": false,
    "(Linux; Android 13; wv) Version/4.0 Chrome/111.0.0.0 Mobile Safari/537.36": false,
    "(Windows NT 10.0) Chrome/99.0.0.0 Safari/537.36": true,
    "(X11; Linux x86_64; rv:109.0) Gecko/20100101 Firefox/110.0": true,
    "(X11; Linux x86_64; rv:109.0) Gecko/20100101 Firefox/111.0": false,
    "Something else": false,
  };
  for (const [agent, old] of Object.entries(agents)) strictEqual(isTooOld(agent), old, agent);
});

Deno.test("the supplied built-ins agree with the real ones", () => {
  type Methods = Record<string, (...values: unknown[]) => unknown>;
  const [[, realArray, array], [, realMap, map]] = SUPPLIED as [string, Methods, Methods][];
  const items = Object.freeze([3, 10, 2]);
  const calls: [string, ...unknown[]][] = [
    ["toReversed"],
    ["toSorted"],
    ["toSorted", (a: number, b: number) => a - b],
    ["toSpliced", 1],
    ["toSpliced", 1, 1, 7, 8],
    ["with", -1, 7],
  ];
  for (const [name, ...values] of calls) {
    deepStrictEqual(array[name].apply(items, values), realArray[name].apply(items, values));
  }
  throws(() => array.with.call(items, 3, 0), RangeError);
  const parity = (item: number) => item % 2;
  deepStrictEqual(map.groupBy(items, parity), realMap.groupBy(items, parity));
});
