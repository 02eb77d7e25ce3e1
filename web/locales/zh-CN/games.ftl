## Influence

tool-enemy = 敌人
    .help = 点格子放置敌人，拖动可以移动。
tool-kill = 记一次阵亡
    .help = 每点一下，该格记一次阵亡。
tool-ambush = 埋伏
    .help = 点格子设下埋伏，再点一下撤除。
enemy-title = { $at } 的敌人
enemy-hint = 拖动敌人，路径随之改变。朝向 0° 为上，90° 为右。
remove-enemy = 移除
threat-range = 射程
threat-facing = 朝向 °
threat-arc = 视角 °
threat-cost = 代价
threat-kill-cost = 每次阵亡的代价
threat-fade = 每轮衰减 %
kills-title = 阵亡记录
forget-kills = 清空
one-round = 派出一个
many-rounds = 一直派到改道
stop-rounds = 停止派出
rounds-hint = 搜索看不见埋伏，只能从阵亡记录中吸取教训。
round-killed = 第 { $round } 轮：在 { $at } 阵亡。
round-safe = 第 { $round } 轮：平安到达。
route-same = 下一个角色还会走这条路。
route-changed = __路线改变了。__
exposed = { $count ->
        [0] 它没有进入红色格子。
       *[other] 它经过 { $count } 个红色格子。
    }
deadly = 它会在 { $at } 中埋伏。
legend-heat = 火力和阵亡使代价升高
detail-sum = { $ground } + 火力 { $fire } + 阵亡 { $kills } = { $total }
detail-ambush = 有埋伏

## The vehicle

vehicle = 小车
remove-vehicle = 移除
sensor = 探测半径
skip-ahead = 跳到下一段
step-plans = 逐步演示每次规划的搜索
vehicle-hint = 在行驶途中画一堵墙，看它怎样重新规划。
vehicle-changes = 有 { $count } 个格子在途中改变。
merge-changes = 改为出发前就已改变
plan-making = 第 { $plan } 次规划，从 { $at } 出发
phase-planning = 它在自己的地图上搜索，没见过的格子一律当作平地。
    .title = 第 { $plan } 次规划：从 { $at } 出发
phase-planned = 按已知的情况，从这里到终点的代价是 __{ $cost }__。没见过的格子一律当作平地。
    .title = 第 { $plan } 次规划完成
phase-driving = 眼前的情况与第 { $plan } 次规划并不矛盾，继续前进。
    .title = 行驶第 { $moves } 步：到 { $at }
phase-surprised = 它停下来，准备从这里重新规划。
    .title = 行驶第 { $moves } 步：有意外
surprise-wall = { $at } 原来是墙。
surprise-cost = { $at } 的代价比预想的高。
surprise-opening = { $at } 变得可以通行，或代价降低了。
drive-tally = 已行驶代价 { $driven }；全程最小代价 { $best }。
    .alone = 已行驶代价 { $driven }。
drive-found = 到达终点
drive-no-path = 没有路径：已发现的墙隔断了终点
drive-stuck = 陷入死路：这种搜索不会回头
drive-gave-up = 已放弃：达到了步数上限
drive-summary = 共规划 { $plan } 次，行驶 { $moves } 步，代价 __{ $driven }__。
drive-best-same = 即使事先知道整张地图，代价也不会更小。
drive-best-known = 若事先知道现在的整张地图，最小代价是 __{ $best }__。
drive-best-none = {""}
legend-fog = 未探测
legend-driven = 已行驶
legend-planned = 计划路线
detail-unseen = 未探测，当作平地 1

## The link game

link-game = 连连看
map-link = 连连看
    .hint = 成对的棋子，用至多拐两次弯的线连起来。
tool-pick = 选棋子
pieces-left = 还剩 { $left } 个
link-hint = 提示
link-shuffle = 洗牌
remove-pair = 消去这一对
link-rules = 选两个相同的棋子。连通的一对会在选下一个棋子时消去。
link-stuck = 没有能连的棋子了，请洗牌。
link-replay = 逐步演示
heuristic-link = 空棋盘上的拐弯数和步数
link-sets = 集合法
link-work = 两种方法的工作量
link-search-done = 搜索已经结束
choice-none = 两个相同的棋子，若能用一条只经过空格、至多拐两次弯的线连起来，就可以消去。
    .title = 请选一个棋子
choice-one = 再选一个相同的棋子。
    .title = 已选中 { $from }
choice-unequal = { $from } 和 { $to } 不是同一种棋子，不必搜索。
    .title = 不能相连
choice-linked = { $to } 在 S{ $turns } 中。从 { $from } 出发的连线拐 { $turns } 次弯，长度为 { $length }，两种方法结果一致。
    .title = 可以相连
choice-blocked = 从 { $from } 出发至多拐两次弯，只能到达标有数字的格子，{ $to } 不在其中。
    .title = 不能相连
choice-stuck = 任何两个相同的棋子都无法在两次拐弯之内相连，请洗牌。
    .title = 没有能连的棋子
choice-odd = 剩下的棋子各不相同。可以在“地图”菜单中另开一局。
    .title = 没有成对的棋子了
choice-cleared = 可以在“地图”菜单中另开一局。
    .title = 全部消完了
sets-before = __集合法：__从 { $from } 沿直线能到的格子将组成 S0。
sets-step = __集合法：__从 { $source } 沿直线延伸，{ $n ->
        [0] S{ $set } 没有增加新格子
       *[other] S{ $set } 增加 { $n } 个格子
    }。
sets-done = __集合法：__S{ $set } 已求完，这种方法已有结论。
group-third-turn = 去 { $nodes } 要拐第三次弯。
look-third-turn = 去邻居 { $node } 要拐第三次弯，跳过。
legend-sets = 0、1、2：到达该格的拐弯数
legend-link = ▲ 进入的方向；{ $s } = { $turn } × 拐弯数 + 长度
detail-set = 在 S{ $set } 中

## Refusals

game-field = { $field ->
        [range] 射程
        [facing] 朝向
        [arc] 视角
        [cost] 敌人的代价
        [killCost] 每次阵亡的代价
        [fade] 衰减比例
        [count] 一个格子的阵亡次数
        [sensor] 探测半径
        [enemies] 敌人
        [kills] 阵亡记录
        [ambushes] 埋伏
        [changes] 途中的改动
       *[other] “{ $field }”
    }
error-game-range = { game-field }必须在 { $least } 到 { $most } 之间。
error-game-count = { game-field }最多只能有 { $most } 个。
error-game-outside = { game-field }的位置超出了地图。
error-game-repeat = { game-field }中有重复的格子。
error-game-needs-grid = 敌人、阵亡记录和小车只能用在网格地图上。
error-link-method = 连连看要求拐弯最少，请使用 A* 或 Dijkstra，并选用能保证最优的选项。
