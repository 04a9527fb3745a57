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
agent = agente
agents = {agent}s
conflict = conflicto
conflicts = {conflict}s
makespan = duración

# Phrases that many entries use. They see the places of the entry that names them.
a-goal = un {goal}
a-start = un {start}
a-wall = un {wall}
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

## legend
# What the legend calls each thing on the picture.
legend-start = {start}
legend-goal = {goal}
legend-path = {path}
legend-wall = {wall}
legend-water = agua
legend-current = actual
legend-reached-from = alcanzado desde
legend-cost = {cost} {$cost}
legend-costs = {cost} {$low}–{$high}
legend-distance = distancia
legend-field = {$what} de {$low} a {$high}
legend-even-field = {$what} {$value} en todas partes
legend-by-distance = {$what}, de cerca a lejos
legend-by-order = {$what}, de antes a después
legend-by-number = {$what}, de menor a mayor {$letter}
legend-untouched = sin excavar
legend-active = activa
legend-candidate = candidata
legend-erased = borrado
legend-sets = conjuntos disjuntos
legend-focus = foco
legend-cursor = cabeza
legend-heading = {walker}
legend-frontier = {frontier}
legend-reopened = reabierto
legend-expanded = {expanded}
legend-backward-frontier = {frontier} desde el {goal}
legend-backward-expanded = {expanded} desde el {goal}
legend-filled = callejón rellenado
legend-node = {node}
legend-strong = línea
legend-faint = línea tenue
legend-to-parent = línea al {parent}
legend-kept = conservado de {plans} previos
legend-unseen = aún no visto
legend-unseen-wall = {wall} no visto
legend-walker = {walker}
legend-plan = {plan}
# What single algorithms call things.
legend-stack = {stack}
legend-edge = {edge}
legend-visited = {visited}
legend-trail = rastro
legend-jump-point = punto de salto
legend-jump = salto
legend-ray = rayo
legend-marked-once = marcado una vez
legend-marked-twice = marcado dos veces
legend-scan-line = línea de barrido
legend-run = tramo
legend-walk = paseo
legend-erased-loop = ciclo borrado
legend-chamber = cámara
legend-sweep = barrido

## about
# The description of a figure, which is its alt text. $what is a maze, a grid or a graph.
about-given = {CAPITAL($what)}.
about-built = {$generator} construye {$what}.
about-maze = un {maze} de {$size}
about-grid = una cuadrícula de {$size}
about-round-maze = un {maze} circular de {$size}
about-round-grid = una cuadrícula circular de {$size}
about-graph = un grafo de {count-nodes} y {count-edges}
about-directed-graph = un grafo dirigido de {count-nodes} y {count-edges}
about-squares = {$columns}x{$rows} {cells}
about-hexagons = {$columns}x{$rows} hexágonos
about-triangles = {$columns}x{$rows} triángulos
about-rings =
    {$rings ->
        [one] {$rings} anillo
       *[other] {$rings} anillos
    }
about-path = un {path} de {$length}
about-path-between = un {path} de {$length} de {$from} a {$to}
about-path-by = un {path} de {$from} a {$to} por {$names}
about-finds =
    {$steps ->
        [0] {$solver} encuentra {$way}.
       *[other] {$solver} encuentra {$way} tras {count-steps}.
    }
about-finds-costing =
    {$steps ->
        [0] {$solver} encuentra {$way}, de {cost} {$cost}.
       *[other] {$solver} encuentra {$way}, de {cost} {$cost}, tras {count-steps}.
    }
about-gives-up =
    {$steps ->
        [0] {$solver} abandona.
       *[other] {$solver} abandona tras {count-steps}.
    }
about-stops =
    {$steps ->
        [0] {$solver} se detiene.
       *[other] {$solver} se detiene tras {count-steps}.
    }
about-explores =
    {$steps ->
        [0] {$solver} vacía su {frontier}.
       *[other] {$solver} vacía su {frontier} tras {count-steps}.
    }
about-no-path =
    {$steps ->
        [0] {$solver} concluye que no hay {path}.
       *[other] {$solver} concluye tras {count-steps} que no hay {path}.
    }

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = Generar
player-survey = Grafo
player-search = Búsqueda
player-time = Tiempo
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

## agents
# Many agents: the planners, the status, the legend and the narration.
agents-time = tiempo {$time}
agents-arrived = {$arrived} de {$agents} en destino
agents-makespan = {makespan} {$time}
agents-conflicts =
    {$count ->
        [one] {$count} {conflict}
       *[other] {$count} {conflicts}
    }
agents-no-plan = sin {plan}
agents-code-for-each = para cada {agent}, en orden:
agents-code-find-path = busca su {path} más rápido que evite
agents-code-of-earlier = los {paths} de los {agents} anteriores
agents-code-give-up = si no lo hay: ríndete
agents-code-return = devuelve los {paths}
agents-code-root = abiertos = [el {path} más rápido de cada {agent}, sin vetos]
agents-code-while-open = mientras abiertos no esté vacío:
agents-code-at-limit = si se alcanza el límite: ríndete
agents-code-take = saca el {plan} más barato de abiertos
agents-code-no-conflict = si no tiene {conflicts}: devuélvelo
agents-code-for-both = para ambos {agents} de su primer {conflict}:
agents-code-ban = copia el {plan} y veta a ese {agent} su parte del {conflict}
agents-code-find-again = busca de nuevo su {path} más rápido
agents-code-add = si lo hay: añade la copia a abiertos
agents-code-none = no hay {plan}
agents-mark-start = {start}
agents-mark-agent = {agent}
agents-mark-goal = su {goal}
agents-mark-way-ahead = camino restante
agents-mark-tail = los dos últimos {moves}
agents-mark-route = ruta
agents-mark-arrived = ha llegado
agents-mark-conflict = {conflict}
agents-begin =
    {$agents ->
        [one] El {agent} está en su {start}.
       *[other] Los {$agents} {agents} están en su {start}.
    }
