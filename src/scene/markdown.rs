//! Finds the scenes in a Markdown page: in `mazereel` fences, and in comments that begin
//! with that word.
//!
//! A fence is a block of code between two lines of backticks or tildes. The parser knows only
//! standard Markdown, called CommonMark. The documentation tools MkDocs and MyST add boxes such
//! as notes and tabs, and a scene may stand inside such a box. MyST calls its boxes directives.

use std::ops::Range;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::base::error::{Error, Result};
use crate::base::paths::has_ending;
use crate::base::text::Text;

const KEYWORD: &str = "mazereel";
const MAX_SCENES: usize = 1000;
/// The page is parsed again for each level of MyST directives, so their depth is bounded.
const MAX_DIRECTIVE_DEPTH: usize = 16;

const COMMENT_OPENER: &str = "<!--";
const COMMENT_CLOSER: &str = "-->";
const FENCE_SIGNS: [char; 2] = ['`', '~'];

/// The markers that open a box in MkDocs, such as a note or a tab.
const MKDOCS_MARKERS: [&str; 6] = ["!!! ", "??? ", "=== ", "???+ ", "===+ ", "===! "];
/// The MyST directives whose content is shown or run as it stands, and is not Markdown.
const LITERAL_DIRECTIVES: [&str; 8] =
    ["code", "code-block", "code-cell", "sourcecode", "parsed-literal", "raw", "eval-rst", "math"];

/// Whether `path` has the ending of a Markdown page.
pub fn is_page(path: &Path) -> bool {
    has_ending(path, &["md", "markdown", "qmd", "rmd"])
}

/// Whether `page` holds any scene, even a faulty one.
pub fn has_scenes(page: &Text) -> bool {
    !blocks(page).is_empty()
}

/// The YAML of each scene in `page`, with every line at the number that it has in the page.
pub fn scenes(page: &Text) -> Result<impl Iterator<Item = Result<Text>>> {
    let blocks = blocks(page);
    if let Some(extra) = blocks.get(MAX_SCENES) {
        let error = Error::input("the page is past the limit of 1,000 scenes");
        return Err(page.blame(&page.content[extra.start..], error.hint("split the page")));
    }
    Ok(blocks.into_iter().map(|block| block.into_text(page)))
}

/// The error for a scene with nothing in it.
pub fn empty_scene() -> Error {
    Error::input("the scene is empty").hint("`grid: 20x12` is enough to start with")
}

/// A fence or a comment that holds a scene.
struct Block {
    /// The byte of the page at which it opens.
    start: usize,
    /// Its YAML, or why it has none. The YAML starts on the line where the block opens. So a
    /// fence's YAML begins with a blank line, in place of the backticks.
    yaml: Result<String>,
}

impl Block {
    fn into_text(self, page: &Text) -> Result<Text> {
        let (above, from_opener) = page.content.split_at(self.start);
        let yaml = self.yaml.map_err(|error| page.blame(from_opener, error))?;
        if yaml.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#')) {
            return Err(page.blame(from_opener, empty_scene()));
        }
        // A blank line for each line above the block gives errors the line numbers of the page.
        let blank_lines = "\n".repeat(above.matches('\n').count());
        Ok(Text::new(&page.name, blank_lines + &yaml))
    }
}

/// The scenes of `page`, in order.
fn blocks(page: &Text) -> Vec<Block> {
    let markdown = as_commonmark(page);
    let mut blocks = Vec::new();
    for fence in fences(&markdown, page) {
        if is_scene_fence(&fence.info) {
            let yaml = match fence.closer {
                Some(_) => Ok(format!("\n{}", fence.content)),
                None => Err(unclosed("fence", "```")),
            };
            blocks.push(Block { start: fence.start, yaml });
        }
    }
    for comment in comments(&markdown) {
        blocks.extend(scene_in_comment(page, comment));
    }
    blocks.sort_by_key(|block| block.start);
    blocks
}

