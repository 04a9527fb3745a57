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
agent = Agent
agents = {agent}en
conflict = Konflikt
conflicts = {conflict}e
makespan = Gesamtdauer

# Phrases that many entries use. They see the places of the entry that names them.
a-goal = ein {goal}
a-start = ein {start}
a-wall = eine {wall}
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

## legend
# What the legend calls each thing on the picture.
legend-start = {start}
legend-goal = {goal}
legend-path = {path}
legend-wall = {wall}
legend-water = Wasser
legend-current = aktuell
legend-reached-from = erreicht über
legend-cost = {cost} {$cost}
legend-costs = {cost} {$low}–{$high}
legend-distance = Entfernung
legend-field = {$what} {$low} bis {$high}
legend-even-field = {$what} überall {$value}
legend-by-distance = {$what}, nah bis fern
legend-by-order = {$what}, früh bis spät
legend-by-number = {$what}, nach steigendem {$letter}
legend-untouched = noch unberührt
legend-active = aktiv
legend-candidate = Kandidat
legend-erased = gelöscht
legend-sets = getrennte Mengen
legend-focus = Fokus
legend-cursor = Kopf
legend-heading = {walker}
legend-frontier = {frontier}
legend-reopened = wieder geöffnet
legend-expanded = {expanded}
legend-backward-frontier = {frontier} vom {goal}
legend-backward-expanded = vom {goal} {expanded}
legend-filled = gefüllte Sackgasse
legend-node = {node}
legend-strong = Linie
legend-faint = dünne Linie
legend-to-parent = Linie zum {parent}
legend-kept = aus früherer Planung
legend-unseen = noch nicht gesehen
legend-unseen-wall = ungesehene {wall}
legend-walker = {walker}
legend-plan = {plan}
# What single algorithms call things.
legend-stack = {stack}
legend-edge = {edge}
legend-visited = {visited}
legend-trail = Spur
legend-jump-point = Sprungpunkt
legend-jump = Sprung
legend-ray = Strahl
legend-marked-once = einmal markiert
legend-marked-twice = zweimal markiert
legend-scan-line = Suchzeile
legend-run = Lauf
legend-walk = Irrfahrt
legend-erased-loop = gelöschte Schleife
legend-chamber = Kammer
legend-sweep = Durchlauf

## about
# The description of a figure, which is its alt text. $what is a maze, a grid or a graph.
about-given = {CAPITAL($what)}.
about-built = {$generator} baut {$what}.
about-maze = ein {maze} aus {$size}
about-grid = ein Gitter aus {$size}
about-round-maze = ein rundes {maze} aus {$size}
about-round-grid = ein rundes Gitter aus {$size}
about-graph = ein Graph mit {count-nodes} und {count-edges}
about-directed-graph = ein gerichteter Graph mit {count-nodes} und {count-edges}
about-squares = {$columns}x{$rows} {cells}
about-hexagons = {$columns}x{$rows} Sechsecken
about-triangles = {$columns}x{$rows} Dreiecken
about-rings =
    {$rings ->
        [one] {$rings} Ring
       *[other] {$rings} Ringen
    }
about-path = einen {path} ({$length})
about-path-between = einen {path} von {$from} nach {$to} ({$length})
about-path-by = einen {path} von {$from} über {$names} nach {$to}
about-finds =
    {$steps ->
        [0] {$solver} findet {$way}.
       *[other] {$solver} braucht {count-steps} und findet {$way}.
    }
about-finds-costing =
    {$steps ->
        [0] {$solver} findet {$way} mit {cost} {$cost}.
       *[other] {$solver} braucht {count-steps} und findet {$way} mit {cost} {$cost}.
    }
about-gives-up =
    {$steps ->
        [0] {$solver} gibt auf.
       *[other] {$solver} macht {count-steps} und gibt auf.
    }
about-stops =
    {$steps ->
        [0] {$solver} hört auf.
       *[other] {$solver} macht {count-steps} und hört auf.
    }
about-explores =
    {$steps ->
        [0] {$solver} leert die {frontier}.
       *[other] {$solver} braucht {count-steps}, um die {frontier} zu leeren.
    }
about-no-path =
    {$steps ->
        [0] {$solver} zeigt, dass es keinen {path} gibt.
       *[other] {$solver} braucht {count-steps} und zeigt, dass es keinen {path} gibt.
    }

## player
# The player's phases, its status and its controls. A still's description has at-step too.
player-generation = Erzeugen
player-survey = Graph
player-search = Suche
player-time = Zeit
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

## agents
# Many agents: the planners, the status, the legend and the narration.
agents-time = Zeit {$time}
agents-arrived = {$arrived} von {$agents} am {goal}
agents-makespan = {makespan} {$time}
agents-conflicts =
    {$count ->
        [one] {$count} {conflict}
       *[other] {$count} {conflicts}
    }
agents-no-plan = kein {plan}
agents-code-for-each = für jeden {agent}en, der Reihe nach:
agents-code-find-path = suche seinen schnellsten {path}, der den
agents-code-of-earlier = {paths}n früherer {agents} ausweicht
agents-code-give-up = falls es keinen gibt: gib auf
agents-code-return = gib die {paths} zurück
agents-code-root = offen = [schnellster {path} jedes {agent}en, ohne Verbote]
agents-code-while-open = solange offen nicht leer ist:
agents-code-at-limit = falls die Grenze erreicht ist: gib auf
agents-code-take = nimm den billigsten {plan} aus offen
agents-code-no-conflict = falls er keinen {conflict} hat: gib ihn zurück
agents-code-for-both = für beide {agents} seines ersten {conflict}s:
agents-code-ban = kopiere den {plan}, verbiete dem {agent}en den {conflict}
agents-code-find-again = suche seinen schnellsten {path} neu
agents-code-add = falls es einen gibt: füge die Kopie zu offen hinzu
agents-code-none = es gibt keinen {plan}
agents-mark-start = {start}
agents-mark-agent = {agent}
agents-mark-goal = sein {goal}
agents-mark-way-ahead = weiterer Weg
agents-mark-tail = die letzten zwei {moves}
agents-mark-route = Route
agents-mark-arrived = angekommen
agents-mark-conflict = {conflict}
agents-begin =
    {$agents ->
        [one] Der {agent} steht am {start}.
       *[other] Die {$agents} {agents} stehen am {start}.
    }
