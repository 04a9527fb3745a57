//! The objects of a PDF: its pages, the forms that they share, and the tags that screen
//! readers follow.

use std::io::{self, Write};

use pdf_writer::types::StructRole;
use pdf_writer::writers::{Resources, StructTreeRoot};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::content::{FIGURE_ID, Matrix, SharedForms, form_content, page_content};
use crate::draw::{Font, Paper, Shape, Size, outline_bounds};
use crate::encode::Document;
use crate::encode::pipeline::in_order;
use crate::encode::zlib::deflate;

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const INFO: Ref = Ref::new(4);

/// Deflating this many bytes takes about as long as encoding one run, the unit of [`in_order`].
const BYTES_PER_RUN: usize = 2;
/// A viewer cuts a form off at its bounds, so those are made this many pixels wider all round.
const FORM_MARGIN: i32 = 1;
/// The longest side of a page that Acrobat takes, in points.
const LONGEST_SIDE: f32 = 14_400.0;
/// A sheet is turned on its side only if its picture is then this many times as large.
const GAIN_WORTH_TURNING: f32 = 1.3;

/// Writes `pages`. Each has one of the `descriptions`, for screen readers.
pub fn write(
    out: &mut dyn Write,
    document: &Document<'_>,
    paper: Option<Paper>,
    descriptions: &[String],
    pages: impl Iterator<Item = Vec<Shape>> + Send,
) -> io::Result<()> {
    let sheet = match paper {
        Some(paper) => Sheet::of_paper(paper, document.size),
        None => Sheet::around(document.size),
    };
    let mut file = File::new();
    let mut shared = SharedForms::new(descriptions.len());
    let contents =
        pages.map(|shapes| page_content(&shapes, sheet.placing, document.font, &mut shared));
    in_order(
        contents,
        |content| content.len() / BYTES_PER_RUN,
        |content| deflate(&content),
        |deflated| {
            file.add_page(&sheet, &deflated?);
            Ok(())
        },
    )?;
    file.add_forms(&shared, document.font)?;
    let tags = file.add_tags(document, descriptions);
    out.write_all(&file.finish(document, tags))
}

/// The size of a page in points, and what puts the picture on it.
struct Sheet {
    width: f32,
    height: f32,
    placing: Matrix,
}

impl Sheet {
    /// A page that is just as large as a picture of this `size`.
    fn around(size: Size) -> Self {
        let scale = (LONGEST_SIDE / size.width.max(size.height) as f32).min(1.0);
        let width = (size.width as f32 * scale).min(LONGEST_SIDE);
        let height = (size.height as f32 * scale).min(LONGEST_SIDE);
        Self { width, height, placing: placing(scale, 0.0, height) }
    }

    /// A sheet of `paper`, with a picture of this `size` at the middle of its top.
    fn of_paper(paper: Paper, size: Size) -> Self {
        let scale_on = |width: f32, height: f32| {
            let across = (width - 2.0 * Paper::MARGIN) / size.width as f32;
            let down = (height - 2.0 * Paper::MARGIN) / size.height as f32;
            across.min(down).min(Paper::POINTS_PER_PIXEL)
        };
        let [mut width, mut height] = paper.points();
        if scale_on(height, width) > GAIN_WORTH_TURNING * scale_on(width, height) {
            std::mem::swap(&mut width, &mut height);
        }
        let scale = scale_on(width, height);
        let left = (width - scale * size.width as f32) / 2.0;
        Self { width, height, placing: placing(scale, left, height - Paper::MARGIN) }
    }
}

/// Puts a picture's top left corner at `left` and `top`. A picture's y runs down, and a page's up.
fn placing(scale: f32, left: f32, top: f32) -> Matrix {
    [scale, 0.0, 0.0, -scale, left, top]
}

/// A PDF that is being put together.
struct File {
    pdf: Pdf,
    next_id: Ref,
    pages: Vec<Ref>,
}

