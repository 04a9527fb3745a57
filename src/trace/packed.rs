//! Events as 32-bit words. An opening (a cell joins the frontier, or gets a cheaper way) takes
//! two to six words, and most other events take one.
//!
//! An event's first word is its head. The low 24 bits hold a cell, which is room for sixteen
//! million cells. The next 7 bits hold a tag, which says what kind of event it is. The top bit says
//! whether the event begins a step. The tag decides which further words follow the head.

use super::{Event, Mark, Opening, Side, Stroke, Values};
use crate::base::names::Named;
use crate::space::{Cell, Cost, Direction};

const CELL_BITS: u32 = 24;
const CELL_MASK: u32 = (1 << CELL_BITS) - 1;
const BEGINS_STEP: u32 = 1 << 31;
/// An opening stores two lengths, each in this many bits: the words taken by its g and by its h.
const LENGTH_BITS: u32 = 2;
const LENGTH_MASK: u32 = (1 << LENGTH_BITS) - 1;

// The tags.
const STEP: u32 = 0;
const CURSOR: u32 = 1;
const HEADING: u32 = 2;
const BLOCK: u32 = 3;
const CLEAR: u32 = 4;
const FOCUS: u32 = 5;
const UNFOCUS: u32 = 6;
const MERGE: u32 = 7;
const OPEN: u32 = 8;
const RELAX: u32 = 9;
const EXPAND: u32 = 10;
const LABEL: u32 = 11;
const TURN: u32 = 12;
const RESTART: u32 = 13;
// Each of these four is the first of eight tags: the direction, mark or stroke is added to it.
const LINK: u32 = 16;
const UNLINK: u32 = 24;
const MARK: u32 = 32;
const LINE: u32 = 40;
// Each of the remaining constants is a single tag.
const DROP: u32 = 48;
const TEXT: u32 = 49;
const WALK: u32 = 50;
const PLAN: u32 = 51;
const REPLAN: u32 = 52;
const ENTRY: u32 = 53;
const VALUES: u32 = 54;

/// Appends `event` to `words`.
#[inline(always)]
pub fn pack(event: Event, begins_step: bool, words: &mut Vec<u32>) {
    let id = |cell: Cell| cell.index() as u32;
    let step_bit = if begins_step { BEGINS_STEP } else { 0 };
    // The low bits of a head hold a cell or a small number, or 0 if the event has neither.
    let head = |tag: u32, low: u32| step_bit | (tag << CELL_BITS) | low;
    match event {
        Event::Step => words.push(head(STEP, 0)),
        Event::Cursor(cell) => words.push(head(CURSOR, id(cell))),
        Event::Heading(direction) => words.push(head(HEADING, direction as u32)),
        Event::Link(cell, direction) => words.push(head(LINK + direction as u32, id(cell))),
        Event::Unlink(cell, direction) => words.push(head(UNLINK + direction as u32, id(cell))),
        Event::Block(cell) => words.push(head(BLOCK, id(cell))),
        Event::Clear(cell) => words.push(head(CLEAR, id(cell))),
        Event::Mark(cell, mark) => words.push(head(MARK + mark as u32, id(cell))),
        Event::Focus(None) => words.push(head(UNFOCUS, 0)),
        Event::Focus(Some([first, last])) => words.extend([head(FOCUS, id(first)), id(last)]),
        Event::Merge { keep, absorbed, sizes } => {
            words.extend([head(MERGE, id(keep)), id(absorbed), sizes[0], sizes[1]])
        }
        Event::Expand(cell) => words.push(head(EXPAND, id(cell))),
        Event::Label(cell, number) => words.extend([head(LABEL, id(cell)), number]),
        Event::Line(from, to, stroke) => {
            words.extend([head(LINE + stroke as u32, id(from)), id(to)])
        }
        Event::Drop(cell) => words.push(head(DROP, id(cell))),
        Event::Text(cell, number) => words.extend([head(TEXT, id(cell)), number]),
        Event::Walk(cell) => words.push(head(WALK, id(cell))),
        Event::Plan(cell) => words.push(head(PLAN, id(cell))),
        Event::Replan { keeps } => words.push(head(REPLAN, keeps.into())),
        Event::Entry(path) => words.extend([head(ENTRY, 0), path]),
        Event::Values(cell, values) => {
            words.push(head(VALUES, id(cell)));
            words.extend(halves(values.g));
            words.extend(halves(values.rhs));
        }
        Event::Turn(side) => words.push(head(TURN, side as u32)),
        Event::Restart(bound) => {
            words.push(head(RESTART, 0));
            words.extend(halves(bound));
        }
        Event::Open(opening) | Event::Relax(opening) => {
            let tag = if matches!(event, Event::Open(_)) { OPEN } else { RELAX };
            // The low bits of the second word hold the parent, or the cell itself if it has none.
            // Its higher bits hold the lengths of g and h, and are set once both are packed.
            let second_index = words.len() + 1;
            words.extend([head(tag, id(opening.cell)), id(opening.parent.unwrap_or(opening.cell))]);
            let g_length = pack_cost(opening.g, words);
            let h_length = pack_cost(opening.h, words);
            let lengths = g_length | (h_length << LENGTH_BITS);
            words[second_index] |= lengths << CELL_BITS;
        }
    }
}

