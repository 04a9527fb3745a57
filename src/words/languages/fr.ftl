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
agent = agent
agents = {agent}s
conflict = conflit
conflicts = {conflict}s
makespan = durée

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

## legend
# What the legend calls each thing on the picture.
legend-start = {start}
legend-goal = {goal}
legend-path = {path}
legend-wall = {wall}
legend-water = eau
legend-current = courant
legend-reached-from = atteint depuis
legend-cost = {cost} {$cost}
legend-costs = {cost} {$low}–{$high}
legend-distance = distance
legend-field = {$what} de {$low} à {$high}
legend-even-field = {$what} {$value} partout
legend-by-distance = {$what}, de près à loin
legend-by-order = {$what}, de tôt à tard
legend-by-number = {$what}, par {$letter} croissant
legend-untouched = pas encore creusé
legend-active = active
legend-candidate = candidate
legend-erased = effacé
legend-sets = ensembles disjoints
legend-focus = zone active
legend-cursor = tête
legend-heading = {walker}
legend-frontier = {frontier}
legend-reopened = rouvert
legend-expanded = {expanded}
legend-backward-frontier = {frontier} depuis le {goal}
legend-backward-expanded = {expanded} depuis le {goal}
legend-filled = impasse comblée
legend-node = {node}
legend-strong = ligne
legend-faint = ligne pâle
legend-to-parent = ligne vers le {parent}
legend-kept = conservé des {plans} précédents
legend-unseen = pas encore vu
legend-unseen-wall = {wall} non vu
legend-walker = {walker}
legend-plan = {plan}
# What single algorithms call things.
legend-stack = {stack}
legend-edge = {edge}
legend-visited = {visited}
legend-trail = trace
legend-jump-point = point de saut
legend-jump = saut
legend-ray = rayon
legend-marked-once = marqué une fois
legend-marked-twice = marqué deux fois
legend-scan-line = ligne de balayage
legend-run = série
legend-walk = marche
legend-erased-loop = boucle effacée
legend-chamber = chambre
legend-sweep = balayage

## about
# The description of a figure, which is its alt text. $what is a maze, a grid or a graph.
about-given = {CAPITAL($what)}.
about-built = {$generator} construit {$what}.
about-maze = un {maze} de {$size}
about-grid = une grille de {$size}
about-round-maze = un {maze} circulaire de {$size}
about-round-grid = une grille circulaire de {$size}
about-graph = un graphe de {count-nodes} et {count-edges}
about-directed-graph = un graphe orienté de {count-nodes} et {count-edges}
about-squares = {$columns}x{$rows} {cells}
about-hexagons = {$columns}x{$rows} hexagones
about-triangles = {$columns}x{$rows} triangles
about-rings =
    {$rings ->
        [one] {$rings} anneau
       *[other] {$rings} anneaux
    }
about-path = un {path} de {$length}
about-path-between = un {path} de {$length} de {$from} à {$to}
about-path-by = un {path} de {$from} à {$to} par {$names}
about-finds =
    {$steps ->
        [0] {$solver} trouve {$way}.
       *[other] {$solver} trouve {$way} après {count-steps}.
    }
about-finds-costing =
    {$steps ->
        [0] {$solver} trouve {$way}, de {cost} {$cost}.
       *[other] {$solver} trouve {$way}, de {cost} {$cost}, après {count-steps}.
    }
about-gives-up =
    {$steps ->
        [0] {$solver} abandonne.
       *[other] {$solver} abandonne après {count-steps}.
    }
about-stops =
    {$steps ->
        [0] {$solver} s’arrête.
       *[other] {$solver} s’arrête après {count-steps}.
    }
about-explores =
    {$steps ->
        [0] {$solver} vide sa {frontier}.
       *[other] {$solver} vide sa {frontier} après {count-steps}.
    }
about-no-path =
    {$steps ->
        [0] {$solver} conclut qu’il n’y a pas de {path}.
       *[other] {$solver} conclut après {count-steps} qu’il n’y a pas de {path}.
    }

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = Générer
player-survey = Graphe
player-search = Recherche
player-time = Temps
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

## agents
# Many agents: the planners, the status, the legend and the narration.
agents-time = temps {$time}
agents-arrived = {$arrived} sur {$agents} à destination
agents-makespan = {makespan} {$time}
agents-conflicts =
    {$count ->
        [one] {$count} {conflict}
       *[other] {$count} {conflicts}
    }
agents-no-plan = aucun {plan}
agents-code-for-each = pour chaque {agent}, dans l’ordre :
agents-code-find-path = chercher son {path} le plus rapide qui évite
agents-code-of-earlier = les {paths} des {agents} précédents
agents-code-give-up = s’il n’y en a pas : abandonner
agents-code-return = renvoyer les {paths}
agents-code-root = ouverts = [le {path} le plus rapide de chaque {agent}, sans interdit]
agents-code-while-open = tant que ouverts n’est pas vide :
agents-code-at-limit = si la limite est atteinte : abandonner
agents-code-take = retirer le {plan} le moins cher de ouverts
agents-code-no-conflict = s’il est sans {conflict} : le renvoyer
agents-code-for-both = pour les deux {agents} de son premier {conflict} :
agents-code-ban = copier le {plan}, interdire à cet {agent} sa part du {conflict}
agents-code-find-again = chercher de nouveau son {path} le plus rapide
agents-code-add = s’il existe : ajouter la copie à ouverts
agents-code-none = il n’y a pas de {plan}
agents-mark-start = {start}
agents-mark-agent = {agent}
agents-mark-goal = son {goal}
agents-mark-way-ahead = chemin restant
agents-mark-tail = les deux derniers {moves}
agents-mark-route = itinéraire
agents-mark-arrived = arrivé
agents-mark-conflict = {conflict}
agents-begin =
    {$agents ->
        [one] L’{agent} est à son {start}.
       *[other] Les {$agents} {agents} sont à leur {start}.
    }
