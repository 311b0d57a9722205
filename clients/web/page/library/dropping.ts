/** Files that are dropped on the page. */

import { useLayoutEffect, useRef } from "preact/hooks";

/** Take files that are dropped anywhere, which a browser would otherwise leave the page to show. */
export function useDroppedFiles(onFiles: (files: File[]) => unknown, wanted = () => true): void {
  const latest = useRef({ onFiles, wanted });
  latest.current = { onFiles, wanted };
  useLayoutEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files") || !latest.current.wanted()) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (event.type === "drop" && files.length) latest.current.onFiles(files);
    }
    addEventListener("dragover", onDrag, { signal: listening.signal });
    addEventListener("drop", onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