agents-waits = {agent} {$name} wartet.
agents-waits-for = {agent} {$name} wartet auf {agent} {$other}.
agents-many-wait = {$agents} {agents} warten.
agents-named-arrive =
    {$agents ->
        [one] {agent} {$names} kommt an.
       *[other] Die {agents} {$names} kommen an.
    }
agents-many-arrive = {$agents} {agents} kommen an.
agents-named-turn =
    {$agents ->
        [one] {agent} {$names} dreht sich.
       *[other] Die {agents} {$names} drehen sich.
    }
agents-many-turn = {$agents} {agents} drehen sich.
agents-named-move =
    {$agents ->
        [one] {agent} {$names} geht weiter.
       *[other] Die {agents} {$names} gehen weiter.
    }
agents-many-move = {$agents} {agents} gehen weiter.
agents-collide = Die {agents} {$names} stoßen bei {$place} zusammen.
agents-swap = Die {agents} {$names} laufen zwischen {$place} und {$other} durcheinander hindurch.
agents-conflicts-now = In diesem Zeitschritt gibt es {agents-conflicts}.
agents-conflicts-in-all = Der {plan} hat {agents-conflicts}.
agents-all-arrived =
    {$agents ->
        [one] Der {agent} ist zur Zeit {$time} angekommen; die {cost} sind {$cost}.
       *[other] Alle {$agents} {agents} sind zur Zeit {$time} angekommen. Ihre Zeiten ergeben zusammen die {cost} {$cost}.
    }
agents-some-arrived = Der {plan} endet zur Zeit {$time}: {agents-arrived}.
agents-cut-off = {agent} {$name} hat keinen Weg zu seinem {goal}.
agents-blocked = {agent} {$name} findet keinen Weg an den zuvor geplanten {agents} vorbei.
agents-outcome = {$name}: {$ending}
agents-impossible = Die {agents} kommen nicht aneinander vorbei.
agents-out-of-steps = Der Planer erreicht seine Grenze und gibt auf.

## moment
# The headings of a filmstrip. One that follows no name is $moment in moment-alone.
moment-start = Anfang
moment-maze = {maze}
moment-end = Ende
moment-step = {step} {$number}
moment-built = zu {$percent} % gebaut
moment-alone = {CAPITAL($moment)}

## name
# The names of the algorithms. JSON, CSV and traces keep the English ones.
name-bfs = Breitensuche
name-dfs = Tiefensuche
name-dijkstra = Dijkstra
name-uniform-cost = Uniforme Kostensuche
name-astar = A*
name-greedy = Gierige Bestensuche
name-wavefront = Wellenfront
name-junction-dijkstra = Dijkstra auf Kreuzungen
name-random-walk = Irrfahrt
name-bidirectional-bfs = Bidirektionale Breitensuche
name-bidirectional-astar = Bidirektionales A*
name-iddfs = Iterative Tiefensuche
name-idastar = IDA*
name-jps = Jump Point Search
name-wall-follower = Wandfolger
name-tremaux = Trémaux
name-dead-end-filling = Sackgassen füllen
name-theta-star = Theta*
name-d-star-lite = D* Lite
name-prioritized = Priorisierte Planung
name-cbs = Konfliktbasierte Suche
name-plan = Plan
name-backtracker = Rekursives Backtracking
name-prim = Algorithmus von Prim
name-kruskal = Algorithmus von Kruskal
name-hunt-and-kill = Hunt-and-Kill
name-binary-tree = Binärbaum
name-sidewinder = Sidewinder
name-eller = Algorithmus von Eller
name-wilson = Algorithmus von Wilson
name-aldous-broder = Aldous-Broder
name-growing-tree = Wachsender Baum
name-division = Rekursive Teilung
name-scatter = Verstreute {walls}
name-caves = Zelluläre Höhlen
name-rooms = Räume und Gänge

## option
# The options that stand in brackets after an algorithm's name.
option-manhattan = Manhattan
option-euclidean = euklidisch
option-chebyshev = Tschebyschow
option-octile = oktil
option-moves = {moves}
option-zero = null
option-own-h = eigenes {h}
option-weight = Gewicht {$weight}
option-no-reopening = ohne Wiederöffnen
option-hand-left = linke Hand
option-hand-right = rechte Hand
option-limit = Tiefe bis {$limit}
option-prune-seen = verwirft gesehene {cells}
option-prune-expanded = verwirft {expanded}e {cells}
option-prune-cycles = verwirft Zyklen
option-prune-none = Baumsuche
option-test-late = später {goal}test
option-test-early = früher {goal}test
option-directions = {$count} Richtungen
option-corners-forbid = schneidet keine Ecken
option-corners-allow = schneidet Ecken
option-corners-squeeze = zwängt sich durch
option-step-costs = {cost} {$straight} und {$diagonal}
option-ties-nearest = Gleichstand: nächster
option-ties-oldest = Gleichstand: ältester
option-ties-newest = Gleichstand: neuester
option-ties-name = Gleichstand: nach Name
option-ties-path = Gleichstand: nach {path}
option-first = {$direction} zuerst
option-by-name = {neighbours} nach Name
option-as-listed = {neighbours} wie aufgeführt
option-top-left = oben links
option-top-right = oben rechts
option-bottom-left = unten links
option-bottom-right = unten rechts
option-mixed = gemischt
option-newest = neueste
option-random = zufällig
option-oldest = älteste

## direction
direction-up = oben
direction-down = unten
direction-left = links
direction-right = rechts
direction-up-left = oben links
direction-up-right = oben rechts
direction-down-left = unten links
direction-down-right = unten rechts
direction-inward = nach innen
direction-outward = nach außen
direction-clockwise = im Uhrzeigersinn
direction-anticlockwise = gegen den Uhrzeigersinn
direction-clockwise-of-two = {$direction} (von zweien die im Uhrzeigersinn)
direction-anticlockwise-of-two = {$direction} (von zweien die gegen den Uhrzeigersinn)