agents-waits = L’{agent} {$name} attend.
agents-waits-for = L’{agent} {$name} attend l’{agent} {$other}.
agents-many-wait = {$agents} {agents} attendent.
agents-named-arrive =
    {$agents ->
        [one] L’{agent} {$names} arrive.
       *[other] Les {agents} {$names} arrivent.
    }
agents-many-arrive = {$agents} {agents} arrivent.
agents-named-turn =
    {$agents ->
        [one] L’{agent} {$names} tourne.
       *[other] Les {agents} {$names} tournent.
    }
agents-many-turn = {$agents} {agents} tournent.
agents-named-move =
    {$agents ->
        [one] L’{agent} {$names} avance.
       *[other] Les {agents} {$names} avancent.
    }
agents-many-move = {$agents} {agents} avancent.
agents-collide = Les {agents} {$names} se heurtent en {$place}.
agents-swap = Les {agents} {$names} se traversent entre {$place} et {$other}.
agents-conflicts-now = Ce pas de temps compte {agents-conflicts}.
agents-conflicts-in-all = Le {plan} compte {agents-conflicts}.
agents-all-arrived =
    {$agents ->
        [one] L’{agent} est arrivé au temps {$time} ; le {cost} est de {$cost}.
       *[other] Les {$agents} {agents} sont arrivés au temps {$time}. La somme de leurs temps donne un {cost} de {$cost}.
    }
agents-some-arrived = Le {plan} s’achève au temps {$time}, avec {agents-arrived}.
agents-cut-off = L’{agent} {$name} n’a aucun chemin vers son {goal}.
agents-blocked = L’{agent} {$name} ne trouve aucun chemin parmi les {agents} planifiés avant lui.
agents-outcome = {$name} : {$ending}
agents-impossible = Les {agents} ne peuvent pas se croiser.
agents-out-of-steps = Le planificateur atteint sa limite et abandonne.

## moment
# The headings of a filmstrip. One that follows no name is $moment in moment-alone.
moment-start = début
moment-maze = {maze}
moment-end = fin
moment-step = {step} {$number}
moment-built = construit à {$percent} %
moment-alone = {CAPITAL($moment)}

## name
# The names of the algorithms. JSON, CSV and traces keep the English ones.
name-bfs = Parcours en largeur
name-dfs = Parcours en profondeur
name-dijkstra = Dijkstra
name-uniform-cost = Recherche à coût uniforme
name-astar = A*
name-greedy = Recherche gloutonne
name-wavefront = Front d’onde
name-junction-dijkstra = Dijkstra sur les carrefours
name-random-walk = Marche aléatoire
name-bidirectional-bfs = Largeur bidirectionnelle
name-bidirectional-astar = A* bidirectionnel
name-iddfs = Approfondissement itératif
name-idastar = IDA*
name-jps = Recherche par points de saut
name-wall-follower = Suivi de mur
name-tremaux = Trémaux
name-dead-end-filling = Comblement des impasses
name-theta-star = Theta*
name-d-star-lite = D* Lite
name-prioritized = Planification par priorités
name-cbs = Recherche fondée sur les conflits
name-plan = Plan
name-backtracker = Retour sur trace
name-prim = Algorithme de Prim
name-kruskal = Algorithme de Kruskal
name-hunt-and-kill = Hunt-and-kill
name-binary-tree = Arbre binaire
name-sidewinder = Sidewinder
name-eller = Algorithme d’Eller
name-wilson = Algorithme de Wilson
name-aldous-broder = Aldous-Broder
name-growing-tree = Arbre croissant
name-division = Division récursive
name-scatter = {CAPITAL(walls)} épars
name-caves = Grottes cellulaires
name-rooms = Salles et couloirs

## option
# The options that stand in brackets after an algorithm's name.
option-manhattan = Manhattan
option-euclidean = euclidienne
option-chebyshev = Tchebychev
option-octile = octile
option-moves = {moves}
option-zero = zéro
option-own-h = {h} fourni
option-weight = poids {$weight}
option-no-reopening = sans réouverture
option-hand-left = main gauche
option-hand-right = main droite
option-limit = limite {$limit}
option-prune-seen = élague les {cells} vues
option-prune-expanded = élague le déjà {expanded}
option-prune-cycles = élague les cycles
option-prune-none = recherche arborescente
option-test-late = test de {goal} tardif
option-test-early = test de {goal} précoce
option-directions = {$count} directions
option-corners-forbid = ne coupe pas les coins
option-corners-allow = coupe les coins
option-corners-squeeze = se faufile
option-step-costs = {cost}s {$straight} et {$diagonal}
option-ties-nearest = égalité : le plus proche
option-ties-oldest = égalité : le plus ancien
option-ties-newest = égalité : le plus récent
option-ties-name = égalité : par nom
option-ties-path = égalité : par {path}
option-first = {$direction} d’abord
option-by-name = {neighbours} par nom
option-as-listed = {neighbours} selon la liste
option-top-left = en haut à gauche
option-top-right = en haut à droite
option-bottom-left = en bas à gauche
option-bottom-right = en bas à droite
option-mixed = mixte
option-newest = la plus récente
option-random = au hasard
option-oldest = la plus ancienne

## direction
direction-up = haut
direction-down = bas
direction-left = gauche
direction-right = droite
direction-up-left = haut-gauche
direction-up-right = haut-droite
direction-down-left = bas-gauche
direction-down-right = bas-droite
direction-inward = vers l’intérieur
direction-outward = vers l’extérieur
direction-clockwise = sens horaire
direction-anticlockwise = sens antihoraire
direction-clockwise-of-two = {$direction} (des deux, celle du sens horaire)
direction-anticlockwise-of-two = {$direction} (des deux, celle du sens antihoraire)

