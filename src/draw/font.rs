//! Text as shapes, in the embedded Noto Sans or in a font of the user's.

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

/// The place of the user's two weights, after the two built-in weights.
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

    /// For remarks beside text of `em` pixels.
    pub fn small(em: i32) -> Self {
        Self::regular((em * 5 / 6).max(9))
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
    /// A variable font is set to each weight: its own default can be a hairline.
    fn new(users: Option<harfrust::Font>) -> Self {
        let built_in = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
        let faces = built_in
            .into_iter()
            .filter_map(|bytes| harfrust::Font::new(bytes, 0))
            .chain(users.into_iter().flat_map(|face| {
                [400.0, 700.0]
                    .map(|weight| face.instance_builder().variations([("wght", weight)]).build())
            }))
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
        let choices = [USERS_FACE + weight as u8, weight as u8];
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
        let code = u32::from(missing);
        let is_in_colour =
            self.0.faces.iter().any(|face| face.charmap().map_unicode(missing).is_some());
        Err(match is_in_colour {
            true => Error::input(format!("the font has {missing:?} (U+{code:04X}) only in colour"))
                .hint("set `style.font` to a font that has it as an outline, such as Noto Emoji"),
            false => Error::input(format!("the font has no {missing:?} (U+{code:04X})"))
                .hint("set `style.font` to a font file that has it"),
        })
    }

    /// The width of one line of `text`, in pixels.
    pub fn width(&self, text: &str, style: TextStyle) -> i32 {
        (self.shape(text, style.weight).width * style.size as f32).ceil() as i32
    }

    /// One line in the middle of `place`.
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

    /// `lines` under one another, the first with its top at `top`.
    pub fn lines(
        &self,
        lines: &[String],
        style: TextStyle,
        PixelPoint { x, y: top }: PixelPoint,
        anchor: Anchor,
        ink: Ink,
    ) -> impl Iterator<Item = Shape> {
        let height = style.line_height();
        lines.iter().zip(0..).flat_map(move |(line, row)| {
            let at = PixelPoint::new(x, style.baseline(top + row * height, height));
            self.text(line, style, at, anchor, ink)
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
        // With room for kerning.
        let (mut lines, gap) = (Vec::new(), self.width(" ", style) + style.size / 4);
        for paragraph in text.trim().lines() {
            let (mut line, mut at_most) = (String::new(), 0);
            let words = paragraph.split(|c: char| c.is_whitespace() && c != NO_BREAK_SPACE);
            for word in words.filter(|word| !word.is_empty()) {
                let own = self.width(word, style);
                // Words recur and lines do not, so a line is shaped only when it is nearly full.
                at_most += own + gap;
                let fits = own <= width;
                let pieces = word.split_inclusive(|_| !fits);
                for (index, piece) in pieces.enumerate() {
                    let space = if index == 0 && !line.is_empty() { " " } else { "" };
                    let longer = format!("{line}{space}{piece}");
                    if line.is_empty() || at_most <= width || self.width(&longer, style) <= width {
                        line = longer;
                    } else {
                        lines.push(std::mem::replace(&mut line, piece.to_owned()));
                        at_most = own + gap;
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
        PixelPoint { x, y }: PixelPoint,
        anchor: Anchor,
        ink: Ink,
    ) -> impl Iterator<Item = Shape> + use<> {
        let line = self.shape(text, style.weight);
        let quarters = move |ems: f32| (ems * (style.size * QUARTERS) as f32).round() as i32;
        let left = x * QUARTERS - quarters(line.width) * anchor as i32 / 2;
        (0..line.glyphs.len()).map(move |index| {
            let glyph = line.glyphs[index];
            let form = Form::Glyph { face: glyph.face, id: glyph.id, size: style.size };
            let at = QuarterPoint::new(left + quarters(glyph.x), y * QUARTERS + quarters(glyph.y));
            Shape::Form(form, at, ink)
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
        let (regular, bold) = (stem(TextStyle::regular(100)), stem(TextStyle::bold(100)));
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
