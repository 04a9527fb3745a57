# Step 1 of the tutorial. A test holds this picture to what the commands there make.
extends: ../../src/cli/templates/maze.yaml
outputs: [../../docs/gallery/tutorial/maze.gif]
