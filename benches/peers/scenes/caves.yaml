grid: 320x180
seed: 8
generator: caves
rules: {moves: 8}
solvers: [bidirectional-astar]
style: {size: 2560x1440, theme: contrast}
timing: {fps: 50, generate: 6s, solve: 5s, path: 1s}