## label
# The name of each label on the cells, and what the legend says after that name.
label-g = {g}
label-h = {h}
label-f = {f}
label-order = ordre
label-times = dates
label-cost = {cost}
label-parent = {parent}
label-name = nom
label-line = {$label} {$meaning}
label-arrow = flèche vers le {parent}
label-cost-so-far = {cost} cumulé
label-moves-so-far = {moves} faits
label-cost-to-goal = {cost} jusqu’au {goal}
label-moves-to-goal = {moves} jusqu’au {goal}
label-g-and-rhs = / {rhs}, {cost}s jusqu’au {goal}
label-estimate-to-goal = {estimate} jusqu’au {goal}
label-estimate-to-walker = {estimate} jusqu’au {walker} + km
label-estimate-of-rest = {estimate} du reste
label-f-is-g = = {g}
label-f-is-h = = {h}
label-f-is-sum = = {g} + {h}
label-f-is-weighted = = {g} + {$weight} {h}
label-f-is-repaired = = min({g}, {rhs}) + {h}
label-of-times = début/fin
label-of-order = de développement
label-of-cost = d’entrée
# Where the solvers of a race mean different things by a label.
label-in = {$meaning} pour {$solvers}
label-in-others = {$meaning} pour les autres

## view
# The titles and headings of the views beside a grid.
view-pseudocode = Pseudo-code
view-tree = Arbre de recherche
view-chart = Taille de la {frontier}
view-frontier = {CAPITAL(frontier)}
view-queue = {CAPITAL(queue)}
view-stack = {CAPITAL(stack)}
view-from-start = Depuis le {start}
view-from-goal = Depuis le {goal}
view-next-first = prochain en tête
view-no-frontier = cet algorithme n’en a pas
view-empty = vide
view-and-more = et {$count} de plus
view-more = {$count} de plus
view-g-and-rhs = {g}/{rhs}
view-weighted-sum = {g} + {$weight} {h}
view-key = [{$first} ; {$second}]
view-take = extrait
view-frontier-after = {frontier} ensuite
view-costs-from = {CAPITAL(cost)} cumulé, et provenance
view-moves-from = {CAPITAL(moves)} faits, et provenance
view-costs-to = {CAPITAL(cost)} jusqu’au {goal}, et par où
view-moves-to = {CAPITAL(moves)} jusqu’au {goal}, et par où
# A note that has to stand under the grid names the cell that it is about, or the first of them.
view-note = {$name} : {$text}
view-note-on-several = {$name} et suivantes : {$text}

## say
# The narration of a search. $name is one cell or node, and $names a list of them.
say-begin-at = Commencer en {$name}.
say-begin-with = Commencer avec {$names} dans la {frontier}.
say-restart = Chercher depuis le {start}, avec le {bound} {$bound}.
say-skip = Écarter {$names} : extrémité déjà {expanded}e par une autre voie.
say-take =
    {$side ->
        [backward] Depuis le {goal}, extraire {$name}.
       *[other] Extraire {$name}.
    }
say-take-lowest =
    {$side ->
        [backward] Depuis le {goal}, extraire {$name} : {$sum} est le minimum.
       *[other] Extraire {$name} : {$sum} est le minimum.
    }
say-take-first =
    {$side ->
        [backward] Depuis le {goal}, extraire {$name}, en tête de la {queue}.
       *[other] Extraire {$name}, en tête de la {queue}.
    }
say-take-top =
    {$side ->
        [backward] Depuis le {goal}, extraire {$name}, au sommet de la {stack}.
       *[other] Extraire {$name}, au sommet de la {stack}.
    }
say-take-by-key = Extraire {$name}, de {key} {$key}.
say-add = Ajouter {$names}.
say-push = Empiler {$names}.
say-queue = Enfiler {$names}.
say-improve = Améliorer {$names}.
say-reopen = Rouvrir {$names}.
say-change-of-g = {g} de {$old} à {$new}
say-drop = Retirer {$names} de la {frontier}.
say-join-straight = Relier {$names} directement à {$name}, qui est en vue.
say-pass = Ignorer {$names}.
say-pass-on-path = Ignorer {$names} : déjà sur ce {path}.
say-pass-expanded = Ignorer {$names} : déjà parmi les {expanded}s.
say-pass-no-cheaper = Ignorer {$names} : pas moins cher par ici.
say-pass-waiting = Ignorer {$names} : déjà en attente.
say-pass-bound = Ignorer {$names} : au-delà du {bound}, ou une meilleure voie est connue.
say-pass-limit = Couper {$names} : au-delà de la limite de profondeur.
say-nothing-to-add = Il n’y a rien à ajouter.
say-goal-waits = {$name} est {a-goal}, mais n’est pas encore extrait.
say-goal-taken = C’est {a-goal}, donc la recherche s’arrête.
say-goal-found = {$name} est {a-goal}, donc la recherche s’arrête.
say-goal-reached = Aller en {$name}. C’est {a-goal}, donc le trajet s’arrête.
say-meet = Les deux recherches se rejoignent en {$name}, sur un {path} de {cost} {$cost}.
say-meet-and-end = Les deux recherches se rejoignent en {$name} et s’arrêtent.
say-nothing-cheaper = Le côté dont c’est le tour n’a plus de {f} inférieur à {$cost}, donc la recherche s’arrête.
say-walk-to = Aller en {$name}.
say-new-plan = Le {plan} depuis {$name} compte {count-moves}.
say-walls-appear = Des {walls} apparaissent en {$names}.
say-walls-vanish = Des {walls} disparaissent en {$names}.
say-plan-afresh = Replanifier depuis {$name}, par une nouvelle recherche.
say-plan-keeping = Replanifier depuis {$name}, en gardant ce qui est connu.
say-search-towards = Chercher depuis le {goal} vers {$name}.
say-plan-found = Extraire {$name}. C’est {a-goal}, donc cette recherche s’arrête.
say-nothing-built = Rien n’est encore construit.
say-maze-finished = Le {maze} est terminé.
say-path-of-moves = Le {path} compte {count-moves} et coûte {$cost}.
say-path-of-lines = Le {path} compte {count-lines} et coûte {$cost}.
say-explored = La {frontier} est vide, donc la recherche s’arrête.
say-no-path = Il n’y a pas de {path}.
say-circling = Le trajet commence à se répéter, donc il est abandonné.
say-gave-up = La recherche abandonne, même s’il existe peut-être un {path}.
say-unfinished = La recherche abandonne avant d’avoir fini.
say-trace-ends = La trace s’arrête ici.
say-walk-ends = Le trajet a pris {count-moves} et {count-plans}, et a coûté {$cost}.
say-walk-has-no-path = Après {count-moves}, il n’y a pas de {path} depuis {$name}.
say-walk-is-stuck = Après {count-moves}, le {walker} ne sait pas comment continuer depuis {$name}.

