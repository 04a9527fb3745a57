//! The themes, which give each part of a picture its colour, and the named gradients.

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

/// A row for each role, and a column for each theme. Near and far are the two ends of the gradient
/// that shades expanded cells. The backward roles are for the search that begins at the goals.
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

/// Some generators, such as Kruskal's, keep sets of the cells that are already joined. Each set is
/// coloured with one of these hues, mixed with the floor's colour.
const SET_HUES: [u32; 12] = [
    0xe5484d, 0x3e83f8, 0xf5a623, 0x30a46c, 0x9b5de5, 0x12b5cb, 0xf06bb0, 0x9bbf30, 0x5b5bd6,
    0xf76b15, 0x2fd0a5, 0xd9c22e,
];

/// Accessibility guidelines ask for a contrast of 4.5 for text. This has a little to spare.
pub(super) const TEXT_CONTRAST: f64 = 4.55;

/// The colour of each [`Role`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    name: ThemeName,
    inks: [Ink; ROLES],
}

impl Theme {
    /// How many colours a generator's sets have to share.
    pub const SETS: usize = SET_HUES.len();

    pub fn new(name: ThemeName) -> Self {
        Self { name, inks: COLOURS.map(|row| Ink::hex(row[name as usize])) }
    }

    /// A theme whose text can be read on `background`. It is the `named` theme if a name is given,
    /// and otherwise the light or the dark theme, whichever suits. The theme keeps its own
    /// background colour, which the caller may then replace.
    pub fn to_suit(background: Ink, named: Option<ThemeName>) -> Self {
        let fitting =
            Self::new(if background.is_dark() { ThemeName::Dark } else { ThemeName::Light });
        let mut theme = named.map_or(fitting, Self::new);
        // A light theme on a dark page, or the reverse, takes its text from the theme that fits.
        let is_for_other_pages = theme[Role::Background].is_dark() != background.is_dark();
        for role in [Role::Text, Role::Muted] {
            let ink = if is_for_other_pages { fitting[role] } else { theme[role] };
            theme[role] = readable(ink, background);
        }
        theme
    }

    pub fn name(&self) -> ThemeName {
        self.name
    }

    /// The colour that lies `percent` of the way from the colour of `from` to that of `to`.
    #[inline]
    pub fn between(&self, from: Role, to: Role, percent: u32) -> Ink {
        self[from].mix(self[to], percent, 100)
    }

    /// The colour that lies `percent` of the way from the floor's colour to the walls'.
    pub fn grey(&self, percent: u32) -> Ink {
        self.between(Role::Floor, Role::Wall, percent)
    }

    /// Whether the search is drawn in the greys of the print theme. The theme's name does not
    /// settle that, since a scene may give any role another colour.
    pub fn is_grey(&self) -> bool {
        let has_no_hue = |role: Role| {
            let [red, green, blue] = self[role].rgb();
            red == green && green == blue
        };
        let search_roles = [Role::ExpandedNear, Role::ExpandedFar, Role::Frontier];
        self.name == ThemeName::Print && search_roles.into_iter().all(has_no_hue)
    }

    /// The fill of a generator's set number `set`, which is less than [`SETS`](Self::SETS).
    pub fn ink_of_set(&self, set: usize) -> Ink {
        const HUE_PERCENT: u32 = 55;
        const LIGHTEST_GREY: u32 = 24;
        const GREY_STEP: u32 = 4;
        if self.name != ThemeName::Print {
            return self[Role::Floor].mix(Ink::hex(SET_HUES[set]), HUE_PERCENT, 100);
        }
        // This stride has no factor in common with the number of sets, so it reaches every grey.
        // It keeps the greys of consecutive sets far apart.
        const STRIDE: usize = 5;
        let shuffled = (set * STRIDE % Self::SETS) as u32;
        self.grey(LIGHTEST_GREY + GREY_STEP * shuffled)
    }

    /// The colour of `role`, moved away from the background until the two have this `contrast`,
    /// so that a thin line can be seen. If that contrast is never reached, the text colour is used.
    pub fn strong(&self, role: Role, contrast: f64) -> Ink {
        let background = self[Role::Background];
        // The colour's distance from the background is multiplied by 1.0, 1.1 and so on up to 9.9.
        for tenths in 10..100 {
            let mut stronger = Ink::BLACK;
            for channel in 0..3 {
                let base = i32::from(background.0[channel]);
                let distance = i32::from(self[role].0[channel]) - base;
                stronger.0[channel] = (base + distance * tenths / 10).clamp(0, 255) as u8;
            }
            if stronger.contrast(background) >= contrast {
                return stronger;
            }
        }
        self[Role::Text]
    }