## label
# The name of each label on the cells, and what the legend says after that name.
label-g = {g}
label-h = {h}
label-f = {f}
label-order = Nr.
label-times = Zeiten
label-cost = {cost}
label-parent = {parent}
label-name = Name
label-line = {$label} {$meaning}
label-arrow = Pfeil zum {parent}
label-cost-so-far = bisherige {cost}
label-moves-so-far = bisherige {moves}
label-cost-to-goal = {cost} zum {goal}
label-moves-to-goal = {moves} zum {goal}
label-g-and-rhs = / {rhs}, {cost} zum {goal}
label-estimate-to-goal = {estimate} zum {goal}
label-estimate-to-walker = {estimate} zum {walker} + km
label-estimate-of-rest = {estimate} des Rests
label-f-is-g = = {g}
label-f-is-h = = {h}
label-f-is-sum = = {g} + {h}
label-f-is-weighted = = {g} + {$weight} {h}
label-f-is-repaired = = min({g}, {rhs}) + {h}
label-of-times = entdeckt/beendet
label-of-order = der Expansion
label-of-cost = beim Betreten
# Where the solvers of a race mean different things by a label.
label-in = {$meaning} bei {$solvers}
label-in-others = {$meaning} bei den übrigen

## view
# The titles and headings of the views beside a grid.
view-pseudocode = Pseudocode
view-tree = Suchbaum
view-chart = Größe der {frontier}
view-frontier = {frontier}
view-queue = {queue}
view-stack = {stack}
view-from-start = Vom {start}
view-from-goal = Vom {goal}
view-next-first = nächster oben
view-no-frontier = dieses Verfahren hat keine
view-empty = leer
view-and-more = und {$count} weitere
view-more = {$count} weitere
view-g-and-rhs = {g}/{rhs}
view-weighted-sum = {g} + {$weight} {h}
view-key = [{$first}; {$second}]
view-take = entnommen
view-frontier-after = {frontier} danach
view-costs-from = Bisherige {cost}, und woher
view-moves-from = Bisherige {moves}, und woher
view-costs-to = {cost} zum {goal}, und wohin
view-moves-to = {moves} zum {goal}, und wohin
# A note that has to stand under the grid names the cell that it is about, or the first of them.
view-note = {$name}: {$text}
view-note-on-several = {$name} ff.: {$text}

## say
# The narration of a search. $name is one cell or node, and $names a list of them.
say-begin-at = Beginne bei {$name}.
say-begin-with = Beginne mit {$names} in der {frontier}.
say-restart = Suche vom {start} aus, mit der {bound} {$bound}.
say-skip = Überspringe {$names}: schon auf anderem Weg {expanded}.
say-take =
    {$side ->
        [backward] Vom {goal} aus entnimm {$name}.
       *[other] Entnimm {$name}.
    }
say-take-lowest =
    {$side ->
        [backward] Vom {goal} aus entnimm {$name}: {$sum} ist minimal.
       *[other] Entnimm {$name}: {$sum} ist minimal.
    }
say-take-first =
    {$side ->
        [backward] Vom {goal} aus entnimm {$name} vorn aus der {queue}.
       *[other] Entnimm {$name} vorn aus der {queue}.
    }
say-take-top =
    {$side ->
        [backward] Vom {goal} aus nimm {$name} oben vom {stack}.
       *[other] Nimm {$name} oben vom {stack}.
    }
say-take-by-key = Entnimm {$name}, mit dem {key} {$key}.
say-add = Füge {$names} hinzu.
say-push = Lege {$names} auf den {stack}.
say-queue = Reihe {$names} ein.
say-improve = Verbessere {$names}.
say-reopen = Öffne {$names} erneut.
say-change-of-g = {g} von {$old} auf {$new}
say-drop = Entferne {$names} aus der {frontier}.
say-join-straight = Verbinde {$names} direkt mit {$name}, denn die Sicht ist frei.
say-pass = Übergehe {$names}.
say-pass-on-path = Übergehe {$names}: schon auf diesem {path}.
say-pass-expanded = Übergehe {$names}: schon {expanded}.
say-pass-no-cheaper = Übergehe {$names}: auf diesem Weg nicht günstiger.
say-pass-waiting = Übergehe {$names}: schon in der {frontier}.
say-pass-bound = Übergehe {$names}: über der {bound} oder schon besser erreicht.
say-pass-limit = Schneide {$names} ab: jenseits der Tiefengrenze.
say-nothing-to-add = Es gibt nichts hinzuzufügen.
say-goal-waits = {$name} ist {a-goal}, aber noch nicht entnommen.
say-goal-taken = Das ist {a-goal}, also endet die Suche.
say-goal-found = {$name} ist {a-goal}, also endet die Suche.
say-goal-reached = Gehe zu {$name}. Das ist {a-goal}, also endet der Weg.
say-meet = Die beiden Suchen treffen sich bei {$name}, auf einem {path} mit {cost} {$cost}.
say-meet-and-end = Die beiden Suchen treffen sich bei {$name} und enden.
say-nothing-cheaper = Die Seite, die an der Reihe ist, hat kein {f} unter {$cost} mehr, also endet die Suche.
say-walk-to = Gehe zu {$name}.
say-new-plan = Der {plan} ab {$name} hat {count-moves}.
say-walls-appear = Bei {$names} entstehen {walls}.
say-walls-vanish = Bei {$names} verschwinden {walls}.
say-plan-afresh = Plane ab {$name} neu, mit einer neuen Suche.
say-plan-keeping = Plane ab {$name} neu und behalte das Bekannte.
say-search-towards = Suche vom {goal} aus in Richtung {$name}.
say-plan-found = Entnimm {$name}. Das ist {a-goal}, also endet diese Suche.
say-nothing-built = Noch ist nichts gebaut.
say-maze-finished = Das {maze} ist fertig.
say-path-of-moves = Der {path} hat {count-moves} und kostet {$cost}.
say-path-of-lines = Der {path} hat {count-lines} und kostet {$cost}.
say-explored = Die {frontier} ist leer, also endet die Suche.
say-no-path = Es gibt keinen {path}.
say-circling = Der Weg beginnt sich zu wiederholen, also gibt das Verfahren auf.
say-gave-up = Die Suche gibt auf, obwohl es einen {path} geben kann.
say-unfinished = Die Suche gibt auf, bevor sie fertig ist.
say-trace-ends = Die Aufzeichnung endet hier.
say-walk-ends = Der Weg brauchte {count-moves} und {count-plans} und kostete {$cost}.
say-walk-has-no-path = Der {walker} hat {count-moves} gemacht, und ab {$name} gibt es keinen {path}.
say-walk-is-stuck = Der {walker} hat {count-moves} gemacht und kennt ab {$name} keinen Weg weiter.