## deed
# The narration of generators, and of solvers that walk. $name is where the algorithm now is.
# $added and $changed are the next two sentences, where those apply.
deed-added = Ajouter {$names} à la {frontier}.
deed-changed = Cela change {count-cells}.
deed-survey = Trouver le prochain {node} du graphe, et le relier à ceux qu’il voit.
deed-join-parts = Relier {$from} à {$to}, que la forme avait séparées.
deed-braid = Ouvrir l’impasse {$from} vers {$to}, ce qui forme une boucle.
deed-tunnel = Creuser en {$name}, pour relier le {start} à chaque {goal}.
deed-fill = Combler {$name}.
deed-walk = Aller de {$from} à {$name}.
deed-link = Abattre le {wall} entre {$from} et {$to}.
deed-unlink = Élever {a-wall} entre {$from} et {$to}.
deed-move = Aller en {$name}. {$changed}
deed-other = {$changed}
deed-start-at-random = Commencer en {$name}, choisie au hasard.
deed-carve-at-random = Creuser de {$from} à {$to}, un {neighbour} non {visited} choisi au hasard.
deed-aldous-broder-old = Aller au hasard en {$name}, qui est déjà dans le {maze}.
deed-aldous-broder-new = Aller au hasard en {$to}, qui est nouvelle : creuser l’accès depuis {$from}.
deed-backtracker-start = Commencer en {$name}, choisie au hasard, et la mettre sur la {stack}.
deed-backtracker-carve = Creuser de {$from} à {$to}, un {neighbour} non {visited} choisi au hasard, et l’empiler.
deed-backtracker-pop = {$from} n’a pas de {neighbour} non {visited} : la retirer de la {stack}.
deed-binary-tree-none = {$name} n’a aucun côté vers le coin, et n’en ouvre donc aucun.
deed-binary-tree-open = Ouvrir {$from} vers {$to}, au hasard parmi ses côtés vers le coin.
deed-caves-scatter = Changer au hasard chaque {cell} de la ligne {$row} en roche. {$changed}
deed-caves-smooth = Aligner chaque {cell} de la ligne {$row} sur la majorité de celles qui l’entourent. {$changed}
deed-caves-fill = Combler la cavité en {$name} : elle est trop petite pour une grotte.
deed-caves-dig = Creuser en {$name}, sur le plus court tunnel entre deux grottes.
deed-division-build = Prolonger le {wall} qui traverse cette chambre, entre {$from} et {$to}.
deed-eller-apart = Ne pas relier {$name} vers la droite.
deed-eller-join = Relier {$from} à {$to} : leurs ensembles étaient distincts, et fusionnent.
deed-growing-tree-carve = Choisir {$from}, creuser jusqu’à son {neighbour} non {visited} {$to}, et l’activer.
deed-growing-tree-retire = Choisir {$name} : elle n’a pas de {neighbour} non {visited}, et n’est donc plus active.
deed-hunt-scan = La marche est bloquée : chercher dans la ligne {$row} une {cell} non {visited}e au bord du {maze}.
deed-hunt-join = {$from} est la première {cell} non {visited}e au bord du {maze} : la relier à {$to}, et repartir de là.
deed-kruskal-merge = Le {wall} entre {$from} et {$to} est le prochain à séparer deux ensembles : l’abattre, et les fusionner.
deed-prim-take = Extraire {$from} de la {frontier} au hasard, et la relier à {$to} dans le {maze}. {$added}
deed-prim-begin = Commencer le {maze} en {$from}, choisie au hasard. {$added}
deed-rooms-room = Creuser une ligne d’une salle. {$changed}
deed-rooms-corridor = Creuser en {$name}, sur un couloir entre deux salles.
deed-scatter-block = Bloquer {$name}, choisie au hasard.
deed-sidewinder-end = {$name} termine la série.
deed-sidewinder-on = La série continue de {$from} à {$to}.
deed-sidewinder-up = Ouvrir la série vers le haut en {$from}, choisie au hasard, et en commencer une autre.
deed-sidewinder-shut = Il n’y a rien au-dessus de cette série, qui ne s’ouvre donc pas vers le haut.
deed-wilson-walk = La marche aléatoire est en {$name}.
deed-wilson-erase = La marche se recoupe en {$name} : effacer la boucle.
deed-wilson-carve = Creuser le long de la marche, de {$from} à {$to}.
deed-fill-dead-end = Combler {$name} : au plus une issue, et ni {start} ni {goal}.
deed-random-step = Aller de {$from} à {$name}, au hasard parmi les {neighbours} non {visited}s.
deed-tremaux-on = Prendre le passage non marqué de {$from} à {$name}, et le marquer une fois.
deed-tremaux-back = Revenir de {$from} à {$name}, et marquer le passage une seconde fois : il ne menait à rien de nouveau.
deed-follow-wall = Aller de {$from} à {$name} : la première issue libre, du côté de la main dès qu’il y a {a-wall}.

