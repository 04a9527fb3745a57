//! Scenes in Markdown pages, figures on standard output, orphans, and the paths of snippets.

use crate::support::{Folder, MAZEREEL, assert_has, frames, rendered};

const SCENE: &str = "grid: 4x3\ngenerator: prim\n\nstyle:\n  theme: dark\noutputs: [img/a.svg]\n";

/// `text` with `margin` before each line.
fn behind(margin: &str, text: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}\n")).collect()
}

#[test]
fn a_scene_reads_the_same_however_a_page_holds_it() {
    let (fence, comment) =
        (format!("```mazereel\n{SCENE}```\n"), format!("<!-- mazereel\n{SCENE}-->\n"));
    let pages = [
        fence.clone(),
        comment.clone(),
        format!("\u{feff}{}", fence.replace('\n', "\r\n")),
        format!("Text\n~~~~ MazeReel title=\"a\"  \n{SCENE}~~~~~"),
        fence.replace("mazereel", "{.mazereel}"),
        fence.replace("mazereel", "{mazereel}"),
        fence.replace("mazereel", "{#fig .mazereel}"),
        fence.replace("mazereel", "{ .yaml .mazereel width=50% }"),
        format!("````{{note}} Né\n:class: tip\n\n{fence}````\nText"),
        format!("`````{{tab-set}}\n````{{tab-item}} One\n{comment}````\n`````"),
        format!("- One\n\n{}", behind("  ", &format!("~~~{{figure}} a.svg\n{fence}~~~"))),
        behind("> ", &format!("````{{note}}\n{fence}````")),
        format!(":::{{note}}\n{fence}:::"),
        format!("```{{toctree}}\n```\n{fence}"),
        behind("   ", &fence),
        behind("> ", &fence),
        behind("> ", &comment),
        format!("1. One\n   - Two\n\n{}", behind("     ", &fence)),
        format!("- One\n\n{}", behind("\t", &fence)),
        format!("- One\n\n{}", behind("  ", &comment)),
        format!("!!! note \"Né\"\n\n{}", behind("    ", &fence)),
        format!("???+ note\n    === \"Tab\"\n\n{}", behind("        ", &comment)),
        format!("<div>\n<!--MAZEREEL {SCENE}--></div>"),
        format!("<!--\n  mazereel\n{}-->", behind("  ", SCENE)),
        "See <!-- a --> <!-- mazereel {grid: 4x3, generator: prim, style: {theme: dark}, outputs: [img/a.svg]} --> it".to_owned(),
    ];
    let folder = Folder::new();
    let wanted = rendered(&format!("title: T\n{SCENE}"));
    for page in pages {
        let mut loader = mazereel::Loader::new();
        loader.set("title", "T").unwrap();
        let scenes = loader.load(&folder.write("docs/My page.MD", &page)).expect(&page);
        let files = mazereel::render_in_memory(&scenes[0]).unwrap();
        assert!(scenes.len() == 1 && files[0].1 == wanted[0], "{page}");
        assert_eq!(files[0].0, folder.path("docs/img/a.svg"));
    }
}

#[test]
fn text_in_a_scene_is_kept_though_it_looks_like_the_marker_of_a_box() {
    let folder = Folder::new();
    for marker in ["???", "!!!", "===", "???+"] {
        let yaml = format!("grid: 4\ntitle: T\nnotes: |\n  {marker} Think first\noutputs: a.svg\n");
        let fence = format!("```mazereel\n{yaml}```\n");
        let in_box = format!("!!! note\n\n{}", behind("    ", &fence));
        let behind_tabs = format!("- One\n\n{}", behind("\t", &fence));
        for page in [fence.replace('\n', "\r\n"), fence, in_box, behind_tabs] {
            let scenes = mazereel::Loader::new().load(&folder.write("a.md", &page)).unwrap();
            let files = mazereel::render_in_memory(&scenes[0]).unwrap();
            assert!(files[0].1 == rendered(&yaml)[0], "{page}");
        }
    }
}

#[test]
fn a_sample_of_a_scene_is_not_a_scene() {
    let folder = Folder::new();
    let both = format!("```mazereel\n{SCENE}```\n\n<!-- mazereel\n{SCENE}-->\n");
    for page in [
        format!("````markdown\n{both}````"),
        format!("~~~\n{both}~~~"),
        format!("````{{code-block}} markdown\n{both}````"),
        format!("````{{.markdown}}\n{both}````"),
        format!("`````{{note}}\n````markdown\n{both}````\n`````"),
        format!("Text\n\n{}", behind("    ", &both)),
        format!("<!-- later:\n```mazereel\n{SCENE}```\n-->"),
        "Write `<!-- mazereel grid: 5 -->`. <!-- mazereels --> <!-->\n```mazereel-log\nx\n```"
            .to_owned(),
    ] {
        folder.write("a.md", &page);
        assert_has(&folder.mazereel("render a.md").ends_with(2).stderr, "no scenes in a.md");
    }
}