## deed
# The narration of generators, and of solvers that walk. $name is where the algorithm now is.
# $added and $changed are the next two sentences, where those apply.
deed-added = Füge {$names} zur {frontier} hinzu.
deed-changed = Das ändert {count-cells}.
deed-survey = Finde den nächsten {node} des Graphen und verbinde ihn mit allen, die er sieht.
deed-join-parts = Verbinde {$from} mit {$to}: Die Form hatte sie voneinander getrennt.
deed-braid = Öffne die Sackgasse {$from} nach {$to}; so entsteht eine Schleife.
deed-tunnel = Grabe durch {$name}, damit der {start} mit jedem {goal} verbunden ist.
deed-fill = Fülle {$name}.
deed-walk = Gehe von {$from} nach {$name}.
deed-link = Entferne die {wall} zwischen {$from} und {$to}.
deed-unlink = Setze {a-wall} zwischen {$from} und {$to}.
deed-move = Gehe zu {$name}. {$changed}
deed-other = {$changed}
deed-start-at-random = Beginne bei {$name}, zufällig gewählt.
deed-carve-at-random = Grabe von {$from} nach {$to}, einem zufällig gewählten unbesuchten {neighbour}n.
deed-aldous-broder-old = Gehe zufällig zu {$name}: Diese {cell} gehört schon zum {maze}.
deed-aldous-broder-new = Gehe zufällig zu {$to}. Diese {cell} ist neu: Grabe den Zugang von {$from}.
deed-backtracker-start = Beginne bei {$name}, zufällig gewählt, und lege die {cell} auf den {stack}.
deed-backtracker-carve = Grabe von {$from} nach {$to}, einem zufällig gewählten unbesuchten {neighbour}n, und lege ihn auf den {stack}.
deed-backtracker-pop = {$from} hat keinen unbesuchten {neighbour}n: Nimm die {cell} vom {stack}.
deed-binary-tree-none = {$name} hat keine Seite zur Ecke hin und öffnet daher keine.
deed-binary-tree-open = Öffne {$from} nach {$to}, zufällig unter den Seiten zur Ecke hin.
deed-caves-scatter = Mache jede {cell} der Zeile {$row} mit etwas Zufall zu Fels. {$changed}
deed-caves-smooth = Gleiche jede {cell} der Zeile {$row} der Mehrheit ringsum an. {$changed}
deed-caves-fill = Fülle den Hohlraum bei {$name}: Er ist zu klein für eine Höhle.
deed-caves-dig = Grabe durch {$name}, auf dem kürzesten Tunnel zwischen zwei Höhlen.
deed-division-build = Baue die {wall} durch diese Kammer weiter, zwischen {$from} und {$to}.
deed-eller-apart = Verbinde {$name} nicht nach rechts.
deed-eller-join = Verbinde {$from} mit {$to}: Sie lagen in verschiedenen Mengen, die nun vereinigt werden.
deed-growing-tree-carve = Wähle {$from}, grabe zum unbesuchten {neighbour}n {$to} und mache ihn aktiv.
deed-growing-tree-retire = Wähle {$name}: Die {cell} hat keinen unbesuchten {neighbour}n und ist nicht mehr aktiv.
deed-hunt-scan = Es geht nicht weiter: Suche in Zeile {$row} eine unbesuchte {cell} neben dem {maze}.
deed-hunt-join = {$from} ist die erste unbesuchte {cell} neben dem {maze}: Verbinde sie mit {$to} und gehe von dort weiter.
deed-kruskal-merge = Die {wall} zwischen {$from} und {$to} ist die nächste, die zwei Mengen trennt: Entferne sie und vereinige die Mengen.
deed-prim-take = Entnimm {$from} zufällig der {frontier} und verbinde die {cell} mit {$to} im {maze}. {$added}
deed-prim-begin = Beginne das {maze} bei {$from}, zufällig gewählt. {$added}
deed-rooms-room = Grabe eine Zeile eines Raums. {$changed}
deed-rooms-corridor = Grabe durch {$name}, auf einem Gang zwischen zwei Räumen.
deed-scatter-block = Sperre {$name}, zufällig gewählt.
deed-sidewinder-end = {$name} beendet den Lauf.
deed-sidewinder-on = Der Lauf geht von {$from} nach {$to} weiter.
deed-sidewinder-up = Öffne den Lauf bei {$from}, zufällig gewählt, nach oben und beginne einen neuen.
deed-sidewinder-shut = Über diesem Lauf liegt nichts, also öffnet er sich nicht nach oben.
deed-wilson-walk = Die Irrfahrt ist bei {$name}.
deed-wilson-erase = Die Irrfahrt trifft sich bei {$name} selbst: Lösche die Schleife.
deed-wilson-carve = Grabe entlang der Irrfahrt, von {$from} nach {$to}.
deed-fill-dead-end = Fülle {$name}: höchstens ein Ausgang, und weder {start} noch {goal}.
deed-random-step = Gehe von {$from} nach {$name}, zufällig gewählt unter den unbesuchten {neighbours}.
deed-tremaux-on = Nimm den unmarkierten Gang von {$from} nach {$name} und markiere ihn einmal.
deed-tremaux-back = Gehe von {$from} zurück nach {$name} und markiere den Gang ein zweites Mal: Er führte zu nichts Neuem.
deed-follow-wall = Gehe von {$from} nach {$name}: der erste offene Weg, auf der Seite der Hand, sobald es {a-wall} gibt.

