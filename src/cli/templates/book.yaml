# A puzzle book in one PDF: 20 mazes, and then their solutions, four to a page.
grid: 20x30
generator: backtracker
require: {length: 200..}
style: {theme: print, openings: true, legend: false, captions: false}
matrix: {seed: 1..20}
outputs:
  - {path: book.pdf, show: question, page: 6x9in, title: "Maze {seed}"}
  - {path: book.pdf, show: path, per_page: 4, title: "Solution {seed}"}
