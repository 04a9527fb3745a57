//! Text as shapes, in the embedded Noto Sans or in a font of the user's.
//!
//! A face is one weight of one font. To shape a line is to choose its glyphs, which are the
//! drawings of its letters, and to place them. An em is the size of the font.

use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use harfrust::GlyphId;
use harfrust::font::glyph::outline::PathElement;
use rustc_hash::FxHashMap;
use zeno::{Command, PathBuilder};

use super::form::outline_bounds;
use super::shaping::{self, ShapedLine, Shaper};
use super::{Form, Ink, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape};
use crate::base::error::{Error, Result};
use crate::base::text::{self, MIB};

/// A space at which no line is broken.
pub const NO_BREAK_SPACE: char = '\u{a0}';

/// The index of the user's regular face in [`Faces::faces`]. The bold face is the next.
const USERS_FACE: u8 = 2;
/// Regular and bold, on the scale of a variable font.
const VARIABLE_WEIGHTS: [f32; 2] = [400.0, 700.0];
const LARGEST_FONT_FILE: usize = 128 * MIB;
/// A counter makes a new line of text in every frame, so only this many lines are remembered.
const MOST_LINES_KEPT: usize = 4096;

/// No remark is smaller than this many pixels to the em.
const SMALLEST_REMARK: i32 = 9;
/// The distance between two lines, in tenths of an em.
const LINE_HEIGHT_TENTHS: i32 = 14;
/// The height of Noto Sans's capitals, in thousandths of an em.
const CAP_HEIGHT_THOUSANDTHS: i32 = 714;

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

/// The size and the weight of some text.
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

    /// The slightly smaller style of remarks, beside ordinary text of `em` pixels.
    pub fn small(em: i32) -> Self {
        Self::regular((em * 5 / 6).max(SMALLEST_REMARK))
    }

    /// The height of a line, rounded up. It has room for accents above and tails below.
    pub fn line_height(self) -> i32 {
        (self.size * LINE_HEIGHT_TENTHS + 9) / 10
    }

    /// The height of capitals and digits, to the nearest pixel.
    pub fn cap_height(self) -> i32 {
        (self.size * CAP_HEIGHT_THOUSANDTHS + 500) / 1000
    }

    /// The baseline that centres capitals in the `height` below `top`.
    pub fn baseline(self, top: i32, height: i32) -> i32 {
        top + (height + self.cap_height() + 1) / 2
    }
}

/// A typeface in two weights. Clones share the lines that have been shaped.
#[derive(Clone)]
pub struct Font(Arc<Faces>);

struct Faces {
    /// The built-in regular and bold, and then the user's regular and bold if there are any.
    faces: Vec<harfrust::Font>,
    shaped: Mutex<Shaped>,
}

/// The lines that have been shaped, so that none is shaped twice.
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

/// Two fonts are the same if one is a clone of the other.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Default for Font {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Font> = LazyLock::new(|| Font::new(None));
        BUILT_IN.clone()
    }
}

