/** Keeps the camera on the creature that matters, and redraws the map when it moves. */

import { effect, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MapView, View } from "../../../client/wire.ts";
import { Camera } from "./camera.ts";
import { boxOf, boxRound, type Cell } from "./grid.ts";
import { drawGround, type Ground } from "./ground.ts";

/** The smallest cell, in pixels, that can be tapped reliably. */
const COMFORTABLE_CELL = 30;
/** The size at which tokens are laid out, before the camera scales them. */
const LAYOUT_CELL = 48;

/** How long the camera must be still to count as at rest, in milliseconds. */
const REST = 200;

type Element<T = HTMLDivElement> = RefObject<T | null>;

/** `subject` is the creature to keep in sight until the user steers. */
export function useCamera(screen: Element, view: View, map: MapView, subject?: string): Camera {
  const camera = useMemo(() => new Camera(), []);
  const goHome = useRef(() => {});
  camera.map = map;
  const subjectBox = subject && view.creatures[subject] && boxOf(view.creatures[subject]);
  const showSubject = () => {
    if (!subjectBox || camera.fitting(map) >= camera.pose.peek().cell) return;
    const { x, y, width } = subjectBox;
    camera.reveal(boxRound([[x, y], [x + width - 1, y + width - 1]], 1));
  };
  goHome.current = () => {
    const places = Object.values(view.creatures).flatMap(({ at }) => at ? [at] : []);
    const fits = camera.fitting(map) >= COMFORTABLE_CELL || !places.length;
    if (fits) camera.frame({ x: 0, y: 0, ...map });
    else camera.frame(boxRound(places, 2), COMFORTABLE_CELL);
    showSubject();
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      const before = camera.screen.peek();
      if (!width || (width === before.width && height === before.height)) return;
      camera.screen.value = { width, height };
      if (camera.steered) camera.panBy((width - before.width) / 2, (height - before.height) / 2);
      else goHome.current();
    });
    observer.observe(screen.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    camera.steered = false;
    goHome.current();
  }, [map.width, map.height]);
  useEffect(() => {
    if (!camera.steered) showSubject();
  }, [subject, subjectBox && subjectBox.x, subjectBox && subjectBox.y]);
  return camera;
}

function useImage(url: string | undefined): HTMLImageElement | undefined {
  const [loaded, setLoaded] = useState<HTMLImageElement>();
  useEffect(() => {
    setLoaded(undefined);
    if (!url) return;
    const image = new Image();
    image.onload = () => setLoaded(image);
    image.src = url;
    return () => (image.onload = null);
  }, [url]);
  return loaded;
}

/** Redraw once a frame when the camera moves, without rendering any component. */
export function useDrawing(
  elements: { canvas: Element<HTMLCanvasElement>; world: Element },
  camera: Camera,
  ground: Ground,
  marks: { offered?: readonly Cell[]; stroked: ReadonlySignal<readonly Cell[]> },
  picture?: string,
): void {
  const image = useImage(picture);
  useLayoutEffect(() => {
    const { style } = elements.world.current!;
    let frame = 0;
    let resting: ReturnType<typeof setTimeout> | undefined;
    const stop = effect(() => {
      const { x, y, cell } = camera.pose.value;
      const marked = marks.stroked.value.length ? marks.stroked.value : marks.offered ?? [];
      if (!camera.screen.value.width) return;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        const transform = `translate(${x}px, ${y}px) scale(${cell / LAYOUT_CELL})`;
        // While the camera moves, the tokens are one picture. They are drawn sharp when it rests.
        Object.assign(style, { transform, fontSize: `${LAYOUT_CELL}px`, willChange: "transform" });
        clearTimeout(resting);
        resting = setTimeout(() => (style.willChange = ""), REST);
        drawGround(elements.canvas.current!, camera, ground, marked, image);
      });
    });
    return () => {
      stop();
      cancelAnimationFrame(frame);
    };
  }, [ground, marks.offered, image]);
}
