//! Our files, as other people's programs read them.

use image::RgbaImage;

use crate::support::dice::cases;
use crate::support::{Folder, MAZEREEL, Ran, assert_has, frames, project};

/// The mean difference of a channel, of 255, and the share of pixels that differ by more than 96.
fn mismatch(ours: &RgbaImage, theirs: &RgbaImage) -> (f64, f64) {
    assert_eq!(ours.dimensions(), theirs.dimensions());
    let gaps: Vec<u8> = ours
        .pixels()
        .zip(theirs.pixels())
        .map(|(a, b)| (0..4).map(|at| a[at].abs_diff(b[at])).max().unwrap())
        .collect();
    let count = gaps.len() as f64;
    (
        gaps.iter().map(|&gap| f64::from(gap)).sum::<f64>() / count,
        gaps.iter().filter(|&&gap| gap > 96).count() as f64 / count,
    )
}

fn vector_scenes() -> impl Iterator<Item = String> {
    let lecture = "{grid: 11x6, title: A*, walls: [4, 1, 1, 3], terrain: {hills: [1, 4]}, style: {size: slide, labels: [g, h, f, parent], frontier: 8, axes: true}}";
    cases(60)
        .map(|mut dice| dice.figure().replace(", background: transparent", ""))
        .chain([lecture.to_owned()])
}

#[test]
#[ignore = "needs rsvg-convert, pdftoppm, pdftocairo and qpdf"]
fn svg_and_pdf_match_the_png() {
    let folder = Folder::new();
    for yaml in vector_scenes() {
        folder.write("a.yaml", &yaml);
        folder.mazereel("render a.yaml -o a.png -o a.svg -o a.pdf").ends_with(0);
        folder.run("rsvg-convert", "a.svg -o svg.png");
        folder.run("pdftoppm", "-r 72 -png -singlefile a.pdf pdf");
        folder.run("qpdf", "--check a.pdf");
        folder.run("pdftocairo", "-r 72 -png -singlefile a.pdf cairo");
        let ours = frames::still(&folder.read("a.png"));
        for name in ["svg.png", "cairo.png"] {
            let (mean, far) = mismatch(&ours, &frames::still(&folder.read(name)));
            assert!(mean <= 1.0 && far <= 0.0005, "{name}: {mean} {far}\n{yaml}");
        }
        // pdftoppm smooths edges in coarse steps of its own, which alone can pass that mean on a
        // page of text.
        let (_, far) = mismatch(&ours, &frames::still(&folder.read("pdf.png")));
        assert!(far <= 0.002, "pdf.png: {far}\n{yaml}");
    }
}

#[test]
#[ignore = "needs rsvg-convert"]
fn an_animated_svg_shows_the_last_frame_where_nothing_animates() {
    let folder = Folder::new();
    for yaml in vector_scenes() {
        folder.write("a.yaml", &yaml);
        folder.mazereel("render a.yaml -o a.gif -o a.svg --animate").ends_with(0);
        folder.run("rsvg-convert", "a.svg -o svg.png");
        let (last, _) = frames::gif(&folder.read("a.gif")).pop().unwrap();
        let (mean, far) = mismatch(&last, &frames::still(&folder.read("svg.png")));
        assert!(mean <= 1.0 && far <= 0.0005, "{mean} {far}\n{yaml}");
    }
}

#[test]
#[ignore = "needs rsvg-convert and pdftoppm"]
fn vectors_have_no_seams_between_cells_at_any_zoom() {
    let folder = Folder::new();
    // Dark cells on a white page: any light pixel among them is the page showing through.
    let colours = "{floor: '#202020', expanded-near: '#000040', expanded-far: '#004040', frontier: '#402000', path: '#400000', grid: '#101010', wall: '#303030'}";
    for generator in ["scatter", "prim"] {
        folder.write("a.yaml", format!("{{grid: 40, generator: {generator}, style: {{cell: 7, legend: no, captions: no, colors: {colours}}}}}"));
        folder.mazereel("render a.yaml -o a.svg -o a.pdf").ends_with(0);
        folder.run("rsvg-convert", "-z 1.37 a.svg -o svg.png");
        folder.run("pdftoppm", "-r 99 -png -singlefile a.pdf pdf");
        for name in ["svg.png", "pdf.png"] {
            let picture = frames::still(&folder.read(name));
            let middle = image::imageops::crop_imm(&picture, 70, 70, 300, 300).to_image();
            assert!(
                middle.pixels().all(|pixel| pixel.0[..3].iter().all(|&value| value <= 0x48)),
                "{generator} {name}"
            );
        }
    }
}

