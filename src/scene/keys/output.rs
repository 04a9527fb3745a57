//! The `outputs` key: which files to write, and what kind each is.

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
use crate::figure::{Show, Sizing};
use crate::scene::compose::{Placeholders, merge};
use crate::scene::output::{Format, Output, Series};
use crate::scene::yaml::syntax::Syntax::{Either, Flag, Integer, Map, Name, Pattern, Several};
use crate::scene::yaml::syntax::{Key, Syntax, key};
use crate::scene::yaml::{Fields, Node, Value};
use crate::timeline::Moment;

#[rustfmt::skip]
pub const OUTPUT: &[Key] = &[
    key("path", Syntax::Text, "The file. Its ending decides its kind."),
    key("at", Several(&MOMENT), "The moments that a still or a PDF shows."),
    key("show", Name(Show::names), "For a still: the question, the answer with its table, or the path alone."),
    key("page", Name(Paper::names), "The sheet of paper that a PDF is to fill."),
    key("title", Syntax::Text, "Overrides the scene's title."),
    key("animate", Flag, "Makes an .svg an animation."),
    key("max_bytes", Either(&[Integer, Pattern(r"\d", &["1MB", "500 kB"])]), "Makes an animation fit this size."),
    key("style", Map("style", STYLE), "Overrides the scene's style."),
    key("timing", Map("timing", TIMING), "Overrides the scene's timing."),
];

impl Output {
    /// Reads one item of `outputs`. `animate` is the setting for every SVG, if there is one.
    pub(in crate::scene) fn read(
        node: &Node,
        scene: &Fields<'_>,
        placeholders: &Placeholders,
        lesson: &Lesson,
        animate: Option<&Node>,
        files: &mut Files,
    ) -> Result<Self> {
        let fields = node.fields_unless_bare(OUTPUT)?;
        let path_node = fields.get("path").or(node.bare());
        let path_node = path_node.ok_or_else(|| {
            node.error("this output has no `path`", "add one, such as `path: maze.gif`")
        })?;
        let mut path = path_node.check(placeholders.in_path(&path_node.text()?))?;
        if path.starts_with("~/") {
            return Err(path_node.error(
                "only a shell reads `~` as the home folder",
                "write the path in full, or from the scene's folder",
            ));
        }
        if path.ends_with(std::path::is_separator) {
            path += "{frame}.png";
        }
        let (format, series) = kind(&path, path_node)?;
        let is_animated = is_animated(&fields, animate, format, series.as_ref())?;
        let layered = |key: &str| match (scene.get(key), fields.get(key)) {
            (Some(base), Some(over)) => merge::merge(base, over).map(Some),
            (base, over) => Ok(over.or(base).cloned()),
        };
        fields.refuse_both("show", "at")?;
        let (show, style_node) =
            (fields.read("show", Node::named)?.unwrap_or(Show::Search), layered("style")?);
        let style = style_node.as_ref().map(|node| style::read(node, files)).transpose()?;
        let mut style = lesson.add_to(style.unwrap_or_default(), style_node.as_ref(), show)?;
        if let Some(title) = fields.get("title").or(scene.get("title")) {
            style.title = placeholders.caption(title)?;
        }
        // Vectors are sharp at any size.
        if matches!(format, Format::Svg | Format::Pdf | Format::Html) {
            style.scale = 1;
        }
        let paper: Option<Paper> = fields.read("page", Node::named)?;
        if let Some(paper) = paper.filter(|_| style.sizing == Sizing::Auto) {
            style.sizing = Sizing::Page(paper.printable());
        }
        let mut output = Self {
            path: path_node.check(path_node.scope().path(placeholders.exact(&path)))?,
            scope: path_node.scope().clone(),
            format,
            is_animation: format.is_animation() || is_animated,
            series,
            moments: vec![Moment::End],
            max_bytes: fields.read("max_bytes", byte_count)?,
            paper,
            style,
            timing: layered("timing")?.as_ref().map(timing::read).transpose()?.unwrap_or_default(),
            has_made_up_path: false,
            node: node.clone(),
        };
        fields.allow_only(|key| output.takes(key), &output.kind_in_words())?;
        // A `{step}` with no moments to count can only mean every step.
        if output.series.is_some() {
            output.moments = vec![Moment::Steps];
        }
        fields.set("at", &mut output.moments, moments)?;
        Ok(output)
    }

