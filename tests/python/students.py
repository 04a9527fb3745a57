"""Searches as students write them, some correct and some faulty, run on many problems.

usage: students.py FOLDER

Writes a scene for each run into FOLDER, beside its trace, and prints a line of JSON for each.
"""

import json
import math
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from problems import Cell, Heap, Problem, Trace, problems

Search = Callable[[Problem, Trace], None]


@dataclass(frozen=True)
class BestFirst:
    """A* with a heap, a table of g and a closed set, and the ways in which students vary it."""

    weigh_g: float = 1
    weigh_h: float = 1
    # What h is multiplied by, before it is used and logged.
    h_share: float = 1
    diagonal: float = math.sqrt(2)
    unit: float = 1
    places: int = 12
    h_places: int = 12
    logs: str = "parent g h"
    logs_improvements: bool = True
    logs_stale_entries: bool = False
    expands_stale_entries: bool = False
    logs_expansion_last: bool = False
    logs_goal: bool = True
    reopens: bool = False
    declares: str = ""
    fault: str = ""

    def __call__(self, problem: Problem, trace: Trace) -> None:
        if self.declares:
            trace.emit("solver", frontier=self.declares, weight=self.weigh_h or None)
        g = {problem.start: 0.0}
        parents: dict[Cell, Cell] = {}
        closed: set[Cell] = set()
        frontier = Heap[Cell]()
        frontier.push(0, problem.start)
        while frontier:
            cell = frontier.pop()
            if cell in closed and not self.expands_stale_entries:
                if self.logs_stale_entries:
                    trace.emit("expand", cell=cell)
                continue
            closed.add(cell)
            if cell == problem.goal:
                if self.logs_goal:
                    trace.emit("expand", cell=cell)
                return trace.finish_by(parents, cell)
            if not self.logs_expansion_last:
                trace.emit("expand", cell=cell)
            for to, cost in problem.neighbours(cell, self.diagonal):
                new_g = self.g_through(g[cell], cost)
                is_new = to not in g
                if not is_new and not self.improves(new_g, g[to], to in closed):
                    continue
                closed.discard(to)
                g[to] = new_g
                if is_new or self.fault != "keeps the first parent":
                    parents[to] = cell
                h = problem.h[to] * self.h_share * self.unit
                if is_new or self.logs_improvements:
                    self.log_opening(trace, to, cell, new_g, h)
                if to == problem.goal and self.fault == "stops on pushing the goal":
                    return trace.finish_by(parents, to)
                if is_new or self.fault != "leaves the old priority":
                    frontier.push(self.weigh_g * new_g + self.weigh_h * h, to)
            if self.logs_expansion_last:
                trace.emit("expand", cell=cell)

    def g_through(self, parent_g: float, cost: float) -> float:
        if self.fault == "counts moves":
            return parent_g + 1
        if self.fault == "forgets the parent's g":
            return cost
        return parent_g + cost * self.unit

    def improves(self, new_g: float, old_g: float, is_closed: bool) -> bool:
        if self.fault == "closes on pushing" or (is_closed and not self.reopens):
            return False
        margin = 0.011 if self.fault == "has a fixed tolerance" else 1e-9
        return new_g < old_g - margin

    def log_opening(self, trace: Trace, cell: Cell, parent: Cell, g: float, h: float) -> None:
        keys = {"parent": parent, "g": round(g, self.places), "h": round(h, self.h_places)}
        trace.emit("open", cell=cell, **{key: keys[key] for key in self.logs.split()})


@dataclass(frozen=True)
class PathSearch:
    """A search whose frontier holds whole paths, as in Berkeley's and MIT's courses."""

    order: str
    prune: str
    tests_early: bool = False
    ties_by_name: bool = False
    logs_ids: bool = False

    def __call__(self, problem: Problem, trace: Trace) -> None:
        frontier: list[tuple[list[Cell], float, int]] = [([problem.start], 0, 0)]
        trace.emit("open", cell=problem.start, g=0, id=0 if self.logs_ids else None)
        expanded: set[Cell] = set()
        last_id = 0
        while frontier:
            if self.order == "cheapest":
                frontier.sort(key=lambda entry: (entry[1], str(entry[0]) * self.ties_by_name))
            if self.order == "astar":
                frontier.sort(key=lambda entry: entry[1] + problem.h[entry[0][-1]])
            path, g, path_id = frontier.pop(-1 if self.order == "stack" else 0)
            cell = path[-1]
            if self.prune == "expanded" and cell in expanded:
                continue
            expanded.add(cell)
            trace.emit("expand", cell=cell, id=path_id if self.logs_ids else None)
            if cell == problem.goal:
                return trace.finish(path)
            for to, cost in problem.neighbours(cell):
                if self.prune == "cycles" and to in path:
                    continue
                if self.tests_early and to == problem.goal:
                    return trace.finish([*path, to])
                last_id += 1
                ids = {"id": last_id, "parent_id": path_id} if self.logs_ids else {"parent": cell}
                h = problem.h[to] if self.order == "astar" else None
                trace.emit("open", cell=to, g=g + cost, h=h, **ids)
                frontier.append(([*path, to], g + cost, last_id))


