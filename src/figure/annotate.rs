//! Finishes a figure with its callouts, which show the notes that point at cells. A callout goes
//! where it hides no text and no marker for as long as it shows. To find such a place, the figure
//! is drawn without callouts first.
//!
//! A callout has three parts: a ring around its cells, a plate with its text, and a leader, which
//! is a line from the ring to the plate. A placer cuts the room around the ring into small squares,
//! records what covers each square, and finds the place at which a plate hides least.
//!
//! An em is the size of ordinary text.

use rustc_hash::FxHashMap;

use super::lesson::TimedNote;
use super::placer::{COST_OF_A_LINE, Choice, Cover, Placer};
use super::surface::{Ring, surface_of};
use super::view::{Callout, Plate};
use super::{Contents, Drawing, Figure, FigureSpec, Style, check_canvas};
use crate::base::error::{Error, Result};
use crate::draw::{Font, Form, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape, TextStyle};
use crate::replay::{Attention, Visit};
use crate::timeline::{Phase, Progress};

/// How many ems a plate may stand from its cells.
const REACH: i32 = 24;
/// An em is this many of the placer's squares wide. A plate is tried at each square.
const SQUARES_PER_EM: i32 = 4;
/// However small the text, a square's side is at least this many pixels.
const LEAST_SQUARE_SIDE: i32 = 2;
/// The widths in ems at which the text of a plate may wrap.
const WRAPPING_WIDTHS: [i32; 4] = [22, 15, 10, 7];
/// Text may wrap into this many lines even if it would fit in fewer.
const LINES_ALWAYS_ALLOWED: usize = 3;
/// The room around a plate's cells must have at least this many times the plate's area. A note
/// that would hide more of a small grid is better under the grid.
const LEAST_ROOM_IN_PLATES: i32 = 12;
/// The sizes of a plate's letters, as percentages of an em. The second is tried if the first fits
/// nowhere.
const TEXT_PERCENTS: [i32; 2] = [110, 90];
/// A plate's penalty for each em of its leader's length, in the units of the placer's costs.
const PENALTY_PER_EM: i32 = 48;
/// A plate's penalty for each line of its text.
const PENALTY_PER_TEXT_LINE: i32 = 64;
/// The pixels that a plate keeps from the edge of its grid and from other callouts.
const CLEARANCE: i32 = 2;

impl<'a> Figure<'a> {
    /// Lays out the figure that `spec` describes, and places its callouts.
    pub fn new(spec: &FigureSpec<'a>, style: &'a Style) -> Result<Self> {
        let surface = surface_of(spec, style);
        let contents = Contents::new(spec, style, surface.style().label_places)?;
        let mut figure = Self::laid_out(spec, style, surface, contents)?;
        loop {
            figure.callouts = callouts(&figure)?;
            let unplaced = notes_without_a_place(&figure);
            if unplaced.is_empty() {
                break;
            }
            // The text of the unplaced notes goes under the grid. That takes room, so the layout is
            // made again. Each round leaves fewer notes that want a plate, so the loop ends.
            let mut contents = figure.context.contents;
            for note in unplaced {
                contents.notes[note].is_under = true;
            }
            figure = Self::laid_out(spec, style, figure.surface, contents)?;
        }
        figure.scale = style.scale;
        check_canvas(figure.size()).map_err(|error| error.about("style.scale"))?;
        Ok(figure)
    }
}

fn wants_plate(note: &TimedNote) -> bool {
    !note.is_under && !note.text.trim().is_empty()
}

/// The numbers of the notes whose plate found no place in some panel.
fn notes_without_a_place(figure: &Figure<'_>) -> Vec<usize> {
    let mut unplaced = Vec::new();
    for callout in &figure.callouts {
        if callout.plate.is_none() && wants_plate(&figure.context.contents.notes[callout.note]) {
            unplaced.push(callout.note);
        }
    }
    // A note has a callout in each panel. Its callouts are next to each other in the list.
    unplaced.dedup();
    unplaced
}

