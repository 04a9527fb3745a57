//! Tests the themes for contrast and for colour blindness, by the published formulas.
#![expect(clippy::disallowed_methods, reason = "no pixel depends on them")]

use std::collections::BTreeSet;

use super::Role::*;
use super::cells::{CellContents, CellStyle, Numbering, TerrainLevels};
use super::surface::grid_surface;
use super::{RampName, Style, Theme, ThemeName};
use crate::base::names::Named;
use crate::draw::Ink;
use crate::space::Lattice;
use crate::trace::Symbol;

/// The light that each channel of `ink` gives, from 0 to 1, by the formula of sRGB.
fn linear(ink: Ink) -> [f64; 3] {
    let values = ink.rgb().map(|value| f64::from(value) / 255.0);
    values.map(
        |value| {
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        },
    )
}

/// The product of `matrix` and `vector`. There is no negative light, so no part is below 0.
fn times(matrix: [[f64; 3]; 3], vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum::<f64>().max(0.0))
}

/// Turns linear sRGB into CIE XYZ, whose Y is the luminance.
const TO_XYZ: [[f64; 3]; 3] =
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];

/// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
fn wcag_contrast(a: Ink, b: Ink) -> f64 {
    /// The guidelines allow for this much stray light on a screen.
    const FLARE: f64 = 0.05;
    let [a, b] = [a, b].map(|ink| {
        let [_, luminance, _] = times(TO_XYZ, linear(ink));
        luminance + FLARE
    });
    a.max(b) / a.min(b)
}

