import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { useBox } from "../parts/size";
import { useSession } from "../state/session";
import { t } from "../wording";
import { listen, type Stage, ZOOM_STEP, zoomBy } from "./gestures";
import { paint } from "./paint";
import type { Tool } from "./tool";

interface Props {
  pane: number;
  tool?: Tool;
}

/** One pane's canvas, which Rust paints. */
export function Board({ pane, tool }: Props) {
  const session = useSession();
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const box = useBox(holder);
  const viewport = { x: box.width / box.unit, y: box.height / box.unit };
  const stage = useRef<Stage>({ session, pane, viewport, tool });
  stage.current = { session, pane, viewport, tool };

  useLayoutEffect(() => {
    const listening = new AbortController();
    if (canvas.current) listen(canvas.current, () => stage.current, listening.signal);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const lacksRoom = paint(session.studio, pane, canvas.current, viewport, box.unit * box.density);
    holder.current?.toggleAttribute("data-unnumbered", lacksRoom);
  }, [session, session.picture.value, box, pane]);

  const { fitted, follows } = session.studio;
  return (
    <div
      ref={holder}
      class={`board ${tool && !tool.tapsOnly ? "editable" : ""} ${fitted ? "fitted" : ""}`}
    >
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the arrow keys must reach it */}
      <canvas ref={canvas} tabIndex={0} role="application" aria-label={t("board")} />
      <div class="zoom">
        {!fitted && (
          <>
            <IconButton
              icon="follow"
              label={t("follow")}
              pressed={follows}
              onClick={() => session.look((studio) => studio.follow(!follows))}
            />
            <IconButton
              icon="fit"
              label={t("fit")}
              onClick={() => session.look((studio) => studio.fit())}
            />
            <IconButton
              icon="minus"
              label={t("zoom-out")}
              onClick={() => zoomBy(stage.current, 1 / ZOOM_STEP)}
            />
          </>
        )}
        <IconButton
          icon="plus"
          label={t("zoom-in")}
          onClick={() => zoomBy(stage.current, ZOOM_STEP)}
        />
      </div>
    </div>
  );
}
