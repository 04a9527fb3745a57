//! Writes a PDF. Several outputs may name the same PDF file, and each of them is a *part* of it.
//! Each part has a figure with one or more stills. A *picture* is one such still. The pictures flow
//! onto the pages in order.
//!
//! A PDF with several parts is a *book*, and its pages are numbered. A `matrix` turns one scene
//! into many, so one item of `outputs` may make many parts. Those parts form a *section*. Each
//! section begins on a new page.
//!
//! A *sheet* is a page of a given paper size, cut into *slots* that hold one picture each.

use super::job::{Job, Part, document};
use super::sheet::{MARGIN, POINTS_PER_PIXEL, Sheet};
use super::telling::describe_stills;
use crate::base::error::{Error, Result};
use crate::draw::{Anchor, Ink, Paper, PixelPoint, Rect, Shape, Size, TextStyle};
use crate::encode::pdf::{self, Page, Placed, Placing};
use crate::figure::{Drawing, Figure, Measures, Role, Sizing};
use crate::scene::Output;
use crate::timeline::{Still, check_frame_count};

/// The longest side of a page that Adobe Acrobat accepts, in points.
const LONGEST_SIDE: f32 = 14_400.0;
/// A sheet is turned on its side only if its picture is then this many times as large.
const GAIN_WORTH_TURNING: f32 = 1.3;
/// A picture counts as fitting if it fits at this share of its size. That allows for rounding
/// errors.
const WHOLE_SHARE: f32 = 0.9999;
/// The size of the page number on a sheet, in pixels.
const NUMBER_SIZE: i32 = 12;
const BLACK: Ink = Ink([0, 0, 0, 255]);

/// A part that is fitted to its sheets.
struct FittedPart<'a> {
    part: Part<'a>,
    /// A copy of the part's output. If its size was `Auto`, it is sized to a slot of the sheet.
    output: Output,
    /// `None` if each page is just as large as its picture.
    sheet: Option<Sheet>,
    begins_section: bool,
}

/// A part that is ready to be drawn.
struct LaidOutPart<'a> {
    fitted: &'a FittedPart<'a>,
    figure: Figure<'a>,
    /// Its sheet, which may have been turned on its side to suit the figure.
    sheet: Option<Sheet>,
    stills: Vec<Still>,
    /// The alt text of each still.
    descriptions: Vec<String>,
}

/// One still of one part.
#[derive(Clone, Copy)]
struct Picture<'a> {
    part: &'a LaidOutPart<'a>,
    still: usize,
}

impl Job<'_> {
    /// Writes the PDF that these `parts` make. The job's own output is the first of them.
    pub fn pdf(&mut self, parts: &[Part<'_>]) -> Result<()> {
        let is_numbered = parts.len() > 1;
        let mut fitted = Vec::new();
        for section in parts.chunk_by(is_same_section) {
            fitted.extend(fit_section(section, is_numbered)?);
        }
        let mut laid_out = Vec::new();
        let mut picture_count = 0;
        for fitted_part in &fitted {
            let part = fitted_part.lay_out()?;
            picture_count += part.stills.len();
            check_frame_count(picture_count, "use fewer scenes or moments")
                .map_err(|error| self.output.blame(error))?;
            laid_out.push(part);
        }
        let pages = paginate(&laid_out);

        // The description of the whole file is the alt text of the first part's last still.
        let first = &laid_out[0];
        let description = first.descriptions.last().cloned().unwrap_or_default();
        let mut metadata = document(self.recording.scene, &first.figure, &description);
        // If the parts have different titles, no title suits them all, so the book's name is used.
        if let Some(book) = &self.output.book
            && parts.iter().any(|part| part.output.style.title != metadata.title)
        {
            metadata.title = &book.name;
        }
        let on_progress = self.on_progress;
        let mut painter = Painter { current: None };
        // Nothing is painted yet. `pdf::write` asks for the pages, and each is painted then.
        let painted = pages.iter().zip(1..).map(|(pictures, number)| {
            on_progress(number as f64 / pages.len() as f64);
            painter.page(pictures, if is_numbered { Some(number) } else { None })
        });
        let mut painted = self.recording.scene.cancel.cut_short(painted);
        self.file(self.output.path.clone(), &mut |out| {
            pdf::write(out, &metadata, picture_count, &mut painted)
        })?;
        self.measure_stills(first.figure.size(), pages.len());
        self.report.description.clone_from(&description);
        Ok(())
    }
}

