# A maze in the shape of a word. Bridges join the letters.
mask: {text: maze}
grid: 110x24
generator: backtracker
goal: farthest
solvers: [bfs]
style: {captions: false, legend: false}
timing: {poster: true}
outputs: [../docs/gallery/letters.gif]