def with_deque(problem: Problem, trace: Trace, style: str) -> None:
    """Breadth first; or with a stack, depth first."""
    parents: dict[Cell, Cell] = {}
    depth = {problem.start: 0}
    marked = set() if "marks on taking" in style else {problem.start}
    frontier: deque[tuple[Cell, Cell | None]] = deque([(problem.start, None)])
    while frontier:
        cell, parent = frontier.pop() if "stack" in style else frontier.popleft()
        if "marks on taking" in style and cell in marked:
            continue
        marked.add(cell)
        if parent is not None:
            parents.setdefault(cell, parent)
        trace.emit("expand", cell=cell)
        if cell == problem.goal:
            return trace.finish_by(parents, cell)
        if "gives up" in style and len(marked) > 6:
            return None
        neighbours = [to for to, _ in problem.neighbours(cell)]
        if "skips the last" in style:
            neighbours = neighbours[:-1]
        for to in sorted(neighbours, key=str) if "by name" in style else neighbours:
            if "overwrites parents" in style and any(to == waiting for waiting, _ in frontier):
                parents[to] = cell
            if to in marked:
                continue
            depth[to] = depth[cell] + 1
            if "no open" not in style:
                g = depth[to] if "logs depth" in style else None
                trace.emit("open", cell=to, parent=cell if g else None, g=g)
            if "early" in style and to == problem.goal:
                trace.emit("expand", cell=to)
                return trace.finish_by({**parents, to: cell}, to)
            if "marks on taking" not in style:
                marked.add(to)
            frontier.append((to, cell))


def recursive(problem: Problem, trace: Trace, logs_parent: bool, deepens: bool = False) -> None:
    """Depth first, one neighbour at a time. If it `deepens`, it does so to ever greater depths."""

    def visit(path: list[Cell], visited: set[Cell], limit: float) -> bool:
        cell = path[-1]
        visited.add(cell)
        trace.emit("expand", cell=cell)
        if cell == problem.goal:
            trace.finish(path)
            return True
        for to, _ in problem.neighbours(cell):
            if len(path) <= limit and to not in (path if deepens else visited):
                trace.emit("open", cell=to, parent=cell if logs_parent else None)
                if visit([*path, to], visited, limit):
                    return True
        return False

    for limit in range(len(problem.moves)) if deepens else [math.inf]:
        if visit([problem.start], set(), limit):
            return


def peeks(problem: Problem, trace: Trace) -> None:
    """Depth first, looking at the top of the stack again for each of its neighbours."""
    stack = [problem.start]
    visited = {problem.start}
    while stack:
        trace.emit("expand", cell=stack[-1])
        if stack[-1] == problem.goal:
            return trace.finish(stack)
        new = [to for to, _ in problem.neighbours(stack[-1]) if to not in visited]
        if new:
            trace.emit("open", cell=new[0])
            visited.add(new[0])
            stack.append(new[0])
        else:
            stack.pop()


def textbook_dijkstra(problem: Problem, trace: Trace, takes_dearest: bool = False) -> None:
    """Queues every cell at first, scans for the nearest, and goes on until none is left."""
    far = 1e9
    g = {cell: 0.0 if cell == problem.start else far for cell in problem.moves}
    parents: dict[Cell, Cell] = {}
    waiting = list(problem.moves)
    for cell in waiting:
        trace.emit("open", cell=cell, g=g[cell])
    while reached := [cell for cell in waiting if g[cell] < far]:
        cell = (max if takes_dearest else min)(reached, key=g.__getitem__)
        waiting.remove(cell)
        trace.emit("expand", cell=cell)
        for to, cost in problem.neighbours(cell):
            if to in waiting and g[cell] + cost < g[to]:
                g[to] = g[cell] + cost
                parents[to] = cell
                trace.emit("relax", cell=to, parent=cell, g=g[to])
    if g[problem.goal] < far:
        trace.finish_by(parents, problem.goal)


