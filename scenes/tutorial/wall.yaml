# Step 3 of the tutorial. A test holds this picture to what the commands there make.
grid: 6x3
walls: [[3, 0], [3, 1]]
start: [1, 0]
goal: [5, 0]
solvers: [astar]
style: {labels: [g, h, f]}
outputs: [{path: ../../docs/gallery/tutorial/step.png, at: 3}]
