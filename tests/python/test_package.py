"""The Python package, as it is installed from a wheel."""

import heapq
import io
import os
import random
import re
import signal
import subprocess
import sys
import time
from collections import deque
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np
import pytest
from PIL import Image

import mazereel

PROJECT = Path(__file__).parents[2]
#: It is not square, so that a swap of rows and columns shows.
ROOM = [[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 0, 1]]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def cheapest_first(maze: mazereel.Maze, *, improves: bool = True) -> mazereel.Run:
    """Dijkstra's algorithm, or a student's that keeps the first way to each cell."""
    run = maze.run("Mine")
    g = {maze.start: 0.0}
    parents = {maze.start: None}
    done = set()
    heap = [(0.0, 0, maze.start)]
    pushes = 0
    while heap:
        cell = heapq.heappop(heap)[2]
        if cell in done:
            continue
        done.add(cell)
        if cell in maze.goals:
            path = [cell]
            while parents[path[-1]] is not None:
                path.append(parents[path[-1]])
            run.path(path)
            break
        for neighbour, cost in run.neighbours(cell):
            if neighbour not in g or (improves and g[cell] + cost < g[neighbour]):
                g[neighbour] = g[cell] + cost
                parents[neighbour] = cell
                pushes += 1
                heapq.heappush(heap, (g[neighbour], pushes, neighbour))
    return run


@pytest.mark.filterwarnings("ignore:.*this plan has 1 conflict")
def test_every_example_of_the_manual_runs() -> None:
    for page in "README.md", "docs/python.md":
        text = (PROJECT / page).read_text(encoding="utf-8")
        examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
        assert examples
        names: dict[str, Any] = {}
        for example in examples:
            exec(example, names)
        for name in re.findall(r'save\("(\w+\.\w+)"', text):
            assert Path(name).stat().st_size > 1000


def test_a_figure_has_the_bytes_that_the_command_gives() -> None:
    scene = "{grid: 9x6, generator: prim, seed: 3, solvers: [bfs, astar], style: {theme: dark}}"
    Path("maze.yaml").write_text(scene)
    maze = mazereel.Maze(grid="9x6", generator="prim", seed=3)
    figure = maze.figure(["bfs", "astar"], style={"theme": "dark"})
    for kind in "gif", "svg", "pdf":
        command = [sys.executable, "-m", "mazereel", "render", "maze.yaml", "--stdout", kind]
        wanted = subprocess.run(command, capture_output=True, check=True).stdout
        assert figure.bytes(kind) == wanted
        assert mazereel.Figure.read("maze.yaml").bytes(kind) == wanted
        assert figure.save(Path("é", f"a.{kind}"))[0].read_bytes() == wanted
    assert mazereel.Figure.read("maze.yaml").save() == [Path("maze.gif")]
    assert len(figure.save("{step}.png", at=[1, 2])) == 2


def test_a_figure_takes_a_language_and_words() -> None:
    maze = mazereel.Maze(grid="4x3")
    figure = maze.figure("bfs", language="de", words={"path": "Weg"})
    assert "Breitensuche braucht 12 Schritte und findet einen Weg" in figure.bytes("svg").decode()
    Path("mine.yaml").write_text("path: Weg")
    from_file = maze.figure("bfs", language="de", words=Path("mine.yaml"))
    assert from_file.bytes("svg") == figure.bytes("svg")


@pytest.mark.parametrize(
    ("values", "wall"),
    [
        (ROOM, 0),
        (np.array(ROOM), np.int64(0)),
        (np.array(ROOM, dtype=float), 0),
        (np.array(ROOM) == 0, True),
        (1 - np.array(ROOM, dtype=np.uint8), 1),
        (np.where(ROOM, 1, np.inf), np.inf),
        ([np.array(row) for row in ROOM], [0]),
        (["".join(".#"[value == 0] for value in row) for row in ROOM], "#"),
    ],
)
def test_the_cells_of_an_array_are_its_rows_and_columns(values: Any, wall: Any) -> None:
    maze = mazereel.Maze.from_array(values, wall=wall, start=(2, 1), goal=np.array([1, 4]))
    assert (maze.start, maze.goals) == ((2, 1), [(1, 4)])
    assert sorted(maze.neighbours((0, 4))) == [((0, 3), 1), ((1, 4), 1)]
    around = [(2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 4)]
    assert maze.solve("bfs").path == around


