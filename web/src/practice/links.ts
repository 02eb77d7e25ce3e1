// Exercises and attempts that arrive in the page's address.

import { Attempt } from "../../pkg/stepstar.js";
import { explainReading, isReadError } from "../files/reader";
import { notify } from "../state/notices";
import { embedded, go, route } from "../state/route";
import { explain, isRefusal, t } from "../wording";
import { justBegun, show, showOrResume } from "./drill";

const LINK = /^#stepstar\d+\.(exercise|attempt)\./;

function openLink(): void {
  const kind = LINK.exec(location.hash)?.[1];
  if (!kind) return;
  try {
    const attempt = Attempt.fromCode(location.hash);
    if (kind === "attempt") show(attempt, true);
    else showOrResume(attempt);
    justBegun.value = kind === "exercise" && !embedded;
  } catch (error) {
    if (!isRefusal(error) && !isReadError(error)) throw error;
    const why = () => (isRefusal(error) ? explain(error) : explainReading(error));
    notify({ text: () => t("practice-bad-link", { why: why() }), kind: "error" });
    go(route.peek().place, route.peek().path, true);
    return;
  }
  // An attempt that was handed in is not stored, so its address stays for a reload to find.
  if (kind === "attempt" || embedded) route.value = { place: "practice", path: [] };
  else go("practice", [], true);
}

export function listenForPracticeLinks(): void {
  addEventListener("hashchange", openLink);
  openLink();
}