/// For each note that points at cells, a callout in each panel.
fn callouts(figure: &Figure<'_>) -> Result<Vec<Callout>> {
    let contents = &figure.context.contents;
    if !figure.context.style.has_board || !contents.notes.iter().any(TimedNote::has_cells) {
        return Ok(Vec::new());
    }
    let mut drawing = Drawing::of_surfaces(figure);
    let panel_count = contents.panels.len();
    // All rings are placed before any plate, so that no plate lies on a ring.
    let mut callouts = Vec::new();
    for (index, note) in contents.notes.iter().enumerate() {
        if note.has_cells() {
            for panel in 0..panel_count {
                callouts.push(callout_without_plate(figure, &drawing, index, panel)?);
            }
        }
    }
    let mut form_bounds = FxHashMap::default();
    // The callouts of one note stand together in the list, one for each panel.
    for first in (0..callouts.len()).step_by(panel_count) {
        let note = &contents.notes[callouts[first].note];
        if !wants_plate(note) {
            continue;
        }
        let of_note = &callouts[first..first + panel_count];
        let mut placers: Vec<Placer> =
            of_note.iter().map(|callout| placer_around(figure, callout)).collect();
        // Each placer gathers all that its panel shows at any of these moments.
        for moment in fullest_moments(contents, note) {
            drawing.advance(&moment);
            for (panel, placer) in placers.iter_mut().enumerate() {
                add_items(placer, &drawing, &figure.context.style.font, &mut form_bounds);
                add_cells(placer, &drawing, panel);
            }
        }
        for (panel, mut placer) in placers.into_iter().enumerate() {
            // A plate keeps off every callout that shows at the same time, and off its own ring.
            for other in &callouts {
                if other.panel == panel && contents.notes[other.note].overlaps(note) {
                    add_callout(&mut placer, other);
                }
            }
            let callout = &mut callouts[first + panel];
            callout.plate = best_plate(figure, &placer, &note.text, callout);
        }
    }
    Ok(callouts)
}

/// The callout of note number `index` in `panel`, with its ring but no plate yet. The ring is a
/// small circle if the note is about a graph's edge. It is an outline if the cells are large and
/// not square, and otherwise a rounded rectangle.
fn callout_without_plate(
    figure: &Figure<'_>,
    drawing: &Drawing<'_>,
    index: usize,
    panel: usize,
) -> Result<Callout> {
    let context = &figure.context;
    let note = &context.contents.notes[index];
    let cells = note.cells(panel);
    if note.is_on_edge
        && let Some(point) = drawing.point_on_edge(panel, cells[0], cells[1])
    {
        // The edge itself is picked out, so a small ring is enough to start the leader from.
        let radius = context.em / 3;
        let ring = Rect::around(point.rounded().in_quarters(), radius * QUARTERS);
        return Ok(Callout { note: index, panel, ring, radius, outline: Vec::new(), plate: None });
    }
    // A cell that is cropped away has no place.
    let cell_places = cells.iter().filter_map(|&cell| drawing.place_of(panel, cell));
    let Some(place) = cell_places.reduce(Rect::union) else {
        let error = match note.index_in_scene {
            Some(index) => {
                Error::input("this note points outside `crop`").about(format!("notes.{index}"))
            }
            None => Error::input("a trace's note points outside `crop`").about("style.crop"),
        };
        return Err(error.hint("move one of them"));
    };
    let side = place.width.min(place.height);
    let geometry = &context.cells.geometry;
    // Cells get an outline only if they are at least an em across, or it would be hard to see.
    if side >= context.em {
        let outline = figure.surface.outline(cells, geometry, figure.layout.slot(panel).grid);
        let corners = outline.iter().flatten().map(|&corner| Rect::of_pixel(corner.pixel()));
        // On a surface that draws no outlines, `outline` is empty. The rounded rectangle below is
        // then used instead.
        if let Some(ring) = corners.reduce(Rect::union) {
            return Ok(Callout { note: index, panel, ring, radius: 0, outline, plate: None });
        }
    }
    let Ring { gap, is_round } = if cells.len() == 1 {
        figure.surface.ring(side, &context.cells)
    } else {
        Ring::within_walls(geometry)
    };
    // Around tiny cells, the ring is at least as large as a letter.
    let gap = gap.max((context.em - side) / 2);
    let half_side = side / 2 + gap;
    let corner_radius = context.em / 3;
    let radius = if is_round { half_side } else { half_side.min(corner_radius) };
    Ok(Callout {
        note: index,
        panel,
        ring: place.inset(-gap),
        radius,
        outline: Vec::new(),
        plate: None,
    })
}

/// The moments at which most is written on the cells while `note` shows. They are the note's first
/// moment, the end of each solver while the note shows, and the note's last moment. A moment has a
/// progress for each panel.
fn fullest_moments(contents: &Contents<'_>, note: &TimedNote) -> Vec<Vec<Progress>> {
    if let Some(moment) = &contents.only_moment {
        return vec![moment.clone()];
    }
    let mut moments = Vec::new();
    // A note that always shows has neither a first moment nor a last.
    if let Some(first_moment) = note.first() {
        moments.push(first_moment);
    }
    let last_solvers: Vec<usize> =
        contents.histories().map(|history| history.solutions.len().saturating_sub(1)).collect();
    let last_of_all = last_solvers.iter().copied().max().unwrap_or(0);
    for solver in 0..=last_of_all {
        // A panel with fewer solvers stays at the end of its last solver.
        let end: Vec<Progress> =
            last_solvers.iter().map(|&last| Progress::new(solver.min(last), Phase::Done)).collect();
        if (0..end.len()).any(|panel| note.shows(panel, &end)) {
            moments.push(end);
        }
    }
    if let Some(last_moment) = note.last() {
        moments.push(last_moment);
    }
    moments
}