def test_several_goals_may_come_in_a_list_a_tuple_or_an_array() -> None:
    goals = [(0, 3), (1, 2)]
    floor = np.zeros((4, 4))
    for given in goals, tuple(goals), np.array(goals):
        assert mazereel.Maze.from_array(floor, wall=1, start=(0, 0), goal=given).goals == goals


def test_no_value_of_an_array_is_taken_for_a_header_or_an_end() -> None:
    for rows in [[0, 1, 2], [1, 1, 1], [2, 1, 1]], [[1, 2, 1], [0, 3, 1], [1, 1, 1]]:
        maze = mazereel.Maze.from_array(rows, wall=0, start=(2, 2), goal=(0, 2))
        for (row, column), cost in maze.neighbours((1, 1)):
            assert cost == rows[row][column]
        assert maze.solve("dijkstra").cost == rows[1][2] + rows[0][2]


def test_the_cells_of_an_array_may_be_any_characters() -> None:
    for wall in "█", "🧱", "\\", '"':
        rows = [f"S{wall}G", f" {wall} ", "   "]
        assert mazereel.Maze.from_array(rows, wall=wall).solve("bfs").cost == 6
    assert not mazereel.Maze.from_array(["S█G", " █#", "   "], wall=["█", "#"]).solve().found


def test_the_spaces_in_the_strings_of_an_array_are_cells() -> None:
    assert mazereel.Maze.from_array(["S 1 0", "0 0 G"], wall="1").goals == [(1, 4)]


def test_a_cost_out_of_range_in_an_array_is_refused() -> None:
    for cost in 99999, np.inf:
        with pytest.raises(mazereel.Error, match="not a usable cost"):
            mazereel.Maze.from_array([[1, cost, 1], [1, 0, 1]], wall=0)


def test_a_hint_names_the_cells_of_an_array_by_row_and_column() -> None:
    rows = [[0, 0, 0, 1], [0, 0, 0, 0]]
    cases: list[tuple[dict[str, Any], str]] = [
        ({"start": (3, 0)}, "cells are (row, column), from (0, 0) at the top left to (1, 3)"),
        ({"agents": [((0, 3), (0, 0))]}, "the row comes first"),
        # A pair that is no cell stays as it is.
        ({"terrain": {"random": [9, 1]}}, "as in [1, 9]"),
    ]
    for keys, hint in cases:
        with pytest.raises(mazereel.Error, match=re.escape(hint)):
            mazereel.Maze.from_array(rows, wall=1, **keys)


