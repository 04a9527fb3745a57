# Step 5 of the tutorial. A test holds this picture to what the commands there make.
extends: wall.yaml
names: letters
style: {theme: print}
outputs:
  - {path: ../../docs/gallery/tutorial/question.png, show: question, title: A* by hand, style: {labels: [h]}}
  - {path: ../../docs/gallery/tutorial/answer.png, show: answer, title: The answer}