#[test]
fn the_scenes_of_a_page_are_numbered_and_a_bad_one_names_its_line_and_hides_no_other() {
    let folder = Folder::new();
    let page = "# A\n\n```mazereel\ngrid: 3\n```\n\n<!-- mazereel\ngrid: 3\nsolvers: [bsf]\n-->\n\n```mazereel\nmap: m.txt\n```\n";
    folder.write("docs/a.md", page);
    folder.write("docs/m.txt", "S.G");
    folder.write("docs/plain.md", "No figure.");
    assert_has(&folder.mazereel("render docs/a.md").ends_with(2).stderr, "docs/a.md:9:11");
    assert_eq!(folder.listing()[1..4], ["docs/a-1.gif", "docs/a-3.gif", "docs/a.md"]);
    assert_eq!(folder.read("docs/a.md"), page.as_bytes());

    folder.write("docs/a.md", page.replace("bsf", "bfs"));
    let said = folder.mazereel("check docs/a.md docs/plain.md").ends_with(1).stdout_with_slashes();
    assert!(said.starts_with("missing  docs/a-2.gif\n1 of 3 files"), "{said}");
    folder.write("docs/a-2.gif", "mine");
    folder.mazereel("render docs/a.md").ends_with(3);

    for (page, complaint, place) in [
        ("Text\n\n```mazereel\ngrid: 3\n", "never closed", "a.md:3:"),
        ("Text\n\n<!-- mazereel\ngrid: 3\n", "never closed", "a.md:3:"),
        ("Text\n\n```mazereel\n```", "is empty", "a.md:3:"),
        ("Text\n\n> ```mazereel\n> grid: 3\n> a: b: c\n> ```", "bad YAML", "a.md:5:"),
    ] {
        folder.write("a.md", page);
        let said = folder.mazereel("render a.md").ends_with(2).stderr;
        [complaint, place].iter().for_each(|part| assert_has(&said, part));
    }
}

#[test]
fn a_folder_includes_its_pages_that_hold_scenes() {
    let folder = Folder::new();
    folder.write("docs/plain.md", b"No figure, and caf\xe9 is not UTF-8.");
    assert_has(&folder.mazereel("check docs").ends_with(2).stderr, "no scenes in docs");
    folder.write("docs/a.yaml", "grid: 3");
    folder.write("docs/part/page.md", "```mazereel\ngrid: 3\n```");
    folder.mazereel("render docs").ends_with(0);
    assert_has(&folder.mazereel("check docs").ends_with(0).stdout, "2 files up to date");
    folder.write("docs/part/page.md", "```mazereel\ngrid: 4\n```");
    assert_has(&folder.mazereel("check docs").ends_with(1).stdout, "page-1.gif: it is");
}

#[test]
fn standard_output_gets_one_whole_figure_and_no_file_is_written() {
    let folder = Folder::new();
    folder.write("maze.yaml", SCENE);
    folder.write("two.yaml", "{grid: 3, matrix: {seed: [1, 2]}}");
    for (arguments, complaint) in [
        ("two.yaml --stdout svg", "there are 2"),
        ("maze.yaml --stdout sgv", "unknown kind"),
        ("maze.yaml --stdout svg -o a.svg", "cannot be used"),
        ("maze.yaml --stdout svg --set outputs=b.svg", "other outputs"),
        ("maze.yaml none.yaml --stdout svg", "none.yaml"),
    ] {
        let ran = folder.mazereel(&format!("render {arguments}")).ends_with(2);
        assert_has(&ran.stderr, complaint);
        assert_eq!(ran.stdout, "");
    }
    let piped = |kind| {
        folder.command(MAZEREEL, "render maze.yaml --stdout").arg(kind).output().unwrap().stdout
    };
    let figures = ["GIF", ".svg"].map(piped);
    assert_eq!(folder.listing(), ["maze.yaml", "two.yaml"]);
    folder.mazereel("render maze.yaml -o a.gif -o a.svg").ends_with(0);
    assert!(figures == [folder.read("a.gif"), folder.read("a.svg")]);
}

#[test]
fn a_figure_on_standard_output_has_the_warnings_of_its_run() {
    let folder = Folder::new();
    folder.write("late.yaml", "{grid: 3x1, changes: [{after: 9, block: [1, 0]}]}");
    let ran = folder.mazereel("render late.yaml --stdout svg").ends_with(0);
    assert_has(&ran.stderr, "the change after 9 never comes");
}

