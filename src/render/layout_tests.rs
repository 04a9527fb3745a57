//! Tests where the parts of a figure go, and what its legend and its views leave out.

use super::record;
use crate::base::random::{Random, Seed};
use crate::draw::{Anchor, Form, Ink, PixelPoint, Rect, Shape, Size, TextStyle};
use crate::figure::{Drawing, Theme, ThemeName, is_lack_of_room};
use crate::scene::Scene;

/// The first still of a scene.
struct Page {
    shapes: Vec<Shape>,
    grids: Vec<Rect>,
    /// The size of the canvas that the shapes are on.
    size: Size,
}

impl Page {
    /// The still at `moment` of the scene that has these `keys`, which are written in YAML.
    fn of(keys: &str, moment: &str) -> Self {
        Self::of_output(keys, &format!("at: {moment}"))
    }

    fn of_output(keys: &str, output_keys: &str) -> Self {
        Self::try_of_output(keys, output_keys).unwrap()
    }

    /// The page, or `None` if the picture does not fit its size.
    fn try_of_output(keys: &str, output_keys: &str) -> Option<Self> {
        let yaml = format!("{{{keys}, outputs: {{path: a.svg, {output_keys}}}}}");
        let scene = Scene::from_yaml(&yaml).unwrap();
        let recording = record(&scene).unwrap();
        let (figure, stills) = match recording.stills(&scene.outputs()[0]) {
            Err(error) if is_lack_of_room(&error) => return None,
            result => result.unwrap(),
        };
        let mut drawing = Drawing::new(&figure);
        let picture = drawing.advance(&stills[0].progress);
        Some(Self {
            size: figure.size(),
            shapes: picture.flatten(),
            grids: picture.tile_maps().map(|(_, map)| map.place).collect(),
        })
    }

    /// Each place at which `text` begins. A picture holds glyphs and no strings, so this looks for
    /// the glyphs of `text` in order. Their size does not matter.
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
fn views_go_under_the_grids_if_that_makes_the_grids_larger() {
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
    // The generator has pseudocode too, but no tree.
    assert_eq!(counts(&building), [1, 0, 1]);
    assert_eq!(counts(&searching), [2, 2, 2]);
}

#[test]
fn the_legend_of_a_finished_still_has_a_frontier_only_if_the_picture_has_one() {
    let entries = |solver: &str| {
        Page::of(&format!("grid: 6x4, solvers: {solver}"), "end").places_of("frontier").len()
    };
    // BFS reaches the far corner last, and so empties its frontier. A* leaves cells waiting.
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
    // The wave has come along the edges from S to A and from A to G.
    assert_eq!(page.shapes.iter().filter(is_lit).count(), 2);
}

#[test]
fn panels_that_are_too_wide_for_one_row_take_several_rows() {
    let cases = [("grid: 120x80, generator: sidewinder", "at: end"), ("grid: 5x3", "show: answer")];
    for (keys, output) in cases {
        let page = Page::of_output(
            &format!("{keys}, solvers: [bfs, dfs, astar], style: {{size: 600}}"),
            output,
        );
        assert!(
            page.grids.iter().all(|grid| grid.right() <= 600) && page.grids[2].y > page.grids[0].y
        );
    }
}

const GRAPH: &str = "graph: {edges: [[S, A, 2], [S, B, 5], [A, B, 1], [A, C, 6], [B, C, 2], \
                     [B, D, 7], [C, G, 4], [D, G, 1], [C, D, 3]]}, start: S, goal: G";

/// A scene with a random space, solvers and views. The first text holds the scene's own keys, and
/// the second holds the keys of its style.
fn random_scene(random: &mut Random) -> [String; 2] {
    let mut keys = if random.chance(0.4) {
        let count = random.between(4, 10);
        let mut edges = Vec::new();
        for node in 1..count {
            for _ in 0..random.between(1, 2) {
                edges.push(format!("[n{}, n{node}]", random.between(0, node - 1)));
            }
        }
        edges.dedup();
        format!("graph: {{edges: [{}]}}, start: n0, goal: n{}", edges.join(", "), count - 1)
    } else {
        format!("grid: {}x{}, generator: prim", random.between(4, 16), random.between(3, 12))
    };
    let solvers = &["bfs", "dijkstra", "dfs", "astar"][..random.between(1, 4) as usize];
    keys += &format!(", solvers: [{}], narrate: {}", solvers.join(", "), random.chance(0.5));
    let mut views = vec!["pseudocode", "frontier", "tree", "chart"];
    views.retain(|_| random.chance(0.25));
    [keys, format!("beside: [{}]", views.join(", "))]
}

/// The still halfway through a scene's search, or `None` if it does not fit its size.
fn try_page(keys: &str, style: &str) -> Option<Page> {
    Page::try_of_output(&format!("{keys}, style: {{{style}}}"), "at: 50%")
}

impl Page {
    /// The share of the canvas that is further than a margin from all that is drawn.
    fn empty_share(&self) -> f64 {
        const MARGIN: i32 = 50;
        /// The canvas is sampled at points this many pixels apart, across and down.
        const STRIDE: i32 = 20;
        let canvas = Rect::of_size(self.size);
        let columns = self.size.width / STRIDE;
        let rows = self.size.height / STRIDE;
        let mut is_empty = vec![true; (columns * rows) as usize];
        let background = self.shapes[0].ink();
        for shape in self.shapes.iter().filter(|shape| shape.ink() != background) {
            let bounds = match *shape {
                Shape::Rect(rect, _) => rect,
                Shape::Form(Form::Glyph { .. }, at, _) => Rect::of_pixel(at.pixel()),
                Shape::Form(form, at, _) => {
                    let outline = crate::draw::Font::default().outline(form);
                    crate::draw::outline_bounds(&outline, 1.0).moved_by(at.pixel())
                }
            };
            let near = bounds.inset(-MARGIN).intersection(canvas);
            for row in near.y / STRIDE..near.bottom() / STRIDE {
                for column in near.x / STRIDE..near.right() / STRIDE {
                    is_empty[(row * columns + column) as usize] = false;
                }
            }
        }
        is_empty.iter().filter(|&&empty| empty).count() as f64 / is_empty.len() as f64
    }

