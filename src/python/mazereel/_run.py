"""Records what the caller's own search or generator does, as the events of a trace."""

import json
import math
from collections.abc import Callable, Iterable
from typing import Any

from ._cells import Cell, Cells
from ._command import Trace

#: A way must be cheaper by more than this to be better, since sums of costs get rounded.
_ROUNDING = 1e-9
#: A run that begins with one of these events is a generator, and not a search.
_CARVING_EVENTS = ("link", "unlink", "block", "clear", "merge", "cursor", "generator")


class Run(Trace):
    """The record of one search or generator of your own. `Maze.run` makes one.

    Either take each cell's neighbours from `neighbours`, which records the search for you, or
    call the methods that are named after the events of a trace.
    """

    def __init__(
        self, label: str, cells: Cells, neighbours: Callable[[Cell], list[tuple[Cell, float]]]
    ) -> None:
        super().__init__(label)
        self._cells = cells
        self._neighbours = neighbours
        # The method `neighbours` keeps track of the caller's search in the three fields below.
        #: The cost of the best way from the start that has been recorded for each cell.
        self._g: dict[Cell, float] = {}
        self._expanded: set[Cell] = set()
        #: The parent and the g of each cheaper way that was found to a cell after its expansion.
        self._cheaper: dict[Cell, tuple[Cell, float]] = {}

    def neighbours(self, cell: Cell) -> list[tuple[Cell, float]]:
        """The (cell, cost) pairs of `Maze.neighbours`.

        It also records that `cell` is expanded, and which neighbours are reached for the first
        time or more cheaply.
        """
        pairs = self._neighbours(cell)
        cell = self._canonical(cell)
        self._record_expansion(cell)
        for neighbour, cost in pairs:
            g = self._g[cell] + cost
            if neighbour in self._cheaper:
                _, best = self._cheaper[neighbour]
            else:
                best = self._g.get(neighbour, math.inf)
            if g >= best - _ROUNDING:
                continue
            if neighbour in self._expanded:
                # Only some searches open an expanded cell again, so the cheaper way is kept aside.
                # It is recorded only if the caller's search expands that cell once more.
                self._cheaper[neighbour] = cell, g
            else:
                self._g[neighbour] = g
                self.open(neighbour, parent=cell)
        return pairs

    def expand(self, cell: Cell) -> None:
        """`cell` leaves the frontier. This begins a step."""
        self._lines.append(f'{{"event":"expand","cell":{self._cells.to_json(cell)}}}')

    def open(
        self, cell: Cell, parent: Cell = None, g: float | None = None, h: float | None = None
    ) -> None:
        """`cell` joins the frontier, or is reached in a better way."""
        # `open` and `expand` may be called millions of times, so for speed they bypass `event`.
        line = f'{{"event":"open","cell":{self._cells.to_json(cell)}'
        if parent is not None:
            line += f',"parent":{self._cells.to_json(parent)}'
        if g is not None:
            line += f',"g":{g}'
        if h is not None:
            line += f',"h":{h}'
        self._lines.append(line + "}")

    #: Another name for `open`, for a cell that is reached in a better way.
    relax = open

    def path(self, cells: Iterable[Cell]) -> None:
        """The path that was found, from either end. An empty path records nothing."""
        cells = list(cells)
        if not cells:
            return
        # Only the method `neighbours` begins to fill `_g`.
        is_recorded_by_neighbours = bool(self._g)
        if is_recorded_by_neighbours:
            # A search stops at the goal before it asks for that cell's neighbours, so the goal's
            # expansion is recorded here. The goal may be at either end of the path.
            for end in self._canonical(cells[0]), self._canonical(cells[-1]):
                if end in self._g and end not in self._expanded:
                    self._record_expansion(end)
        self.event("path", cells=cells)

    def end(self, result: str) -> None:
        """How the search ended: `found`, `no-path`, `gave-up` or `circling`."""
        self.event("end", result=result)

    def drop(self, cell: Cell) -> None:
        """`cell` leaves the frontier without being expanded."""
        self.event("drop", cell=cell)

    def mark(self, cell: Cell, as_: str) -> None:
        """Colours `cell` as `active`, `candidate`, `erased`, `node`, `filled` or `plain`."""
        self.event("mark", cell=cell, as_=as_)

    def note(self, text: str, cell: Cell = None) -> None:
        """Shows `text` at `cell`, or else under the grid, until a later step has a note."""
        self.event("note", text=text, cell=cell)

    def move(self, cell: Cell) -> None:
        """A walker moves to its neighbour `cell`. This begins a step."""
        self.event("move", cell=cell)

    def link(self, cell: Cell, to: Cell) -> None:
        """A generator takes down the wall between two cells."""
        self.event("link", cell=cell, to=to)

    def unlink(self, cell: Cell, to: Cell) -> None:
        """A generator puts up a wall between two cells."""
        self.event("unlink", cell=cell, to=to)

    def block(self, cell: Cell) -> None:
        """`cell` becomes solid."""
        self.event("block", cell=cell)

    def clear(self, cell: Cell) -> None:
        """`cell` becomes floor."""
        self.event("clear", cell=cell)

    def event(self, event: str, /, **keys: Any) -> None:
        """Records any event of a trace, as in `run.event("label", cell=cell, value=3)`.

        Write the key `as` as `as_`, and `any-angle` as `any_angle`.
        """
        parts = [f'"event":{json.dumps(event)}']
        for key, value in keys.items():
            if value is not None:
                name = key.rstrip("_").replace("_", "-")
                parts.append(f"{json.dumps(name)}:{self._value_json(name, value)}")
        self._lines.append("{" + ",".join(parts) + "}")

    @property
    def is_generator(self) -> bool:
        """Whether the run makes a maze rather than searching one."""
        return bool(self._lines) and json.loads(self._lines[0])["event"] in _CARVING_EVENTS

    def __repr__(self) -> str:
        return f"<Run {self.label!r} of {len(self._lines)} events>"

    def _value_json(self, key: str, value: Any) -> str:
        if key in ("cell", "to", "parent", "start"):
            return self._cells.to_json(value)
        if key in ("cells", "goals"):
            return "[" + ",".join(map(self._cells.to_json, value)) + "]"
        # NumPy's arrays and numbers have `tolist`, which gives plain values that `json` can write.
        return json.dumps(value.tolist() if hasattr(value, "tolist") else value)

    def _canonical(self, cell: Cell) -> Cell:
        """`cell` in the form that `neighbours` gives, even if it came as a list or an array."""
        return self._cells.at(self._cells.index(cell))

    def _record_expansion(self, cell: Cell) -> None:
        """Records the expansion of `cell`, after any cheaper way to it that was kept aside."""
        if cell in self._cheaper:
            parent, g = self._cheaper.pop(cell)
            self._g[cell] = g
            self.open(cell, parent=parent)
        # A cell that was never opened is a start.
        self._g.setdefault(cell, 0)
        self._expanded.add(cell)
        self.expand(cell)
