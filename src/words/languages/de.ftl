# The language's tag. It chooses the rules for plurals, and tells screen readers how to speak.
locale = de

# Numbers: the mark before the decimals, the mark between thousands, and the fewest digits
# that get one.
number-point = ,
number-thousands = .
number-fewest-digits = 4

# Terms. Any entry may name one in braces, so a term changes wherever it stands.
g = g
h = h
f = f
rhs = rhs
frontier = Suchfront
queue = Warteschlange
stack = Stapel
expanded = expandiert
visited = besucht
start = Start
starts = {start}s
goal = Ziel
goals = {goal}e
path = Pfad
paths = {path}e
cell = Zelle
cells = {cell}n
node = Knoten
nodes = {node}
edge = Kante
edges = {edge}n
neighbour = Nachbar
neighbours = {neighbour}n
parent = Vorgänger
step = Schritt
steps = {step}e
move = Zug
moves = Züge
cost = Kosten
estimate = Schätzung
key = Schlüssel
bound = Schranke
wall = Wand
walls = Wände
maze = Labyrinth
walker = Roboter
plan = Plan
plans = Pläne

# Phrases that many entries use. They see the places of the entry that names them.
a-goal = ein {goal}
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
        [one] {$lines} Strecke
       *[other] {$lines} Strecken
    }

## list
# How things are put one after another. $first is all that came before $next.
list-sentences = {$first} {$next}
list-comma = {$first}, {$next}
list-semicolon = {$first}; {$next}
list-and = {$first} und {$next}
list-or = {$first} oder {$next}
list-then = {$first} vor {$next}
list-and-more = {$first} und {$count} weitere
list-remark = {$first} ({$remark})

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = Erzeugen
player-survey = Graph
player-search = Suche
player-path = {CAPITAL(path)}
player-end = Ende
player-step-of = {CAPITAL(step)} {$number} von {$last}
player-within-phase = {$phase}: {$done}
player-at-step = {$name} ist bei {step} {$number}.
player-position = Position
player-phases = Phasen
player-back = {CAPITAL(step)} zurück
player-forward = {CAPITAL(step)} vor
player-play = Abspielen
player-pause = Anhalten
player-speed = Geschwindigkeit
player-copy-link = Link zu dieser Stelle kopieren
player-link = Link zu dieser Stelle
player-copied = Kopiert
player-full-screen = Vollbild
player-needs-script = Dieser Player benötigt JavaScript.
player-cannot-play = Dieser Browser kann die Animation nicht abspielen.

## status
# The counts and the result above a panel. Several stand in a row, with dots between them.
status-surveying = Graph wird aufgebaut
status-expanded = {$count} {expanded}
status-visits =
    {$count ->
        [one] {$count} Besuch
       *[other] {$count} Besuche
    }
status-bound = {bound} {$bound}
status-step = {step} {$number}
status-at = bei {$name}
status-expanding = expandiert wird {$name}
status-gave-up = aufgegeben
status-circling = im Kreis, aufgegeben
status-no-path = kein {path}
status-path = {path}länge {$length}
status-walked = {count-moves} gegangen
status-cost = {cost} {$cost}
