/** The oldest browsers that the page works in. The build refuses what any of them lacks. */
export const BASELINE = { safari: "16.4", chrome: "111", firefox: "111" };

export type Browser = keyof typeof BASELINE;

export const NEEDED = `iOS or Safari ${BASELINE.safari}, Chrome ${BASELINE.chrome} or ` +
  `Firefox ${BASELINE.firefox}`;

/** Compares versions such as "16.4" and "16.10" by their numbers. */
export function isBefore(version: string, other: string): boolean {
  return version.localeCompare(other, "en", { numeric: true }) < 0;
}

/** Every browser on iOS is Safari inside, whatever it is called, and has the system's version. */
const VERSIONS: [Browser, RegExp][] = [
  ["firefox", /Firefox\/(\d+)/],
  ["chrome", /Chrome\/(\d+)/],
  ["safari", /Version\/(\d+\.\d+).*Safari/],
  ["safari", /OS (\d+_\d+).* like Mac/],
];

/** A browser that does not say what it is gets the benefit of the doubt. */
export function isTooOld(userAgent: string): boolean {
  for (const [browser, pattern] of VERSIONS) {
    const version = pattern.exec(userAgent)?.[1];
    if (version) return isBefore(version.replace("_", "."), BASELINE[browser]);
  }
  return false;
}