#[test]
#[ignore = "needs qpdf and pdfinfo"]
fn a_long_pdf_is_small_and_keeps_its_title() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 20x12, title: 'a (b) \\ Ж', solvers: dijkstra, goal: [14, 8], terrain: {random: [1, 3]}, style: {labels: [g, h, f, parent], frontier: 8}}");
    folder.mazereel("render a.yaml -o a.pdf --at steps").ends_with(0);
    folder.run("qpdf", "--check a.pdf");
    assert!(
        folder.run("qpdf", "--show-npages a.pdf").trim().parse::<u32>().unwrap() >= 200
            && folder.read("a.pdf").len() < 2_000_000
    );
    assert_has(&folder.run("pdfinfo", "a.pdf"), "a (b) \\ Ж");
}

#[test]
#[ignore = "needs qpdf and pdfinfo"]
fn each_page_of_a_pdf_is_a_figure_with_alt_text() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 3x1, title: Row}");
    folder.mazereel("render a.yaml -o a.pdf --at 1,end").ends_with(0);
    folder.run("qpdf", "--check a.pdf");
    let info = folder.run("pdfinfo", "a.pdf");
    assert!(info.lines().any(|line| line.split_whitespace().eq(["Tagged:", "yes"])), "{info}");
    let tags = Ran::of(&mut folder.command("pdfinfo", "-struct a.pdf")).ends_with(0);
    assert_eq!((&*tags.stdout, &*tags.stderr), ("Document\n  Figure\n  Figure\n", ""));
    let objects = folder.run("qpdf", "--json a.pdf");
    for page in ["A* is at step 1.", "A* finds a path of 2 moves after 3 steps."] {
        assert_has(&objects, &format!(r#""/Alt": "u:Row: A grid of 3x1 cells. {page}"#));
    }
}

#[test]
#[ignore = "needs pdfinfo and pdftoppm"]
fn a_pdf_too_wide_for_acrobat_is_scaled_down_whole() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 100x2, style: {size: 16000x400, background: '#ff0000'}}");
    folder.mazereel("render a.yaml -o a.pdf -o a.png").ends_with(0);
    assert_has(&folder.run("pdfinfo", "a.pdf"), "14400 x 360 pts");
    folder.run("pdftoppm", "-r 80 -png -singlefile a.pdf pdf");
    let [ours, theirs] = ["a.png", "pdf.png"].map(|name| {
        image::imageops::crop_imm(&frames::still(&folder.read(name)), 15_000, 0, 1000, 400)
            .to_image()
    });
    let (mean, far) = mismatch(&ours, &theirs);
    assert!(mean < 2.0 && far < 0.005, "{mean} {far}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn video_keeps_saturated_colours_and_says_how_to_read_them() {
    let folder = Folder::new();
    // The background is there from the first frame; the floor is painted over as the search goes.
    let colours = "{expanded-near: '#e00020', expanded-far: '#e00020'}";
    folder.write("a.yaml", format!("{{grid: 3, solvers: bfs, style: {{size: 401x401, background: '#00c000', colors: {colours}}}, timing: {{fps: 5}}}}"));
    folder.mazereel("render a.yaml -o a.mp4 -o a.webm -o a.png").ends_with(0);
    let still = frames::still(&folder.read("a.png"));
    for name in ["a.mp4", "a.webm"] {
        let tags = "stream=color_range,color_space,color_transfer,color_primaries";
        let tags =
            folder.run("ffprobe", &format!("-v error -show_entries {tags} -of csv=p=0 {name}"));
        assert_eq!(tags, "tv,bt709,iec61966-2-1,bt709\n");
        let exactly = "-sws_flags accurate_rnd+full_chroma_int -pix_fmt rgb24";
        folder.run("ffmpeg", &format!("-v error -y -i {name} {exactly} -update 1 last.png"));
        let last = frames::still(&folder.read("last.png"));
        for colour in [[0, 0xc0, 0], [0xe0, 0, 0x20]] {
            let places = still.enumerate_pixels().filter(|(.., pixel)| pixel.0[..3] == colour);
            let gap = |x, y| (0..3).map(|at| last.get_pixel(x, y)[at].abs_diff(colour[at])).max();
            let mut gaps: Vec<_> = places.filter_map(|(x, y, _)| gap(x, y)).collect();
            gaps.sort_unstable();
            // Edges are blurred, so it is the median that tells.
            assert!(gaps.len() > 1000 && gaps[gaps.len() / 2] <= 3, "{name} {colour:?}");
        }
    }
}

