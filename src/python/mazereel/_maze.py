"""A maze, from scene keys or from the caller's own array or graph."""

import json
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from ._cells import (
    Cell,
    Cells,
    Nodes,
    Positions,
    RowsAndColumns,
    has_plan,
    scene_settings,
    scene_solver,
)
from ._command import Error, Scene, Settings
from ._figure import Figure
from ._graphs import USUAL_WEIGHT, GraphSource
from ._results import Comparison, Plan, Solution, comparison_from, plan_from, solution_from
from ._run import Run

#: The name of a built-in solver, a dict with its options, a `{"plan": ...}`, or a run of your own.
Solver = str | Mapping[str, Any] | Run

#: Settings under which the command makes the maze and does not search it.
_NO_SEARCH: Settings = [("solvers", [])]


class Maze:
    """A grid or a graph, with its start and goals.

    `Maze(grid="24x17", generator="prim", seed=3)` takes any keys of a scene that make a maze,
    and its cells are (x, y). `from_array` and `from_graph` name cells as your own data does.
    """

    #: The cell at which searches begin.
    start: Cell
    #: The cells at which searches may end.
    goals: list[Cell]
    #: One line on how a map was read, if anything about it was inferred.
    read_as: str | None

    def __init__(self, **keys: Any) -> None:
        scene = Scene(list(keys.items()))
        scene, facts = _settled(scene)
        # Only a graph has names for its cells.
        names = facts["nodes"]
        if names:
            self._set_up(scene, Nodes({name: name for name in names}, names), facts)
        else:
            cells = Positions(facts["width"], facts["height"], is_y_up=facts["is_y_up"])
            self._set_up(scene, cells, facts)

    @classmethod
    def from_array(cls, values: Any, *, wall: Any, **keys: Any) -> "Maze":
        """The maze of a NumPy array or a list of rows. Its cells are (row, column).

        `wall` is the value, or a list of the values, of cells that cannot be entered. Other values
        are read as in a map file's table. `keys` are keys of a scene, such as `start` and `goal`.
        """
        try:
            rows = [list(_plain(row)) for row in _plain(values)]
            text = json.dumps(rows, separators=(",", ":"), default=_plain)
            cells = RowsAndColumns(len(rows), len(rows[0]))
        except (TypeError, ValueError, IndexError):
            raise Error("this is no array of rows and columns") from None
        walls = [_plain(value) for value in (wall if isinstance(wall, list | tuple) else [wall])]
        # Each wall value is sent as a string, spelled as it is in `text`. The value `inf` could not
        # be sent as a number, since a scene's numbers must be finite.
        words = [value if isinstance(value, str) else json.dumps(value) for value in walls]
        table = {"text": text, "format": "table", "wall": words}
        scene = _scene_of([("map", table), *scene_settings(keys, cells)], cells)
        scene, facts = _settled(scene)
        # Each (row, column) of the array must be the same cell in the maze that the command read.
        if (facts["height"], facts["width"]) != (len(rows), len(rows[0])):
            raise Error("not every value of this array was read as a cell", facts["read_as"])
        # This skips `__init__`, which would make another maze from keys.
        maze = cls.__new__(cls)
        maze._set_up(scene, cells, facts)
        return maze

    @classmethod
    def from_graph(
        cls,
        graph: Any,
        *,
        weight: str | None = USUAL_WEIGHT,
        positions: Mapping[Any, Any] | None = None,
        h: Mapping[Any, float] | None = None,
        **keys: Any,
    ) -> "Maze":
        """The maze of a networkx graph, or of a dict of each node's neighbours.

        Its cells are the nodes. `weight` is the attribute that holds an edge's cost; with
        `None`, every edge costs 1. `positions` has an (x, y) for each node, with y running up
        as in a plot, and `h` has estimates. `keys` are keys of a scene, such as `start` and `goal`.
        """
        source = GraphSource(graph, weight)
        # The command has not numbered the nodes yet. Any order will do to translate `keys`.
        unnumbered = Nodes(source.by_name, list(source.by_name))
        settings = scene_settings(keys, unnumbered)
        scene = Scene([("graph", source.scene_value(positions, h)), *settings])
        scene, facts = _settled(scene)
        maze = cls.__new__(cls)
        maze._set_up(scene, Nodes(source.by_name, facts["nodes"]), facts)
        return maze

    def neighbours(self, cell: Cell) -> list[tuple[Cell, float]]:
        """Each cell that one move leads to from `cell`, with the cost of that move."""
        moves = self._moves
        index = self._cells.index(cell)
        numbers = range(moves.firsts[index], moves.firsts[index + 1])
        return [(self._cells.at(moves.targets[number]), moves.costs[number]) for number in numbers]

    def run(self, label: str = "My search", **options: Any) -> Run:
        """Begins the record of a search or a generator of your own.

        `options` are the keys of a trace's `solver` event, such as `frontier="stack"`.
        """
        run = Run(label, self._cells, self.neighbours)
        if options:
            run.event("solver", **options)
        return run

    def solve(self, solver: Solver = "astar") -> Solution:
        """What `solver` finds, with no picture."""
        answer = self._scene.send("solve", [("solvers", [solver])])
        result = answer.result["results"][0]
        if "paths" in result:
            raise Error("this is a plan for many agents", "call `plan` in place of `solve`")
        return solution_from(result, self._cells)

    def plan(self, solver: Solver = "prioritized", **keys: Any) -> Plan:
        """What a planner finds for many agents, or the results of a `{"plan": paths}` of your own.

        `keys` are keys of a scene. `agents` is a number, or a list of (start, goal) pairs.
        """
        result = self._scene_with([solver], keys).send("solve").result["results"][0]
        if "paths" not in result:
            raise Error("this is the search of one agent", "use `prioritized`, `cbs` or a plan")
        return plan_from(result, self._cells)

    def compare(self, first: Solver, second: Solver) -> Comparison:
        """Finds the first step at which two searches differ, and what is wrong with either."""
        answer = self._scene.send("compare", [("solvers", [first, second])])
        return comparison_from(answer.result, self._cells)

    def figure(self, solvers: Solver | Sequence[Solver] | None = None, **keys: Any) -> Figure:
        """A figure with a panel for each of `solvers`, and any other `keys` of a scene.

        If one of `solvers` is a run that makes a maze, it becomes the figure's generator.
        """
        listed = [solvers] if isinstance(solvers, str | Mapping | Run) else solvers
        return Figure(self._scene_with(listed, keys))

    def __repr__(self) -> str:
        return f"<Maze from {self.start!r} to {self.goals!r}>"

    def _scene_with(self, solvers: Sequence[Solver] | None, keys: Mapping[str, Any]) -> Scene:
        """The scene of this maze, with `solvers` if they are given, and `keys` laid over it."""
        settings = list(self._scene.settings)
        if "agents" in keys or any(has_plan(solver) for solver in solvers or []):
            # Each agent has a start and a goal, which replace the maze's own.
            settings = [(key, value) for key, value in settings if key not in ("start", "goal")]
        settings.extend(scene_settings(keys, self._cells))
        if solvers is not None:
            generators = [run for run in solvers if isinstance(run, Run) and run.is_generator]
            if generators:
                settings.append(("generator", generators))
            others = [solver for solver in solvers if solver not in generators]
            settings.append(("solvers", [scene_solver(solver, self._cells) for solver in others]))
        return _scene_of(settings, self._cells)

    def _set_up(self, scene: Scene, cells: Cells, facts: dict[str, Any]) -> None:
        self._scene = scene
        self._cells = cells
        self.start = cells.from_scene(facts["start"])
        self.goals = [cells.from_scene(goal) for goal in facts["goals"]]
        self.read_as = facts["read_as"]

    @cached_property
    def _moves(self) -> "_Moves":
        answer = self._scene.send("moves", _NO_SEARCH)
        return _Moves(answer.result, answer.data)


