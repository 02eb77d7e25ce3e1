import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { CopyField } from "../parts/CopyField";
import { Dialog } from "../parts/Dialog";
import { Field } from "../parts/Field";
import { useSession } from "../state/session";
import { t } from "../wording";
import { embedSnippet, linkTo, saveSceneFile } from "./sharing";

/** Chat programs begin to cut links of this many characters. */
const LONG_LINK = 2000;
/** Browsers refuse longer addresses. */
const LONGEST_LINK = 1_000_000;
/** A map with more tiles is packed only when typing pauses. */
const QUICK_TILES = 100_000;
const PAUSE_MS = 400;

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const session = useSession();
  const { title, notes, size, revision, moment } = session.view.value;
  const isQuick = !size || size.width * size.height <= QUICK_TILES;
  const code = useSignal<string | undefined>(undefined);
  useEffect(() => {
    session.playing.value = false;
  }, []);
  useLayoutEffect(() => {
    const pack = () => {
      code.value = session.studio.sceneCode();
    };
    if (isQuick) return pack();
    code.value = undefined;
    const timer = setTimeout(pack, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [revision, moment.step]);
  const describe = (title: string, notes: string) =>
    session.act((studio) => studio.describe(title, notes));
  const length = code.value?.length ?? 0;
  const isOffline = location.protocol === "file:";
  const link = length <= LONGEST_LINK && (
    <CopyField
      name="share-link"
      hint={t(isOffline ? "share-link.offline" : "share-link.hint")}
      value={code.value && linkTo(code.value)}
    />
  );
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <Field label={t("scene-title")}>
        {(ids) => (
          <input
            {...ids}
            type="text"
            value={title}
            onInput={(event) => describe(event.currentTarget.value, notes)}
          />
        )}
      </Field>
      <Field label={t("scene-notes")}>
        {(ids) => (
          <textarea
            {...ids}
            rows={2}
            value={notes}
            onInput={(event) => describe(title, event.currentTarget.value)}
          />
        )}
      </Field>
      {!isOffline && link}
      <CopyField name="share-code" hint={t("share-code.hint")} value={code.value} />
      {isOffline && link}
      {link && (
        <CopyField
          name="share-embed"
          hint={isOffline ? t("share-embed.offline") : undefined}
          value={code.value && embedSnippet(code.value, title)}
        />
      )}
      <div class="dialog-foot">
        <p class="hint">{t(length > LONG_LINK ? "share-long" : "share-holds", { length })}</p>
        <button type="button" class="primary" onClick={() => saveSceneFile(session)}>
          {t("save-file")}
        </button>
      </div>
    </Dialog>
  );
}
