# One task, planned twice. Only conflict-based search lets an early agent make way for a later one.
grid: 13x10
walls: [[1, 1, 5, 2], [7, 1, 5, 2], [1, 4, 5, 2], [7, 4, 5, 2], [1, 7, 5, 2], [7, 7, 5, 2]]
agents: 6
seed: 11
solvers: [prioritized, cbs]
style: {cell: 32}
timing: {poster: true}
outputs: [../docs/gallery/agents.gif]
