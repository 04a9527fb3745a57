//! The `outputs` key: which files to write, and what kind each is.

use std::ops::RangeInclusive;

use super::files::Files;
use super::lesson::Lesson;
use super::moments::{MOMENT, moments};
use super::style::{self, STYLE};
use super::timing::{self, TIMING};
use crate::base::error::Result;
use crate::base::names::Named;
use crate::base::paths::Scope;
use crate::base::text::Text;
use crate::draw::Paper;
use crate::figure::{Show, Style};
use crate::scene::compose::{Placeholders, merge};
use crate::scene::output::{Format, Output, Series};
use crate::scene::yaml::syntax::Syntax::{Either, Flag, Integer, Map, Name, Pattern, Several};
use crate::scene::yaml::syntax::{Key, Syntax, key};
use crate::scene::yaml::{Fields, Node, Value};
use crate::timeline::{Moment, Timing};

const WIDTH_BY_HEIGHT: Syntax = Pattern(r"\d.*[xX×].*\d", &["6x9in", "148x210mm"]);
/// The shortest and the longest side of a sheet, in points: 2 and 100 inches.
const PAPER_SIDES: RangeInclusive<f32> = 144.0..=7200.0;
const MAX_PER_PAGE: i64 = 64;

#[rustfmt::skip]
pub const OUTPUT: &[Key] = &[
    key("path", Syntax::Text, "The file. Its ending decides its kind."),
    key("at", Several(&MOMENT), "The moments that a still or a PDF shows."),
    key("show", Name(Show::names), "For a still: the question, the question with a blank table, the answer with its table, or the path alone."),
    key("page", Either(&[Name(Paper::names), WIDTH_BY_HEIGHT]), "The sheet of paper that a PDF is to fill."),
    key("per_page", Integer, "How many pictures share a sheet, all at one scale."),
    key("title", Syntax::Text, "Overrides the scene's title."),
    key("animate", Flag, "Makes an .svg an animation."),
    key("max_bytes", Either(&[Integer, Pattern(r"\d", &["1MB", "500 kB"])]), "Makes an animation fit this size."),
    key("style", Map("style", STYLE), "Overrides the scene's style."),
    key("timing", Map("timing", TIMING), "Overrides the scene's timing."),
];

impl Output {
    /// Reads one item of `outputs`. `animate` is the command line's `--animate`, which holds for
    /// every SVG.
    pub(in crate::scene) fn read(
        node: &Node,
        scene: &Fields<'_>,
        placeholders: &Placeholders,
        lesson: &Lesson,
        animate: Option<&Node>,
        files: &mut Files,
    ) -> Result<Self> {
        let fields = node.fields_unless_bare(OUTPUT)?;
        let Some(path_node) = fields.get("path").or(node.bare()) else {
            return Err(
                node.error("this output has no `path`", "add one, such as `path: maze.gif`")
            );
        };
        let path = filled_path(path_node, placeholders)?;
        let format = format_of(&path, path_node)?;
        let series = series_of(&path, format, path_node)?;
        let is_animated_svg = is_animated_svg(&fields, animate, format, series.as_ref())?;
        fields.refuse_both("show", "at")?;
        let show = fields.read("show", Node::named)?.unwrap_or(Show::Search);
        let style_node = layered("style", scene, &fields)?;
        let style = match &style_node {
            Some(node) => style::read(node, files)?,
            None => Style::default(),
        };
        let mut style = lesson.add_to(style, style_node.as_ref(), show)?;
        if let Some(title) = fields.get("title").or(scene.get("title")) {
            style.title = placeholders.caption(title)?;
        }
        // Vector graphics are sharp at any size, so they need no extra pixels.
        if matches!(format, Format::Svg | Format::Pdf | Format::Html) {
            style.scale = 1;
        }
        let per_page = fields.read("per_page", |node| node.integer(1, MAX_PER_PAGE))?;
        let timing = match layered("timing", scene, &fields)? {
            Some(node) => timing::read(&node)?,
            None => Timing::default(),
        };
        let mut output = Self {
            path: path_node.check(path_node.scope().path(placeholders.exact(&path)))?,
            scope: path_node.scope().clone(),
            format,
            is_animation: format.is_animation() || is_animated_svg,
            series,
            moments: vec![Moment::End],
            max_bytes: fields.read("max_bytes", byte_count)?,
            paper: fields.read("page", paper)?,
            per_page: per_page.unwrap_or(1) as usize,
            book: None,
            style,
            timing,
            has_made_up_path: false,
            node: node.clone(),
        };
        fields.allow_only(|key| output.takes(key), &output.kind_in_words())?;
        // A path with `{step}` shows every step, unless `at` says otherwise. A path with `{frame}`
        // gets these moments too, but ignores them and goes by `timing`.
        if output.series.is_some() {
            output.moments = vec![Moment::Steps];
        }
        fields.set("at", &mut output.moments, moments)?;
        Ok(output)
    }

    /// Whether `key` applies to an output of this kind.
    fn takes(&self, key: &str) -> bool {
        match key {
            "at" => self.shows_moments(),
            "show" => self.is_still() && self.series.is_none(),
            "page" | "per_page" => self.format == Format::Pdf,
            "max_bytes" => self.is_animation,
            "timing" => self.is_timed(),
            "style" | "title" => self.is_drawn(),
            _ => true,
        }
    }

    /// What a message calls an output of this kind.
    fn kind_in_words(&self) -> String {
        if self.is_frames() {
            return "a sequence of frames".to_owned();
        }
        if self.series.is_some() {
            return "numbered stills".to_owned();
        }
        match self.format {
            Format::Svg if self.is_animation => "an animated SVG".to_owned(),
            Format::Svg => "a .svg output without `animate: true`".to_owned(),
            format => format!("a .{} output", format.name()),
        }
    }
}

