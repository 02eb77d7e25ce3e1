places = 栏目
place-lessons = 课程
place-explore = 探索
place-compare = 对比
place-practice = 练习
present = 演示
leave-present = 退出演示
close = 关闭
dismiss = 关闭提示
notices = 提示
reload = 重新加载页面

failure-no-engine = Stepstar 需要 WebAssembly，但这个浏览器不支持或已将其关闭。请换用较新的 Chrome、Edge、Firefox 或 Safari。以前保存的内容不受影响。
    .title = Stepstar 无法启动
failure-panic = 这是 Stepstar 自身的故障，与你的操作无关。你画的内容已随时保存，重新加载页面即可恢复。
    .title = 搜索引擎已停止

## Settings

settings = 设置
labels = 估价函数的记号
labels-shc = c = s + h（课件记号）
labels-ghf = f = g + h（常见教材记号）
coords = 坐标写法
coords-rc1 = （行，列），从 1 数起
coords-rc0 = （行，列），从 0 数起
coords-xy0 = (x, y)，从 0 数起
coords-xy1 = (x, y)，从 1 数起
theme = 配色
theme-auto = 跟随系统
theme-light = 浅色
theme-dark = 深色

## Transport

transport = 搜索控制
restart = 重来
back = 上一步
step = 下一步
play = 播放
pause = 暂停
finish = 到结尾
timeline = 时间轴
position = 第 { $step } 步，共 { $last } 步
of-last = / { $last }
of-so-far = / { $last }…
cancel-search = 取消
speed = 播放速度
per-second = 每秒 { $speed } 步
pace = { $fine ->
        [true] 每秒 { $speed } 个邻居
       *[false] 每秒 { $speed } 步
    }
fine = 逐个邻居细看

## Lessons

lesson-number = 第 { $number } / { $total } 课 · { $title }
previous-stop = 上一页
next-stop = 继续
next-lesson = 下一课
try-it = 自己试一试
drawing-kept = 你原来的地图已保留：点“撤销”即可恢复，也可以在“导入”旁的菜单里找到。
steps-ago = { $steps } 步之前

## Keys

keys = 快捷键
keys-anywhere = 随时可用
keys-board = 在地图上（按 Tab 进入）
key-step = 下一步、上一步
    .keys = → ←
key-play = 播放或暂停
    .keys = 空格
key-ends = 重来、到结尾
    .keys = Home、End
key-clicker = 翻页笔：逐步搜索，并给课程翻页
    .keys = PageDown、PageUp
key-present = 演示模式
    .keys = P
key-undo = 撤销、重做
    .keys = Ctrl+Z、Ctrl+Shift+Z
key-help = 显示本表
    .keys = ?
key-cursor = 移动光标，查看所在位置的信息
    .keys = 方向键
key-use = 使用当前工具
    .keys = Enter、空格
key-drag = 用当前工具拖动
    .keys = Shift+方向键
key-place = 把起点或终点放在这里
    .keys = S、G
key-zoom = 放大、缩小、显示全图
    .keys = + − 0
key-pan = 用鼠标平移；滚轮缩放
    .keys = 右键拖动、Shift+拖动
