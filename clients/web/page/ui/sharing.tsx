/** Ways to hand a link to someone. */

import { useRef } from "preact/hooks";
import { IconButton } from "./button.tsx";
import { toast } from "./toasts.tsx";

export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  function copy() {
    input.current!.select();
    // Unlike navigator.clipboard, this also works over plain http on a LAN.
    toast(document.execCommand("copy") ? "Copied." : "The link is selected, ready to copy.");
  }
  return (
    <div class="row">
      <input
        ref={input}
        class="input mono grow"
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <IconButton icon="copy" label={`Copy: ${label}`} onClick={copy} />
    </div>
  );
}

const QUIET_ZONE = 4;

/** `rows` hold `1` for a dark module and `0` for a light one. */
export function QrCode({ label, rows }: { label: string; rows: readonly string[] }) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`)
  );
  const box = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={box} shape-rendering="crispEdges">
      <path d={runs.join("")} />
    </svg>
  );
}