def leaps(problem: Problem, trace: Trace) -> None:
    """Searches properly, but logs only the two ends of its path."""
    searched = Trace()
    A_STAR(problem, searched)
    trace.lines = [line for line in searched.lines if '"path"' not in line]
    if searched.path:
        trace.finish([problem.start, problem.goal])


@dataclass(frozen=True)
class Program:
    name: str
    # The built-in solver that it is compared with.
    solver: str
    search: Search
    needs_small_problems: bool = False
    # Whether its own h is admissible only if the scene's is, and is not the scene's.
    needs_good_h: bool = False
    # Whether it counts as correct only on the problems where it finds the cheapest path.
    may_miss_cheapest: bool = False


A_STAR = BestFirst()
DIJKSTRA = BestFirst(weigh_h=0, logs="parent g")
TIMES_TEN = replace(A_STAR, diagonal=1.4, unit=10)

CORRECT = [
    Program("A*", "astar", A_STAR),
    Program("A* that reopens", "astar", replace(A_STAR, reopens=True)),
    Program("A* that logs stale entries", "astar", replace(A_STAR, logs_stale_entries=True)),
    Program("A* that expands stale entries", "astar", replace(A_STAR, expands_stale_entries=True)),
    Program("A* that logs only cells", "astar", replace(A_STAR, logs="")),
    Program("A* that logs no g", "astar", replace(A_STAR, logs="parent h", diagonal=1.4)),
    Program("A* that logs no improvement", "astar", replace(A_STAR, logs_improvements=False)),
    Program("A* that logs expansions last", "astar", replace(A_STAR, logs_expansion_last=True)),
    Program("A* that does not log its goal", "astar", replace(A_STAR, logs_goal=False)),
    Program("A* with an unlogged h", "astar", BestFirst(h_share=0.6, logs="g"), needs_good_h=True),
    Program("A* with a nudged h", "astar", BestFirst(h_share=1.01), may_miss_cheapest=True),
    Program("A* with an unlogged nudge", "astar", BestFirst(weigh_h=1.01), may_miss_cheapest=True),
    Program("A* with a diagonal of 1.4", "astar", replace(A_STAR, diagonal=1.4)),
    Program("A* with 10 and 14", "astar", TIMES_TEN),
    Program("A* that rounds to one place", "astar", BestFirst(places=1, h_places=1)),
    Program("A* that rounds only g", "astar", BestFirst(places=1)),
    Program("A* that rounds only h", "astar", BestFirst(h_places=1)),
    Program(
        "A* that logs stale entries, and no improvement",
        "astar",
        BestFirst(logs_improvements=False, logs_stale_entries=True),
    ),
    Program("A* that declares a weight", "astar", BestFirst(weigh_h=2, declares="lowest-f")),
    Program("A* with the scene's weight", "{algorithm: astar, weight: 2}", BestFirst(weigh_h=2)),
    Program("A* with the weight in its h", "{algorithm: astar, weight: 2}", BestFirst(h_share=2)),
    Program("A* tree search", "astar", PathSearch("astar", "cycles", logs_ids=True), True),
    Program("A* over paths", "astar", PathSearch("astar", "expanded")),
    Program("Dijkstra", "dijkstra", DIJKSTRA),
    Program("Dijkstra with 10 and 14", "dijkstra", replace(DIJKSTRA, diagonal=1.4, unit=10)),
    Program("Dijkstra from the textbook", "dijkstra", textbook_dijkstra),
    Program("Dijkstra where A* was asked for", "astar", DIJKSTRA),
    Program("uniform cost over paths", "dijkstra", PathSearch("cheapest", "expanded", False, True)),
    Program("uniform-cost tree search", "dijkstra", PathSearch("cheapest", "cycles"), True),
    Program("greedy", "greedy", BestFirst(weigh_g=0)),
    Program("greedy that says so", "astar", BestFirst(weigh_g=0, declares="lowest-h")),
    Program("breadth first", "bfs", partial(with_deque, style="")),
    Program("breadth first that logs depth", "bfs", partial(with_deque, style="logs depth")),
    Program("breadth first by name, early", "bfs", partial(with_deque, style="by name, early")),
    Program("breadth first with duplicates", "bfs", partial(with_deque, style="marks on taking")),
    Program("breadth first with no open", "bfs", partial(with_deque, style="no open")),
    Program("breadth-first tree search", "bfs", PathSearch("queue", "none", True), True),
    Program("breadth first where depth was asked for", "dfs", partial(with_deque, style="")),
    Program("depth first", "dfs", partial(with_deque, style="stack, marks on taking")),
    Program("depth first that marks on pushing", "dfs", partial(with_deque, style="stack")),
    Program("depth first over paths", "dfs", PathSearch("stack", "cycles", logs_ids=True), True),
    Program("depth first that peeks", "dfs", peeks),
    Program("recursive depth first", "dfs", partial(recursive, logs_parent=True)),
    Program("recursive with no parents", "dfs", partial(recursive, logs_parent=False)),
    Program("deepening", "iddfs", partial(recursive, logs_parent=True, deepens=True), True),
]

