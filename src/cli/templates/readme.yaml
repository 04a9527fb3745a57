# An animation for a README, in a light and a dark version.
# `mazereel render readme.yaml --snippet` also prints the HTML that shows the right one.
title: "Same maze, two searches"
grid: 24x17
seed: 12
generator: {algorithm: backtracker, braid: 0.5}
solvers: [bfs, astar]
timing: {poster: true}
matrix:
  style.theme: [light, dark]
outputs:
  - {path: "images/race-{theme}.gif", max_bytes: 1MB}
