# A question, its answer key and the same steps as CSV: a different sheet for each seed.
grid: 6x4
generator: {algorithm: scatter, density: 0.2}
terrain: {random: [1, 3]}
names: letters
solvers: [astar]
notes: [List the cells as you expand them.]
style: {theme: print, labels: [h]}
matrix: {seed: 1..3}
outputs:
  - {path: "sheets/question-{seed}.pdf", show: question, page: a4, title: "A* by hand, sheet {seed}"}
  - path: "keys/answer-{seed}.pdf"
    show: answer
    page: a4
    title: "Answers to sheet {seed}"
    style: {labels: [g, h, f]}
  - "keys/steps-{seed}.csv"
