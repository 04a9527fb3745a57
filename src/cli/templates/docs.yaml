# A figure for each combination. In CI, `mazereel check docs.yaml` fails when one is stale.
title: "{generator}"
grid: 20x12
seed: 1
solvers: [astar]
matrix:
  generator: [backtracker, prim, kruskal, wilson]
  style.theme: [light, dark]
outputs:
  - "images/{generator}-{theme}.gif"
  - "images/{generator}-{theme}.svg"
