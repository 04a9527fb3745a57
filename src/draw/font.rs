//! Text as shapes, in the embedded Noto Sans or in a font of the user's.
//!
//! A face is one weight of one font. An em is the size of the font. A glyph is the drawing of a
//! letter. Shaping is the printers' word for choosing and placing the glyphs of a line, and has
//! nothing to do with a [`Shape`].

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use harfrust::GlyphId;
use harfrust::font::glyph::outline::PathElement;
use rustc_hash::FxHashMap;
use zeno::{Command, PathBuilder};

use super::font_file::FontFile;
use super::form::outline_bounds;
use super::line_breaks::unbreakable_parts;
use super::shaping::{self, ShapedLine, Shaper};
use super::{Form, Ink, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape};
use crate::base::error::{Error, Result};
use crate::words::Words;

/// The index of the user's regular face in [`Faces::faces`]. The bold face is the next.
const USERS_FACE: u8 = 2;
/// The weights of regular and of bold text, in the numbers that a variable font uses.
const VARIABLE_WEIGHTS: [f32; 2] = [400.0, 700.0];
/// A counter makes a new line of text in every frame, so only this many lines are remembered.
const MOST_LINES_KEPT: usize = 4096;

/// A remark, which is text in the small style, has at least this many pixels to the em.
const SMALLEST_REMARK: i32 = 9;
/// The size of a remark, in sixths of the size of ordinary text.
const REMARK_SIXTHS: i32 = 5;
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
        Self::regular((em * REMARK_SIXTHS / 6).max(SMALLEST_REMARK))
    }

    /// The height of a line, rounded up. It has room for accents above and tails below.
    pub fn line_height(self) -> i32 {
        (self.size * LINE_HEIGHT_TENTHS + 9) / 10
    }

    /// The height of capitals and digits, to the nearest pixel.
    pub fn cap_height(self) -> i32 {
        (self.size * CAP_HEIGHT_THOUSANDTHS + 500) / 1000
    }

    /// The baseline is the line on which letters stand. This one centres capitals in the `height`
    /// below `top`, or on `top` itself if the height is 0. Half a pixel is rounded up.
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
    cache: Mutex<LineCache>,
    /// The same faces for each language that has been asked for, by its tag.
    in_languages: Mutex<FxHashMap<String, Font>>,
}

