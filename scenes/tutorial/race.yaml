# Step 2 of the tutorial. A test holds this picture to what the commands there make.
grid: 14x14
generator: {algorithm: prim, braid: 0.5}
seed: 1
solvers: [bfs, astar]
outputs: [../../docs/gallery/tutorial/race.gif]