agents-waits = El {agent} {$name} espera.
agents-waits-for = El {agent} {$name} espera al {agent} {$other}.
agents-many-wait = {$agents} {agents} esperan.
agents-named-arrive =
    {$agents ->
        [one] El {agent} {$names} llega.
       *[other] Los {agents} {$names} llegan.
    }
agents-many-arrive = {$agents} {agents} llegan.
agents-named-turn =
    {$agents ->
        [one] El {agent} {$names} gira.
       *[other] Los {agents} {$names} giran.
    }
agents-many-turn = {$agents} {agents} giran.
agents-named-move =
    {$agents ->
        [one] El {agent} {$names} avanza.
       *[other] Los {agents} {$names} avanzan.
    }
agents-many-move = {$agents} {agents} avanzan.
agents-collide = Los {agents} {$names} chocan en {$place}.
agents-swap = Los {agents} {$names} se atraviesan entre {$place} y {$other}.
agents-conflicts-now = En este {step} hay {agents-conflicts}.
agents-conflicts-in-all = El {plan} tiene {agents-conflicts}.
agents-all-arrived =
    {$agents ->
        [one] El {agent} ha llegado en el tiempo {$time}; el {cost} es {$cost}.
       *[other] Los {$agents} {agents} han llegado en el tiempo {$time}. Sus tiempos suman un {cost} de {$cost}.
    }
agents-some-arrived = El {plan} termina en el tiempo {$time}, con {agents-arrived}.
agents-cut-off = El {agent} {$name} no tiene camino hasta su {goal}.
agents-blocked = El {agent} {$name} no encuentra camino entre los {agents} planificados antes.
agents-outcome = {$name}: {$ending}
agents-impossible = Los {agents} no pueden cruzarse.
agents-out-of-steps = El planificador alcanza su límite y se rinde.

## moment
# The headings of a filmstrip. One that follows no name is $moment in moment-alone.
moment-start = principio
moment-maze = {maze}
moment-end = final
moment-step = {step} {$number}
moment-built = {$percent} % construido
moment-alone = {CAPITAL($moment)}

## name
# The names of the algorithms. JSON, CSV and traces keep the English ones.
name-bfs = Búsqueda en anchura
name-dfs = Búsqueda en profundidad
name-dijkstra = Dijkstra
name-uniform-cost = Búsqueda de coste uniforme
name-astar = A*
name-greedy = Búsqueda voraz
name-wavefront = Frente de onda
name-junction-dijkstra = Dijkstra sobre cruces
name-random-walk = Paseo aleatorio
name-bidirectional-bfs = Anchura bidireccional
name-bidirectional-astar = A* bidireccional
name-iddfs = Profundización iterativa
name-idastar = IDA*
name-jps = Búsqueda por puntos de salto
name-wall-follower = Seguidor de paredes
name-tremaux = Trémaux
name-dead-end-filling = Relleno de callejones
name-theta-star = Theta*
name-d-star-lite = D* Lite
name-prioritized = Planificación por prioridades
name-cbs = Búsqueda basada en conflictos
name-plan = Plan
name-backtracker = Vuelta atrás recursiva
name-prim = Algoritmo de Prim
name-kruskal = Algoritmo de Kruskal
name-hunt-and-kill = Hunt-and-kill
name-binary-tree = Árbol binario
name-sidewinder = Sidewinder
name-eller = Algoritmo de Eller
name-wilson = Algoritmo de Wilson
name-aldous-broder = Aldous-Broder
name-growing-tree = Árbol creciente
name-division = División recursiva
name-scatter = {CAPITAL(walls)} dispersos
name-caves = Cuevas celulares
name-rooms = Salas y pasillos

## option
# The options that stand in brackets after an algorithm's name.
option-manhattan = Manhattan
option-euclidean = euclídea
option-chebyshev = Chebyshov
option-octile = octil
option-moves = {moves}
option-zero = cero
option-own-h = {h} propia
option-weight = peso {$weight}
option-no-reopening = sin reapertura
option-hand-left = mano izquierda
option-hand-right = mano derecha
option-limit = límite {$limit}
option-prune-seen = poda {cells} vistas
option-prune-expanded = poda lo ya {expanded}
option-prune-cycles = poda ciclos
option-prune-none = búsqueda en árbol
option-test-late = test de {goal} tardío
option-test-early = test de {goal} temprano
option-directions = {$count} direcciones
option-corners-forbid = no corta esquinas
option-corners-allow = corta esquinas
option-corners-squeeze = pasa entre esquinas
option-step-costs = {cost}s {$straight} y {$diagonal}
option-ties-nearest = empate: el más cercano
option-ties-oldest = empate: el más antiguo
option-ties-newest = empate: el más reciente
option-ties-name = empate: por nombre
option-ties-path = empate: por {path}
option-first = primero {$direction}
option-by-name = {neighbours} por nombre
option-as-listed = {neighbours} según la lista
option-top-left = arriba a la izquierda
option-top-right = arriba a la derecha
option-bottom-left = abajo a la izquierda
option-bottom-right = abajo a la derecha
option-mixed = mixto
option-newest = la más reciente
option-random = al azar
option-oldest = la más antigua

