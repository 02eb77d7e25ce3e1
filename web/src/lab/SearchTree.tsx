// The search as a tree. Rust chooses what is unfolded and where it stands.

import { useRef, useState } from "preact/hooks";
import type { Branch, PaneView } from "../../pkg/stepstar.js";
import { useBox } from "../parts/size";
import { pointing } from "../search/Mention";
import { columnName } from "../search/scores";
import { useSession } from "../state/session";
import { rich, t } from "../wording";

/** Half the height of a node. */
const REACH = 17;

function rem(pixels: number): string {
  return `${pixels / 16}rem`;
}

function Link({ from, to, kind }: { from: Branch; to: Branch; kind: string }) {
  // An old parent may stand level with its child, or below it.
  const down = Math.sign(to.at.y - from.at.y) || 1;
  const [y1, y2] = [
    from.at.y + down * REACH,
    to.at.y + (from.at.y === to.at.y ? REACH : -down * REACH),
  ];
  const [x, y] = [(from.at.x + to.at.x) / 2, (y1 + y2) / 2 + (from.at.y === to.at.y ? 14 : 0)];
  const bend = from.at.y === to.at.y ? y + 14 : y;
  return (
    <g class={kind}>
      <path d={`M${from.at.x} ${y1}Q${x} ${bend} ${to.at.x} ${y2}`} />
      {kind === "former" && <path class="cross" d={`M${x - 4} ${y - 4}l8 8m0 -8l-8 8`} />}
      {kind !== "former" && to.skipped > 0 && (
        <text x={x + 16} y={y + 4}>
          {t("tree.skipped", { count: to.skipped })}
        </text>
      )}
    </g>
  );
}

export function SearchTree({ view }: { view: PaneView }) {
  const session = useSession();
  const holder = useRef<HTMLDivElement>(null);
  const box = useBox(holder);
  const size = { x: box.width / box.unit, y: box.height / box.unit };
  const { revision, moment } = session.view.value;
  const when = `${revision} ${moment.step}`;
  const [unfolded, unfold] = useState<{ node: number; when: string }>();
  const focus = unfolded?.when === when ? unfolded.node : undefined;
  const { branches, nodeWidth, lit } = session.studio.tree(0, size, focus);
  const isPointing = session.pointed.value !== undefined;
  const main = view.columns.at(-1) ?? "s";
  const linked = (index: number | undefined) => (index === undefined ? undefined : branches[index]);
  const kindOf = ({ onTrail, skipped, former }: Branch, above: Branch) =>
    `${onTrail && above.onTrail ? "trail" : ""} ${skipped ? "skipping" : ""} ${former === undefined ? "" : "moved"}`;
  return (
    <>
      <div ref={holder} class="tree" style={{ "--node-width": rem(nodeWidth) }}>
        <svg viewBox={`0 0 ${size.x} ${size.y}`} aria-hidden="true">
          {branches.map((branch) => {
            const [above, former] = [linked(branch.above), linked(branch.former)];
            return (
              <g key={branch.node}>
                {above && <Link from={above} to={branch} kind={kindOf(branch, above)} />}
                {former && former !== above && <Link from={former} to={branch} kind="former" />}
              </g>
            );
          })}
        </svg>
        <ul>
          {branches.map((branch, index) => {
            const { node, row, at, folded } = branch;
            const former = linked(branch.former)?.row.spot.label;
            return (
              <li
                key={node}
                class={`${row.status} ${branch.onTrail ? "trail" : ""} ${isPointing && index === lit ? "lit" : ""}`}
                style={{ translate: `${rem(at.x)} ${rem(at.y)}` }}
                aria-current={branch.current ? "step" : undefined}
                {...pointing(session, row.spot.site)}
              >
                <span>{row.spot.label}</span> <b class={`score ${main}`}>{row.scores[main]}</b>
                <span class="visually-hidden">
                  , {t(`detail-${row.status}`)}
                  {row.parent && `, ${t("detail-parent", { parent: row.parent.label })}`}
                  {former && `, ${t("tree.former", { former })}`}
                </span>
                {folded > 0 && (
                  <button
                    type="button"
                    aria-label={t("tree.unfold", { count: folded, name: row.spot.label })}
                    onClick={() => unfold({ node, when })}
                  >
                    +{folded}
                  </button>
                )}
              </li>
            );
          })}
        </ul>
      </div>
      <p class="caption">{rich("tree", { score: columnName(main) })}</p>
    </>
  );
}