/// The scene's value of `key` merged with the output's, if either has a value. The output wins.
fn layered(key: &str, scene: &Fields<'_>, output: &Fields<'_>) -> Result<Option<Node>> {
    let Some(over) = output.get(key) else { return Ok(scene.get(key).cloned()) };
    match scene.get(key) {
        Some(base) => Ok(Some(merge::merge(base, over)?)),
        None => Ok(Some(over.clone())),
    }
}

/// The path that `node` gives, with every placeholder but `{frame}` and `{step}` filled in.
fn filled_path(node: &Node, placeholders: &Placeholders) -> Result<String> {
    let mut path = node.check(placeholders.in_path(&node.text()?))?;
    if path.starts_with("~/") {
        let hint = "write the path in full, or from the scene's folder";
        return Err(node.error("only a shell reads `~` as the home folder", hint));
    }
    // A path to a folder asks for a file for each frame.
    if path.ends_with(std::path::is_separator) {
        path += "{frame}.png";
    }
    Ok(path)
}

/// Whether the output is an SVG that `animate` makes an animation. The command line's
/// `--animate` wins over the output's key. Fails if that key is given for any other format, or if
/// an animated SVG also has `at` or `{step}`.
fn is_animated_svg(
    fields: &Fields<'_>,
    from_command_line: Option<&Node>,
    format: Format,
    series: Option<&Series>,
) -> Result<bool> {
    if format != Format::Svg {
        let Some(animate) = fields.get("animate") else { return Ok(false) };
        let hint = match format {
            Format::Png => "end the path in .apng for an animated PNG",
            _ => "remove it: only an .svg can be either a still or an animation",
        };
        let message = format!("`animate` does not apply to a .{} output", format.name());
        return Err(animate.error(message, hint));
    }
    let Some(animate) = from_command_line.or(fields.get("animate")) else { return Ok(false) };
    if !animate.flag()? {
        return Ok(false);
    }
    if let Some(at) = fields.get("at") {
        return Err(at.error(
            "`at` picks the moments of a still, and an animated SVG plays them all",
            "remove `at` or `animate`; `timing` shortens or skips a phase",
        ));
    }
    if series.is_some() {
        let message = "an animated SVG is one file, and {step} numbers many";
        return Err(animate.error(message, "remove {step} or `animate`"));
    }
    Ok(true)
}

/// The last part of `path`.
fn file_name(path: &str) -> &str {
    path.rsplit(std::path::is_separator).next().unwrap_or(path)
}

/// The format that the ending of `path` names. Errors point at `node`.
fn format_of(path: &str, node: &Node) -> Result<Format> {
    match file_name(path).rsplit_once('.') {
        Some((_, ending)) if !ending.is_empty() => node.check(Format::parse(ending)),
        _ => {
            let endings = Format::names().join(", .");
            let hint = format!("end it in .{endings}; or in / for a folder of frames");
            Err(node.error(format!("`{path}` does not say what kind of output it is"), hint))
        }
    }
}

/// The series of numbered files that a `{frame}` or a `{step}` in `path` makes, if it has one.
/// Errors point at `node`.
fn series_of(path: &str, format: Format, node: &Node) -> Result<Option<Series>> {
    // A counter is a `{frame}` or a `{step}`.
    let counter_count = path.matches("{frame}").count() + path.matches("{step}").count();
    if counter_count == 0 {
        return Ok(None);
    }
    let is_frames = path.contains("{frame}");
    let counter = if is_frames { "{frame}" } else { "{step}" };
    let suits_format = format == Format::Png || (format == Format::Svg && !is_frames);
    match file_name(path).split_once(counter) {
        Some((prefix, suffix)) if counter_count == 1 && suits_format => {
            Ok(Some(Series { prefix: prefix.to_owned(), suffix: suffix.to_owned(), is_frames }))
        }
        _ => {
            let hint = "a file's name may hold one: {frame} for .png, or {step} for .png and .svg";
            Err(node.error("{frame} or {step} cannot stand here", hint))
        }
    }
}

fn paper(node: &Node) -> Result<Paper> {
    let Some(paper) = Paper::parse(&node.word()) else {
        let names = Paper::names().join(", ");
        let hint = format!("write {names}; or two sides with a unit, as in 6x9in or 148x210mm");
        return Err(node.expected("a size of paper", &hint));
    };
    if !PAPER_SIDES.contains(&paper.width) || !PAPER_SIDES.contains(&paper.height) {
        let message = "each side of a page must be from 2 to 100 inches, or 51 to 2,540 mm";
        return Err(node.error(message, "check its unit"));
    }
    Ok(paper)
}

fn byte_count(node: &Node) -> Result<u64> {
    match node.word().parse::<bytesize::ByteSize>() {
        Ok(size) if size.as_u64() > 0 => Ok(size.as_u64()),
        _ => Err(node.expected("a number of bytes", "write it as 1MB or 500 kB")),
    }
}

/// What `outputs` is when it is left out: a GIF in the folder of `scope`, named after the
/// scene and its matrix values.
pub fn usual(scope: &Scope, placeholders: &Placeholders) -> Node {
    // With a matrix of seeds, the path is `{scene}-{seed}.gif`. It is then filled in as usual.
    let names: Vec<String> = placeholders.names().map(|name| format!("{{{name}}}")).collect();
    let path = Value::Text(format!("{}.gif", names.join("-")).into());
    Node::literal(path, Text::new("<default output>", ""), scope.clone())
}