#[test]
fn an_orphan_is_a_figure_that_mazereel_made_and_that_no_scene_of_the_project_makes() {
    let folder = Folder::new();
    let scene = "{map: ../img/m.txt, outputs: [../img/a.svg, '../img/{step}.svg']}";
    folder.write("figures/a.yaml", scene);
    folder.write("img/m.txt", "S.G");
    let page = "```mazereel\n{grid: 3, outputs: [../../img/b.gif, '../../img/b{step}.png']}\n```";
    folder.write("docs/_part/page.md", page);
    folder.mazereel("render figures docs/_part/page.md").ends_with(0);
    // The user's own files, though two of them hold a figure's words.
    folder.write("img/.gitkeep", "");
    frames::still(&folder.read("img/b00001.png")).save(folder.path("img/logo.png")).unwrap();
    folder.write("img/page.html", folder.read("img/a.svg"));
    folder.write("img/notes.md", folder.read("img/a.svg"));
    folder.mazereel("check figures --orphans img").ends_with(0);

    let endings = ["apng", "gif", "html", "pdf", "png", "svg"];
    let outputs = endings.map(|ending| format!("-o img/old/c.{ending}")).join(" ");
    folder.mazereel(&format!("render figures {outputs}")).ends_with(0);
    let before = folder.listing();
    let said = folder
        .mazereel("check figures --orphans img --orphans figures")
        .ends_with(1)
        .stdout_with_slashes();
    let named: Vec<&str> = said.lines().filter_map(|line| line.strip_prefix("orphan   ")).collect();
    assert_eq!(named, endings.map(|ending| format!("img/old/c.{ending}")));
    assert_eq!(folder.listing(), before);

    let said = folder.mazereel("check figures --orphans imgs").ends_with(2).stderr;
    assert_has(&said, "not a folder");
    folder.write("figures/b.yaml", "gird: 3");
    assert!(!folder.mazereel("check figures --orphans img").ends_with(2).stdout.contains("orphan"));
}

#[test]
fn a_new_scene_above_an_untitled_figure_leaves_it_fresh() {
    let folder = Folder::new();
    let scene = "```mazereel\n{grid: 3, outputs: [a.svg, a.pdf, a.html]}\n```\n";
    folder.write("guide.md", scene);
    folder.mazereel("render guide.md").ends_with(0);
    folder.write("guide.md", format!("```mazereel\ngrid: 4\n```\n{scene}"));
    let said = folder.mazereel("check guide.md").ends_with(1).stdout;
    assert!(said.starts_with("missing  guide-1.gif\n1 of 4 files"), "{said}");
}

#[test]
fn an_arrow_that_ends_a_comment_early_is_refused_and_the_advice_works() {
    let folder = Folder::new();
    for (page, line) in [
        ("<!-- mazereel\ngrid: 3\ntitle: S --> G\n\nseed: 2\n-->", 3),
        ("<!-- mazereel\ngrid: 3\ntitle: S -->\n-->", 3),
        ("> <!-- mazereel\n> title: 'S --> G'\n> grid: 3 -->", 2),
        ("Text <!-- mazereel {grid: 3, title: S --> G} -->", 1),
    ] {
        folder.write("a.md", page);
        let said = folder.mazereel("render a.md").ends_with(2).stderr;
        assert_has(&said, "ends the comment");
        assert_has(&said, &format!("a.md:{line}:"));
    }
    let scene = "<!-- mazereel\ngrid: 3\ntitle: \"S --\\x3e G\"\n-->\n";
    folder.write("a.md", format!("{scene}From S --> G.\n<!-- a\nnote -->\n```\nA -->\n```"));
    assert_has(&folder.mazereel("render a.md --stdout svg").ends_with(0).stdout, "S --&gt; G");
}

#[test]
fn a_snippet_has_the_shortest_path_from_its_page() {
    let folder = Folder::new();
    folder.write("figures/a.yaml", "{grid: 3, outputs: ['../docs/img/a b.svg']}");
    for (page, link) in [
        ("", "docs/img/a%20b.svg"),
        ("--relative-to README.md", "docs/img/a%20b.svg"),
        ("--relative-to ./docs/index.md", "img/a%20b.svg"),
        ("--relative-to docs", "img/a%20b.svg"),
        ("--relative-to figures/../docs/guide/new.md", "../img/a%20b.svg"),
    ] {
        let ran = folder.mazereel(&format!("render ./figures --snippet {page}")).ends_with(0);
        assert!(ran.stdout.ends_with(&format!("]({link})\n")), "{}", ran.stdout);
    }
    folder.mazereel("render figures --relative-to README.md").ends_with(2);
}
