// The ways in that need no button: the address, dropping and pasting.

import { embedded, route } from "../state/route";
import { startAutosave } from "./autosave";
import { bring, bringFiles } from "./importing";

/** The first screen waits this long, at most, for the scene that belongs on it. */
const LONGEST_WAIT_MS = 1500;
/** A scene's link, or one that is cut off before its kind. */
const SCENE_LINK = /^#stepstar\d*(\.(scene\b.*|[a-z]*))?$/;

async function openLink(): Promise<void> {
  if (!SCENE_LINK.test(location.hash)) return;
  await bring({ source: location.hash });
}

function isTyping({ target }: Event): boolean {
  const field = "textarea, input:not([type=range], [type=checkbox], [type=file])";
  return target instanceof Element && target.matches(field);
}

function receive(event: Event, data: DataTransfer | null): void {
  const [text, files] = [data?.getData("text/plain"), [...(data?.files ?? [])]];
  const isDrop = event.type === "drop";
  // A browser would leave the page to show a dropped file.
  if (isDrop && files.length) event.preventDefault();
  else if (isTyping(event) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  // Cells copied from a spreadsheet come with a picture of themselves.
  if (files.length && (isDrop || !text || text === files[0]?.name)) void bringFiles(files);
  else if (text?.trim()) void bring({ source: text });
}

function listenForFiles(): void {
  let fromPage = false;
  const mark = (over: boolean) => document.documentElement.classList.toggle("dropping", over);
  for (const type of ["dragstart", "dragend"]) {
    addEventListener(type, () => {
      fromPage = type === "dragstart";
    });
  }
  addEventListener("dragover", (event) => {
    if (fromPage || event.defaultPrevented) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    if (!fromPage && !event.defaultPrevented) receive(event, event.dataTransfer);
  });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

/** Resolves when the first screen can be drawn. An embedded page stores and takes nothing. */
export async function startFiles(): Promise<void> {
  addEventListener("hashchange", openLink);
  if (!embedded) listenForFiles();
  const restored = embedded ? undefined : startAutosave();
  const pause = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  const opened = Promise.race([restored, pause]).then(openLink);
  if (route.peek().place !== "lessons" || SCENE_LINK.test(location.hash)) {
    await Promise.race([opened, pause]);
  }
}
