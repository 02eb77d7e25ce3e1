// The address after `#` says where the user is, so links and the browser's Back button work.

import { signal } from "@preact/signals";

export const PLACES = ["lessons", "explore", "compare", "practice"] as const;
export type Place = (typeof PLACES)[number];

export interface Route {
  place: Place;
  /** What follows the place: `#lessons/spider/2` gives `["spider", "2"]`. */
  path: string[];
}

function read(): Route | undefined {
  const [first, ...path] = location.hash.slice(1).split("/");
  const place = first ? PLACES.find((name) => name === first) : "lessons";
  return place && { place, path };
}

export const route = signal<Route>(read() ?? { place: "lessons", path: [] });

// Any other address is a shared link. The place stays until whatever opens it moves on.
addEventListener("hashchange", () => {
  route.value = read() ?? route.value;
});

export function href(place: Place, ...path: string[]): string {
  return `#${[place, ...path].join("/")}`;
}

/** With `replace`, the move leaves no entry for the Back button. */
export function go(place: Place, path: string[] = [], replace = false): void {
  const target = href(place, ...path);
  if (replace) history.replaceState(null, "", target);
  else if (target !== location.hash) history.pushState(null, "", target);
  route.value = { place, path };
}

/** One scene in an iframe: no header and no editing. */
export const embedded = new URLSearchParams(location.search).has("embed");
