import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: ComponentChildren;
  class?: string;
  /** Given a function, it is passed the way to close the panel. */
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

const MARGIN = 8;

/** Puts the panel under its button, or over it where there is more room, and always on screen. */
function place(panel: HTMLElement, button: HTMLElement): void {
  const anchor = button.getBoundingClientRect();
  // It leaves the transport free, so that a search can be stepped while its options are open.
  const floor = document.querySelector(".transport")?.getBoundingClientRect().top ?? innerHeight;
  const below = floor - anchor.bottom;
  const upwards = anchor.top > below;
  const widest = document.documentElement.clientWidth - panel.offsetWidth - MARGIN;
  Object.assign(panel.style, {
    left: `${Math.max(MARGIN, Math.min(anchor.left, widest))}px`,
    top: upwards ? "auto" : `${anchor.bottom + MARGIN / 2}px`,
    bottom: upwards ? `${innerHeight - anchor.top + MARGIN / 2}px` : "auto",
    maxHeight: `${Math.max(anchor.top, below) - 2 * MARGIN}px`,
  });
}

/** A button that opens a panel of rarer controls. The page behind it stays live. */
export function Popover({ label, class: className = "", children }: Props) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const id = useId();
  const close = () => {
    if (panel.current?.contains(document.activeElement)) button.current?.focus();
    setOpen(false);
  };

  useLayoutEffect(() => {
    const [anchor, box] = [button.current, panel.current];
    if (!open || !anchor || !box) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const leave = ({ target }: Event) => {
      if (!box.contains(target as Node) && !anchor.contains(target as Node)) setOpen(false);
    };
    place(box, anchor);
    addEventListener("resize", () => place(box, anchor), options);
    addEventListener("pointerdown", leave, options);
    addEventListener("focusin", leave, options);
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), options);
    return () => listening.abort();
  }, [open]);

  return (
    <>
      <button
        type="button"
        ref={button}
        id={id}
        class={`menu-button ${className}`}
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {label}
      </button>
      {open && (
        <div ref={panel} class="popover" role="dialog" aria-labelledby={id}>
          {typeof children === "function" ? children(close) : children}
        </div>
      )}
    </>
  );
}
