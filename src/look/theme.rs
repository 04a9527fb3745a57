//! The colour of each role.

use crate::base::names::{Named, named};
use crate::draw::Ink;

named! {
    /// A set of colours.
    pub enum ThemeName("theme") {
        /// For white pages.
        Light = "light",
        /// For dark pages.
        Dark = "dark",
        /// Greys only.
        Print = "print",
        /// Strong colours on white, for weak projectors and weak eyes.
        Contrast = "contrast",
    }
}

named! {
    /// A part of the picture that has a colour of its own.
    pub enum Role("colour role") {
        Background = "background",
        Floor = "floor",
        Grid = "grid",
        Wall = "wall",
        ExpandedNear = "expanded-near",
        ExpandedFar = "expanded-far",
        Frontier = "frontier",
        Path = "path",
        Start = "start",
        Goal = "goal",
        Text = "text",
        Muted = "muted",
        BackwardNear = "backward-near",
        BackwardFar = "backward-far",
        BackwardFrontier = "backward-frontier",
        Line = "line",
        Terrain = "terrain",
        Water = "water",
    }
}

const ROLES: usize = Role::NAMES.len();

/// A row for each role, and a column for each theme.
#[rustfmt::skip]
const COLOURS: [[u32; 4]; ROLES] = [
    // light  dark      print     contrast
    [0xffffff, 0x0d1117, 0xffffff, 0xffffff], // background
    [0xf6f7f9, 0x161c26, 0xffffff, 0xffffff], // floor
    [0xdde2e9, 0x232b38, 0xbdbdbd, 0x8a8f98], // grid
    [0x273142, 0xaab6c6, 0x303030, 0x000000], // wall
    [0xd7e9fb, 0x26346e, 0xe8e8e8, 0xbfe0ff], // expanded, near
    [0x8fc1ee, 0x128a94, 0xc4c4c4, 0x5aabff], // expanded, far
    [0xffd98a, 0xf2b134, 0x969696, 0xffc400], // frontier
    [0xd1432b, 0xff7a59, 0x000000, 0xa80000], // path
    [0x0b7a5c, 0x3ddc97, 0x555555, 0x005a46], // start
    [0x161c26, 0xffffff, 0x000000, 0x000000], // goal
    [0x161c26, 0xeef2f7, 0x000000, 0x000000], // text
    [0x5c6878, 0x8d99aa, 0x4d4d4d, 0x24292f], // muted
    [0xdcefc8, 0x4d2a1e, 0xb8b8b8, 0xd2f0b0], // backward, near
    [0xa3cf84, 0x94572c, 0xa4a4a4, 0x8cc85a], // backward, far
    [0x74b35c, 0xf5dcc0, 0x7c7c7c, 0x55a030], // backward frontier
    [0x3f5fb0, 0xb9c8ff, 0x505050, 0x10309c], // line
    [0xa8935f, 0x9a8f6a, 0x707070, 0x7a5c1c], // terrain
    [0xc3e6e6, 0x10303f, 0xdadada, 0xa8e4e4], // water
];

/// Mixed with the floor, these colour a generator's sets.
const SET_HUES: [u32; 12] = [
    0xe5484d, 0x3e83f8, 0xf5a623, 0x30a46c, 0x9b5de5, 0x12b5cb, 0xf06bb0, 0x9bbf30, 0x5b5bd6,
    0xf76b15, 0x2fd0a5, 0xd9c22e,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    name: ThemeName,
    inks: [Ink; ROLES],
}

impl Theme {
    pub const SETS: usize = SET_HUES.len();

    pub fn new(name: ThemeName) -> Self {
        Self { name, inks: COLOURS.map(|row| Ink::hex(row[name as usize])) }
    }

    /// `from`, `percent` of the way to `to`.
    #[inline]
    pub fn between(&self, from: Role, to: Role, percent: u32) -> Ink {
        self[from].mix(self[to], percent, 100)
    }

    pub fn set_ink(&self, set: usize) -> Ink {
        match self.name {
            ThemeName::Print => {
                self.between(Role::Floor, Role::Wall, 24 + 4 * (set as u32 * 5 % 12))
            }
            _ => self[Role::Floor].mix(Ink::hex(SET_HUES[set]), 55, 100),
        }
    }

    /// The text's ink or the background's, whichever reads better on `fill`.
    pub fn text_on(&self, fill: Ink) -> Ink {
        let (text, background) = (self[Role::Text], self[Role::Background]);
        if text.contrast(fill) >= background.contrast(fill) { text } else { background }
    }
}

impl std::ops::Index<Role> for Theme {
    type Output = Ink;

    #[inline]
    fn index(&self, role: Role) -> &Ink {
        &self.inks[role as usize]
    }
}

impl std::ops::IndexMut<Role> for Theme {
    fn index_mut(&mut self, role: Role) -> &mut Ink {
        &mut self.inks[role as usize]
    }
}