fn themes() -> impl Iterator<Item = Theme> {
    ThemeName::NAMES.iter().map(|&(_, name)| Theme::new(name))
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_and_marks_have_one_of_three() {
    for theme in themes() {
        let on_page = [[Text, Background], [Muted, Background], [Text, Floor], [Muted, Floor]]
            .map(|pair| pair.map(|role| theme[role]));
        let on_fills = [Floor, Frontier, BackwardFrontier, ExpandedNear, BackwardNear, Path, Water]
            .map(|role| [theme.text_on(theme[role]), theme[role]]);
        for [text, fill] in on_page.into_iter().chain(on_fills) {
            assert!(wcag_contrast(text, fill) >= 4.5, "{:?}: {text:?} on {fill:?}", theme.name());
            // The renderer's measure of contrast is within 1% of the standard's.
            assert!((text.contrast(fill) / wcag_contrast(text, fill) - 1.0).abs() < 0.01);
        }
        for role in [Wall, Path, Start, Goal, Line] {
            assert!(
                wcag_contrast(theme[role], theme[Floor]) >= 3.0,
                "{:?}: {role:?}",
                theme.name()
            );
        }
    }
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_on_any_background_and_on_any_fill() {
    // Each channel takes 16 evenly spaced levels.
    let levels = || (0..=255).step_by(17);
    let colours = levels().flat_map(|red| {
        levels().flat_map(move |green| levels().map(move |blue| Ink([red, green, blue, 255])))
    });
    // The theme names take turns. Four would keep in step with the 16 levels of blue, so `None`
    // is listed twice. Then each name meets every level.
    let names = [None, Some(ThemeName::Light), Some(ThemeName::Dark), Some(ThemeName::Print), None];
    for (background, named) in colours.zip(names.into_iter().cycle()) {
        let mut theme = Theme::to_suit(background, named);
        theme[Background] = background;
        let on_fills = [Floor, Frontier, Path, ExpandedFar]
            .map(|role| [theme.text_on(theme[role]), theme[role]]);
        for [text, fill] in
            [[theme[Text], background], [theme[Muted], background]].into_iter().chain(on_fills)
        {
            assert!(wcag_contrast(text, fill) >= 4.5, "{text:?} on {fill:?}");
        }
    }
}

/// Matrices that turn a linear colour into what is seen with each kind of red-green colour
/// blindness: protanopia, then deuteranopia. They are those of Machado, Oliveira and Fernandes
/// (2009), at full severity.
const COLOUR_BLINDNESS: [[[f64; 3]; 3]; 2] = [
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
];

/// A linear colour in CIELAB, where a distance says how different two colours look. The numbers
/// are those of that standard, for the white of daylight (D65).
fn lab(rgb: [f64; 3]) -> [f64; 3] {
    let [x, y, z] = times(TO_XYZ, rgb);
    let [x, y, z] = [x / 0.9505, y, z / 1.089]
        .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn lab_distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}

/// Fails unless any two `groups` of inks can be told apart, with each kind of colour blindness.
fn assert_apart(theme: &Theme, groups: &[(&str, Vec<Ink>)]) {
    // A gap of 2.3 can just be noticed. The print theme's greys differ only in lightness, so less
    // is asked of them.
    let least_gap = if theme.name() == ThemeName::Print { 6.0 } else { 10.0 };
    for vision in COLOUR_BLINDNESS {
        let seen = |ink: &Ink| lab(times(vision, linear(*ink)));
        for (index, (name, inks)) in groups.iter().enumerate() {
            for (other_name, other_inks) in &groups[..index] {
                let mut gap = f64::MAX;
                for a in inks {
                    for b in other_inks {
                        gap = gap.min(lab_distance(seen(a), seen(b)));
                    }
                }
                assert!(
                    gap >= least_gap,
                    "{:?}: {name} and {other_name} differ by {gap:.1}",
                    theme.name()
                );
            }
        }
    }
}

const NO_SYMBOLS: &[Symbol] = &[];

/// The style of large squares on an open map, in a figure that has these `symbols`.
fn cell_style(style: &Style, numbering: Numbering, symbols: &[Symbol]) -> CellStyle {
    let geometry = grid_surface(Lattice::new(4, 4).unwrap(), None, None).geometry(40);
    let contents = CellContents {
        symbols: &symbols.iter().copied().collect::<BTreeSet<_>>(),
        terrain: &TerrainLevels::default(),
        has_thin_walls: false,
        has_water: false,
        draws_searches: true,
        agents: None,
        has_path: false,
        has_diagonals: false,
        numbering,
        has_corner_labels: false,
    };
    CellStyle::new(style, geometry, &contents)
}

fn fills(cells: &CellStyle, symbols: &[Symbol]) -> Vec<(&'static str, Vec<Ink>)> {
    symbols.iter().map(|&symbol| (symbol.name(), cells.fills_of(symbol))).collect()
}

#[test]
fn roles_that_only_colour_tells_apart_stay_apart_under_red_green_colour_blindness() {
    use Symbol::{BackwardExpanded, BackwardFrontier, Expanded, Frontier, Reopened};
    for theme in themes() {
        let cells = cell_style(&Style { theme, ..Style::default() }, Numbering::None, NO_SYMBOLS);
        // The start and the goal are left out, since their shapes and halos tell them apart.
        let mut groups =
            fills(&cells, &[Frontier, BackwardFrontier, Reopened, Expanded, BackwardExpanded]);
        groups.extend([Floor, Wall, Path, Water].map(|role| (role.name(), vec![theme[role]])));
        assert_apart(&theme, &groups);
        // Lines need no group, since they share their colour with reopened cells. In the print
        // theme the two greys differ a little. A `distance` below 100 allows 3 levels out of 255.
        assert!(cells.fill_of(Reopened).distance(theme[Line]) < 100);
    }
}

#[test]
fn the_fog_the_kept_work_and_the_search_stay_apart_in_the_print_theme() {
    use Symbol::{Expanded, Frontier, Kept, Reopened, Unseen, UnseenWall};
    let theme = Theme::new(ThemeName::Print);
    let cells =
        cell_style(&Style { theme, ..Style::default() }, Numbering::None, &[Symbol::Walker]);
    let mut groups = fills(&cells, &[Kept, Expanded]);
    for (_, inks) in &mut groups {
        let under_fog: Vec<Ink> = inks.iter().map(|&ink| cells.fogged(ink)).collect();
        inks.extend(under_fog);
    }
    groups.extend(fills(&cells, &[Unseen, UnseenWall, Frontier, Reopened]));
    groups.extend([Floor, Wall].map(|role| (role.name(), vec![theme[role]])));
    assert_apart(&theme, &groups);
    // The two halves of a bidirectional search must differ from each other, and from the fog.
    let symbols = [Unseen, Expanded, Symbol::BackwardExpanded, Frontier, Symbol::BackwardFrontier];
    assert_apart(&theme, &fills(&cells, &symbols));
}

#[test]
fn a_frontier_that_fills_its_cells_differs_from_every_shade_of_a_ramp() {
    for (theme, ramp) in
        themes().flat_map(|theme| RampName::NAMES.iter().map(move |&(_, ramp)| (theme, ramp)))
    {
        if ramp.colours().is_none() {
            continue;
        }
        let style = Style { theme, ramp: ramp.colours().map(Into::into), ..Style::default() };
        let cells = cell_style(&style, Numbering::Labels, NO_SYMBOLS);
        let frontier = lab(linear(cells.fill_of(Symbol::Frontier)));
        for shade in cells.fills_of(Symbol::Expanded).into_iter().map(|ink| lab(linear(ink))) {
            let gap = lab_distance(shade, frontier);
            // A gap of 15 is more than six times the least that can be noticed.
            assert!(gap >= 15.0, "{:?} and {ramp:?} differ by {gap:.1}", theme.name());
        }
    }
}

#[test]
fn under_numbers_the_fills_of_the_print_theme_stay_light_and_apart() {
    use Symbol::{BackwardExpanded, BackwardFrontier, Expanded, Frontier};
    let theme = Theme::new(ThemeName::Print);
    let cells = cell_style(&Style { theme, ..Style::default() }, Numbering::Labels, NO_SYMBOLS);
    let mut groups = fills(&cells, &[Expanded, BackwardExpanded, Frontier, BackwardFrontier]);
    for &fill in groups.iter().flat_map(|(_, inks)| inks) {
        // Numbers are printed on these fills, which must do better than the guidelines' 4.5.
        assert!(wcag_contrast(theme[Text], fill) >= 6.0, "{fill:?}");
    }
    groups.push(("floor", vec![theme[Floor]]));
    assert_apart(&theme, &groups);
}
