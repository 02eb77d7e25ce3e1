title = 公路地图
intro = 在 Russell 和 Norvig 的罗马尼亚地图上，我们要从 <<Arad>> 开车去 <<Bucharest>>。路上的数字是公里数。每座城市的 { $h } 是它到终点的直线距离，例如 <<Arad>> 是 { $crow }。实际路程不可能比它更短。
    .title = 哪条路最短？
first = A* 给每座能到达的城市估价。到 <<Sibiu>> 已经开了 { $s } = { $driven } 公里，前面至少还有 { $h } = { $ahead } 公里，所以经过它的全程至少是 { $c } = __{ $sum }__。这是 OPEN 表中最小的，下一步就扩展它。
    .title = 已走的，加上还要走的
fork = <<Fagaras>> 看上去比 <<Rimnicu Vilcea>> 离终点更近：{ $near } 对 { $far }。可是加上已经开过的路程，就成了 { $higher } 对 __{ $lower }__。A* 看的是总和，另一座城市先留在表里。
    .title = 离得近不一定更好
seen = 经过 <<Fagaras>> 已经能到 <<Bucharest>>，全程 { $offer } 公里。但 A* 还不停：OPEN 表里的 <<Pitesti>> 只有 { $c } = { $hope }，也许还有更短的路。
    .title = 终点出现了
better = 果然，经过 <<Pitesti>> 只要 __{ $offer }__ 公里。<<Bucharest>> 的代价随之更新，箭头也改指新的父节点。
    .title = 找到更短的路
found = 现在 <<Bucharest>> 的 { $c } 最小，OPEN 表里其余的城市都不可能更好，所以 __{ $cost }__ 公里就是最短路程。A* 只扩展了 { $work } 座城市就证明了这一点。
    .title = 确认最短
greedy = 贪心的最好优先搜索只看 { $h }。它被 <<Fagaras>> 吸引过去，只扩展 { $work } 座城市就到了，却开了 __{ $cost }__ 公里，而最短只要 { $best }。A* 之所以不会错，正是因为算上了已走的路程。
    .title = 如果不算已走的路程