## code
# The pseudocode of the solvers. Keep the lines short: they are not wrapped.
code-queue-of-start = {queue} = [{start}]
code-queue-of-starts = {queue} = die {starts}, der Reihe nach
code-stack-of-start = {stack} = [{start}]
code-stack-of-starts = {stack} = die {starts}, der erste oben
code-frontier-of-start = {frontier} = {"{"}{start}{"}"}
code-frontier-of-starts = {frontier} = die {starts}, je mit {g} = 0
code-if-start-is-goal = wenn {start} {a-goal} ist: gib ihn zurück
code-if-a-start-is-goal = wenn {a-start} {a-goal} ist: gib ihn zurück
code-while-queue = solange {queue} nicht leer:
code-while-stack = solange {stack} nicht leer:
code-while-frontier = solange {frontier} nicht leer:
code-take-first = n = entnimm das erste
code-take-first-path = p = entnimm den ersten {path}
code-take-top = n = entnimm das oberste
code-take-top-and-mark = n = entnimm das oberste, nun {visited}
code-take-top-path = p = entnimm den obersten {path}
code-take-lowest-g = n = entnimm das kleinste {g}
code-take-path-of-lowest-g = p = entnimm den {path} mit kleinstem {g}
code-take-lowest-h = n = entnimm das kleinste {h}
code-take-path-of-lowest-h = p = entnimm den {path} mit kleinstem {h}
code-take-lowest-f = n = entnimm das kleinste {f}
code-take-path-of-lowest-f = p = entnimm den {path} mit kleinstem {f}
code-take-weighted = n = entnimm das kleinste {g} + Gewicht × {h}
code-take-weighted-path = p = entnimm das kleinste {g} + Gewicht × {h}
code-ties-nearest = (Gleichstand: kleinstes {h}, dann ältestes)
code-ties-oldest = (Gleichstand: das älteste)
code-ties-newest = (Gleichstand: das neueste)
code-ties-name = (Gleichstand: nach Name, dann ältestes)
code-ties-path = (Gleichstand: nach den Namen im {path})
code-end-of-path = n = das Ende von p
code-if-expanded-skip = wenn n schon {expanded}: überspringe p
code-if-goal-return-p = wenn n {a-goal} ist: gib p zurück
code-if-goal-return-path = wenn n {a-goal} ist: gib den {path} zurück
code-for-neighbours = für jeden {neighbour}n m von n:
code-for-neighbours-reversed = für jeden {neighbour}n m, rückwärts:
code-for-unexpanded-neighbours = für jeden nicht {expanded}en {neighbour}n m:
code-only-first-goal = (sind {goals} darunter, nur das erste {goal})
code-if-new = wenn m neu ist:
code-if-not-visited = wenn m nicht {visited} ist:
code-if-cheaper = wenn {g}(n) + {cost} < {g}(m):
code-if-on-path-skip = wenn m auf p liegt: überspringe m
code-if-at-limit-cut = wenn Tiefe(n) = Grenze: schneide m ab
code-add-to-back = hänge m hinten an
code-push = lege m obenauf, auch wenn schon darin
code-add = füge m zur {frontier} hinzu
code-set-g-and-add = setze {g}(m), füge m zur {frontier} hinzu
code-add-path-to-back = hänge p + m hinten an
code-push-path = lege p + m obenauf
code-add-path = füge p + m zur {frontier} hinzu
code-if-m-is-goal-return-path = wenn m {a-goal} ist: gib den {path} zurück
code-if-m-is-goal-return-p = wenn m {a-goal} ist: gib p + m zurück
code-stop = halte an
code-no-path = kein {path}
code-give-up-if-cut = gib auf, wenn abgeschnitten; sonst kein {path}
code-out-of-steps = (höchstens max_steps {steps})
code-two-queues = {queue}n = [{start}] und [{goals}]
code-while-neither-empty = solange keine leer ist:
code-for-layer = für jedes n der Ebene dieser Seite:
code-if-both-have-n = wenn beide n haben: gib den {path} zurück
code-if-new-to-side = wenn m für diese Seite neu ist:
code-add-to-side = füge m ihrer {queue} hinzu
code-if-both-have-m = wenn beide m haben: gib den {path} zurück
code-change-sides = wechsle die Seite
code-two-frontiers = {frontier}en = {"{"}{start}{"}"} und {"{"}{goals}{"}"}
code-while-better-meeting = solange hier ein {f} < bestes Treffen:
code-take-lowest-f-of-side = n = entnimm das kleinste {f} dieser Seite
code-set-g-and-note-meeting = setze {g}(m), füge m hinzu, merke Treffen
code-return-best-meeting = gib das beste Treffen zurück, falls vorhanden
code-bound-is-zero = {bound} = 0
code-bound-is-h = {bound} = {h}({start})
code-repeat-with-stack = wiederhole, mit {stack} = [{start}]:
code-if-expanded-this-round = wenn n in der Runde {expanded}: überspringe p
code-d-is-depth = d = Tiefe(n) + 1
code-d-is-cost = d = {g}(n) + {cost}
code-if-ever-lower = wenn m je ein kleineres d hatte: überspringe m
code-if-same-this-round = wenn m dies d in der Runde hatte: überspringe m
code-f-is-d = {f} = d
code-f-is-d-and-h = {f} = d + {h}(m)
code-if-within-bound = wenn {f} <= {bound}:
code-if-none-too-high = wenn kein {f} zu groß war: kein {path}
code-raise-bound = {bound} = das kleinste zu große {f}
code-for-jump-points = für jeden Sprungpunkt m auf Strahlen ab n:
code-if-jump-cheaper = wenn {g}(n) + Abstand < {g}(m):
code-join-nodes = verbinde die {nodes}, die einander sehen
code-for-joined-nodes = für jeden mit n verbundenen {node} m:
code-if-edge-cheaper = wenn {g}(n) + Gewicht < {g}(m):
code-parent-in-sight = p = {parent}(n), wenn er m sieht, sonst n
code-if-line-cheaper = wenn {g}(p) + Abstand(p, m) < {g}(m):
code-set-g-and-parent = setze {g}(m), {parent}(m) = p
code-number-goals = gib jedem {goal} die 0 und reihe es ein
code-for-predecessors = für jedes m, das zu n führt:
code-if-no-number = wenn m keine Zahl hat:
code-number-higher = gib m eins mehr, reihe es ein
code-walk-downhill = gehe vom {start} aus bergab
code-list-dead-ends = liste die Sackgassen auf
code-while-one-left = solange eine übrig ist:
code-fill-dead-end = fülle sie, und nimm neue auf
code-search-rest = durchsuche den Rest in die Breite
code-return-any-path = gib den {path} zurück, falls vorhanden
code-stand-at-start = stelle dich auf den {start}
code-while-not-at-goal = solange kein {goal} erreicht ist:
code-if-boxed-in = wenn eingeschlossen oder zu alt: gib auf
code-random-step = gehe zu einem zufälligen unbesuchten {neighbour}n
code-if-new-place = wenn an neuer Stelle oder zurückgekehrt,
code-and-unmarked = und ein Gang ist unmarkiert:
code-take-and-mark = nimm ihn, markiere ihn einmal
code-else-if-at-start = sonst, wenn am {start}: kein {path}
code-else-go-back = sonst: kehre um, markiere ihn zweimal
code-if-no-wall-yet = wenn noch keine {wall} gefunden: suche eine
code-else-follow-hand = sonst: nimm den ersten Weg auf der Handseite
code-if-no-way-stop = wenn kein Weg, oder schon so gegangen: halte an
code-step = gehe weiter
code-repair-begin = {rhs}({goal}) = 0, km = 0, {queue} = {"{"}{goal}{"}"}
code-repeat = wiederhole:
code-while-cost-wrong = solange {cost} beim {walker} unsicher:
code-take-lowest-key = n = entnimm den kleinsten {key}
code-key-is = ({key} = [min({g}, {rhs}) + {h}; min({g}, {rhs})])
code-h-is = ({h} = {estimate} zum {walker} + km)
code-if-rhs-lower = wenn {rhs}(n) < {g}(n): {g}(n) = {rhs}(n)
code-else-forget-g = sonst: vergiss {g}(n)
code-update-around = aktualisiere {rhs} und {queue} um n
code-if-walker-has-no-cost = wenn {cost} beim {walker} fehlen: kein {path}
code-plan-steps = plane jeden {move} zum kleinsten {cost} + {g}
code-walk-until = folge dem {plan}, bis
code-at-goal-stop = {a-goal} erreicht ist: halte an
code-or-sees-change = oder eine wichtige Änderung sichtbar wird
code-raise-km = km = km + {estimate} des gegangenen Stücks
code-update-at-changes = aktualisiere dort {rhs} und {queue}
code-new-wall = (eine neue {wall} verliert ihr {g} sofort)