## direction
direction-up = arriba
direction-down = abajo
direction-left = izquierda
direction-right = derecha
direction-up-left = arriba-izquierda
direction-up-right = arriba-derecha
direction-down-left = abajo-izquierda
direction-down-right = abajo-derecha
direction-inward = hacia dentro
direction-outward = hacia fuera
direction-clockwise = en sentido horario
direction-anticlockwise = en sentido antihorario
direction-clockwise-of-two = {$direction} (de las dos, la del sentido horario)
direction-anticlockwise-of-two = {$direction} (de las dos, la del sentido antihorario)

## label
# The name of each label on the cells, and what the legend says after that name.
label-g = {g}
label-h = {h}
label-f = {f}
label-order = orden
label-times = tiempos
label-cost = {cost}
label-parent = {parent}
label-name = nombre
label-line = {$label} {$meaning}
label-arrow = flecha al {parent}
label-cost-so-far = {cost} acumulado
label-moves-so-far = {moves} hechos
label-cost-to-goal = {cost} al {goal}
label-moves-to-goal = {moves} al {goal}
label-g-and-rhs = / {rhs}, {cost}s al {goal}
label-estimate-to-goal = {estimate} al {goal}
label-estimate-to-walker = {estimate} al {walker} + km
label-estimate-of-rest = {estimate} del resto
label-f-is-g = = {g}
label-f-is-h = = {h}
label-f-is-sum = = {g} + {h}
label-f-is-weighted = = {g} + {$weight} {h}
label-f-is-repaired = = min({g}, {rhs}) + {h}
label-of-times = entrada/salida
label-of-order = de expansión
label-of-cost = de entrada
# Where the solvers of a race mean different things by a label.
label-in = {$meaning} en {$solvers}
label-in-others = {$meaning} en los demás

## view
# The titles and headings of the views beside a grid.
view-pseudocode = Pseudocódigo
view-tree = Árbol de búsqueda
view-chart = Tamaño de la {frontier}
view-frontier = {CAPITAL(frontier)}
view-queue = {CAPITAL(queue)}
view-stack = {CAPITAL(stack)}
view-from-start = Desde el {start}
view-from-goal = Desde el {goal}
view-next-first = siguiente arriba
view-no-frontier = este algoritmo no la usa
view-empty = vacía
view-and-more = y {$count} más
view-more = {$count} más
view-g-and-rhs = {g}/{rhs}
view-weighted-sum = {g} + {$weight} {h}
view-key = [{$first}; {$second}]
view-take = extraído
view-frontier-after = {frontier} después
view-costs-from = {CAPITAL(cost)} acumulado, y desde dónde
view-moves-from = {CAPITAL(moves)} hechos, y desde dónde
view-costs-to = {CAPITAL(cost)} al {goal}, y por dónde
view-moves-to = {CAPITAL(moves)} al {goal}, y por dónde
# A note that has to stand under the grid names the cell that it is about, or the first of them.
view-note = {$name}: {$text}
view-note-on-several = {$name} y siguientes: {$text}

## say
# The narration of a search. $name is one cell or node, and $names a list of them.
say-begin-at = Empezar en {$name}.
say-begin-with = Empezar con {$names} en la {frontier}.
say-restart = Buscar desde el {start}, con la {bound} {$bound}.
say-skip = Descartar {$names}: extremo ya {expanded} por otra vía.
say-take =
    {$side ->
        [backward] Desde el {goal}, extraer {$name}.
       *[other] Extraer {$name}.
    }
say-take-lowest =
    {$side ->
        [backward] Desde el {goal}, extraer {$name}: {$sum} es el mínimo.
       *[other] Extraer {$name}: {$sum} es el mínimo.
    }
say-take-first =
    {$side ->
        [backward] Desde el {goal}, extraer {$name} del frente de la {queue}.
       *[other] Extraer {$name} del frente de la {queue}.
    }
say-take-top =
    {$side ->
        [backward] Desde el {goal}, extraer {$name} de la cima de la {stack}.
       *[other] Extraer {$name} de la cima de la {stack}.
    }
say-take-by-key = Extraer {$name}, con la {key} {$key}.
say-add = Añadir {$names}.
say-push = Apilar {$names}.
say-queue = Encolar {$names}.
say-improve = Mejorar {$names}.
say-reopen = Reabrir {$names}.
say-change-of-g = {g} de {$old} a {$new}
say-drop = Quitar {$names} de la {frontier}.
say-join-straight = Unir {$names} directamente con {$name}, que está a la vista.
say-pass = Omitir {$names}.
say-pass-on-path = Omitir {$names}: ya en este {path}.
say-pass-expanded = Omitir {$names}: ya entre los {expanded}s.
say-pass-no-cheaper = Omitir {$names}: por aquí no cuesta menos.
say-pass-waiting = Omitir {$names}: ya en espera.
say-pass-bound = Omitir {$names}: más allá de la {bound}, o con una vía mejor.
say-pass-limit = Cortar {$names}: más allá del límite de profundidad.
say-nothing-to-add = No hay nada que añadir.
say-goal-waits = {$name} es {a-goal}, pero aún no se ha extraído.
say-goal-taken = Es {a-goal}, así que la búsqueda termina.
say-goal-found = {$name} es {a-goal}, así que la búsqueda termina.
say-goal-reached = Avanzar a {$name}. Es {a-goal}, así que el recorrido termina.
say-meet = Las dos búsquedas se encuentran en {$name}, en un {path} de {cost} {$cost}.
say-meet-and-end = Las dos búsquedas se encuentran en {$name} y terminan.
say-nothing-cheaper = Al lado que sigue no le queda ningún {f} menor que {$cost}, así que la búsqueda termina.
say-walk-to = Avanzar a {$name}.
say-new-plan = El {plan} desde {$name} tiene {count-moves}.
say-walls-appear = Aparecen {walls} en {$names}.
say-walls-vanish = Desaparecen {walls} en {$names}.
say-plan-afresh = Replanificar desde {$name}, con una búsqueda nueva.
say-plan-keeping = Replanificar desde {$name}, conservando lo que se sabe.
say-search-towards = Buscar desde el {goal} hacia {$name}.
say-plan-found = Extraer {$name}. Es {a-goal}, así que esta búsqueda termina.
say-nothing-built = Aún no hay nada construido.
say-maze-finished = El {maze} está terminado.
say-path-of-moves = El {path} tiene {count-moves} y cuesta {$cost}.
say-path-of-lines = El {path} tiene {count-lines} y cuesta {$cost}.
say-explored = La {frontier} está vacía, así que la búsqueda termina.
say-no-path = No hay {path}.
say-circling = El recorrido ha empezado a repetirse, así que se abandona.
say-gave-up = La búsqueda se abandona, aunque puede haber un {path}.
say-unfinished = La búsqueda se abandona antes de terminar.
say-trace-ends = La traza termina aquí.
say-walk-ends = El recorrido llevó {count-moves} y {count-plans}, y costó {$cost}.
say-walk-has-no-path = Tras {count-moves}, no hay {path} desde {$name}.
say-walk-is-stuck = Tras {count-moves}, el {walker} no sabe cómo seguir desde {$name}.

