//! The set of cells that have to be drawn again. It gives them back in reading order, without
//! sorting.

use crate::space::Cell;

const WORD_BITS: usize = u64::BITS as usize;

/// The cells that have changed since the last frame.
pub struct Dirty {
    cell_count: usize,
    /// Whether every cell is in the set, whatever the bits say.
    is_full: bool,
    /// A bit for each cell.
    cell_bits: Vec<u64>,
    /// A bit for each word of `cell_bits`, which is set if that word is not zero. So a frame with
    /// few changes does not read every word.
    word_bits: Vec<u64>,
}

impl Dirty {
    pub fn new(cell_count: usize) -> Self {
        let cell_bits = vec![0; cell_count.div_ceil(WORD_BITS)];
        let word_bits = vec![0; cell_bits.len().div_ceil(WORD_BITS)];
        Self { cell_count, is_full: false, cell_bits, word_bits }
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        let word_index = cell.index() / WORD_BITS;
        self.cell_bits[word_index] |= 1 << (cell.index() % WORD_BITS);
        self.word_bits[word_index / WORD_BITS] |= 1 << (word_index % WORD_BITS);
    }

    pub fn insert_all(&mut self) {
        self.is_full = true;
    }

    /// Empties the set into `taken`, replacing what `taken` held.
    pub fn take(&mut self, taken: &mut Vec<Cell>) {
        taken.clear();
        // This runs even if the set is full, because it also clears the bits.
        for (index, word_bits) in self.word_bits.iter_mut().enumerate() {
            for word_index in take_bits(word_bits, index) {
                let word = &mut self.cell_bits[word_index];
                taken.extend(take_bits(word, word_index).map(Cell::from_index));
            }
        }
        if self.is_full {
            self.is_full = false;
            taken.clear();
            taken.extend((0..self.cell_count).map(Cell::from_index));
        }
    }
}

/// Clears `word`, which has this `index` in its list, and gives the numbers of the bits that
/// were set, counted from the start of the list.
#[inline]
fn take_bits(word: &mut u64, index: usize) -> impl Iterator<Item = usize> + use<> {
    let mut bits = std::mem::take(word);
    (0..bits.count_ones()).map(move |_| {
        let lowest = bits.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        bits &= bits - 1;
        index * WORD_BITS + lowest
    })
}
