## Import

import = 导入
    .hint = 可导入网格地图、图、连连看棋盘、Moving AI 地图或保存的场景；也可以把文件拖进页面，或直接粘贴。
other-ways = 其他打开方式
open-it = 打开
source-text = 粘贴的内容
source-link = 这个链接
reading = 正在读取{ $source }……
cancel-reading = 取消
one-file = 请一次选择一个文件，或同时选择 .map 文件和对应的 .scen 文件。
cannot-open = 无法打开{ $source }。{ $why }
read-as-gbk = 按 GBK 读取
swap-values = 对调 0 和 1
saved-elsewhere = 这个场景是在“{ $place }”中保存的。
show-as-saved = 按原样显示

paste-title = 粘贴地图或链接
paste-text = 地图、图、链接或分享码
    .hint = 可以是由 . # S G 组成的若干行、0/1 矩阵、从 Excel 复制的单元格，或程序里的数组。输入图时每行一条边：S -> A 2 为单向，A -- G 3 为双向，h A 2 给出估计值。
paste-board = 这是连连看棋盘

read-as-drawn = 已读入 { $rows } 行 × { $columns } 列。
read-as-legend = 已按你指定的含义读入 { $rows } 行 × { $columns } 列。
read-as-binary = 已读入 { $rows } 行 × { $columns } 列：0 是平地，1 是墙。
read-as-swapped = 已读入 { $rows } 行 × { $columns } 列：0 是墙，1 是平地。
read-as-moving-ai = 已读入 { $rows } 行 × { $columns } 列的 Moving AI 地图，并采用它的规则：斜走代价为 √2，不能擦过墙角。
read-rules = 允许斜向移动，可在“规则”中更改。
read-as-graph = 已读入一张图。
read-as-board = 已读入 { $rows } 行 × { $columns } 列的连连看棋盘。
picked-start-goal = 其中没有起点和终点，已选取 { $start } 和 { $goal }。
picked-start = 其中没有起点，已选取 { $start }。
picked-goal = 其中没有终点，已选取 { $goal }。

legend-title = 这些值表示什么？
legend-intro = 这个 { $rows } 行 × { $columns } 列的矩阵含有 0 和 1 以外的值。它们可能是代价，也可能是起点、终点的标记。
legend-preview = 矩阵的左上角
legend-value = { $value } 表示
legend-count = { $count ->
        [1] 仅一处，在第 { $line } 行
       *[other] 出现 { $count } 次
    }
legend-costs = 都是代价
legend-pieces = 是连连看的棋子
meaning-none = 请选择
meaning-ground = 平地（代价 1）
meaning-wall = 墙
meaning-start = 起点
meaning-goal = 终点
meaning-cost = 代价 { $cost }

needs-map = 这个文件列出的是地图 { $map } 上的题目。请再导入该地图，即可逐题查看。
problems-offered = 这张地图共有 { $count } 道题，可按题号选择。
problem-number = 题号
previous-problem = 上一题
next-problem = 下一题
published-length = 公布的最小代价：{ $length }
published-changed = 已作修改，公布的代价不再适用
published-no-path = 公布的答案：没有路径

## Why a text cannot be read

