// The keys that work anywhere on the page.

import { embedded } from "../state/route";
import { helpIsOpen } from "./Help";
import { currentPlace } from "./places";
import { present, presenting } from "./present";

const TYPING = "textarea, select, input:not([type=range], [type=checkbox], [type=file])";
const TAKES_SPACE = "button, summary, input:not([type=range])";
const TAKES_ARROWS = ".scroller:focus-visible, .popover *, main input[type=range]";

function actionFor(event: KeyboardEvent, target: Element): (() => void) | undefined {
  const place = currentPlace();
  const session = place.session();
  const step = (by: 1 | -1) =>
    session.move((studio) => (by > 0 ? studio.forward(1) : studio.back()));
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey))
      return () => session.act((studio) => studio.redo());
    return key === "z" ? () => session.act((studio) => studio.undo()) : undefined;
  }
  if (/^(Arrow|Home|End)/.test(key) && target.matches(TAKES_ARROWS)) return undefined;
  switch (key) {
    case "ArrowRight":
    case "ArrowDown":
      return () => step(1);
    case "ArrowLeft":
    case "ArrowUp":
      return () => step(-1);
    case "PageDown":
      return () => (place.click ?? step)(1);
    case "PageUp":
      return () => (place.click ?? step)(-1);
    case "Home":
      return () => session.move((studio) => studio.travel(0));
    case "End":
      return () => session.move((studio) => studio.travel());
    case " ":
      return target.matches(TAKES_SPACE) && reachedByKeyboard
        ? undefined
        : () => session.togglePlay();
    case "p":
      return embedded ? undefined : () => present(!presenting.value);
    case "Escape":
      return presenting.value && !document.querySelector(".popover")
        ? () => present(false)
        : undefined;
    case "?":
      return () => {
        helpIsOpen.value = true;
      };
    default:
      return undefined;
  }
}

/** A button that was clicked keeps the focus, but Space is then still meant for Play. */
let reachedByKeyboard = true;

export function listenToKeys(): void {
  let pointerIsDown = false;
  for (const type of ["pointerdown", "click", "keydown"]) {
    const note = () => {
      pointerIsDown = type === "pointerdown";
    };
    addEventListener(type, note, true);
  }
  addEventListener("focusin", () => {
    reachedByKeyboard = !pointerIsDown;
  });
  addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (
      event.defaultPrevented ||
      event.altKey ||
      target.matches(TYPING) ||
      target.closest("dialog")
    )
      return;
    const action = actionFor(event, target);
    if (action) event.preventDefault();
    action?.();
  });
}
