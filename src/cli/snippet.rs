//! `render --snippet`: for each output, a snippet of Markdown or HTML that shows it on a page. A
//! player is an `.html` output, which has controls to step through the run.

use std::collections::VecDeque;
use std::path::{Component, Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_double_quoted_attribute;
use mazereel::{Format, Report};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

/// The height in pixels that a player's controls add to its picture.
const CONTROLS_HEIGHT: u32 = 100;
/// The least width in pixels that a player's controls need.
const CONTROLS_WIDTH: u32 = 360;
/// The height in pixels of the sentences that a narrow player sets under its picture.
const SENTENCES_HEIGHT: u32 = 150;
/// No player's `<iframe>` is shorter than this, in pixels.
const LEAST_HEIGHT: u32 = 320;
/// The signs that Markdown or one of its common extensions gives a meaning to.
const MARKDOWN_SIGNS: &str = r"\`*_[]<>&|~$";
/// The bytes of a file's name that a URL must write with `%`.
const UNSAFE_IN_URL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// A snippet for each output, or for each light and dark pair.
pub fn snippets(reports: &[Report], links: &Links) -> String {
    let mut waiting: VecDeque<&Report> = reports.iter().collect();
    let mut snippets = Vec::new();
    while let Some(report) = waiting.pop_front() {
        let position = waiting.iter().position(|other| are_light_and_dark(report, other));
        let partner = position.and_then(|index| waiting.remove(index));
        snippets.push(match partner {
            Some(dark) if dark.is_dark => picture_element(report, dark, links),
            Some(light) => picture_element(light, report, links),
            None => single_snippet(report, links),
        });
    }
    snippets.join("\n\n")
}

/// The snippet for an output that is not one of a light and dark pair.
fn single_snippet(report: &Report, links: &Links) -> String {
    if report.format == Format::Html {
        iframe_element(report, links)
    } else if is_image(report) && report.scale > 1 {
        // Markdown cannot say how wide a scaled picture is to be shown.
        img_element(report, links)
    } else {
        markdown(report, links)
    }
}

/// Whether two outputs are the same image, one in a light theme and one in a dark theme.
fn are_light_and_dark(first: &Report, second: &Report) -> bool {
    is_image(first)
        && is_image(second)
        && first.is_dark != second.is_dark
        && first.format == second.format
        && first.frames == second.frames
        && first.seed == second.seed
        && first.description == second.description
}

/// Whether the output is a single file that an `<img>` can show.
fn is_image(report: &Report) -> bool {
    report.files.len() == 1
        && matches!(report.format, Format::Gif | Format::Apng | Format::Png | Format::Svg)
}

/// The title and the description, on one line.
pub fn alt_text(report: &Report) -> String {
    let title = report.title.trim();
    let stop = if title.is_empty() || title.ends_with(['.', '?', '!']) { "" } else { "." };
    let text = format!("{title}{stop} {}", report.description);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A Markdown image. What no page can show inline, such as a PDF or a folder of frames, gets a
/// Markdown link instead.
fn markdown(report: &Report, links: &Links) -> String {
    let mut text = String::new();
    for character in alt_text(report).chars() {
        if MARKDOWN_SIGNS.contains(character) {
            text.push('\\');
        }
        text.push(character);
    }
    let url = match &report.files[..] {
        [only] => links.to(only),
        _ => {
            let folder = report.path.with_file_name("");
            links.to(&folder)
        }
    };
    if is_image(report) { format!("![{text}]({url})") } else { format!("[{text}]({url})") }
}

fn img_element(report: &Report, links: &Links) -> String {
    let url = links.to(&report.files[0]);
    let width = match report.pixels {
        Some([width, _]) if report.scale > 1 => format!(r#" width="{}""#, width / report.scale),
        _ => String::new(),
    };
    let alt = alt_text(report);
    format!(r#"<img src="{url}"{width} alt="{}">"#, encode_double_quoted_attribute(&alt))
}

/// A `<picture>`, from which the browser picks the image that suits the reader's colour scheme.
fn picture_element(light: &Report, dark: &Report, links: &Links) -> String {
    let dark_url = links.to(&dark.files[0]);
    let source = format!(r#"<source media="(prefers-color-scheme: dark)" srcset="{dark_url}">"#);
    format!("<picture>\n  {source}\n  {}\n</picture>", img_element(light, links))
}

fn iframe_element(report: &Report, links: &Links) -> String {
    let url = links.to(&report.files[0]);
    format!(r#"<iframe src="{url}" {}></iframe>"#, player_attributes(report))
}

/// HTML that holds both the `page` of a player and a PNG `still`. The still shows until a script
/// replaces it with the player, so a notebook viewer that runs no script keeps the still.
pub fn for_notebook(player: &Report, page: &str, still: &[u8]) -> String {
    let alt = alt_text(player);
    let alt = encode_double_quoted_attribute(&alt);
    let still = BASE64_STANDARD.encode(still);
    let image =
        format!(r#"<img src="data:image/png;base64,{still}" alt="{alt}" style="max-width: 100%">"#);
    let page = encode_double_quoted_attribute(page);
    let swap = "this.hidden = false; this.previousElementSibling?.remove()";
    let attributes = player_attributes(player);
    format!(
        r#"<div>{image}<iframe hidden onload="{swap}" sandbox="allow-scripts" {attributes} srcdoc="{page}"></iframe></div>"#
    )
}

/// The attributes of a player's `<iframe>`. They make it large enough for the picture and the
/// controls, but let it shrink on a narrow page. The player adapts to whatever size it gets.
fn player_attributes(report: &Report) -> String {
    let [picture_width, picture_height] = report.pixels.unwrap_or_default();
    let width = picture_width.max(CONTROLS_WIDTH);
    let height = picture_height + CONTROLS_HEIGHT;
    // A phone is taken to be just as wide as the controls. Only the picture shrinks to that width,
    // and not what stands under it.
    let picture_height_on_phone = picture_height * CONTROLS_WIDTH / width;
    let mut height_on_phone = picture_height_on_phone + CONTROLS_HEIGHT;
    if report.has_sentences {
        height_on_phone += SENTENCES_HEIGHT;
    }
    let least_height = height_on_phone.max(LEAST_HEIGHT);
    // A transparent player is see-through only if its `<iframe>` has the player's colour scheme.
    let scheme = if report.is_dark { "dark" } else { "light" };
    let style = format!(
        "width: {width}px; max-width: 100%; aspect-ratio: {width} / {height}; \
         min-height: {least_height}px; border: 0; color-scheme: {scheme}"
    );
    let title = alt_text(report);
    let title = encode_double_quoted_attribute(&title);
    format!(r#"title="{title}" allow="fullscreen" style="{style}""#)
}

/// Makes the links of one page.
pub struct Links {
    folder: PathBuf,
}

impl Links {
    /// The links of `page`, which need not exist yet and may be a folder. With no page, they
    /// start from the working folder.
    pub fn from_page(page: Option<&Path>) -> Self {
        let page = page.unwrap_or(Path::new("."));
        let is_folder = page.is_dir() || page.to_string_lossy().ends_with(std::path::is_separator);
        let mut folder = tidy(page);
        if !is_folder {
            folder.pop();
        }
        Self { folder }
    }

    /// The shortest relative URL of `target`.
    pub fn to(&self, target: &Path) -> String {
        let target = tidy(target);
        let pairs = self.folder.components().zip(target.components());
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        // The URL climbs to the folder that both paths share, and goes down from there.
        let mut parts = vec!["..".to_owned(); self.folder.components().count() - shared];
        for name in target.iter().skip(shared) {
            parts.push(percent_encode(name.as_encoded_bytes(), UNSAFE_IN_URL).to_string());
        }
        if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
    }
}

/// `path` as an absolute path with no `.` or `..`. A symbolic link keeps its name, as it does in
/// a built site. A link is resolved only if `..` comes next, since that means its target's parent.
fn tidy(path: &Path) -> PathBuf {
    let mut absolute = std::env::current_dir().unwrap_or_default();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => {
                if absolute.is_symlink() {
                    absolute = absolute.canonicalize().unwrap_or(absolute);
                }
                absolute.pop();
            }
            part => absolute.push(part),
        }
    }
    absolute
}
