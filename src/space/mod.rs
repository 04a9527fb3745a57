//! Cells or nodes, the moves between them with their costs, and where each cell or node lies: on
//! squares, hexagons, triangles or rings, or in a graph.

mod agents;
mod arrange;
mod build;
mod cell;
mod changing;
mod cost;
mod cover;
mod direction;
mod ends;
mod geometry;
mod graph;
mod graph_builder;
mod grid;
mod kind;
mod lattice;
mod moves;
mod names;
mod pieces;
pub mod rings;
mod rules;
mod sight;
mod terrain;

pub use agents::{Agent, AgentEnds, Agents, MAX_AGENTS};
pub use arrange::{Packing, Segment, arrange, tree_columns};
pub use build::MazeBuilder;
pub use cell::{Area, Cell};
pub use changing::{Change, ChangingMap, Journey};
pub use cost::{Cost, Factor};
pub use direction::{Direction, Directions};
pub use ends::{End, Ends, Spot};
pub use geometry::TRIANGLE_HEIGHT;
pub use graph::{Edge, Graph};
pub use graph_builder::GraphBuilder;
pub use grid::{Grid, Ground, Maze};
pub use kind::{SpaceKind, Spaces};
pub use lattice::{Lattice, MAX_SIDE};
pub use moves::Move;
pub use names::Naming;
pub use pieces::{masked_grid, pieces, tunnels};
pub use rules::{Corners, GoalTest, Moves, NodeOrder, Order, Prune, Rules, StepCosts, Ties};
pub(crate) use sight::Sight;
pub use terrain::Terrain;