## code
# The pseudocode of the solvers. Keep the lines short: they are not wrapped.
code-queue-of-start = {queue} = [{start}]
code-queue-of-starts = {queue} = les {starts}, dans l’ordre
code-stack-of-start = {stack} = [{start}]
code-stack-of-starts = {stack} = les {starts}, le premier au sommet
code-frontier-of-start = {frontier} = {"{"}{start}{"}"}
code-frontier-of-starts = {frontier} = les {starts}, avec {g} = 0
code-if-start-is-goal = si {start} est {a-goal} : le renvoyer
code-if-a-start-is-goal = si {a-start} est {a-goal} : le renvoyer
code-while-queue = tant que {queue} n’est pas vide :
code-while-stack = tant que {stack} n’est pas vide :
code-while-frontier = tant que {frontier} n’est pas vide :
code-take-first = n = extraire le premier
code-take-first-path = p = extraire le premier {path}
code-take-top = n = dépiler
code-take-top-and-mark = n = dépiler, le marquer {visited}
code-take-top-path = p = dépiler un {path}
code-take-lowest-g = n = extraire le plus petit {g}
code-take-path-of-lowest-g = p = extraire le {path} de plus petit {g}
code-take-lowest-h = n = extraire le plus petit {h}
code-take-path-of-lowest-h = p = extraire le {path} de plus petit {h}
code-take-lowest-f = n = extraire le plus petit {f}
code-take-path-of-lowest-f = p = extraire le {path} de plus petit {f}
code-take-weighted = n = extraire le plus petit {g} + poids × {h}
code-take-weighted-path = p = extraire le plus petit {g} + poids × {h}
code-ties-nearest = (égalité : plus petit {h}, puis plus ancien)
code-ties-oldest = (égalité : le plus ancien)
code-ties-newest = (égalité : le plus récent)
code-ties-name = (égalité : par nom, puis plus ancien)
code-ties-path = (égalité : selon les noms du {path})
code-end-of-path = n = l’extrémité de p
code-if-expanded-skip = si n est déjà {expanded} : écarter p
code-if-goal-return-p = si n est {a-goal} : renvoyer p
code-if-goal-return-path = si n est {a-goal} : renvoyer son {path}
code-for-neighbours = pour chaque {neighbour} m de n :
code-for-neighbours-reversed = pour chaque {neighbour} m, en ordre inverse :
code-for-unexpanded-neighbours = pour chaque {neighbour} non {expanded} m de n :
code-only-first-goal = (s’il y a des {goals}, seulement le premier)
code-if-new = si m est nouveau :
code-if-not-visited = si m n’est pas {visited} :
code-if-cheaper = si {g}(n) + {cost} < {g}(m) :
code-if-on-path-skip = si m est sur p : ignorer m
code-if-at-limit-cut = si profondeur(n) = limite : couper m
code-add-to-back = ajouter m à la fin
code-push = empiler m, ou le remonter au sommet
code-add = ajouter m à {frontier}
code-set-g-and-add = fixer {g}(m), ajouter m à {frontier}
code-add-path-to-back = ajouter p + m à la fin
code-push-path = empiler p + m
code-add-path = ajouter p + m à {frontier}
code-if-m-is-goal-return-path = si m est {a-goal} : renvoyer son {path}
code-if-m-is-goal-return-p = si m est {a-goal} : renvoyer p + m
code-stop = s’arrêter
code-no-path = pas de {path}
code-give-up-if-cut = si coupure, abandonner ; sinon pas de {path}
code-out-of-steps = (abandonner après max_steps {steps})
code-two-queues = {queue}s = [{start}] et [{goals}]
code-while-neither-empty = tant qu’aucune n’est vide :
code-for-layer = pour chaque n du niveau de ce côté :
code-if-both-have-n = si les deux ont n : renvoyer le {path}
code-if-new-to-side = si m est nouveau de ce côté :
code-add-to-side = ajouter m à sa {queue}
code-if-both-have-m = si les deux ont m : renvoyer le {path}
code-change-sides = changer de côté
code-two-frontiers = {frontier}s = {"{"}{start}{"}"} et {"{"}{goals}{"}"}
code-while-better-meeting = tant que ce côté a un {f} < meilleure jonction :
code-take-lowest-f-of-side = n = extraire le plus petit {f} de ce côté
code-set-g-and-note-meeting = fixer {g}(m), ajouter m, noter une jonction
code-return-best-meeting = renvoyer la meilleure jonction, s’il y en a
code-bound-is-zero = {bound} = 0
code-bound-is-h = {bound} = {h}({start})
code-repeat-with-stack = répéter, avec {stack} = [{start}] :
code-if-expanded-this-round = si n est déjà {expanded} ce tour : écarter p
code-d-is-depth = d = profondeur(n) + 1
code-d-is-cost = d = {g}(n) + {cost}
code-if-ever-lower = si m a déjà eu un d plus petit : ignorer m
code-if-same-this-round = si m a eu ce d ce tour : ignorer m
code-f-is-d = {f} = d
code-f-is-d-and-h = {f} = d + {h}(m)
code-if-within-bound = si {f} <= {bound} :
code-if-none-too-high = si aucun {f} n’a dépassé : pas de {path}
code-raise-bound = {bound} = le plus petit {f} ayant dépassé
code-for-jump-points = pour chaque point de saut m sur un rayon de n :
code-if-jump-cheaper = si {g}(n) + distance < {g}(m) :
code-join-nodes = relier les {nodes} qui se voient
code-for-joined-nodes = pour chaque {node} m relié à n :
code-if-edge-cheaper = si {g}(n) + poids < {g}(m) :
code-parent-in-sight = p = {parent}(n) s’il voit m, sinon n
code-if-line-cheaper = si {g}(p) + distance(p, m) < {g}(m) :
code-set-g-and-parent = fixer {g}(m), {parent}(m) = p
code-number-goals = numéroter les {goals} 0, et les enfiler
code-for-predecessors = pour chaque m qui mène à n :
code-if-no-number = si m n’a pas de numéro :
code-number-higher = numéroter m un de plus, l’enfiler
code-walk-downhill = descendre les numéros depuis le {start}
code-list-dead-ends = lister les impasses
code-while-one-left = tant qu’il en reste une :
code-fill-dead-end = la combler, et lister les nouvelles
code-search-rest = parcourir le reste en largeur
code-return-any-path = renvoyer le {path}, s’il existe
code-stand-at-start = se placer au {start}
code-while-not-at-goal = tant qu’on n’est pas sur {a-goal} :
code-if-boxed-in = si bloqué ou trop vieux : abandonner
code-random-step = aller à un {neighbour} non {visited}, au hasard
code-if-new-place = si on arrive en un lieu nouveau, ou revient,
code-and-unmarked = et qu’un passage n’a pas de marque :
code-take-and-mark = le prendre, et le marquer une fois
code-else-if-at-start = sinon, si au {start} : pas de {path}
code-else-go-back = sinon : revenir, avec une seconde marque
code-if-no-wall-yet = si aucun {wall} n’est trouvé : en chercher un
code-else-follow-hand = sinon : la première issue du côté de la main
code-if-no-way-stop = si pas d’issue, ou déjà prise : s’arrêter
code-step = avancer
code-repair-begin = {rhs}({goal}) = 0, km = 0, {queue} = {"{"}{goal}{"}"}
code-repeat = répéter :
code-while-cost-wrong = tant que le {cost} du {walker} peut être faux :
code-take-lowest-key = n = extraire la plus petite {key}
code-key-is = ({key} = [min({g}, {rhs}) + {h} ; min({g}, {rhs})])
code-h-is = ({h} = {estimate} jusqu’au {walker} + km)
code-if-rhs-lower = si {rhs}(n) < {g}(n) : {g}(n) = {rhs}(n)
code-else-forget-g = sinon : oublier {g}(n)
code-update-around = mettre à jour {rhs} et la {queue} autour de n
code-if-walker-has-no-cost = si le {walker} n’a pas de {cost} : pas de {path}
code-plan-steps = planifier chaque pas au plus petit {cost} + {g}
code-walk-until = suivre le {plan}, jusqu’à
code-at-goal-stop = atteindre {a-goal} : s’arrêter
code-or-sees-change = ou voir un changement qui compte
code-raise-km = km = km + {estimate} du trajet fait
code-update-at-changes = mettre à jour {rhs} et la {queue} aux changements
code-new-wall = (un nouveau {wall} perd aussitôt son {g})

