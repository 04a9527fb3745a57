# The language's tag. It chooses the rules for plurals, and tells screen readers how to speak.
locale = fr

# Numbers: the mark before the decimals, the mark between thousands, and the fewest digits
# that get one.
number-point = ,
number-thousands = {"\u202F"}
number-fewest-digits = 4

# Terms. Any entry may name one in braces, so a term changes wherever it stands.
g = g
h = h
f = f
rhs = rhs
frontier = frontière
queue = file
stack = pile
expanded = développé
visited = visité
start = départ
starts = {start}s
goal = but
goals = {goal}s
path = chemin
paths = {path}s
cell = case
cells = {cell}s
node = nœud
nodes = {node}s
edge = arête
edges = {edge}s
neighbour = voisin
neighbours = {neighbour}s
parent = parent
step = étape
steps = {step}s
move = déplacement
moves = {move}s
cost = coût
estimate = estimation
key = clé
bound = seuil
wall = mur
walls = {wall}s
maze = labyrinthe
walker = robot
plan = plan
plans = {plan}s

# Phrases that many entries use. They see the places of the entry that names them.
a-goal = un {goal}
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
        [one] {$lines} segment
       *[other] {$lines} segments
    }

## list
# How things are put one after another. $first is all that came before $next.
list-sentences = {$first} {$next}
list-comma = {$first}, {$next}
list-semicolon = {$first}; {$next}
list-and = {$first} et {$next}
list-or = {$first} ou {$next}
list-then = {$first} puis {$next}
list-and-more = {$first} et {$count} autres
list-remark = {$first} ({$remark})

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = Générer
player-survey = Graphe
player-search = Recherche
player-path = {CAPITAL(path)}
player-end = Fin
player-step-of = {CAPITAL(step)} {$number} sur {$last}
player-within-phase = {$phase}{"\u00A0"}: {$done}
player-at-step = {$name}{"\u00A0"}: {step} {$number}.
player-position = Position
player-phases = Phases
player-back = Reculer
player-forward = Avancer
player-play = Lecture
player-pause = Pause
player-speed = Vitesse
player-copy-link = Copier un lien vers cet endroit
player-link = Lien vers cet endroit
player-copied = Copié
player-full-screen = Plein écran
player-needs-script = Ce lecteur a besoin de JavaScript.
player-cannot-play = Ce navigateur ne peut pas lire l’animation.

## status
# The counts and the result above a panel. Several stand in a row, with dots between them.
status-surveying = construction du graphe
status-expanded =
    {$count ->
        [one] {$count} {expanded}
       *[other] {$count} {expanded}s
    }
status-visits =
    {$count ->
        [one] {$count} visite
       *[other] {$count} visites
    }
status-bound = {bound} {$bound}
status-step = {step} {$number}
status-at = en {$name}
status-expanding = développement de {$name}
status-gave-up = abandon
status-circling = en boucle, abandon
status-no-path = aucun {path}
status-path = {path} de longueur {$length}
status-walked = trajet de {count-moves}
status-cost = {cost} {$cost}
