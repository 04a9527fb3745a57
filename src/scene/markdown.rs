//! Finds the scenes in a Markdown page: in `mazereel` fences, and in comments that begin
//! with that word.

use std::ops::Range;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::base::error::{Error, Result};
use crate::base::text::Text;

const KEYWORD: &str = "mazereel";
const MAX_SCENES: usize = 1000;

/// Whether `path` has the ending of a Markdown page.
pub fn is_page(path: &Path) -> bool {
    let is = |known: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known));
    ["md", "markdown", "qmd", "rmd"].iter().any(is)
}

/// Whether `page` holds any scene, even a faulty one.
pub fn has_scenes(page: &Text) -> bool {
    !blocks(&page.content).is_empty()
}

/// The YAML of each scene in `page`, with every line at the number that it has there.
pub fn scenes(page: &Text) -> Result<impl Iterator<Item = Result<Text>>> {
    let blocks = blocks(&page.content);
    if let Some(extra) = blocks.get(MAX_SCENES) {
        let error = Error::input("the page is past the limit of 1,000 scenes");
        return Err(page.blame(&page.content[extra.start..], error.hint("split the page")));
    }
    Ok(blocks.into_iter().map(|Block { start, yaml }| {
        let blame = |error| page.blame(&page.content[start..], error);
        let yaml = yaml.map_err(blame)?;
        if yaml.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#')) {
            return Err(blame(empty_scene()));
        }
        let lines_above = page.content[..start].matches('\n').count();
        Ok(Text::new(&page.name, "\n".repeat(lines_above) + &yaml))
    }))
}

/// The error for a scene with nothing in it.
pub fn empty_scene() -> Error {
    Error::input("the scene is empty").hint("`grid: 20x12` is enough to start with")
}

/// A fence or a comment that holds a scene.
struct Block {
    /// The byte of the page at which it opens.
    start: usize,
    /// From the line on which it opens.
    yaml: Result<String>,
}

fn blocks(page: &str) -> Vec<Block> {
    let markdown = admonitions_as_lists(page);
    let mut events = Parser::new(&markdown).into_offset_iter();
    let (mut blocks, mut comment_end) = (Vec::new(), 0);
    while let Some((event, Range { start, end })) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_ours(&info) => {
                let (mut yaml, mut text_end) = (String::from("\n"), start);
                for (event, range) in events.by_ref() {
                    match event {
                        Event::Text(text) => yaml += &text,
                        Event::End(TagEnd::CodeBlock) => break,
                        _ => {}
                    }
                    text_end = range.end;
                }
                let is_closed = markdown[text_end..end].contains(['`', '~']);
                let yaml = is_closed.then_some(yaml).ok_or_else(|| unclosed("fence", "```"));
                blocks.push(Block { start, yaml });
            }
            Event::Html(_) | Event::InlineHtml(_) => {
                for (offset, _) in markdown[start..end].match_indices("<!--") {
                    if start + offset >= comment_end {
                        let (block, end) = comment(page, start + offset);
                        blocks.extend(block);
                        comment_end = end;
                    }
                }
            }
            _ => {}
        }
    }
    blocks
}

/// MkDocs indents what stands in a `!!! note` or a `=== "Tab"`, which to CommonMark makes it
/// a sample of code. A list item indents alike, so each such marker becomes a bullet. No byte moves.
fn admonitions_as_lists(page: &str) -> String {
    let as_list = |line: &str| {
        let text = line.trim_start_matches([' ', '\t']);
        let markers = ["!!! ", "??? ", "=== ", "???+ ", "===+ ", "===! "];
        match markers.iter().find(|marker| text.starts_with(*marker) && text.trim().len() > 4) {
            Some(marker) => line.replacen(marker, &"-   x"[..marker.len()], 1),
            None => line.to_owned(),
        }
    };
    page.split_inclusive('\n').map(as_list).collect()
}

/// Takes `mazereel`, `{mazereel}` and `{.mazereel}`, with any options after the word.
fn is_ours(fence_info: &str) -> bool {
    let mut words = fence_info.trim_start_matches(['{', '.', ' ']).split([' ', '\t', ',', '}']);
    words.next().is_some_and(|word| word.eq_ignore_ascii_case(KEYWORD))
}

/// The scene of the comment that opens at `start`, if it holds one; and where the comment ends.
fn comment(page: &str, start: usize) -> (Option<Block>, usize) {
    let length = page[start..].find("-->");
    let end = length.map_or(page.len(), |length| start + length);
    let inside = page[start..end].trim_start_matches(['<', '!']).trim_matches('-');
    let (gap, words) = inside.split_at(inside.len() - inside.trim_start().len());
    let (word, rest) = words.split_at(words.find(char::is_whitespace).unwrap_or(words.len()));
    let block = word.eq_ignore_ascii_case(KEYWORD).then(|| {
        let before = page[..start].rsplit('\n').next().unwrap_or_default();
        let quotes = before.chars().take_while(|c| " \t>".contains(*c)).filter(|&c| c == '>');
        let yaml = "\n".repeat(gap.matches('\n').count()) + &without_margin(rest, quotes.count());
        Block { start, yaml: length.map(|_| yaml).ok_or_else(|| unclosed("comment", "-->")) }
    });
    (block, end)
}

/// The text of a comment, less the `>` of so many `quotes` and the indentation that its lines share.
fn without_margin(text: &str, quotes: usize) -> String {
    fn unquoted(line: &str) -> &str {
        line.trim_start().strip_prefix('>').unwrap_or(line)
    }
    let mut lines = text.split('\n');
    let first = lines.next().unwrap_or_default().trim();
    let rest = lines.map(|line| (0..quotes).fold(line, |line, _| unquoted(line)));
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = match first.ends_with([':', '|']) {
        // What follows belongs to that key, and has to stay to the right of it.
        true => None,
        false => rest.clone().filter(|line| !line.trim().is_empty()).map(indent).min(),
    };
    let rest = rest.map(|line| &line[indent(line).min(margin.unwrap_or(0))..]);
    std::iter::once(first).chain(rest).collect::<Vec<_>>().join("\n")
}

fn unclosed(what: &str, closer: &str) -> Error {
    Error::input(format!("this {what} is never closed"))
        .hint(format!("end the scene with {closer}"))
}