    /// The size of the smallest letter, in pixels.
    fn smallest_letter(&self) -> i32 {
        let size = |shape: &Shape| match *shape {
            Shape::Form(Form::Glyph { size, .. }, ..) => Some(size),
            _ => None,
        };
        self.shapes.iter().filter_map(size).min().unwrap()
    }
}

#[test]
fn no_slide_is_more_than_a_third_empty_if_another_number_of_columns_would_do_better() {
    /// Another layout does better only if it fills this much more of the slide, with text as large.
    const CLEAR_GAIN: f64 = 0.1;
    let mut random = Seed(29).stream("slides");
    let mut failures = Vec::new();
    for _ in 0..120 {
        let [keys, style] = random_scene(&mut random);
        let Some(chosen) = try_page(&keys, &format!("{style}, size: slide")) else { continue };
        if chosen.empty_share() <= 1.0 / 3.0 {
            continue;
        }
        for columns in 1..=4 {
            let other = try_page(&keys, &format!("{style}, size: slide, columns: {columns}"));
            if let Some(other) = other
                && other.empty_share() < chosen.empty_share() - CLEAR_GAIN
                && other.smallest_letter() >= chosen.smallest_letter()
            {
                let shares = [chosen.empty_share(), other.empty_share()];
                failures.push(format!("{keys}, {style}, columns: {columns}: {shares:.2?}"));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn two_graphs_with_pseudocode_and_narration_fill_a_slide() {
    let keys = format!("{GRAPH}, solvers: [dijkstra, bfs], narrate: true");
    let slide = try_page(&keys, "size: slide, beside: pseudocode").unwrap();
    assert!(slide.empty_share() < 1.0 / 3.0, "{}", slide.empty_share());
}

#[test]
fn the_grids_of_a_long_narrated_filmstrip_are_as_wide_as_their_sentences() {
    for moments in ["1..6", "1..100"] {
        let page = Page::of("grid: 12x10, solvers: bfs, narrate: true", moments);
        // A sentence is as wide as its panel, which is about the distance between two grids.
        let distance = page.grids[1].x - page.grids[0].x;
        assert!(page.grids[0].width > distance * 4 / 5, "{:?}", &page.grids[..2]);
    }
}

#[test]
fn narrated_panels_make_no_tall_strip() {
    let keys = format!("{GRAPH}, solvers: [bfs, dfs, dijkstra], narrate: true");
    let Size { width, height } = Page::of(&keys, "3").size;
    assert!(width > height * 3 / 2, "{width}x{height}");
}

#[test]
fn a_figure_has_one_chart_however_many_panels_it_has() {
    for (solvers, moments) in [("[bfs, dfs, astar]", "end"), ("bfs", "[2, 5, 9, end]")] {
        for size in ["", "size: slide", "size: 700"] {
            let keys = format!("grid: 9x6, solvers: {solvers}, style: {{beside: chart, {size}}}");
            let page = Page::of(&keys, moments);
            let [[x, y]] = page.places_of("Frontier size")[..] else { panic!("{keys}") };
            assert!(page.grids.iter().all(|grid| !grid.holds(Rect::new(x, y, 1, 1))), "{keys}");
        }
    }
}

#[test]
fn no_printed_text_is_under_seven_points() {
    let mut random = Seed(7).stream("print");
    let mut scenes_that_fit = 0;
    for _ in 0..40 {
        let [keys, style] = random_scene(&mut random);
        let points = random.between(200, 520);
        let labels = random.pick(&["[]", "g", "[g, h, f]"]).unwrap();
        let Some(page) = try_page(&keys, &format!("{style}, size: {points}pt, labels: {labels}"))
        else {
            continue;
        };
        let share_of_width = f64::from(page.smallest_letter()) / f64::from(page.size.width);
        let letter_in_points = share_of_width * f64::from(points);
        // The bound is just under 7, to allow for rounding.
        assert!(letter_in_points > 6.999, "{keys}, {style}, {points}, {labels}");
        scenes_that_fit += 1;
    }
    // The test means little unless most of the scenes fit.
    assert!(scenes_that_fit >= 25, "{scenes_that_fit}");
}

#[test]
fn text_grows_by_the_factor_that_the_style_gives() {
    for size in ["", "size: slide", "size: 900", "size: 170mm"] {
        let letter_size = |factor: f64| {
            let page = try_page("grid: 9x6", &format!("text: {factor}, {size}")).unwrap();
            // With no `size` the picture grows with its text, so plain pixels are compared.
            // Otherwise the letter is measured as a share of the picture's width.
            let width = if size.is_empty() { 1 } else { page.size.width };
            f64::from(page.smallest_letter()) / f64::from(width)
        };
        // Sizes of text are whole pixels, so the ratio is only near 1.5.
        let ratio = letter_size(1.5) / letter_size(1.0);
        assert!((ratio - 1.5).abs() < 0.06, "{size}");
    }
}

#[test]
fn with_no_board_only_the_views_are_drawn() {
    for size in ["", "size: slide", "size: 600", "size: 85mm"] {
        let keys = "grid: 3x3, notes: {text: Here, cell: [1, 1]}";
        let page = try_page(keys, &format!("board: false, beside: tree, {size}")).unwrap();
        assert!(page.grids.is_empty() && page.places_of("start").is_empty());
        assert_eq!([page.places_of("Search tree").len(), page.places_of("Here").len()], [1, 1]);
    }
    // In a debug build, painting fails if the legend has an ink that only the cells declare.
    let style = "style: {board: false, beside: tree}, outputs: {path: a.png, at: 3}";
    let maze = Scene::from_yaml(&format!("{{grid: 4, generator: prim, {style}}}")).unwrap();
    super::render_in_memory(&maze).unwrap();

    let scene = Scene::from_yaml("{grid: 3, style: {board: false}}").unwrap();
    assert_eq!(super::render_in_memory(&scene).unwrap_err().key(), Some("style.board"));
}

#[test]
fn a_single_entry_too_many_is_listed_and_not_counted() {
    // The line "and 1 more" would take the same room as the entry itself.
    // After the first step, the four neighbours of the start are waiting.
    let page = |rows: usize| {
        Page::of(&format!("grid: 3, start: [1, 1], solvers: bfs, style: {{frontier: {rows}}}"), "1")
    };
    assert_eq!(page(2).places_of("and 2 more").len(), 1);
    assert!(page(3).places_of("more").is_empty());
    assert_eq!(page(3).places_of("(2, 1)").len(), 1);
}

#[test]
fn the_legend_says_what_the_gradient_shows_and_whose_f_is_which() {
    let race = "grid: 4x3, solvers: [dijkstra, greedy, astar]";
    let page = Page::of(&format!("{race}, style: {{labels: [f]}}"), "end");
    for text in ["expanded, near to far", "= g in Dijkstra", "= h in Greedy", "= g + h in A*"] {
        assert_eq!(page.places_of(text).len(), 1, "{text}");
    }
    // Dijkstra has no h, so its cells are shaded by their order. One entry gives both meanings.
    let by_h = Page::of(&format!("{race}, style: {{color_by: h}}"), "end");
    assert_eq!(by_h.places_of("early to late / expanded, low to high h").len(), 1);
}

#[test]
fn a_blank_sheet_has_the_columns_of_its_answer_key_and_nothing_of_its_answer() {
    // The two rules for ties give searches of different lengths, and `require` allows both.
    let sheet = |ties: &str| {
        let keys = format!(
            "grid: 4x2, terrain: {{area: [1, 1], cost: 2}}, require: {{expanded: ..8}}, \
             rules: {{ties: {ties}}}, style: {{board: false}}"
        );
        Page::of_output(&keys, "show: blank")
    };
    // The rows come in fives and outnumber the 8 steps that `require` allows. So both tables end at
    // step 10, and neither gives away the length of its search.
    for page in ["nearest", "oldest"].map(sheet) {
        for text in ["parent", "frontier after", "10"] {
            assert_eq!(page.places_of(text).len(), 1, "{text}");
        }
        assert!(page.places_of("11").is_empty() && page.places_of("(1, 0)").is_empty());
    }

    let keys = format!("{GRAPH}, solvers: [bfs, dijkstra], style: {{beside: table}}");
    let page = Page::of_output(&keys, "show: blank");
    assert_eq!([page.places_of("Run ").len(), page.places_of("∞").len()], [2, 0]);
    // The headings "step" and "take" are drawn one after the other, once for each solver.
    assert_eq!(page.places_of("steptake").len(), 2);
}

#[test]
fn the_legend_has_a_jump_point_only_on_cells_that_can_show_one() {
    let mentions = |cell_size: i32| {
        let keys =
            format!("grid: 40x30, generator: scatter, solvers: jps, style: {{cell: {cell_size}}}");
        Page::of(&keys, "end").places_of("point").len()
    };
    // Cells of 12 pixels can show a jump point, and cells of 3 cannot. The caption, "Jump point
    // search", has the word "point" in both pictures.
    assert_eq!(mentions(12), mentions(3) + 1);
}

#[test]
fn the_distance_field_of_each_maze_reaches_the_end_of_the_ramp() {
    let style = "style: {field: distance, ramp: [white, red], legend: false}";
    let keys = format!("grid: 12x8, generator: [backtracker, prim], solvers: [], {style}");
    let page = Page::of(&keys, "end");
    assert_eq!(page.grids.len(), 2);
    for grid in &page.grids {
        let red = Ink::hex(0xff_0000);
        let is_farthest = |shape: &Shape| shape.ink() == red;
        assert!(page.shapes.iter().any(|shape| is_farthest(shape) && shape.is_anchored_in(*grid)));
    }
}

#[test]
fn terrain_in_a_grey_theme_is_hatched_unless_its_costs_are_printed() {
    // For each hatching in the picture, whether its lines cross.
    let crossings_of_hatches = |output: &str| {
        let keys = "grid: 6x4, terrain: {random: [1, 5]}, style: {theme: print, legend: false}";
        let mut crossings = Vec::new();
        for shape in Page::of_output(keys, output).shapes {
            if let Shape::Form(Form::Hatch { is_crossed, .. }, ..) = shape {
                crossings.push(is_crossed);
            }
        }
        crossings
    };
    let in_a_search = crossings_of_hatches("at: end");
    assert!(in_a_search.contains(&true) && in_a_search.contains(&false));
    assert!(crossings_of_hatches("show: question").is_empty());
    assert!(crossings_of_hatches("show: answer").is_empty());
}