fn is_same_section(first: &Part<'_>, second: &Part<'_>) -> bool {
    first.place_in_scene == second.place_in_scene
        && first.output.page_paper() == second.output.page_paper()
        && first.output.per_page == second.output.per_page
}

/// Chooses the sheets of a `section`, and gives each part its room on them.
fn fit_section<'a>(section: &[Part<'a>], is_numbered: bool) -> Result<Vec<FittedPart<'a>>> {
    let first = section[0];
    let sheet = match first.output.page_paper() {
        Some(paper) => Some(best_sheet(first, paper, is_numbered)?),
        None => None,
    };
    let mut fitted: Vec<_> = section.iter().map(|&part| FittedPart::new(part, sheet)).collect();
    fitted[0].begins_section = true;
    if first.output.per_page > 1 {
        share_measures(&mut fitted, first.output.per_page)?;
    }
    Ok(fitted)
}

/// Chooses the numbers of rows and columns of slots with which `part` comes out largest.
fn best_sheet(part: Part<'_>, paper: Paper, is_numbered: bool) -> Result<Sheet> {
    let per_page = part.output.per_page;
    let mut best = Sheet { paper, columns: 1, rows: per_page, is_numbered };
    if per_page == 1 {
        return Ok(best);
    }
    let mut best_score = 0.0;
    for columns in 1..=per_page {
        let sheet = Sheet { columns, rows: per_page.div_ceil(columns), ..best };
        let would_fewer_columns_do = (columns - 1) * sheet.rows >= per_page;
        if would_fewer_columns_do {
            continue;
        }
        let trial = FittedPart::new(part, Some(sheet)).try_out()?;
        // Large cells and large text raise the score alike. The score falls if the part needs more
        // pictures, as it does when a table of steps goes on over more slots.
        let score = trial.printed_pitch * trial.printed_em / trial.picture_count as f32;
        if score > best_score {
            best = sheet;
            best_score = score;
        }
    }
    Ok(best)
}

