grid: 150x250
seed: 90
generator: hunt-and-kill
solvers: [dijkstra]
style: {cell: 8, theme: print}
timing: {fps: 50, generate: 6s, solve: 5s, path: 1s}