## deed
# The narration of generators, and of solvers that walk. $name is where the algorithm now is.
# $added and $changed are the next two sentences, where those apply.
deed-added = Añadir {$names} a la {frontier}.
deed-changed = Eso cambia {count-cells}.
deed-survey = Buscar el siguiente {node} del grafo y unirlo con los que ve.
deed-join-parts = Unir {$from} con {$to}, que la forma había separado.
deed-braid = Abrir el callejón {$from} hacia {$to}, lo que forma un ciclo.
deed-tunnel = Excavar en {$name}, para unir el {start} con cada {goal}.
deed-fill = Rellenar {$name}.
deed-walk = Avanzar de {$from} a {$name}.
deed-link = Derribar el {wall} entre {$from} y {$to}.
deed-unlink = Levantar {a-wall} entre {$from} y {$to}.
deed-move = Ir a {$name}. {$changed}
deed-other = {$changed}
deed-start-at-random = Empezar en {$name}, elegida al azar.
deed-carve-at-random = Excavar de {$from} a {$to}, un {neighbour} no {visited} elegido al azar.
deed-aldous-broder-old = Avanzar al azar a {$name}, que ya está en el {maze}.
deed-aldous-broder-new = Avanzar al azar a {$to}, que es nueva: excavar la entrada desde {$from}.
deed-backtracker-start = Empezar en {$name}, elegida al azar, y ponerla en la {stack}.
deed-backtracker-carve = Excavar de {$from} a {$to}, un {neighbour} no {visited} elegido al azar, y apilarlo.
deed-backtracker-pop = {$from} no tiene ningún {neighbour} no {visited}: sacarla de la {stack}.
deed-binary-tree-none = {$name} no tiene ningún lado hacia la esquina, así que no abre ninguno.
deed-binary-tree-open = Abrir {$from} hacia {$to}, al azar entre sus lados hacia la esquina.
deed-caves-scatter = Convertir al azar en roca cada {cell} de la fila {$row}. {$changed}
deed-caves-smooth = Igualar cada {cell} de la fila {$row} a la mayoría de las que la rodean. {$changed}
deed-caves-fill = Rellenar el hueco de {$name}: es muy pequeño para una cueva.
deed-caves-dig = Excavar en {$name}, en el túnel más corto entre dos cuevas.
deed-division-build = Prolongar el {wall} que cruza esta cámara, entre {$from} y {$to}.
deed-eller-apart = No unir {$name} hacia la derecha.
deed-eller-join = Unir {$from} con {$to}: estaban en conjuntos distintos, que ahora se fusionan.
deed-growing-tree-carve = Elegir {$from}, excavar hasta su {neighbour} no {visited} {$to} y activarlo.
deed-growing-tree-retire = Elegir {$name}: no tiene ningún {neighbour} no {visited}, así que deja de estar activa.
deed-hunt-scan = El paseo está encerrado: buscar en la fila {$row} una {cell} sin visitar junto al {maze}.
deed-hunt-join = {$from} es la primera {cell} sin visitar junto al {maze}: unirla con {$to} y seguir desde allí.
deed-kruskal-merge = El {wall} entre {$from} y {$to} es el siguiente que separa dos conjuntos: derribarlo y fusionarlos.
deed-prim-take = Extraer {$from} de la {frontier} al azar y unirla con {$to} en el {maze}. {$added}
deed-prim-begin = Empezar el {maze} en {$from}, elegida al azar. {$added}
deed-rooms-room = Excavar una fila de una sala. {$changed}
deed-rooms-corridor = Excavar en {$name}, en un pasillo entre dos salas.
deed-scatter-block = Bloquear {$name}, elegida al azar.
deed-sidewinder-end = {$name} cierra el tramo.
deed-sidewinder-on = El tramo sigue de {$from} a {$to}.
deed-sidewinder-up = Abrir el tramo hacia arriba en {$from}, elegida al azar, y empezar otro.
deed-sidewinder-shut = No hay nada sobre este tramo, así que no se abre hacia arriba.
deed-wilson-walk = El paseo aleatorio está en {$name}.
deed-wilson-erase = El paseo se cruza consigo mismo en {$name}: borrar el ciclo.
deed-wilson-carve = Excavar a lo largo del paseo, de {$from} a {$to}.
deed-fill-dead-end = Rellenar {$name}: tiene como mucho una salida, y no es {start} ni {goal}.
deed-random-step = Avanzar de {$from} a {$name}, al azar entre los {neighbours} sin visitar.
deed-tremaux-on = Tomar el pasillo sin marcar de {$from} a {$name} y marcarlo una vez.
deed-tremaux-back = Volver de {$from} a {$name} y marcar el pasillo por segunda vez: no llevaba a nada nuevo.
deed-follow-wall = Avanzar de {$from} a {$name}: la primera salida libre, del lado de la mano en cuanto hay {a-wall}.

