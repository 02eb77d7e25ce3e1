import { linkTo } from "../files/sharing";
import { CopyField } from "../parts/CopyField";
import { Popover } from "../parts/Popover";
import { t } from "../wording";

interface Props {
  /** The button's message, whose `.hint` says what the link holds. */
  name: string;
  class?: string;
  code: () => string;
}

function Fields({ name, code }: Props) {
  const packed = code();
  const isOffline = location.protocol === "file:";
  return (
    <>
      <p>{t(`${name}.hint`)}</p>
      <CopyField
        name="share-link"
        hint={isOffline ? t("share-link.offline") : undefined}
        value={linkTo(packed)}
      />
      <CopyField name="share-code" hint={t("share-code.hint")} value={packed} />
    </>
  );
}

export function CopyLink(props: Props) {
  return (
    <Popover label={t(props.name)} class={props.class}>
      <Fields {...props} />
    </Popover>
  );
}