impl Font {
    /// The built-in font, which only fills the gaps in `users_face` if that is given.
    fn new(users_face: Option<harfrust::Font>) -> Self {
        let mut faces = Vec::new();
        for bytes in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            faces.extend(harfrust::Font::new(bytes, 0));
        }
        if let Some(face) = users_face {
            // A variable font is set to each weight, since its default can be very thin.
            for weight in VARIABLE_WEIGHTS {
                faces.push(face.instance_builder().variations([("wght", weight)]).build());
            }
        }
        Self(Arc::new(Faces { faces, shaped: Mutex::default() }))
    }

    /// The font in the file at `path`, with the built-in one for what it lacks.
    pub fn read(path: &Path) -> Result<Self> {
        if let Some(face) = harfrust::Font::new(text::read_file(path, LARGEST_FONT_FILE)?, 0)
            && face.outline_glyphs().get(GlyphId::NOTDEF).is_some()
        {
            return Ok(Self::new(Some(face)));
        }
        Err(Error::unreadable(path, "it is not a font with outlines")
            .hint("give a .ttf, .otf or .ttc file"))
    }

    fn shape(&self, text: &str, weight: Weight) -> Arc<ShapedLine> {
        let faces = &self.0.faces;
        let shaped = &mut *self.0.shaped.lock().unwrap_or_else(PoisonError::into_inner);
        let lines = &mut shaped.by_weight[weight as usize];
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        if lines.len() >= MOST_LINES_KEPT {
            lines.clear();
        }
        let built_in = weight as u8;
        let has_users_face = faces.len() > usize::from(USERS_FACE);
        let choices: &[u8] =
            if has_users_face { &[USERS_FACE + built_in, built_in] } else { &[built_in] };
        let line = Arc::new(shaped.shaper.shape(text, faces, choices));
        lines.insert(text.to_owned(), line.clone());
        line
    }

    /// Fails if `text` has a character that would come out as an empty box.
    pub fn check(&self, text: &str) -> Result<()> {
        for word in text.split_whitespace() {
            let is_plain = word.chars().all(|character| character.is_ascii_graphic());
            if !is_plain && let Some(missing) = self.shape(word, Weight::Bold).missing {
                return Err(self.cannot_draw(missing));
            }
        }
        Ok(())
    }

    fn cannot_draw(&self, character: char) -> Error {
        let name = format!("{character:?} (U+{:04X})", u32::from(character));
        if self.0.faces.iter().any(|face| face.charmap().map_unicode(character).is_some()) {
            Error::input(format!("the font has {name} only in colour"))
                .hint("set `style.font` to a font that has it as an outline, such as Noto Emoji")
        } else {
            Error::input(format!("the font has no {name}"))
                .hint("set `style.font` to a font file that has it")
        }
    }

    /// The width of one line of `text`, in pixels.
    pub fn width(&self, text: &str, style: TextStyle) -> i32 {
        (self.shape(text, style.weight).width * style.size as f32).ceil() as i32
    }

    /// The glyphs of one line of `text`, in the middle of `place`.
    pub fn centred(
        &self,
        text: &str,
        style: TextStyle,
        place: Rect,
        ink: Ink,
    ) -> impl Iterator<Item = Shape> + use<> {
        let at = PixelPoint::new(place.x + place.width / 2, style.baseline(place.y, place.height));
        self.text(text, style, at, Anchor::Centre, ink)
    }

    /// The glyphs of `lines`, one under another. The first has its top at `at`.
    pub fn lines(
        &self,
        lines: &[String],
        style: TextStyle,
        at: PixelPoint,
        anchor: Anchor,
        ink: Ink,
    ) -> impl Iterator<Item = Shape> {
        let height = style.line_height();
        lines.iter().zip(0..).flat_map(move |(line, row)| {
            let baseline = style.baseline(at.y + row * height, height);
            self.text(line, style, PixelPoint::new(at.x, baseline), anchor, ink)
        })
    }

    /// The width of the widest of `lines`.
    pub fn widest(
        &self,
        lines: impl IntoIterator<Item = impl AsRef<str>>,
        style: TextStyle,
    ) -> i32 {
        lines.into_iter().map(|line| self.width(line.as_ref(), style)).max().unwrap_or(0)
    }

    /// Breaks `text` into lines no wider than `width`: at its own line breaks, at
    /// spaces, and inside a word only when that is wider than a line.
    pub fn wrap(&self, text: &str, style: TextStyle, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.trim().lines() {
            self.wrap_paragraph(paragraph, style, width, &mut lines);
        }
        lines
    }

    fn wrap_paragraph(&self, text: &str, style: TextStyle, width: i32, lines: &mut Vec<String>) {
        // Shaping is slow, but a word has often been shaped before. So the widths of the words
        // are added up, with a quarter of an em each for kerning, and a whole line is shaped
        // only once that sum says that it may be full.
        let widest_gap = self.width(" ", style) + style.size / 4;
        let mut estimate = 0;
        let mut line = String::new();
        let words = text.split(|c: char| c.is_whitespace() && c != NO_BREAK_SPACE);
        for word in words.filter(|word| !word.is_empty()) {
            let word_width = self.width(word, style);
            estimate += word_width + widest_gap;
            // A word is one piece, unless it is too wide: then each character is one.
            let is_too_wide = word_width > width;
            let mut space = if line.is_empty() { "" } else { " " };
            for piece in word.split_inclusive(|_| is_too_wide) {
                let longer = format!("{line}{space}{piece}");
                if line.is_empty() || estimate <= width || self.width(&longer, style) <= width {
                    line = longer;
                } else {
                    lines.push(line);
                    line = piece.to_owned();
                    estimate = word_width + widest_gap;
                }
                space = "";
            }
        }
        lines.push(line);
    }

    /// The glyphs of one line of `text`, whose baseline runs through `at`.
    pub fn text(
        &self,
        text: &str,
        style: TextStyle,
        at: PixelPoint,
        anchor: Anchor,
        ink: Ink,
    ) -> impl Iterator<Item = Shape> + use<> {
        let line = self.shape(text, style.weight);
        let quarters = move |ems: f32| (ems * (style.size * QUARTERS) as f32).round() as i32;
        let mut start = at.in_quarters();
        start.x -= match anchor {
            Anchor::Left => 0,
            Anchor::Centre => quarters(line.width) / 2,
            Anchor::Right => quarters(line.width),
        };
        (0..line.glyphs.len()).map(move |index| {
            let glyph = line.glyphs[index];
            let form = Form::Glyph { face: glyph.face, id: glyph.id, size: style.size };
            let offset = QuarterPoint::new(quarters(glyph.x), quarters(glyph.y));
            Shape::Form(form, start + offset, ink)
        })
    }

    /// The pixels that `form` may touch, around its origin.
    pub fn bounds(&self, form: Form) -> Rect {
        outline_bounds(&self.outline(form), 1.0)
    }

    /// The outline of `form` in pixels, to be filled by the non-zero rule.
    pub fn outline(&self, form: Form) -> Vec<Command> {
        let Form::Glyph { face, id, size } = form else { return form.outline() };
        let mut path = Vec::new();
        let elements = shaping::outline(&self.0.faces[usize::from(face)], GlyphId::new(id), size);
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
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn installed(path: &str) -> Font {
        Font::read(&Path::new("/usr/share/fonts/truetype").join(path)).unwrap()
    }

    fn ids(font: &Font, text: &str) -> Vec<u32> {
        font.shape(text, Weight::Regular).glyphs.iter().map(|glyph| glyph.id).collect()
    }

    #[test]
    #[ignore = "needs Debian's fonts-freefont-ttf"]
    fn each_script_of_a_line_is_shaped_by_its_own_rules() {
        let font = installed("freefont/FreeSans.ttf");
        // This vowel is typed after its consonant and written before it.
        assert_eq!(ids(&font, "कि")[1], ids(&font, "क")[0]);
        assert!(ids(&font, "Maze कि").ends_with(&ids(&font, "कि")));
    }

    #[test]
    #[ignore = "needs Debian's fonts-dejavu-core"]
    fn right_to_left_words_run_from_the_right_and_arabic_letters_join() {
        let font = installed("dejavu/DejaVuSans.ttf");
        let each =
            |text: &str| text.chars().flat_map(|c| ids(&font, &c.to_string())).collect::<Vec<_>>();
        assert_eq!(ids(&font, "a \u{5d0}\u{5d1}\u{5d2} b"), each("a \u{5d2}\u{5d1}\u{5d0} b"));
        // The final, the medial and the initial form of one letter.
        assert_eq!(ids(&font, "\u{628}\u{628}\u{628}"), each("\u{fe90}\u{fe92}\u{fe91}"));
    }

    #[test]
    #[ignore = "needs Debian's fonts-inter-variable"]
    fn a_variable_font_has_a_regular_and_a_bold_weight() {
        let font = installed("inter-vf/Inter.var.ttf");
        let stem = |style: TextStyle| {
            let glyph = font.shape("I", style.weight).glyphs[0];
            let path =
                font.outline(Form::Glyph { face: glyph.face, id: glyph.id, size: style.size });
            zeno::bounds(&path, zeno::Fill::NonZero, None).width()
        };
        let regular = stem(TextStyle::regular(100));
        let bold = stem(TextStyle::bold(100));
        assert!((7.0..11.0).contains(&regular) && bold > 1.4 * regular, "{regular} {bold}");
    }

    #[test]
    #[ignore = "needs Debian's fonts-noto-color-emoji"]
    fn a_glyph_that_is_only_in_colour_is_named_and_leaves_no_gap() {
        let bytes = std::fs::read("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf").unwrap();
        let font = Font::new(harfrust::Font::new(bytes, 0));
        assert!(font.check("A 🐭").unwrap_err().message().contains("only in colour"));
        assert_eq!(ids(&font, "12"), ids(&Font::default(), "12"));
    }
}
