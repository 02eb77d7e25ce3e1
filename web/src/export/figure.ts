// The boards with their captions, as one picture.

import { type Figure, figureSize, type Point, type Studio, type View } from "../../pkg/stepstar.js";
import { prepare } from "../board/paint";
import { download } from "../parts/download";
import { notify } from "../state/notices";
import { preferences } from "../state/preferences";
import type { Session } from "../state/session";
import { t } from "../wording";
import { keyOf, statusOf } from "./captions";
import { fileName, paneNames } from "./names";

/** Pixels of a PNG to one of the painter's. */
const DENSITY = 2;

/**
 * The size of a board. A whole map gets the same size on every device; a part that was zoomed to
 * keeps the size that it has on screen, so that it is the same part.
 */
export function viewportOf(studio: Studio, view: View): Point {
  const board = document.querySelector("main .board");
  if (studio.fitted || !board) {
    return studio.trimmed(view.compare ? { x: 560, y: 520 } : { x: 1000, y: 660 });
  }
  const unit = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  return { x: Math.round(board.clientWidth / unit), y: Math.round(board.clientHeight / unit) };
}

export function figureOf(session: Session): Figure {
  const { studio } = session;
  const view = studio.view();
  const names = paneNames(view);
  return {
    viewport: viewportOf(studio, view),
    theme: preferences.value.theme,
    captions: view.panes.map((pane, at) => ({
      name: names[at] ?? "",
      status: statusOf(session, view, pane),
      key: keyOf(session, view, pane),
    })),
  };
}

export function paintFigure(
  studio: Studio,
  figure: Figure,
  canvas: HTMLCanvasElement,
  scale: number,
): void {
  const contexts = prepare(canvas, figureSize(figure), scale);
  if (contexts) studio.paintFigure(figure, ...contexts);
}

function stillName(studio: Studio, ending: string): string {
  const view = studio.view();
  return fileName(view, t("file-step", { step: String(view.moment.step) }), ending);
}

export function saveSvg(session: Session): void {
  const { studio } = session;
  download(stillName(studio, "svg"), studio.figureSvg(figureOf(session)), "image/svg+xml");
}

export function saveCanvas(name: string, canvas: HTMLCanvasElement): void {
  canvas.toBlob((blob) => {
    if (blob) download(name, blob, blob.type);
    else notify({ text: () => t("error-no-picture"), kind: "error" });
  });
}

export function savePng(session: Session): void {
  const { studio } = session;
  const canvas = document.createElement("canvas");
  paintFigure(studio, figureOf(session), canvas, DENSITY);
  saveCanvas(stillName(studio, "png"), canvas);
}
