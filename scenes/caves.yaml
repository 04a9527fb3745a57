# Eight moves on a map of blocked cells.
title: "Across the caves"
grid: 48x36
seed: 6
generator: caves
rules: {moves: 8}
solvers: [bidirectional-astar, jps]
style: {theme: dark}
timing: {poster: true}
outputs: [../docs/gallery/caves.gif]
