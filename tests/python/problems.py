"""Seeded maps and graphs for the students' programs, with their right answers."""

import heapq
import json
import math
import random
from dataclasses import dataclass, field
from typing import Generic, TypeVar

Cell = tuple[int, int] | str
Item = TypeVar("Item")
SIDES = [(0, -1), (-1, 0), (0, 1), (1, 0)]
CORNERS = [(-1, -1), (-1, 1), (1, 1), (1, -1)]


@dataclass
class Move:
    to: Cell
    # What the ground or the edge costs, before a diagonal makes it dearer.
    ground: float
    is_diagonal: bool = False


@dataclass
class Problem:
    scene: dict[str, object]
    start: Cell
    goal: Cell
    moves: dict[Cell, list[Move]]
    # The scene's own estimates, which on some graphs are bad ones.
    h: dict[Cell, float] = field(default_factory=dict)
    has_good_h: bool = True

    def neighbours(self, cell: Cell, diagonal: float = math.sqrt(2)) -> list[tuple[Cell, float]]:
        return [(m.to, m.ground * (diagonal if m.is_diagonal else 1)) for m in self.moves[cell]]

    def to_goal(self, counts_moves: bool = False) -> dict[Cell, float]:
        """The least cost from each cell, by Bellman and Ford's method."""
        least = dict.fromkeys(self.moves, math.inf)
        least[self.goal] = 0
        has_changed = True
        while has_changed:
            has_changed = False
            for cell in self.moves:
                for to, cost in self.neighbours(cell):
                    through = least[to] + (1 if counts_moves else cost)
                    if through < least[cell] - 1e-12:
                        least[cell] = through
                        has_changed = True
        return least

    def cost_of(self, path: list[Cell]) -> float:
        pairs = zip(path, path[1:], strict=False)
        return sum(dict(self.neighbours(cell)).get(to, math.inf) for cell, to in pairs)


def random_map(seed: int, width: int, height: int) -> Problem:
    dice = random.Random(seed)
    has_diagonals = seed % 2 == 1
    symbols = "....#" if seed % 3 else "....#2359"
    rows = [[dice.choice(symbols) for _ in range(width)] for _ in range(height)]
    start = (0, dice.randrange(height))
    goal = (width - 1, dice.randrange(height))
    rows[start[1]][start[0]] = "S"
    rows[goal[1]][goal[0]] = "G"
    ground = {
        (x, y): float(symbol) if symbol.isdigit() else 1.0
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol != "#"
    }
    moves: dict[Cell, list[Move]] = {}
    h: dict[Cell, float] = {}
    for x, y in ground:
        moves[x, y] = []
        for dx, dy in SIDES + CORNERS * has_diagonals:
            if all(cell in ground for cell in [(x + dx, y + dy), (x + dx, y), (x, y + dy)]):
                moves[x, y].append(Move((x + dx, y + dy), ground[x + dx, y + dy], dx * dy != 0))
        short, long = sorted([abs(x - goal[0]), abs(y - goal[1])])
        h[x, y] = long + short * (math.sqrt(2) - 1 if has_diagonals else 1)
    walls = [[x, y] for y in range(height) for x in range(width) if (x, y) not in ground]
    terrain = [{"area": [x, y, 1, 1], "cost": cost} for (x, y), cost in ground.items() if cost > 1]
    scene: dict[str, object] = {
        "grid": f"{width}x{height}",
        "start": start,
        "goal": goal,
        "walls": walls or None,
        "terrain": terrain or None,
        "rules": {"moves": 8 if has_diagonals else 4},
    }
    return Problem(scene, start, goal, moves, h)


def random_graph(seed: int, size: int) -> Problem:
    dice = random.Random(seed)
    names = ["S", *"ABCDEFHIJKLM"[: size - 2], "G"]
    unit = [1, 0.001, 0.1][seed % 3]
    is_directed = seed % 4 == 0
    pairs = {(dice.choice(names[max(0, at - 3) : at]), names[at]) for at in range(1, size)}
    for _ in range(size):
        first, second = dice.sample(names, 2)
        if (second, first) not in pairs:
            pairs.add((first, second))
    edges = [(a, b, round(dice.randint(1, 9) * unit, 3)) for a, b in sorted(pairs)]
    moves: dict[Cell, list[Move]] = {name: [] for name in names}
    for first, second, cost in edges:
        moves[first].append(Move(second, cost))
        if not is_directed:
            moves[second].append(Move(first, cost))
    problem = Problem({}, "S", "G", moves, has_good_h=seed % 5 < 3)
    # The estimates are consistent, or only admissible, or too high.
    highest_share = [0.0, 0.0, 0.0, 1.0, 2.5][seed % 5]
    for name, least in problem.to_goal().items():
        share = dice.uniform(0, highest_share) if highest_share else 0.5
        problem.h[name] = round(min(least, 99 * unit) * share, 4)
    graph = {"edges": edges, "h": problem.h, "directed": is_directed}
    problem.scene = {"graph": graph, "start": "S", "goal": "G"}
    return problem


def problems(count: int, is_small: bool) -> list[Problem]:
    """So many maps and as many graphs. Small ones have a path, and suit a tree search."""
    maps: list[Problem] = []
    seed = 0
    while len(maps) < count:
        problem = random_map(seed, *((4, 3) if is_small else (14, 9)))
        if not is_small or problem.to_goal()[problem.start] < math.inf:
            maps.append(problem)
        seed += 1
    return maps + [random_graph(seed, 6 if is_small else 11) for seed in range(count)]


class Trace:
    """The lines that a program logs."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.path: list[Cell] = []

    def emit(self, event: str, **keys: object) -> None:
        named = {key.replace("_", "-"): value for key, value in keys.items() if value is not None}
        self.lines.append(json.dumps({"event": event, **named}))

    def finish(self, path: list[Cell]) -> None:
        self.path = path
        self.emit("path", cells=path)

    def finish_by(self, parents: dict[Cell, Cell], goal: Cell) -> None:
        path = [goal]
        while path[-1] in parents:
            path.append(parents[path[-1]])
        self.finish(path[::-1])


class Heap(Generic[Item]):
    """A priority queue that gives up the oldest of equals first."""

    def __init__(self) -> None:
        self.entries: list[tuple[float, int, Item]] = []
        self.arrivals = 0

    def push(self, key: float, item: Item) -> None:
        self.arrivals += 1
        heapq.heappush(self.entries, (key, self.arrivals, item))

    def pop(self) -> Item:
        return heapq.heappop(self.entries)[2]

    def __bool__(self) -> bool:
        return bool(self.entries)
