# The language's tag. It chooses the rules for plurals, and tells screen readers how to speak.
locale = en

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
frontier = frontier
queue = queue
stack = stack
expanded = expanded
visited = visited
start = start
starts = {start}s
goal = goal
goals = {goal}s
path = path
paths = {path}s
cell = cell
cells = {cell}s
node = node
nodes = {node}s
edge = edge
edges = {edge}s
neighbour = neighbour
neighbours = {neighbour}s
parent = parent
step = step
steps = {step}s
move = move
moves = {move}s
cost = cost
estimate = estimate
key = key
bound = bound
wall = wall
walls = {wall}s
maze = maze
walker = walker
plan = plan
plans = {plan}s
agent = agent
agents = {agent}s
conflict = conflict
conflicts = {conflict}s
makespan = makespan

# Phrases that many entries use. They see the places of the entry that names them.
a-goal =
    {VOWEL(goal) ->
        [none] a {goal}
       *[other] an {goal}
    }
a-start =
    {VOWEL(start) ->
        [none] a {start}
       *[other] an {start}
    }
a-wall =
    {VOWEL(wall) ->
        [none] a {wall}
       *[other] an {wall}
    }
cell-or-node =
    {$entry ->
        [node] {node}
       *[other] {cell}
    }
count-steps =
    {$steps ->
        [one] {$steps} {step}
       *[other] {$steps} {steps}
    }
count-moves =
    {$moves ->
        [one] {$moves} {move}
       *[other] {$moves} {moves}
    }
count-plans =
    {$plans ->
        [one] {$plans} {plan}
       *[other] {$plans} {plans}
    }
count-cells =
    {$cells ->
        [one] {$cells} {cell}
       *[other] {$cells} {cells}
    }
count-nodes =
    {$nodes ->
        [one] {$nodes} {node}
       *[other] {$nodes} {nodes}
    }
count-edges =
    {$edges ->
        [one] {$edges} {edge}
       *[other] {$edges} {edges}
    }
count-lines =
    {$lines ->
        [one] {$lines} straight line
       *[other] {$lines} straight lines
    }

## list
# How things are put one after another. $first is all that came before $next.
list-sentences = {$first} {$next}
list-comma = {$first}, {$next}
list-semicolon = {$first}; {$next}
list-and = {$first} and {$next}
list-or = {$first} or {$next}
list-then = {$first} then {$next}
list-and-more = {$first} and {$count} more
list-remark = {$first} ({$remark})

## status
# The counts and the result above a panel. Several stand in a row, with dots between them.
status-surveying = building the graph
status-expanded = {$count} {expanded}
status-visits =
    {$count ->
        [one] {$count} visit
       *[other] {$count} visits
    }
status-bound = {bound} {$bound}
status-step = {step} {$number}
status-at = at {$name}
status-expanding = expanding {$name}
status-gave-up = gave up
status-circling = circling, gave up
status-no-path = no {path}
status-path = {path} length {$length}
status-walked = walked {count-moves}
status-cost = {cost} {$cost}

## legend
# What the legend calls each thing on the picture.
legend-start = {start}
legend-goal = {goal}
legend-path = {path}
legend-wall = {wall}
legend-water = water
legend-current = current
legend-reached-from = reached from
legend-cost = {cost} {$cost}
legend-costs = {cost} {$low}–{$high}
legend-distance = distance
legend-field = {$what} {$low} to {$high}
legend-even-field = {$what} {$value} everywhere
legend-by-distance = {$what}, near to far
legend-by-order = {$what}, early to late
legend-by-number = {$what}, low to high {$letter}
legend-untouched = not yet carved
legend-active = active
legend-candidate = candidate
legend-erased = erased
legend-sets = separate sets
legend-focus = focus
legend-cursor = head
legend-heading = {walker}
legend-frontier = {frontier}
legend-reopened = reopened
legend-expanded = {expanded}
legend-backward-frontier = {frontier} from {goal}
legend-backward-expanded = {expanded} from {goal}
legend-filled = filled dead end
legend-node = {node}
legend-strong = line
legend-faint = faint line
legend-to-parent = line to {parent}
legend-kept = kept from earlier {plans}
legend-unseen = not yet seen
legend-unseen-wall = unseen {wall}
legend-walker = {walker}
legend-plan = {plan}
# What single algorithms call things.
legend-stack = {stack}
legend-edge = {edge}
legend-visited = {visited}
legend-trail = trail
legend-jump-point = jump point
legend-jump = jump
legend-ray = ray
legend-marked-once = marked once
legend-marked-twice = marked twice
legend-scan-line = scan line
legend-run = run
legend-walk = walk
legend-erased-loop = erased loop
legend-chamber = chamber
legend-sweep = sweep

## about
# The description of a figure, which is its alt text. $what is a maze, a grid or a graph.
about-given = {CAPITAL($what)}.
about-built = {$generator} builds {$what}.
about-maze = a {maze} of {$size}
about-grid = a grid of {$size}
about-round-maze = a round {maze} of {$size}
about-round-grid = a round grid of {$size}
about-graph = a graph of {count-nodes} and {count-edges}
about-directed-graph = a directed graph of {count-nodes} and {count-edges}
about-squares = {$columns}x{$rows} {cells}
about-hexagons = {$columns}x{$rows} hexagons
about-triangles = {$columns}x{$rows} triangles
about-rings =
    {$rings ->
        [one] {$rings} ring
       *[other] {$rings} rings
    }
