import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export interface Box {
  width: number;
  height: number;
  /** The root font size over 16 px: the whole page scales with it. */
  unit: number;
  /** Device pixels to a CSS pixel. */
  density: number;
}

/** The size of an element, kept up to date. */
export function useBox(element: RefObject<HTMLElement | null>): Box {
  const [box, setBox] = useState<Box>({ width: 0, height: 0, unit: 1, density: 1 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = () => {
      const unit = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      setBox({
        width: target.clientWidth,
        height: target.clientHeight,
        unit,
        density: devicePixelRatio,
      });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    // Moving the window to a projector changes the density and no size.
    const screen = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    screen.addEventListener("change", measure);
    measure();
    return () => {
      observer.disconnect();
      screen.removeEventListener("change", measure);
    };
  }, [box.density]);
  return box;
}
