// A small line chart. All of it is inside one SVG element, so it can be saved as it is.

import { useRef } from "preact/hooks";
import { language } from "../state/preferences";
import { useBox } from "./size";

export interface ChartPoint {
  x: number;
  y: number;
  /** Written beside the point. */
  label?: string;
  /** Shown on hover. */
  title?: string;
  marked?: boolean;
  onPick?: () => void;
}

export interface Series {
  name: string;
  points: ChartPoint[];
}

interface Props {
  /** The accessible name. */
  label: string;
  xTitle: string;
  yTitle: string;
  series: Series[];
  /** The values that x takes, if it takes only a few. */
  xTicks?: number[];
  /** Where the y axis starts, unless a point lies lower. */
  yFrom?: number;
  /** In pixels at the base font size, without the legend. */
  height?: number;
}

/** Shape and dashes tell series apart where colour cannot. */
const LOOKS = [
  { color: "s", dash: "none", mark: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  { color: "path", dash: "7 4", mark: "M-3.6-3.6h7.2v7.2h-7.2z" },
  { color: "start", dash: "2 3", mark: "M0-5L4.6 3.6H-4.6z" },
  { color: "open-edge", dash: "10 3 2 3", mark: "M0-5L5 0 0 5-5 0z" },
] as const;

const LINE = 18;

/** Round numbers that span `low` to `high` in about `steps` steps. */
function ticks(low: number, high: number, steps: number): number[] {
  const rough = (high - low || Math.abs(high) || 1) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const length = Math.max(2, Math.ceil(high / step - 1e-9) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

function scale(marks: number[], from: number, to: number): (value: number) => number {
  const [low, high] = [Math.min(...marks), Math.max(...marks)];
  return (value) => from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
}

export function Chart({ label, xTitle, yTitle, series, xTicks, yFrom, height = 220 }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const box = useBox(holder);
  const width = Math.max(240, box.width / box.unit);
  const show = (value: number) =>
    value.toLocaleString(language.value, { maximumSignificantDigits: 6 });
  const points = series.flatMap((one) => one.points);
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  if (points.length === 0) for (const values of [xs, ys]) values.push(0);
  const across = xTicks ?? ticks(Math.min(...xs), Math.max(...xs), width / 110);
  const up = ticks(Math.min(...ys, yFrom ?? Infinity), Math.max(...ys), height / 50);
  const left = 14 + 7 * Math.max(...up.map((value) => show(value).length));
  const [top, bottom, right] = [LINE + 12, height - 2 * LINE - 4, width - 8];
  const [x, y] = [scale(across, left + 14, right - 18), scale(up, bottom, top)];
  const legend = series.length > 1 ? series : [];
  const total = height + LINE * legend.length;
  let lastTick = -Infinity;
  const spaced = across.filter((value) => {
    if (x(value) - lastTick < 7 * show(value).length + 6) return false;
    lastTick = x(value);
    return true;
  });
  return (
    <div ref={holder} class="chart">
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 0 ${width} ${total}`}
        font-size="12"
        style={{ display: "block", fill: "var(--muted)" }}
      >
        <text y="13">{yTitle}</text>
        <text x={(left + right) / 2} y={height - 6} text-anchor="middle">
          {xTitle}
        </text>
        {up.map((value) => (
          <g key={value} transform={`translate(${left} ${y(value)})`}>
            <path d={`M0 0H${right - left}`} style={{ stroke: "var(--line)" }} />
            <text x="-6" y="4" text-anchor="end">
              {show(value)}
            </text>
          </g>
        ))}
        {spaced.map((value) => (
          <text key={value} x={x(value)} y={bottom + LINE} text-anchor="middle">
            {show(value)}
          </text>
        ))}
        {series.map(({ name, points }, index) => {
          const { color, dash, mark } = LOOKS[index % LOOKS.length] ?? LOOKS[0];
          const line = { fill: "none", stroke: `var(--${color})`, strokeDasharray: dash };
          return (
            <g key={index} style={{ fill: `var(--${color})` }} stroke-width="2">
              <polyline points={points.map((p) => `${x(p.x)},${y(p.y)}`).join(" ")} style={line} />
              {points.map((point, at) => (
                <g
                  key={at}
                  class="point"
                  transform={`translate(${x(point.x)} ${y(point.y)})`}
                  style={{ cursor: point.onPick && "pointer" }}
                  onPointerUp={point.onPick}
                >
                  {point.title && <title>{point.title}</title>}
                  <circle
                    r="9"
                    style={{ fillOpacity: 0, stroke: point.marked ? "var(--focus)" : "none" }}
                  />
                  <path d={mark} />
                  {point.label && (
                    <text y="-11" text-anchor="middle">
                      {point.label}
                    </text>
                  )}
                </g>
              ))}
              {legend.length > 0 && (
                <g transform={`translate(18 ${height + LINE * index + 8})`}>
                  <path d="M-16 0H16" style={line} />
                  <path d={mark} />
                  <text x="24" y="4" style={{ fill: "var(--ink)" }}>
                    {name}
                  </text>
                </g>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