about-path = a {path} of {$length}
about-path-between = a {path} of {$length} from {$from} to {$to}
about-path-by = a {path} from {$from} by {$names} to {$to}
about-finds =
    {$steps ->
        [0] {$solver} finds {$way}.
       *[other] {$solver} finds {$way} after {count-steps}.
    }
about-finds-costing =
    {$steps ->
        [0] {$solver} finds {$way}, costing {$cost}.
       *[other] {$solver} finds {$way}, costing {$cost}, after {count-steps}.
    }
about-gives-up =
    {$steps ->
        [0] {$solver} gives up.
       *[other] {$solver} gives up after {count-steps}.
    }
about-stops =
    {$steps ->
        [0] {$solver} stops.
       *[other] {$solver} stops after {count-steps}.
    }
about-explores =
    {$steps ->
        [0] {$solver} empties its {frontier}.
       *[other] {$solver} empties its {frontier} after {count-steps}.
    }
about-no-path =
    {$steps ->
        [0] {$solver} finds that there is no {path}.
       *[other] {$solver} finds that there is no {path} after {count-steps}.
    }

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = Generate
player-survey = Graph
player-search = Search
player-time = Time
player-path = {CAPITAL(path)}
player-end = End
player-step-of = {CAPITAL(step)} {$number} of {$last}
player-within-phase = {$phase}: {$done}
player-at-step = {$name} is at {step} {$number}.
player-position = Position
player-phases = Phases
player-back = {CAPITAL(step)} back
player-forward = {CAPITAL(step)} forward
player-play = Play
player-pause = Pause
player-speed = Speed
player-copy-link = Copy a link to this {step}
player-link = Link to this {step}
player-copied = Copied
player-full-screen = Full screen
player-needs-script = This player needs JavaScript.
player-cannot-play = This browser cannot play the animation.

## agents
# Many agents: the planners, the status, the legend and the narration.
agents-time = time {$time}
agents-arrived = {$arrived} of {$agents} arrived
agents-makespan = {makespan} {$time}
agents-conflicts =
    {$count ->
        [one] {$count} {conflict}
       *[other] {$count} {conflicts}
    }
agents-no-plan = no {plan}
agents-code-for-each = for each {agent}, in order:
agents-code-find-path = find its quickest {path} that keeps clear
agents-code-of-earlier = of the {paths} of earlier {agents}
agents-code-give-up = if there is none: give up
agents-code-return = return the {paths}
agents-code-root = open = [each {agent}’s quickest {path}, with no bans]
agents-code-while-open = while open is not empty:
agents-code-at-limit = if the limit is reached: give up
agents-code-take = take the cheapest {plan} from open
agents-code-no-conflict = if it has no {conflict}: return it
agents-code-for-both = for both {agents} of its first {conflict}:
agents-code-ban = copy the {plan}, and ban that {agent}’s part in the {conflict}
agents-code-find-again = find that {agent}’s quickest {path} again
agents-code-add = if there is one: add the copy to open
agents-code-none = there is no {plan}
agents-mark-start = {start}
agents-mark-agent = {agent}
agents-mark-goal = its {goal}
agents-mark-way-ahead = the way ahead
agents-mark-tail = the last two {moves}
agents-mark-route = route
agents-mark-arrived = arrived
agents-mark-conflict = {conflict}
agents-begin =
    {$agents ->
        [one] The {agent} stands on its {start}.
       *[other] The {$agents} {agents} stand on their {starts}.
    }
agents-waits = {CAPITAL(agent)} {$name} waits.
agents-waits-for = {CAPITAL(agent)} {$name} waits for {agent} {$other}.
agents-many-wait = {$agents} {agents} wait.
agents-named-arrive =
    {$agents ->
        [one] {CAPITAL(agent)} {$names} arrives.
       *[other] {CAPITAL(agents)} {$names} arrive.
    }
agents-many-arrive = {$agents} {agents} arrive.
agents-named-turn =
    {$agents ->
        [one] {CAPITAL(agent)} {$names} turns.
       *[other] {CAPITAL(agents)} {$names} turn.
    }
agents-many-turn = {$agents} {agents} turn.
agents-named-move =
    {$agents ->
        [one] {CAPITAL(agent)} {$names} moves on.
       *[other] {CAPITAL(agents)} {$names} move on.
    }
agents-many-move = {$agents} {agents} move on.
agents-collide = {CAPITAL(agents)} {$names} collide at {$place}.
agents-swap = {CAPITAL(agents)} {$names} pass through each other between {$place} and {$other}.
agents-conflicts-now = This time {step} has {agents-conflicts}.
agents-conflicts-in-all = The {plan} has {agents-conflicts}.
agents-all-arrived =
    {$agents ->
        [one] The {agent} has arrived at time {$time}, so the {cost} is {$cost}.
       *[other] All {$agents} {agents} have arrived by time {$time}. Their times add up to a {cost} of {$cost}.
    }
agents-some-arrived = The {plan} ends at time {$time}, with {agents-arrived}.
agents-cut-off = {CAPITAL(agent)} {$name} has no way to its {goal}.
agents-blocked = {CAPITAL(agent)} {$name} finds no way past the {agents} that were planned before it.
agents-outcome = {$name}: {$ending}
agents-impossible = The {agents} cannot get past each other.
agents-out-of-steps = The planner reaches its limit, and gives up.

## moment
# The headings of a filmstrip. One that follows no name is $moment in moment-alone.
moment-start = start
moment-maze = {maze}
moment-end = end
moment-step = {step} {$number}
moment-built = {$percent}% built
moment-alone = {CAPITAL($moment)}

