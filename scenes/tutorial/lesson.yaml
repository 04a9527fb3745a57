# Step 4 of the tutorial. A test holds this picture to what the commands there make.
extends: wall.yaml
title: A* meets a wall
names: letters
narrate: true
notes:
  - {text: "h says 3, but the way is 7", cell: B, at: 2..4}
style: {size: slide, beside: [pseudocode, frontier]}
outputs: [{path: ../../docs/gallery/tutorial/lesson.png, at: 3}]
