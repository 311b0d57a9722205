export interface FileLine {
  text: string;
  /** Counted from 1, blank lines included. */
  number: number;
  /** The offset of the byte after it. */
  end: number;
}

const PIECE = 256 * 1024;
const LONGEST = 32 * 2 ** 20;
const LINE_FEED = 10;

/** The lines of a file that are not blank, read a piece at a time. */
export async function* linesOf(file: Blob): AsyncGenerator<FileLine> {
  const decoder = new TextDecoder();
  let [held, number] = ["", 1];
  for (let start = 0; start < file.size; start += PIECE) {
    const bytes = new Uint8Array(await file.slice(start, start + PIECE).arrayBuffer());
    let from = 0;
    for (let to; (to = bytes.indexOf(LINE_FEED, from) + 1); from = to, number++) {
      const text = (held + decoder.decode(bytes.subarray(from, to))).trim();
      held = "";
      if (text) yield { text, number, end: start + to };
    }
    held += decoder.decode(bytes.subarray(from), { stream: true });
    if (held.length > LONGEST) throw new Error(`Line ${number} is longer than 32 MB.`);
  }
  if (held.trim()) yield { text: held.trim(), number, end: file.size };
}
