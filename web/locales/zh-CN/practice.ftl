practice-exercise = 做练习
practice-new = 出题
practice-begin = 开始
practice-task = 题型
practice-task-next = 选出下一个{ node }
    .hint = 各项数值已经算好。
practice-task-scores = 填写估价
    .hint = 要扩展的{ node }已经给出，由你计算邻居的各项数值。
practice-task-whole = 手工完成整个搜索
    .hint = 由你选出{ node }，把邻居加入 OPEN 表，并算出各项数值。
practice-source = 地图
practice-source-grid = 随机网格
practice-source-graph = 随机图
practice-source-own = 我的场景
    .hint = 沿用“{ place-explore }”中的地图、规则和算法。
practice-level = 难度
practice-level-easy = 简单
    .hint = 只有几步。
practice-level-medium = 中等
    .hint = 一定会遇到并列，且需要绕路。
practice-level-hard = 较难
    .hint = 步数更多，一定会遇到并列，且需要绕路；A*、Dijkstra 和 DFS 还要更新 OPEN 表。
practice-fixed-ties = 并列时必须按规定的顺序选择
practice-recipe = { $level } · { $ground ->
        [graph] 图
       *[grid] 网格
    } · 种子 { $seed }
practice-own = 自编题
practice-terms = 本题规则
practice-step = 第 { $step } 步：
practice-so-far = 答对 { $right } / { $asked }
practice-submit = 确定
practice-hint = 提示
practice-reveal = 看答案
practice-marked = 已选：
practice-none = 无
practice-not-numbers = 请在每个框里填一个数，如 4、2.41 或 1+√2。
practice-return = 回到当前问题
practice-replies = 第 { $step } 步的作答
practice-no-replies = 第 { $step } 步没有提问
practice-score = 共 { $asked } 问，首答正确 { $right } 问
practice-tally = 答错 { $mistakes } 次 · 提示 { $hints } 次 · 看答案 { $revealed } 次
practice-unfinished = 尚未做完，停在第 { $step } 步。
practice-cut-short = 搜索还没结束，但一道题最多做 { $step } 步。
practice-limit = 本题最多做 { $step } 步，届时即使搜索尚未结束，也算做完。
practice-mistakes = 错题
practice-student = 姓名
practice-hand-in = 交作业
    .hint = 把它发给老师。其中包含题目、你的姓名和每一次作答。
practice-share = 分享题目
    .hint = 把它发给学生。其中只有题目，没有你的作答。
practice-bad-link = 无法打开这个链接。{ $why }
practice-again = 重做
practice-next = 下一题
practice-work-of = { $named ->
        [true] 答卷：{ $student }
       *[false] 未署名的答卷
    }
practice-replay = 先按“{ restart }”，再按“{ step }”或“{ play }”，即可回放每一次作答。
practice-do-it = 我也做这道题
practice-unsaved = 浏览器无法保存你的作答，关闭或刷新页面后会丢失。
tone-right = 正确：
tone-wrong = 错误：
tone-help = 帮助：

## Rules

comma = 、
semicolon = ；
way-n = 上
way-ne = 右上
way-e = 右
way-se = 右下
way-s = 下
way-sw = 左下
way-w = 左
way-nw = 左上
terms-moves-4 = 只能上下左右移动，每步代价为 { $diagonal ->
        [d14] 10
       *[other] 1
    }。
terms-moves-8 = { $diagonal ->
        [d14] 直走代价为 10，斜走为 14。
        [dsqrt2] 直走代价为 1，斜走为 √2。
       *[d1] 可向八个方向移动，每步代价都是 1。
    }
terms-cut = 斜走可以擦过一个墙角，但不能从两墙之间挤过。
terms-avoid = 斜走不能擦过墙角。
terms-squeeze = 斜走可以从两墙之间挤过。
terms-terrain = 每步还要乘以所进入格子的区域代价：{ $costs }。
terms-influence-listed = 影响图使下列格子的代价增加：{ $tiles }。
terms-influence-shown = 影响图使红色格子的代价增加，指向格子可查看具体数值。
terms-tens = { $diagonal ->
        [d14] ，再乘以 10
       *[other] {""}
    }
