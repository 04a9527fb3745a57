extends: _thumbnail.yaml
grid: 38x23
solvers: []
matrix:
  generator: [scatter, caves, rooms]
outputs: ["../../docs/gallery/generators/{generator}.png"]