## name
# The names of the algorithms. JSON, CSV and traces keep the English ones.
name-bfs = Breadth-first search
name-dfs = Depth-first search
name-dijkstra = Dijkstra
name-uniform-cost = Uniform-cost search
name-astar = A*
name-greedy = Greedy best-first
name-wavefront = Wavefront
name-junction-dijkstra = Junction Dijkstra
name-random-walk = Random walk
name-bidirectional-bfs = Bidirectional BFS
name-bidirectional-astar = Bidirectional A*
name-iddfs = Iterative deepening
name-idastar = IDA*
name-jps = Jump point search
name-wall-follower = Wall follower
name-tremaux = Trémaux
name-dead-end-filling = Dead-end filling
name-theta-star = Theta*
name-d-star-lite = D* Lite
name-prioritized = Prioritized planning
name-cbs = Conflict-based search
name-plan = Plan
name-backtracker = Recursive backtracker
name-prim = Prim’s algorithm
name-kruskal = Kruskal’s algorithm
name-hunt-and-kill = Hunt-and-kill
name-binary-tree = Binary tree
name-sidewinder = Sidewinder
name-eller = Eller’s algorithm
name-wilson = Wilson’s algorithm
name-aldous-broder = Aldous-Broder
name-growing-tree = Growing tree
name-division = Recursive division
name-scatter = Scattered {walls}
name-caves = Cellular caves
name-rooms = Rooms and corridors

## option
# The options that stand in brackets after an algorithm's name.
option-manhattan = manhattan
option-euclidean = euclidean
option-chebyshev = chebyshev
option-octile = octile
option-moves = {moves}
option-zero = zero
option-own-h = own {h}
option-weight = weight {$weight}
option-no-reopening = no reopening
option-hand-left = left hand
option-hand-right = right hand
option-limit = limit {$limit}
option-prune-seen = prunes seen {cells}
option-prune-expanded = prunes {expanded} {cells}
option-prune-cycles = prunes cycles
option-prune-none = tree search
option-test-late = late {goal} test
option-test-early = early {goal} test
option-directions = {$count} {moves}
option-corners-forbid = cuts no corners
option-corners-allow = cuts corners
option-corners-squeeze = squeezes through
option-step-costs = steps {$straight} {$diagonal}
option-ties-nearest = ties to nearest
option-ties-oldest = ties to oldest
option-ties-newest = ties to newest
option-ties-name = ties by name
option-ties-path = ties by {path}
option-first = {$direction} first
option-by-name = {neighbours} by name
option-as-listed = {neighbours} as listed
option-top-left = top-left
option-top-right = top-right
option-bottom-left = bottom-left
option-bottom-right = bottom-right
option-mixed = mixed
option-newest = newest
option-random = random
option-oldest = oldest

## direction
direction-up = up
direction-down = down
direction-left = left
direction-right = right
direction-up-left = up-left
direction-up-right = up-right
direction-down-left = down-left
direction-down-right = down-right
direction-inward = inward
direction-outward = outward
direction-clockwise = clockwise
direction-anticlockwise = anticlockwise
direction-clockwise-of-two = {$direction} (the clockwise one of two)
direction-anticlockwise-of-two = {$direction} (the anticlockwise one of two)

## label
# The name of each label on the cells, and what the legend says after that name.
label-g = {g}
label-h = {h}
label-f = {f}
label-order = order
label-times = times
label-cost = {cost}
label-parent = {parent}
label-name = name
label-line = {$label} {$meaning}
label-arrow = arrow to {parent}
label-cost-so-far = {cost} so far
label-moves-so-far = {moves} so far
label-cost-to-goal = {cost} to {goal}
label-moves-to-goal = {moves} to {goal}
label-g-and-rhs = / {rhs}, {cost}s to {goal}
label-estimate-to-goal = {estimate} to {goal}
label-estimate-to-walker = {estimate} to {walker} + km
label-estimate-of-rest = {estimate} of the rest
label-f-is-g = = {g}
label-f-is-h = = {h}
label-f-is-sum = = {g} + {h}
label-f-is-weighted = = {g} + {$weight} {h}
label-f-is-repaired = = min({g}, {rhs}) + {h}
label-of-times = entered/left
label-of-order = of expansion
label-of-cost = to enter
# Where the solvers of a race mean different things by a label.
label-in = {$meaning} in {$solvers}
label-in-others = {$meaning} in the others

## view
# The titles and headings of the views beside a grid.
view-pseudocode = Pseudocode
view-tree = Search tree
view-chart = {CAPITAL(frontier)} size
view-frontier = {CAPITAL(frontier)}
view-queue = {CAPITAL(queue)}
view-stack = {CAPITAL(stack)}
view-from-start = From {start}
view-from-goal = From {goal}
view-next-first = next first
view-no-frontier = this solver keeps none
view-empty = empty
view-and-more = and {$count} more
view-more = {$count} more
view-g-and-rhs = {g}/{rhs}
view-weighted-sum = {g} + {$weight} {h}
view-key = [{$first}, {$second}]
view-take = take
view-frontier-after = {frontier} after
view-costs-from = {CAPITAL(cost)} so far, and from where
view-moves-from = {CAPITAL(moves)} so far, and from where
view-costs-to = {CAPITAL(cost)} to the {goal}, and by where
view-moves-to = {CAPITAL(moves)} to the {goal}, and by where
# A note that has to stand under the grid names the cell that it is about, or the first of them.
view-note = {$name}: {$text}
view-note-on-several = {$name} and on: {$text}