impl File {
    fn new() -> Self {
        let mut pdf = Pdf::new();
        // pdfLaTeX warns of anything newer.
        pdf.set_version(1, 5);
        Self { pdf, next_id: INFO.next(), pages: Vec::new() }
    }

    fn add_page(&mut self, sheet: &Sheet, deflated_content: &[u8]) {
        let page_id = self.next_id.bump();
        let content_id = self.next_id.bump();
        let mut page = self.pdf.page(page_id);
        page.parent(PAGE_TREE)
            .media_box(Rect::new(0.0, 0.0, sheet.width, sheet.height))
            .contents(content_id)
            .struct_parents(self.pages.len() as i32);
        page.pair(Name(b"Resources"), RESOURCES);
        page.finish();
        self.pdf.stream(content_id, deflated_content).filter(Filter::FlateDecode);
        self.pages.push(page_id);
    }

    /// Adds an object for each form, and the list in which pages look them up.
    fn add_forms(&mut self, shared: &SharedForms, font: &Font) -> io::Result<()> {
        let mut named = Vec::new();
        for (name, form) in shared.named() {
            let id = self.next_id.bump();
            let outline = font.outline(form);
            let bounds = outline_bounds(&outline, 1.0).inset(-FORM_MARGIN);
            let bounds = Rect::new(
                bounds.x as f32,
                bounds.y as f32,
                bounds.right() as f32,
                bounds.bottom() as f32,
            );
            let content = deflate(&form_content(&outline))?;
            self.pdf.form_xobject(id, &content).bbox(bounds).filter(Filter::FlateDecode);
            named.push((name, id));
        }
        let mut resources = self.pdf.indirect(RESOURCES).start::<Resources<'_>>();
        resources.x_objects().pairs(named.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        Ok(())
    }

    /// Tags each page as a figure with its alt text, and returns the root of that tree.
    fn add_tags(&mut self, document: &Document<'_>, descriptions: &[String]) -> Ref {
        let root_id = self.next_id.bump();
        let document_id = self.next_id.bump();
        let mut figures = Vec::new();
        let mut lists = Vec::new();
        for (&page, description) in self.pages.iter().zip(descriptions) {
            let alt = format!("{}: {description}", document.title);
            let figure_id = self.next_id.bump();
            let mut figure = self.pdf.struct_element(figure_id);
            figure.kind(StructRole::Figure).parent(document_id).page(page).alt(TextStr(&alt));
            figure.children().marked_content_id(FIGURE_ID);
            figure.finish();
            figures.push(figure_id);
            // This list leads back from what is drawn on a page to its tag.
            let list_id = self.next_id.bump();
            self.pdf.indirect(list_id).array().item(figure_id);
            lists.push(list_id);
        }
        let mut element = self.pdf.struct_element(document_id);
        element.kind(StructRole::Document).parent(root_id);
        element.insert(Name(b"K")).array().items(figures);
        element.finish();
        let mut root = self.pdf.indirect(root_id).start::<StructTreeRoot<'_>>();
        let mut tree = root.child(document_id).parent_tree();
        let mut entries = tree.nums();
        for (page, list) in lists.into_iter().enumerate() {
            entries.insert(page as i32, list);
        }
        root_id
    }

    /// Adds what describes the document as a whole, and returns its bytes.
    fn finish(mut self, document: &Document<'_>, tags: Ref) -> Vec<u8> {
        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        let mut catalog = self.pdf.catalog(CATALOG);
        catalog
            .pages(PAGE_TREE)
            .lang(TextStr(&document.words.get("locale")))
            .pair(Name(b"StructTreeRoot"), tags);
        catalog.mark_info().marked(true);
        catalog.viewer_preferences().display_doc_title(true);
        catalog.finish();
        self.pdf
            .document_info(INFO)
            .title(TextStr(document.title))
            .subject(TextStr(document.description))
            .producer(TextStr("mazereel"));
        self.pdf.finish()
    }
}
