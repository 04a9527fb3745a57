# A* with its numbers and its frontier: one slide, and a PDF with a page for each step.
title: "A* with the Manhattan heuristic"
grid: 11x6
walls: [[4, 1, 1, 3]]
terrain: [{area: [2, 4, 2, 1], cost: 2}, {area: [6, 2, 2, 3], cost: 4}]
start: [1, 3]
goal: [9, 3]
solvers: [{algorithm: astar, expect: {cost: 12}}]
style: {size: slide, labels: [g, h, f, parent], frontier: 8, axes: true}
outputs:
  - {path: ../docs/gallery/lecture.png, at: 17}
  - {path: ../docs/gallery/lecture.pdf, at: steps}
