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
    [0xffd98a, 0xf2b134, 0x909090, 0xffc400], // frontier
    [0xd1432b, 0xff7a59, 0x000000, 0xa80000], // path
    [0x0b7a5c, 0x3ddc97, 0x555555, 0x005a46], // start
    [0x161c26, 0xffffff, 0x000000, 0x000000], // goal
    [0x161c26, 0xeef2f7, 0x000000, 0x000000], // text
    [0x5c6878, 0x8d99aa, 0x4d4d4d, 0x24292f], // muted
    [0xd8eecd, 0x1f4226, 0xb0b0b0, 0xd2f0b0], // backward, near
    [0x9ccb94, 0x4f7a24, 0xa4a4a4, 0x98d070], // backward, far
    [0x5fb052, 0xdcffc8, 0x6c6c6c, 0x4a9c2c], // backward frontier
    [0x7d45c4, 0xd9a3ff, 0x505050, 0x5a16a8], // line
    [0xa8935f, 0x9aa3b8, 0x707070, 0x7a5c1c], // terrain
    [0xa6d4c8, 0x0e3a44, 0x7e7e7e, 0xa8e4e4], // water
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

    /// The `named` theme, with text that can be read on `background`; or else the theme made for such a page.
    pub fn to_suit(background: Ink, named: Option<ThemeName>) -> Self {
        let fitting = if background.is_dark() { ThemeName::Dark } else { ThemeName::Light };
        let mut theme = Self::new(named.unwrap_or(fitting));
        if theme[Role::Background].is_dark() != background.is_dark() {
            for role in [Role::Text, Role::Muted] {
                theme[role] = Self::new(fitting)[role];
            }
        }
        for role in [Role::Text, Role::Muted] {
            theme[role] = readable(theme[role], background);
        }
        theme
    }

    pub fn name(&self) -> ThemeName {
        self.name
    }

    /// `from`, `percent` of the way to `to`.
    #[inline]
    pub fn between(&self, from: Role, to: Role, percent: u32) -> Ink {
        self[from].mix(self[to], percent, 100)
    }

    /// Whether it is the print theme, with its greys for the search left as they are.
    pub fn is_grey(&self) -> bool {
        let print = Self::new(ThemeName::Print);
        [Role::ExpandedNear, Role::ExpandedFar, Role::Frontier]
            .into_iter()
            .all(|role| self[role] == print[role])
    }

    pub fn set_ink(&self, set: usize) -> Ink {
        match self.name {
            ThemeName::Print => {
                self.between(Role::Floor, Role::Wall, 24 + 4 * (set as u32 * 5 % 12))
            }
            _ => self[Role::Floor].mix(Ink::hex(SET_HUES[set]), 55, 100),
        }
    }

    /// The colour of `role`, moved away from the background until a thin line of it has this `contrast`.
    pub fn strong(&self, role: Role, contrast: f64) -> Ink {
        let (ink, background) = (self[role], self[Role::Background]);
        let moved = |tenths: i32| {
            let channel = |at: usize| {
                (i32::from(background.0[at])
                    + (i32::from(ink.0[at]) - i32::from(background.0[at])) * tenths / 10)
                    .clamp(0, 255) as u8
            };
            Ink([channel(0), channel(1), channel(2), 255])
        };
        (10..100)
            .map(moved)
            .find(|ink| ink.contrast(background) >= contrast)
            .unwrap_or(self[Role::Text])
    }

    /// The same, with a search in colours that show on thin lines.
    pub fn for_thin_lines(mut self) -> Self {
        use Role::{
            BackwardFar, BackwardFrontier, BackwardNear, ExpandedFar, ExpandedNear, Frontier,
        };
        for (near, far, edge) in
            [(ExpandedNear, ExpandedFar, Frontier), (BackwardNear, BackwardFar, BackwardFrontier)]
        {
            [self[near], self[far]] = [2.8, 7.0].map(|contrast| self.strong(far, contrast));
            self[edge] = self.strong(edge, 2.0);
        }
        self
    }

    /// A faint plate on the page, behind sentences and every other row of a table.
    pub fn bar_ink(&self) -> Ink {
        self.between(Role::Background, Role::Text, 5)
    }

    /// The band behind a line of text that is picked out.
    pub fn highlight_ink(&self) -> Ink {
        self[if self.is_grey() { Role::ExpandedFar } else { Role::Frontier }]
    }

    /// The ink of the edges by which a search knows the best way to each node.
    pub fn way_ink(&self) -> Ink {
        self.strong(Role::ExpandedFar, 3.6)
    }

    /// The text's ink or the background's, whichever reads better on `fill`; or, if neither reads well, black or white.
    pub fn text_on(&self, fill: Ink) -> Ink {
        let (text, background) = (self[Role::Text], self[Role::Background]);
        let better =
            if text.contrast(fill) >= background.contrast(fill) { text } else { background };
        if better.contrast(fill) >= LEAST_CONTRAST { better } else { starkest_on(fill) }
    }
}

/// The contrast that text needs, with a little to spare.
pub(super) const LEAST_CONTRAST: f64 = 4.55;

fn starkest_on(fill: Ink) -> Ink {
    Ink::hex(if fill.is_dark() { 0xff_ffff } else { 0 })
}

/// `ink`, darkened or lightened no more than it takes to be read on `background`.
fn readable(ink: Ink, background: Ink) -> Ink {
    let mut choices = (0..20).map(|step| ink.mix(starkest_on(background), step, 20));
    choices
        .find(|ink| ink.contrast(background) >= LEAST_CONTRAST)
        .unwrap_or(starkest_on(background))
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
