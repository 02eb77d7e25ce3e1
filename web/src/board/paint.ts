import type { Point, Studio } from "../../pkg/stepstar.js";

let scratch: CanvasRenderingContext2D | null = null;

/** Sizes `canvas` to `scale` device pixels for each of the painter's, and has a pane drawn on it. */
export function paint(
  studio: Studio,
  pane: number,
  canvas: HTMLCanvasElement,
  viewport: Point,
  scale: number,
): void {
  scratch ??= document.createElement("canvas").getContext("2d");
  const context = canvas.getContext("2d", { alpha: false });
  const [width, height] = [Math.round(viewport.x * scale), Math.round(viewport.y * scale)];
  if (!context || !scratch || width === 0 || height === 0) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(width / viewport.x, 0, 0, height / viewport.y, 0, 0);
  studio.paint(pane, viewport, context, scratch);
}
