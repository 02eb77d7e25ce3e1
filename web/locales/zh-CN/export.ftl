export = 导出
exporting = 正在导出……
job-progress = 进度
job-cancel = 取消
export-view = 当前画面
export-run = 整个过程
    .hint = 打印时每步一页，也可另存为 PDF。步数较多时，动图等间隔抽取 { $frames } 帧。
export-gif = GIF 动图
export-pages = 逐步打印
export-steps = 搜索步骤表
    .vehicle = 步骤表和 Posthoc 文件记录的是第 { $plan } 次规划的搜索。
export-plan = 第 { $plan } 次规划
export-comparison = 对比结果
export-posthoc = Posthoc 查看器
    .pane = Posthoc：{ $name }
    .hint = 保存轨迹和地图后，把两个文件一起拖进 Posthoc 窗口。
export-trace = 轨迹
export-map = 地图
export-ended = 第 { $step } 步：{ $verdict }
export-diagonal = 步长 { $lengths }
export-corners-avoid = 不能擦过墙角
export-corners-squeeze = 可从两墙之间挤过

file-step = 第{ $step }步
file-run = 搜索过程
file-steps = 步骤表
file-comparison = 对比结果
file-lab = 实验报告

table-step = 步骤
table-node = 扩展的节点
table-parent = 父节点
table-depth = 深度
table-open = 扩展后的 OPEN 表
table-closed = 扩展后的 CLOSED 表
table-cheapest = 最小代价
table-result = 结果
table-found = 找到路径
table-refused = 不适用于此地图

error-too-many-steps = 这次搜索超过 { $limit } 步，无法逐步导出。请把终点移近些，或换一张小地图。
error-too-many-pages = 这次搜索超过 { $limit } 步，无法逐步打印。请把终点移近些，或改为导出 GIF 动图。
error-too-much-to-print = 这张地图细节太多，无法逐步打印。请放大到局部再试，或改为导出 GIF 动图。
error-no-picture = 浏览器未能生成图片，请改用 SVG。

## Lab report

lab-report = 实验报告
lab-intro = 在多张随机地图上运行：{ $panes }。你的地图不受影响。
lab-map = 地图类型
lab-sizes = 地图边长
lab-maps = 每种边长的地图数
lab-seed = 起始随机种子
lab-run = 运行
lab-caption = { $map } · { $rules } · { $maps ->
        [1] 每种边长 1 张地图，随机种子 { $first }
       *[other] 每种边长取 { $maps } 张地图的平均值，随机种子 { $first } 至 { $last }
    }
lab-size = 地图边长
lab-cost-ratio = 代价 ÷ 最优
lab-found = 找到次数
lab-cheapest = 最优次数
lab-time = 用时（毫秒）
lab-chart = 导出图表
    .label = { $measure }随地图边长的变化，数据见表格。
lab-table = 导出表格
    .label = 实验结果
    .hint = “代价 ÷ 最优”只统计找到路径的地图。用时因设备而异。

error-lab-size = “{ $text }”不能作为边长。请填 { $least } 到 { $most } 的整数，如 10, 20, 40。
error-lab-sizes = 请填 1 到 { $most } 种边长，如 10, 20, 40。
error-lab-maps = 地图数须在 1 到 { $most } 之间。
error-lab-seed = 随机种子最大为 { $most }。
error-lab-waypoints = 路点只适用于原来的地图。请先为这一栏换一种搜索区域。
