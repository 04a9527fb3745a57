# A small puzzle book, with its solutions at the back.
grid: 14x20
generator: backtracker
require: {length: 110..}
style: {theme: print, openings: true, legend: false, captions: false}
matrix: {seed: 1..4}
outputs:
  - {path: ../docs/gallery/book.pdf, show: question, page: 6x9in, title: "Maze {seed}"}
  - {path: ../docs/gallery/book.pdf, show: path, per_page: 4, title: "Solution {seed}"}
