//! Where the parts of a figure go, and what its legend and its views leave out.

use super::record;
use crate::draw::{Anchor, Form, Ink, PixelPoint, Rect, Shape, TextStyle};
use crate::figure::{Drawing, Theme, ThemeName};
use crate::scene::Scene;

/// The first still of a scene.
struct Page {
    shapes: Vec<Shape>,
    grids: Vec<Rect>,
}

impl Page {
    fn of(keys: &str, moment: &str) -> Self {
        Self::of_output(keys, &format!("at: {moment}"))
    }

    fn of_output(keys: &str, output: &str) -> Self {
        let scene =
            Scene::from_yaml(&format!("{{{keys}, outputs: {{path: a.png, {output}}}}}")).unwrap();
        let recording = record(&scene).unwrap();
        let (figure, stills) = recording.stills(&scene.outputs()[0]).unwrap();
        let mut drawing = Drawing::new(&figure);
        let picture = drawing.advance(&stills[0].progress);
        Self {
            shapes: picture.flatten(),
            grids: picture.tile_maps().map(|(_, map)| map.place).collect(),
        }
    }

    /// Each place at which `text` begins.
    fn places_of(&self, text: &str) -> Vec<[i32; 2]> {
        // A letter's id, and the pixel at which it stands.
        let glyph = |shape: Shape| match shape {
            Shape::Form(Form::Glyph { id, .. }, at, _) => Some((id, [at.pixel().x, at.pixel().y])),
            _ => None,
        };
        let font = crate::draw::Font::default();
        let style = TextStyle::regular(9);
        let wanted: Vec<_> = font
            .text(text, style, PixelPoint::ZERO, Anchor::Left, Ink::CLEAR)
            .filter_map(glyph)
            .collect();
        let drawn: Vec<_> = self.shapes.iter().copied().filter_map(glyph).collect();
        let mut places = Vec::new();
        for run in drawn.windows(wanted.len()) {
            if run.iter().zip(&wanted).all(|((id, _), (wanted_id, _))| id == wanted_id) {
                let (_, place) = run[0];
                places.push(place);
            }
        }
        places
    }
}

#[test]
fn views_go_under_the_grids_where_those_gain_by_it() {
    let style = "style: {size: slide, beside: pseudocode}";
    let race = Page::of(&format!("grid: 24x17, solvers: [bfs, dfs, astar], {style}"), "end");
    assert_eq!(race.places_of("Pseudocode").len(), 3);
    for (grid, [x, y]) in race.grids.iter().zip(race.places_of("Pseudocode")) {
        assert!(grid.width > 500 && y > grid.bottom() && x < grid.right(), "{grid:?}");
    }
    let alone = Page::of(&format!("grid: 24x17, {style}"), "end");
    let [x, _] = alone.places_of("Pseudocode")[0];
    assert!(x > alone.grids[0].right());
}

#[test]
fn a_still_of_the_generation_has_one_panel_and_no_view_of_a_search() {
    let keys =
        "grid: 9x6, generator: prim, solvers: [bfs, astar], style: {beside: [tree, pseudocode]}";
    let building = Page::of(keys, "generate 50%");
    let searching = Page::of(keys, "50%");
    let counts = |page: &Page| {
        [page.grids.len(), page.places_of("Search tree").len(), page.places_of("Pseudocode").len()]
    };
    assert_eq!([counts(&building), counts(&searching)], [[1, 0, 1], [2, 2, 2]]);
}

#[test]
fn the_legend_of_a_finished_still_has_a_frontier_only_if_the_picture_has() {
    let entries = |solver: &str| {
        Page::of(&format!("grid: 6x4, solvers: {solver}"), "end").places_of("frontier").len()
    };
    assert_eq!([entries("bfs"), entries("astar")], [0, 1]);
}

#[test]
fn a_wavefront_lights_the_edges_of_a_directed_graph_that_it_came_by() {
    let page = Page::of(
        "graph: {directed: true, edges: [[S, A], [A, G], [G, S]]}, solvers: wavefront",
        "2",
    );
    let lit = Theme::new(ThemeName::Light).way_ink();
    let is_lit =
        |shape: &&Shape| matches!(shape, Shape::Form(Form::Arrow { .. }, _, ink) if *ink == lit);
    assert_eq!(page.shapes.iter().filter(is_lit).count(), 2);
}

#[test]
fn panels_that_are_too_wide_for_one_row_take_several() {
    for (grid, output) in [("120x80, generator: sidewinder", "at: end"), ("5x3", "show: answer")] {
        let page = Page::of_output(
            &format!("grid: {grid}, solvers: [bfs, dfs, astar], style: {{size: 600}}"),
            output,
        );
        assert!(
            page.grids.iter().all(|grid| grid.right() <= 600) && page.grids[2].y > page.grids[0].y
        );
    }
}
