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

# Phrases that many entries use. They see the places of the entry that names them.
a-goal =
    {VOWEL(goal) ->
        [none] a {goal}
       *[other] an {goal}
    }
cell-or-node =
    {$space ->
        [graph] {node}
       *[grid] {cell}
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
        [one] {$lines} line
       *[other] {$lines} lines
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

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = Generate
player-survey = Graph
player-search = Search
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
status-path = {path} {$length}
status-walked = walked {$moves}
status-cost = {cost} {$cost}
