"""Draws mazes and searches, built in or your own, as animations, slides and players.

    import mazereel

    maze = mazereel.Maze(grid="24x17", generator="prim", seed=3)
    maze.figure(["bfs", "astar"]).save("race.gif")

The package hands all its work to the `mazereel` command, which the same wheel installs.
"""

from ._cells import Cell
from ._command import Error, SceneWarning
from ._figure import Figure
from ._maze import Maze
from ._results import Comparison, Conflict, Finding, Plan, Solution
from ._run import Run

__all__ = [
    "Cell",
    "Comparison",
    "Conflict",
    "Error",
    "Figure",
    "Finding",
    "Maze",
    "Plan",
    "Run",
    "SceneWarning",
    "Solution",
]
