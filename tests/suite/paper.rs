//! Figures for paper: fair sheets, books, and printed widths.

use std::collections::BTreeSet;
use std::ops::Range;

use mazereel::Loader;

use crate::support::{Folder, assert_has, refusal, rendered, solved};

const EXAM: &str = "grid: 6x4\ngenerator: {algorithm: scatter, density: 0.2}\n\
                    terrain: {random: [1, 3]}\n";

#[test]
fn every_sheet_of_a_class_is_as_hard_as_required_and_no_two_are_the_same() {
    let yaml = format!("{EXAM}require: {{expanded: 12..14, cost: ..16}}\nmatrix: {{seed: 1..60}}");
    let mut maps = BTreeSet::new();
    let mut kept = 0;
    for (scene, seed) in Loader::new().load_yaml("exam", &yaml).unwrap().iter().zip(1..) {
        let drawn = mazereel::solve(scene).unwrap().remove(0);
        // The seed that was drawn makes the same maze with no `require`.
        let plain = format!("{EXAM}seed: {}\noutputs: a.txt", drawn.seed);
        let solution = &solved(&plain).solutions[0];
        assert_eq!(solution.path(), drawn.solutions[0].path());
        assert!(
            (12..=14).contains(&solution.expanded) && solution.cost().unwrap().to_f64() <= 16.0
        );
        maps.insert(rendered(&plain));

        let own = &solved(&format!("{EXAM}seed: {seed}")).solutions[0];
        let fits = (12..=14).contains(&own.expanded) && own.cost().unwrap().to_f64() <= 16.0;
        assert_eq!(drawn.seed == seed, fits);
        kept += usize::from(fits);
    }
    assert!(maps.len() == 60 && (1..60).contains(&kept));
}

#[test]
fn a_range_may_be_open_a_list_or_one_number() {
    for (range, lengths) in
        [("30..", 30..=48), ("..12", 12..=12), ("[20, 22]", 20..=22), ("24", 24..=24)]
    {
        let maze =
            solved(&format!("{{grid: 7, generator: backtracker, require: {{length: {range}}}}}"));
        assert!(lengths.contains(&maze.solutions[0].length().unwrap()), "{range}");
    }
    for range in ["14..12", "..", "12...14", "many", "-3..4", "[1, 2, 3]", "nan"] {
        let error = refusal(&format!("{{grid: 7, require: {{length: {range}}}}}"));
        assert_has(error.message(), "a range");
    }
}

#[test]
fn a_requirement_that_nothing_meets_says_what_was_seen() {
    let maze = "grid: 3\ngenerator: backtracker\n";
    for (yaml, finding, hint) in [
        (format!("{maze}require: {{length: 20..}}"), "length ran from 4 to 8", "a range within"),
        (format!("{maze}require: {{length: 8, cost: 4}}"), "cost ran from 4 to 8", "all at once"),
        ("grid: 3\n\nrequire: {length: 9}".to_owned(), "length was always 4", "`generator`"),
        ("grid: 3x1\nwalls: [1, 0]\nrequire: {cost: 2}".to_owned(), "never a path", "`generator`"),
        (format!("{maze}require: {{length: 4}}\nsolvers: []"), "needs a solver", "`solvers`"),
    ] {
        let error = refusal(&yaml);
        assert_has(error.message(), finding);
        assert_has(error.help().unwrap(), hint);
        assert_eq!(error.location().unwrap().1, 3);
    }
}

const BOOK: &str = "grid: 8x11\ngenerator: backtracker\nmatrix: {seed: 1..5}\noutputs:
  - {path: book.pdf, show: question, page: 6x9in, title: 'Maze {seed}'}
  - '{seed}.txt'
  - {path: ./book.pdf, show: path, per_page: 4, title: 'Solution {seed}'}\n";

/// Each value of `key` in the plain text of `pdf`, from just after the key up to `end`.
fn values_in(pdf: &[u8], key: &str, end: char) -> Vec<String> {
    let text = String::from_utf8_lossy(pdf);
    text.split(key).skip(1).map(|rest| rest.split(end).next().unwrap().to_owned()).collect()
}

