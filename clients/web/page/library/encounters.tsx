/** Reading an encounter file or a roster, and supplying the packs that it names. */

import type { EncounterSpec, ReadFile, ReadFileResult } from "../../client/wire.ts";
import { useJob, type Work } from "../shell/hooks.ts";
import { FileField } from "../ui/fields.tsx";
import { isSameName, type LibraryAccess } from "./access.ts";
import { ImportProgress } from "./packs/importing.tsx";

/** Text of up to this many characters fits in one request, even if JSON has to escape them all. */
export const SHORT_TEXT = 128 * 1024;

/** Have the server read a file, or text. All but short text goes by upload. */
export async function readFile(
  library: LibraryAccess,
  content: Blob | string,
  fields: Pick<ReadFile, "kind" | "name" | "rules">,
  work: Partial<Work> = {},
): Promise<ReadFileResult> {
  if (typeof content === "string" && content.length <= SHORT_TEXT) {
    return library.ask({ type: "read_file", ...fields, text: content });
  }
  const upload = await library.upload(new Blob([content]), work);
  return library.ask({ type: "read_file", ...fields, upload }).catch((error) => {
    // The server keeps a refused upload for another try, and holds only a few.
    library.connection.request({ type: "drop_upload", upload }).catch(() => {});
    throw error;
  });
}

/** The packs that an encounter names and the library lacks, by the names they would have there. */
export async function missingPacks(
  library: LibraryAccess,
  { rules, packs: named = [] }: Pick<EncounterSpec, "rules" | "packs">,
): Promise<string[]> {
  if (!named.length) return [];
  const { packs } = await library.ask({ type: "list_packs" });
  const has = (name: string) => name === rules || packs.some((it) => isSameName(it.name, name));
  const stemOf = (path: string) => path.replaceAll(/^.*[/\\]|\.(json|ya?ml|toml)$/gi, "") || path;
  return [...new Set(named.filter((path) => !has(path)).map(stemOf))].filter((name) => !has(name));
}

interface SupplyingProps {
  library: LibraryAccess;
  rules: string;
}

export function MissingPacks({ names, ...props }: SupplyingProps & { names: readonly string[] }) {
  if (!names.length) return null;
  return (
    <div class="stack">
      <p class="notice" role="status">
        This encounter needs {names.length === 1 ? "a pack" : "packs"} that the library lacks:{" "}
        {names.join(", ")}. Each file that you choose joins the library.
      </p>
      {names.map((pack) => <MissingPack key={pack} {...props} pack={pack} />)}
    </div>
  );
}

function MissingPack({ library, rules, pack }: SupplyingProps & { pack: string }) {
  const job = useJob<void>();
  const supply = (file: File) =>
    job.start(async (work) => void await library.importPack([file], { pack, rules }, work));
  return (
    <>
      <FileField label={`File of the pack ${pack}`} onFile={supply} />
      <ImportProgress job={job} />
    </>
  );
}
