"""What `Maze.solve` and `Maze.compare` give."""

from dataclasses import dataclass, field
from typing import Any

from ._cells import Cell, Cells


@dataclass(frozen=True)
class Solution:
    """What one solver or run found."""

    label: str
    #: Whether it reached a goal.
    found: bool
    #: `found`, `no-path`, `gave-up`, `circling` or `unstated`.
    ending: str
    #: The cells from the start to the goal. It is empty if no goal was reached.
    path: list[Cell]
    cost: float | None
    #: How many cells it took off its frontier.
    expanded: int
    #: How many distinct cells it discovered.
    generated: int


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

    #: `same`, `tie`, `different` or `fault`.
    verdict: str
    #: The first step at which the runs differ, if they do.
    step: int | None
    #: Mistakes, up to the first hundred of each run.
    faults: list[Finding]
    #: Choices that are no mistakes.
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
        for found in run[key]:
            own_cells = [cells.from_scene(cell) for cell in found["cells"]]
            message = cells.reword(found["message"])
            findings.append(Finding(run["label"], found["kind"], found["step"], own_cells, message))
    return findings
