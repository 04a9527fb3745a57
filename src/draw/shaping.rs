//! Turns a line of text into glyphs: kerning, joined scripts and right-to-left.

use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use unicode_bidi::ParagraphBidiInfo;

/// A glyph and its place, in ems from the start of the line's baseline.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub face: u8,
    pub id: u32,
    pub x: f32,
    pub y: f32,
}

#[derive(Default)]
pub struct ShapedLine {
    pub glyphs: Vec<Glyph>,
    /// In ems.
    pub width: f32,
    /// The first character that no face has.
    pub missing: Option<char>,
}

/// The face, direction and script that a plan is for.
type PlanKey = (u8, Direction, Option<Script>);

/// Keeps the plans, which take far longer to make than a caption does to shape.
#[derive(Default)]
pub struct Shaper {
    plans: Vec<(PlanKey, ShapePlan)>,
}

impl Shaper {
    /// Each character comes from the first of `choices`, indices of `faces`, that has it.
    pub fn shape(&mut self, text: &str, faces: &[harfrust::Font], choices: &[u8]) -> ShapedLine {
        let mut line = ShapedLine::default();
        if text.is_empty() {
            return line;
        }
        let face_for = |character: char| {
            let has_it =
                |face: &u8| faces[usize::from(*face)].charmap().map_unicode(character).is_some();
            choices.iter().copied().find(has_it).unwrap_or(choices[0])
        };
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let is_reversed = levels[run.start].is_rtl();
            let characters: Vec<(u8, char)> = text[run].chars().map(|c| (face_for(c), c)).collect();
            let mut stretches: Vec<_> = characters.chunk_by(|a, b| a.0 == b.0).collect();
            if is_reversed {
                stretches.reverse();
            }
            for stretch in stretches {
                let direction =
                    if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight };
                self.append(&mut line, stretch, &faces[usize::from(stretch[0].0)], direction);
            }
        }
        line
    }

    fn append(
        &mut self,
        line: &mut ShapedLine,
        stretch: &[(u8, char)],
        font: &harfrust::Font,
        direction: Direction,
    ) {
        let face = stretch[0].0;
        let mut buffer = Buffer::new();
        for (&(_, character), cluster) in stretch.iter().zip(0..) {
            buffer.push(character.into(), cluster);
        }
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        // Digits alone have no script, and need no plan of their own.
        let script = buffer.script().or(Some(Script::LATIN));
        buffer.set_script(script);
        let key = (face, direction, script);
        let known = self.plans.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
            self.plans.push((key, ShapePlan::new(font, direction, script, None, &[])));
            self.plans.len() - 1
        });
        let options = ShapeOptions::new().plan(Some(&self.plans[known].1));
        if harfrust::shape(&ShaperFont::new(font), &mut buffer, options).is_err() {
            line.missing.get_or_insert(stretch[0].1);
            return;
        }
        let ems = |units: i32| units as f32 / f32::from(font.units_per_em().max(1));
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            if info.glyph_id == 0 {
                line.missing.get_or_insert(stretch[info.cluster as usize].1);
            }
            line.glyphs.push(Glyph {
                face,
                id: info.glyph_id,
                x: line.width + ems(place.x_offset),
                y: -ems(place.y_offset),
            });
            line.width += ems(place.x_advance);
        }
    }
}