terms-h-zero = { $h } 恒为 0。
terms-h-manhattan = { $h } 是该格与终点的行差、列差之和{ terms-tens }。
terms-h-chebyshev = { $h } 是该格与终点的行差、列差中的较大者{ terms-tens }。
terms-h-euclidean = { $h } 是该格到终点的直线距离{ terms-tens }。
terms-h-octile = { $h } 是不计障碍时到终点的距离：{ $diagonal ->
        [d14] 斜走每步算 14，直走每步算 10
       *[other] 斜走每步算 √2，直走每步算 1
    }。
terms-h-formula = { $h } = { $formula }。
terms-h-given = 已知 { $h } 值：{ $values }。
terms-weight = { $c } = { $s } + { $weight } × { $h }。
terms-update = 进了 CLOSED 表的{ node }不再放回。
terms-never = { node }的 { $s } 和父节点一经确定就不再更新。
terms-generate = 终点一加入 OPEN 表就停止。
terms-any-tie = { $rule ->
        [bfs] 邻居入队的先后不限。
        [dfs] 邻居入栈的先后不限。
       *[other] 并列时任选其一。
    }
terms-ties = { $rule ->
        [bfs] 邻居按考察顺序入队。
        [dfs] 排在最前的邻居放在栈顶；已在栈中的邻居也移上来。
        [newest] 并列时，后加入 OPEN 表者优先。
        [low-h] 并列时 { $h } 小者优先，再相同则先加入 OPEN 表者优先。
       *[oldest] 并列时，先加入 OPEN 表者优先。
    }
terms-order-grid = 邻居的考察顺序：{ $order }。
terms-order-named = 邻居按字母顺序考察。
terms-order-listed = 邻居的考察顺序：{ $nodes }。

## Questions and answers

ask-pick = 接下来扩展哪个{ node }？请在地图上或 OPEN 表中点选。
ask-neighbours = { $node } 的邻居中，哪些要加入 OPEN 表{ $again ->
        [cheaper] 或更新 { $s }
        [dfs] 或移到栈顶
       *[other] {""}
    }？请在地图上全部选出。
ask-scores = 从 { $parent } 走到 { $node }，请填写：{ $scores }。
feedback-right = { $tied ->
        [0] 答对了。
       *[other] 答对了。另有 { $tied } 个与它并列，搜索按你的选择继续。
    }
feedback-revealed = 答案是 { $answer }。
feedback-revealed-last = 上一问的答案是 { $answer }。
feedback-tie-rule = { $node } 与 { $best } 并列，但应先取后者。{ terms-ties }
feedback-not-a-neighbour = { $node } 不是邻居，一步走不到。
refused-wall = { $node } 是墙。
refused-unseen = { $node } 不在 OPEN 表中，搜索还没到那里。
refused-closed = { $node } 已经扩展过，在 CLOSED 表中。
refused-discarded = { $node } 已被丢弃，不在 OPEN 表中。
refused-higher = { $node } 的 { $letter } = { $own }，而 { $best } 只有 { $least }。
refused-not-oldest = 队列先进先出：{ $node } 在第 { $since } 步入队，而 { $best } 在第 { $bestSince } 步就已入队。
refused-not-newest = 栈后进先出：{ $node } 在第 { $since } 步入栈，而 { $best } 在第 { $bestSince } 步才入栈。
extra-wall = { $node } 是墙，应当跳过。
extra-corner = 去 { $node } 的斜线被墙角挡住了。
extra-left-open = { $node } 已在 OPEN 表中{ extra-because }
extra-left-closed = { $node } 已在 CLOSED 表中{ extra-because }
extra-because = { $compared ->
        [yes] ，{ $s } = { $previous }；这样走要 { $offered }，代价并不更小。
       *[no] ，本题的搜索不再改动它。
    }
