/** Built-ins newer than the baseline that the page supplies where they are missing. */

type Items = unknown[];

function changedCopy<Arguments extends Items>(change: (copy: Items, ...rest: Arguments) => void) {
  return function (this: Items, ...rest: Arguments): Items {
    const copy = [...this];
    change(copy, ...rest);
    return copy;
  };
}

function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T, index: number) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  [...items].forEach((item, index) => {
    const key = keyOf(item, index);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  });
  return groups;
}

/** Each type's name, where its members go, and the members. The build reads this too. */
export const SUPPLIED: [type: string, owner: object, members: Record<string, unknown>][] = [
  ["Array", Array.prototype, {
    toReversed: changedCopy((copy) => copy.reverse()),
    toSorted: changedCopy((copy, order?: (a: unknown, b: unknown) => number) => copy.sort(order)),
    toSpliced: changedCopy((copy, ...splice: [number, number]) => copy.splice(...splice)),
    with: changedCopy((copy, index: number, value: unknown) => {
      if (index >= copy.length || index < -copy.length) throw new RangeError("Invalid index");
      copy.splice(index, 1, value);
    }),
  }],
  ["Map", Map, { groupBy }],
  ["Symbol", Symbol, { dispose: Symbol("dispose") }],
];

for (const [, owner, members] of SUPPLIED) {
  for (const [name, value] of Object.entries(members)) {
    if (name in owner) continue;
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}
