side-code = 返回伪代码
side-lab = 启发函数实验室
side-tree = 搜索树

## Formulas

heuristic-formula = 自定义公式
formula = { $h } 的公式
    .grid = dx、dy 是与终点的列差、行差。可用 + - * / ^ 以及 abs、min、max、sqrt。
    .graph = h 是给定值，dx、dy 是与终点的坐标差。可用 + - * / ^ 以及 abs、min、max、sqrt。
error-bad-formula = 第 { $character } 个字符处：{ $why ->
        [expected-value] 这里应当是数字、dx、dy、h 或函数
        [expected-operator] 这里应当是运算符（+ - * / ^）
        [unclosed-bracket] 这个左括号缺少对应的右括号
        [unopened-bracket] 这个右括号缺少对应的左括号
        [needs-brackets] 函数名后面要加括号
        [takes-one] 这个函数只接受一个参数
        [takes-two] 这个函数至少要两个参数，用逗号隔开
        [too-long] 公式从这里起超出了长度上限
        [too-deep] 括号嵌套得太深
       *[unknown-name] 无法识别这个名称，可用的有 dx、dy、h、abs、min、max、sqrt
    }。
error-formula-not-finite = 在 { $place } 处，公式的结果不是有限的数。
error-formula-too-large = 在 { $place } 处，公式的结果（乘以权重后）超过了上限 { $limit }。
error-formula-too-slow = 地图太大，检查这个公式耗时过长。请把它化简。
error-formula-needs-positions = 使用 dx、dy 时每个节点都要有坐标，而“{ $name }”没有。
error-needs-map-or-graph = 这项功能只适用于网格地图或图。

## Layers and verdicts

layer = 地图上显示
    .reading = { $node }：{ $h } = { $estimate }，实际代价 { $h }* = { $distance }，{ $h }* − { $h } = { $gap }
layer-search = 搜索
layer-h = { $h }
    .legend = { $h }：到终点的估计代价。颜色越浓，数值越大。
layer-distance = 实际 { $h }*
    .legend = { $h }*：到终点的实际代价。颜色越浓，数值越大；∞ 表示走不到。
layer-gap = { $h }* − { $h }
    .legend = { $h }* − { $h }：蓝色是低估，0 是准确，红色的负数是高估。
auditing = 正在计算实际代价
admissible =
    .yes = ✓ 在本图上可采纳。
    .no = ✗ 不可采纳。
    .because = { $h } 处处不超过实际代价 { $h }*。
    .witness = 在 { $node } 处 { $h } = { $estimate }，而实际代价只有 { $distance }{ $count ->
        [1] {""}
       *[other] （共 { $count } 处高估，这里最严重）
    }。
consistent =
    .yes = ✓ 在本图上满足一致性。
    .no = ✗ 不满足一致性。
    .because = 每走一步，{ $h } 的减少量都不超过这一步的代价。
    .witness = { $node } → { $to } 的代价是 { $cost }，{ $h } 却从 { $estimate } 降到了 { $after }{ $count ->
        [1] {""}
       *[other] （共 { $count } 处，这里最严重）
    }。
    .goal = 终点 { $node } 的 { $h } 应当为 0，现在是 { $estimate }。
sweep = 搜索量与路径代价的关系图。
    .weight = 权重 { $weight }
    .point = 权重 { $weight }：扩展 { $expanded } 次，代价 { $cost }
    .greedy = 接近贪心

## The tree

tree = 数字是 { $score }；点 __+n__ 展开；✕ 连着原来的父节点。
    .skipped = 略去 { $count } 层
    .former = 原父节点 { $former }
    .unfold = 展开 { $name } 的另外 { $count } 个子节点
