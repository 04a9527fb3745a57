//! Shades for the sets of cells that a generator merges, as Kruskal's algorithm does.

use super::cells::{Cells, Visit};
use super::history::Tracking;
use crate::space::Cell;

/// Gives each set a shade, which the set keeps as it absorbs others.
#[derive(Default)]
pub struct SetShades {
    /// The root of the set that absorbs all others in the end. It has no shade, since it becomes
    /// the finished maze.
    last_set: Option<Cell>,
    /// A set with fewer cells than this has no shade.
    least_shaded_size: u32,
    /// How many sets have each shade.
    sets_per_shade: Vec<u32>,
    /// The cells still to paint. It is a field only so that its memory is used again.
    to_paint: Vec<Cell>,
}

impl SetShades {
    pub fn new(last_set: Option<Cell>, tracking: Tracking) -> Self {
        Self {
            last_set,
            least_shaded_size: tracking.smallest_set,
            sets_per_shade: vec![0; tracking.set_shades.max(1).into()],
            to_paint: Vec::new(),
        }
    }

    /// Paints an absorbed set in the shade of the set that absorbs it. The cells `absorbed` and
    /// `keep` are the roots of the two sets. The smaller set is always the absorbed one, so in a
    /// maze of n cells no cell changes shade more than log n times.
    #[inline]
    pub fn merge(&mut self, cells: &mut Cells, keep: Cell, absorbed: Cell, sizes: [u32; 2]) {
        let [kept_size, absorbed_size] = sizes;
        // The absorbed set is no more, so one set fewer has its shade.
        if let Some(shade) = shade_of(cells, absorbed) {
            let count = &mut self.sets_per_shade[usize::from(shade)];
            *count = count.saturating_sub(1);
        }
        let is_large_enough = kept_size + absorbed_size >= self.least_shaded_size;
        let is_last_set = Some(keep) == self.last_set;
        // `&` in place of `&&` spares a branch that cannot be predicted.
        if is_large_enough & !is_last_set {
            let shade = shade_of(cells, keep).unwrap_or_else(|| self.take_shade());
            self.paint(cells, absorbed, Visit::InSet, shade);
            // The kept set needs paint too if it was too small for a shade until now.
            if kept_size < self.least_shaded_size {
                self.paint(cells, keep, Visit::InSet, shade);
            }
        } else if absorbed_size >= self.least_shaded_size {
            // A set that had a shade has joined the last set, and so loses its shade.
            let no_shade = 0;
            self.paint(cells, absorbed, Visit::None, no_shade);
        }
    }

    /// The shade that the fewest sets have, so that no shade repeats while another is unused.
    /// This also counts one more set as having that shade.
    fn take_shade(&mut self) -> u8 {
        let shades = 0..self.sets_per_shade.len();
        let shade = shades.min_by_key(|&shade| self.sets_per_shade[shade]).unwrap_or(0);
        self.sets_per_shade[shade] += 1;
        shade as u8
    }

    /// Paints a whole set, spreading from its cell `first` along passages. The paint stays in
    /// the set, because the wall to the other set is removed only after the merger.
    fn paint(&mut self, cells: &mut Cells, first: Cell, visit: Visit, shade: u8) {
        self.to_paint.push(first);
        while let Some(cell) = self.to_paint.pop() {
            let state = cells.edit(cell);
            state.visit = visit;
            state.shade = shade;
            let walls = state.walls;
            for side in cells.lattice().side_set(cell).without(walls).iter() {
                let next = cells.lattice().step(cell, side);
                if cells.get(next).visit != visit || cells.get(next).shade != shade {
                    self.to_paint.push(next);
                }
            }
        }
    }
}

/// The shade of the set that `cell` is in, if that set has one.
fn shade_of(cells: &Cells, cell: Cell) -> Option<u8> {
    let state = cells.get(cell);
    if state.visit == Visit::InSet { Some(state.shade) } else { None }
}
