extends: _thumbnail.yaml
generator: {algorithm: hunt-and-kill, braid: 0.2}
matrix:
  solvers: [junction-dijkstra, wall-follower, tremaux, dead-end-filling]
outputs: [{path: "../../docs/gallery/solvers/{solvers}.png", at: 70%}]