#[test]
fn outputs_with_one_path_make_one_pdf_with_the_first_output_of_every_scene_first() {
    let folder = Folder::new();
    folder.write("book.yaml", BOOK);
    assert_has(&folder.mazereel("render book.yaml").ends_with(0).stdout, "7 pages");
    let pdf = folder.read("book.pdf");
    assert_eq!(values_in(&pdf, "/MediaBox [", ']'), ["0 0 432 648"; 7]);
    let titles = ["Maze", "Solution"].map(|word| (1..=5).map(move |seed| format!("{word} {seed}")));
    assert_eq!(values_in(&pdf, "/Alt (", ':'), Vec::from_iter(titles.into_iter().flatten()));

    assert_has(&folder.mazereel("check book.yaml").ends_with(0).stdout, "6 files up to date");
    assert_has(
        &folder.mazereel("check book.yaml --set matrix.seed=1..4").ends_with(1).stdout,
        "book.pdf",
    );
}

#[test]
fn a_scene_that_fails_leaves_every_file_of_its_book_as_it_was() {
    let folder = Folder::new();
    folder.write("book.yaml", BOOK);
    folder.mazereel("render book.yaml").ends_with(0);
    let before = [folder.read("book.pdf"), folder.read("1.txt")];
    folder.write(
        "book.yaml",
        BOOK.replace("1..5}", "1..5, require: [{}, {length: 500}]}")
            .replace("{seed}.txt", "{seed}{require}.txt"),
    );
    let ran = folder.mazereel("render book.yaml --generator kruskal").ends_with(2);
    assert_has(&ran.stderr, "in `book 1 length-500`, no maze fits");
    assert!(before == [folder.read("book.pdf"), folder.read("1.txt")]);
}

#[test]
fn the_library_writes_a_book_whole_or_refuses_it() {
    let scenes = Loader::new().load_yaml("book", BOOK).unwrap();
    let files = mazereel::render_in_memory(&scenes).unwrap();
    assert_eq!(values_in(&files[0].1, "/Count ", '\n'), ["7"]);
    assert_eq!(files.len(), 6);
    for some in [&scenes[..1], &scenes[1..]] {
        assert_has(
            mazereel::render_in_memory(some).unwrap_err().help().unwrap(),
            "render(&scenes)",
        );
    }
}

#[test]
fn scenes_of_two_files_still_cannot_name_one_pdf() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 3, outputs: [book.pdf, book.pdf]}");
    folder.write("b.yaml", "{grid: 4, outputs: [book.pdf, book.pdf]}");
    assert_has(&folder.mazereel("render .").ends_with(2).stderr, "two outputs name one file");
}

#[test]
fn a_page_has_the_size_that_its_name_or_its_sides_give() {
    for (page, sides) in [
        ("A5", "419.53 595.28"),
        ("148x210mm", "419.53 595.28"),
        ("6 x 9 in", "432 648"),
        ("29.7cm x 21cm", "841.89 595.28"),
        ("letter", "612 792"),
    ] {
        let pdf = &rendered(&format!("{{grid: 5, outputs: {{path: a.pdf, page: {page}}}}}"))[0];
        assert_eq!(values_in(pdf, "/MediaBox [0 0 ", ']'), [sides]);
    }
    for (keys, reason) in [
        ("a.pdf, page: 6x9", "a size of paper"),
        ("a.pdf, page: 6x9mm", "from 2 to 100 inches"),
        ("a.pdf, page: nanxinfin", "from 2 to 100 inches"),
        ("a.pdf, per_page: 0", "1 to 64"),
        ("a.png, per_page: 2", "does not apply"),
        ("a.pdf, page: a6, style: {size: 170mm}", "does not fit its page"),
    ] {
        assert_has(
            &refusal(&format!("{{grid: 5, outputs: {{path: {keys}}}}}")).to_string(),
            reason,
        );
    }
}

#[test]
fn a_printed_width_that_only_fits_across_the_long_side_turns_the_sheet() {
    for (width, sides) in
        [("150mm", "595.28 841.89"), ("200mm", "841.89 595.28"), ("250mm", "841.89 595.28")]
    {
        let yaml =
            format!("{{grid: 12x3, style: {{size: {width}}}, outputs: {{path: a.pdf, page: a4}}}}");
        assert_eq!(values_in(&rendered(&yaml)[0], "/MediaBox [0 0 ", ']'), [sides]);
    }
}

