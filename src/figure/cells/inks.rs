//! The ink of each part of a cell; and lists of them all, so that a palette can hold each exactly.

use std::collections::BTreeSet;

use super::cell_style::CellStyle;
use super::look::Dot;
use super::terrain::TerrainLevels;
use crate::draw::Ink;
use crate::figure::Role;
use crate::figure::theme::LEAST_CONTRAST;
use crate::trace::Symbol;

impl CellStyle {
    /// The steps of the gradient.
    pub fn shades(&self) -> u32 {
        self.colours.gradients[0].len() as u32
    }

    #[inline]
    pub fn fill_of(&self, symbol: Symbol) -> Ink {
        self.colours.fills[symbol as usize]
    }

    /// Every fill that `symbol` can give a cell.
    pub fn fills_of(&self, symbol: Symbol) -> Vec<Ink> {
        let mut fills = match symbol {
            Symbol::Expanded => self.colours.gradients[0].clone(),
            Symbol::BackwardExpanded => self.colours.gradients[1].clone(),
            Symbol::Sets => self.colours.sets.to_vec(),
            _ => vec![self.fill_of(symbol)],
        };
        fills.dedup();
        fills
    }

    /// The ink of what is only given, such as a name, on `fill`.
    pub fn quiet_ink(&self, fill: Ink) -> Ink {
        let muted = self.theme[Role::Muted];
        if muted.contrast(fill) >= LEAST_CONTRAST { muted } else { self.theme.text_on(fill) }
    }

    /// The ink of the frame around the current cell.
    pub fn current_ink(&self) -> Ink {
        self.colours.current
    }

    /// `fill`, on a cell that a walker has not seen.
    pub fn fogged(&self, fill: Ink) -> Ink {
        fill.mix(self.theme[Role::Wall], self.colours.fog, 100)
    }

    /// The ink of a dot on the frontier.
    pub fn dot_ink(&self, dot: Dot) -> Ink {
        self.fill_of(match dot {
            Dot::BackwardFrontier => Symbol::BackwardFrontier,
            Dot::Reopened => Symbol::Reopened,
            _ => Symbol::Frontier,
        })
    }

    /// Whether terrain is hatched. On smaller cells it is only a tint.
    #[inline]
    pub fn is_hatched(&self) -> bool {
        self.colours.is_hatched
    }

    #[inline]
    pub fn tinted(&self, fill: Ink, density: u8) -> Ink {
        if density == 0 {
            fill
        } else {
            fill.mix(self.theme[Role::Terrain], u32::from(density) * self.colours.tint, 100)
        }
    }

    /// The edge of the path, where it needs one.
    pub fn casing(&self) -> Option<Ink> {
        self.colours.casing
    }

    pub fn wall_ink(&self) -> Ink {
        self.theme[if self.has_thin_walls { Role::Wall } else { Role::Grid }]
    }

    /// Lines and hatching step back behind numbers.
    fn behind_numbers(&self, role: Role) -> Ink {
        self.theme.between(Role::Floor, role, if self.is_labelled { 55 } else { 100 })
    }

    pub fn hatch_ink(&self) -> Ink {
        self.behind_numbers(Role::Terrain)
    }

    pub fn strong_ink(&self) -> Ink {
        self.behind_numbers(Role::Line)
    }

    pub fn faint_ink(&self) -> Ink {
        self.theme.between(Role::Floor, Role::Line, 42)
    }

    /// The rim that lifts a frontier square off a floor of much the same lightness.
    pub fn rim_of(&self, ink: Ink) -> Ink {
        let is_faint = ink.contrast(self.theme[Role::Floor]) < 2.0;
        if is_faint { ink.mix(Ink::hex(0x8a4b00), 45, 100) } else { ink }
    }

    pub fn parent_ink(&self, fill: Ink) -> Ink {
        let muted = self.theme[Role::Muted];
        if muted.contrast(fill) >= 2.9 { muted } else { self.theme.text_on(fill) }
    }

    /// Every fill that a cell can have.
    pub fn all_fills(&self) -> &[Ink] {
        self.fills.all()
    }

    /// Settles the fills of cells that show these `symbols`, on this `terrain`.
    pub fn share_fills(
        &mut self,
        symbols: &BTreeSet<Symbol>,
        has_water: bool,
        terrain: &TerrainLevels,
    ) {
        let floor = self.theme[Role::Floor];
        let mut plain = vec![floor];
        if has_water {
            plain.push(self.theme[Role::Water]);
        }
        for &symbol in symbols {
            plain.extend(self.fills_of(symbol));
        }
        let mut untinted = plain.clone();
        if symbols.contains(&Symbol::Unseen) {
            // A generator's sets are gone before a walker sets out.
            let under_fog = plain.iter().filter(|fill| !self.colours.sets.contains(fill));
            untinted.extend(under_fog.map(|&fill| self.fogged(fill)));
        }
        let mut mixed = untinted.clone();
        let mut exact = plain;
        for (density, _) in terrain.entries() {
            mixed.extend(untinted.iter().map(|&fill| self.tinted(fill, density)));
            // The legend shows this one.
            exact.push(self.tinted(floor, density));
        }
        self.fills = super::fills::SharedFills::new(exact, &mixed);
    }

    /// The inks of the lines, nodes and hatching that lie on those fills.
    pub fn line_inks(&self, symbols: &BTreeSet<Symbol>, terrain: &TerrainLevels) -> Vec<Ink> {
        let inks = [
            symbols.contains(&Symbol::Node).then_some(self.theme[Role::Line]),
            symbols.contains(&Symbol::Strong).then(|| self.strong_ink()),
            symbols.contains(&Symbol::Faint).then(|| self.faint_ink()),
            (!terrain.is_flat()).then(|| self.hatch_ink()),
        ];
        inks.into_iter().flatten().collect()
    }
}