## carve
# The pseudocode of the generators.
carve-stand-anywhere = stelle dich auf eine zufällige {cell}
carve-while-some-unvisited = solange eine {cell} unbesucht ist:
carve-step-at-random = gehe zu einem zufälligen {neighbour}n
carve-if-unvisited = wenn er unbesucht ist: grabe den Zugang
carve-push-any = lege eine zufällige {cell} auf den {stack}
carve-while-stack = solange der {stack} nicht leer ist:
carve-if-top-has-neighbour = wenn die oberste unbesuchte {neighbours} hat:
carve-and-push = grabe zufällig zu einem, lege ihn obenauf
carve-else-pop = sonst: entferne die oberste
carve-for-cells = für jede {cell}:
carve-if-side-to-corner = wenn sie eine Seite zur Ecke hin hat:
carve-open-side = öffne zufällig eine solche Seite
carve-rock-by-chance = mache jede {cell} mit etwas Zufall zu Fels
carve-three-times = dreimal, für alle {cells} zugleich:
carve-majority = Fels, wenn ringsum meist Fels, sonst Boden
carve-it-counts-too = (sie zählt mit; außerhalb ist Fels)
carve-fill-hollows = fülle die kleinen Hohlräume
carve-dig-tunnels = grabe Tunnel zwischen den Höhlen
carve-one-chamber = Kammern = [das ganze Gitter]
carve-while-chamber = solange eine Kammer dicker als eine {cell} ist:
carve-build-wall = ziehe {a-wall} mit einer Lücke hindurch
carve-two-chambers = ihre beiden Teile sind Kammern
carve-for-rows = für jede Zeile:
carve-by-coin = nach Münzwurf, in der letzten Zeile immer:
carve-join-right = verbinde nach rechts, wenn Mengen verschieden
carve-unless-last-row = außer in der letzten Zeile:
carve-join-down = verbinde jede Menge mindestens einmal abwärts
carve-join-merges = (jede Verbindung vereinigt zwei Mengen)
carve-one-active = aktiv = [eine zufällige {cell}]
carve-while-active = solange aktiv nicht leer ist:
carve-pick = wähle eine der {cells}
carve-if-has-neighbour = wenn sie unbesuchte {neighbours} hat:
carve-and-activate = grabe zu einem, mache ihn aktiv
carve-else-retire = sonst: entferne sie aus aktiv
carve-repeat-until-scan = wiederhole, bis die Suche nichts findet:
carve-while-neighbour = solange es unbesuchte {neighbours} gibt:
carve-at-random = grabe zufällig zu einem
carve-scan = suche eine unbesuchte {cell} am {maze}
carve-join-and-stand = verbinde sie mit dem {maze}, gehe dorthin
carve-own-sets = lege jede {cell} in eine eigene Menge
carve-for-walls = für jede {wall}, in zufälliger Folge:
carve-if-sets-differ = wenn ihre {cells} in verschiedenen Mengen sind:
carve-and-merge = entferne sie, vereinige die Mengen
carve-one-on-frontier = {frontier} = {"{"}eine zufällige {cell}{"}"}
carve-take-at-random = entnimm ihr eine zufällige {cell}
carve-join-to-maze = verbinde sie mit einem {neighbour}n im {maze}
carve-add-neighbours = füge neue {neighbours} zur {frontier} hinzu
carve-first-only-begins = (die erste {cell} beginnt nur das {maze})
carve-plots = teile den Fels in Parzellen
carve-rooms = grabe in jede einen Raum
carve-for-plots = für benachbarte Parzellen, in zufälliger Folge:
carve-if-apart = wenn sie getrennt sind, oder per Zufall:
carve-corridor = grabe einen Gang zwischen ihren Räumen
carve-shuffle = mische die {cells}
carve-block-first = sperre die ersten davon
carve-for-cells-of-rows = für jede {cell} jeder Zeile:
carve-add-to-run = füge sie dem Lauf hinzu
carve-if-cell-to-right = wenn rechts eine {cell} liegt und entweder
carve-nothing-above-or-coin = nichts darüber ist oder die Münze es will:
carve-right = grabe nach rechts
carve-else-up = sonst: öffne eine zufällige {cell} nach oben
carve-new-run = und beginne einen neuen Lauf
carve-run-stays-shut = (ein Lauf ohne etwas darüber bleibt zu)
carve-one-in-maze = nimm eine zufällige {cell} ins {maze}
carve-for-cells-outside = für jede {cell}, die nicht im {maze} ist:
carve-walk-until-maze = gehe zufällig bis zum {maze}
carve-erasing-loops = und lösche jede Schleife sofort
carve-along-walk = grabe entlang des Wegs

