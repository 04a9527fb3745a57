# An exam for 60 students, each sheet different and equally hard, and the keys in a second PDF.
grid: 6x4
generator: {algorithm: scatter, density: 0.2}
terrain: {random: [1, 3]}
names: letters
solvers: [astar]
require: {expanded: 12..14}
style: {theme: print, labels: [h]}
matrix: {seed: 1..60}
outputs:
  - {path: exam.pdf, show: blank, page: a4, title: "A* by hand, sheet {seed}"}
  - path: exam-keys.pdf
    show: answer
    page: a4
    title: "Key to sheet {seed}"
    style: {labels: [g, h, f]}