## carve
# The pseudocode of the generators.
carve-stand-anywhere = se placer sur une {cell} au hasard
carve-while-some-unvisited = tant qu’une {cell} n’est pas {visited}e :
carve-step-at-random = aller à un {neighbour} au hasard
carve-if-unvisited = s’il n’est pas {visited} : creuser l’accès
carve-push-any = empiler une {cell} au hasard
carve-while-stack = tant que la {stack} n’est pas vide :
carve-if-top-has-neighbour = si son sommet a un {neighbour} non {visited} :
carve-and-push = creuser vers l’un au hasard, l’empiler
carve-else-pop = sinon : dépiler
carve-for-cells = pour chaque {cell} :
carve-if-side-to-corner = si elle a un côté vers le coin :
carve-open-side = en ouvrir un au hasard
carve-rock-by-chance = changer au hasard chaque {cell} en roche
carve-three-times = trois fois, pour toutes les {cells} à la fois :
carve-majority = roche si la majorité autour l’est, sinon sol
carve-it-counts-too = (elle compte aussi ; dehors, tout est roche)
carve-fill-hollows = combler les petites cavités
carve-dig-tunnels = creuser des tunnels entre les grottes
carve-one-chamber = chambres = [toute la grille]
carve-while-chamber = tant qu’une chambre dépasse une {cell} d’épaisseur :
carve-build-wall = la couper d’{a-wall}, avec une ouverture
carve-two-chambers = ses deux parties sont des chambres
carve-for-rows = pour chaque ligne :
carve-by-coin = à pile ou face, ou toujours en dernière ligne :
carve-join-right = la relier à droite, si les ensembles diffèrent
carve-unless-last-row = sauf en dernière ligne :
carve-join-down = relier chaque ensemble vers le bas au moins une fois
carve-join-merges = (chaque liaison fusionne deux ensembles)
carve-one-active = actives = [une {cell} au hasard]
carve-while-active = tant que actives n’est pas vide :
carve-pick = choisir une de ses {cells}
carve-if-has-neighbour = si elle a un {neighbour} non {visited} :
carve-and-activate = creuser vers l’un, et l’activer
carve-else-retire = sinon : la retirer de actives
carve-repeat-until-scan = répéter jusqu’à un balayage sans résultat :
carve-while-neighbour = tant qu’il y a un {neighbour} non {visited} :
carve-at-random = creuser vers l’un au hasard
carve-scan = chercher une {cell} non {visited}e au bord du {maze}
carve-join-and-stand = la relier au {maze}, et s’y placer
carve-own-sets = mettre chaque {cell} dans son propre ensemble
carve-for-walls = pour chaque {wall}, dans un ordre aléatoire :
carve-if-sets-differ = si ses deux {cells} sont d’ensembles distincts :
carve-and-merge = l’abattre, et fusionner les ensembles
carve-one-on-frontier = {frontier} = {"{"}une {cell} au hasard{"}"}
carve-take-at-random = en extraire une {cell} au hasard
carve-join-to-maze = la relier à un {neighbour} du {maze}
carve-add-neighbours = ajouter ses nouveaux {neighbours} à {frontier}
carve-first-only-begins = (la première {cell} ne fait que commencer)
carve-plots = diviser la roche en parcelles
carve-rooms = creuser une salle dans chacune
carve-for-plots = pour les parcelles contiguës, au hasard :
carve-if-apart = si elles sont séparées, ou par hasard :
carve-corridor = creuser un couloir entre leurs salles
carve-shuffle = mélanger les {cells}
carve-block-first = bloquer les premières
carve-for-cells-of-rows = pour chaque {cell} de chaque ligne :
carve-add-to-run = l’ajouter à la série
carve-if-cell-to-right = s’il y a une {cell} à sa droite, et que
carve-nothing-above-or-coin = rien n’est au-dessus ou qu’une pièce le dit :
carve-right = creuser vers la droite
carve-else-up = sinon : ouvrir une {cell} au hasard vers le haut
carve-new-run = et commencer une autre série
carve-run-stays-shut = (une série sans rien au-dessus reste fermée)
carve-one-in-maze = mettre une {cell} au hasard dans le {maze}
carve-for-cells-outside = pour chaque {cell} hors du {maze} :
carve-walk-until-maze = marcher au hasard jusqu’au {maze}
carve-erasing-loops = en effaçant chaque boucle qui se ferme
carve-along-walk = creuser le long de la marche

