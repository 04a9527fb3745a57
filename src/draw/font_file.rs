//! Reads a user's font, and finds the bold face that goes with it.
//!
//! A face is one weight of one font. A `.ttc` file is a collection of several faces.

use std::path::{Path, PathBuf};

use harfrust::font::attribute::{Style, Weight};
use harfrust::font::name::NameId;
use harfrust::font::{Blob, Format};
use harfrust::{GlyphId, Tag};

use crate::base::error::{Error, Result};
use crate::base::text::{self, MIB};

const LARGEST_FONT_FILE: usize = 128 * MIB;
/// No real collection has more faces than this.
const MOST_FACES: u32 = 100;

/// How the name of a bold file differs from the regular file's name. Each pair has a part of the
/// regular name, and what replaces that part. An empty part stands for the end of the name. So
/// `Lato-Regular.ttf` leads to `Lato-Bold.ttf`, and `arial.ttf` to `arialbd.ttf`.
const BOLD_NAMES: [(&str, &str); 11] = [
    ("Regular", "Bold"),
    ("regular", "bold"),
    ("Roman", "Bold"),
    ("Book", "Bold"),
    ("-R", "-B"),
    ("", "-Bold"),
    ("", "Bold"),
    ("", " Bold"),
    ("", "_Bold"),
    ("", "bd"),
    ("", "b"),
];

/// The faces of one file. The first face has outlines, and not only bitmaps of its letters.
pub struct FontFile {
    faces: Vec<harfrust::Font>,
}

impl FontFile {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = Blob::from(text::read_file(path, LARGEST_FONT_FILE)?);
        let count = Format::new(&bytes).map_or(0, |format| format.num_fonts()).min(MOST_FACES);
        let faces: Vec<_> =
            (0..count).map_while(|index| harfrust::Font::new(bytes.clone(), index)).collect();
        if faces.first().is_some_and(has_outlines) {
            return Ok(Self { faces });
        }
        Err(Error::unreadable(path, "it is not a font with outlines")
            .hint("give a .ttf, .otf or .ttc file"))
    }

    /// The face that the file stands for.
    pub fn first(&self) -> &harfrust::Font {
        &self.faces[0]
    }

    /// The face of this file that is the bold of `regular`, if there is one. A variable font has
    /// every weight in one face, so such a face counts as bold too.
    pub fn bold_of(&self, regular: &harfrust::Font) -> Option<&harfrust::Font> {
        self.faces.iter().find(|face| {
            let attributes = face.default_attributes();
            let is_bold =
                attributes.weight >= Weight::SEMI_BOLD && attributes.style == Style::Normal;
            let is_variable = face.axes().get_by_tag(Tag::new(b"wght")).is_some();
            (is_bold || is_variable) && family(face) == family(regular) && has_outlines(face)
        })
    }

    /// Looks for the bold of this font in the files beside `path`, which `self` was read from.
    /// Returns the path of the bold file, and that file.
    pub fn find_bold_file(&self, path: &Path) -> Option<(PathBuf, Self)> {
        let stem = path.file_stem()?.to_str()?;
        let ending = path.extension()?.to_str()?;
        for (regular_part, bold_part) in BOLD_NAMES {
            let Some((before, after)) = stem.rsplit_once(regular_part) else { continue };
            let candidate = path.with_file_name(format!("{before}{bold_part}{after}.{ending}"));
            if candidate.is_file()
                && let Ok(file) = Self::read(&candidate)
                && file.bold_of(self.first()).is_some()
            {
                return Some((candidate, file));
            }
        }
        None
    }
}

/// Whether `face` has outlines. Only the glyph `NOTDEF` is tried, since every font has it. It is
/// the box for a missing character.
fn has_outlines(face: &harfrust::Font) -> bool {
    face.outline_glyphs().get(GlyphId::NOTDEF).is_some()
}

/// The name that the regular and the bold of one font share.
fn family(face: &harfrust::Font) -> Option<String> {
    Some(face.names().get(NameId::FAMILY_NAME)?.english_or_first()?.name().to_string())
}
