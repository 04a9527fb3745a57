//! Lays rectangles over a grid, each on top of those before it. Walls, patches of terrain and
//! changes of a map are all given in this way.

use super::{Area, Cell, Lattice};

/// Lists each cell that some area covers, in reading order, with the index of the cell's topmost
/// area. That is the last of the `areas` to cover the cell.
///
/// The areas are laid from the last to the first, and each skips the cells that are covered
/// already. Thousands of large areas that overlap then take little longer than a single area.
pub fn cover(lattice: &Lattice, areas: &[Area]) -> impl Iterator<Item = (Cell, usize)> + use<> {
    let mut topmost_area_of_cell: Vec<Option<u32>> = vec![None; lattice.cell_count()];
    // A cell that is not yet covered holds its own index here. A covered cell holds the index of a
    // later cell, and all cells between the two are covered too. One extra entry at the end gives
    // the last cell somewhere to skip to.
    let mut skip_to: Vec<u32> = (0..=lattice.cell_count() as u32).collect();
    for (area_index, area) in areas.iter().enumerate().rev() {
        let columns = area.width.min(lattice.width().saturating_sub(area.x));
        let left_edge = Area { width: 1, ..*area };
        for row_start in lattice.cells_in(left_edge) {
            let row_end = row_start.index() + columns as usize;
            let mut index = row_start.index();
            while index < row_end {
                if topmost_area_of_cell[index].is_none() {
                    topmost_area_of_cell[index] = Some(area_index as u32);
                    skip_to[index] += 1;
                }
                let next = skip_to[index] as usize;
                // Take over the skip of the next cell, so that the areas still to be laid cross
                // this stretch in fewer jumps. This is like path compression in union-find.
                skip_to[index] = skip_to[next];
                index = next;
            }
        }
    }
    lattice
        .cells()
        .zip(topmost_area_of_cell)
        .filter_map(|(cell, area_index)| Some((cell, area_index? as usize)))
}
