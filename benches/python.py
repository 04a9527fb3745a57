"""Times the Python package against matplotlib, and on a large array and a long run.

Run it with the wheel, NumPy, matplotlib and Pillow installed. It fails if a target is missed.
"""

import os
import resource
import sys
import tempfile
from collections import deque
from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.animation import FuncAnimation, PillowWriter
from PIL import Image

import mazereel

#: How many times less CPU than matplotlib a GIF of a search is to take.
TARGET_RATIO = 500
#: The same, for a GIF of many agents.
TARGET_RATIO_OF_AGENTS = 100
#: The most CPU seconds for the large array, and again for a million events.
TARGET_SECONDS = 1.5
WIDTH, HEIGHT, DPI = 960, 720, 100


def cpu_seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The least CPU that `work` takes, in this process and in those that it starts."""

    def used() -> float:
        usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(usage.ru_utime + usage.ru_stime for usage in usages)

    times = []
    for _ in range(repeats):
        before = used()
        work()
        times.append(used() - before)
    return min(times)


def scattered(rows: int, columns: int) -> np.ndarray:
    """An array in which a fifth of the cells are walls, but none along the top and the right."""
    walls = (np.random.default_rng(1).random((rows, columns)) < 0.2).astype(int)
    walls[0, :] = walls[:, -1] = 0
    return walls


def breadth_first(maze: mazereel.Maze) -> list[tuple[mazereel.Cell, mazereel.Cell]]:
    """Each cell that can be reached, with its parent, in the order of a breadth-first search."""
    parents = {maze.start: None}
    queue = deque([maze.start])
    while queue:
        cell = queue.popleft()
        for neighbour, _ in maze.neighbours(cell):
            if neighbour not in parents:
                parents[neighbour] = cell
                queue.append(neighbour)
    return list(parents.items())


def recorded(maze: mazereel.Maze, steps: list[tuple[mazereel.Cell, mazereel.Cell]]) -> mazereel.Run:
    run = maze.run()
    for cell, parent in steps:
        run.open(cell, parent=parent)
        run.expand(cell)
    return run


def with_matplotlib(walls: np.ndarray, cells: list[mazereel.Cell], frames: int) -> None:
    figure, axes = plt.subplots(figsize=(WIDTH / DPI, HEIGHT / DPI), dpi=DPI)
    shades = walls * 2.0
    image = axes.imshow(shades)

    def draw(frame: int) -> list[plt.Artist]:
        for cell in cells[len(cells) * frame // frames : len(cells) * (frame + 1) // frames]:
            shades[cell] = 1
        image.set_data(shades)
        return [image]

    FuncAnimation(figure, draw, frames=frames).save("theirs.gif", writer=PillowWriter(fps=25))


def against_matplotlib() -> bool:
    walls = scattered(30, 40)
    maze = mazereel.Maze.from_array(walls, wall=1, start=(0, 0), goal=(29, 39))
    steps = breadth_first(maze)
    keys = {"style": {"size": [WIDTH, HEIGHT]}, "timing": {"solve": "9s", "fps": 25}}
    figure = maze.figure([recorded(maze, steps)], **keys)
    ours = cpu_seconds(lambda: figure.save("ours.gif"), repeats=9)
    frames = Image.open("ours.gif").n_frames
    theirs = cpu_seconds(lambda: with_matplotlib(walls, [cell for cell, _ in steps], frames))
    ratio = theirs / ours
    print(f"{frames} frames: {ours * 1000:.1f} ms, matplotlib {theirs:.1f} s, {ratio:.0f} times")
    return ratio >= TARGET_RATIO


def agents_with_matplotlib(
    walls: np.ndarray, paths: list[list[mazereel.Cell]], frames: int
) -> None:
    figure, axes = plt.subplots(figsize=(WIDTH / DPI, HEIGHT / DPI), dpi=DPI)
    axes.imshow(walls)
    dots = axes.scatter(*np.zeros((2, len(paths))), c=range(len(paths)))
    makespan = max(len(path) for path in paths) - 1
    # For each agent, the rows and the columns of its path.
    tracks = [np.array(path).T for path in paths]

    def draw(frame: int) -> list[plt.Artist]:
        time = makespan * frame / frames
        places = [[np.interp(time, range(len(axis)), axis) for axis in track] for track in tracks]
        dots.set_offsets([(column, row) for row, column in places])
        return [dots]

    FuncAnimation(figure, draw, frames=frames).save("theirs.gif", writer=PillowWriter(fps=25))


def agents_against_matplotlib() -> bool:
    walls = np.zeros((24, 32), dtype=int)
    maze = mazereel.Maze.from_array(walls, wall=1)
    paths = maze.plan("prioritized", agents=100).paths
    figure = maze.figure([{"plan": paths}], style={"size": [WIDTH, HEIGHT]})
    ours = cpu_seconds(lambda: figure.save("ours.gif"), repeats=5)
    frames = Image.open("ours.gif").n_frames
    theirs = cpu_seconds(lambda: agents_with_matplotlib(walls, paths, frames))
    ratio = theirs / ours
    print(f"100 agents in {frames} frames: {ours * 1000:.0f} ms, ", end="")
    print(f"matplotlib {theirs:.1f} s, {ratio:.0f} times")
    return ratio >= TARGET_RATIO_OF_AGENTS


def at_scale() -> bool:
    walls = scattered(1000, 1000)

    def maze() -> mazereel.Maze:
        return mazereel.Maze.from_array(walls, wall=1, start=(0, 0), goal=(999, 999))

    built_in = cpu_seconds(lambda: maze().figure("bfs").save("large.gif"), repeats=3)
    steps = breadth_first(maze())[:500_000]

    def with_own_run() -> None:
        large = maze()
        large.figure([recorded(large, steps)]).save("long.gif")

    added = cpu_seconds(with_own_run, repeats=3) - built_in
    print(f"1000x1000 array to GIF: {built_in:.2f} s; a million events add {added:.2f} s")
    return max(built_in, added) <= TARGET_SECONDS


if __name__ == "__main__":
    plt.switch_backend("agg")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        results = [against_matplotlib(), agents_against_matplotlib(), at_scale()]
    sys.exit(0 if all(results) else "a target was missed")