/// The left, top, right and bottom edges of what is dark in a part of `page`.
fn dark_box(page: &image::GrayImage, columns: Range<u32>, rows: Range<u32>) -> [u32; 4] {
    let mut edges = [u32::MAX, u32::MAX, 0, 0];
    for (x, y, pixel) in page.enumerate_pixels() {
        if pixel[0] < 128 && columns.contains(&x) && rows.contains(&y) {
            edges = [edges[0].min(x), edges[1].min(y), edges[2].max(x), edges[3].max(y)];
        }
    }
    edges
}

#[test]
#[ignore = "needs qpdf and pdftoppm"]
fn other_programs_see_a_books_numbers_and_cells_of_one_size_on_a_sheet() {
    let folder = Folder::new();
    let yaml = "generator: prim\nmatrix: {grid: [20x10, 10x5, 16x8]}\n\
                style: {captions: false, legend: false}\n\
                outputs: {path: a.pdf, show: question, page: 6x9in, per_page: 2}";
    folder.write("a.yaml", yaml);
    folder.mazereel("render a.yaml").ends_with(0);
    folder.run("qpdf", "--check a.pdf");
    folder.run("pdftoppm", "-r 72 -gray -png a.pdf page");
    let pages = ["page-1.png", "page-2.png"]
        .map(|name| image::open(folder.path(name)).unwrap().into_luma8());
    let [large, small] = [0..317, 317..610].map(|rows| dark_box(&pages[0], 0..432, rows));
    assert!((large[2] - large[0]).abs_diff(2 * (small[2] - small[0])) <= 4, "{large:?} {small:?}");
    // Each number stands in the middle of the foot of its page, and a 2 is wider than a 1.
    let [one, two] = pages.map(|page| dark_box(&page, 0..432, 612..648));
    assert!(one[0] > 210 && two[2] < 222 && two[2] - two[0] > one[2] - one[0], "{one:?} {two:?}");
}

#[test]
#[ignore = "needs pdftoppm"]
fn a_printed_width_holds_beside_a_picture_that_must_shrink() {
    let folder = Folder::new();
    let width_beside = |other_size: &str| {
        let yaml = format!(
            "{{grid: 20, matrix: {{style.size: [2in, {other_size}]}}, \
             outputs: {{path: a.pdf, show: question, page: 6x9in, per_page: 2}}}}"
        );
        folder.write("a.yaml", yaml);
        folder.mazereel("render a.yaml").ends_with(0);
        folder.run("pdftoppm", "-r 72 -gray -png a.pdf page");
        let page = image::open(folder.path("page-1.png")).unwrap().into_luma8();
        let [left, _, right, _] = dark_box(&page, 0..432, 0..317);
        right - left
    };
    assert_eq!(width_beside("2000x2000"), width_beside("2.5in"));
}

#[test]
fn a_printed_width_is_that_of_the_pdf_the_svg_and_the_png() {
    for width in ["85mm", "8.5 CM", "240.94pt"] {
        let files = rendered(&format!(
            "{{grid: 9x6, style: {{size: {width}}}, outputs: [a.pdf, a.svg, a.png]}}"
        ));
        let points = |text: &String| text.parse::<f64>().unwrap();
        assert!((points(&values_in(&files[0], "/MediaBox [0 0 ", ' ')[0]) - 240.94).abs() < 0.01);
        assert!((points(&values_in(&files[1], " width=\"", 'p')[0]) - 240.94).abs() < 0.01);
        let png = png::Decoder::new(std::io::Cursor::new(&files[2])).read_info().unwrap();
        let per_metre = f64::from(png.info().pixel_dims.unwrap().xppu);
        assert!((f64::from(png.info().width) / per_metre - 0.085).abs() < 0.0001);
        assert!(per_metre * 0.0254 >= 300.0);
    }
}

#[test]
fn a_width_that_is_too_narrow_to_read_is_refused_with_one_that_would_do() {
    let yaml = |width: &str| {
        format!("{{grid: 16x9, style: {{size: {width}, labels: [g, h, f]}}, outputs: a.pdf}}")
    };
    let error = refusal(&yaml("85mm"));
    assert_has(error.message(), "under 7 pt");
    rendered(&yaml(error.help().unwrap().split(['`', ' ']).nth(2).unwrap()));
}
