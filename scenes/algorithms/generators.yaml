extends: _thumbnail.yaml
solvers: []
matrix:
  generator: [backtracker, prim, kruskal, hunt-and-kill, binary-tree, sidewinder, eller, wilson, aldous-broder, growing-tree, division]
outputs: [{path: "../../docs/gallery/generators/{generator}.png", at: generate 40%}]
