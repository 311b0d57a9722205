/** Sorted, non-overlapping ranges of commit numbers. Each range includes both of its ends. */

export type Span = [number, number];

export function covers(spans: readonly Span[], seq: number): boolean {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle][1] < seq) low = middle + 1;
    else high = middle;
  }
  return low < spans.length && spans[low][0] <= seq;
}

export function joinSpans(spans: readonly Span[], others: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const [first, last] of [...spans, ...others].sort((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

export function cutSpans(spans: readonly Span[], cuts: readonly Span[]): Span[] {
  return cuts.reduce<Span[]>(
    (left, [from, to]) =>
      left
        .flatMap<Span>(([first, last]) => [
          [first, Math.min(last, from - 1)],
          [Math.max(first, to + 1), last],
        ])
        .filter(([first, last]) => first <= last),
    [...spans],
  );
}
