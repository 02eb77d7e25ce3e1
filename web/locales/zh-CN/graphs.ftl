## Editing a graph

new-graph = 新建图（节点和边）
tool-select = 选择
tool-node = 节点
tool-edge = 双向边
tool-arrow = 单向边
arrange-graph = 重新布局
graph-help-select = 拖动节点可以移动它；点击节点或边可以修改。
graph-help-node = 点击空白处添加节点。
graph-help-edge = 从一个节点拖到另一个节点，或依次点击两个节点。
graph-help-erase = 点击节点或边即可删除。
selected-node = 节点 { $name }
selected-edge = 边 { $edge }
close-selection = 关闭
node-name = 名称
node-h = 估计值 { $h }
make-start = 设为起点
make-goal = 设为终点
delete-part = 删除
move-node = { $way ->
        [left] 左移
        [right] 右移
        [up] 上移
       *[down] 下移
    }
node-edges = 相连的边
edge-cost = 代价
edge-both-ways = 双向
reverse-edge = 反向
graph-h-reset = 原来的估计值是针对旧终点的，现已把所有 { $h } 置为 0。
error-no-such-part = 这个节点或这条边已经不存在了。
error-empty-name = 节点名称不能为空。
error-long-name = 节点名称最多 { $limit } 个字符。
error-name-taken = 已经有一个名为“{ $name }”的节点。
error-edge-exists = 从 { $from } 到 { $to } 已经有一条边。
error-bad-value = { $why ->
        [negative] 数值不能为负。
        [too-precise] 数值最多保留 3 位小数。
        [too-large] 数值不能超过 100000。
       *[not-a-number] 请输入数字，例如 2 或 0.5。
    }
error-end-needed = 起点和终点不能删除。请先把别的节点设为起点或终点。
error-graph-full = 一张图最多有 { $nodes } 个节点、{ $edges } 条边。

## The lists as text

notation = 文本形式
copy-notation = 复制
    .label = 复制两张表
notation-copied = 两张表已复制。
notation-not-copied = 浏览器不允许复制，请选中文字后自行复制。

## The search area

area = 搜索区域
area-fine = 细方格
    .hint = 每个方格都是一个节点。
area-coarse = { $side } × { $side } 粗方格
    .hint = 节点更少，但粗方格里只要有墙，整格就不能走。
area-waypoints = 路点
    .hint = 只有起点、终点和路点是节点。可用“更多 ▸ 路点”增删路点。
area-nodes = { $area }：{ $count } 个节点
suggest-waypoints = 自动放置路点
placing-waypoints = 正在放置路点…
clear-waypoints = 全部清除
tool-waypoint = 路点
flaw-area = 这种搜索区域漏掉了细方格上的一些走法。
