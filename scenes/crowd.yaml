# The seed places the agents, and the usual planner finds their paths.
grid: 36x18
generator: {algorithm: scatter, density: 0.15}
agents: 70
style: {theme: dark, cell: 20}
outputs: [../docs/gallery/crowd.gif]