## say
# The narration of a search. $name is one cell or node, and $names a list of them.
say-begin-at = Begin at {$name}.
say-begin-with = Begin with {$names} on the {frontier}.
say-restart = Search from the {start}, with the {bound} {$bound}.
say-skip = Skip {$names}: already {expanded} by another way.
say-take =
    {$side ->
        [backward] From the {goal}, take {$name}.
       *[other] Take {$name}.
    }
say-take-lowest =
    {$side ->
        [backward] From the {goal}, take {$name}: {$sum} is the lowest.
       *[other] Take {$name}: {$sum} is the lowest.
    }
say-take-first =
    {$side ->
        [backward] From the {goal}, take {$name}, the first in the {queue}.
       *[other] Take {$name}, the first in the {queue}.
    }
say-take-top =
    {$side ->
        [backward] From the {goal}, take {$name}, the top of the {stack}.
       *[other] Take {$name}, the top of the {stack}.
    }
say-take-by-key = Take {$name}, with the {key} {$key}.
say-add = Add {$names}.
say-push = Push {$names}.
say-queue = Queue {$names}.
say-improve = Improve {$names}.
say-reopen = Reopen {$names}.
say-change-of-g = {g} from {$old} to {$new}
say-drop = Drop {$names} from the {frontier}.
say-join-straight = Join {$names} straight to {$name}, which is in sight.
say-pass = Pass over {$names}.
say-pass-on-path = Pass over {$names}: already on this {path}.
say-pass-expanded = Pass over {$names}: already {expanded}.
say-pass-no-cheaper = Pass over {$names}: no cheaper this way.
say-pass-waiting = Pass over {$names}: already waiting.
say-pass-bound = Pass over {$names}: past the {bound}, or known by a better way.
say-pass-limit = Cut off {$names}: past the limit on the depth.
say-nothing-to-add = There is nothing to add.
say-goal-waits = {$name} is {a-goal}, but is not yet taken.
say-goal-taken = It is {a-goal}, so the search ends.
say-goal-found = {$name} is {a-goal}, so the search ends.
say-goal-reached = Step to {$name}. It is {a-goal}, so the walk ends.
say-meet = The two searches meet at {$name}, on a {path} that costs {$cost}.
say-meet-and-end = The two searches meet at {$name}, and end.
say-nothing-cheaper = The side that is next has no {f} below {$cost} left, so the search ends.
say-walk-to = Walk to {$name}.
say-new-plan = The {plan} from {$name} has {count-moves}.
say-walls-appear = {CAPITAL(walls)} appear at {$names}.
say-walls-vanish = {CAPITAL(walls)} vanish at {$names}.
say-plan-afresh = Plan again from {$name}, with a new search.
say-plan-keeping = Plan again from {$name}, keeping what is known.
say-search-towards = Search from the {goal} towards {$name}.
say-plan-found = Take {$name}. It is {a-goal}, so this search ends.
say-nothing-built = Nothing is built yet.
say-maze-finished = The {maze} is finished.
say-path-of-moves = The {path} has {count-moves}, and costs {$cost}.
say-path-of-lines = The {path} has {count-lines}, and costs {$cost}.
say-explored = The {frontier} is empty, so the search ends.
say-no-path = There is no {path}.
say-circling = The walk has begun to repeat itself, so it gives up.
say-gave-up = The search gives up, though there may be a {path}.
say-unfinished = The search gives up before it has finished.
say-trace-ends = The trace ends here.
say-walk-ends = The walk took {count-moves} and {count-plans}, and cost {$cost}.
say-walk-has-no-path = After {count-moves}, there is no {path} from {$name}.
say-walk-is-stuck = After {count-moves}, the {walker} knows of no way on from {$name}.

