import type { Import, ImportResult } from "../../client/wire.ts";
import { Connection } from "../connection.ts";
import type { Work } from "../shell/hooks.ts";

/** Small enough for one frame even if JSON has to escape every byte. */
const PIECE = 128 * 1024;

/** Send a GM's JSONL export piece by piece. Closing the connection drops what is half done. */
export async function uploadLog(
  file: Blob,
  fields: Pick<Import, "key" | "check_only" | "archived">,
  { report }: Work,
): Promise<ImportResult> {
  const connection = new Connection();
  const decoder = new TextDecoder();
  try {
    for (let start = 0;; start += PIECE) {
      report(start, file.size);
      const last = start + PIECE >= file.size;
      const bytes = await file.slice(start, start + PIECE).arrayBuffer();
      const text = decoder.decode(bytes, { stream: !last });
      const piece = { ...fields, text, first: start === 0, last };
      const result = await connection.request({ type: "import", ...piece });
      if (last) return result;
    }
  } finally {
    connection.close();
  }
}