## code
# The pseudocode of the solvers. Keep the lines short: they are not wrapped.
code-queue-of-start = {queue} = [{start}]
code-queue-of-starts = {queue} = los {starts}, en orden
code-stack-of-start = {stack} = [{start}]
code-stack-of-starts = {stack} = los {starts}, el primero en la cima
code-frontier-of-start = {frontier} = {"{"}{start}{"}"}
code-frontier-of-starts = {frontier} = los {starts}, con {g} = 0
code-if-start-is-goal = si {start} es {a-goal}: devolverlo
code-if-a-start-is-goal = si {a-start} es {a-goal}: devolverlo
code-while-queue = mientras {queue} no esté vacía:
code-while-stack = mientras {stack} no esté vacía:
code-while-frontier = mientras {frontier} no esté vacía:
code-take-first = n = extraer el primero
code-take-first-path = p = extraer el primer {path}
code-take-top = n = extraer la cima
code-take-top-and-mark = n = extraer la cima, marcar {visited}
code-take-top-path = p = extraer el {path} de la cima
code-take-lowest-g = n = extraer el de menor {g}
code-take-path-of-lowest-g = p = extraer el {path} de menor {g}
code-take-lowest-h = n = extraer el de menor {h}
code-take-path-of-lowest-h = p = extraer el {path} de menor {h}
code-take-lowest-f = n = extraer el de menor {f}
code-take-path-of-lowest-f = p = extraer el {path} de menor {f}
code-take-weighted = n = extraer el de menor {g} + peso × {h}
code-take-weighted-path = p = extraer el de menor {g} + peso × {h}
code-ties-nearest = (empate: menor {h}, luego el más antiguo)
code-ties-oldest = (empate: el más antiguo)
code-ties-newest = (empate: el más reciente)
code-ties-name = (empate: por nombre, luego el más antiguo)
code-ties-path = (empate: por los nombres del {path})
code-end-of-path = n = el final de p
code-if-expanded-skip = si n ya fue {expanded}: descartar p
code-if-goal-return-p = si n es {a-goal}: devolver p
code-if-goal-return-path = si n es {a-goal}: devolver su {path}
code-for-neighbours = para cada {neighbour} m de n:
code-for-neighbours-reversed = para cada {neighbour} m, en orden inverso:
code-for-unexpanded-neighbours = para cada {neighbour} no {expanded} m de n:
code-only-first-goal = (si hay {goals}, solo el primero)
code-if-new = si m es nuevo:
code-if-not-visited = si m no está {visited}:
code-if-cheaper = si {g}(n) + {cost} < {g}(m):
code-if-on-path-skip = si m está en p: omitir m
code-if-at-limit-cut = si profundidad(n) = límite: cortar m
code-add-to-back = añadir m al final
code-push = apilar m, o subirlo a la cima
code-add = añadir m a {frontier}
code-set-g-and-add = fijar {g}(m), añadir m a {frontier}
code-add-path-to-back = añadir p + m al final
code-push-path = apilar p + m
code-add-path = añadir p + m a {frontier}
code-if-m-is-goal-return-path = si m es {a-goal}: devolver su {path}
code-if-m-is-goal-return-p = si m es {a-goal}: devolver p + m
code-stop = parar
code-no-path = no hay {path}
code-give-up-if-cut = si hubo cortes, abandonar; si no, no hay {path}
code-out-of-steps = (abandonar tras max_steps {steps})
code-two-queues = {queue}s = [{start}] y [{goals}]
code-while-neither-empty = mientras ninguna esté vacía:
code-for-layer = para cada n del nivel de este lado:
code-if-both-have-n = si ambos tienen n: devolver el {path}
code-if-new-to-side = si m es nuevo para este lado:
code-add-to-side = añadir m a su {queue}
code-if-both-have-m = si ambos tienen m: devolver el {path}
code-change-sides = cambiar de lado
code-two-frontiers = {frontier}s = {"{"}{start}{"}"} y {"{"}{goals}{"}"}
code-while-better-meeting = mientras este lado tenga {f} < mejor encuentro:
code-take-lowest-f-of-side = n = extraer el de menor {f} de este lado
code-set-g-and-note-meeting = fijar {g}(m), añadir m, anotar encuentro
code-return-best-meeting = devolver el mejor encuentro, si lo hay
code-bound-is-zero = {bound} = 0
code-bound-is-h = {bound} = {h}({start})
code-repeat-with-stack = repetir, con {stack} = [{start}]:
code-if-expanded-this-round = si n fue {expanded} en esta ronda: descartar p
code-d-is-depth = d = profundidad(n) + 1
code-d-is-cost = d = {g}(n) + {cost}
code-if-ever-lower = si m tuvo alguna vez un d menor: omitir m
code-if-same-this-round = si m tuvo este d en esta ronda: omitir m
code-f-is-d = {f} = d
code-f-is-d-and-h = {f} = d + {h}(m)
code-if-within-bound = si {f} <= {bound}:
code-if-none-too-high = si ningún {f} se pasó: no hay {path}
code-raise-bound = {bound} = el menor {f} que se pasó
code-for-jump-points = para cada punto de salto m en un rayo de n:
code-if-jump-cheaper = si {g}(n) + distancia < {g}(m):
code-join-nodes = unir los {nodes} que se ven entre sí
code-for-joined-nodes = para cada {node} m unido a n:
code-if-edge-cheaper = si {g}(n) + peso < {g}(m):
code-parent-in-sight = p = {parent}(n) si ve a m; si no, n
code-if-line-cheaper = si {g}(p) + distancia(p, m) < {g}(m):
code-set-g-and-parent = fijar {g}(m), {parent}(m) = p
code-number-goals = numerar los {goals} con 0 y encolarlos
code-for-predecessors = para cada m que lleva a n:
code-if-no-number = si m no tiene número:
code-number-higher = numerar m con uno más, encolarlo
code-walk-downhill = bajar por los números desde el {start}
code-list-dead-ends = listar los callejones sin salida
code-while-one-left = mientras quede alguno:
code-fill-dead-end = rellenarlo, y listar los nuevos
code-search-rest = recorrer el resto en anchura
code-return-any-path = devolver el {path}, si lo hay
code-stand-at-start = situarse en el {start}
code-while-not-at-goal = mientras no se esté en {a-goal}:
code-if-boxed-in = si no hay salida o no queda tiempo: abandonar
code-random-step = ir a un {neighbour} sin visitar, al azar
code-if-new-place = si se llega a un lugar nuevo, o se vuelve,
code-and-unmarked = y algún pasillo no tiene marca:
code-take-and-mark = tomarlo y marcarlo una vez
code-else-if-at-start = si no, y en el {start}: no hay {path}
code-else-go-back = si no: volver, con una segunda marca
code-if-no-wall-yet = si aún no hay {wall}: ir hacia uno
code-else-follow-hand = si no: la primera salida del lado de la mano
code-if-no-way-stop = si no hay salida, o ya se tomó: parar
code-step = avanzar
code-repair-begin = {rhs}({goal}) = 0, km = 0, {queue} = {"{"}{goal}{"}"}
code-repeat = repetir:
code-while-cost-wrong = mientras el {cost} del {walker} pueda estar mal:
code-take-lowest-key = n = extraer el de menor {key}
code-key-is = ({key} = [min({g}, {rhs}) + {h}; min({g}, {rhs})])
code-h-is = ({h} = {estimate} al {walker} + km)
code-if-rhs-lower = si {rhs}(n) < {g}(n): {g}(n) = {rhs}(n)
code-else-forget-g = si no: olvidar {g}(n)
code-update-around = actualizar {rhs} y la {queue} en torno a n
code-if-walker-has-no-cost = si el {walker} no tiene {cost}: no hay {path}
code-plan-steps = planear cada avance al menor {cost} + {g}
code-walk-until = seguir el {plan}, hasta
code-at-goal-stop = llegar a {a-goal}: parar
code-or-sees-change = o ver un cambio que importe
code-raise-km = km = km + {estimate} del tramo andado
code-update-at-changes = actualizar {rhs} y la {queue} en los cambios
code-new-wall = ({a-wall} nuevo pierde su {g} al instante)

