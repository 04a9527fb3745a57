//! Chooses the size of the text, the size of a cell and the number of columns.

use super::Sizing;
use super::geometry::Geometry;
use super::layout::{Chrome, Contents, Layout};
use super::numbers::Placement;
use crate::base::error::{Error, Result};
use crate::draw::Size;

/// The most pixels along one side of a canvas.
pub const MAX_SIDE: i32 = 16_384;
const MAX_PIXELS: i64 = 100_000_000;

/// With no size given, the picture fills this much if its cells can be that small.
const USUAL: Size = Size { width: 960, height: 1000 };
const USUAL_EM: i32 = 13;
const SMALLEST_EM: i32 = 9;
/// Ems across a picture, and down one.
const EMS_ACROSS: i32 = 66;
const EMS_DOWN: i32 = 34;
const LARGEST_USUAL_PITCH: i32 = 160;

pub fn check_canvas(size: Size) -> Result<()> {
    check_panels(size, 1)
}

/// Fails if no canvas could hold `count` panels of this `size`.
pub fn check_panels(size: Size, count: usize) -> Result<()> {
    let pixels = (i64::from(size.width) * i64::from(size.height)).saturating_mul(count as i64);
    if size.width.max(size.height) <= MAX_SIDE && pixels <= MAX_PIXELS {
        return Ok(());
    }
    let what = if count == 1 {
        format!("a picture of {size} is")
    } else {
        format!("{count} panels of {size} are")
    };
    let error =
        Error::input(format!("{what} past the limit of 16,384 pixels a side and 100 megapixels"));
    Err(error.hint(
        "use a smaller `style.cell` or `style.size`, a smaller grid, or fewer panels and labels",
    ))
}

/// `smallest` is the [`smallest_pitch`].
pub fn fit(contents: &Contents<'_>, smallest: i32) -> Result<Layout> {
    let (layout, key) = match contents.style.sizing {
        Sizing::Auto => (Ok(with_pitch(contents, usual_pitch(contents, smallest))), "grid"),
        Sizing::Cell(pitch) if pitch >= smallest => (Ok(with_pitch(contents, pitch)), "style.cell"),
        Sizing::Cell(pitch) => {
            let error = Error::input(format!("{} on cells of {pitch} px", shortfall(contents)));
            (Err(error.hint(format!("`cell: {smallest}` would do"))), "style.cell")
        }
        Sizing::Width(width) => (with_size(contents, width, None, smallest), "style.size"),
        Sizing::Canvas(size) => {
            (with_size(contents, size.width, Some(size.height), smallest), "style.size")
        }
    };
    layout
        .and_then(|layout| check_canvas(layout.canvas).map(|()| layout))
        .map_err(|error| error.about(key))
}

