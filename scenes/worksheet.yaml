# A question sheet and its key, for A4.
grid: 6x4
seed: 1
generator: {algorithm: scatter, density: 0.2}
terrain: {random: [1, 3]}
names: letters
solvers: [astar]
notes: [List the cells as you expand them.]
style: {theme: print, labels: [h]}
outputs:
  - {path: ../docs/gallery/worksheet.pdf, show: question, page: a4, title: A* by hand}
  - {path: ../docs/gallery/worksheet-question.png, show: question, title: A* by hand, style: {size: 480}}
  - {path: ../docs/gallery/worksheet-key.pdf, show: answer, page: a4, title: "A* by hand: the key", style: {labels: [g, h, f]}}
  - {path: ../docs/gallery/worksheet-answer.png, show: answer, title: "A* by hand: the key", style: {size: 480, labels: [g, h, f]}}
