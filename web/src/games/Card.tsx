import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Studio } from "../../pkg/stepstar.js";
import { useSession } from "../state/session";
import { t } from "../wording";

interface ActionProps {
  /** The message of its label. */
  name: string;
  does: (studio: Studio) => void;
  class?: string;
  disabled?: boolean;
}

export function Action({ name, does, ...attributes }: ActionProps) {
  const session = useSession();
  return (
    <button type="button" {...attributes} onClick={() => session.move(does)}>
      {t(name)}
    </button>
  );
}

interface Props {
  title: ComponentChildren;
  /** Stands opposite the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, aside, children }: Props) {
  const id = useId();
  return (
    <section class="card game" aria-labelledby={id}>
      <div class="game-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
