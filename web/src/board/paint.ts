import type { Point, Studio } from "../../pkg/stepstar.js";

let scratch: CanvasRenderingContext2D | null = null;

/** Sizes `canvas` to `scale` device pixels for each of the painter's, and gives its contexts. */
export function prepare(canvas: HTMLCanvasElement, viewport: Point, scale: number) {
  scratch ??= document.createElement("canvas").getContext("2d");
  const context = canvas.getContext("2d", { alpha: false });
  const [width, height] = [Math.round(viewport.x * scale), Math.round(viewport.y * scale)];
  if (!context || !scratch || width === 0 || height === 0) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(width / viewport.x, 0, 0, height / viewport.y, 0, 0);
  return [context, scratch] as const;
}

/** Returns whether there was no room for the scores. */
export function paint(
  studio: Studio,
  pane: number,
  canvas: HTMLCanvasElement,
  viewport: Point,
  scale: number,
): boolean {
  const contexts = prepare(canvas, viewport, scale);
  return contexts !== undefined && studio.paint(pane, viewport, ...contexts);
}