/// An empty placer for the part of its grid that the plate of `callout` may stand on.
fn placer_around(figure: &Figure<'_>, callout: &Callout) -> Placer {
    let em = figure.context.em;
    let grid = figure.layout.slot(callout.panel).grid;
    let room = callout.ring.inset(-REACH * em).intersection(grid);
    let square_side = (em / SQUARES_PER_EM).max(LEAST_SQUARE_SIDE);
    Placer::new(room, square_side)
}

/// Adds the lines, the text and the markers of `drawing` to `placer`. All of them are forms, which
/// are shapes with smooth outlines. `form_bounds` is a cache of the bounds of each form.
fn add_items(
    placer: &mut Placer,
    drawing: &Drawing<'_>,
    font: &Font,
    form_bounds: &mut FxHashMap<Form, Rect>,
) {
    let picture = drawing.picture();
    // The placer treats a leader as having no width. To make up for that, letters and markers get
    // a margin of one pixel plus half a leader's width. That half is about a third of a square.
    let margin = 1 + placer.side() / 3;
    // Of the backdrop, only the plain edges of a graph matter, with their arrowheads.
    let is_edge =
        |shape: &&Shape| matches!(shape, Shape::Form(Form::Curve { .. } | Form::Arrow { .. }, ..));
    let mut shapes: Vec<&Shape> = picture.backdrop().iter().filter(is_edge).collect();
    for (_, item) in picture.items() {
        if item.place.overlaps(placer.room()) {
            shapes.extend(&item.shapes);
        }
    }
    for shape in shapes {
        let Shape::Form(form, origin, _) = *shape else { continue };
        let origin = origin.pixel();
        let Some(line) = form.centre_line() else {
            // What is not a line is a letter or a marker, and must not be covered.
            let bounds = form_bounds.entry(form).or_insert_with(|| font.bounds(form));
            placer.add(bounds.moved_by(origin).inset(-margin), Cover::Solid);
            continue;
        };
        let on_canvas =
            |point: zeno::Point| origin + PixelPoint::new(point.x as i32, point.y as i32);
        for piece in line.points.windows(2) {
            let ends = [on_canvas(piece[0]), on_canvas(piece[1])];
            placer.add_line(ends, line.width as i32, Cover::Line);
        }
    }
}

/// Adds to `placer` the cells of `panel` that show the path, a solver that walks, or the search's
/// colours.
fn add_cells(placer: &mut Placer, drawing: &Drawing<'_>, panel: usize) {
    let board = drawing.board(panel);
    for cell in board.history().maze.grid.open_cells() {
        let state = board.state(cell);
        let is_on_path = !state.path.is_empty();
        let has_solver = matches!(state.attention, Attention::Facing(_));
        let cover = if is_on_path || has_solver {
            Cover::Line
        } else if state.visit != Visit::None {
            Cover::Faint
        } else {
            continue;
        };
        if let Some(place) = drawing.place_of(panel, cell) {
            placer.add(place, cover);
        }
    }
}

/// Adds the ring or the outline of `callout`, and its plate and leader if they are placed already.
fn add_callout(placer: &mut Placer, callout: &Callout) {
    if callout.outline.is_empty() {
        for side in callout.ring.inset(-CLEARANCE).frame(2 * CLEARANCE) {
            placer.add(side, Cover::Solid);
        }
    }
    for piece in &callout.outline {
        placer.add_line(piece.map(QuarterPoint::pixel), 2 * CLEARANCE, Cover::Solid);
    }
    if let Some(plate) = &callout.plate {
        placer.add(plate.place.inset(-CLEARANCE), Cover::Solid);
        placer.add_line(plate.leader, CLEARANCE, Cover::Solid);
    }
}