missed-opened = 漏了 { $node }：它还没有入表，应加入 OPEN 表。
missed-improved = 漏了 { $node }：它在 OPEN 表中，{ $s } = { $previous }，而这样走代价更小。
missed-reopened = 漏了 { $node }：它虽已扩展（{ $s } = { $previous }），但这样走代价更小，应放回 OPEN 表。
missed-moved = 漏了 { $node }：它已在栈中，应移到栈顶。
slip-last-move-only = { $s } 要从起点算起，不能只算最后一步。
slip-forgot-move = 这是父节点的 { $s }，还要加上这一步的代价。
slip-kept-old-s = 这是它原来的 { $s }，请按新的走法重算。
slip-ignored-terrain = { $s } 漏算了区域代价：一步的代价 = 步长 × 所进入格子的代价。
slip-diagonal-as-straight = { $s } 算少了：这一步是斜走，代价比直走大。
slip-wrong-s = { $s } 不对：它等于父节点的 { $s } 加上这一步的代价。
slip-depth = 深度是离起点的步数，等于父节点的深度加 1。
slip-parents-h = 这是父节点的 { $h }，每个{ node }都有自己的 { $h }。
slip-counted-no-diagonals = 你把行差和列差相加了，但本题的 { $h } 允许斜走。
slip-counted-diagonals = 你只取了行差、列差中较大的一个，但本题的 { $h } 两者都要算。
slip-wrong-h = { $h } 不对。{ $world ->
        [grid] 它估计的是这个格子到终点的代价，不考虑墙和地形。
       *[other] 图上的 { $h } 是给定的，见本题规则。
    }
slip-forgot-weight = { $c } 漏乘了权重，应为 { $s } + { $weight } × { $h }。
slip-wrong-c = { $s } 和 { $h } 都对，但 { $c } 加错了。
hint-score = 在 OPEN 表中找 { $letter } 最小的，最小值是 { $least }。
hint-since = { $step ->
        [0] OPEN 表里只有起点。
       *[other] 取{ $algorithm ->
            [bfs] 最早
           *[other] 最晚
        }入表的，也就是第 { $step } 步加入 OPEN 表的。
    }
hint-count = 新加入 OPEN 表的有 { $new } 个，需要更新的有 { $changed } 个。
hint-s = 父节点的 { $s } 是 { $parent }，这一步的代价是 { $step }。
hint-depth = 父节点的深度是 { $parent }。
hint-h = 它与终点相差 { $rows } 行、{ $columns } 列。
hint-given = { $h } 见本题规则。
hint-c = { $c } = { $s } + { $h }。
hint-weighted = { $c } = { $s } + { $weight } × { $h }。

## Worksheets

sheet-menu = 打印练习卷
sheet-count = 份数（每份题目不同）
sheet-print = 打印题目
sheet-print-key = 打印答案
sheet-how = 每份一页 A4，也可以在打印窗口中另存为 PDF。设置相同，题目和答案就相同。
sheet-title = 练习 { $number }：{ $algorithm }
sheet-key-title = 练习 { $number } 答案：{ $algorithm }
sheet-name = 姓名
sheet-class = 班级
sheet-date = 日期
sheet-task = 用 { $algorithm } 算法从 { $start } 搜索到 { $goal }。每扩展一步填一行，最后写出路径及其代价。
sheet-coords = 坐标写法：{ $coords }。深色格子是墙。
sheet-lists = OPEN 表按取出的先后排列，并注明各自的 { $letter }{ sheet-closed }。
sheet-lists-plain = OPEN 表从栈顶写起{ sheet-closed }。
sheet-closed = { $world ->
        [graph] ；CLOSED 表把最新的写在最前
       *[other] {""}
    }
sheet-step = 步
sheet-taken = 移入 CLOSED 表
sheet-after = 本步之后的 { $list } 表
sheet-path = 路径
sheet-cost = 代价

## Checking a program

check-title = 检查我的程序
check-listing = 程序输出的是
check-listing-order = 节点的扩展顺序
check-listing-path = 找到的路径
check-output = 粘贴程序的输出
check-run = 检查
check-task = { $algorithm }：在这张地图上从 { $start } 搜索到 { $goal }。
check-clear = 清空
check-long = 内容较长，框中只显示开头；全部 { $length } 个字符都会检查。
check-edit = 修改地图
check-how = 按这里的地图、算法和规则运行你的程序，再把输出粘贴过来。并列时先取哪个都算对。{ $world ->
        [grid] 坐标写法：{ $coords }，可在“{ settings }”中更改。
       *[other] {""}
    }
