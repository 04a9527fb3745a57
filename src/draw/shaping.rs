//! Shapes a line of text: chooses its glyphs, which are the drawings of its letters, and places
//! them. That takes care of the spacing between pairs of letters, of letters that join, and of
//! writing from right to left.
//!
//! A script is a system of writing, such as Latin or Arabic. A face is one weight of one font, such
//! as its bold. An em is the size of the font.

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::{Buffer, Direction, GlyphId, Language, Script, ShapeOptions, ShapePlan, ShaperFont};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::UnicodeScript;

/// Any size will do to find out whether a glyph has an outline.
const TRIAL_SIZE: i32 = 100;

/// A glyph and its place, in ems from the start of the line's baseline.
#[derive(Clone, Copy)]
pub struct Glyph {
    /// The index of its face.
    pub face: u8,
    /// Its number within that face.
    pub id: u32,
    pub x: f32,
    pub y: f32,
}

/// A line of text as glyphs, from left to right.
#[derive(Default)]
pub struct ShapedLine {
    pub glyphs: Vec<Glyph>,
    /// The width of the line, in ems.
    pub width: f32,
    /// The first character that no face has.
    pub missing: Option<char>,
}

/// A character, with what decides how it is shaped.
struct Character {
    value: char,
    /// The index of the face that draws it.
    face: u8,
    /// Scripts differ in their rules, and so are shaped apart.
    script: Option<unicode_script::Script>,
}

/// The script of `character`. Spaces, digits and accents belong to no script.
fn script_of(character: char) -> Option<unicode_script::Script> {
    use unicode_script::Script::{Common, Inherited, Latin, Unknown};
    // ASCII is handled first, which saves a search in Unicode's tables.
    if character.is_ascii() {
        return if character.is_ascii_alphabetic() { Some(Latin) } else { None };
    }
    match character.script() {
        Common | Inherited | Unknown => None,
        script => Some(script),
    }
}

/// The characters of `text`. A character with no script takes the script of the character before
/// it. At the start of the text, it takes the first script that follows.
fn characters_of(text: &str, faces: &[harfrust::Font], choices: &[u8]) -> Vec<Character> {
    let mut script = text.chars().find_map(script_of);
    let mut characters = Vec::with_capacity(text.len());
    for value in text.chars() {
        script = script_of(value).or(script);
        characters.push(Character { value, face: face_for(value, faces, choices), script });
    }
    characters
}

/// The first of `choices` that can draw `character`. The choices are indices into `faces`.
fn face_for(character: char, faces: &[harfrust::Font], choices: &[u8]) -> u8 {
    if let [only] = choices {
        return *only;
    }
    for &choice in choices {
        if can_draw(&faces[usize::from(choice)], character) {
            return choice;
        }
    }
    // No face can draw the character. A face that lacks it altogether is preferred, since the
    // character is then reported as missing. A face that has the character only in colour would
    // silently draw a blank.
    for &choice in choices {
        if faces[usize::from(choice)].charmap().map_unicode(character).is_none() {
            return choice;
        }
    }
    choices[0]
}

fn can_draw(face: &harfrust::Font, character: char) -> bool {
    let Some(id) = face.charmap().map_unicode(character) else {
        return false;
    };
    // Some characters rightly have no outline: spaces, control characters, and any of zero width.
    let is_meant_blank = character.is_whitespace()
        || character.is_control()
        || face.glyph_metrics().h_advance(id) == 0.0;
    is_meant_blank || !outline(face, id, TRIAL_SIZE).is_empty()
}

/// The outline of a glyph. It is empty for a space, for a glyph that is made of colour layers, and
/// for a bitmap.
pub fn outline(face: &harfrust::Font, id: GlyphId, size: i32) -> Vec<PathElement> {
    let options = DrawOptions::new().with_ppem(Some(size as f32));
    let mut elements = Vec::new();
    if let Some(glyph) = face.outline_glyphs().get(id)
        && glyph.draw(&options, DrawMemory::default(), &mut elements).is_ok()
    {
        return elements;
    }
    Vec::new()
}

