grid: 40x40
seed: 27
generator: {algorithm: prim, braid: 0.3}
solvers: [dfs, astar]
style: {size: 1920x1080, theme: dark}
timing: {fps: 50, generate: 6s, solve: 5s, path: 1s}