## rule
# The task of a question sheet. $from and $to are filled by the entries that follow.
rule-run = Exécutez {$solver} {$from} {$to}.
rule-run-with-no-goal = Exécutez {$solver} {$from}, sans {goal}.
rule-walk = Planifiez avec {$solver} un trajet {$from} {$to}.
rule-from-named = de {$name}
rule-from-all-named = des {starts} {$names} (dans cet ordre)
rule-from-start = du {start}
rule-from-all = de tous les {starts} à la fois
rule-to-named = à {$names}
rule-to-goal = au {goal}
rule-to-any = à {a-goal} quelconque
# Its rules. $entry is `path`, `node` or `cell`.
rule-shared = Ces règles valent pour chaque recherche.
rule-no-diagonals = Il n’y a pas de {moves} en diagonale.
rule-corners-forbid = Un {move} en diagonale exige que les deux voies autour du coin soient libres.
rule-corners-allow = Un {move} en diagonale exige qu’une voie autour du coin soit libre.
rule-corners-squeeze = Un {move} en diagonale peut couper un coin, ou passer entre deux {cells} bloquées.
rule-move-costs = Un {move} coûte {$straight}.
rule-move-costs-on-terrain = Un {move} coûte {$straight}, fois le {cost} de la {cell} où il entre.
rule-moves-cost = Un {move} droit coûte {$straight}, et en diagonale {$diagonal}.
rule-moves-cost-on-terrain = Un {move} droit coûte {$straight}, et en diagonale {$diagonal}, fois le {cost} de la {cell} où il entre.
rule-root-of-two = la racine carrée de 2
rule-no-estimate = L’{estimate} {h} vaut 0.
rule-estimate =
    {$goals ->
        [one] L’{estimate} {h} est {$distance} jusqu’au {goal}.
       *[other] L’{estimate} {h} est {$distance} jusqu’au {goal} le plus proche.
    }
rule-priced-estimate =
    {$goals ->
        [one] L’{estimate} {h} est {$distance} jusqu’au {goal}, au tarif le plus bas de tous les {moves}.
       *[other] L’{estimate} {h} est {$distance} jusqu’au {goal} le plus proche, au tarif le plus bas de tous les {moves}.
    }
rule-scaled-estimate =
    {$goals ->
        [one] L’{estimate} {h} est {$distance} jusqu’au {goal}, fois {$factor}.
       *[other] L’{estimate} {h} est {$distance} jusqu’au {goal} le plus proche, fois {$factor}.
    }
rule-octile-estimate =
    {$goals ->
        [one] L’{estimate} {h} est {$distance} jusqu’au {goal}, en comptant {$straight} pour un {move} droit et {$diagonal} en diagonale.
       *[other] L’{estimate} {h} est {$distance} jusqu’au {goal} le plus proche, en comptant {$straight} pour un {move} droit et {$diagonal} en diagonale.
    }
rule-over-root-of-two = {$cost} divisé par la racine carrée de 2
rule-euclidean = la distance à vol d’oiseau
rule-fewest-moves = le nombre de {moves}, sans tenir compte des {walls},
rule-manhattan = la distance de Manhattan
rule-octile = la distance octile
rule-chebyshev = la distance de Tchebychev
rule-the-entry =
    {$entry ->
        [path] le {path}
        [node] le {node}
       *[other] la {cell}
    }
rule-take-oldest = Extrayez toujours {rule-the-entry} qui attend depuis le plus longtemps.
rule-take-top = Extrayez toujours {rule-the-entry} au sommet de la {stack}.
rule-take-lowest-g = Extrayez toujours {rule-the-entry} de plus petit {cost} cumulé, {g}.
rule-take-lowest-h = Extrayez toujours {rule-the-entry} de plus petit {h}.
rule-take-lowest-f = Extrayez toujours {rule-the-entry} de plus petit {f} = {g} + {h}.
rule-take-weighted = Extrayez toujours {rule-the-entry} de plus petit {f} = {g} + {$weight} × {h}.
rule-ties-nearest = En cas d’égalité, le plus petit {h} l’emporte, puis l’entrée la plus ancienne.
rule-ties-oldest = En cas d’égalité, l’entrée la plus ancienne l’emporte.
rule-ties-newest = En cas d’égalité, l’entrée la plus récente l’emporte.
rule-ties-name = En cas d’égalité, le premier par le nom l’emporte, puis l’entrée la plus ancienne.
rule-ties-path = Les égalités sont tranchées par les noms de chaque {path}, dans l’ordre lexicographique.
rule-nameless-last = Les {cells} sans nom viennent en dernier, par colonne puis par ligne.
rule-order = Essayez les {neighbours} dans l’ordre {$directions}.
rule-order-at-centre = Depuis le centre, essayez {$names}.
rule-order-by-name = Essayez les {neighbours} dans l’ordre de leurs noms.
rule-order-as-listed = Essayez les {neighbours} dans l’ordre où leurs {edges} sont listées.
rule-order-spelled-out = Essayez les {neighbours} dans cet ordre : {$orders}.
rule-order-from = depuis {$name}, {$names}
rule-first-on-top = Empilez les {neighbours} de sorte que le premier soit au sommet.
rule-prune-expanded = Ajoutez un {path} pour chaque {neighbour}, mais écartez un {path} extrait si son dernier sommet est déjà {expanded}.
rule-prune-expanded-in-round = Ajoutez un {path} pour chaque {neighbour}, mais écartez un {path} extrait si son dernier sommet a été {expanded} à ce tour.
rule-prune-cycles = Ajoutez un {path} pour chaque {neighbour} qui n’est pas déjà sur le {path}.
rule-prune-none = Ajoutez un {path} pour chaque {neighbour}, même déjà atteint.
rule-skip-worse = Pour chaque {cell-or-node}, écartez une voie si vous en avez déjà eu une meilleure, ou une aussi bonne à ce tour.
rule-add-once = N’ajoutez chaque {cell-or-node} qu’une fois.
rule-push-again =
    {$entry ->
        [node] N’empilez pas un {node} déjà {expanded}, et remontez au sommet celui qui est déjà dans la {stack}.
       *[other] N’empilez pas une {cell} déjà {expanded}e, et remontez au sommet celle qui est déjà dans la {stack}.
    }
