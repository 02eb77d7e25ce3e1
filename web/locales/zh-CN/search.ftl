node = { $world ->
        [grid] 格子
       *[other] 节点
    }
depth = 深度
next = 下一个
scroll-list = { $list } 表的内容
and-more = 另外 { $count } 个
several = { $count } 个{ node }

## The board

board = 地图。用方向键移动光标。
zoom-in = 放大
zoom-out = 缩小
fit = 显示全图
follow = 跟随搜索
legend-parent = 父节点
legend-c = { $c } = 已走代价 { $s } + 到终点的估计 { $h }
legend-weighted = { $c } = 已走代价 { $s } + { $weight } × 估计 { $h }
legend-h = { $h } 是到终点的估计代价
legend-s = { $s } 是从起点走来的代价
legend-depth = 数字是深度，即离起点几步
shows-c = 图中数字：{ $c } = { $s } + { $h }
shows-weighted = 图中数字：{ $c } = { $s } + { $weight } × { $h }
shows-h = 图中数字：到终点的估计 { $h }
shows-s = 图中数字：已走代价 { $s }
zoom-for-numbers = 放大后显示数字
shows-depth = 图中数字：深度，即离起点几步
detail-terrain = { $terrain ->
        [0] 墙
        [1] 平地 1
        [3] 草地 3
        [5] 沼泽 5
       *[other] 地形 { $terrain }
    }
detail-open = 在 OPEN 表中
detail-closed = 在 CLOSED 表中
detail-discarded = 已丢弃
detail-cost = { $s } = { $cost }
detail-parent = 父节点 { $parent }

## A step

before-title = 搜索开始前
before = OPEN 表里只有起点 { $start }，CLOSED 表是空的。按__下一步__扩展起点。
step-title = 第 { $step } 步：扩展 { $node }
goal-title = 第 { $step } 步：{ $node } 就是终点
why-astar = 它在 OPEN 表中估价最小：{ $equation }。
why-dijkstra = 它在 OPEN 表中代价最小：{ $equation }。
why-greedy = 它看起来离终点最近：{ $equation }。
why-local-best = 它看起来离终点最近：{ $equation }。
why-bfs = 它排在队首，{ $equation }。
why-dfs = 它位于栈顶，{ $equation }。
tie-oldest = 它与 { $rivals } 并列，但入表最早。
tie-newest = 它与 { $rivals } 并列，但入表最晚。
tie-low-h = 它与 { $rivals } 并列，但 { $h } 最小。
tie-low-h-then-oldest = 它与 { $rivals } 并列，但在 { $h } 最小者中入表最早。
discarded = OPEN 表中其余 { $count } 个{ node }被丢弃。
no-neighbours = 它没有可考察的邻居。
group-opened = { $nodes } 加入 OPEN 表。
changed = { $node }（{ $s } 由 { $old } 降为 { $new }）
group-improved = 经过它到 { $nodes }代价更小，予以更新。
group-reopened = 经过它到 { $nodes }代价更小，重新放回 OPEN 表。
group-moved = { $nodes } 移到栈顶。
group-left-open = { $nodes } 已在 OPEN 表中{ $compared ->
        [yes] ，这样走的代价并不更小
       *[no] {""}
    }。
group-left-closed = { $nodes } 已扩展过。
group-wall = { $nodes } { blocked }。
blocked = { $world ->
        [board] 有棋子挡路
       *[other] 是墙
    }
group-corner = 去 { $nodes } 的斜线被墙角挡住。

## One neighbour