    /// This theme, with the search in colours that are strong enough for thin lines.
    pub fn for_thin_lines(mut self) -> Self {
        const NEAR_CONTRAST: f64 = 2.8;
        const FAR_CONTRAST: f64 = 7.0;
        const FRONTIER_CONTRAST: f64 = 2.0;
        for (near, far, frontier) in [
            (Role::ExpandedNear, Role::ExpandedFar, Role::Frontier),
            (Role::BackwardNear, Role::BackwardFar, Role::BackwardFrontier),
        ] {
            // Both ends of the gradient are made from the far colour, which has the stronger hue.
            // So `near` is set before `far` is overwritten.
            self[near] = self.strong(far, NEAR_CONTRAST);
            self[far] = self.strong(far, FAR_CONTRAST);
            self[frontier] = self.strong(frontier, FRONTIER_CONTRAST);
        }
        self
    }

    /// The ink of the faint bar behind a sentence, and behind alternate rows of a table.
    pub fn bar_ink(&self) -> Ink {
        const TEXT_PERCENT: u32 = 5;
        self.between(Role::Background, Role::Text, TEXT_PERCENT)
    }

    /// The ink of the band behind a line of text that is picked out.
    pub fn highlight_ink(&self) -> Ink {
        const TEXT_PERCENT: u32 = 23;
        if self.is_grey() {
            self.between(Role::Background, Role::Text, TEXT_PERCENT)
        } else {
            self[Role::Frontier]
        }
    }

    /// The ink of the line from a node to its parent, in a graph or a search tree.
    pub fn way_ink(&self) -> Ink {
        const CONTRAST: f64 = 3.6;
        /// In greys, no hue tells this line from a plain edge, so the line must be darker.
        const GREY_TEXT_PERCENT: u32 = 68;
        if self.is_grey() {
            return self.between(Role::Background, Role::Text, GREY_TEXT_PERCENT);
        }
        self.strong(Role::ExpandedFar, CONTRAST)
    }

    /// The ink for text on `fill`: the text colour or the background colour, whichever reads
    /// better. If neither reads well, the ink is black or white.
    pub fn text_on(&self, fill: Ink) -> Ink {
        let text = self[Role::Text];
        let background = self[Role::Background];
        let better =
            if text.contrast(fill) >= background.contrast(fill) { text } else { background };
        if better.contrast(fill) >= TEXT_CONTRAST { better } else { black_or_white_on(fill) }
    }
}

fn black_or_white_on(fill: Ink) -> Ink {
    if fill.is_dark() { Ink::WHITE } else { Ink::BLACK }
}

/// `ink`, darkened or lightened no more than it takes to be read on `background`.
fn readable(ink: Ink, background: Ink) -> Ink {
    const STEPS: u32 = 20;
    let extreme = black_or_white_on(background);
    for step in 0..STEPS {
        let changed = ink.mix(extreme, step, STEPS);
        if changed.contrast(background) >= TEXT_CONTRAST {
            return changed;
        }
    }
    extreme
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

named! {
    /// A gradient that can take the place of the theme's.
    pub enum RampName("ramp") {
        Theme = "theme",
        Viridis = "viridis",
        Magma = "magma",
        Cividis = "cividis",
        Rainbow = "rainbow",
    }
}

impl RampName {
    /// Evenly spaced colours along the gradient; `None` if the theme's gradient is to be used.
    ///
    /// Viridis, magma and cividis are matplotlib's. Magma lacks its black and white ends,
    /// in which a wall or a path would vanish.
    pub fn colours(self) -> Option<Vec<Ink>> {
        let colours: &[u32] = match self {
            Self::Theme => return None,
            Self::Viridis => &[
                0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30,
                0xfde725,
            ],
            Self::Magma => &[0x2c115f, 0x4f127b, 0x812581, 0xb5367a, 0xe55064, 0xfb8761, 0xfec287],
            Self::Cividis => &[
                0x00224e, 0x1a386f, 0x434e6c, 0x61656f, 0x7d7c78, 0x9b9476, 0xbcae6c, 0xdec958,
                0xfee838,
            ],
            Self::Rainbow => {
                &[0x6e40aa, 0x3f73e0, 0x1eb8d0, 0x2fd58a, 0x9fdc3c, 0xf5c232, 0xf9803a, 0xe8405f]
            }
        };
        Some(colours.iter().map(|&rgb| Ink::hex(rgb)).collect())
    }
}

/// The colour that lies `parts` out of `whole` of the way along `ramp`.
pub fn along(ramp: &[Ink], parts: u32, whole: u32) -> Ink {
    let last = ramp.len() - 1;
    // In the units of `position`, each stretch from one colour to the next is `whole` long.
    let position = parts * last as u32;
    let before = (position / whole) as usize;
    let after = (before + 1).min(last);
    ramp[before].mix(ramp[after], position % whole, whole)
}
