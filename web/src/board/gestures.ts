// Pointer, wheel and keyboard input on one board.

import type { Point } from "../../pkg/stepstar.js";
import type { Session } from "../state/session";
import type { Tool } from "./tool";

export interface Stage {
  session: Session;
  pane: number;
  /** The board's size, in the painter's pixels. */
  viewport: Point;
  /** Without one, dragging pans. */
  tool: Tool | undefined;
}

export const ZOOM_STEP = 1.5;

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function zoomBy({ session, pane, viewport }: Stage, factor: number, anchor?: Point): void {
  const middle = { x: viewport.x / 2, y: viewport.y / 2 };
  session.look((studio) => studio.zoom(pane, viewport, anchor ?? middle, factor));
}

function spread(fingers: Point[]): { middle: Point; span: number } {
  const [a = { x: 0, y: 0 }, b = a] = fingers;
  return {
    middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
    span: Math.hypot(a.x - b.x, a.y - b.y),
  };
}

/** Listens until `signal` aborts. `stage` gives the board as it is at each event. */
export function listen(canvas: HTMLElement, stage: () => Stage, signal: AbortSignal): void {
  const fingers = new Map<number, Point>();
  let held: Tool | undefined;

  const onScreen = (event: MouseEvent): Point => {
    const box = canvas.getBoundingClientRect();
    const scale = stage().viewport.x / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  };
  const inWorld = (at: Point): Point => {
    const { session, pane, viewport } = stage();
    return session.studio.locate(pane, viewport, at);
  };
  const press = (tool: Tool | undefined, at: Point) => {
    held = tool;
    if (!tool) return;
    stage().session.act((studio) => {
      if (tool.press(studio, at, stage()) === "pan") held = undefined;
    });
  };
  const letGo = (how: "release" | "cancel" = "release") => {
    const end = held?.[how] ?? held?.release;
    held = undefined;
    if (end) stage().session.act(end);
  };
  const hover = (at: Point) => stage().session.point(stage().session.studio.siteAt(inWorld(at)));
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, handle, { signal, passive: false });

  // A click leaves the focus off the board, so that the arrow keys go on stepping.
  on("mousedown", (event) => event.preventDefault());
  on("contextmenu", (event) => event.preventDefault());
  on("pointerdown", (event) => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const at = onScreen(event);
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, at);
    hover(at);
    if (fingers.size > 1) letGo("cancel");
    else if (event.button === 0 && !event.shiftKey) press(stage().tool, inWorld(at));
  });
  on("pointermove", (event) => {
    const { session, pane, viewport } = stage();
    const at = onScreen(event);
    if (!fingers.has(event.pointerId)) return hover(at);
    const before = spread([...fingers.values()]);
    fingers.set(event.pointerId, at);
    const { middle, span } = spread([...fingers.values()]);
    if (held) {
      const { drag } = held;
      const passed = (event.getCoalescedEvents?.() ?? []).slice(0, -1).map(onScreen);
      session.act((studio) => drag?.(studio, inWorld(at), passed.map(inWorld)));
      return hover(at);
    }
    if (before.span > 0 && span > 0) zoomBy(stage(), span / before.span, before.middle);
    const shift = { x: middle.x - before.middle.x, y: middle.y - before.middle.y };
    session.look((studio) => studio.pan(pane, viewport, shift));
  });
  on("pointercancel", () => held?.tapsOnly && letGo("cancel"));
  // A ring left behind by a finger would pass for a tile that is still chosen.
  on("pointerup", (event) => {
    if (held?.tapsOnly && event.pointerType === "touch") stage().session.point(undefined);
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    on(type, (event) => fingers.delete(event.pointerId) && letGo());
  }
  on("pointerleave", (event) => event.pointerType !== "touch" && stage().session.point(undefined));
  on("wheel", (event) => {
    // Where the page itself scrolls, the wheel is its own unless Ctrl is held.
    if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight + 1) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 32);
    zoomBy(stage(), Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.0025)), onScreen(event));
  });

  const cursor = (): Point => {
    const { session, pane, viewport } = stage();
    session.look((studio) => studio.nudge(pane, viewport, 0, 0));
    return session.studio.centreOf(session.studio.pointed ?? 0);
  };
  on("focus", cursor);
  on("blur", () => {
    letGo();
    stage().session.point(undefined);
  });
  on("keyup", (event) => event.key === "Shift" && fingers.size === 0 && letGo());
  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { session, pane, viewport, tool } = stage();
    const arrow = ARROWS[event.key];
    const used =
      tool?.keys?.[event.key.toLowerCase()] ??
      (["Enter", " "].includes(event.key) ? tool : undefined);
    if (arrow) {
      if (event.shiftKey && !held) press(tool, cursor());
      session.look((studio) => studio.nudge(pane, viewport, ...arrow));
      const [drag, at] = [held?.drag, cursor()];
      if (drag) session.act((studio) => drag(studio, at, []));
    } else if (used) {
      press(used, cursor());
      letGo();
    } else if (event.key === "+" || event.key === "=") zoomBy(stage(), ZOOM_STEP);
    else if (event.key === "-") zoomBy(stage(), 1 / ZOOM_STEP);
    else if (event.key === "0") session.look((studio) => studio.fit());
    else if (event.key === "Escape") canvas.blur();
    else return;
    event.preventDefault();
  });
}