class _Moves:
    """Every legal move of a maze, in the three arrays that the command sends."""

    def __init__(self, count: int, data: bytes) -> None:
        #: The cost of each move.
        self.costs = array("d")
        #: The index of the cell that each move leads to.
        self.targets = array("I")
        #: For each cell, the number of its first move. An extra entry at the end holds `count`.
        self.firsts = array("I")
        costs_end = count * self.costs.itemsize
        targets_end = costs_end + count * self.targets.itemsize
        view = memoryview(data)
        self.costs.frombytes(view[:costs_end])
        self.targets.frombytes(view[costs_end:targets_end])
        self.firsts.frombytes(view[targets_end:])


def _scene_of(settings: Settings, cells: Cells) -> Scene:
    """The scene of `settings`, whose errors and warnings name cells as `cells` does."""
    return Scene(settings, reword=cells.reword, reword_hint=cells.reword_hint)


def _settled(scene: Scene) -> tuple[Scene, dict[str, Any]]:
    """A scene that always makes the same maze, and the facts of that maze, such as its size.

    The key `require` tries seed after seed until the first solver's result is in range, so another
    solver could get another maze. That key is therefore replaced by the seed that it chose.
    """
    others = [(key, value) for key, value in scene.settings if key.split(".")[0] != "require"]
    has_require = len(others) < len(scene.settings)
    if not has_require:
        return scene, scene.send("describe", _NO_SEARCH).result
    facts = scene.send("describe").result
    return replace(scene, settings=[*others, ("seed", facts["seed"])]), facts


def _plain(value: Any) -> Any:
    """`value`, with NumPy's arrays and numbers turned into Python's lists and numbers."""
    return value.tolist() if hasattr(value, "tolist") else value