/// The plate for `callout` that hides least; `None` if no place will do.
fn best_plate(
    figure: &Figure<'_>,
    placer: &Placer,
    text: &str,
    callout: &Callout,
) -> Option<Plate> {
    let starts = LeaderStarts { ring: callout.ring, anchors: callout.anchors() };
    let font = &figure.context.style.font;
    let em = figure.context.em;
    // The label of a graph's edge may cover that edge, but a plate belongs to no edge.
    let no_edge = None;
    for percent in TEXT_PERCENTS {
        let size = em * percent / 100;
        let style = TextStyle::bold(size);
        let mut plates = Vec::new();
        for lines in wrappings(text, font, style, em) {
            let padding_across = size * 3 / 2;
            let padding_down = size / 2;
            let width = font.widest(&lines, style) + padding_across;
            let height = lines.len() as i32 * style.line_height() + padding_down;
            let choices = choices(placer, Rect::new(0, 0, width, height), lines.len(), starts, em);
            if let Some(best) = placer.best(&choices, no_edge) {
                let place = choices[best.index].place;
                let plate = Plate { place, lines, style, leader: starts.leader(place) };
                plates.push((best.score, plate));
            }
        }
        if let Some((_, plate)) = plates.into_iter().min_by_key(|(score, _)| *score) {
            return Some(plate);
        }
    }
    None
}

/// The different ways to break `text` into a few lines.
fn wrappings(text: &str, font: &Font, style: TextStyle, em: i32) -> Vec<Vec<String>> {
    let mut wrappings: Vec<Vec<String>> = Vec::new();
    for ems in WRAPPING_WIDTHS {
        let lines = font.wrap(text, style, ems * em);
        // A word was broken if the words of the lines differ from the words of the text. A language
        // that is written with no spaces may break anywhere.
        let breaks_a_word =
            text.contains(' ') && !lines.join(" ").split_whitespace().eq(text.split_whitespace());
        let has_too_many_lines = wrappings
            .first()
            .is_some_and(|widest| lines.len() > widest.len().max(LINES_ALWAYS_ALLOWED));
        if !breaks_a_word && !has_too_many_lines && !wrappings.contains(&lines) {
            wrappings.push(lines);
        }
    }
    wrappings
}

/// Every place in the placer's room for a `plate` with `line_count` lines of text. The plate's
/// leader comes from one of the `starts`.
fn choices(
    placer: &Placer,
    plate: Rect,
    line_count: usize,
    starts: LeaderStarts,
    em: i32,
) -> Vec<Choice> {
    let room = placer.room();
    let area = plate.width * plate.height;
    if area > room.width * room.height / LEAST_ROOM_IN_PLATES {
        return Vec::new();
    }
    // If more than half of a plate would lie on the path or on other drawn lines, its text is
    // better under the grid.
    let squares_under_plate = (area / placer.side().pow(2)) as u32;
    let most_cost = squares_under_plate * COST_OF_A_LINE / 2;
    let shortest_leader = em * 2 / 3;
    let inner = room.inset(CLEARANCE);
    let mut choices = Vec::new();
    for y in (inner.y..inner.bottom() - plate.height).step_by(placer.side() as usize) {
        for x in (inner.x..inner.right() - plate.width).step_by(placer.side() as usize) {
            let place = plate.moved(x, y);
            let [from, to] = starts.leader(place);
            let length = ((to.x - from.x).pow(2) + (to.y - from.y).pow(2)).isqrt();
            if length >= shortest_leader {
                let leader_penalty = length * PENALTY_PER_EM / em;
                let text_penalty = line_count as i32 * PENALTY_PER_TEXT_LINE;
                choices.push(Choice {
                    place,
                    penalty: (leader_penalty + text_penalty) as u32,
                    leader: Some([from, to]),
                    most_cost,
                });
            }
        }
    }
    choices
}

/// The points of a ring from which its leader may start.
#[derive(Clone, Copy)]
struct LeaderStarts {
    ring: Rect,
    /// The points on the right, the left, the bottom and the top of the ring, in that order.
    anchors: [PixelPoint; 4],
}

impl LeaderStarts {
    /// The line from the side of the ring that faces `plate`, to the nearest point of the plate.
    /// The line has no length if the ring and the plate overlap.
    fn leader(self, plate: Rect) -> [PixelPoint; 2] {
        /// The line ends this many pixels inside the plate, clear of its round corners.
        const DEPTH: i32 = 3;
        let ring = self.ring;
        // For each anchor, this is how far the plate lies beyond that side of the ring.
        let gaps = [
            plate.x - ring.right(),
            ring.x - plate.right(),
            plate.y - ring.bottom(),
            ring.y - plate.bottom(),
        ];
        match gaps.into_iter().zip(self.anchors).max_by_key(|&(gap, _)| gap) {
            Some((gap, from)) if gap > 0 => {
                let inner = plate.inset(DEPTH);
                let x = from.x.clamp(inner.x, inner.right());
                let y = from.y.clamp(inner.y, inner.bottom());
                [from, PixelPoint::new(x, y)]
            }
            // The plate overlaps the ring, so both ends are the same point.
            _ => [self.anchors[0]; 2],
        }
    }
}
