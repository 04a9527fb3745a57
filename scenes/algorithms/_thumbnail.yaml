# What the pictures of docs/algorithms.md share.
grid: 15x9
seed: 3
style: {size: 360}