/// The lines that have been shaped, so that none is shaped twice.
#[derive(Default)]
struct LineCache {
    shaper: Shaper,
    /// The regular lines and the bold ones, each by its text.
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
    /// The font of `users_faces`, which are a regular and a bold face. The built-in faces draw
    /// the characters that the user's faces lack, or all characters if the user gave no faces.
    fn new(users_faces: Option<[&harfrust::Font; 2]>) -> Self {
        let mut faces = Vec::new();
        for bytes in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            let index_in_file = 0;
            // This adds one face. A file that cannot be read would add none, but these two can.
            faces.extend(harfrust::Font::new(bytes, index_in_file));
        }
        if let Some(users_faces) = users_faces {
            // A variable font has every weight in one face. It is set to the weight that is
            // needed, since its default can be very thin.
            for (face, weight) in users_faces.into_iter().zip(VARIABLE_WEIGHTS) {
                faces.push(face.instance_builder().variations([("wght", weight)]).build());
            }
        }
        Self::of_faces(faces, Shaper::default())
    }

    fn of_faces(faces: Vec<harfrust::Font>, shaper: Shaper) -> Self {
        let cache = Mutex::new(LineCache { shaper, ..LineCache::default() });
        Self(Arc::new(Faces { faces, cache, in_languages: Mutex::default() }))
    }

    /// The font in the file at `path`. The built-in font draws the characters that it lacks.
    ///
    /// The bold face is looked for in the same file, and then in a file beside it, whose path is
    /// returned too. If no bold face is found, the regular face serves for both weights.
    pub fn read(path: &Path) -> Result<(Self, Option<PathBuf>)> {
        let file = FontFile::read(path)?;
        let regular = file.first();
        if let Some(bold) = file.bold_of(regular) {
            return Ok((Self::new(Some([regular, bold])), None));
        }
        match file.find_bold_file(path) {
            Some((bold_path, bold_file)) => {
                Ok((Self::of_files(&file, &bold_file), Some(bold_path)))
            }
            None => Ok((Self::new(Some([regular, regular])), None)),
        }
    }

    /// The font of the file `regular`, whose bold is in the file `bold`.
    pub fn of_files(regular: &FontFile, bold: &FontFile) -> Self {
        let regular = regular.first();
        Self::new(Some([regular, bold.bold_of(regular).unwrap_or(bold.first())]))
    }

    /// This font with the user's regular face for both weights, so that it does not depend on
    /// any file that was found or named for the bold.
    pub fn without_bold(&self) -> Self {
        match self.users_face() {
            Some(face) => Self::new(Some([face, face])),
            None => self.clone(),
        }
    }

    /// This font, with the forms of letters that the language of `words` uses. One file may have
    /// both the Chinese and the Japanese form of a character.
    pub fn for_words(&self, words: &Words) -> Self {
        if self.users_face().is_none() {
            return self.clone();
        }
        let mut fonts = self.0.in_languages.lock().unwrap_or_else(PoisonError::into_inner);
        let font = fonts.entry(words.get("locale")).or_insert_with_key(|tag| {
            Self::of_faces(self.0.faces.clone(), Shaper::for_language(tag))
        });
        font.clone()
    }

    fn users_face(&self) -> Option<&harfrust::Font> {
        self.0.faces.get(usize::from(USERS_FACE))
    }

    /// The glyphs of `text` with their places, from the cache if it has them.
    fn shaped_line(&self, text: &str, weight: Weight) -> Arc<ShapedLine> {
        let faces = &self.0.faces;
        let cache = &mut *self.0.cache.lock().unwrap_or_else(PoisonError::into_inner);
        let lines = &mut cache.by_weight[weight as usize];
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        if lines.len() >= MOST_LINES_KEPT {
            lines.clear();
        }
        // In `faces`, a regular face is followed by its bold, as in `Weight`. So the weight is also
        // the index of the built-in face. The user's face is tried first.
        let built_in = weight as u8;
        let has_users_face = self.users_face().is_some();
        let choices: &[u8] =
            if has_users_face { &[USERS_FACE + built_in, built_in] } else { &[built_in] };
        let line = Arc::new(cache.shaper.shape(text, faces, choices));
        lines.insert(text.to_owned(), line.clone());
        line
    }

    /// Fails if `text` has a character that would come out as an empty box.
    pub fn check(&self, text: &str) -> Result<()> {
        for word in text.split_whitespace() {
            // The built-in font has all of printable ASCII, so such a word need not be shaped.
            if word.chars().all(|character| character.is_ascii_graphic()) {
                continue;
            }
            // Only one weight is tried, and it stands for both.
            if let Some(missing) = self.shaped_line(word, Weight::Bold).missing {
                return Err(self.cannot_draw(missing));
            }
        }
        Ok(())
    }

    fn cannot_draw(&self, character: char) -> Error {
        let name = format!("{character:?} (U+{:04X})", u32::from(character));
        // If a face lists the character and still cannot draw it, then the character has no
        // outline. That happens in a font of coloured emoji.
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
        (self.shaped_line(text, style.weight).width * style.size as f32).ceil() as i32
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

    /// Breaks `text` into lines no wider than `width`: at its line breaks, where Unicode
    /// allows a break, and inside a word only when the word is wider than a line.
    pub fn wrap(&self, text: &str, style: TextStyle, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.trim().lines() {
            self.wrap_paragraph(paragraph, style, width, &mut lines);
        }
        lines
    }

    fn wrap_paragraph(&self, text: &str, style: TextStyle, width: i32, lines: &mut Vec<String>) {
        // Shaping is slow, but a word has often been shaped before. So the widths of the words
        // are added up, and a whole line is shaped only once that sum says that it may be full.
        // Kerning adjusts the space between letters, so the sum allows each word an extra quarter
        // of an em.
        let room_for_kerning = style.size / 4;
        let widest_gap = self.width(" ", style) + room_for_kerning;
        let mut estimate = 0;
        let mut line = String::new();
        for word in unbreakable_parts(text) {
            let word_width = self.width(word.trim_end(), style);
            estimate += word_width + widest_gap;
            // A word is one piece, unless it is too wide: then each character is one.
            let pieces: Vec<String> = if word_width > width {
                word.chars().map(String::from).collect()
            } else {
                vec![word]
            };
            for piece in pieces {
                let longer = format!("{line}{piece}");
                // A line takes at least one piece, and a space never begins a new line.
                let must_stay = line.is_empty() || piece == " ";
                if must_stay || estimate <= width || self.width(longer.trim_end(), style) <= width {
                    line = longer;
                } else {
                    lines.push(line.trim_end().to_owned());
                    line = piece;
                    estimate = word_width + widest_gap;
                }
            }
        }
        lines.push(line.trim_end().to_owned());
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
        let line = self.shaped_line(text, style.weight);
        let quarters = move |ems: f32| (ems * (style.size * QUARTERS) as f32).round() as i32;
        let mut start = at.in_quarters();
        start.x -= match anchor {
            Anchor::Left => 0,
            Anchor::Centre => quarters(line.width) / 2,
            Anchor::Right => quarters(line.width),
        };
        // The iterator outlives this call, so it takes `line` along and goes by index.
        (0..line.glyphs.len()).map(move |index| {
            let glyph = line.glyphs[index];
            let form = Form::Glyph { face: glyph.face, id: glyph.id, size: style.size };
            let offset = QuarterPoint::new(quarters(glyph.x), quarters(glyph.y));
            Shape::Form(form, start + offset, ink)
        })
    }

    /// The pixels that `form` may touch, around its origin.
    pub fn bounds(&self, form: Form) -> Rect {
        let scale = 1.0;
        outline_bounds(&self.outline(form), scale)
    }

    /// The outline of `form` in pixels, to be filled by the non-zero rule: a point is inside if
    /// the outline winds round it more often one way than the other.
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

    const CJK: &str = "../opentype/noto/NotoSansCJK-Regular.ttc";

    fn installed(path: &str) -> Font {
        Font::read(&Path::new("/usr/share/fonts/truetype").join(path)).unwrap().0
    }

    fn ids(font: &Font, text: &str) -> Vec<u32> {
        font.shaped_line(text, Weight::Regular).glyphs.iter().map(|glyph| glyph.id).collect()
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
        let one_by_one =
            |text: &str| text.chars().flat_map(|c| ids(&font, &c.to_string())).collect::<Vec<_>>();
        // The three Hebrew letters come out in reverse order.
        assert_eq!(
            ids(&font, "a \u{5d0}\u{5d1}\u{5d2} b"),
            one_by_one("a \u{5d2}\u{5d1}\u{5d0} b")
        );
        // One Arabic letter, typed three times, takes its final, its medial and its initial form.
        assert_eq!(ids(&font, "\u{628}\u{628}\u{628}"), one_by_one("\u{fe90}\u{fe92}\u{fe91}"));
    }

    /// The width of a capital I at 100 pixels to the em. An I is one stem, or upright stroke.
    fn stem(font: &Font, weight: Weight) -> f32 {
        let glyph = font.shaped_line("I", weight).glyphs[0];
        let path = font.outline(Form::Glyph { face: glyph.face, id: glyph.id, size: 100 });
        zeno::bounds(&path, zeno::Fill::NonZero, None).width()
    }

    #[test]
    #[ignore = "needs Debian's fonts-inter-variable, -dejavu-core, -freefont-ttf and -noto-cjk"]
    fn a_bold_is_found_in_a_variable_font_or_beside_the_file() {
        for path in
            ["inter-vf/Inter.var.ttf", "dejavu/DejaVuSans.ttf", "freefont/FreeSans.ttf", CJK]
        {
            let font = installed(path);
            let regular = stem(&font, Weight::Regular);
            let bold = stem(&font, Weight::Bold);
            // A regular stem is about 9 pixels wide at this size, and a bold one is much wider.
            assert!(
                (7.0..11.0).contains(&regular) && bold > 1.4 * regular,
                "{path} {regular} {bold}"
            );
        }
        let alone = installed("dejavu/DejaVuSans.ttf").without_bold();
        assert_eq!(stem(&alone, Weight::Bold), stem(&alone, Weight::Regular));
    }

    #[test]
    #[ignore = "needs Debian's fonts-noto-cjk"]
    fn chinese_gets_its_own_forms_from_a_collection_that_begins_with_japanese() {
        use crate::words::Language;
        let font = installed(CJK);
        let chinese = font.for_words(&Words::new(Language::Chinese));
        // The third face of the collection is the one for simplified Chinese.
        let bytes = std::fs::read(Path::new("/usr/share/fonts/truetype").join(CJK)).unwrap();
        let expected = harfrust::Font::new(bytes, 2).unwrap().charmap().map_unicode('直').unwrap();
        assert_eq!(ids(&chinese, "直"), [expected.to_u32()]);
        assert_ne!(ids(&font, "直"), ids(&chinese, "直"));
    }

    #[test]
    fn wrapped_lines_fit_and_lose_nothing() {
        let font = Font::default();
        let style = TextStyle::regular(12);
        let text = "Take V: f = 2 + 4 is the lowest.  Überspringe Arad–Sibiu–Fagaras (best-first).";
        for width in 12..500 {
            let lines = font.wrap(text, style, width);
            assert!(font.widest(&lines, style) <= width, "{width} {lines:?}");
            assert!(lines.iter().all(|line| !line.is_empty() && line.trim() == line), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }

    #[test]
    #[ignore = "needs Debian's fonts-noto-color-emoji"]
    fn a_glyph_that_is_only_in_colour_is_named_and_leaves_no_gap() {
        let bytes = std::fs::read("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf").unwrap();
        let font = Font::new(Some([&harfrust::Font::new(bytes, 0).unwrap(); 2]));
        assert!(font.check("A 🐭").unwrap_err().message().contains("only in colour"));
        assert_eq!(ids(&font, "12"), ids(&Font::default(), "12"));
    }
}