/// Appends `cost`, and returns how many words that took: 0 for `None`, 1 for a whole number that
/// fits in a word, and else 2.
#[inline(always)]
fn pack_cost(cost: Option<Cost>, words: &mut Vec<u32>) -> u32 {
    let Some(cost) = cost else { return 0 };
    if let Some(whole) = cost.whole().and_then(|whole| u32::try_from(whole).ok()) {
        words.push(whole);
        return 1;
    }
    words.extend(halves(cost));
    2
}

/// The low and the high word of `cost`.
#[inline(always)]
fn halves(cost: Cost) -> [u32; 2] {
    [cost.0 as u32, (cost.0 >> u32::BITS) as u32]
}

/// The events of a trace, from some point on.
#[derive(Clone, Default)]
pub struct Events<'a> {
    /// The words that have not been read yet.
    words: &'a [u32],
    steps: usize,
}

impl<'a> Events<'a> {
    pub(super) fn new(words: &'a [u32]) -> Self {
        Self { words, steps: 0 }
    }

    /// How many steps have begun.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The next event, unless it belongs to a step after `last_step`.
    #[inline(always)]
    pub fn next_within(&mut self, last_step: usize) -> Option<Event> {
        let next_word = *self.words.first()?;
        let begins_step = (next_word & BEGINS_STEP) != 0;
        // `&` in place of `&&` spares a branch that cannot be predicted.
        if begins_step & (self.steps >= last_step) {
            return None;
        }
        self.steps += usize::from(begins_step);
        let head = self.take_word();
        let tag = (head & !BEGINS_STEP) >> CELL_BITS;
        let low = (head & CELL_MASK) as usize;
        let cell = Cell::from_index(low);
        Some(match tag {
            STEP => Event::Step,
            CURSOR => Event::Cursor(cell),
            HEADING => Event::Heading(Direction::ALL[low]),
            BLOCK => Event::Block(cell),
            CLEAR => Event::Clear(cell),
            FOCUS => Event::Focus(Some([cell, self.take_cell()])),
            UNFOCUS => Event::Focus(None),
            MERGE => Event::Merge {
                keep: cell,
                absorbed: self.take_cell(),
                sizes: [self.take_word(), self.take_word()],
            },
            OPEN => Event::Open(self.take_opening(cell)),
            RELAX => Event::Relax(self.take_opening(cell)),
            EXPAND => Event::Expand(cell),
            LABEL => Event::Label(cell, self.take_word()),
            // `NAMES` lists (name, value) pairs, in the order of the enum.
            TURN => Event::Turn(Side::NAMES[low].1),
            // This range and `VALUES..` include the unused tags, so that every number has an arm.
            RESTART..LINK => Event::Restart(self.take_wide_cost()),
            LINK..UNLINK => Event::Link(cell, Direction::ALL[(tag - LINK) as usize]),
            UNLINK..MARK => Event::Unlink(cell, Direction::ALL[(tag - UNLINK) as usize]),
            MARK..LINE => Event::Mark(cell, Mark::NAMES[(tag - MARK) as usize].1),
            LINE..DROP => {
                Event::Line(cell, self.take_cell(), Stroke::NAMES[(tag - LINE) as usize].1)
            }
            DROP => Event::Drop(cell),
            TEXT => Event::Text(cell, self.take_word()),
            WALK => Event::Walk(cell),
            PLAN => Event::Plan(cell),
            REPLAN => Event::Replan { keeps: low == 1 },
            ENTRY => Event::Entry(self.take_word()),
            VALUES.. => {
                Event::Values(cell, Values { g: self.take_wide_cost(), rhs: self.take_wide_cost() })
            }
        })
    }