/// A plan holds a face's rules for one direction and one script. Its key is the index of that face,
/// the direction and the script.
type PlanKey = (u8, Direction, Option<Script>);

/// Shapes lines of text. It keeps its plans, since making a plan takes far longer than shaping a
/// caption.
#[derive(Default)]
pub struct Shaper {
    language: Option<Language>,
    plans: Vec<(PlanKey, ShapePlan)>,
}

impl Shaper {
    /// A shaper for the language with this `tag`, such as `zh-Hans`.
    pub fn for_language(tag: &str) -> Self {
        Self { language: Language::new(tag), plans: Vec::new() }
    }

    /// Shapes `text`. `choices` are indices into `faces`, and each character comes from the first
    /// choice that can draw it.
    pub fn shape(&mut self, text: &str, faces: &[harfrust::Font], choices: &[u8]) -> ShapedLine {
        let mut line = ShapedLine::default();
        if text.is_empty() {
            return line;
        }
        // The main direction is left for the text itself to decide.
        let main_direction = None;
        // A run is a part of the text that is written in one direction. The runs come from left
        // to right, and `levels` gives the direction at each byte.
        let (levels, runs) =
            ParagraphBidiInfo::new(text, main_direction).visual_runs(0..text.len());
        for run in runs {
            let is_right_to_left = levels[run.start].is_rtl();
            let characters = characters_of(&text[run], faces, choices);
            // A stretch is a part of a run that has one face and one script.
            let mut stretches: Vec<&[Character]> =
                characters.chunk_by(|a, b| a.face == b.face && a.script == b.script).collect();
            let mut direction = Direction::LeftToRight;
            if is_right_to_left {
                stretches.reverse();
                direction = Direction::RightToLeft;
            }
            for stretch in stretches {
                self.append(&mut line, stretch, &faces[usize::from(stretch[0].face)], direction);
            }
        }
        line
    }

    /// The plan for `key`, which is made if it is new. `font` is the face that `key` names.
    fn plan(&mut self, key: PlanKey, font: &harfrust::Font) -> &ShapePlan {
        let index = match self.plans.iter().position(|(other, _)| *other == key) {
            Some(index) => index,
            None => {
                let (_, direction, script) = key;
                let language = self.language.as_ref();
                let extra_features = &[];
                let plan = ShapePlan::new(font, direction, script, language, extra_features);
                self.plans.push((key, plan));
                self.plans.len() - 1
            }
        };
        let (_, plan) = &self.plans[index];
        plan
    }

    /// Adds to `line` a `stretch` of characters that have one face and one script. `font` is
    /// that face.
    fn append(
        &mut self,
        line: &mut ShapedLine,
        stretch: &[Character],
        font: &harfrust::Font,
        direction: Direction,
    ) {
        let face = stretch[0].face;
        let mut buffer = Buffer::new();
        // A cluster is a number by which each glyph can be traced to its character. Here it is
        // the index in `stretch`.
        for (character, cluster) in stretch.iter().zip(0..) {
            buffer.push(character.value.into(), cluster);
        }
        buffer.set_direction(direction);
        buffer.set_language(self.language.clone());
        buffer.guess_segment_properties();
        // Digits alone have no script. They count as Latin, which saves making another plan.
        let script = buffer.script().or(Some(Script::LATIN));
        buffer.set_script(script);
        let options = ShapeOptions::new().plan(Some(self.plan((face, direction, script), font)));
        if harfrust::shape(&ShaperFont::new(font), &mut buffer, options).is_err() {
            line.missing.get_or_insert(stretch[0].value);
            return;
        }
        let ems = |units: i32| units as f32 / f32::from(font.units_per_em().max(1));
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            // `NOTDEF` is the empty box with which a font draws a character that it lacks.
            if GlyphId::new(info.glyph_id) == GlyphId::NOTDEF {
                line.missing.get_or_insert(stretch[info.cluster as usize].value);
            }
            line.glyphs.push(Glyph {
                face,
                id: info.glyph_id,
                x: line.width + ems(place.x_offset),
                // In a font y grows upwards, but on a page it grows downwards.
                y: -ems(place.y_offset),
            });
            line.width += ems(place.x_advance);
        }
    }
}
