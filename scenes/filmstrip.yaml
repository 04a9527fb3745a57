# Several moments in one file, for a paper.
grid: 14x10
seed: 2
generator: {algorithm: kruskal, braid: 0.5}
solvers: [bfs]
style: {theme: print, columns: 4, size: 1200}
outputs:
  - {path: ../docs/gallery/filmstrip.svg, at: [maze, 25%, 70%, end]}