    #[inline(always)]
    fn take_word(&mut self) -> u32 {
        let word = self.words[0];
        self.words = &self.words[1..];
        word
    }

    #[inline(always)]
    fn take_cell(&mut self) -> Cell {
        Cell::from_index(self.take_word() as usize)
    }

    /// Takes a cost that was written as its two [`halves`].
    #[inline(always)]
    fn take_wide_cost(&mut self) -> Cost {
        let low = u64::from(self.take_word());
        let high = u64::from(self.take_word());
        Cost(low | (high << u32::BITS))
    }

    /// Takes a cost that [`pack_cost`] wrote in `length` words.
    #[inline(always)]
    fn take_cost(&mut self, length: u32) -> Option<Cost> {
        match length {
            0 => None,
            1 => Some(Cost::ONE.times(self.take_word().into())),
            _ => Some(self.take_wide_cost()),
        }
    }

    /// Takes the rest of an opening, whose first word held `cell`.
    #[inline(always)]
    fn take_opening(&mut self, cell: Cell) -> Opening {
        let second = self.take_word();
        let parent = Cell::from_index((second & CELL_MASK) as usize);
        let lengths = second >> CELL_BITS;
        Opening {
            cell,
            parent: if parent == cell { None } else { Some(parent) },
            g: self.take_cost(lengths & LENGTH_MASK),
            h: self.take_cost(lengths >> LENGTH_BITS),
        }
    }
}

impl Iterator for Events<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.next_within(usize::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_event_unpacks_as_itself_even_on_the_last_cell_of_the_largest_grid() {
        let first = Cell::from_index(0);
        let last = Cell::from_index(4096 * 4096 - 1);
        let opening = |parent, g, h| Opening { cell: last, parent, g, h };
        let mut events = vec![
            Event::Step,
            Event::Cursor(last),
            Event::Block(last),
            Event::Clear(last),
            Event::Focus(None),
            Event::Focus(Some([first, last])),
            Event::Merge { keep: last, absorbed: first, sizes: [9, 2] },
            Event::Open(opening(None, None, None)),
            Event::Open(opening(Some(first), Some(Cost::ONE), Some(Cost(12_345_678_901)))),
            Event::Relax(opening(Some(first), Some(Cost::ONE.times(1 << 33)), Some(Cost::ZERO))),
            Event::Expand(last),
            Event::Label(last, u32::MAX),
            Event::Turn(Side::Backward),
            Event::Restart(Cost::INFINITE),
            Event::Drop(last),
            Event::Text(last, 7),
            Event::Entry(u32::MAX),
            Event::Values(last, Values { g: Cost::INFINITE, rhs: Cost::ONE }),
            Event::Walk(last),
            Event::Plan(last),
            Event::Replan { keeps: true },
            Event::Replan { keeps: false },
        ];
        events.extend(Direction::ALL.map(Event::Heading));
        events.extend(Direction::ALL.map(|side| Event::Link(last, side)));
        events.extend(Direction::ALL.map(|side| Event::Unlink(last, side)));
        events.extend(Mark::NAMES.iter().map(|&(_, mark)| Event::Mark(last, mark)));
        events.extend(Stroke::NAMES.iter().map(|&(_, stroke)| Event::Line(last, first, stroke)));
        let mut words = Vec::new();
        for &event in &events {
            pack(event, true, &mut words);
        }
        assert_eq!(Events::new(&words).collect::<Vec<_>>(), events);
    }
}
