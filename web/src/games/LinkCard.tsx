import type { LinkView } from "../../pkg/stepstar.js";
import { useSession } from "../state/session";
import { t } from "../wording";
import { Action, Card } from "./Card";

export function LinkCard({ link }: { link: LinkView }) {
  const { choice, left, hasPair, hasLink } = link;
  const { moment } = useSession().view.value;
  const isSearched = choice === "linked" || choice === "blocked";
  const seed = () => Math.floor(Math.random() * 2 ** 32);
  return (
    <Card title={t("link-game")} aside={<span class="muted">{t("pieces-left", { left })}</span>}>
      <div class="row">
        <Action name="link-hint" disabled={!hasLink} does={(studio) => studio.hint()} />
        <Action
          name="link-shuffle"
          class={hasPair && !hasLink ? "chosen" : ""}
          disabled={!hasPair}
          does={(studio) => studio.shuffle(seed())}
        />
        <Action
          name="remove-pair"
          disabled={choice !== "linked"}
          does={(studio) => studio.removePair()}
        />
      </div>
      <p class="hint">
        {t(hasPair && !hasLink ? "link-stuck" : "link-rules")}
        {isSearched && moment.step > 0 && (
          <Action class="link" name="link-replay" does={(studio) => studio.seek(0)} />
        )}
      </p>
    </Card>
  );
}
