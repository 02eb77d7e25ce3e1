import { signal } from "@preact/signals";
import { Dialog } from "../parts/Dialog";
import { t } from "../wording";

export const helpIsOpen = signal(false);

const SECTIONS = {
  "keys-anywhere": ["step", "play", "ends", "clicker", "present", "undo", "help"],
  "keys-board": ["cursor", "use", "drag", "place", "zoom", "pan"],
};

/** The list of keys. */
export function Help() {
  if (!helpIsOpen.value) return null;
  const close = () => {
    helpIsOpen.value = false;
  };
  return (
    <Dialog title={t("keys")} onClose={close}>
      {Object.entries(SECTIONS).map(([heading, keys]) => (
        <section key={heading} class="keys">
          <h3>{t(heading)}</h3>
          <dl>
            {keys.map((key) => (
              <div key={key}>
                <dt>
                  <kbd>{t(`key-${key}.keys`)}</kbd>
                </dt>
                <dd>{t(`key-${key}`)}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
