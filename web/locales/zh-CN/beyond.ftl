# A message named `id-algorithm` takes the place of `id` for that algorithm.

## Bidirectional search

algorithm-bidirectional = 双向 A*
    .hint = 起点和终点轮流向对方搜索。{ $h } = 0 时就是双向 Dijkstra。
before-bidirectional = 两侧各有一张 OPEN 表：一张放起点 { $start }，一张放终点 { $goal }。两侧轮流扩展，带 ′ 的属于终点一侧。
why-bidirectional = 它在{ $side ->
        [goal] 终点
       *[start] 起点
    }一侧估价最小：{ $equation }。
meeting = __两侧相遇__于 { $node }，接成的路径代价是 { $first } + { $second } = __{ $cost }__。
floor = 两侧最小的 { $c } 分别是 { $near } 和 { $far }，所以其他路径的代价至少是 { $floor }。
    .sum = 两侧最小的 { $s } 分别是 { $near } 和 { $far }，所以其他路径的代价至少是 { $floor }。
    .go-on = 仍可能低于 { $cost }，继续搜索。
    .stop = 不可能低于 { $cost }，搜索结束。
    .empty = 有一侧的 OPEN 表已空，不会再有别的路径。
outcome-no-path-bidirectional = 没有路径：有一侧的 OPEN 表已空，两侧始终没有相遇。
caption-meeting = ；当前最优 { $cost }
legend-goal-side = 终点一侧 ′
legend-meeting = 最佳相遇点
code-start-bidirectional = 起点、终点各加入一侧的 OPEN 表
code-loop-bidirectional = 当两张 OPEN 表都非空时，轮流
code-meet = 若两侧都已到达，记下当前最优路径
code-stop-at-floor = 若不可能再有更优的，返回该路径
code-fail-bidirectional = 返回当前最优路径；没有则无解

## Jump points

algorithm-jps = 跳点搜索 JPS
    .hint = 沿直线扫描的 A*，只把可能要转弯的格子加入 OPEN 表。要求所有格子的代价相同。
why-jps = 它在 OPEN 表中估价最小：{ $equation }。
group-opened-jps = 扫描找到跳点，{ $nodes } 加入 OPEN 表。
no-neighbours-jps = 各方向的扫描都碰到了墙或边界，没有找到跳点。
look-opened-jps = 扫描停在跳点 { $node }，把它加入 OPEN 表：{ $equation }。
forced = 扫描停在 { $at }，因为墙 { $wall } 使 { $neighbour } 成了它的__强迫邻居__。
legend-ray = 扫描线
legend-forced = 强迫邻居
code-each-neighbour-jps = 对每个前进方向和强迫方向
code-skip-blocked-jps = 扫描到跳点；没有则跳过
error-jumps-need-grid = 跳点搜索要沿着行、列和斜线跳跃，只能用于网格地图。请换一种算法。
error-jumps-need-one-cost = 跳点搜索要求所有格子的代价相同：有地形或影响图时，扫描可能错过代价更小的转弯处。请换一种算法，或清除这些代价。

## IDA* and iterative deepening

algorithm-ida = IDA*
    .hint = 一轮一轮地做深度优先搜索，{ $c } 超过阈值就剪枝，阈值逐轮提高。超过 100 万步则放弃。
    .list = 栈
algorithm-ids = 迭代加深 IDS
    .hint = 一轮一轮地做深度优先搜索，每轮加深一层。找到的路径步数最少；超过 100 万步则放弃。
    .list = 栈
before-ida = 栈里只有起点 { $start }。第一轮的阈值就是起点的 { $c }，即 __{ $limit }__。
before-ids = 栈里只有起点 { $start }。第一轮的深度上限是 __{ $limit }__。
why-ida = 第 { $round } 轮，阈值 __{ $limit }__。它位于栈顶：{ $equation }。
why-ids = 第 { $round } 轮，深度上限 __{ $limit }__。它位于栈顶，{ $equation }。
discarded-ida = 新的一轮开始，清除 CLOSED 表中的 { $count } 个{ node }。
discarded-ids = { discarded-ida }
group-beyond = { $nodes } 超出本轮的界限，剪枝。
group-improved-ids = 经过它到 { $nodes } 步数更少，予以更新。
group-reopened-ids = 经过它到 { $nodes } 步数更少，重新入栈。
changed-ids = { $node }
look-beyond = 邻居 { $node } 的 { $equation }，超出本轮的界限 { $limit }，剪枝。
look-improved-ids = 邻居 { $node } 已在栈中，但这样走步数更少，把它移到栈顶，{ $equation }。
look-reopened-ids = 邻居 { $node } 已在 CLOSED 表中，但这样走步数更少，让它重新入栈，{ $equation }。
raise-ida = 栈已空。__阈值提高到 { $next }__，即被剪掉的最小的 { $c }；起点重新入栈。
raise-ids = 栈已空。__深度上限提高到 { $next }__，起点重新入栈。
outcome-no-path-ida = 没有路径：这一轮走完，界限之外已没有未到过的{ node }。
outcome-no-path-ids = { outcome-no-path-ida }
outcome-gave-up-ida = 已放弃：达到了 100 万步的上限。每一轮都要重做之前的全部工作。
outcome-gave-up-ids = { outcome-gave-up-ida }
caption-round = ；第 { $round } 轮，界限 { $limit }
legend-cut = 超出界限 { $limit }
code-start-ida = 阈值 = 起点的 { $c }；起点入栈
code-start-ids = 深度上限 = 0；起点入栈
code-take-ida = 把栈顶的{ node }移入 CLOSED 表
code-take-ids = { code-take-ida }
code-discard-ida = 若它是起点，清除上一轮的记录
code-discard-ids = { code-discard-ida }
code-each-neighbour-ida = 对它的每个邻居（逆序）
code-each-neighbour-ids = { code-each-neighbour-ida }
code-cut-off = 若不在表中且 { $c } > 阈值，剪枝
code-cut-off-ids = 若不在表中且深度 > 上限，剪枝
code-open-new-ida = 若不在表中，压入栈顶
code-open-new-ids = { code-open-new-ida }
code-update-ids = 若已在表中但更浅，重新入栈
code-raise-bound = 若栈空且有剪枝，提高界限，起点入栈
code-update-ida = 若已在表中但更优，重新入栈