## carve
# The pseudocode of the generators.
carve-stand-anywhere = situarse en una {cell} al azar
carve-while-some-unvisited = mientras quede una {cell} sin visitar:
carve-step-at-random = ir a un {neighbour} al azar
carve-if-unvisited = si está sin visitar: excavar la entrada
carve-push-any = apilar una {cell} al azar
carve-while-stack = mientras la {stack} no esté vacía:
carve-if-top-has-neighbour = si su cima tiene un {neighbour} sin visitar:
carve-and-push = excavar hasta uno al azar, apilarlo
carve-else-pop = si no: desapilar
carve-for-cells = para cada {cell}:
carve-if-side-to-corner = si tiene un lado hacia la esquina:
carve-open-side = abrir uno de ellos al azar
carve-rock-by-chance = convertir al azar cada {cell} en roca
carve-three-times = tres veces, en todas las {cells} a la vez:
carve-majority = roca si lo es la mayoría en torno; si no, suelo
carve-it-counts-too = (ella también cuenta; fuera todo es roca)
carve-fill-hollows = rellenar los huecos pequeños
carve-dig-tunnels = excavar túneles entre las cuevas
carve-one-chamber = cámaras = [toda la cuadrícula]
carve-while-chamber = mientras una cámara pase de una {cell} de grosor:
carve-build-wall = cruzarla con {a-wall} que deje un hueco
carve-two-chambers = sus dos partes son cámaras
carve-for-rows = para cada fila:
carve-by-coin = a cara o cruz, o siempre en la última fila:
carve-join-right = unirla a la derecha, si son conjuntos distintos
carve-unless-last-row = salvo en la última fila:
carve-join-down = unir cada conjunto hacia abajo al menos una vez
carve-join-merges = (cada unión fusiona dos conjuntos)
carve-one-active = activas = [una {cell} al azar]
carve-while-active = mientras activas no esté vacía:
carve-pick = elegir una de sus {cells}
carve-if-has-neighbour = si tiene un {neighbour} sin visitar:
carve-and-activate = excavar hasta uno y activarlo
carve-else-retire = si no: quitarla de activas
carve-repeat-until-scan = repetir hasta que el barrido no halle nada:
carve-while-neighbour = mientras haya un {neighbour} sin visitar:
carve-at-random = excavar hasta uno al azar
carve-scan = buscar una {cell} sin visitar junto al {maze}
carve-join-and-stand = unirla al {maze} y situarse en ella
carve-own-sets = poner cada {cell} en su propio conjunto
carve-for-walls = para cada {wall}, en orden aleatorio:
carve-if-sets-differ = si sus {cells} están en conjuntos distintos:
carve-and-merge = derribarlo y fusionar los conjuntos
carve-one-on-frontier = {frontier} = {"{"}una {cell} al azar{"}"}
carve-take-at-random = extraer una {cell} al azar
carve-join-to-maze = unirla con un {neighbour} del {maze}
carve-add-neighbours = añadir sus {neighbours} nuevos a {frontier}
carve-first-only-begins = (la primera {cell} solo empieza el {maze})
carve-plots = dividir la roca en parcelas
carve-rooms = excavar una sala en cada una
carve-for-plots = para parcelas contiguas, en orden aleatorio:
carve-if-apart = si no están unidas, o al azar:
carve-corridor = excavar un pasillo entre sus salas
carve-shuffle = barajar las {cells}
carve-block-first = bloquear las primeras
carve-for-cells-of-rows = para cada {cell} de cada fila:
carve-add-to-run = añadirla al tramo
carve-if-cell-to-right = si hay una {cell} a su derecha, y además
carve-nothing-above-or-coin = no hay nada encima o lo dice una moneda:
carve-right = excavar hacia la derecha
carve-else-up = si no: abrir hacia arriba una {cell} al azar
carve-new-run = y empezar otro tramo
carve-run-stays-shut = (un tramo sin nada encima queda cerrado)
carve-one-in-maze = poner una {cell} al azar en el {maze}
carve-for-cells-outside = para cada {cell} fuera del {maze}:
carve-walk-until-maze = pasear al azar hasta tocar el {maze}
carve-erasing-loops = borrando cada ciclo al cerrarse
carve-along-walk = excavar a lo largo del paseo

