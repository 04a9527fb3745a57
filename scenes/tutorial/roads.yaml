# Step 6 of the tutorial. A test holds this picture to what the commands there make.
graph:
  edges: [[S, A, 1], [S, B, 4], [A, B, 2], [A, C, 5], [B, C, 2], [C, G, 3]]
  h: {S: 7, A: 6, B: 4, C: 2}
narrate: true
style: {labels: [g, h, f], beside: [tree]}
outputs: [{path: ../../docs/gallery/tutorial/roads.png, at: 3}]