/// The page, rewritten so that a CommonMark parser looks inside the boxes of MkDocs and MyST,
/// which it would otherwise take for code. No byte moves, so every offset stays true.
fn as_commonmark(page: &Text) -> String {
    let mut markdown: String = page.content.split_inclusive('\n').map(marker_as_bullet).collect();
    // In Quarto and R Markdown, a name in braces begins code to run, and is not a directive.
    if has_ending(Path::new(&page.name), &["qmd", "rmd"]) {
        return markdown;
    }
    // A directive is a fence such as ```{note}. Once its first and last lines are blank, the next
    // round finds the fences that were inside it.
    for _ in 0..MAX_DIRECTIVE_DEPTH {
        let mut directives = fences(&markdown, page);
        directives.retain(|fence| is_markdown_directive(&fence.info));
        if directives.is_empty() {
            break;
        }
        for directive in directives {
            let opening_line = markdown[directive.start..].lines().next().unwrap_or_default();
            let opener = directive.start..directive.start + opening_line.len();
            blank_out(&mut markdown, opener);
            if let Some(closer) = directive.closer {
                blank_out(&mut markdown, closer);
            }
        }
    }
    markdown
}

/// `line` with its MkDocs marker, if it has one, replaced by a bullet of the same length. MkDocs
/// indents the content of a `!!! note` or a `=== "Tab"`, and a list item indents its content alike.
fn marker_as_bullet(line: &str) -> String {
    let text = line.trim_start_matches([' ', '\t']);
    for marker in MKDOCS_MARKERS {
        if text.strip_prefix(marker).is_some_and(|title| !title.trim().is_empty()) {
            // A dash and three spaces indent the content by four, as MkDocs does. The bullet for a
            // longer marker ends in `x`, since one more space would make the indent five.
            let bullet = &"-   x"[..marker.len()];
            return line.replacen(marker, bullet, 1);
        }
    }
    line.to_owned()
}

fn blank_out(text: &mut String, range: Range<usize>) {
    text.replace_range(range.clone(), &" ".repeat(range.len()));
}

/// A fenced block of a page.
struct Fence {
    /// The byte at which it opens.
    start: usize,
    /// The words after the opening backticks or tildes.
    info: String,
    content: String,
    /// The bytes of the closing backticks or tildes, unless the fence is never closed.
    closer: Option<Range<usize>>,
}

/// The fences that lie in no other fence. They are found in `markdown`, which is `page` as it was
/// rewritten for the parser, and their content is taken from `page` itself.
fn fences(markdown: &str, page: &Text) -> Vec<Fence> {
    let mut fences = Vec::new();
    let mut events = Parser::new(markdown).into_offset_iter();
    while let Some((event, Range { start, end })) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { continue };
        let mut content = String::new();
        // If the fence is empty, its content ends where the opening line does.
        let mut content_end = markdown[start..end].find('\n').map_or(end, |length| start + length);
        // A block of code holds only text, so the first event that is not text is its end.
        while let Some((Event::Text(text), range)) = events.next() {
            content_end = range.end;
            // The parser makes up some text, such as the spaces for what is left of a tab.
            let is_made_up = markdown[range.clone()] != *text;
            content += if is_made_up { &text } else { &page.content[range] };
        }
        // The parser does not say whether a fence was closed. It was if signs follow its content.
        let gap_before_closer = markdown[content_end..end].find(FENCE_SIGNS);
        let closer = gap_before_closer.map(|gap| content_end + gap..end);
        fences.push(Fence { start, info: info.to_string(), content, closer });
    }
    fences
}

/// Whether a fence with this `info` holds a scene. It does if `info` begins with `mazereel` or
/// `{mazereel}`, or has the class `.mazereel` among its attributes, as in `{#fig .mazereel}`.
fn is_scene_fence(info: &str) -> bool {
    let mut words = info.split([' ', '\t', ',', '{', '}']).filter(|word| !word.is_empty());
    let is_class = |word: &str| {
        word.strip_prefix('.').is_some_and(|class| class.eq_ignore_ascii_case(KEYWORD))
    };
    let Some(first) = words.next() else { return false };
    first.eq_ignore_ascii_case(KEYWORD) || is_class(first) || words.any(is_class)
}

/// Whether a fence with this `info` is a MyST directive that holds Markdown, such as `{note}`.
fn is_markdown_directive(info: &str) -> bool {
    let Some(after_brace) = info.strip_prefix('{') else { return false };
    let Some((name, _)) = after_brace.split_once('}') else { return false };
    let is_name = name.chars().all(|letter| letter.is_alphanumeric() || "-_:".contains(letter));
    is_name && !is_scene_fence(info) && !LITERAL_DIRECTIVES.contains(&name)
}