/// Gives the parts that share a sheet the same size of cell and the same size of text. Each size is
/// the smallest that any of those parts has.
fn share_measures(section: &mut [FittedPart<'_>], per_page: usize) -> Result<()> {
    const NONE_SEEN: Measures = Measures { pitch: i32::MAX, em: i32::MAX };
    let mut first_sharing = 0;
    let mut slots_used = 0;
    let mut smallest = NONE_SEEN;
    for index in 0..section.len() {
        let trial = section[index].try_out()?;
        smallest.pitch = smallest.pitch.min(trial.measures.pitch);
        smallest.em = smallest.em.min(trial.measures.em);
        slots_used += trial.picture_count;
        // If this part fills the last slot of a sheet, the next part shares no sheet with it.
        let fills_sheet = slots_used % per_page == 0;
        let is_last = index + 1 == section.len();
        if fills_sheet || is_last {
            for part in &mut section[first_sharing..=index] {
                // Only a part that was sized to its slot changes. A size from the scene is kept.
                if let Sizing::Page(_) = part.output.style.sizing {
                    part.output.style.shared_measures = Some(smallest);
                }
            }
            first_sharing = index + 1;
            smallest = NONE_SEEN;
        }
    }
    Ok(())
}

/// How a part would come out by itself.
struct Trial {
    measures: Measures,
    /// The size of a cell (the pitch) and of the text (the em) on the sheet, in points.
    printed_pitch: f32,
    printed_em: f32,
    picture_count: usize,
}

impl<'a> FittedPart<'a> {
    fn new(part: Part<'a>, sheet: Option<Sheet>) -> Self {
        let mut output = part.output.clone();
        if let Some(sheet) = sheet
            && output.style.sizing == Sizing::Auto
        {
            output.style.sizing = Sizing::Page(sheet.room());
        }
        Self { part, output, sheet, begins_section: false }
    }

    fn figure(&self) -> Result<(Figure<'_>, Vec<Still>)> {
        self.part.recording.scene.cancel.check()?;
        self.part.recording.stills(&self.output).map_err(|error| self.part.explain(error))
    }

    fn try_out(&self) -> Result<Trial> {
        let (figure, stills) = self.figure()?;
        let measures = Measures { pitch: figure.pitch(), em: figure.text_size() };
        let share = self.sheet.map_or(1.0, |sheet| share_that_fits(&figure, sheet));
        let scale = usual_scale(&figure) * share;
        Ok(Trial {
            measures,
            printed_pitch: measures.pitch as f32 * scale,
            printed_em: measures.em as f32 * scale,
            picture_count: stills.len(),
        })
    }

    fn lay_out(&self) -> Result<LaidOutPart<'_>> {
        let (figure, stills) = self.figure()?;
        let sheet = self.sheet.map(|sheet| self.best_way_up(sheet, &figure));
        // A picture with a printed width must keep that width, so it cannot shrink to fit its slot.
        if let Sizing::Printed(width) = self.output.style.sizing
            && sheet.is_some_and(|sheet| share_that_fits(&figure, sheet) < WHOLE_SHARE)
        {
            let error =
                Error::input(format!("a picture that is {width} wide does not fit its page"))
                    .hint("leave out `style.size`, and the picture fills the room that it has");
            return Err(self.part.explain(error.about("style.size")));
        }
        let descriptions = describe_stills(self.part.recording, &figure, &stills);
        Ok(LaidOutPart { fitted: self, figure, sheet, stills, descriptions })
    }

    /// `sheet`, turned on its side if `figure` gains enough by that.
    fn best_way_up(&self, sheet: Sheet, figure: &Figure<'_>) -> Sheet {
        // The pages of a book, which are the numbered ones, all stand the same way up.
        if sheet.is_numbered || self.output.per_page > 1 {
            return sheet;
        }
        let turned = Sheet { paper: sheet.paper.turned(), ..sheet };
        let upright_share = share_that_fits(figure, sheet);
        let is_worth_turning = match self.output.style.sizing {
            // A printed width cannot shrink, so the turned sheet is its only other chance.
            Sizing::Printed(_) => upright_share < WHOLE_SHARE,
            _ => share_that_fits(figure, turned) / upright_share > GAIN_WORTH_TURNING,
        };
        if is_worth_turning { turned } else { sheet }
    }
}

/// How many points wide a pixel of `figure` is, on a sheet that has room for it.
fn usual_scale(figure: &Figure<'_>) -> f32 {
    figure.points_per_pixel().unwrap_or(POINTS_PER_PIXEL)
}

/// The share of its usual size at which `figure` fits a slot of `sheet`. It is at most 1.
fn share_that_fits(figure: &Figure<'_>, sheet: Sheet) -> f32 {
    (sheet.largest_scale(figure.size()) / usual_scale(figure)).min(1.0)
}

