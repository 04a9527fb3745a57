# The README's animation, for light pages and for dark ones.
title: "Same maze, two searches"
grid: 24x17
seed: 7
generator: {algorithm: backtracker, braid: 0.8}
start: [1, 8]
goal: [22, 8]
solvers: [bfs, astar]
timing: {poster: true}
matrix:
  style.theme: [light, dark]
outputs: ["../docs/gallery/race-{theme}.gif"]
