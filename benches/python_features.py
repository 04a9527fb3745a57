"""Times features through the Python package, at a usual size and at ten times that.

The seed is new on every run. Run it with the wheel installed.
"""

import math
import os
import random
import resource
import tempfile
from collections.abc import Callable
from pathlib import Path

import mazereel

SEED = random.randrange(100_000)
#: A job gets its size, does what is not to be timed, and gives the call that is.
Job = Callable[[int], Callable[[], object]]


def maze_of(cells: int, **keys: object) -> mazereel.Maze:
    return mazereel.Maze(grid=math.isqrt(cells), generator="prim", seed=SEED, **keys)


def floor_for(agents: int) -> mazereel.Maze:
    return mazereel.Maze(grid=math.isqrt(10 * agents), seed=SEED)


def german_lesson(cells: int) -> Callable[[], object]:
    style = {"labels": "g", "beside": ["frontier", "pseudocode"]}
    figure = maze_of(cells).figure(language="de", narrate=True, style=style)
    return lambda: figure.bytes("gif")


def narrated_player(cells: int) -> Callable[[], object]:
    figure = maze_of(cells).figure(narrate=True)
    return lambda: figure.bytes("html")


def tree_search(steps: int) -> Callable[[], object]:
    solver = {"algorithm": "bfs", "max_steps": steps, "rules": {"prune": "cycles"}}
    figure = mazereel.Maze(grid=8).figure(solver, style={"beside": "frontier"})
    return lambda: figure.bytes("gif")


def column_figure(cells: int) -> Callable[[], object]:
    figure = maze_of(cells).figure(style={"size": "85mm"})
    return lambda: figure.bytes("pdf")


def book(mazes: int) -> Callable[[], object]:
    Path("book.yaml").write_text(
        "{grid: 20, generator: backtracker, require: {length: 120..},"
        f" matrix: {{seed: {SEED}..{SEED + mazes - 1}}},"
        " outputs: [{path: book.pdf, show: question, page: a5},"
        " {path: book.pdf, show: path, page: a5, per_page: 4}]}"
    )
    return mazereel.Figure.read("book.yaml").save


def planning(agents: int) -> Callable[[], object]:
    floor = floor_for(agents)
    return lambda: floor.plan(agents=agents)


def own_plan(agents: int) -> Callable[[], object]:
    floor = floor_for(agents)
    paths = floor.plan(agents=agents, require={"cost": "1.."}).paths
    figure = floor.figure({"plan": paths})
    return lambda: figure.bytes("gif")


JOBS: list[tuple[str, int, Job]] = [
    ("GIF of a lesson in German", 64, german_lesson),
    ("Player with narration", 64, narrated_player),
    ("GIF of a tree search, with its frontier", 200, tree_search),
    ("PDF of `size: 85mm`", 400, column_figure),
    ("A book of mazes", 10, book),
    ("`maze.plan` with `prioritized`", 20, planning),
    ("GIF of your own paths for many agents", 100, own_plan),
]


def milliseconds(call: Callable[[], object]) -> float:
    """The least CPU of three calls, in this process and in those that it starts."""

    def used() -> float:
        usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(usage.ru_utime + usage.ru_stime for usage in usages)

    times = []
    for _ in range(3):
        before = used()
        call()
        times.append(used() - before)
    return 1000 * min(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print(f"| Job, with seed {SEED} | Usual size | ms | At ten times the size |")
        for name, size, job in JOBS:
            usual = milliseconds(job(size))
            larger = milliseconds(job(10 * size))
            print(f"| {name} | {size} | {usual:.0f} | {larger:.0f} |")


if __name__ == "__main__":
    main()
