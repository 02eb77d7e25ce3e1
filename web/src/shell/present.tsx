// Present mode: full screen, large type, and nothing but the search.

import { signal } from "@preact/signals";
import { IconButton } from "../parts/Icon";
import { t } from "../wording";

export const presenting = signal(false);

export function present(on: boolean): void {
  presenting.value = on;
  document.documentElement.classList.toggle("presenting", on);
  // Where full screen is refused, as on an iPhone, the large type still applies.
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) present(false);
});

export function LeavePresent() {
  return (
    <div class="leave-present">
      <IconButton icon="close" label={t("leave-present")} onClick={() => present(false)} />
    </div>
  );
}