read-at = { $place }：{ $why }
place-field = “{ $field }”
place-line = 第 { $line } 行
place-column = 第 { $column } 列
place-comma = { "" }
unreadable = 浏览器无法读取。如果是文件夹，请选择其中的文件。
read-too-large = 大小超过了 { $megabytes } MB 的上限。
read-not-text = 这不是文本文件。图片、工作簿和文档无法直接读取，请复制单元格后粘贴，或另存为 CSV。
read-wrong-encoding = 这不是 { $encoding } 编码的文本。中文版 Windows 常以 GBK 编码保存。
read-unknown-encoding = 没有“{ $name }”这种编码。
read-empty = 其中没有地图、图或场景。
read-map-too-large = 地图的行数或列数超过了 { $limit } 的上限。
read-ragged = 这一行有 { $found } 格，而第一行有 { $expected } 格。
read-unknown-symbol = 无法识别“{ $symbol }”。请用 . 表示平地，# 表示墙，S、G 表示起点和终点，1 到 9 表示代价。
read-blank-cell = 此处之前有空单元格，请给每一格都填上值。
read-open-bracket = 这个括号没有闭合，数组不完整。
read-outside-rows = “{ $symbol }”不在任何一行之内，可能漏了括号。
read-second-array = 这里出现了第二个数组，请只保留地图。
read-too-many-values = 不同的值超过了 { $limit } 种，而格子的代价只能是 1 到 9。
read-needs-legend = 无法确定 { $values } 这些值的含义。
read-not-in-legend = 没有指定“{ $symbol }”的含义。
read-bad-legend = 无法按“{ $entry }”指定含义。
read-bad-header = 扩展名为 .map 的文件应以 type octile、height、width、map 四行开头。
read-header-size = 文件头写的是 { $height } 行 { $width } 列，实际却是 { $rows } 行 { $columns } 列。
read-bad-scenario = 每道题应有九项：分组、地图、宽、高、起点 x、起点 y、终点 x、终点 y、路径长度。
read-only-scenarios = 这是地图 { $map } 上的题目列表，不是地图。
read-other-map = 这道题用的是 { $height } 行 { $width } 列的地图 { $map }。
read-no-ends = 找不到可以放起点和终点的位置。
read-second-end = 出现了第二个{ $end ->
        [start] 起点
       *[goal] 终点
    }。
read-missing-end = 缺少{ $end ->
        [start] 起点
       *[goal] 终点
    }。
read-bad-statement = 这一行应是一条边（单向写作 A -> B 1，双向写作 A -- B 1），或以 start、goal、h、at 开头。含空格的名称要加引号。
read-open-quote = 引号没有闭合。
read-edge-conflict = 从“{ $from }”到“{ $to }”的边，在第 { $first } 行有另一个代价。
read-conflict = “{ $name }”的 { $statement } 写了两次，而且值不同。
read-bad-json = 场景文件的格式有误（{ $detail }）。
read-cut-scene = 场景不完整，后面的内容被截断了。
read-not-a-scene = 场景必须含有 "stepstar": 1，以及 "grid"、"graph"、"board" 三者之一。
read-newer = 它由更新版本的 Stepstar 生成（格式 { $version }），请换用最新版本打开。
read-misplaced = “{ $name }”应写在“{ $home }”之下。
read-too-long = 这段文字超过了 { $limit } 个字符的上限。
read-too-many-entries = 其中的条目太多，远远超出了场景的上限。
read-pane-count = 场景应有 { $least } 到 { $most } 个对比栏。
read-cut-link = 内容不完整或已损坏。请重新完整复制，或请对方发送场景文件。
read-other-link = 其中是“{ $kind }”，不是场景。

## Share

share = 分享
scene-title = 标题
scene-notes = 给同学的说明
share-link = 链接
    .copy = 复制链接
    .hint = 整个场景都在链接里，不会上传任何内容。
    .offline = 链接含有本文件的路径，只能在这台设备上点开；别人可以像分享码一样粘贴使用。
share-code = 分享码
    .copy = 复制分享码
    .hint = 在任何一份 Stepstar 页面上直接粘贴即可打开，离线也能用。
share-embed = 嵌入课程网页
    .copy = 复制 HTML
    .offline = 请把这个 Stepstar 文件和课程网页放在同一个文件夹里。
share-holds = 每种方式都包含地图、规则、算法设置和当前步数。
share-long = 分享码长达 { $length } 个字符，可能被聊天软件截断，建议发送文件。
save-file = 保存为文件
copied = 已复制

## Autosave

cannot-save = 浏览器的存储空间已满或被禁用，Stepstar 无法自动保存。关闭页面前，请先保存为文件。
cannot-restore = 上次的地图无法在这里打开，已原样保留。{ $why }
drawings-title = 我的地图
drawings-hint = 你画过、打开过的地图都保存在这里，仅限这个浏览器。
drawings-none = 还没有内容。你画过、打开过的地图都会保存在这里，仅限这个浏览器。
drawings-older = 显示更早的
drawing-untitled = 未命名
drawing-grid = { $rows } × { $columns } · { $time }
drawing-graph = { $nodes } 个节点的图 · { $time }
drawing-on-show = 当前
drawing-delete = 删除
    .confirm = 永久删除