    /// Whether `key` has anything to act on in an output of this kind.
    fn takes(&self, key: &str) -> bool {
        match key {
            "at" => self.shows_moments(),
            "show" => self.is_still() && self.series.is_none(),
            "page" => self.format == Format::Pdf,
            "max_bytes" => self.is_animation,
            "timing" => self.is_timed(),
            "style" | "title" => self.is_drawn(),
            _ => true,
        }
    }

    fn kind_in_words(&self) -> String {
        match self.format {
            _ if self.is_frames() => "a sequence of frames".to_owned(),
            _ if self.series.is_some() => "numbered stills".to_owned(),
            Format::Svg if self.is_animation => "an animated SVG".to_owned(),
            Format::Svg => "a .svg output without `animate: true`".to_owned(),
            format => format!("a .{} output", format.name()),
        }
    }
}

/// Whether its own `animate`, or the `setting` for every SVG, turns an output into an animation.
fn is_animated(
    fields: &Fields<'_>,
    setting: Option<&Node>,
    format: Format,
    series: Option<&Series>,
) -> Result<bool> {
    let Some(node) = setting.filter(|_| format == Format::Svg).or(fields.get("animate")) else {
        return Ok(false);
    };
    if format != Format::Svg {
        let hint = match format {
            Format::Png => "end the path in .apng for an animated PNG",
            _ => "remove it: only an .svg can be either a still or an animation",
        };
        let message = format!("`animate` does not apply to a .{} output", format.name());
        return Err(node.error(message, hint));
    }
    match (node.flag()?, fields.get("at"), series) {
        (true, Some(at), _) => Err(at.error(
            "`at` picks the moments of a still, and an animated SVG plays them all",
            "remove `at` or `animate`; `timing` shortens or skips a phase",
        )),
        (true, _, Some(_)) => Err(node.error(
            "an animated SVG is one file, and {step} numbers many",
            "remove {step} or `animate`",
        )),
        (is_animated, ..) => Ok(is_animated),
    }
}

fn kind(path: &str, node: &Node) -> Result<(Format, Option<Series>)> {
    let (folder, name) = path.rsplit_once(std::path::is_separator).unwrap_or(("", path));
    let Some((_, ending)) = name.rsplit_once('.').filter(|(_, ending)| !ending.is_empty()) else {
        let hint =
            format!("end it in .{}; or in / for a folder of frames", Format::names().join(", ."));
        return Err(node.error(format!("`{path}` does not say what kind of output it is"), hint));
    };
    let format = node.check(Format::parse(ending))?;
    let mut counters = ["{frame}", "{step}"]
        .into_iter()
        .filter_map(|counter| Some((counter, name.split_once(counter)?)));
    let series = counters.next().map(|(counter, (prefix, suffix))| Series {
        prefix: prefix.to_owned(),
        suffix: suffix.to_owned(),
        is_frames: counter == "{frame}",
    });
    let count = |text: &str| text.matches("{frame}").count() + text.matches("{step}").count();
    let is_allowed =
        |series: &Series| format == Format::Png || (format == Format::Svg && !series.is_frames);
    if count(folder) > 0 || count(name) > 1 || !series.iter().all(is_allowed) {
        let hint = "a file's name may hold one: {frame} for .png, or {step} for .png and .svg";
        return Err(node.error("{frame} or {step} cannot stand here", hint));
    }
    Ok((format, series))
}

fn byte_count(node: &Node) -> Result<u64> {
    let bytes = node
        .word()
        .parse::<bytesize::ByteSize>()
        .ok()
        .map(|size| size.as_u64())
        .filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| node.expected("a number of bytes", "write it as 1MB or 500 kB"))
}

/// A GIF named after the scene and its matrix values, in the folder of `scope`.
pub fn usual(scope: &Scope, placeholders: &Placeholders) -> Node {
    let names: Vec<String> = placeholders.names().map(|name| format!("{{{name}}}")).collect();
    let path = Value::Text(format!("{}.gif", names.join("-")).into());
    Node::literal(path, Text::new("<default output>", ""), scope.clone())
}