#[test]
#[ignore = "needs ffprobe"]
fn an_apng_too_long_to_wait_in_memory_has_all_its_frames() {
    let folder = Folder::new();
    let said =
        folder.mazereel("render --grid 170 --generator kruskal -o a.apng").ends_with(0).stdout;
    assert!(folder.read("a.apng").len() > 1 << 19);
    let ask = "-v error -count_packets -show_entries stream=nb_read_packets -of csv=p=0 a.apng";
    assert_has(&said, &format!(" {} frames", folder.run("ffprobe", ask).trim()));
    assert_eq!(folder.listing(), ["a.apng"]);
}

#[test]
#[ignore = "needs ffmpeg and ffprobe"]
fn a_video_that_gave_up_frames_keeps_its_duration_and_ends_on_a_sharp_picture() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 9x5, generator: prim, style: {labels: [f], cell: 40}, timing: {fps: 30, generate: 2s, solve: 2s, path: 1s, hold: 0.1s}}");
    folder.mazereel("render a.yaml -o a.gif -o full.mp4 -o full.webm").ends_with(0);
    folder.run("ffmpeg", "-v error -i a.gif -pix_fmt gray -update 1 still.png");
    for kind in ["mp4", "webm"] {
        let limit = folder.read(&format!("full.{kind}")).len() * 4 / 5;
        let fit = format!("render a.yaml -o fit.{kind} --set outputs.0.max_bytes={limit}");
        assert_has(&folder.mazereel(&fit).ends_with(0).stdout, "frame rate 30 to");
        assert!(folder.read(&format!("fit.{kind}")).len() <= limit);
        let [full, fitted] = ["full", "fit"].map(|name| {
            folder.run(
                "ffmpeg",
                &format!("-v error -y -i {name}.{kind} -pix_fmt gray -update 1 last.png"),
            );
            let [last, still] =
                ["last.png", "still.png"].map(|name| frames::still(&folder.read(name)));
            let gaps =
                still.enumerate_pixels().map(|(x, y, pixel)| pixel[0].abs_diff(last[(x, y)][0]));
            assert!(gaps.filter(|&gap| gap > 24).count() < 40, "{name}.{kind}");
            let ask = format!("-v error -show_entries format=duration -of csv=p=0 {name}.{kind}");
            folder.run("ffprobe", &ask).trim().parse::<f64>().unwrap()
        });
        assert!((full - fitted).abs() < 0.01, "{full} {fitted}");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn check_tells_a_stale_or_cut_video_without_ffmpeg() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 4, generator: prim, style: {cell: 12}, timing: {fps: 4}, outputs: [a.mp4, {path: a.webm, max_bytes: 1MB}]}");
    let videos = || {
        folder.mazereel("render a.yaml").ends_with(0);
        [folder.read("a.mp4"), folder.read("a.webm")]
    };
    let first = videos();
    assert!(first == videos());
    let check = |settings: &str| {
        Ran::of(folder.command(MAZEREEL, &format!("check a.yaml {settings}")).env("PATH", ""))
    };
    assert_eq!(check("").ends_with(0).stdout, "2 files up to date\n");
    for change in ["seed=1", "timing.hold=3s", "timing.fps=5", "style.colors.path=red"] {
        let said = check(&format!("--set {change}")).ends_with(1).stdout;
        assert_eq!(said.matches("not made from these frames").count(), 2, "{change}");
    }
    for (name, bytes) in ["a.mp4", "a.webm"].into_iter().zip(first) {
        folder.write(name, &bytes[..bytes.len() - 10]);
    }
    assert_eq!(check("").ends_with(1).stdout.matches("not a whole video").count(), 2);
}

