/**
 * Fits the page to the browser baseline: lowers what can be lowered, and refuses the rest.
 *
 *     deno run -A baseline/fit.ts ENTRY FOLDER SHEET...
 *
 * FOLDER holds `page.js`, the bundle of ENTRY, and `index.html`. Both are rewritten there, and the
 * sheets become `page.css`.
 */

import { stop, transform } from "esbuild";
import { BASELINE, NEEDED } from "../page/shell/baseline.ts";
import { scriptFaults } from "./scripts.ts";
import { lowerStyles, styleFaults } from "./styles.ts";

const [entry, folder, ...sheets] = Deno.args;

async function rewrite(name: string, change: (text: string) => string | Promise<string>) {
  const path = `${folder}/${name}`;
  await Deno.writeTextFile(path, await change(await Deno.readTextFile(path)));
}

async function lowerSyntax(script: string): Promise<string> {
  const { code } = await transform(script, {
    target: Object.entries(BASELINE).map(([browser, version]) => browser + version),
    format: "esm",
    minify: true,
    // A pattern that is too new would otherwise be left to fail when it is reached.
    logOverride: { "unsupported-regexp": "error" },
  });
  await stop();
  return code;
}

const styles = sheets.map((sheet) => lowerStyles(sheet, Deno.readFileSync(sheet)));
const faults = [
  ...scriptFaults(entry),
  ...styles.flatMap((css, at) => styleFaults(css).map((fault) => `${sheets[at]}: ${fault}`)),
];
if (faults.length) {
  console.error(`The page must work in ${NEEDED}, but:\n${faults.join("\n")}`);
  console.error('See "Browsers" in docs/typescript-client.md.');
  Deno.exit(1);
}
await Deno.writeTextFile(`${folder}/page.css`, styles.join("\n"));
await rewrite("page.js", lowerSyntax);
await rewrite("index.html", (html) => html.replace("{NEEDED}", NEEDED));
