# Dijkstra's algorithm with no goal, and the table that courses fill in by hand.
title: Dijkstra's algorithm from A
graph:
  nodes: {A: [0, 1.6], B: [2, 0], C: [2, 3.2], D: [4.4, 0], E: [4.4, 3.2], F: [6.4, 1.6]}
  edges: [[A, B, 4], [A, C, 2], [C, B, 1], [B, D, 5], [C, D, 8], [C, E, 10], [D, E, 2], [D, F, 6], [E, F, 3]]
  directed: true
start: A
goal: none
solvers: [{algorithm: dijkstra, expect: {expanded: 6}}]
narrate: true
style: {size: 1280x680, labels: g, color_by: flat, beside: [table]}
outputs: [{path: ../docs/gallery/table.png, at: 4}]