## rule
# The task of a question sheet. $from and $to are filled by the entries that follow.
rule-run = Führen Sie {$solver} {$from} {$to} aus.
rule-run-with-no-goal = Führen Sie {$solver} {$from} aus, ohne {goal}.
rule-walk = Planen Sie mit {$solver} einen Weg {$from} {$to}.
rule-from-named = von {$name}
rule-from-all-named = von den {starts} {$names} (in dieser Reihenfolge)
rule-from-start = vom {start}
rule-from-all = von allen {starts} zugleich
rule-to-named = nach {$names}
rule-to-goal = zum {goal}
rule-to-any = zu einem beliebigen {goal}
# Its rules. $entry is `path`, `node` or `cell`.
rule-shared = Diese Regeln gelten für jede Suche.
rule-no-diagonals = Es gibt keine diagonalen {moves}.
rule-corners-forbid = Für einen diagonalen {move} müssen beide Wege um die Ecke frei sein.
rule-corners-allow = Für einen diagonalen {move} muss ein Weg um die Ecke frei sein.
rule-corners-squeeze = Ein diagonaler {move} darf eine Ecke schneiden oder zwischen zwei gesperrten {cells} hindurchführen.
rule-move-costs = Ein {move} kostet {$straight}.
rule-move-costs-on-terrain = Ein {move} kostet {$straight}, mal die {cost} der betretenen {cell}.
rule-moves-cost = Ein gerader {move} kostet {$straight} und ein diagonaler {$diagonal}.
rule-moves-cost-on-terrain = Ein gerader {move} kostet {$straight} und ein diagonaler {$diagonal}, mal die {cost} der betretenen {cell}.
rule-root-of-two = die Wurzel aus 2
rule-no-estimate = Die {estimate} {h} ist 0.
rule-estimate =
    {$goals ->
        [one] Die {estimate} {h} ist {$distance} zum {goal}.
       *[other] Die {estimate} {h} ist {$distance} zum nächsten {goal}.
    }
rule-priced-estimate =
    {$goals ->
        [one] Die {estimate} {h} ist {$distance} zum {goal}, bewertet zum günstigsten Satz aller {moves}.
       *[other] Die {estimate} {h} ist {$distance} zum nächsten {goal}, bewertet zum günstigsten Satz aller {moves}.
    }
rule-scaled-estimate =
    {$goals ->
        [one] Die {estimate} {h} ist {$distance} zum {goal}, mal {$factor}.
       *[other] Die {estimate} {h} ist {$distance} zum nächsten {goal}, mal {$factor}.
    }
rule-octile-estimate =
    {$goals ->
        [one] Die {estimate} {h} ist {$distance} zum {goal}, wobei ein gerader {move} {$straight} zählt und ein diagonaler {$diagonal}.
       *[other] Die {estimate} {h} ist {$distance} zum nächsten {goal}, wobei ein gerader {move} {$straight} zählt und ein diagonaler {$diagonal}.
    }
rule-over-root-of-two = {$cost} geteilt durch die Wurzel aus 2
rule-euclidean = die Luftlinie
rule-fewest-moves = die Zahl der {moves}, ohne Rücksicht auf {walls},
rule-manhattan = die Manhattan-Distanz
rule-octile = die oktile Distanz
rule-chebyshev = die Tschebyschow-Distanz
rule-the-entry =
    {$entry ->
        [path] den {path}
        [node] den {node}
       *[other] die {cell}
    }
rule-take-oldest = Entnehmen Sie stets {rule-the-entry} mit der längsten Wartezeit.
rule-take-top = Entnehmen Sie stets {rule-the-entry} oben auf dem {stack}.
rule-take-lowest-g = Entnehmen Sie stets {rule-the-entry} mit den kleinsten bisherigen {cost} {g}.
rule-take-lowest-h = Entnehmen Sie stets {rule-the-entry} mit dem kleinsten {h}.
rule-take-lowest-f = Entnehmen Sie stets {rule-the-entry} mit dem kleinsten {f} = {g} + {h}.
rule-take-weighted = Entnehmen Sie stets {rule-the-entry} mit dem kleinsten {f} = {g} + {$weight} × {h}.
rule-ties-nearest = Bei Gleichstand gewinnt das kleinste {h}, dann der älteste Eintrag.
rule-ties-oldest = Bei Gleichstand gewinnt der älteste Eintrag.
rule-ties-newest = Bei Gleichstand gewinnt der neueste Eintrag.
rule-ties-name = Bei Gleichstand gewinnt der alphabetisch erste Name, dann der älteste Eintrag.
rule-ties-path = Bei Gleichstand entscheiden die Namen in jedem {path}, in lexikografischer Ordnung.
rule-nameless-last = {cells} ohne Namen kommen zuletzt, nach Spalte und dann nach Zeile.
rule-order = Prüfen Sie die {neighbours} in der Reihenfolge {$directions}.
rule-order-at-centre = Prüfen Sie von der Mitte aus {$names}.
rule-order-by-name = Prüfen Sie die {neighbours} in der Reihenfolge ihrer Namen.
rule-order-as-listed = Prüfen Sie die {neighbours} in der Reihenfolge, in der ihre {edges} aufgeführt sind.
rule-order-spelled-out = Prüfen Sie die {neighbours} in dieser Reihenfolge: {$orders}.
rule-order-from = von {$name} aus {$names}
rule-first-on-top = Legen Sie die {neighbours} so ab, dass der erste oben liegt.
rule-prune-expanded = Fügen Sie für jeden {neighbour}n einen {path} hinzu, aber überspringen Sie einen entnommenen {path}, wenn sein Ende schon {expanded} wurde.
rule-prune-expanded-in-round = Fügen Sie für jeden {neighbour}n einen {path} hinzu, aber überspringen Sie einen entnommenen {path}, wenn sein Ende in dieser Runde {expanded} wurde.
rule-prune-cycles = Fügen Sie einen {path} für jeden {neighbour}n hinzu, der noch nicht auf dem {path} liegt.
rule-prune-none = Fügen Sie für jeden {neighbour}n einen {path} hinzu, auch wenn er schon erreicht wurde.
rule-skip-worse =
    {$entry ->
        [node] Überspringen Sie einen Weg zu einem {node}, wenn Sie je einen besseren hatten oder in dieser Runde einen gleich guten.
       *[other] Überspringen Sie einen Weg zu einer {cell}, wenn Sie je einen besseren hatten oder in dieser Runde einen gleich guten.
    }
