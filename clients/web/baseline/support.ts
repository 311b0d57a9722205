/** What the baseline's browsers support, according to MDN's browser-compat-data. */

import { createRequire } from "node:module";
import type { Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { BASELINE, isBefore } from "../page/shell/baseline.ts";

export const data: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = {
  ...BASELINE,
  safari_ios: BASELINE.safari,
  chrome_android: BASELINE.chrome,
  firefox_android: BASELINE.firefox,
};

/** The entry at a path such as `api.Element.checkVisibility`, if there is one. */
export function entryAt(path: string): Identifier | undefined {
  return path.split(".").reduce<Identifier | undefined>(
    (entry, name) => (entry && Object.hasOwn(entry, name) ? entry[name] : undefined),
    data,
  );
}

function covers(range: SimpleSupportStatement, version: string, prefixes: string[]): boolean {
  const { version_added: added, version_removed: removed, flags, prefix, alternative_name } = range;
  if (flags || alternative_name || (prefix && !prefixes.includes(prefix))) return false;
  if (!added || added === "preview" || isBefore(version, added.replace("≤", ""))) return false;
  // A partial implementation is closed off in the data when a full one replaces it.
  return !removed || isBefore(version, removed);
}

/**
 * Say which browsers lack the feature at `path`, or give undefined if none does.
 * `prefixes` are the vendor prefixes that it is also written with.
 */
export function faultOf(path: string, prefixes: string[] = []): string | undefined {
  const support = entryAt(path)?.__compat?.support;
  const lacking = Object.entries(BROWSERS).filter(([browser, version]) => {
    // A Mac has no touch screen, and so never raises a touch event.
    if (browser === "safari" && path.startsWith("api.Touch")) return false;
    const ranges = support?.[browser as keyof typeof BROWSERS];
    return ranges && ![ranges].flat().some((range) => covers(range, version, prefixes));
  });
  if (lacking.length) return `${path} is not in ${lacking.map((e) => e.join(" ")).join(", ")}`;
}
