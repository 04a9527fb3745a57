# The language's tag. It chooses the rules for plurals, and tells screen readers how to speak.
locale = es

# Numbers: the mark before the decimals, the mark between thousands, and the fewest digits
# that get one.
number-point = ,
number-thousands = .
number-fewest-digits = 5

# Terms. Any entry may name one in braces, so a term changes wherever it stands.
g = g
h = h
f = f
rhs = rhs
frontier = frontera
queue = cola
stack = pila
expanded = expandido
visited = visitado
start = inicio
starts = {start}s
goal = objetivo
goals = {goal}s
path = camino
paths = {path}s
cell = celda
cells = {cell}s
node = nodo
nodes = {node}s
edge = arista
edges = {edge}s
neighbour = vecino
neighbours = {neighbour}s
parent = padre
step = paso
steps = {step}s
move = movimiento
moves = {move}s
cost = coste
estimate = estimación
key = clave
bound = cota
wall = muro
walls = {wall}s
maze = laberinto
walker = robot
plan = plan
plans = {plan}es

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
        [one] {$lines} segmento
       *[other] {$lines} segmentos
    }

## list
# How things are put one after another. $first is all that came before $next.
list-sentences = {$first} {$next}
list-comma = {$first}, {$next}
list-semicolon = {$first}; {$next}
list-and =
    {VOWEL($next) ->
        [i] {$first} e {$next}
       *[other] {$first} y {$next}
    }
list-or =
    {VOWEL($next) ->
        [o] {$first} u {$next}
       *[other] {$first} o {$next}
    }
list-then = {$first} y luego {$next}
list-and-more = {$first} y {$count} más
list-remark = {$first} ({$remark})

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = Generar
player-survey = Grafo
player-search = Búsqueda
player-path = {CAPITAL(path)}
player-end = Fin
player-step-of = {CAPITAL(step)} {$number} de {$last}
player-within-phase = {$phase}: {$done}
player-at-step = {$name}: {step} {$number}.
player-position = Posición
player-phases = Fases
player-back = Retroceder
player-forward = Avanzar
player-play = Reproducir
player-pause = Pausar
player-speed = Velocidad
player-copy-link = Copiar un enlace a este punto
player-link = Enlace a este punto
player-copied = Copiado
player-full-screen = Pantalla completa
player-needs-script = Este reproductor necesita JavaScript.
player-cannot-play = Este navegador no puede reproducir la animación.

## status
# The counts and the result above a panel. Several stand in a row, with dots between them.
status-surveying = construyendo el grafo
status-expanded =
    {$count ->
        [one] {$count} {expanded}
       *[other] {$count} {expanded}s
    }
status-visits =
    {$count ->
        [one] {$count} visita
       *[other] {$count} visitas
    }
status-bound = {bound} {$bound}
status-step = {step} {$number}
status-at = en {$name}
status-expanding = expandiendo {$name}
status-gave-up = abandonada
status-circling = en círculos, abandonada
status-no-path = sin {path}
status-path = {path} de longitud {$length}
status-walked = recorrido de {count-moves}
status-cost = {cost} {$cost}