rule-improve =
    {$entry ->
        [node] Si vous trouvez une voie moins chère vers un {node}, remplacez son entrée par une nouvelle, la plus récente.
       *[other] Si vous trouvez une voie moins chère vers une {cell}, remplacez son entrée par une nouvelle, la plus récente.
    }
rule-improve-and-reopen =
    {$entry ->
        [node] Si vous trouvez une voie moins chère vers un {node}, même déjà {expanded}, remplacez son entrée par une nouvelle, la plus récente.
       *[other] Si vous trouvez une voie moins chère vers une {cell}, même déjà {expanded}e, remplacez son entrée par une nouvelle, la plus récente.
    }
rule-improve-unless-expanded =
    {$entry ->
        [node] Si vous trouvez une voie moins chère vers un {node} non {expanded}, remplacez son entrée par une nouvelle, la plus récente.
       *[other] Si vous trouvez une voie moins chère vers une {cell} non {expanded}e, remplacez son entrée par une nouvelle, la plus récente.
    }
rule-stop-when-empty = Arrêtez quand la {frontier} est vide.
rule-stop-late = Arrêtez quand vous extrayez {a-goal}, et non dès que vous le trouvez.
rule-stop-early = Arrêtez dès que vous trouvez {a-goal}, sans le développer.
rule-limit = N’ajoutez aucun {path} de plus de {count-moves}.
rule-max-steps = Abandonnez après {count-steps}.

## compare
# The notes on the picture of `mazereel compare`. $deeds and $fault are filled by the entries below.
compare-step = {CAPITAL(step)} {$number} : la recherche {$deeds}.
compare-tie = C’est une égalité, et non une erreur.
compare-fault = Erreur à l’{step} {$number} : {$fault}.
compare-stopped = s’est arrêtée
compare-expands = développe {$name}
compare-moves = va en {$name}
compare-expands-nothing = ne développe aucune {cell}
compare-does-not-open = n’ouvre pas {$name}
compare-opens = ouvre {$name}
compare-opens-with = ouvre {$name} avec {g} = {$cost}
compare-ends-through = finit sur un {path} par {$name} qui coûte {$cost}
compare-ends-without = finit sans un tel {path}

## fault
fault-illegal = elle enfreint les règles
fault-illegal-at = elle enfreint les règles en {$name}
fault-cannot-go = elle ne peut pas aller de {$from} à {$to}
fault-diagonal = elle ne peut pas aller de {$from} à {$to} : il n’y a pas de {moves} en diagonale
fault-corner = elle ne peut pas aller de {$from} à {$to} : cela coupe un coin
fault-squeeze = elle ne peut pas aller de {$from} à {$to} : cela passe entre deux {walls}
fault-opens-out-of-reach = elle ouvre {$name}, où aucune {cell} {expanded}e n’a de {move}
fault-wrong-g = {$name} reçoit {g} = {$given}, mais son {parent} {$from} a {$before} et le {move} coûte {$price}, ce qui fait {$sum}
fault-overestimate = l’{estimate} en {$name} est {$given}, mais la voie la moins chère depuis là coûte {$cheapest}
fault-not-waiting = elle extrait {$name}, qui n’est pas dans la {frontier}
fault-out-of-order = elle extrait {$name}, mais {$objection}
fault-ahead-in-queue = {$name} a un niveau d’avance dans la {queue}
fault-higher-on-stack = {$name} est plus haut dans la {stack}
fault-lower-waits = {$name} attend avec {$letter} = {$least}, ce qui est moins que {$taken}
fault-repeat = elle développe à nouveau {$name}, sans meilleur {g}
fault-missed-neighbour = elle n’ouvre pas {$name}, un nouveau {neighbour} de {$from}
fault-missed-improvement = {$name} garde {g} = {$kept}, alors que la voie par {$from} coûte {$offered}
fault-early-goal = elle s’arrête en trouvant le {goal} {$name}, avant de l’extraire : {$objection}
fault-finds-no-path = elle ne trouve pas de {path}, mais il en existe un qui coûte {$cheapest}
fault-stops-with-no-path = elle s’arrête sans {path}, mais il en existe un qui coûte {$cheapest}
fault-longer-path = son {path} compte {count-moves}, et le plus court {$fewest}
fault-dearer-path = son {path} coûte {$cost}, et le moins cher {$cheapest}
fault-other-kind = c’est une recherche {$kind} correcte, mais on demandait une recherche {$wanted}
fault-with-result = {$fault} : {$result}
fault-breadth-first = en largeur
fault-depth-first = en profondeur
fault-uniform-cost = à coût uniforme
fault-greedy = gloutonne
fault-astar = A*
