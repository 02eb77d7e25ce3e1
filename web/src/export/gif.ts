import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { figureSize, themeCss } from "../../pkg/stepstar.js";
import { download } from "../parts/download";
import type { Job } from "../parts/job";
import type { Session } from "../state/session";
import { t } from "../wording";
import { figureOf, paintFigure } from "./figure";
import { fileName } from "./names";

/** A longer run is shown at evenly spaced steps. */
export const MOST_FRAMES = 200;
/** A run plays in about this long, at the pace that a reader can follow if it is short. */
const [LENGTH_MS, SLOWEST_MS, LAST_FRAME_MS] = [20_000, 800, 3000];
/** The palette's last entry means "as in the frame before", which keeps the file small. */
const UNCHANGED = 255;

/** Finds a pixel's nearest colour. gifenc's `applyPalette` rounds first, which dulls the lists'. */
function indexer(colors: number[][]): (pixel: number) => number {
  const known = new Map<number, number>();
  return (pixel) => {
    let index = known.get(pixel);
    if (index === undefined) {
      index = nearestColorIndex(colors, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
      known.set(pixel, index);
    }
    return index;
  };
}

export function* saveGif(session: Session): Job {
  const { studio } = session;
  const last = studio.stepsRecorded;
  const frames = Math.min(last + 1, MOST_FRAMES);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw { code: "no-picture" };
  const { viewport, theme, ...first } = figureOf(session);
  const size = figureSize({ ...first, viewport, theme });
  const pixelsAt = (step: number) => {
    studio.seek(step);
    paintFigure(studio, { ...figureOf(session), viewport, theme }, canvas, 1);
    return context.getImageData(0, 0, size.x, size.y).data;
  };

  // One palette for all frames, so that no colour flickers.
  const samples = [Math.min(1, last), Math.floor(last / 2), last];
  const sample = new Uint8ClampedArray(samples.length * size.x * size.y * 4);
  for (const [index, step] of samples.entries()) {
    sample.set(pixelsAt(step), index * size.x * size.y * 4);
    yield 0;
  }
  // The colours that mean something stay exact.
  const exact = [...themeCss(theme).matchAll(/#(..)(..)(..);/g)].map(([, ...channels]) =>
    channels.map((hex) => Number.parseInt(hex, 16)),
  );
  const colors = [...exact, ...quantize(sample, UNCHANGED - exact.length)];
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colors[index] ?? [0, 0, 0]);

  const [gif, indexOf] = [GIFEncoder(), indexer(colors)];
  let before: Uint32Array | undefined;
  for (let frame = 0; frame < frames; frame++) {
    const step = Math.round((frame * last) / Math.max(1, frames - 1));
    const pixels = new Uint32Array(pixelsAt(step).buffer);
    yield frame / frames;
    const changes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] ?? 0;
      if (pixel !== before?.[at]) changes[at] = indexOf(pixel);
    }
    gif.writeFrame(changes, size.x, size.y, {
      palette: before ? undefined : palette,
      delay: step === last ? LAST_FRAME_MS : Math.min(SLOWEST_MS, LENGTH_MS / frames),
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
    yield (frame + 1) / frames;
  }
  gif.finish();
  download(fileName(studio.view(), t("file-run"), "gif"), gif.bytes(), "image/gif");
}
