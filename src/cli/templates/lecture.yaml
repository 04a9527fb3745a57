# A search to step through in a lecture: a page for each expansion.
title: "A* with the Manhattan heuristic"
grid: 11x6
walls: [[4, 1, 1, 3]]
terrain: [{area: [2, 4, 2, 1], cost: 2}, {area: [6, 2, 2, 3], cost: 4}]
start: [1, 3]
goal: [9, 3]
solvers: [astar]
style: {size: slide, labels: [g, h, f, parent], frontier: 8, axes: true}
outputs:
  - {path: lecture.pdf, at: steps}
  - "steps/{step}.png"