## deed
# The narration of generators, and of solvers that walk. $name is where the algorithm now is.
# $added and $changed are the next two sentences, where those apply.
deed-added = Add {$names} to the {frontier}.
deed-changed = That changes {count-cells}.
deed-survey = Find the next {node} of the graph, and join it to those that it can see.
deed-join-parts = Join {$from} to {$to}, which the shape had cut off from each other.
deed-braid = Open the dead end {$from} towards {$to}, which makes a loop.
deed-tunnel = Dig through {$name}, so that the {start} is joined to each {goal}.
deed-fill = Fill {$name}.
deed-walk = Step from {$from} to {$name}.
deed-link = Take down the {wall} between {$from} and {$to}.
deed-unlink = Put up {a-wall} between {$from} and {$to}.
deed-move = Move to {$name}. {$changed}
deed-other = {$changed}
deed-start-at-random = Start at {$name}, chosen at random.
deed-carve-at-random = Carve from {$from} to {$to}, an un{visited} {neighbour} chosen at random.
deed-aldous-broder-old = Step at random to {$name}, which is in the {maze} already.
deed-aldous-broder-new = Step at random to {$to}, which is new: carve the way in from {$from}.
deed-backtracker-start = Start at {$name}, chosen at random, and push it on the {stack}.
deed-backtracker-carve = Carve from {$from} to {$to}, an un{visited} {neighbour} chosen at random, and push it.
deed-backtracker-pop = {$from} has no un{visited} {neighbour}: pop it off the {stack}.
deed-binary-tree-none = {$name} has no side towards the corner, so it opens none.
deed-binary-tree-open = Open {$from} towards {$to}, at random among its sides towards the corner.
deed-caves-scatter = Make each {cell} of row {$row} rock by chance. {$changed}
deed-caves-smooth = Make each {cell} of row {$row} like most of those around it. {$changed}
deed-caves-fill = Fill the hollow at {$name}: it is too small for a cave.
deed-caves-dig = Dig through {$name}, on the shortest tunnel between two caves.
deed-division-build = Build on the {wall} across this chamber, between {$from} and {$to}.
deed-eller-apart = Do not join {$name} to the right.
deed-eller-join = Join {$from} to {$to}: they were in different sets, which now merge.
deed-growing-tree-carve = Pick {$from}, carve to its un{visited} {neighbour} {$to}, and make that active.
deed-growing-tree-retire = Pick {$name}: it has no un{visited} {neighbour}, so it is active no more.
deed-hunt-scan = The walk is boxed in: scan row {$row} for an un{visited} {cell} beside the {maze}.
deed-hunt-join = {$from} is the first un{visited} {cell} beside the {maze}: join it to {$to}, and walk on from there.
deed-kruskal-merge = The {wall} between {$from} and {$to} is the next that parts two sets: take it down, and merge them.
deed-prim-take = Take {$from} from the {frontier} at random, and join it to {$to} in the {maze}. {$added}
deed-prim-begin = Begin the {maze} at {$from}, chosen at random. {$added}
deed-rooms-room = Dig a row of a room. {$changed}
deed-rooms-corridor = Dig through {$name}, on a corridor between two rooms.
deed-scatter-block = Block {$name}, chosen at random.
deed-sidewinder-end = {$name} ends the run.
deed-sidewinder-on = The run goes on from {$from} to {$to}.
deed-sidewinder-up = Open the run upwards at {$from}, chosen at random, and begin a new one.
deed-sidewinder-shut = Nothing lies above this run, so it opens no way up.
deed-wilson-walk = The random walk is at {$name}.
deed-wilson-erase = The walk meets itself at {$name}: erase the loop.
deed-wilson-carve = Carve along the walk, from {$from} to {$to}.
deed-fill-dead-end = Fill {$name}: it has at most one way out, and is neither {start} nor {goal}.
deed-random-step = Step from {$from} to {$name}, chosen at random among the un{visited} {neighbours}.
deed-tremaux-on = Take the unmarked passage from {$from} to {$name}, and mark it once.
deed-tremaux-back = Go back from {$from} to {$name}, and mark the passage twice: it led nowhere new.
deed-follow-wall = Step from {$from} to {$name}: the first open way, on the side of the hand once there is {a-wall}.

