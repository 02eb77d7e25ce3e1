// Printing pages that are not on screen. The browser's dialog also saves them as PDF.

import "../styles/print.css";
import { type ComponentChildren, render } from "preact";

let root: HTMLElement | undefined;

function clear(): void {
  if (!root) return;
  render(null, root);
  root.remove();
  root = undefined;
}

/** Prints `sheets` in place of the app. Each element of class `sheet` starts a page. */
export function print(sheets: ComponentChildren, paper: "A4" | "A4 landscape"): void {
  clear();
  root = document.body.appendChild(document.createElement("div"));
  root.className = "printout";
  render(
    <>
      <style>{`@page{size:${paper};margin:12mm}`}</style>
      {sheets}
    </>,
    root,
  );
  addEventListener("afterprint", clear, { once: true });
  window.print();
}

/** An SVG document from the painter, which has escaped users' text. It fills the width it gets. */
export function Drawing({ svg }: { svg: string }) {
  return <div class="painted" dangerouslySetInnerHTML={{ __html: svg }} />;
}