def test_the_cheapest_path_of_any_graph_is_that_of_networkx() -> None:
    for seed in range(12):
        graph = nx.gnm_random_graph(12, 30, seed=seed, directed=seed % 2 == 0)
        graph = nx.relabel_nodes(graph, lambda node: (node // 4, node % 4))
        for number, (_, _, data) in enumerate(graph.edges(data=True)):
            data["km"] = random.Random(seed * 100 + number).randint(1, 9)
        start, goal = (0, 0), (2, 3)
        wanted = nx.single_source_dijkstra_path_length(graph, start, weight="km").get(goal)
        as_dicts = {node: {b: data["km"] for b, data in graph[node].items()} for node in graph}
        as_pairs = {node: list(costs.items()) for node, costs in as_dicts.items()}
        for source in graph, as_dicts, as_pairs:
            maze = mazereel.Maze.from_graph(source, start=start, goal=goal, weight="km")
            assert dict(maze.neighbours(start)) == as_dicts[start]
            assert maze.solve("dijkstra").cost == wanted
        run = cheapest_first(maze)
        assert maze.solve(run).cost == wanted
        assert maze.compare(run, "dijkstra").faults == []


def test_a_dict_may_list_neighbours_alone_and_leave_out_the_last_nodes() -> None:
    maze = mazereel.Maze.from_graph({(0, 0): [(0, 1)], (0, 1): [(5, 5)]}, start=(0, 0), goal=(5, 5))
    assert maze.solve("bfs").path == [(0, 0), (0, 1), (5, 5)]
    maze = mazereel.Maze.from_graph({1: [(2, 7)], 2: [3]}, start=1, goal=[3])
    assert (maze.solve("dijkstra").cost, maze.neighbours(3)) == (8, [])


def test_a_dict_may_mix_names_and_pairs_as_nodes() -> None:
    entries: list[tuple[object, object]] = [("S", [((0, 1), 2)]), ((0, 1), [("G", 3)]), ("G", [])]
    for first in range(len(entries)):
        graph = dict(entries[first:] + entries[:first])
        assert mazereel.Maze.from_graph(graph, start="S", goal="G").solve("dijkstra").cost == 5


def test_a_search_through_neighbours_does_just_what_the_built_in_one_does() -> None:
    maze = mazereel.Maze(grid="12x8", generator={"algorithm": "prim", "braid": 0.5})
    run = maze.run()
    parents = {maze.start: None}
    queue = deque([maze.start])
    while (cell := queue.popleft()) not in maze.goals:
        for neighbour, _ in run.neighbours(cell):
            if neighbour not in parents:
                parents[neighbour] = cell
                queue.append(neighbour)
    path = [cell]
    while parents[path[-1]]:
        path.append(parents[path[-1]])
    run.path(path)
    assert maze.compare(run, "bfs").verdict == "same"
    assert maze.solve(run).path == maze.solve("bfs").path


def test_compare_names_a_fault_with_the_callers_own_cells() -> None:
    graph = {("S", 0): {("A", 1): 1, ("G", 2): 9}, ("A", 1): {("G", 2): 1}}
    maze = mazereel.Maze.from_graph(graph, start=("S", 0), goal=("G", 2))
    comparison = maze.compare(cheapest_first(maze, improves=False), "dijkstra")
    assert comparison.verdict == "fault"
    assert {(fault.run, fault.kind) for fault in comparison.faults} == {("Mine", "dearer-path")}

    maze = mazereel.Maze.from_array(ROOM, wall=0, start=(0, 2), goal=(2, 4))
    run = maze.run()
    run.expand((0, 2))
    run.open((1, 2), parent=(0, 2))
    fault = maze.compare(run, "bfs").faults[0]
    assert fault.kind == "illegal-move" and (1, 2) in fault.cells and "(1, 2)" in fault.message


def test_a_run_can_make_the_maze() -> None:
    field = mazereel.Maze(grid="2x2")
    run = field.run("Mine")
    for cell, to in ((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 1), (1, 0)):
        run.link(cell, to)
    assert mazereel.Maze(grid="2x2", generator=run, goal=(1, 0)).solve().cost == 3
    assert field.figure([run, "bfs"]).bytes("txt").splitlines()[1] == b"| S |   |"


def test_faults_are_errors_and_doubts_are_warnings() -> None:
    maze = mazereel.Maze.from_array(ROOM, wall=0, start=(0, 0), goal=(2, 4))
    with pytest.raises(mazereel.Error, match="did you mean `astar`"):
        maze.figure(["atsar"])
    run = maze.run("Mine")
    run.expand((0, 0))
    run.expand((1, 3))
    with pytest.raises(mazereel.Error, match=r"event 2 of 'Mine': .*\(1, 3\)"):
        maze.solve(run)
    for bad in (
        lambda: maze.neighbours((3, 0)),
        lambda: maze.figure(title=object()),
        lambda: maze.figure().bytes("jpg"),
        lambda: mazereel.Maze.from_array([1, 2], wall=0),
        lambda: mazereel.Maze.from_array(ROOM, wall=0, start=3),
        lambda: mazereel.Maze.from_graph({1: ["1"]}),
        lambda: mazereel.Maze.from_graph(nx.path_graph(3), weight="km"),
    ):
        with pytest.raises(mazereel.Error):
            bad()
    with pytest.warns(mazereel.SceneWarning, match="overestimate") as caught:
        maze.solve({"algorithm": "astar", "weight": 2})
    assert caught[0].filename == __file__


def test_an_end_may_be_a_list_of_numpy_integers() -> None:
    start, *_, goal = (list(cell) for cell in np.argwhere(np.array(ROOM) == 0))
    maze = mazereel.Maze.from_array(ROOM, wall=1, start=start, goal=goal)
    assert maze.solve("bfs").path == [(1, 1), (1, 2), (1, 3), (2, 3)]


def test_a_scene_file_stays_in_its_project_and_the_callers_paths_do_not(
    tmp_path_factory: pytest.TempPathFactory,
) -> None:
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    (elsewhere / "m.txt").write_text("S.G")
    Path("a.yaml").write_text(f"map: '{elsewhere / 'm.txt'}'")
    with pytest.raises(mazereel.Error, match="a.yaml:1: .* outside the project"):
        mazereel.Figure.read("a.yaml")
    assert mazereel.Figure.read("a.yaml", allow=[elsewhere]).save(elsewhere / "a.png")[0].exists()
    assert mazereel.Maze(map=elsewhere / "m.txt").goals == [(2, 0)]


def test_each_scene_of_a_matrix_gives_its_warnings_and_none_comes_twice() -> None:
    Path("clean.csv").write_text("S,A,1\nA,G,1")
    Path("repeated.csv").write_text("S,A,1\nS,A,2\nA,G,1")
    matrix = "{graph: [clean.csv, repeated.csv], seed: [1, 2]}"
    Path("a.yaml").write_text(f"{{solvers: dijkstra, matrix: {matrix}}}")
    with pytest.warns(mazereel.SceneWarning, match="joined already") as caught:
        mazereel.Figure.read("a.yaml").save("{graph}-{seed}.png")
    assert len(caught) == 1


def test_the_bytes_of_a_book_come_with_the_warnings_of_its_runs() -> None:
    scene = "{grid: 3x1, changes: [{after: 9, block: [1, 0]}], matrix: {seed: [1, 2]}}"
    Path("book.yaml").write_text(scene)
    with pytest.warns(mazereel.SceneWarning, match="never comes"):
        assert mazereel.Figure.read("book.yaml").bytes("pdf").startswith(b"%PDF")


def test_a_notebook_gets_a_player_and_a_still() -> None:
    figure = mazereel.Maze(grid=5).figure(title='<b>"A"</b>')
    forms = figure._repr_mimebundle_()
    assert forms["text/plain"].startswith('<b>"A"</b>')
    assert re.findall(r"<(\w+)", forms["text/html"]) == ["div", "img", "iframe"]
    assert Image.open(io.BytesIO(figure.bytes("png"))).format == "PNG"


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_leaves_no_file(tmp_path: Path) -> None:
    script = """if True:
        import signal
        import mazereel
        # A shell's background job inherits an ignored Ctrl-C, so act as a terminal's job does.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        maze = mazereel.Maze(grid=300)
        run = maze.run()
        run.expand((0, 0))
        maze.figure([run, "bfs"], timing={"solve": "600s"}).save("frames/")
    """
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        [sys.executable, "-c", script], env=environment, stderr=subprocess.PIPE
    ) as process:
        while not list(tmp_path.glob("frames/.mazereel-*/0")):
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in process.communicate()[1]
    assert list(tmp_path.iterdir()) == []


def test_a_required_maze_is_the_same_for_every_solver() -> None:
    maze = mazereel.Maze(grid=7, generator="backtracker", require={"expanded": "13..15"})
    assert 13 <= maze.solve("astar").expanded <= 15
    assert maze.solve("bfs").path == maze.solve("astar").path


def test_the_scenes_of_a_matrix_make_one_pdf(tmp_path: Path) -> None:
    scene = tmp_path / "book.yaml"
    scene.write_text("{grid: 5, generator: prim, matrix: {seed: 1..3}, outputs: book.pdf}")
    figure = mazereel.Figure.read(scene)
    [book] = figure.save()
    assert b"/Count 3" in book.read_bytes() and figure.bytes("pdf") == book.read_bytes()
    with pytest.raises(mazereel.Error, match="one scene"):
        figure.bytes("png")


def test_many_agents_keep_the_cells_of_the_callers_data() -> None:
    maze = mazereel.Maze.from_array(ROOM, wall=0, start=(0, 0), goal=(2, 4))
    pairs = [((2, 2), (0, 4)), ((0, 4), (2, 4))]
    plan = maze.plan("cbs", agents=pairs)
    assert plan.agents == pairs
    assert plan.paths[1] == [(0, 4), (1, 4), (2, 4)]
    assert (plan.found, plan.cost, plan.makespan) == (True, 10, 8)

    with pytest.warns(mazereel.SceneWarning, match=r"swap \(0, 3\) and \(0, 4\)"):
        crossed = maze.plan({"plan": np.array([[(0, 3), (0, 4)], [(0, 4), (0, 3)]])})
    assert crossed.conflicts == [mazereel.Conflict("swap", 1, [0, 1], [(0, 3), (0, 4)])]
    with pytest.raises(mazereel.Error, match=r"in the wall at \(1, 1\)"):
        maze.plan({"plan": [[(0, 1), (1, 1)]]})

    ring = mazereel.Maze.from_graph(nx.cycle_graph(5), agents=[(0, 2), (2, 0)])
    assert ring.plan("cbs").cost == 5
    assert Image.open(io.BytesIO(ring.figure("cbs").bytes("gif"))).format == "GIF"
