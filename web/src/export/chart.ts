// A chart on the page, as a file that stands alone.

import { themeCss } from "../../pkg/stepstar.js";
import { download } from "../parts/download";
import { saveCanvas } from "./figure";

const MARGIN = 12;
const DENSITY = 3;

/** In the light colours, since it goes into a report. */
function documentOf(chart: SVGSVGElement) {
  const [width, height] = [chart.viewBox.baseVal.width, chart.viewBox.baseVal.height].map((side) =>
    Math.ceil(side + 2 * MARGIN),
  ) as [number, number];
  const parts = [...chart.children].map((part) => new XMLSerializer().serializeToString(part));
  const text = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="var(--font)" font-size="12" fill="var(--muted)"><rect width="100%" height="100%" fill="var(--paper)"/><g transform="translate(${MARGIN} ${MARGIN})">${parts.join("")}</g></svg>`;
  // Office programs know no CSS variables.
  const declared = themeCss("light").matchAll(/(--[\w-]+):([^;]+);/g);
  const values = new Map([...declared].map(([, name, value]) => [name, value]));
  const plain = text.replace(/var\((--[\w-]+)\)/g, (whole, name) => values.get(name) ?? whole);
  return { text: plain, width, height };
}

export function saveChartSvg(name: string, chart: SVGSVGElement): void {
  download(name, documentOf(chart).text, "image/svg+xml");
}

export async function saveChartPng(name: string, chart: SVGSVGElement): Promise<void> {
  const { text, width, height } = documentOf(chart);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * DENSITY, height: height * DENSITY });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  saveCanvas(name, canvas);
}