check-right-order = 扩展顺序正确。
check-right-path = 路径正确。
check-right-none = 正确：确实无路可走。
check-wrong-order = 第 { $step } 步有误。
check-wrong-path = 路径在第 { $step } 个{ node }处走不通。
check-wrong-dear = 路径走得通，但不是最优的。
check-wrong-incomplete = 答案不完整。
check-line = 第 { $line } 行
check-allowed = 这一步可选的有 { $nodes }。
check-cheapest = 代价为 { $cost }，是最优路径。
check-dearer = 它的代价为 { $cost }，而最小代价为 { $cheapest }。
check-unpromised = 它的代价为 { $cost }。最小代价为 { $cheapest }，不过这种搜索本来就不保证最优。
check-habits = 这些写法不算错：{ $habits }。
check-cause = { $count ->
        [0] 可能的原因（与全部输出吻合）
        [1] 可能的原因（与全部输出吻合）
       *[other] 可能的原因（每一条都与全部输出吻合）
    }
check-coords-only = 搜索没有错，只是坐标写法不同。
check-coords-first = 坐标写法与题目不同。
check-coords = 按“{ $coords }”重新检查
check-as-set = 若按当前的坐标写法来读：
fault-no-such-node = { $world ->
        [grid] ({ $node }) 在地图之外。
       *[other] 图中没有名为 { $node } 的节点。
    }
fault-after-end = 在 { $node } 之前，搜索就已经结束了。
fault-incomplete = 已有的部分都对，但还没到终点就停了。
fault-not-a-neighbour = 从 { $from } 一步走不到 { $node }。
fault-cuts-corner = 从 { $from } 到 { $node } 的斜线被墙角挡住。
fault-loop = 路径两次经过 { $node }。
fault-costlier = 这条路径到 { $node } 的代价是 { $cost }，其实只需 { $least }。
fault-longer = 这条路径用 { $moves } 步走到 { $node }，其实只需 { $least } 步。
habit-no-start = 省略起点
habit-no-goal = 省略终点
habit-repeats = 重复输出
habit-backwards = 倒序输出
habit-stops-on-sight = 终点入表即停止
habit-marks-on-push = 入栈时就标记
bug-swapped = 行和列写反了。
bug-zero-based = 程序的坐标从 0 开始，而不是从 1 开始。
bug-one-based = 程序的坐标从 1 开始，而不是从 0 开始。
bug-four-moves = 程序只走四个方向，而题目是八方向。
bug-eight-moves = 程序走了八个方向，而题目是四方向。
bug-stops-on-generate = 终点一加入 OPEN 表就停止了，应等它被取出时再停。
bug-no-update = 发现更优的走法时，没有更新 OPEN 表中的{ node }。
bug-no-reopen = 进了 CLOSED 表就不再放回；只有 { $h } 一致时才能这样做。
bug-manhattan = 用了曼哈顿距离；允许斜走时它会高估。
bug-drops-s = 漏掉了 { $s }，只按 { $h } 选{ node }。
bug-queue = 总是取最早入表的，成了广度优先。
bug-stack = 总是取最晚入表的，成了深度优先。
bug-drops-h = 漏掉了 { $h }，只按 { $s } 选{ node }。
bug-missing-abs = 计算 { $h } 时漏了取绝对值（abs）。
bug-other-corners = 斜走过墙角的规则与题目不同。
bug-other-diagonal = 斜走的代价与题目不同。
bug-other-heuristic = 所用的启发函数与题目不同。
bug-is-path = 这是一条正确的路径，而不是扩展顺序。
bug-is-order = 这是正确的扩展顺序，而不是路径。

error-needs-grid-or-graph = 这项功能适用于网格和图，不适用于连连看棋盘。
error-needs-lecture-algorithm = 这项功能只适用于 A*、Dijkstra、最好优先、广度优先、深度优先和局部择优，请改选其中一种。
error-no-nodes = 输出中没有找到{ node }。请写成 (6,5) 这样的坐标，或图中节点的名称。
error-unpaired-numbers = 第 { $line } 行“{ $text }”无法识别为坐标。请把每个坐标输出成 (6,5) 的形式。
error-answer-too-long = 输出超过了 { $limit } MB 的上限。
error-too-large-to-print = 练习卷最多容纳 { $nodes } 个格子或节点、{ $steps } 步。
error-bad-link = 这不是本版本能打开的题目或答卷。