## code
# The pseudocode of the solvers. Keep the lines short: they are not wrapped.
code-queue-of-start = {queue} = [{start}]
code-queue-of-starts = {queue} = the {starts}, in order
code-stack-of-start = {stack} = [{start}]
code-stack-of-starts = {stack} = the {starts}, the first on top
code-frontier-of-start = {frontier} = {"{"}{start}{"}"}
code-frontier-of-starts = {frontier} = the {starts}, each with {g} = 0
code-if-start-is-goal = if {start} is {a-goal}: return it
code-if-a-start-is-goal = if {a-start} is {a-goal}: return it
code-while-queue = while {queue} is not empty:
code-while-stack = while {stack} is not empty:
code-while-frontier = while {frontier} is not empty:
code-take-first = n = take the first
code-take-first-path = p = take the first {path}
code-take-top = n = take the top
code-take-top-and-mark = n = take the top, mark it {visited}
code-take-top-path = p = take the top {path}
code-take-lowest-g = n = take the lowest {g}
code-take-path-of-lowest-g = p = take the {path} of lowest {g}
code-take-lowest-h = n = take the lowest {h}
code-take-path-of-lowest-h = p = take the {path} of lowest {h}
code-take-lowest-f = n = take the lowest {f}
code-take-path-of-lowest-f = p = take the {path} of lowest {f}
code-take-weighted = n = take the lowest {g} + weight × {h}
code-take-weighted-path = p = take the lowest {g} + weight × {h}
code-ties-nearest = (ties: lowest {h}, then oldest entry)
code-ties-oldest = (ties: the oldest entry)
code-ties-newest = (ties: the newest entry)
code-ties-name = (ties: by name, then oldest entry)
code-ties-path = (ties: by the names along the {path})
code-end-of-path = n = the end of p
code-if-expanded-skip = if n was {expanded} before: skip p
code-if-goal-return-p = if n is {a-goal}: return p
code-if-goal-return-path = if n is {a-goal}: return its {path}
code-for-neighbours = for each {neighbour} m of n:
code-for-neighbours-reversed = for each {neighbour} m, last first:
code-for-unexpanded-neighbours = for each un{expanded} {neighbour} m of n:
code-only-first-goal = (if some are {goals}, only the first {goal})
code-if-new = if m is new:
code-if-not-visited = if m is not {visited}:
code-if-cheaper = if {g}(n) + {cost} < {g}(m):
code-if-on-path-skip = if m is on p: skip m
code-if-at-limit-cut = if depth(n) = limit: cut m off
code-add-to-back = add m to the back
code-push = push m, or {move} it to the top
code-add = add m to {frontier}
code-set-g-and-add = set {g}(m), add m to {frontier}
code-add-path-to-back = add p + m to the back
code-push-path = push p + m
code-add-path = add p + m to {frontier}
code-if-m-is-goal-return-path = if m is {a-goal}: return its {path}
code-if-m-is-goal-return-p = if m is {a-goal}: return p + m
code-stop = stop
code-no-path = no {path}
code-give-up-if-cut = give up if any was cut off, else no {path}
code-out-of-steps = (give up after max_steps {steps})
code-two-queues = {queue}s = [{start}] and [{goals}]
code-while-neither-empty = while neither is empty:
code-for-layer = for each n in this side’s layer:
code-if-both-have-n = if both have n: return the {path}
code-if-new-to-side = if m is new to this side:
code-add-to-side = add m to its {queue}
code-if-both-have-m = if both have m: return the {path}
code-change-sides = change sides
code-two-frontiers = {frontier}s = {"{"}{start}{"}"} and {"{"}{goals}{"}"}
code-while-better-meeting = while this side has an {f} < best meeting:
code-take-lowest-f-of-side = n = take the lowest {f} of this side
code-set-g-and-note-meeting = set {g}(m), add m, note a meeting
code-return-best-meeting = return the best meeting, if any
code-bound-is-zero = {bound} = 0
code-bound-is-h = {bound} = {h}({start})
code-repeat-with-stack = repeat, with {stack} = [{start}]:
code-if-expanded-this-round = if n was {expanded} this round: skip p
code-d-is-depth = d = depth(n) + 1
code-d-is-cost = d = {g}(n) + {cost}
code-if-ever-lower = if m ever had a lower d: skip m
code-if-same-this-round = if m had this d this round: skip m
code-f-is-d = {f} = d
code-f-is-d-and-h = {f} = d + {h}(m)
code-if-within-bound = if {f} <= {bound}:
code-if-none-too-high = if no {f} was too high: no {path}
code-raise-bound = {bound} = the lowest {f} that was
code-for-jump-points = for each jump point m in a ray from n:
code-if-jump-cheaper = if {g}(n) + distance < {g}(m):
code-join-nodes = join the {nodes} that see each other
code-for-joined-nodes = for each {node} m joined to n:
code-if-edge-cheaper = if {g}(n) + weight < {g}(m):
code-parent-in-sight = p = {parent}(n) if it sees m, else n
code-if-line-cheaper = if {g}(p) + distance(p, m) < {g}(m):
code-set-g-and-parent = set {g}(m), {parent}(m) = p
code-number-goals = number the {goals} 0, and queue them
code-for-predecessors = for each m that leads to n:
code-if-no-number = if m has no number:
code-number-higher = number m one higher, queue it
code-walk-downhill = walk downhill from the {start}
code-list-dead-ends = list the dead ends
code-while-one-left = while one is left:
code-fill-dead-end = fill it, and list any new one
code-search-rest = search the rest breadth first
code-return-any-path = return the {path}, if any
code-stand-at-start = stand at the {start}
code-while-not-at-goal = while not at {a-goal}:
code-if-boxed-in = if boxed in or too old: give up
code-random-step = step to a random un{visited} {neighbour}
code-if-new-place = if just come to a new place, or come back,
code-and-unmarked = and some passage has no mark:
code-take-and-mark = take it, and mark it once
code-else-if-at-start = else if at the {start}: no {path}
code-else-go-back = else: go back, and mark it twice
code-if-no-wall-yet = if no {wall} is found yet: make for one
code-else-follow-hand = else: take the first way by the hand’s side
code-if-no-way-stop = if no way, or the hand took it before: stop
code-step = step
code-repair-begin = {rhs}({goal}) = 0, km = 0, {queue} = {"{"}{goal}{"}"}
code-repeat = repeat:
code-while-cost-wrong = while the {walker}’s {cost} may be wrong:
code-take-lowest-key = n = take the lowest {key}
code-key-is = ({key} = [min({g}, {rhs}) + {h}, min({g}, {rhs})])
code-h-is = ({h} = {estimate} to the {walker} + km)
code-if-rhs-lower = if {rhs}(n) < {g}(n): {g}(n) = {rhs}(n)
code-else-forget-g = else: forget {g}(n)
code-update-around = update {rhs} and the {queue} around n
code-if-walker-has-no-cost = if the {walker} has no {cost}: no {path}
code-plan-steps = plan each step to the lowest {cost} + {g}
code-walk-until = walk the {plan}, until
code-at-goal-stop = it is at {a-goal}: stop
code-or-sees-change = or it sees a change that matters
code-raise-km = km = km + {estimate} of the way just walked
code-update-at-changes = update {rhs} and the {queue} at changes
code-new-wall = (a new {wall} loses its {g} at once)