fn shortfall(contents: &Contents<'_>) -> &'static str {
    if contents.style.labels.is_empty() {
        "the picture does not fit"
    } else {
        "the labels cannot be read"
    }
}

/// The smallest pitch from which on the walls and the labels can be made out.
pub fn smallest_pitch(contents: &Contents<'_>) -> i32 {
    let will_do = |&pitch: &i32| {
        let room = Geometry::new(pitch, contents.walls).room();
        room >= 1 && Placement::new(contents.style, contents.ranges, room).is_some()
    };
    (1..MAX_SIDE).find(will_do).unwrap_or(MAX_SIDE)
}

fn usual_pitch(contents: &Contents<'_>, smallest: i32) -> i32 {
    let (lattice, columns) = (&contents.lattice, usual_columns(contents));
    let chrome = Chrome::new(contents, USUAL_EM, USUAL.width - 2 * Chrome::margin(USUAL_EM));
    // Captions or a list may need more than the usual, and the cells can then use that room too.
    let least = chrome.lay_out(contents, 1, columns).canvas;
    let bounds =
        Size { width: USUAL.width.max(least.width), height: USUAL.height.max(least.height) };
    let filling = largest_pitch(contents, &chrome, columns, bounds, 1)
        .map_or(1, |layout| layout.geometry.pitch);
    // A large grid may widen the picture to about twice the usual before its cells shrink further.
    let cells_across = (lattice.width() as usize * columns)
        .max(lattice.height() as usize * contents.panels.div_ceil(columns));
    let comfortable = if contents.walls.is_some() { 4 } else { 2 };
    // Labels at their smallest are readable, but only just.
    let labelled = if contents.style.labels.is_empty() { smallest } else { smallest * 5 / 4 };
    filling
        .min(LARGEST_USUAL_PITCH)
        .max((2100 / cells_across as i32).min(comfortable))
        .max(labelled)
}

/// The columns that let the panels be largest on a landscape page, with few gaps in the last row.
fn usual_columns(contents: &Contents<'_>) -> usize {
    let score = |&columns: &usize| {
        let rows = contents.panels.div_ceil(columns);
        let across = 3.0 / (columns as f64 * f64::from(contents.lattice.width()));
        let down = 2.0 / (rows as f64 * f64::from(contents.lattice.height()));
        across.min(down) * fullness(contents, columns)
    };
    contents
        .columns
        .or((1..=contents.panels).max_by(|a, b| score(a).total_cmp(&score(b))))
        .unwrap_or(1)
}

fn fullness(contents: &Contents<'_>, columns: usize) -> f64 {
    let share = contents.panels as f64 / contents.panels.next_multiple_of(columns) as f64;
    share * share
}

/// The canvas grows to fit the cells, and the text grows with the canvas.
fn with_pitch(contents: &Contents<'_>, pitch: i32) -> Layout {
    let columns = usual_columns(contents);
    let extent = |cells: u32, panels: usize| {
        (i64::from(cells) * i64::from(pitch) * panels as i64).min(MAX_SIDE.into()) as i32
    };
    let width = extent(contents.lattice.width(), columns);
    let height = extent(contents.lattice.height(), contents.panels.div_ceil(columns));
    let em = USUAL_EM.max(width.max(height.min(2 * width)) / (EMS_ACROSS + 4));
    let unwrapped = Chrome::new(contents, em, 36 * em).lay_out(contents, pitch, columns);
    Chrome::new(contents, em, unwrapped.legend.width.max(36 * em)).lay_out(contents, pitch, columns)
}

fn with_size(
    contents: &Contents<'_>,
    width: i32,
    height: Option<i32>,
    smallest: i32,
) -> Result<Layout> {
    if let Some(layout) = best_within(contents, width, height, smallest) {
        return Ok(layout);
    }
    let name = |width: i32, height: Option<i32>| {
        height.map_or(width.to_string(), |height| format!("{width}x{height}"))
    };
    let larger = std::iter::successors(Some(width), |width| Some(width + width / 12 + 1))
        .take_while(|&wider| wider <= MAX_SIDE);
    let in_proportion =
        |wider: i32| (wider, height.map(|height| (height * wider / width).min(MAX_SIDE)));
    let hint = match larger
        .map(in_proportion)
        .find(|&(width, height)| best_within(contents, width, height, smallest).is_some())
    {
        Some((width, height)) => format!(
            "`size: {}` would do; without `size` the picture grows as it needs",
            name(width, height)
        ),
        None => "leave out `size`, and the picture grows as it needs".to_owned(),
    };
    Err(Error::input(format!("{} at a size of {}", shortfall(contents), name(width, height)))
        .hint(hint))
}

/// Tries each size of text and number of columns. Until they are roomy, larger cells
/// count for more than larger text.
fn best_within(
    contents: &Contents<'_>,
    width: i32,
    height: Option<i32>,
    smallest: i32,
) -> Option<Layout> {
    let natural = (width / EMS_ACROSS).max(USUAL_EM.min(width / 28));
    let natural = natural
        .min(
            height.unwrap_or(MAX_SIDE)
                / EMS_DOWN.min(height.unwrap_or(MAX_SIDE) / USUAL_EM).max(18),
        )
        .max(SMALLEST_EM);
    let mut ems: Vec<i32> =
        (5..=10).rev().map(|tenths| (natural * tenths / 10).max(SMALLEST_EM)).collect();
    ems.dedup();
    let roomy = f64::from((3 * natural).max(smallest * 3 / 2));
    let choices = match contents.columns.or(height.is_none().then(|| usual_columns(contents))) {
        Some(columns) => columns..=columns,
        None => 1..=contents.panels,
    };
    let heights = height.map_or(vec![(2 * width).min(MAX_SIDE), MAX_SIDE], |height| vec![height]);
    let best = heights.into_iter().find_map(|height| {
        let mut best: Option<(f64, Layout)> = None;
        for &em in &ems {
            let chrome = Chrome::new(contents, em, width - 2 * Chrome::margin(em));
            for columns in choices.clone() {
                let Some(layout) =
                    largest_pitch(contents, &chrome, columns, Size { width, height }, smallest)
                else {
                    continue;
                };
                let pitch = f64::from(layout.geometry.pitch) * fullness(contents, columns);
                let score = pitch * pitch.min(roomy) * f64::from(em);
                if best.as_ref().is_none_or(|(other, _)| score > *other) {
                    best = Some((score, layout));
                }
            }
        }
        best
    });
    best.map(|(_, layout)| {
        let height = height.unwrap_or(layout.canvas.height);
        layout.centred_on(Size { width, height })
    })
}

/// The layout with the largest cells, of `smallest` pixels or more, that stays within `bounds`.
fn largest_pitch(
    contents: &Contents<'_>,
    chrome: &Chrome,
    columns: usize,
    bounds: Size,
    smallest: i32,
) -> Option<Layout> {
    let across = bounds.width / (contents.lattice.width() as i32 * columns as i32);
    let down = bounds.height
        / (contents.lattice.height() as i32 * contents.panels.div_ceil(columns) as i32);
    let (mut low, mut high, mut best) = (smallest, across.min(down), None);
    while low <= high {
        let pitch = (low + high) / 2;
        let layout = chrome.lay_out(contents, pitch, columns);
        if layout.canvas.width <= bounds.width && layout.canvas.height <= bounds.height {
            (low, best) = (pitch + 1, Some(layout));
        } else {
            high = pitch - 1;
        }
    }
    best
}
