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
agent = 智能体
agents = {agent}
conflict = 冲突
conflicts = {conflict}
makespan = 完工时间

# Phrases that many entries use. They see the places of the entry that names them.
a-goal = {goal}
a-start = 某个{start}
a-wall = 一道{wall}
cell-or-node =
    {$entry ->
        [node] {node}
       *[other] {cell}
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

## legend
# What the legend calls each thing on the picture.
legend-start = {start}
legend-goal = {goal}
legend-path = {path}
legend-wall = {wall}
legend-water = 水域
legend-current = 当前
legend-reached-from = 来路
legend-cost = {cost} {$cost}
legend-costs = {cost} {$low}–{$high}
legend-distance = 距离
legend-field = {$what} {$low} 至 {$high}
legend-even-field = {$what}处处为 {$value}
legend-by-distance = {$what}（由近到远）
legend-by-order = {$what}（由早到晚）
legend-by-number = {$what}（{$letter} 由小到大）
legend-untouched = 尚未打通
legend-active = 活动
legend-candidate = 候选
legend-erased = 已擦除
legend-sets = 不相交的集合
legend-focus = 焦点
legend-cursor = 当前位置
legend-heading = {walker}
legend-frontier = {frontier}
legend-reopened = 重新打开
legend-expanded = {expanded}
legend-backward-frontier = {goal}一侧的{frontier}
legend-backward-expanded = {goal}一侧{expanded}
legend-filled = 已填的死胡同
legend-node = {node}
legend-strong = 连线
legend-faint = 浅色连线
legend-to-parent = 到{parent}的连线
legend-kept = 沿用自先前的{plan}
legend-unseen = 尚未看到
legend-unseen-wall = 未看到的{wall}
legend-walker = {walker}
legend-plan = {plan}
# What single algorithms call things.
legend-stack = {stack}
legend-edge = {edge}
legend-visited = {visited}
legend-trail = 足迹
legend-jump-point = 跳点
legend-jump = 跳跃
legend-ray = 射线
legend-marked-once = 标记一次
legend-marked-twice = 标记两次
legend-scan-line = 扫描线
legend-run = 当前段
legend-walk = 游走
legend-erased-loop = 已擦除的环
legend-chamber = 区域
legend-sweep = 扫描

## about
# The description of a figure, which is its alt text. $what is a maze, a grid or a graph.
about-given = {$what}。
about-built = {$generator}生成{$what}。
about-maze = 一个有 {$size}的{maze}
about-grid = 一个有 {$size}的网格
about-round-maze = 一个有 {$size}的圆形{maze}
about-round-grid = 一个有 {$size}的圆形网格
about-graph = 一个有 {count-nodes}和 {count-edges}的图
about-directed-graph = 一个有 {count-nodes}和 {count-edges}的有向图
about-squares = {$columns}x{$rows} 个{cell}
about-hexagons = {$columns}x{$rows} 个六角形
about-triangles = {$columns}x{$rows} 个三角形
about-rings = {$rings} 个环
about-path = 一条有 {$length}的{path}
about-path-between = 一条从 {$from} 到 {$to}、有 {$length}的{path}
about-path-by = 一条从 {$from} 经 {$names} 到 {$to} 的{path}
about-finds =
    {$steps ->
        [0] {$solver}找到{$way}。
       *[other] {$solver}经过 {count-steps}找到{$way}。
    }
about-finds-costing =
    {$steps ->
        [0] {$solver}找到{$way}，{cost}为 {$cost}。
       *[other] {$solver}经过 {count-steps}找到{$way}，{cost}为 {$cost}。
    }
about-gives-up =
    {$steps ->
        [0] {$solver}放弃。
       *[other] {$solver}在 {count-steps}之后放弃。
    }
about-stops =
    {$steps ->
        [0] {$solver}停止。
       *[other] {$solver}在 {count-steps}之后停止。
    }
about-explores =
    {$steps ->
        [0] {$solver}清空了{frontier}。
       *[other] {$solver}经过 {count-steps}清空了{frontier}。
    }
about-no-path =
    {$steps ->
        [0] {$solver}发现不存在{path}。
       *[other] {$solver}经过 {count-steps}发现不存在{path}。
    }

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = 生成
player-survey = 建图
player-search = 搜索
player-time = 时间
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

## agents
# Many agents: the planners, the status, the legend and the narration.
agents-time = 时刻 {$time}
agents-arrived = 已到达 {$arrived}/{$agents}
agents-makespan = {makespan} {$time}
agents-conflicts = {$count} 个{conflict}
agents-no-plan = 无{plan}
agents-code-for-each = 按顺序对每个{agent}：
agents-code-find-path = 寻找其最快的{path}，
agents-code-of-earlier = 并避开先前{agents}的{paths}
agents-code-give-up = 若不存在：放弃
agents-code-return = 返回所有{paths}
agents-code-root = 开放表 = [无约束时各{agent}的最快{path}]
agents-code-while-open = 当开放表非空时：
agents-code-at-limit = 若达到上限：放弃
agents-code-take = 从开放表取出{cost}最小的{plan}
agents-code-no-conflict = 若其没有{conflict}：返回它
agents-code-for-both = 对其第一个{conflict}中的两个{agents}：
agents-code-ban = 复制该{plan}，禁止该{agent}造成此{conflict}
agents-code-find-again = 重新寻找该{agent}的最快{path}
agents-code-add = 若存在：将副本加入开放表
agents-code-none = 不存在{plan}
agents-mark-start = {start}
agents-mark-agent = {agent}
agents-mark-goal = 其{goal}
agents-mark-way-ahead = 剩余路线
agents-mark-tail = 最近两次{move}
agents-mark-route = 路线
agents-mark-arrived = 已到达
agents-mark-conflict = {conflict}
agents-begin = {$agents} 个{agents}位于各自的{start}。
agents-waits = {agent} {$name} 等待。
agents-waits-for = {agent} {$name} 等待{agent} {$other}。
agents-many-wait = {$agents} 个{agents}等待。
agents-named-arrive = {$agents} 个{agents}（{$names}）到达。
agents-many-arrive = {$agents} 个{agents}到达。
agents-named-turn = {$agents} 个{agents}（{$names}）转向。
agents-many-turn = {$agents} 个{agents}转向。
agents-named-move = {$agents} 个{agents}（{$names}）前进。
agents-many-move = {$agents} 个{agents}前进。
agents-collide = {agents} {$names} 在 {$place} 相撞。
agents-swap = {agents} {$names} 在 {$place} 与 {$other} 之间相互穿过。
agents-conflicts-now = 这一时刻有 {agents-conflicts}。
agents-conflicts-in-all = 该{plan}有 {agents-conflicts}。
agents-all-arrived = 到时刻 {$time}，全部 {$agents} 个{agents}均已到达，总{cost}为 {$cost}。
agents-some-arrived = {plan}在时刻 {$time} 结束，{agents-arrived}。
agents-cut-off = {agent} {$name} 无法到达其{goal}。
agents-blocked = {agent} {$name} 无法绕过先规划的{agents}。
agents-outcome = {$name}：{$ending}
agents-impossible = 这些{agents}无法相互避让。
agents-out-of-steps = 规划器达到上限，放弃。

## moment
# The headings of a filmstrip. One that follows no name is $moment in moment-alone.
moment-start = 开始
moment-maze = {maze}
moment-end = 结束
moment-step = 第 {$number} {step}
moment-built = 已生成 {$percent}%
moment-alone = {CAPITAL($moment)}

## name
# The names of the algorithms. JSON, CSV and traces keep the English ones.
name-bfs = 广度优先搜索
name-dfs = 深度优先搜索
name-dijkstra = Dijkstra
name-uniform-cost = 一致代价搜索
name-astar = A*
name-greedy = 贪婪最佳优先搜索
name-wavefront = 波前算法
name-junction-dijkstra = 路口图 Dijkstra
name-random-walk = 随机游走
name-bidirectional-bfs = 双向广度优先搜索
name-bidirectional-astar = 双向 A*
name-iddfs = 迭代加深搜索
name-idastar = IDA*
name-jps = 跳点搜索
name-wall-follower = 沿墙法
name-tremaux = Trémaux
name-dead-end-filling = 死胡同填充
name-theta-star = Theta*
name-d-star-lite = D* Lite
name-prioritized = 优先级规划
name-cbs = 基于冲突的搜索
name-plan = 方案
name-backtracker = 递归回溯
name-prim = Prim 算法
name-kruskal = Kruskal 算法
name-hunt-and-kill = 猎杀算法
name-binary-tree = 二叉树算法
name-sidewinder = Sidewinder 算法
name-eller = Eller 算法
name-wilson = Wilson 算法
name-aldous-broder = Aldous-Broder
name-growing-tree = 生长树算法
name-division = 递归分割
name-scatter = 随机障碍
name-caves = 元胞洞穴
name-rooms = 房间与走廊

## option
# The options that stand in brackets after an algorithm's name.
option-manhattan = 曼哈顿距离
option-euclidean = 欧几里得距离
option-chebyshev = 切比雪夫距离
option-octile = 八方向距离
option-moves = {move}次数
option-zero = 零
option-own-h = 自定义 {h}
option-weight = 权重 {$weight}
option-no-reopening = 不重新打开
option-hand-left = 左手
option-hand-right = 右手
option-limit = 深度限制 {$limit}
option-prune-seen = 剪除已见{cell}
option-prune-expanded = 剪除{expanded}{cell}
option-prune-cycles = 剪除环路
option-prune-none = 树搜索
option-test-late = 后期{goal}测试
option-test-early = 早期{goal}测试
option-directions = {$count} 个方向
option-corners-forbid = 不切角
option-corners-allow = 可切角
option-corners-squeeze = 可穿过夹缝
option-step-costs = {cost} {$straight} 和 {$diagonal}
option-ties-nearest = 平局取最近
option-ties-oldest = 平局取最早
option-ties-newest = 平局取最新
option-ties-name = 平局按名称
option-ties-path = 平局按{path}
option-first = {$direction}优先
option-by-name = {neighbour}按名称
option-as-listed = {neighbour}按所列顺序
option-top-left = 左上
option-top-right = 右上
option-bottom-left = 左下
option-bottom-right = 右下
option-mixed = 混合
option-newest = 最新
option-random = 随机
option-oldest = 最早

## direction
direction-up = 上
direction-down = 下
direction-left = 左
direction-right = 右
direction-up-left = 左上
direction-up-right = 右上
direction-down-left = 左下
direction-down-right = 右下
direction-inward = 向内
direction-outward = 向外
direction-clockwise = 顺时针
direction-anticlockwise = 逆时针
direction-clockwise-of-two = {$direction}（两个中偏顺时针的一个）
direction-anticlockwise-of-two = {$direction}（两个中偏逆时针的一个）

## label
# The name of each label on the cells, and what the legend says after that name.
label-g = {g}
label-h = {h}
label-f = {f}
label-order = 序号
label-times = 时间
label-cost = {cost}
label-parent = {parent}
label-name = 名称
label-line = {$label} {$meaning}
label-arrow = 箭头指向{parent}
label-cost-so-far = 已走{cost}
label-moves-so-far = 已{move}次数
label-cost-to-goal = 到{goal}的{cost}
label-moves-to-goal = 到{goal}的{move}次数
label-g-and-rhs = / {rhs}，到{goal}的{cost}
label-estimate-to-goal = 到{goal}的{estimate}
label-estimate-to-walker = 到{walker}的{estimate} + km
label-estimate-of-rest = 剩余部分的{estimate}
label-f-is-g = = {g}
label-f-is-h = = {h}
label-f-is-sum = = {g} + {h}
label-f-is-weighted = = {g} + {$weight} {h}
label-f-is-repaired = = min({g}, {rhs}) + {h}
label-of-times = 进入/离开
label-of-order = 扩展的先后
label-of-cost = 进入该{cell}所需
# Where the solvers of a race mean different things by a label.
label-in = {$meaning}（{$solvers}）
label-in-others = {$meaning}（其余算法）

## view
# The titles and headings of the views beside a grid.
view-pseudocode = 伪代码
view-tree = 搜索树
view-chart = {frontier}大小
view-frontier = {frontier}
view-queue = {queue}
view-stack = {stack}
view-from-start = {start}一侧
view-from-goal = {goal}一侧
view-next-first = 下一个在最前
view-no-frontier = 此算法不使用
view-empty = 空
view-and-more = 另有 {$count} 个
view-more = 另有 {$count} 个
view-g-and-rhs = {g}/{rhs}
view-weighted-sum = {g} + {$weight} {h}
view-key = [{$first}, {$second}]
view-take = 取出
view-frontier-after = 之后的{frontier}
view-costs-from = 已走{cost}及来源
view-moves-from = 已{move}次数及来源
view-costs-to = 到{goal}的{cost}及去向
view-moves-to = 到{goal}的{move}次数及去向
# A note that has to stand under the grid names the cell that it is about, or the first of them.
view-note = {$name}：{$text}
view-note-on-several = {$name} 等：{$text}

## say
# The narration of a search. $name is one cell or node, and $names a list of them.
say-begin-at = 从 {$name} 开始。
say-begin-with = 开始时{frontier}中有 {$names}。
say-restart = 从{start}开始搜索，{bound}为 {$bound}。
say-skip = 跳过 {$names}：经另一条路{expanded}。
say-take =
    {$side ->
        [backward] 在{goal}一侧取出 {$name}。
       *[other] 取出 {$name}。
    }
say-take-lowest =
    {$side ->
        [backward] 在{goal}一侧取出 {$name}：{$sum} 最小。
       *[other] 取出 {$name}：{$sum} 最小。
    }
say-take-first =
    {$side ->
        [backward] 在{goal}一侧取出{queue}最前的 {$name}。
       *[other] 取出{queue}最前的 {$name}。
    }
say-take-top =
    {$side ->
        [backward] 在{goal}一侧取出{stack}顶的 {$name}。
       *[other] 取出{stack}顶的 {$name}。
    }
say-take-by-key = 取出 {$name}，其{key}为 {$key}。
say-add = 加入 {$names}。
say-push = 将 {$names} 入{stack}。
say-queue = 将 {$names} 加入{queue}。
say-improve = 更新 {$names}。
say-reopen = 重新打开 {$names}。
say-change-of-g = {g} 从 {$old} 变为 {$new}
say-drop = 从{frontier}中移除 {$names}。
say-join-straight = 将 {$names} 直接连到可见的 {$name}。
say-pass = 略过 {$names}。
say-pass-on-path = 略过 {$names}：已在此{path}上。
say-pass-expanded = 略过 {$names}：{expanded}。
say-pass-no-cheaper = 略过 {$names}：这样走{cost}并不更低。
say-pass-waiting = 略过 {$names}：已在等待。
say-pass-bound = 略过 {$names}：超出{bound}，或已有更好的走法。
say-pass-limit = 截断 {$names}：超出深度限制。
say-nothing-to-add = 没有可加入的。
say-goal-waits = {$name} 是{a-goal}，但尚未取出。
say-goal-taken = 它是{a-goal}，搜索结束。
say-goal-found = {$name} 是{a-goal}，搜索结束。
say-goal-reached = 走到 {$name}。它是{a-goal}，行走结束。
say-meet = 两侧搜索在 {$name} 相遇，该{path}的{cost}为 {$cost}。
say-meet-and-end = 两侧搜索在 {$name} 相遇，搜索结束。
say-nothing-cheaper = 轮到的一侧已没有小于 {$cost} 的 {f}，搜索结束。
say-walk-to = 走到 {$name}。
say-new-plan = 从 {$name} 出发的{plan}有 {count-moves}。
say-walls-appear = {$names} 处出现了{wall}。
say-walls-vanish = {$names} 处的{wall}消失了。
say-plan-afresh = 从 {$name} 重新规划，另起一次搜索。
say-plan-keeping = 从 {$name} 重新规划，保留已知的信息。
say-search-towards = 从{goal}向 {$name} 搜索。
say-plan-found = 取出 {$name}。它是{a-goal}，本次搜索结束。
say-nothing-built = 尚未开始生成。
say-maze-finished = {maze}已生成完毕。
say-path-of-moves = {path}有 {count-moves}，{cost}为 {$cost}。
say-path-of-lines = {path}有 {count-lines}，{cost}为 {$cost}。
say-explored = {frontier}为空，搜索结束。
say-no-path = 不存在{path}。
say-circling = 行走开始重复，因此放弃。
say-gave-up = 搜索放弃，但{path}可能存在。
say-unfinished = 搜索在完成之前放弃。
say-trace-ends = 记录到此结束。
say-walk-ends = 全程用了 {count-moves}和 {count-plans}，{cost}为 {$cost}。
say-walk-has-no-path = {count-moves}之后，从 {$name} 出发不存在{path}。
say-walk-is-stuck = {count-moves}之后，{walker}不知道如何从 {$name} 继续前进。

## deed
# The narration of generators, and of solvers that walk. $name is where the algorithm now is.
# $added and $changed are the next two sentences, where those apply.
deed-added = 将 {$names} 加入{frontier}。
deed-changed = 这改变了 {count-cells}。
deed-survey = 找到图的下一个{node}，并把它与可见的{node}相连。
deed-join-parts = 连接被形状隔开的 {$from} 和 {$to}。
deed-braid = 把死胡同 {$from} 向 {$to} 打通，形成一个环。
deed-tunnel = 挖通 {$name}，使{start}与每个{goal}相连。
deed-fill = 填上 {$name}。
deed-walk = 从 {$from} 走到 {$name}。
deed-link = 拆掉 {$from} 与 {$to} 之间的{wall}。
deed-unlink = 在 {$from} 与 {$to} 之间筑{wall}。
deed-move = 移到 {$name}。{$changed}
deed-other = {$changed}
deed-start-at-random = 从随机选出的 {$name} 开始。
deed-carve-at-random = 从 {$from} 打通到随机选出的未访问{neighbour} {$to}。
deed-aldous-broder-old = 随机走到 {$name}，它已在{maze}中。
deed-aldous-broder-new = 随机走到新的{cell} {$to}：从 {$from} 打通过去。
deed-backtracker-start = 从随机选出的 {$name} 开始，并将它入{stack}。
deed-backtracker-carve = 从 {$from} 打通到随机选出的未访问{neighbour} {$to}，并将它入{stack}。
deed-backtracker-pop = {$from} 没有未访问的{neighbour}：将它出{stack}。
deed-binary-tree-none = {$name} 没有朝向角落的一侧，因此不打通。
deed-binary-tree-open = 在朝向角落的各侧中随机选择，把 {$from} 向 {$to} 打通。
deed-caves-scatter = 把第 {$row} 行的每个{cell}按概率变成岩石。{$changed}
deed-caves-smooth = 让第 {$row} 行的每个{cell}与周围的多数一致。{$changed}
deed-caves-fill = 填上 {$name} 处的空洞：它太小，不算洞穴。
deed-caves-dig = 挖通 {$name}，它位于两个洞穴之间最短的隧道上。
deed-division-build = 在 {$from} 与 {$to} 之间继续修筑横贯此区域的{wall}。
deed-eller-apart = 不把 {$name} 向右连接。
deed-eller-join = 连接 {$from} 和 {$to}：它们原属不同的集合，现在合并。
deed-growing-tree-carve = 选出 {$from}，打通到它未访问的{neighbour} {$to}，并把后者设为活动。
deed-growing-tree-retire = 选出 {$name}：它没有未访问的{neighbour}，因此不再是活动的。
deed-hunt-scan = 已无路可走：在第 {$row} 行寻找紧邻{maze}的未访问{cell}。
deed-hunt-join = {$from} 是第一个紧邻{maze}的未访问{cell}：把它与 {$to} 相连，并从那里继续。
deed-kruskal-merge = {$from} 与 {$to} 之间的{wall}是下一道分隔两个集合的{wall}：拆掉它，并合并集合。
deed-prim-take = 从{frontier}中随机取出 {$from}，把它与{maze}中的 {$to} 相连。{$added}
deed-prim-begin = 从随机选出的 {$from} 开始生成{maze}。{$added}
deed-rooms-room = 挖出房间的一行。{$changed}
deed-rooms-corridor = 挖通 {$name}，它位于两个房间之间的走廊上。
deed-scatter-block = 堵住随机选出的 {$name}。
deed-sidewinder-end = 当前段在 {$name} 结束。
deed-sidewinder-on = 当前段从 {$from} 延伸到 {$to}。
deed-sidewinder-up = 在随机选出的 {$from} 处把当前段向上打通，并开始新的一段。
deed-sidewinder-shut = 这一段上方没有{cell}，因此不向上打通。
deed-wilson-walk = 随机游走到达 {$name}。
deed-wilson-erase = 游走在 {$name} 与自身相交：擦除这个环。
deed-wilson-carve = 沿游走的路线从 {$from} 打通到 {$to}。
deed-fill-dead-end = 填上 {$name}：它至多有一个出口，且既不是{start}也不是{a-goal}。
deed-random-step = 从 {$from} 走到 {$name}，它是从未访问的{neighbour}中随机选出的。
deed-tremaux-on = 走未标记的通道，从 {$from} 到 {$name}，并标记一次。
deed-tremaux-back = 从 {$from} 退回 {$name}，并第二次标记该通道：它没有通向新的地方。
deed-follow-wall = 从 {$from} 走到 {$name}：这是第一条通路；遇到{wall}之后，从扶{wall}的一侧数起。

## code
# The pseudocode of the solvers. Keep the lines short: they are not wrapped.
code-queue-of-start = {queue} = [{start}]
code-queue-of-starts = {queue} = 各{start}，按顺序
code-stack-of-start = {stack} = [{start}]
code-stack-of-starts = {stack} = 各{start}，第一个在{stack}顶
code-frontier-of-start = {frontier} = {"{"}{start}{"}"}
code-frontier-of-starts = {frontier} = 各{start}，{g} 均为 0
code-if-start-is-goal = 若{start}是{a-goal}：返回它
code-if-a-start-is-goal = 若{a-start}是{a-goal}：返回它
code-while-queue = 当{queue}非空：
code-while-stack = 当{stack}非空：
code-while-frontier = 当{frontier}非空：
code-take-first = n = 取出最前者
code-take-first-path = p = 取出最前的{path}
code-take-top = n = 取出{stack}顶
code-take-top-and-mark = n = 取出{stack}顶，标为{visited}
code-take-top-path = p = 取出{stack}顶的{path}
code-take-lowest-g = n = 取出 {g} 最小者
code-take-path-of-lowest-g = p = 取出 {g} 最小的{path}
code-take-lowest-h = n = 取出 {h} 最小者
code-take-path-of-lowest-h = p = 取出 {h} 最小的{path}
code-take-lowest-f = n = 取出 {f} 最小者
code-take-path-of-lowest-f = p = 取出 {f} 最小的{path}
code-take-weighted = n = 取出 {g} + 权重 × {h} 最小者
code-take-weighted-path = p = 取出 {g} + 权重 × {h} 最小者
code-ties-nearest = （平局：{h} 最小者，其次最早加入者）
code-ties-oldest = （平局：最早加入者）
code-ties-newest = （平局：最新加入者）
code-ties-name = （平局：按名称，其次最早加入者）
code-ties-path = （平局：按{path}上的各名称）
code-end-of-path = n = p 的末端
code-if-expanded-skip = 若 n {expanded}：跳过 p
code-if-goal-return-p = 若 n 是{a-goal}：返回 p
code-if-goal-return-path = 若 n 是{a-goal}：返回其{path}
code-for-neighbours = 对 n 的每个{neighbour} m：
code-for-neighbours-reversed = 对每个{neighbour} m，按逆序：
code-for-unexpanded-neighbours = 对 n 的每个未扩展的{neighbour} m：
code-only-first-goal = （若其中有{goal}，只取第一个{goal}）
code-if-new = 若 m 是新的：
code-if-not-visited = 若 m 未标为{visited}：
code-if-cheaper = 若 {g}(n) + {cost} < {g}(m)：
code-if-on-path-skip = 若 m 在 p 上：跳过 m
code-if-at-limit-cut = 若 深度(n) = 限制：截断 m
code-add-to-back = 将 m 加到末尾
code-push = 将 m 入{stack}，或移到{stack}顶
code-add = 将 m 加入{frontier}
code-set-g-and-add = 更新 {g}(m)，将 m 加入{frontier}
code-add-path-to-back = 将 p + m 加到末尾
code-push-path = 将 p + m 入{stack}
code-add-path = 将 p + m 加入{frontier}
code-if-m-is-goal-return-path = 若 m 是{a-goal}：返回其{path}
code-if-m-is-goal-return-p = 若 m 是{a-goal}：返回 p + m
code-stop = 停止
code-no-path = 无{path}
code-give-up-if-cut = 若有截断则放弃，否则无{path}
code-out-of-steps = （max_steps {step}之后放弃）
code-two-queues = 两个{queue} = [{start}] 和 [{goal}]
code-while-neither-empty = 当两者都非空：
code-for-layer = 对本侧这一层的每个 n：
code-if-both-have-n = 若两侧都有 n：返回{path}
code-if-new-to-side = 若 m 对本侧是新的：
code-add-to-side = 将 m 加入本侧{queue}
code-if-both-have-m = 若两侧都有 m：返回{path}
code-change-sides = 换到另一侧
code-two-frontiers = 两个{frontier} = {"{"}{start}{"}"} 和 {"{"}{goal}{"}"}
code-while-better-meeting = 当本侧有 {f} < 最佳相遇的{cost}：
code-take-lowest-f-of-side = n = 取出本侧 {f} 最小者
code-set-g-and-note-meeting = 更新 {g}(m)，加入 m，记下相遇
code-return-best-meeting = 返回最佳相遇（若有）
code-bound-is-zero = {bound} = 0
code-bound-is-h = {bound} = {h}({start})
code-repeat-with-stack = 重复，每次令{stack} = [{start}]：
code-if-expanded-this-round = 若 n 本轮{expanded}：跳过 p
code-d-is-depth = d = 深度(n) + 1
code-d-is-cost = d = {g}(n) + {cost}
code-if-ever-lower = 若 m 曾有更小的 d：跳过 m
code-if-same-this-round = 若 m 本轮有过这个 d：跳过 m
code-f-is-d = {f} = d
code-f-is-d-and-h = {f} = d + {h}(m)
code-if-within-bound = 若 {f} <= {bound}：
code-if-none-too-high = 若没有 {f} 超出：无{path}
code-raise-bound = {bound} = 超出者中最小的 {f}
code-for-jump-points = 对从 n 出发的射线上的每个跳点 m：
code-if-jump-cheaper = 若 {g}(n) + 距离 < {g}(m)：
code-join-nodes = 连接彼此可见的{node}
code-for-joined-nodes = 对与 n 相连的每个{node} m：
code-if-edge-cheaper = 若 {g}(n) + 权重 < {g}(m)：
code-parent-in-sight = p = {parent}(n)（若它看得见 m），否则为 n
code-if-line-cheaper = 若 {g}(p) + 距离(p, m) < {g}(m)：
code-set-g-and-parent = 更新 {g}(m)，{parent}(m) = p
code-number-goals = 把{goal}编号为 0，并加入{queue}
code-for-predecessors = 对每个通向 n 的 m：
code-if-no-number = 若 m 没有编号：
code-number-higher = 给 m 的编号加一，并加入{queue}
code-walk-downhill = 从{start}沿编号递减的方向走
code-list-dead-ends = 列出所有死胡同
code-while-one-left = 当还有剩余：
code-fill-dead-end = 填上它，并列出新出现的
code-search-rest = 对剩余部分做广度优先搜索
code-return-any-path = 返回{path}（若有）
code-stand-at-start = 站在{start}
code-while-not-at-goal = 当未到达{goal}：
code-if-boxed-in = 若无路可走或寿命已尽：放弃
code-random-step = 随机走到一个未访问的{neighbour}
code-if-new-place = 若刚到新的地方，或刚退回，
code-and-unmarked = 且有通道没有标记：
code-take-and-mark = 走这条通道，并标记一次
code-else-if-at-start = 否则若在{start}：无{path}
code-else-go-back = 否则：退回，并标记第二次
code-if-no-wall-yet = 若尚未遇到{wall}：朝{wall}走
code-else-follow-hand = 否则：从扶{wall}一侧起选第一条通路
code-if-no-way-stop = 若无路，或曾扶{wall}走过它：停止
code-step = 前进
code-repair-begin = {rhs}({goal}) = 0，km = 0，{queue} = {"{"}{goal}{"}"}
code-repeat = 重复：
code-while-cost-wrong = 当{walker}处的{cost}可能有误：
code-take-lowest-key = n = 取出{key}最小者
code-key-is = （{key} = [min({g}, {rhs}) + {h}, min({g}, {rhs})]）
code-h-is = （{h} = 到{walker}的{estimate} + km）
code-if-rhs-lower = 若 {rhs}(n) < {g}(n)：{g}(n) = {rhs}(n)
code-else-forget-g = 否则：清除 {g}(n)
code-update-around = 更新 n 周围的 {rhs} 和{queue}
code-if-walker-has-no-cost = 若{walker}处没有{cost}：无{path}
code-plan-steps = 规划：每次走向{cost} + {g} 最小处
code-walk-until = 按{plan}行走，直到
code-at-goal-stop = 到达{goal}：停止
code-or-sees-change = 或看到有影响的变化
code-raise-km = km = km + 刚走过一段的{estimate}
code-update-at-changes = 更新变化处的 {rhs} 和{queue}
code-new-wall = （新的{wall}立即失去其 {g}）

## carve
# The pseudocode of the generators.
carve-stand-anywhere = 站在一个随机的{cell}上
carve-while-some-unvisited = 当还有{cell}未访问：
carve-step-at-random = 随机走到一个{neighbour}
carve-if-unvisited = 若它未访问：打通过去
carve-push-any = 将一个随机的{cell}入{stack}
carve-while-stack = 当{stack}非空：
carve-if-top-has-neighbour = 若{stack}顶有未访问的{neighbour}：
carve-and-push = 随机打通到其中一个，将它入{stack}
carve-else-pop = 否则：出{stack}
carve-for-cells = 对每个{cell}：
carve-if-side-to-corner = 若它有朝向角落的一侧：
carve-open-side = 随机打通这样的一侧
carve-rock-by-chance = 按概率把每个{cell}变成岩石
carve-three-times = 重复三次，对所有{cell}同时：
carve-majority = 周围多数是岩石则为岩石，否则为地面
carve-it-counts-too = （它自身也算；网格之外算岩石）
carve-fill-hollows = 填上小的空洞
carve-dig-tunnels = 在洞穴之间挖隧道
carve-one-chamber = 区域 = [整个网格]
carve-while-chamber = 当有区域厚度超过一个{cell}：
carve-build-wall = 横贯它筑{a-wall}，留一个缺口
carve-two-chambers = 它的两部分各成为区域
carve-for-rows = 对每一行：
carve-by-coin = 抛硬币决定，最后一行则总是：
carve-join-right = 若集合不同，把它向右连接
carve-unless-last-row = 若不是最后一行：
carve-join-down = 每个集合至少向下连接一次
carve-join-merges = （每次连接合并两个集合）
carve-one-active = 活动表 = [一个随机的{cell}]
carve-while-active = 当活动表非空：
carve-pick = 从中选一个{cell}
carve-if-has-neighbour = 若它有未访问的{neighbour}：
carve-and-activate = 打通到其中一个，并加入活动表
carve-else-retire = 否则：把它移出活动表
carve-repeat-until-scan = 重复，直到扫描不到：
carve-while-neighbour = 当有未访问的{neighbour}：
carve-at-random = 随机打通到其中一个
carve-scan = 扫描紧邻{maze}的未访问{cell}
carve-join-and-stand = 把它连入{maze}，并站上去
carve-own-sets = 让每个{cell}自成一个集合
carve-for-walls = 按随机顺序，对每道{wall}：
carve-if-sets-differ = 若两侧的{cell}属于不同的集合：
carve-and-merge = 拆掉它，并合并集合
carve-one-on-frontier = {frontier} = {"{"}一个随机的{cell}{"}"}
carve-take-at-random = 从中随机取出一个{cell}
carve-join-to-maze = 把它连到{maze}中的一个{neighbour}
carve-add-neighbours = 将它新的{neighbour}加入{frontier}
carve-first-only-begins = （第一个{cell}只作为{maze}的开端）
carve-plots = 把岩石划分成地块
carve-rooms = 在每块中挖一个房间
carve-for-plots = 按随机顺序，对相邻的地块：
carve-if-apart = 若它们不连通，或按概率：
carve-corridor = 在两个房间之间挖走廊
carve-shuffle = 打乱所有{cell}
carve-block-first = 堵住最前面的若干个
carve-for-cells-of-rows = 对每一行的每个{cell}：
carve-add-to-run = 把它加入当前段
carve-if-cell-to-right = 若它右侧有{cell}，并且
carve-nothing-above-or-coin = 当前段上方没有{cell}或硬币如此决定：
carve-right = 向右打通
carve-else-up = 否则：随机把段中一个{cell}向上打通
carve-new-run = 并开始新的一段
carve-run-stays-shut = （上方没有{cell}的段保持封闭）
carve-one-in-maze = 把一个随机的{cell}放入{maze}
carve-for-cells-outside = 对每个不在{maze}中的{cell}：
carve-walk-until-maze = 随机游走，直到遇到{maze}
carve-erasing-loops = 途中每形成一个环就擦除它
carve-along-walk = 沿游走的路线打通

## rule
# The task of a question sheet. $from and $to are filled by the entries that follow.
rule-run = {$from} {$to}，执行 {$solver}。
rule-run-with-no-goal = {$from} 出发执行 {$solver}，不设{goal}。
rule-walk = 用 {$solver} 规划{$from} {$to} 的行走路线。
rule-from-named = 从 {$name}
rule-from-all-named = 从{start} {$names}（按此顺序）
rule-from-start = 从{start}
rule-from-all = 同时从所有{start}
rule-to-named = 到 {$names}
rule-to-goal = 到{goal}
rule-to-any = 到任一{goal}
# Its rules. $entry is `path`, `node` or `cell`.
rule-shared = 以下规则适用于每次搜索。
rule-no-diagonals = 不能沿对角线{move}。
rule-corners-forbid = 对角{move}要求拐角两侧都畅通。
rule-corners-allow = 对角{move}要求拐角至少一侧畅通。
rule-corners-squeeze = 对角{move}可以切角，也可以从两个被堵的{cell}之间穿过。
rule-move-costs = 每次{move}的{cost}为 {$straight}。
rule-move-costs-on-terrain = 每次{move}的{cost}为 {$straight} 乘以所进入{cell}的{cost}。
rule-moves-cost = 直线{move}的{cost}为 {$straight}，对角{move}为 {$diagonal}。
rule-moves-cost-on-terrain = 直线{move}的{cost}为 {$straight}，对角{move}为 {$diagonal}，再乘以所进入{cell}的{cost}。
rule-root-of-two = 2 的平方根
rule-no-estimate = {estimate} {h} 为 0。
rule-estimate =
    {$goals ->
        [1] {estimate} {h} 是到{goal}的{$distance}。
       *[other] {estimate} {h} 是到最近{goal}的{$distance}。
    }
rule-priced-estimate =
    {$goals ->
        [1] {estimate} {h} 是到{goal}的{$distance}，按所有{move}中最低的单位{cost}计。
       *[other] {estimate} {h} 是到最近{goal}的{$distance}，按所有{move}中最低的单位{cost}计。
    }
rule-scaled-estimate =
    {$goals ->
        [1] {estimate} {h} 是到{goal}的{$distance}，再乘以 {$factor}。
       *[other] {estimate} {h} 是到最近{goal}的{$distance}，再乘以 {$factor}。
    }
rule-octile-estimate =
    {$goals ->
        [1] {estimate} {h} 是到{goal}的{$distance}，其中直线{move}计 {$straight}，对角{move}计 {$diagonal}。
       *[other] {estimate} {h} 是到最近{goal}的{$distance}，其中直线{move}计 {$straight}，对角{move}计 {$diagonal}。
    }
rule-over-root-of-two = {$cost} 与 2 的平方根之商
rule-euclidean = 直线距离
rule-fewest-moves = {move}次数（不考虑{wall}）
rule-manhattan = 曼哈顿距离
rule-octile = 八方向距离
rule-chebyshev = 切比雪夫距离
rule-the-entry =
    {$entry ->
        [path] {path}
        [node] {node}
       *[other] {cell}
    }
rule-take-oldest = 总是取出等待最久的{rule-the-entry}。
rule-take-top = 总是取出{stack}顶的{rule-the-entry}。
rule-take-lowest-g = 总是取出已走{cost} {g} 最小的{rule-the-entry}。
rule-take-lowest-h = 总是取出 {h} 最小的{rule-the-entry}。
rule-take-lowest-f = 总是取出 {f} = {g} + {h} 最小的{rule-the-entry}。
rule-take-weighted = 总是取出 {f} = {g} + {$weight} × {h} 最小的{rule-the-entry}。
rule-ties-nearest = 平局时取 {h} 最小者，再取最早加入者。
rule-ties-oldest = 平局时取最早加入者。
rule-ties-newest = 平局时取最新加入者。
rule-ties-name = 平局时取名称靠前者，再取最早加入者。
rule-ties-path = 平局时按各{path}上名称的字典序决定。
rule-nameless-last = 没有名称的{cell}排在最后，先按列、再按行。
rule-order = 按{$directions}的顺序尝试{neighbour}。
rule-order-at-centre = 从中心出发时依次尝试 {$names}。
rule-order-by-name = 按名称的顺序尝试{neighbour}。
rule-order-as-listed = 按{edge}列出的顺序尝试{neighbour}。
rule-order-spelled-out = 按以下顺序尝试{neighbour}：{$orders}。
rule-order-from = 从 {$name} 出发依次为 {$names}
rule-first-on-top = {neighbour}入{stack}后，第一个应在{stack}顶。
rule-prune-expanded = 为每个{neighbour}加入一条{path}；取出{path}时，若其末端{expanded}，则跳过它。
rule-prune-expanded-in-round = 为每个{neighbour}加入一条{path}；取出{path}时，若其末端在本轮{expanded}，则跳过它。
rule-prune-cycles = 为每个不在该{path}上的{neighbour}加入一条{path}。
rule-prune-none = 为每个{neighbour}加入一条{path}，即使它先前已到达过。
rule-skip-worse = 到某个{cell-or-node}的走法，若曾有过更好的，或本轮有过同样好的，则跳过。
rule-add-once = 每个{cell-or-node}只加入一次。
rule-push-again = {expanded}的{cell-or-node}不再入{stack}；已在{stack}中的则移到{stack}顶。
rule-improve = 若找到通往某个{cell-or-node}的更便宜的走法，就把它作为最新的一项重新加入，取代旧的一项。
rule-improve-and-reopen = 若找到通往某个{cell-or-node}的更便宜的走法，即使它{expanded}，也把它作为最新的一项重新加入，取代旧的一项。
rule-improve-unless-expanded = 若找到通往某个{cell-or-node}的更便宜的走法，就把它作为最新的一项重新加入，取代旧的一项，除非它{expanded}。
rule-stop-when-empty = {frontier}为空时停止。
rule-stop-late = 取出{goal}时才停止，而不是刚发现它时。
rule-stop-early = 一发现{goal}就停止，不再扩展它。
rule-limit = 不要加入超过 {count-moves}的{path}。
rule-max-steps = {count-steps}之后放弃。

## compare
# The notes on the picture of `mazereel compare`. $deeds and $fault are filled by the entries below.
compare-step = 第 {$number} {step}：它{$deeds}。
compare-tie = 这是平局，不是错误。
compare-fault = 第 {$number} {step}有错：{$fault}。
compare-stopped = 已停止
compare-expands = 扩展 {$name}
compare-moves = 走到 {$name}
compare-expands-nothing = 没有扩展任何{cell}
compare-does-not-open = 没有打开 {$name}
compare-opens = 打开 {$name}
compare-opens-with = 以 {g} = {$cost} 打开 {$name}
compare-ends-through = 最终得到经过 {$name}、{cost}为 {$cost} 的{path}
compare-ends-without = 最终没有这样的{path}

## fault
fault-illegal = 它违反了规则
fault-illegal-at = 它在 {$name} 违反了规则
fault-cannot-go = 不能从 {$from} 走到 {$to}
fault-diagonal = 不能从 {$from} 走到 {$to}：不允许对角{move}
fault-corner = 不能从 {$from} 走到 {$to}：这样会切角
fault-squeeze = 不能从 {$from} 走到 {$to}：这样会从两道{wall}之间穿过
fault-opens-out-of-reach = 它打开了 {$name}，但没有任何{expanded}的{cell}能{move}到那里
fault-wrong-g = {$name} 得到 {g} = {$given}，但其{parent} {$from} 为 {$before}，{move}的{cost}为 {$price}，合计应为 {$sum}
fault-overestimate = {$name} 处的{estimate}为 {$given}，但从那里出发的最低{cost}是 {$cheapest}
fault-not-waiting = 它取出了不在{frontier}中的 {$name}
fault-out-of-order = 它取出了 {$name}，但 {$objection}
fault-ahead-in-queue = {$name} 在{queue}中早一层
fault-higher-on-stack = {$name} 在{stack}中更靠上
fault-lower-waits = {$name} 正以 {$letter} = {$least} 等待，小于 {$taken}
fault-repeat = 它再次扩展了 {$name}，而 {g} 并未改善
fault-missed-neighbour = 它没有打开 {$from} 的新{neighbour} {$name}
fault-missed-improvement = {$name} 仍保持 {g} = {$kept}，而经过 {$from} 的{cost}只有 {$offered}
fault-early-goal = 它一发现{goal} {$name} 就停止，并未取出它：{$objection}
fault-finds-no-path = 它没有找到{path}，但存在{cost}为 {$cheapest} 的{path}
fault-stops-with-no-path = 它未得到{path}就停止了，但存在{cost}为 {$cheapest} 的{path}
fault-longer-path = 它的{path}有 {count-moves}，而最短的只有 {$fewest} 次
fault-dearer-path = 它的{path}{cost}为 {$cost}，而最低为 {$cheapest}
fault-other-kind = 它是正确的{$kind}搜索，但要求的是{$wanted}搜索
fault-with-result = {$fault}：{$result}
fault-breadth-first = 广度优先
fault-depth-first = 深度优先
fault-uniform-cost = 一致代价
fault-greedy = 贪婪
fault-astar = A*
