/** Lowers style sheets to the baseline, and finds what could not be lowered. */

import { type CssNode, find, parse, walk } from "css-tree";
import { transform } from "lightningcss";
import { BASELINE } from "../page/shell/baseline.ts";
import { data, entryAt, faultOf } from "./support.ts";

function packed(version: string): number {
  const [major, minor = 0] = version.split(".").map(Number);
  return major << 16 | minor << 8;
}

export function lowerStyles(filename: string, code: Uint8Array): string {
  const targets = Object.fromEntries(
    Object.entries({ ...BASELINE, ios_saf: BASELINE.safari }).map(([name, v]) => [name, packed(v)]),
  );
  return new TextDecoder().decode(transform({ filename, code, targets, minify: true }).code);
}

/** Properties that a browser can ignore with no loss: a phone has no pointer to shape. */
const OPTIONAL = ["cursor", "resize", "scrollbar-width", "overflow-anchor"];

/** The data files functions and units under their types: `css.types.color.color-mix`. */
const TYPES = Object.keys(data.css.types).map((type) => `css.types.${type}`);
const FUNCTION_HOMES = ["css.types", ...TYPES];

/** The features that a node may be a use of. `property` is that of the declaration it is in. */
function featuresOf(node: CssNode, property?: string): string[] {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`css.properties.${property}.${node.name}`];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Function": {
      const paths = FUNCTION_HOMES.map((home) => `${home}.${node.name}`).filter(entryAt);
      const first = node.children.first;
      const relative = first?.type === "Identifier" && first.name === "from";
      return paths.slice(0, 1).map((path) => (relative ? `${path}.relative_syntax` : path));
    }
    default:
      return [];
  }
}

/** Faults in a lowered sheet. What is inside `@supports` is taken to be optional. */
export function styleFaults(css: string): string[] {
  const faults = new Set<string>();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const property = (node.type === "Declaration" ? node : this.declaration)?.property;
    // A prefixed property is meant for some browsers only, and stands in for the plain one there.
    if (property && (/^-\w/.test(property) || OPTIONAL.includes(property))) return;
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      this.block &&
      find(this.block, (each) => each.type === "Declaration" && each.property === prefix + property)
    );
    for (const feature of featuresOf(node, property)) {
      const fault = faultOf(feature, prefixes);
      if (fault) faults.add(fault);
    }
  });
  return [...faults];
}
