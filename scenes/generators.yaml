# Six generators at work, each showing its inner state.
title: "Six ways to make a maze"
grid: 15x10
seed: 3
generator: [backtracker, prim, kruskal, hunt-and-kill, wilson, division]
solvers: []
style: {theme: dark}
timing: {generate: 8s, fps: 15, poster: true}
outputs: [../docs/gallery/generators.gif]
