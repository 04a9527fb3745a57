"""What `Maze.solve`, `Maze.plan` and `Maze.compare` give."""

from dataclasses import dataclass, field
from typing import Any

from ._cells import Cell, Cells


@dataclass(frozen=True)
class Solution:
    """What one solver or run found."""

    label: str
    #: Whether it reached a goal.
    found: bool
    #: `found`, `no-path`, `gave-up`, `circling` (it noticed that it was going in circles),
    #: `explored` (it had no goal) or `unstated` (a run that gives no path and does not say why).
    ending: str
    #: The cells from the start to the goal. It is empty if no goal was reached.
    path: list[Cell]
    cost: float | None
    #: How many cells it took off its frontier.
    expanded: int
    #: How many distinct cells it discovered.
    generated: int


@dataclass(frozen=True)
class Conflict:
    """Agents that get in each other's way."""

    #: `vertex` if they share a cell, or `swap` if they trade places.
    kind: str
    time: int
    #: Their numbers, from 0.
    agents: list[int]
    cells: list[Cell]


@dataclass(frozen=True)
class Plan:
    """The paths of many agents."""

    label: str
    #: Whether every agent ends on its goal. There may still be conflicts.
    found: bool
    #: `found`, `no-path`, `gave-up` or `unstated` (a given plan leaves an agent off its goal).
    ending: str
    #: The start and the goal of each agent.
    agents: list[tuple[Cell, Cell]]
    #: For each agent, its cell at each time. It is empty if the planner found no plan.
    paths: list[list[Cell]]
    #: The sum of the times at which the agents come to rest for good.
    cost: int | None
    #: The time at which the last agent comes to rest for good.
    makespan: int | None
    conflicts: list[Conflict]


@dataclass(frozen=True)
class Finding:
    """A fault of a run, or a remark on one of its choices."""

    #: The label of the run.
    run: str
    #: Such as `out-of-order` or `missed-improvement`.
    kind: str
    step: int
    cells: list[Cell]
    message: str


@dataclass(frozen=True, repr=False)
class Comparison:
    """Where two runs differ, and what is wrong with either. It prints as the command's report."""

    #: `same`, `tie` (the runs diverge at two equally good cells), `different` (they diverge for
    #: another reason) or `fault` (at least one of them has a mistake).
    verdict: str
    #: The first step at which the runs differ, if they do.
    step: int | None
    #: Mistakes, up to the first hundred of each run.
    faults: list[Finding]
    #: Remarks on choices that are not mistakes.
    remarks: list[Finding]
    text: str = field(compare=False)

    def __repr__(self) -> str:
        return self.text


def solution_from(result: dict[str, Any], cells: Cells) -> Solution:
    """Reads one result of `mazereel solve --format json`."""
    return Solution(
        label=result["label"],
        found=result["found"],
        ending=result["ending"],
        path=[cells.from_scene(cell) for cell in result["path"]],
        cost=result["cost"],
        expanded=result["expanded"],
        generated=result["generated"],
    )


def plan_from(result: dict[str, Any], cells: Cells) -> Plan:
    """Reads one result of `mazereel solve --format json` for many agents."""
    agents = []
    for agent in result["agents"]:
        agents.append((cells.from_scene(agent["start"]), cells.from_scene(agent["goal"])))
    conflicts = []
    for entry in result["conflicts"]:
        places = [cells.from_scene(cell) for cell in entry["cells"]]
        conflicts.append(Conflict(entry["kind"], entry["time"], entry["agents"], places))
    return Plan(
        label=result["label"],
        found=result["found"],
        ending=result["ending"],
        agents=agents,
        paths=[[cells.from_scene(cell) for cell in path] for path in result["paths"]],
        cost=result["cost"],
        makespan=result["makespan"],
        conflicts=conflicts,
    )


def comparison_from(result: dict[str, Any], cells: Cells) -> Comparison:
    """Reads what `mazereel compare --format json` prints."""
    difference = result["difference"]
    return Comparison(
        verdict=result["verdict"],
        step=difference["step"] if difference else None,
        faults=_findings(result["runs"], "faults", cells),
        remarks=_findings(result["runs"], "remarks", cells),
        text=cells.reword(result["text"]),
    )


def _findings(runs: list[dict[str, Any]], key: str, cells: Cells) -> list[Finding]:
    findings = []
    for run in runs:
        for entry in run[key]:
            places = [cells.from_scene(cell) for cell in entry["cells"]]
            message = cells.reword(entry["message"])
            findings.append(Finding(run["label"], entry["kind"], entry["step"], places, message))
    return findings