## carve
# The pseudocode of the generators.
carve-stand-anywhere = stand on a random {cell}
carve-while-some-unvisited = while some {cell} is un{visited}:
carve-step-at-random = step to a random {neighbour}
carve-if-unvisited = if it is un{visited}: carve the way in
carve-push-any = push a random {cell}
carve-while-stack = while the {stack} is not empty:
carve-if-top-has-neighbour = if its top has an un{visited} {neighbour}:
carve-and-push = carve to one at random, push it
carve-else-pop = else: pop the top
carve-for-cells = for each {cell}:
carve-if-side-to-corner = if it has a side towards the corner:
carve-open-side = open one such side at random
carve-rock-by-chance = make each {cell} rock by chance
carve-three-times = three times, for all {cells} at once:
carve-majority = rock if most around it are, else floor
carve-it-counts-too = (it counts too; off the grid is rock)
carve-fill-hollows = fill the small hollows
carve-dig-tunnels = dig tunnels between the caves
carve-one-chamber = chambers = [the whole grid]
carve-while-chamber = while a chamber is over one {cell} thick:
carve-build-wall = build {a-wall} across it, with one gap
carve-two-chambers = its two parts are chambers
carve-for-rows = for each row:
carve-by-coin = by a coin toss, or always in the last row:
carve-join-right = join it to the right, if the sets differ
carve-unless-last-row = unless it is the last row:
carve-join-down = join each set downwards at least once
carve-join-merges = (each join merges two sets)
carve-one-active = active = [a random {cell}]
carve-while-active = while active is not empty:
carve-pick = pick one of its {cells}
carve-if-has-neighbour = if that has an un{visited} {neighbour}:
carve-and-activate = carve to one, and make it active
carve-else-retire = else: take it out of active
carve-repeat-until-scan = repeat until the scan finds nothing:
carve-while-neighbour = while there is an un{visited} {neighbour}:
carve-at-random = carve to one at random
carve-scan = scan for an un{visited} {cell} by the {maze}
carve-join-and-stand = join it to the {maze}, and stand on it
carve-own-sets = put each {cell} in a set of its own
carve-for-walls = for each {wall}, in random order:
carve-if-sets-differ = if its two {cells} are in different sets:
carve-and-merge = take it down, and merge the sets
carve-one-on-frontier = {frontier} = {"{"}a random {cell}{"}"}
carve-take-at-random = take a random {cell} of it
carve-join-to-maze = join it to a {neighbour} in the {maze}
carve-add-neighbours = add its new {neighbours} to {frontier}
carve-first-only-begins = (the first {cell} only begins the {maze})
carve-plots = divide the rock into plots
carve-rooms = dig a room in each
carve-for-plots = for plots side by side, in random order:
carve-if-apart = if they are apart, or by chance:
carve-corridor = dig a corridor between their rooms
carve-shuffle = shuffle the {cells}
carve-block-first = block the first few
carve-for-cells-of-rows = for each {cell} of each row:
carve-add-to-run = add it to the run
carve-if-cell-to-right = if a {cell} lies to its right, and either
carve-nothing-above-or-coin = nothing is above the run or a coin says so:
carve-right = carve to the right
carve-else-up = else: open a random {cell} of it upwards
carve-new-run = and begin a new run
carve-run-stays-shut = (a run with nothing above stays shut)
carve-one-in-maze = put a random {cell} in the {maze}
carve-for-cells-outside = for each {cell} not in the {maze}:
carve-walk-until-maze = walk at random until the {maze} is met
carve-erasing-loops = erasing each loop as it closes
carve-along-walk = carve along the walk

## rule
# The task of a question sheet. $from and $to are filled by the entries that follow.
rule-run = Run {$solver} {$from} {$to}.
rule-run-with-no-goal = Run {$solver} {$from}, with no {goal}.
rule-walk = Plan a walk with {$solver} {$from} {$to}.
rule-from-named = from {$name}
rule-from-all-named = from the {starts} {$names} (in that order)
rule-from-start = from the {start}
rule-from-all = from all the {starts} at once
rule-to-named = to {$names}
rule-to-goal = to the {goal}
rule-to-any = to any {goal}
# Its rules. $entry is `path`, `node` or `cell`.
rule-shared = These rules hold for each search.
rule-no-diagonals = There are no diagonal {moves}.
rule-corners-forbid = A diagonal {move} needs both ways around its corner to be open.
rule-corners-allow = A diagonal {move} needs one way around its corner to be open.
rule-corners-squeeze = A diagonal {move} may cut a corner, or pass between two blocked {cells}.
rule-move-costs = A {move} costs {$straight}.
rule-move-costs-on-terrain = A {move} costs {$straight}, times the {cost} of the {cell} that it enters.
rule-moves-cost = A straight {move} costs {$straight} and a diagonal {$diagonal}.
rule-moves-cost-on-terrain = A straight {move} costs {$straight} and a diagonal {$diagonal}, times the {cost} of the {cell} that it enters.
rule-root-of-two = the square root of 2
rule-no-estimate = The {estimate} {h} is 0.
rule-estimate =
    {$goals ->
        [one] The {estimate} {h} is {$distance} to the {goal}.
       *[other] The {estimate} {h} is {$distance} to the nearest {goal}.
    }
rule-priced-estimate =
    {$goals ->
        [one] The {estimate} {h} is {$distance} to the {goal}, priced at the cheapest rate of any {move}.
       *[other] The {estimate} {h} is {$distance} to the nearest {goal}, priced at the cheapest rate of any {move}.
    }
rule-scaled-estimate =
    {$goals ->
        [one] The {estimate} {h} is {$distance} to the {goal}, times {$factor}.
       *[other] The {estimate} {h} is {$distance} to the nearest {goal}, times {$factor}.
    }
rule-octile-estimate =
    {$goals ->
        [one] The {estimate} {h} is {$distance} to the {goal}, counting {$straight} for a straight {move} and {$diagonal} for a diagonal.
       *[other] The {estimate} {h} is {$distance} to the nearest {goal}, counting {$straight} for a straight {move} and {$diagonal} for a diagonal.
    }
rule-over-root-of-two = {$cost} divided by the square root of 2
rule-euclidean = the straight-line distance
rule-fewest-moves = the number of {moves}, ignoring {walls},
rule-manhattan = the Manhattan distance
rule-octile = the octile distance
rule-chebyshev = the Chebyshev distance
rule-the-entry =
    {$entry ->
        [path] the {path}
        [node] the {node}
       *[other] the {cell}
    }