FAULTY = [
    Program(f"Dijkstra that {fault}", "dijkstra", replace(DIJKSTRA, fault=fault))
    for fault in [
        "closes on pushing",
        "stops on pushing the goal",
        "leaves the old priority",
        "counts moves",
        "forgets the parent's g",
        "keeps the first parent",
        "has a fixed tolerance",
    ]
] + [
    Program("Dijkstra with cheap diagonals", "dijkstra", replace(DIJKSTRA, diagonal=1)),
    Program(
        "Dijkstra that takes the dearest",
        "dijkstra",
        partial(textbook_dijkstra, takes_dearest=True),
    ),
    Program(
        "A* that closes on pushing",
        "astar",
        BestFirst(fault="closes on pushing", logs=""),
        needs_good_h=True,
    ),
    Program("A* that overestimates", "astar", BestFirst(h_share=4), needs_good_h=True),
    Program(
        "A* that hides an overestimate", "astar", BestFirst(h_share=4, logs="g"), needs_good_h=True
    ),
    Program("A* that forgets g", "astar", BestFirst(weigh_g=0), needs_good_h=True),
    Program("A* whose path leaps", "astar", leaps, needs_good_h=True),
    Program("breadth first with a stack", "bfs", partial(with_deque, style="stack")),
    Program("a stack and no open", "bfs", partial(with_deque, style="stack, no open")),
    Program("breadth first that gives up", "bfs", partial(with_deque, style="gives up")),
    Program("breadth first that skips one", "bfs", partial(with_deque, style="skips the last")),
    Program(
        "breadth first with new parents", "bfs", partial(with_deque, style="overwrites parents")
    ),
]


def is_wrong(problem: Problem, solver: str, path: list[Cell]) -> bool:
    """Whether `path` is a wrong answer, where `solver` was asked for."""
    least = problem.to_goal(counts_moves=solver == "bfs")[problem.start]
    if not path:
        return least < math.inf
    cost = problem.cost_of(path)
    # A path may leave out cells along a straight line, so only a leap off the line is wrong.
    if cost == math.inf and isinstance(problem.start, tuple) and isinstance(problem.goal, tuple):
        across, down = (abs(a - b) for a, b in zip(problem.start, problem.goal, strict=True))
        return across != down and down != 0
    return (len(path) - 1 if solver == "bfs" else cost) > least + 1e-6


def main(folder: Path) -> None:
    problem_sets = {is_small: problems(30, is_small) for is_small in (False, True)}
    runs = 0
    for program in CORRECT + FAULTY:
        for problem in problem_sets[program.needs_small_problems]:
            if program.needs_good_h and not problem.has_good_h:
                continue
            trace = Trace()
            program.search(problem, trace)
            runs += 1
            (folder / f"{runs}.jsonl").write_text("\n".join(trace.lines))
            keys = [f"{key}: {json.dumps(value)}" for key, value in problem.scene.items()]
            keys.append(f"solvers: [{{trace: {runs}.jsonl}}, {program.solver}]")
            (folder / f"{runs}.yaml").write_text("\n".join(keys))
            has_wrong_answer = is_wrong(problem, program.solver, trace.path)
            if program.may_miss_cheapest and has_wrong_answer:
                continue
            is_correct = program in CORRECT
            run = {
                "program": program.name,
                "scene": f"{runs}.yaml",
                "is_correct": is_correct,
                "is_wrong": has_wrong_answer and not is_correct,
            }
            print(json.dumps(run))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