## rule
# The task of a question sheet. $from and $to are filled by the entries that follow.
rule-run = Ejecute {$solver} {$from} {$to}.
rule-run-with-no-goal = Ejecute {$solver} {$from}, sin {goal}.
rule-walk = Planifique con {$solver} un recorrido {$from} {$to}.
rule-from-named = desde {$name}
rule-from-all-named = desde los {starts} {$names} (en ese orden)
rule-from-start = desde el {start}
rule-from-all = desde todos los {starts} a la vez
rule-to-named = hasta {$names}
rule-to-goal = hasta el {goal}
rule-to-any = hasta cualquier {goal}
# Its rules. $entry is `path`, `node` or `cell`.
rule-shared = Estas reglas valen para cada búsqueda.
rule-no-diagonals = No hay {moves} en diagonal.
rule-corners-forbid = Un {move} en diagonal exige que las dos vías en torno a la esquina estén libres.
rule-corners-allow = Un {move} en diagonal exige que una vía en torno a la esquina esté libre.
rule-corners-squeeze = Un {move} en diagonal puede cortar una esquina o pasar entre dos {cells} bloqueadas.
rule-move-costs = Un {move} cuesta {$straight}.
rule-move-costs-on-terrain = Un {move} cuesta {$straight}, por el {cost} de la {cell} en la que entra.
rule-moves-cost = Un {move} recto cuesta {$straight} y uno en diagonal {$diagonal}.
rule-moves-cost-on-terrain = Un {move} recto cuesta {$straight} y uno en diagonal {$diagonal}, por el {cost} de la {cell} en la que entra.
rule-root-of-two = la raíz cuadrada de 2
rule-no-estimate = La {estimate} {h} es 0.
rule-estimate =
    {$goals ->
        [one] La {estimate} {h} es {$distance} hasta el {goal}.
       *[other] La {estimate} {h} es {$distance} hasta el {goal} más cercano.
    }
rule-priced-estimate =
    {$goals ->
        [one] La {estimate} {h} es {$distance} hasta el {goal}, a la tarifa más barata de cualquier {move}.
       *[other] La {estimate} {h} es {$distance} hasta el {goal} más cercano, a la tarifa más barata de cualquier {move}.
    }
rule-scaled-estimate =
    {$goals ->
        [one] La {estimate} {h} es {$distance} hasta el {goal}, por {$factor}.
       *[other] La {estimate} {h} es {$distance} hasta el {goal} más cercano, por {$factor}.
    }
rule-octile-estimate =
    {$goals ->
        [one] La {estimate} {h} es {$distance} hasta el {goal}, contando {$straight} por un {move} recto y {$diagonal} por uno en diagonal.
       *[other] La {estimate} {h} es {$distance} hasta el {goal} más cercano, contando {$straight} por un {move} recto y {$diagonal} por uno en diagonal.
    }
rule-over-root-of-two = {$cost} dividido entre la raíz cuadrada de 2
rule-euclidean = la distancia en línea recta
rule-fewest-moves = el número de {moves}, sin contar los {walls},
rule-manhattan = la distancia Manhattan
rule-octile = la distancia octil
rule-chebyshev = la distancia de Chebyshov
rule-the-entry =
    {$entry ->
        [path] el {path}
        [node] el {node}
       *[other] la {cell}
    }
