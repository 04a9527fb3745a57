"""Translates between what the caller's data calls a cell and what a scene calls it."""

import json
import os
import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from numbers import Real
from typing import Any, Protocol

from ._command import Error

#: A pair of numbers on a grid, or a node of a graph. Only the maze knows which.
Cell = Any


class Cells(Protocol):
    """One way in which the caller names cells. "The command" is the mazereel binary."""

    def to_scene(self, cell: Cell) -> Any:
        """`cell` as the value of a scene's key. A word such as `farthest` stays as it is."""

    def to_json(self, cell: Cell) -> str:
        """`cell` as it is written in a trace."""

    def from_scene(self, value: Any) -> Cell:
        """The cell that the command calls `value`."""

    def index(self, cell: Cell) -> int:
        """The number of `cell` among all cells."""

    def at(self, index: int) -> Cell:
        """The cell with this number."""

    def reword(self, message: str) -> str:
        """`message`, with its cells as the caller knows them."""

    def reword_hint(self, hint: str) -> str:
        """`hint`, with what it says of cells put as the caller writes them."""


class Positions:
    """Cells are (x, y), as in a scene."""

    def __init__(self, width: int, height: int, *, is_y_up: bool) -> None:
        self._width = width
        self._height = height
        self._is_y_up = is_y_up

    def to_scene(self, cell: Cell) -> Any:
        return cell

    def to_json(self, cell: Cell) -> str:
        x, y = cell
        return f"[{x},{y}]"

    def from_scene(self, value: Any) -> Cell:
        return tuple(value)

    def index(self, cell: Cell) -> int:
        x, y = cell
        if not (0 <= x < self._width and 0 <= y < self._height):
            raise _not_a_cell(cell)
        return self._y_of_row(int(y)) * self._width + int(x)

    def at(self, index: int) -> Cell:
        return index % self._width, self._y_of_row(index // self._width)

    def _y_of_row(self, row: int) -> int:
        """Turns a row that is counted from the top into its y, or the other way round."""
        return self._height - 1 - row if self._is_y_up else row

    def reword(self, message: str) -> str:
        return message

    def reword_hint(self, hint: str) -> str:
        return hint


class RowsAndColumns:
    """Cells are (row, column), as in an array."""

    def __init__(self, rows: int, columns: int) -> None:
        self._rows = rows
        self._columns = columns

    def to_scene(self, cell: Cell) -> Any:
        if isinstance(cell, str):
            return cell
        try:
            row, column = cell
        except (TypeError, ValueError):
            raise _not_a_pair(cell) from None
        if not isinstance(row, Real) or not isinstance(column, Real):
            raise _not_a_pair(cell)
        return [column, row]

    def to_json(self, cell: Cell) -> str:
        row, column = cell
        return f"[{column},{row}]"

    def from_scene(self, value: Any) -> Cell:
        x, y = value
        return y, x

    def index(self, cell: Cell) -> int:
        row, column = cell
        if not (0 <= row < self._rows and 0 <= column < self._columns):
            raise _not_a_cell(cell)
        return int(row) * self._columns + int(column)

    def at(self, index: int) -> Cell:
        return divmod(index, self._columns)

    def reword(self, message: str) -> str:
        # The command writes [x, y], so "[3, 1]" becomes "(1, 3)".
        return re.sub(r"\[(-?\d+), (-?\d+)\]", r"(\2, \1)", message)

    def reword_hint(self, hint: str) -> str:
        hint = hint.replace("the column comes first", "the row comes first")
        # Areas and points in metres are x and then y for every caller. And in a hint that is not
        # about cells, a pair such as the range [1, 9] is no cell.
        is_about_cells = "[x, y]" in hint and "width, height]" not in hint and "metres" not in hint
        if not is_about_cells:
            return hint
        return self.reword(hint).replace("[x, y]", "(row, column)")


class Nodes:
    """Cells are the nodes of a graph, whatever kind of value those are."""

    def __init__(self, by_name: Mapping[str, Hashable], order: Sequence[str]) -> None:
        """`order` has the names in the order in which the command numbers them."""
        self._by_name = by_name
        self._nodes = [by_name[name] for name in order]
        self._names = {node: name for name, node in by_name.items()}
        self._indices = {node: index for index, node in enumerate(self._nodes)}

    def to_scene(self, cell: Cell) -> Any:
        # A value that is not a node is passed on as text. The command knows a word such as
        # `farthest`, and reports anything else as an error.
        return self._names.get(cell, str(cell))

    def to_json(self, cell: Cell) -> str:
        return json.dumps(self.to_scene(cell))

    def from_scene(self, value: Any) -> Cell:
        return self._by_name[value]

    def index(self, cell: Cell) -> int:
        if cell not in self._indices:
            raise _not_a_cell(cell)
        return self._indices[cell]

    def at(self, index: int) -> Cell:
        return self._nodes[index]

    def reword(self, message: str) -> str:
        return message

    def reword_hint(self, hint: str) -> str:
        return hint


def scene_settings(keys: Mapping[str, Any], cells: Cells) -> list[tuple[str, Any]]:
    """`keys` as a list of settings. Each cell in their values is translated for a scene."""
    settings = []
    for key, value in keys.items():
        if key in ("start", "goal") and value is not None:
            value = _ends(value, cells)
        elif key == "names" and isinstance(value, Mapping):
            value = {name: cells.to_scene(cell) for name, cell in value.items()}
        elif key == "agents" and isinstance(value, list | tuple):
            value = [_agent(agent, cells) for agent in value]
        elif key == "notes" and value is not None:
            notes = value if isinstance(value, list | tuple) else [value]
            value = [_note(note, cells) for note in notes]
        settings.append((key, value))
    return settings


def _ends(value: Any, cells: Cells) -> Any:
    """Translates a start or a goal, or a list of them. On a grid, two numbers are one cell."""
    if isinstance(value, Mapping):
        # The command itself finds the cell for a point such as {"lat": ..., "lon": ...}.
        return value
    if not _holds_several(value, cells):
        return cells.to_scene(value)
    return [end if isinstance(end, Mapping) else cells.to_scene(end) for end in value]


def _holds_several(value: Any, cells: Cells) -> bool:
    """Whether `value` is several ends, and not one cell or one word."""
    if isinstance(cells, Nodes):
        # A tuple may itself be a node.
        return isinstance(value, list)
    if isinstance(value, str) or not isinstance(value, Collection):
        return False
    return not any(isinstance(part, Real) for part in value)


def _agent(agent: Any, cells: Cells) -> Any:
    """Translates an agent: a pair (start, goal), or a mapping with the keys `start` and `goal`."""
    if isinstance(agent, Mapping):
        return {key: _ends(end, cells) for key, end in agent.items()}
    try:
        start, goal = agent
    except (TypeError, ValueError):
        raise Error(f"{agent!r} is not an agent", "write it as (start, goal)") from None
    return {"start": cells.to_scene(start), "goal": cells.to_scene(goal)}


def scene_solver(solver: Any, cells: Cells) -> Any:
    """`solver` for a scene. If it lists the cells of a plan, those cells are translated."""
    if not has_plan(solver) or isinstance(solver["plan"], str | os.PathLike):
        return solver
    try:
        paths = [[cells.to_scene(cell) for cell in path] for path in solver["plan"]]
    except TypeError:
        raise Error("this is no plan", "give a file, or a list of cells for each agent") from None
    return {**solver, "plan": paths}


def has_plan(solver: Any) -> bool:
    """Whether `solver` is a plan for many agents."""
    return isinstance(solver, Mapping) and "plan" in solver


def _note(note: Any, cells: Cells) -> Any:
    """`note` for a scene. The cell or the edge that it points at is translated."""
    if isinstance(note, Mapping) and "cell" in note:
        return {**note, "cell": cells.to_scene(note["cell"])}
    if isinstance(note, Mapping) and isinstance(note.get("edge"), list | tuple):
        return {**note, "edge": [cells.to_scene(end) for end in note["edge"]]}
    return note


def _not_a_pair(cell: Cell) -> Error:
    return Error(f"{cell!r} is not a cell", "write it as (row, column)")


def _not_a_cell(cell: Cell) -> Error:
    return Error(f"{cell!r} is not in this maze")