rule-take-oldest = Always take {rule-the-entry} that has waited longest.
rule-take-top = Always take {rule-the-entry} on top of the {stack}.
rule-take-lowest-g = Always take {rule-the-entry} with the lowest {cost} so far, {g}.
rule-take-lowest-h = Always take {rule-the-entry} with the lowest {h}.
rule-take-lowest-f = Always take {rule-the-entry} with the lowest {f} = {g} + {h}.
rule-take-weighted = Always take {rule-the-entry} with the lowest {f} = {g} + {$weight} × {h}.
rule-ties-nearest = Ties go to the lowest {h}, then to the oldest entry.
rule-ties-oldest = Ties go to the oldest entry.
rule-ties-newest = Ties go to the newest entry.
rule-ties-name = Ties go to the first by name, then to the oldest entry.
rule-ties-path = Ties go by the names along each {path}, in dictionary order.
rule-nameless-last = {CAPITAL(cells)} without names come last, by column and then by row.
rule-order = Try {neighbours} in the order {$directions}.
rule-order-at-centre = From the centre, try {$names}.
rule-order-by-name = Try {neighbours} in the order of their names.
rule-order-as-listed = Try {neighbours} in the order in which their {edges} were listed.
rule-order-spelled-out = Try {neighbours} in this order: {$orders}.
rule-order-from = from {$name}, {$names}
rule-first-on-top = Push {neighbours} so that the first is on top.
rule-prune-expanded = Add a {path} for each {neighbour}, but skip a {path} when you take it if its end was {expanded} before.
rule-prune-expanded-in-round = Add a {path} for each {neighbour}, but skip a {path} when you take it if its end was {expanded} in this round.
rule-prune-cycles = Add a {path} for each {neighbour} that is not on the {path} already.
rule-prune-none = Add a {path} for each {neighbour}, even for one that was reached before.
rule-skip-worse = Skip a way to a {cell-or-node} if you have ever had a better one, or one as good in this round.
rule-add-once = Add each {cell-or-node} only once.
rule-push-again = Push no {cell-or-node} that has been {expanded}, and move to the top one that is on the {stack} already.
rule-improve = If you find a cheaper way to a {cell-or-node}, add it again as the newest entry, in place of the old one.
rule-improve-and-reopen = If you find a cheaper way to a {cell-or-node}, add it again as the newest entry, in place of the old one, even if it has been {expanded}.
rule-improve-unless-expanded = If you find a cheaper way to a {cell-or-node}, add it again as the newest entry, in place of the old one, unless it has been {expanded}.
rule-stop-when-empty = Stop when the {frontier} is empty.
rule-stop-late = Stop when you take {a-goal}, not when you first find it.
rule-stop-early = Stop as soon as you find {a-goal}, and do not expand it.
rule-limit = Add no {path} of more than {count-moves}.
rule-max-steps = Give up after {count-steps}.

## compare
# The notes on the picture of `mazereel compare`. $deeds and $fault are filled by the entries below.
compare-step = {CAPITAL(step)} {$number}: it {$deeds}.
compare-tie = That is a tie, and no fault.
compare-fault = Fault in {step} {$number}: {$fault}.
compare-stopped = has stopped
compare-expands = expands {$name}
compare-moves = moves to {$name}
compare-expands-nothing = expands no {cell}
compare-does-not-open = does not open {$name}
compare-opens = opens {$name}
compare-opens-with = opens {$name} with {g} = {$cost}
compare-ends-through = ends with a {path} through {$name} that costs {$cost}
compare-ends-without = ends with no such {path}

## fault
fault-illegal = it breaks the rules
fault-illegal-at = it breaks the rules at {$name}
fault-cannot-go = it cannot go from {$from} to {$to}
fault-diagonal = it cannot go from {$from} to {$to}: there are no diagonal {moves}
fault-corner = it cannot go from {$from} to {$to}: that cuts a corner
fault-squeeze = it cannot go from {$from} to {$to}: that passes between two {walls}
fault-opens-out-of-reach = it opens {$name}, to which no {expanded} {cell} has a {move}
fault-wrong-g = {$name} gets {g} = {$given}, but its {parent} {$from} has {$before} and the {move} costs {$price}, which makes {$sum}
fault-overestimate = the {estimate} at {$name} is {$given}, but the cheapest way from there costs {$cheapest}
fault-not-waiting = it takes {$name}, which is not on the {frontier}
fault-out-of-order = it takes {$name}, but {$objection}
fault-ahead-in-queue = {$name} is a layer ahead in the {queue}
fault-higher-on-stack = {$name} is higher on the {stack}
fault-lower-waits = {$name} is waiting with {$letter} = {$least}, which is less than {$taken}
fault-repeat = it expands {$name} again, with no better {g}
fault-missed-neighbour = it does not open {$name}, a new {neighbour} of {$from}
fault-missed-improvement = {$name} keeps {g} = {$kept}, though the way through {$from} costs {$offered}
fault-early-goal = it stops when it finds the {goal} {$name}, before taking it: {$objection}
fault-finds-no-path = it finds no {path}, but one costs {$cheapest}
fault-stops-with-no-path = it stops with no {path}, but one costs {$cheapest}
fault-longer-path = its {path} has {count-moves}, and the shortest {$fewest}
fault-dearer-path = its {path} costs {$cost}, and the cheapest {$cheapest}
fault-other-kind = it is a correct {$kind} search, where {$wanted} was asked for
fault-with-result = {$fault}: {$result}
fault-breadth-first = breadth-first
fault-depth-first = depth-first
fault-uniform-cost = uniform-cost
fault-greedy = greedy
fault-astar = A*