/// The pictures on each page.
fn paginate<'a>(parts: &'a [LaidOutPart<'a>]) -> Vec<Vec<Picture<'a>>> {
    let mut pages: Vec<Vec<Picture<'a>>> = Vec::new();
    for part in parts {
        for still in 0..part.stills.len() {
            let picture = Picture { part, still };
            let needs_new_page = still == 0 && part.fitted.begins_section;
            match pages.last_mut() {
                Some(page) if !needs_new_page && page.len() < part.fitted.output.per_page => {
                    page.push(picture);
                }
                _ => pages.push(vec![picture]),
            }
        }
    }
    pages
}

/// Draws pages in order.
struct Painter<'a> {
    /// The latest part to be drawn, and its drawing. The drawing is kept, so that the part's next
    /// still needs only the changes.
    current: Option<(&'a LaidOutPart<'a>, Drawing<'a>)>,
}

impl<'a> Painter<'a> {
    /// The page with these `pictures`, and with its `number` if it shows one.
    fn page(&mut self, pictures: &[Picture<'a>], number: Option<usize>) -> Page<'a> {
        match pictures[0].part.sheet {
            Some(sheet) => self.on_sheet(pictures, sheet, number),
            None => self.by_itself(pictures[0], number),
        }
    }

    fn on_sheet(
        &mut self,
        pictures: &[Picture<'a>],
        sheet: Sheet,
        number: Option<usize>,
    ) -> Page<'a> {
        let first = pictures[0].part;
        // If one picture must shrink, all pictures on the sheet shrink alike, except those with a
        // printed width.
        let shares = pictures.iter().map(|picture| share_that_fits(&picture.part.figure, sheet));
        let share = shares.fold(1.0, f32::min);
        let mut placed = Vec::new();
        for (slot, &picture) in pictures.iter().enumerate() {
            let figure = &picture.part.figure;
            let scale = match picture.part.fitted.output.style.sizing {
                Sizing::Printed(_) => usual_scale(figure),
                _ => usual_scale(figure) * share,
            };
            let placing = sheet.placing(slot, figure.size(), scale);
            placed.push(self.draw(picture, placing));
        }
        if let Some(number) = number {
            let font = &first.figure.style().font;
            let style = TextStyle::regular(NUMBER_SIZE);
            let text =
                font.text(&number.to_string(), style, PixelPoint::ZERO, Anchor::Centre, BLACK);
            let placing = Placing {
                scale: POINTS_PER_PIXEL,
                left: sheet.paper.width / 2.0,
                top: sheet.paper.height - MARGIN,
            };
            placed.push(Placed { shapes: text.collect(), font, placing, alt_text: None });
        }
        Page { paper: sheet.paper, placed }
    }

    /// A page that is just as large as its picture.
    fn by_itself(&mut self, picture: Picture<'a>, number: Option<usize>) -> Page<'a> {
        let figure = &picture.part.figure;
        let mut size = figure.size();
        let mut footer = Vec::new();
        if let Some(number) = number {
            (size, footer) = with_number(figure, number);
        }
        let largest_scale = LONGEST_SIDE / size.width.max(size.height) as f32;
        // With no printed width, a pixel is a point.
        let scale = figure.points_per_pixel().unwrap_or(1.0).min(largest_scale);
        // Rounding might take a side just past the limit, so the limit is applied again.
        let in_points = |pixels: i32| (pixels as f32 * scale).min(LONGEST_SIDE);
        let placing = Placing { scale, left: 0.0, top: 0.0 };
        let mut placed = vec![self.draw(picture, placing)];
        if !footer.is_empty() {
            placed.push(Placed {
                shapes: footer,
                font: &figure.style().font,
                placing,
                alt_text: None,
            });
        }
        Page {
            paper: Paper { width: in_points(size.width), height: in_points(size.height) },
            placed,
        }
    }

    fn draw(&mut self, picture: Picture<'a>, placing: Placing) -> Placed<'a> {
        let Picture { part, still } = picture;
        let is_same_part =
            self.current.as_ref().is_some_and(|(latest_part, _)| std::ptr::eq(*latest_part, part));
        if !is_same_part {
            self.current = None;
        }
        let (_, drawing) = self.current.get_or_insert_with(|| (part, Drawing::new(&part.figure)));
        let description = &part.descriptions[still];
        let metadata = document(part.fitted.part.recording.scene, &part.figure, description);
        Placed {
            shapes: drawing.advance(&part.stills[still].progress).flatten(),
            font: metadata.font,
            placing,
            alt_text: Some(format!("{}: {description}", metadata.title)),
        }
    }
}

/// The size of a page for `figure` with its `number` in the bottom right corner, and the shapes
/// that show that number.
fn with_number(figure: &Figure<'_>, number: usize) -> (Size, Vec<Shape>) {
    let style = figure.style();
    let text_style = TextStyle::small(figure.text_size());
    let mut size = figure.size();
    let mut shapes = Vec::new();
    // The picture gets a strip at the bottom for the number. A picture of an exact size, such as a
    // slide, must not grow, so its number stands in its margin instead.
    let has_exact_size = matches!(style.sizing, Sizing::Canvas(_));
    if !has_exact_size {
        // The strip begins a pixel early, so that no seam shows.
        let strip = Rect::new(0, size.height - 1, size.width, text_style.line_height() + 1);
        size.height = strip.bottom();
        if !style.is_transparent {
            shapes.push(Shape::Rect(strip, style.theme[Role::Background]));
        }
    }
    let inset = text_style.size / 2;
    let at = PixelPoint::new(size.width - inset, size.height - inset);
    let ink = style.theme[Role::Muted];
    shapes.extend(style.font.text(&number.to_string(), text_style, at, Anchor::Right, ink));
    (size, shapes)
}
