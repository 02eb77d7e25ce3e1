import { download } from "../parts/download";
import type { Session } from "../state/session";

export function saveSceneFile({ studio, view }: Session): void {
  const name = [...view.peek().title.trim()].slice(0, 60).join("") || "scene";
  download(`${name}.stepstar.json`, studio.sceneFile(), "application/json");
}

/** This page's address with a code. It names no language, so each reader gets their own. */
export function linkTo(code: string, query = ""): string {
  const url = new URL(location.href);
  url.search = query;
  url.hash = code;
  return url.href;
}

export function embedSnippet(code: string, title: string): string {
  const frame = document.createElement("template").content.ownerDocument.createElement("iframe");
  const link = linkTo(code, "embed");
  // A path on this computer leads nowhere from a site, and would publish the user's folders.
  const folder = location.protocol === "file:" ? new URL(".", link).href : "";
  frame.src = link.slice(folder.length);
  frame.title = title || "Stepstar";
  frame.width = "100%";
  frame.height = "640";
  return frame.outerHTML;
}