look-opened = 邻居 { $node } 不在表中，把它加入 OPEN 表：{ $equation }，箭头指向当前{ node }。
look-improved = 邻居 { $node } 已在 OPEN 表中，{ $s } = { $old }。这样走只要 { $new }，于是更新它的代价和父节点：{ $equation }。
look-reopened = 邻居 { $node } 已在 CLOSED 表中，{ $s } = { $old }。这样走只要 { $new }，于是把它放回 OPEN 表：{ $equation }。
look-moved = 邻居 { $node } 已在栈中，把它移到栈顶，改换父节点，{ $s } = { $new }。
look-left-open = 邻居 { $node } 已在 OPEN 表中，{ left-because }
look-left-closed = 邻居 { $node } 已在 CLOSED 表中，{ left-because }
left-because = { $verdict ->
        [no-cheaper] { $s } = { $old }。这样走要 { $new }，代价并不更小，保持不变。
        [ignored] { $s } = { $old }。这样走只要 { $new }，但按当前选项不作更新。
       *[unasked] 保持不变。
    }
look-wall = 邻居 { $node } { blocked }，跳过。
look-corner = 去 { $node } 的斜线被墙角挡住，跳过。

## The end

outcome-found = 找到路径：共 { $moves } 步，代价 { $cost }。
outcome-no-path = 没有路径：OPEN 表已空。
outcome-stuck = 陷入死路：OPEN 表已空，而这种搜索不会回头。
outcome-gave-up = 已放弃：达到了步数上限。
quality-checking = 正在计算最小代价……
quality-cheapest = { $sure ->
        [yes] 这是一条最优路径。
       *[no] 这次恰好是最优路径，但并无保证。
    }
quality-dearer = 这不是最优路径：最小代价是 __{ $cheapest }__。
quality-missed = 其实路径是存在的，最小代价是 __{ $cheapest }__。
quality-none-exists = 从起点无法到达终点。
flaw-ignores-cost = 这种算法不看已走的代价。
flaw-overestimates = 在当前规则下，{ $heuristic }会高估。
flaw-weighted = 权重 { $weight } 使 { $h } 高估。
flaw-stops-early = 它在终点刚加入 OPEN 表时就停下了。
flaw-never-updates = 它从不更新 OPEN 表中的{ node }。
flaw-never-reopens = 它从不把 CLOSED 表中的{ node }放回 OPEN 表。
flaw-given-h = 给定的 { $h } 在某处高估了。
zigzag = 这里斜走一步的代价也是 1，所以折线和直线代价相同。
    .short = 斜走的代价也是 1，折线和直线代价相同
short-checking = 代价 { $cost }
short-cheapest = ✓ 代价 { $cost }，最优
short-dearer = 代价 { $cost }，最优为 { $cheapest }
short-no-path = 没有路径
short-stuck = 陷入死路
short-gave-up = 已放弃

## Pseudocode

pseudocode = 伪代码
code-start = 把起点加入 OPEN 表
code-loop = 当 OPEN 表非空时
code-take = 把{ $algorithm ->
        [bfs] 队首的{ node }
        [dfs] 栈顶的{ node }
        [dijkstra] {" "}{ $s } 最小的{ node }
        [greedy] {" "}{ $h } 最小的{ node }
        [local-best] {" "}{ $h } 最小的{ node }
       *[astar] {" "}{ $c } 最小的{ node }
    }移入 CLOSED 表
code-test-taken = 若它是终点，沿父节点回溯
code-discard = 丢弃 OPEN 表中其余{ node }
code-each-neighbour = 对它的每个邻居{ $algorithm ->
        [dfs] （逆序）
       *[other] {""}
    }
code-skip-blocked = 若走不通，跳过
code-open-new = 若不在表中，{ $algorithm ->
        [bfs] 加入队尾
        [dfs] 压入栈顶
       *[other] 估价后加入 OPEN 表
    }
code-update = 若在 OPEN 表且更优，更新
code-reopen = 若在 CLOSED 表且更优，放回
code-move-to-top = 若已在栈中，移到栈顶
code-leave = 否则保持不变
code-test-opened = 若终点已入表，沿父节点回溯
code-fail = { $algorithm ->
        [local-best] 陷入死路
       *[other] 没有路径
    }

## Compare

pane = 第 { $number } 栏：{ $name }
ready = 就绪
examining = 扩展 { $node }
scoreboard = 对比结果
expanded = 已扩展
generated = 已生成
peak-open = OPEN 峰值
path-steps = 路径步数
path-cost = 路径代价
