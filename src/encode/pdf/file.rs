//! The objects of a PDF: its pages, the forms that they share, and the tags that screen
//! readers follow. A form is a smooth shape, such as a letter. Objects refer to each other by
//! number, and a [`Ref`] is such a number.

use std::io::{self, Write};

use pdf_writer::types::StructRole;
use pdf_writer::writers::{Resources, StructTreeRoot};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::content::{Page, SharedForms, form_content, page_content};
use crate::draw::{Paper, outline_bounds};
use crate::encode::Document;
use crate::encode::pipeline::in_order;
use crate::encode::zlib::deflate;

/// The root object of the file.
const CATALOG: Ref = Ref::new(1);
/// The list of the pages.
const PAGE_TREE: Ref = Ref::new(2);
/// The list of the forms that the pages use.
const RESOURCES: Ref = Ref::new(3);
/// The title and the description. This is the last object with a fixed number.
const INFO: Ref = Ref::new(4);

/// [`in_order`] measures work by the time to encode one run of pixels. Deflating this many bytes
/// takes about as long.
const BYTES_PER_RUN: usize = 2;
/// A viewer cuts a form off at its bounds, so the bounds are widened all round by this many pixels.
const FORM_MARGIN: i32 = 1;

/// Writes `pages`, which hold `picture_count` pictures in all.
pub fn write<'a>(
    out: &mut dyn Write,
    document: &Document<'_>,
    picture_count: usize,
    pages: impl Iterator<Item = Page<'a>> + Send,
) -> io::Result<()> {
    let mut file = File::new();
    let mut shared = SharedForms::new(picture_count);
    let streams = pages.map(|page| PageStream {
        content: page_content(&page, &mut shared),
        paper: page.paper,
        alt_texts: page.placed.into_iter().filter_map(|placed| placed.alt_text).collect(),
    });
    // The streams are compressed on several threads, and join the file in their order.
    in_order(
        streams,
        |page| page.content.len() / BYTES_PER_RUN,
        |page| deflate(&page.content).map(|content| PageStream { content, ..page }),
        |deflated| {
            file.add_page(deflated?);
            Ok(())
        },
    )?;
    file.add_forms(&shared)?;
    let root_of_tags = file.add_tags();
    out.write_all(&file.finish(document, root_of_tags))
}

/// A page whose shapes have become a stream of bytes.
struct PageStream {
    paper: Paper,
    content: Vec<u8>,
    /// The alt text of each of its pictures.
    alt_texts: Vec<String>,
}

/// A page that is in the file, and whose pictures still need their tags.
struct WrittenPage {
    id: Ref,
    alt_texts: Vec<String>,
}

/// A PDF that is being put together.
struct File {
    pdf: Pdf,
    /// The number for the next object. `bump` returns it, and moves on to the one after.
    next_id: Ref,
    pages: Vec<WrittenPage>,
}

impl File {
    fn new() -> Self {
        let mut pdf = Pdf::new();
        // pdfLaTeX warns of anything newer.
        pdf.set_version(1, 5);
        Self { pdf, next_id: INFO.next(), pages: Vec::new() }
    }

    fn add_page(&mut self, deflated: PageStream) {
        let PageStream { paper, content, alt_texts } = deflated;
        let page_id = self.next_id.bump();
        let content_id = self.next_id.bump();
        // `page_number` is the key by which a viewer finds this page's tags. See `add_tags`.
        let page_number = self.pages.len() as i32;
        let mut page = self.pdf.page(page_id);
        page.parent(PAGE_TREE)
            .media_box(Rect::new(0.0, 0.0, paper.width, paper.height))
            .contents(content_id)
            .struct_parents(page_number);
        page.pair(Name(b"Resources"), RESOURCES);
        page.finish();
        self.pdf.stream(content_id, &content).filter(Filter::FlateDecode);
        self.pages.push(WrittenPage { id: page_id, alt_texts });
    }

    /// Adds an object for each form, and the list in which pages look them up.
    fn add_forms(&mut self, shared: &SharedForms) -> io::Result<()> {
        let mut names_and_ids = Vec::new();
        for (name, outline) in shared.outlines() {
            let id = self.next_id.bump();
            let scale = 1.0;
            let bounds = outline_bounds(&outline, scale).inset(-FORM_MARGIN);
            let bounds = Rect::new(
                bounds.x as f32,
                bounds.y as f32,
                bounds.right() as f32,
                bounds.bottom() as f32,
            );
            let content = deflate(&form_content(&outline))?;
            self.pdf.form_xobject(id, &content).bbox(bounds).filter(Filter::FlateDecode);
            names_and_ids.push((name, id));
        }
        let mut resources = self.pdf.indirect(RESOURCES).start::<Resources<'_>>();
        let entries = names_and_ids.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
        resources.x_objects().pairs(entries);
        Ok(())
    }

    /// Tags each picture as a figure with its alt text, and returns the root of the tree of tags.
    /// The root has one child, the document, whose children are the figures.
    fn add_tags(&mut self) -> Ref {
        let root_id = self.next_id.bump();
        let document_id = self.next_id.bump();
        let mut figures = Vec::new();
        let mut tag_list_by_page = Vec::new();
        for page in &self.pages {
            let first_on_page = figures.len();
            for (alt_text, picture_number) in page.alt_texts.iter().zip(0..) {
                let figure_id = self.next_id.bump();
                let mut figure = self.pdf.struct_element(figure_id);
                figure
                    .kind(StructRole::Figure)
                    .parent(document_id)
                    .page(page.id)
                    .alt(TextStr(alt_text));
                figure.children().marked_content_id(picture_number);
                figures.push(figure_id);
            }
            // This list leads back from what is drawn on a page to its tags.
            let list_id = self.next_id.bump();
            self.pdf.indirect(list_id).array().items(&figures[first_on_page..]);
            tag_list_by_page.push(list_id);
        }
        let mut element = self.pdf.struct_element(document_id);
        element.kind(StructRole::Document).parent(root_id);
        // `K` is PDF's key for the kids of an element.
        element.insert(Name(b"K")).array().items(figures);
        element.finish();
        let mut root = self.pdf.indirect(root_id).start::<StructTreeRoot<'_>>();
        // The "parent tree" is PDF's name for the index that leads from each page to its tag list.
        let mut tree = root.child(document_id).parent_tree();
        let mut entries = tree.nums();
        for (page_number, list) in tag_list_by_page.into_iter().enumerate() {
            entries.insert(page_number as i32, list);
        }
        root_id
    }

    /// Adds what describes the document as a whole, and returns its bytes.
    fn finish(mut self, document: &Document<'_>, root_of_tags: Ref) -> Vec<u8> {
        let page_ids = self.pages.iter().map(|page| page.id);
        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(page_ids);
        let mut catalog = self.pdf.catalog(CATALOG);
        catalog
            .pages(PAGE_TREE)
            .lang(TextStr(&document.words.get("locale")))
            .pair(Name(b"StructTreeRoot"), root_of_tags);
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
