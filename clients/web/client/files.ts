/** Large files, up and down. For the GM's seat or, with `key`, for the host. */

import type { Client } from "./client.ts";
import type { Request, ResultOf } from "./requests.ts";
import type * as wire from "./wire.ts";

export interface TransferOptions {
  /** The host key. */
  key?: string;
  /** Called with the work done and the total. */
  onProgress?: (done: number, total: number) => void;
  /** Aborting it stops the transfer, which rejects with the signal's reason. */
  signal?: AbortSignal;
}

const PIECES_AHEAD = 4;
/** Small enough that a slow link answers one well within the client's patience. */
const LARGEST_PIECE = 192 * 1024;
const CHECK_EVERY = 5000;

/** Send a file, and give the id by which a request on this connection can name it. */
export async function upload(
  client: Client,
  file: Blob,
  { key, onProgress, signal }: TransferOptions = {},
): Promise<string> {
  const { size } = file;
  const { upload, piece_size } = await client.request({ type: "start_upload", size, key });
  const step = Math.min(piece_size, LARGEST_PIECE);
  try {
    for (let first = 0; first < size; first += step * PIECES_AHEAD) {
      const end = Math.min(first + step * PIECES_AHEAD, size);
      const bytes = new Uint8Array(await file.slice(first, end).arrayBuffer());
      signal?.throwIfAborted();
      await Promise.all(Array.from({ length: Math.ceil(bytes.length / step) }, (_, n) => {
        const data = base64(bytes.subarray(n * step, (n + 1) * step));
        return client.request({ type: "upload_piece", upload, offset: first + n * step, data });
      }));
      onProgress?.(end, size);
    }
    signal?.throwIfAborted();
  } catch (error) {
    drop(client, upload);
    throw error;
  }
  return upload;
}

type NamedBlob = Blob & { name?: string };

/** Add a pack to the library from its file, or from any number of other tools' files. */
export function importPack(
  client: Client,
  file: NamedBlob | readonly NamedBlob[],
  options: TransferOptions & Pick<wire.ImportPack, "pack" | "rules" | "replace"> = {},
): Promise<wire.PackInfo> {
  const { key, pack, rules, replace } = options;
  const all = [file].flat();
  const files = all.map(({ name = "", size }) => ({ name, size }));
  const request = { type: "import_pack", files, key, pack, rules, replace } as const;
  return uploadFor(client, new Blob(all), options, (upload) => ({ ...request, upload }));
}

/** Upload a file, and send the request that uses it. */
export async function uploadFor<R extends Request>(
  client: Client,
  file: Blob,
  options: TransferOptions,
  request: (upload: string) => R,
): Promise<ResultOf<R>> {
  const sent = await upload(client, file, options);
  // Checking a large file can outlast the client's patience, unless the server is heard meanwhile.
  const checking = setInterval(() => client.check(), CHECK_EVERY);
  try {
    return await client.request(request(sent));
  } catch (error) {
    drop(client, sent);
    throw error;
  } finally {
    clearInterval(checking);
  }
}

/** Fetch a pack as a file that `importPack` takes. */
export async function exportPack(
  client: Client,
  pack: string,
  { key, onProgress, signal }: TransferOptions = {},
): Promise<File> {
  const parts: string[] = [];
  let resume: string | undefined;
  while (true) {
    signal?.throwIfAborted();
    const piece: wire.PackPiece = await client.request({ type: "export_pack", pack, resume, key });
    parts.push(piece.text);
    onProgress?.(piece.done, piece.total);
    resume = piece.next;
    if (!resume) return new File(parts, piece.file_name, { type: "application/json" });
  }
}

function drop(client: Client, upload: string): void {
  client.request({ type: "drop_upload", upload }).catch(() => {});
}

/** `Uint8Array.toBase64` is missing from older browsers. */
function base64(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode.apply(null, bytes.subarray(start, start + 8192) as never);
  }
  return btoa(binary);
}