rule-add-once =
    {$entry ->
        [node] Fügen Sie jeden {node} nur einmal hinzu.
       *[other] Fügen Sie jede {cell} nur einmal hinzu.
    }
rule-push-again =
    {$entry ->
        [node] Legen Sie keinen {node} ab, der schon {expanded} wurde; liegt einer schon im {stack}, kommt er nach oben.
       *[other] Legen Sie keine {cell} ab, die schon {expanded} wurde; liegt eine schon im {stack}, kommt sie nach oben.
    }
rule-improve =
    {$entry ->
        [node] Finden Sie einen günstigeren Weg zu einem {node}, so ersetzen Sie seinen Eintrag durch einen neuesten.
       *[other] Finden Sie einen günstigeren Weg zu einer {cell}, so ersetzen Sie ihren Eintrag durch einen neuesten.
    }
rule-improve-and-reopen =
    {$entry ->
        [node] Finden Sie einen günstigeren Weg zu einem {node}, so fügen Sie ihn als neuesten Eintrag statt des alten hinzu, auch wenn er schon {expanded} wurde.
       *[other] Finden Sie einen günstigeren Weg zu einer {cell}, so fügen Sie sie als neuesten Eintrag statt des alten hinzu, auch wenn sie schon {expanded} wurde.
    }
rule-improve-unless-expanded =
    {$entry ->
        [node] Finden Sie einen günstigeren Weg zu einem {node}, so fügen Sie ihn als neuesten Eintrag statt des alten hinzu, außer er wurde schon {expanded}.
       *[other] Finden Sie einen günstigeren Weg zu einer {cell}, so fügen Sie sie als neuesten Eintrag statt des alten hinzu, außer sie wurde schon {expanded}.
    }
rule-stop-when-empty = Hören Sie auf, wenn die {frontier} leer ist.
rule-stop-late = Hören Sie auf, wenn Sie {a-goal} entnehmen, nicht schon, wenn Sie es finden.
rule-stop-early = Hören Sie auf, sobald Sie {a-goal} finden, und expandieren Sie es nicht.
rule-limit = Fügen Sie keinen {path} hinzu, der mehr als {count-moves} hat.
rule-max-steps = Führen Sie höchstens {count-steps} aus.

## compare
# The notes on the picture of `mazereel compare`. $deeds and $fault are filled by the entries below.
compare-step = {step} {$number}: Die Suche {$deeds}.
compare-tie = Das ist ein Gleichstand und kein Fehler.
compare-fault = Fehler in {step} {$number}: {CAPITAL($fault)}.
compare-stopped = hat aufgehört
compare-expands = {expanded} {$name}
compare-moves = geht zu {$name}
compare-expands-nothing = {expanded} keine {cell}
compare-does-not-open = öffnet {$name} nicht
compare-opens = öffnet {$name}
compare-opens-with = öffnet {$name} mit {g} = {$cost}
compare-ends-through = endet mit einem {path} über {$name}, der {$cost} kostet
compare-ends-without = endet ohne einen solchen {path}

## fault
fault-illegal = sie verletzt die Regeln
fault-illegal-at = sie verletzt bei {$name} die Regeln
fault-cannot-go = von {$from} nach {$to} geht es nicht
fault-diagonal = von {$from} nach {$to} geht es nicht, denn es gibt keine diagonalen {moves}
fault-corner = von {$from} nach {$to} geht es nicht, denn das schneidet eine Ecke
fault-squeeze = von {$from} nach {$to} geht es nicht, denn zwei {walls} stoßen dort aneinander
fault-opens-out-of-reach = sie öffnet {$name}, wohin von keiner {expanded}en {cell} ein {move} führt
fault-wrong-g = {$name} erhält {g} = {$given}, aber der {parent} {$from} hat {$before} und der {move} kostet {$price}, was {$sum} ergibt
fault-overestimate = die {estimate} bei {$name} ist {$given}, aber der günstigste Weg von dort kostet {$cheapest}
fault-not-waiting = sie entnimmt {$name}, was nicht in der {frontier} ist
fault-out-of-order = sie entnimmt {$name}, aber {$objection}
fault-ahead-in-queue = {$name} steht in der {queue} eine Ebene weiter vorn
fault-higher-on-stack = {$name} liegt im {stack} weiter oben
fault-lower-waits = {$name} wartet mit {$letter} = {$least}, also weniger als {$taken}
fault-repeat = sie {expanded} {$name} erneut, ohne besseres {g}
fault-missed-neighbour = sie öffnet {$name} nicht, einen neuen {neighbour}n von {$from}
fault-missed-improvement = {$name} behält {g} = {$kept}, obwohl der Weg über {$from} nur {$offered} kostet
fault-early-goal = sie hört auf, sobald sie das {goal} {$name} findet, ohne es zu entnehmen; {$objection}
fault-finds-no-path = sie findet keinen {path}, aber es gibt einen, der {$cheapest} kostet
fault-stops-with-no-path = sie hört ohne {path} auf, aber es gibt einen, der {$cheapest} kostet
fault-longer-path = ihr {path} hat {count-moves}, der kürzeste {$fewest}
fault-dearer-path = ihr {path} kostet {$cost}, der günstigste {$cheapest}
fault-other-kind = sie ist eine korrekte {$kind}, verlangt war aber {$wanted}
fault-with-result = {$fault}; {$result}
fault-breadth-first = Breitensuche
fault-depth-first = Tiefensuche
fault-uniform-cost = uniforme Kostensuche
fault-greedy = gierige Suche
fault-astar = A*-Suche
