//! The tutorial, followed as a reader would.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::support::{Folder, frames, project};

/// Each fenced block of `page`, in order: its language, and its text.
fn fenced_blocks(page: &str) -> Vec<(String, String)> {
    let mut blocks = Vec::new();
    let mut events = Parser::new(page);
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event
            && let Some(Event::Text(text)) = events.next()
        {
            blocks.push((language.to_string(), text.to_string()));
        }
    }
    blocks
}

#[test]
fn its_commands_print_and_draw_what_it_shows() {
    let page = std::fs::read_to_string(project("docs/tutorial.md")).unwrap();
    let folder = Folder::new();
    let mut printed = String::new();
    for (language, text) in fenced_blocks(&page) {
        match language.as_str() {
            // The first line of a scene is a comment with the name of its file.
            "yaml" => {
                let name = text.lines().next().unwrap().strip_prefix("# ").unwrap();
                folder.write(name, &text);
            }
            "sh" => {
                let arguments = text.trim().strip_prefix("mazereel ").unwrap();
                let ran = folder.mazereel(arguments).ends_with(0);
                assert_eq!(ran.stderr, "", "{text}");
                printed = ran.stdout;
            }
            _ => assert_eq!(printed, text),
        }
    }

    let mut shown = 0;
    for rest in page.split("gallery/tutorial/").skip(1) {
        let name = rest.split([')', '"']).next().unwrap();
        let in_manual = std::fs::read(project(&format!("docs/gallery/tutorial/{name}"))).unwrap();
        let made = folder.read(name);
        if name.ends_with(".gif") {
            assert!(frames::gif(&made) == frames::gif(&in_manual), "{name}");
        } else {
            assert!(frames::still(&made) == frames::still(&in_manual), "{name}");
        }
        shown += 1;
    }
    assert_eq!(shown, std::fs::read_dir(project("docs/gallery/tutorial")).unwrap().count());
}
