error-unknown-option = 没有“{ $name }”这个选项。
error-unknown-choice = { $option } 不能是“{ $value }”，可选的值有：{ $allowed }。
error-bad-number = “{ $value }”{ $why ->
        [negative] 是负数
        [too-precise] 超过了 3 位小数
        [too-large] 超过了上限 100,000
       *[not-a-number] 不是数字
    }。
error-weight-too-large = 权重最大为 { $limit }。
error-bad-order = 顺序“{ $value }”不对：每个允许的方向都要恰好出现一次，例如 { $example }。
error-grid-size = { $height } 行 { $width } 列的地图超出了范围：行数和列数都应在 1 到 { $limit } 之间。
error-grid-too-costly = 所有格子的代价之和超过了上限 { $limit }。
error-graph-size = 图最多可以有 { $nodes } 个节点、{ $edges } 条边。
error-bad-position = “{ $text }”不是坐标。请写两个数，例如 6,5。
error-outside-map = ({ $text }) 在地图之外：地图的范围是 ({ $first }) 到 ({ $last })。
error-unknown-node = 没有名为“{ $name }”的节点。
error-start-on-wall = 起点在墙上。
error-goal-on-wall = 终点在墙上。
error-empty-cell = 连线的两端都应是棋子，而这一格是空的。
error-same-cell = 连线的两端应是两个不同的格子。
