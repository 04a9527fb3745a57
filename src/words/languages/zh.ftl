# The language's tag. It chooses the rules for plurals, and tells screen readers how to speak.
locale = zh-Hans

# Numbers: the mark before the decimals, the mark between thousands, and the fewest digits
# that get one.
number-point = .
number-thousands = ,
number-fewest-digits = 4

# Terms. Any entry may name one in braces, so a term changes wherever it stands.
g = g
h = h
f = f
rhs = rhs
frontier = 边界
queue = 队列
stack = 栈
expanded = 已扩展
visited = 已访问
start = 起点
starts = {start}
goal = 目标
goals = {goal}
path = 路径
paths = {path}
cell = 格子
cells = {cell}
node = 节点
nodes = {node}
edge = 边
edges = {edge}
neighbour = 邻居
neighbours = {neighbour}
parent = 父节点
step = 步
steps = {step}
move = 移动
moves = {move}
cost = 代价
estimate = 估计值
key = 键值
bound = 界限
wall = 墙
walls = {wall}
maze = 迷宫
walker = 机器人
plan = 计划
plans = {plan}

# Phrases that many entries use. They see the places of the entry that names them.
a-goal = {goal}
cell-or-node =
    {$space ->
        [graph] {node}
       *[grid] {cell}
    }
count-steps = {$steps} {steps}
count-moves = {$moves} 次{moves}
count-plans = {$plans} 个{plans}
count-cells = {$cells} 个{cells}
count-nodes = {$nodes} 个{nodes}
count-edges = {$edges} 条{edges}
count-lines = {$lines} 条线段

## list
# How things are put one after another. $first is all that came before $next.
list-sentences = {$first}{$next}
list-comma = {$first}、{$next}
list-semicolon = {$first}；{$next}
list-and = {$first} 和 {$next}
list-or = {$first} 或 {$next}
list-then = {$first}、{$next}
list-and-more = {$first} 及另外 {$count} 个
list-remark = {$first}（{$remark}）

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = 生成
player-survey = 建图
player-search = 搜索
player-path = {path}
player-end = 结束
player-step-of = 第 {$number} {step}，共 {$last} {steps}
player-within-phase = {$phase}：{$done}
player-at-step = {$name} 进行到第 {$number} {step}。
player-position = 位置
player-phases = 阶段
player-back = 上一{step}
player-forward = 下一{step}
player-play = 播放
player-pause = 暂停
player-speed = 速度
player-copy-link = 复制此处的链接
player-link = 此处的链接
player-copied = 已复制
player-full-screen = 全屏
player-needs-script = 此播放器需要 JavaScript。
player-cannot-play = 此浏览器无法播放该动画。

## status
# The counts and the result above a panel. Several stand in a row, with dots between them.
status-surveying = 正在建图
status-expanded = {expanded} {$count} 个
status-visits = 访问 {$count} 次
status-bound = {bound} {$bound}
status-step = 第 {$number} {step}
status-at = 位于 {$name}
status-expanding = 正在扩展 {$name}
status-gave-up = 已放弃
status-circling = 陷入循环，已放弃
status-no-path = 无{path}
status-path = {path}长度 {$length}
status-walked = 共 {count-moves}
status-cost = {cost} {$cost}