rule-take-oldest = Extraiga siempre {rule-the-entry} que lleve más tiempo en espera.
rule-take-top = Extraiga siempre {rule-the-entry} de la cima de la {stack}.
rule-take-lowest-g = Extraiga siempre {rule-the-entry} de menor {cost} acumulado, {g}.
rule-take-lowest-h = Extraiga siempre {rule-the-entry} de menor {h}.
rule-take-lowest-f = Extraiga siempre {rule-the-entry} de menor {f} = {g} + {h}.
rule-take-weighted = Extraiga siempre {rule-the-entry} de menor {f} = {g} + {$weight} × {h}.
rule-ties-nearest = En caso de empate gana el menor {h}, y luego la entrada más antigua.
rule-ties-oldest = En caso de empate gana la entrada más antigua.
rule-ties-newest = En caso de empate gana la entrada más reciente.
rule-ties-name = En caso de empate gana el primero por nombre, y luego la entrada más antigua.
rule-ties-path = Los empates se deciden por los nombres de cada {path}, en orden lexicográfico.
rule-nameless-last = Las {cells} sin nombre van al final, por columna y luego por fila.
rule-order = Pruebe los {neighbours} en el orden {$directions}.
rule-order-at-centre = Desde el centro, pruebe {$names}.
rule-order-by-name = Pruebe los {neighbours} por orden de nombre.
rule-order-as-listed = Pruebe los {neighbours} en el orden en que se listaron sus {edges}.
rule-order-spelled-out = Pruebe los {neighbours} en este orden: {$orders}.
rule-order-from = desde {$name}, {$names}
rule-first-on-top = Apile los {neighbours} de modo que el primero quede en la cima.
rule-prune-expanded = Añada un {path} por cada {neighbour}, pero descarte un {path} al extraerlo si su extremo ya fue {expanded}.
rule-prune-expanded-in-round = Añada un {path} por cada {neighbour}, pero descarte un {path} al extraerlo si su extremo fue {expanded} en esta ronda.
rule-prune-cycles = Añada un {path} por cada {neighbour} que no esté ya en el {path}.
rule-prune-none = Añada un {path} por cada {neighbour}, aunque ya se haya alcanzado.
rule-skip-worse = Descarte una vía a cualquier {cell-or-node} si alguna vez tuvo una mejor, o una igual de buena en esta ronda.
rule-add-once = Añada cada {cell-or-node} una sola vez.
rule-push-again =
    {$entry ->
        [node] No apile un {node} que ya se haya {expanded}, y suba a la cima el que ya esté en la {stack}.
       *[other] No apile una {cell} que ya se haya {expanded}, y suba a la cima la que ya esté en la {stack}.
    }
rule-improve = Si halla una vía más barata a cualquier {cell-or-node}, sustituya su entrada por otra, que cuenta como la más reciente.
rule-improve-and-reopen = Si halla una vía más barata a cualquier {cell-or-node}, sustituya su entrada por otra, que cuenta como la más reciente, aunque ya se haya {expanded}.
rule-improve-unless-expanded = Si halla una vía más barata a cualquier {cell-or-node}, sustituya su entrada por otra, que cuenta como la más reciente, salvo que ya se haya {expanded}.
rule-stop-when-empty = Pare cuando la {frontier} esté vacía.
rule-stop-late = Pare al extraer {a-goal}, no al encontrarlo por primera vez.
rule-stop-early = Pare en cuanto encuentre {a-goal}, sin expandirlo.
rule-limit = No añada ningún {path} de más de {count-moves}.
rule-max-steps = Abandone tras {count-steps}.

## compare
# The notes on the picture of `mazereel compare`. $deeds and $fault are filled by the entries below.
compare-step = {CAPITAL(step)} {$number}: la búsqueda {$deeds}.
compare-tie = Es un empate, y no un error.
compare-fault = Error en el {step} {$number}: {$fault}.
compare-stopped = ha terminado
compare-expands = expande {$name}
compare-moves = va a {$name}
compare-expands-nothing = no expande ninguna {cell}
compare-does-not-open = no abre {$name}
compare-opens = abre {$name}
compare-opens-with = abre {$name} con {g} = {$cost}
compare-ends-through = termina con un {path} por {$name} que cuesta {$cost}
compare-ends-without = termina sin tal {path}

## fault
fault-illegal = infringe las reglas
fault-illegal-at = infringe las reglas en {$name}
fault-cannot-go = no puede ir de {$from} a {$to}
fault-diagonal = no puede ir de {$from} a {$to}: no hay {moves} en diagonal
fault-corner = no puede ir de {$from} a {$to}: eso corta una esquina
fault-squeeze = no puede ir de {$from} a {$to}: eso pasa entre dos {walls}
fault-opens-out-of-reach = abre {$name}, adonde no hay {move} desde lo ya {expanded}
fault-wrong-g = {$name} recibe {g} = {$given}, pero su {parent} {$from} tiene {$before} y el {move} cuesta {$price}, lo que da {$sum}
fault-overestimate = la {estimate} en {$name} es {$given}, pero la vía más barata desde allí cuesta {$cheapest}
fault-not-waiting = extrae {$name}, que no está en la {frontier}
fault-out-of-order = extrae {$name}, pero {$objection}
fault-ahead-in-queue = {$name} va un nivel por delante en la {queue}
fault-higher-on-stack = {$name} está más arriba en la {stack}
fault-lower-waits = {$name} espera con {$letter} = {$least}, que es menos que {$taken}
fault-repeat = vuelve a expandir {$name}, sin un {g} mejor
fault-missed-neighbour = no abre {$name}, un {neighbour} nuevo de {$from}
fault-missed-improvement = {$name} conserva {g} = {$kept}, aunque la vía por {$from} cuesta {$offered}
fault-early-goal = para al encontrar el {goal} {$name}, antes de extraerlo: {$objection}
fault-finds-no-path = no encuentra {path}, pero hay uno que cuesta {$cheapest}
fault-stops-with-no-path = para sin {path}, pero hay uno que cuesta {$cheapest}
fault-longer-path = su {path} tiene {count-moves}, y el más corto {$fewest}
fault-dearer-path = su {path} cuesta {$cost}, y el más barato {$cheapest}
fault-other-kind = es una búsqueda {$kind} correcta, pero se pedía una búsqueda {$wanted}
fault-with-result = {$fault}: {$result}
fault-breadth-first = en anchura
fault-depth-first = en profundidad
fault-uniform-cost = de coste uniforme
fault-greedy = voraz
fault-astar = A*
