//! Text as shapes, in the embedded Noto Sans or in a font of the user's.

use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use harfrust::GlyphId;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use rustc_hash::FxHashMap;
use zeno::{Command, PathBuilder};

use super::shaping::{ShapedLine, Shaper};
use super::{Form, Ink, QUARTERS, Shape};
use crate::base::error::{Error, Result};
use crate::base::text::{self, MIB};

/// The place of the user's face, after the two built-in weights.
const USERS_FACE: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

/// Which part of a line of text is put at the given point.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// Pixels to the em.
    pub size: i32,
    pub weight: Weight,
}

impl TextStyle {
    pub fn regular(size: i32) -> Self {
        Self { size, weight: Weight::Regular }
    }

    pub fn bold(size: i32) -> Self {
        Self { size, weight: Weight::Bold }
    }

    /// Room for accents above and tails below.
    pub fn line_height(self) -> i32 {
        (self.size * 14 + 9) / 10
    }

    /// The height of capitals and digits.
    pub fn cap_height(self) -> i32 {
        (self.size * 714 + 500) / 1000
    }

    /// The baseline that centres capitals in the `height` below `top`.
    pub fn baseline(self, top: i32, height: i32) -> i32 {
        top + (height + self.cap_height() + 1) / 2
    }
}

/// A typeface in two weights. Clones share their work.
#[derive(Clone)]
pub struct Font(Arc<Faces>);

struct Faces {
    faces: Vec<harfrust::Font>,
    shaped: Mutex<Shaped>,
}

#[derive(Default)]
struct Shaped {
    shaper: Shaper,
    by_weight: [FxHashMap<String, Arc<ShapedLine>>; 2],
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Font({:p})", self.0)
    }
}

impl Default for Font {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Font> = LazyLock::new(|| Font::new(None));
        BUILT_IN.clone()
    }
}

impl Font {
    fn new(users: Option<harfrust::Font>) -> Self {
        let built_in = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
        let faces = built_in
            .into_iter()
            .filter_map(|bytes| harfrust::Font::new(bytes, 0))
            .chain(users)
            .collect();
        Self(Arc::new(Faces { faces, shaped: Mutex::default() }))
    }

    /// The font in the file at `path`, with the built-in one for what it lacks.
    pub fn read(path: &Path) -> Result<Self> {
        let face = harfrust::Font::new(text::read_file(path, 128 * MIB)?, 0);
        match face.filter(|face| face.outline_glyphs().get(GlyphId::NOTDEF).is_some()) {
            Some(face) => Ok(Self::new(Some(face))),
            None => Err(Error::unreadable(path, "it is not a font with outlines")
                .hint("give a .ttf, .otf or .ttc file")),
        }
    }

    fn shape(&self, text: &str, weight: Weight) -> Arc<ShapedLine> {
        let Faces { faces, shaped } = &*self.0;
        let Shaped { shaper, by_weight } =
            &mut *shaped.lock().unwrap_or_else(PoisonError::into_inner);
        let lines = &mut by_weight[weight as usize];
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        // Counters make new lines without end, and memory must not follow the frames.
        if lines.len() >= 4096 {
            lines.clear();
        }
        let choices = [USERS_FACE, weight as u8];
        let choices = if faces.len() > USERS_FACE.into() { &choices[..] } else { &choices[1..] };
        let line = Arc::new(shaper.shape(text, faces, choices));
        lines.insert(text.to_owned(), line.clone());
        line
    }

    /// Fails if `text` has a character that would come out as an empty box.
    pub fn check(&self, text: &str) -> Result<()> {
        let words =
            text.split_whitespace().filter(|word| !word.chars().all(|c| c.is_ascii_graphic()));
        let Some(missing) = words.filter_map(|word| self.shape(word, Weight::Bold).missing).next()
        else {
            return Ok(());
        };
        let error =
            Error::input(format!("the font has no {missing:?} (U+{:04X})", u32::from(missing)));
        Err(error.hint("set `style.font` to a font file that has it"))
    }

    /// The width of one line of `text`, in pixels.
    pub fn width(&self, text: &str, style: TextStyle) -> i32 {
        (self.shape(text, style.weight).width * style.size as f32).ceil() as i32
    }

    /// Breaks `text` into lines no wider than `width`: at its own line breaks, at
    /// spaces, and inside a word only when that is wider than a line.
    pub fn wrap(&self, text: &str, style: TextStyle, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.trim().lines() {
            let mut line = String::new();
            for word in paragraph.split_whitespace() {
                let fits = self.width(word, style) <= width;
                let pieces = word.split_inclusive(|_| !fits);
                for (index, piece) in pieces.enumerate() {
                    let space = if index == 0 && !line.is_empty() { " " } else { "" };
                    let longer = format!("{line}{space}{piece}");
                    if line.is_empty() || self.width(&longer, style) <= width {
                        line = longer;
                    } else {
                        lines.push(std::mem::replace(&mut line, piece.to_owned()));
                    }
                }
            }
            lines.push(line);
        }
        lines
    }

    /// One line of `text`, on the baseline `y`.
    pub fn text(
        &self,
        text: &str,
        style: TextStyle,
        [x, y]: [i32; 2],
        anchor: Anchor,
        ink: Ink,
    ) -> impl Iterator<Item = Shape> + use<> {
        let line = self.shape(text, style.weight);
        let quarters = move |ems: f32| (ems * (style.size * QUARTERS) as f32).round() as i32;
        let left = x * QUARTERS - quarters(line.width) * anchor as i32 / 2;
        (0..line.glyphs.len()).map(move |index| {
            let glyph = line.glyphs[index];
            let form = Form::Glyph { face: glyph.face, id: glyph.id, size: style.size };
            Shape::Form(form, [left + quarters(glyph.x), y * QUARTERS + quarters(glyph.y)], ink)
        })
    }

    pub(super) fn outline(&self, face: u8, id: u32, size: i32, path: &mut Vec<Command>) {
        let mut elements: Vec<PathElement> = Vec::new();
        let options = DrawOptions::new().with_ppem(Some(size as f32));
        let glyph = self.0.faces[usize::from(face)].outline_glyphs().get(GlyphId::new(id));
        if glyph
            .is_none_or(|glyph| glyph.draw(&options, DrawMemory::default(), &mut elements).is_err())
        {
            return;
        }
        // A font's y runs up, and a page's down.
        for element in elements {
            match element {
                PathElement::MoveTo { x, y } => path.move_to((x, -y)),
                PathElement::LineTo { x, y } => path.line_to((x, -y)),
                PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to((cx0, -cy0), (x, -y)),
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    path.curve_to((cx0, -cy0), (cx1, -cy1), (x, -y))
                }
                PathElement::Close => path.close(),
            };
        }
    }
}