/// The bytes of each HTML comment, from its opener up to its closer or the end of the page.
fn comments(markdown: &str) -> Vec<Range<usize>> {
    let mut comments: Vec<Range<usize>> = Vec::new();
    for (event, html) in Parser::new(markdown).into_offset_iter() {
        if !matches!(event, Event::Html(_) | Event::InlineHtml(_)) {
            continue;
        }
        for (offset, _) in markdown[html.clone()].match_indices(COMMENT_OPENER) {
            let start = html.start + offset;
            // An opener inside a comment is only a part of its text.
            if comments.last().is_some_and(|latest| latest.contains(&start)) {
                continue;
            }
            let length = markdown[start..].find(COMMENT_CLOSER);
            comments.push(start..length.map_or(markdown.len(), |length| start + length));
        }
    }
    comments
}

/// The scene in the `comment` of `page`, if the comment's first word is the keyword.
fn scene_in_comment(page: &Text, comment: Range<usize>) -> Option<Block> {
    let start = comment.start;
    let from_closer = &page.content[comment.end..];
    // This takes off `<!--`, and any more dashes at either end, as in `<!--- mazereel ... --->`.
    let inside = page.content[comment].trim_start_matches(['<', '!']).trim_matches('-');
    let words = inside.trim_start();
    let (first_word, scene) =
        words.split_at(words.find(char::is_whitespace).unwrap_or(words.len()));
    if !first_word.eq_ignore_ascii_case(KEYWORD) {
        return None;
    }
    let yaml = match from_closer.strip_prefix(COMMENT_CLOSER) {
        None => Err(unclosed("comment", COMMENT_CLOSER)),
        Some(after) if has_stray_closer(after) => Err(page.blame(from_closer, cut_short())),
        Some(_) => {
            // The keyword may stand on a later line than `<!--`. Blank lines keep the numbering.
            let before_keyword = &inside[..inside.len() - words.len()];
            let blank_lines = "\n".repeat(before_keyword.matches('\n').count());
            Ok(blank_lines + &without_margin(scene, quote_depth(&page.content[..start])))
        }
    };
    Some(Block { start, yaml })
}

/// Whether a line of the text `after` a comment ends with a `-->` that closes nothing. Then the
/// writer meant the comment to end there, and a `-->` inside the scene has cut it short.
fn has_stray_closer(after: &str) -> bool {
    for line in after.lines() {
        // Any later `-->` may belong to this new fence or comment, so the search ends here.
        let opens_fence = line.contains("```") || line.contains("~~~");
        if opens_fence || line.contains(COMMENT_OPENER) {
            return false;
        }
        if line.trim_end().ends_with(COMMENT_CLOSER) {
            return true;
        }
    }
    false
}

/// How many `>`, which mark a block quote, stand in the margin of the last line of `text`.
fn quote_depth(text: &str) -> usize {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    let margin = last_line.chars().take_while(|character| " \t>".contains(*character));
    margin.filter(|&sign| sign == '>').count()
}

/// The `text` of a comment without its margin. The margin is the `>` of each block quote that the
/// comment stands in, of which there are `quotes`, and the indentation that its lines share.
fn without_margin(text: &str, quotes: usize) -> String {
    let mut lines = text.split('\n');
    let first_line = lines.next().unwrap_or_default().trim();
    let later_lines: Vec<&str> = lines.map(|line| unquoted(line, quotes)).collect();
    let filled_lines = later_lines.iter().filter(|line| !line.trim().is_empty());
    let mut shared_indentation = filled_lines.map(|line| indentation(line)).min().unwrap_or(0);
    if first_line.ends_with([':', '|']) {
        // The later lines are the value of a key on the first line, so they must stay indented.
        shared_indentation = 0;
    }
    let mut yaml = first_line.to_owned();
    for line in later_lines {
        yaml.push('\n');
        yaml += &line[indentation(line).min(shared_indentation)..];
    }
    yaml
}

/// `line` without the `>` of this many block `quotes`.
fn unquoted(mut line: &str, quotes: usize) -> &str {
    for _ in 0..quotes {
        line = line.trim_start().strip_prefix('>').unwrap_or(line);
    }
    line
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

fn unclosed(kind_of_block: &str, closer: &str) -> Error {
    Error::input(format!("this {kind_of_block} is never closed"))
        .hint(format!("end the scene with {closer}"))
}

fn cut_short() -> Error {
    Error::input("this `-->` ends the comment, so readers would see the rest of the scene")
        .hint(r#"write it as "--\x3e" inside double quotes, or put the scene in a fence"#)
}