#[test]
#[ignore = "needs ffmpeg"]
fn video_has_the_scenes_duration_even_sides_and_the_last_picture() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 6x4, generator: prim, style: {size: 401x301}, timing: {fps: 20, generate: 1s, solve: 1s, path: 0.5s, hold: 1.5s}}");
    folder.mazereel("render a.yaml -o a.mp4 -o a:b.webm -o a.png").ends_with(0);
    for (name, codec) in [("a.mp4", "h264"), ("file:a:b.webm", "vp9")] {
        let facts = folder.run("ffprobe", &format!("-v error -show_entries stream=codec_name,width,height,pix_fmt:format=duration -of csv=p=0 {name}"));
        assert_eq!(facts, format!("{codec},402,302,yuv420p\n4.000000\n"));
        folder.run("ffmpeg", &format!("-v error -y -ss 3.9 -i {name} -frames:v 1 -vf format=rgb24,crop=401:301:0:0 last.png"));
        let (mean, far) = mismatch(
            &frames::still(&folder.read("a.png")),
            &frames::still(&folder.read("last.png")),
        );
        assert!(mean < 5.0 && far < 0.001, "{name}: {mean} {far}");
    }
}

#[test]
#[ignore = "needs gifsicle"]
fn gifsicle_cannot_shrink_a_gallery_gif_and_its_version_passes_check() {
    let folder = Folder::new();
    let files = walkdir::WalkDir::new(project("docs/gallery"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let gifs: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|ending| ending == "gif")).collect();
    assert!(!gifs.is_empty());
    for path in gifs {
        folder.write("a.gif", std::fs::read(&path).unwrap());
        folder.run("gifsicle", "-O3 a.gif -o b.gif");
        assert!(folder.read("b.gif").len() >= folder.read("a.gif").len(), "{}", path.display());
    }
    folder.mazereel("init").ends_with(0);
    folder.mazereel("render maze.yaml").ends_with(0);
    folder.run("gifsicle", "-b -O3 maze.gif");
    assert_has(&folder.mazereel("check maze.yaml").ends_with(0).stdout, "it shows the same");
}

#[test]
#[ignore = "needs the DejaVu Sans font"]
fn a_font_file_supplies_what_the_built_in_font_lacks() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 3, title: 'متاهة → ∞', outputs: a.png}");
    folder.mazereel("render a.yaml").ends_with(2);
    let font = folder.run("fc-match", "-f %{file} DejaVuSans");
    folder.mazereel(&format!("render a.yaml --set style.font={font}")).ends_with(0);
}

#[test]
#[ignore = "needs the DejaVu Sans font"]
fn a_right_to_left_title_is_drawn_from_the_right() {
    let folder = Folder::new();
    let font = folder.run("fc-match", "-f %{file} DejaVuSans");
    // The outlines of the title's letters, from the left.
    let letters = |title: &str| {
        let style = format!("{{font: {font}, legend: no, captions: no}}");
        folder.write("a.yaml", format!("{{grid: 3, solvers: [], title: {title}, style: {style}}}"));
        folder.mazereel("render a.yaml -o a.svg").ends_with(0);
        let svg = String::from_utf8(folder.read("a.svg")).unwrap();
        let uses = svg.split("<use ").skip(1).map(|tag| tag.split('"').collect::<Vec<_>>());
        let mut placed: Vec<(f64, String)> =
            uses.map(|values| (values[3].parse().unwrap(), values[1].to_owned())).collect();
        placed.sort_by(|a, b| a.0.total_cmp(&b.0));
        placed.into_iter().map(|(_, outline)| outline).collect::<Vec<_>>()
    };
    let [alef, bet, gimel] =
        ["\u{5d0}", "\u{5d1}", "\u{5d2}"].map(|letter| letters(letter).remove(0));
    assert_ne!(alef, gimel);
    assert_eq!(letters("\u{5d0}\u{5d1}\u{5d2}"), [gimel, bet, alef]);
}
