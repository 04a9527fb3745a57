# Step 6 of the tutorial. A test holds this picture to what the commands there make.
extends: roads.yaml
solvers: [dijkstra]
style: {theme: dark, labels: [g], beside: [table]}
outputs: [{path: ../../docs/gallery/tutorial/table.png, at: 3}]
