use image::{GenericImageView, RgbaImage};

use crate::support::dice::cases;
use crate::support::{Folder, assert_has, frames, refusal, rendered, scene};

const PATH: [u8; 3] = [0xd1, 0x43, 0x2b];
const START: [u8; 3] = [0x0b, 0x7a, 0x5c];
const GOAL: [u8; 3] = [0x16, 0x1c, 0x26];

#[test]
fn the_gif_the_apng_and_the_png_sequence_of_any_scene_have_the_same_pixels() {
    for yaml in cases(70).map(|mut dice| dice.figure()) {
        let files = rendered(&format!("{yaml}outputs: [a.gif, a.apng, frames/]"));
        let gif = frames::gif(&files[0]);
        assert!(gif == frames::apng(&files[1]), "{yaml}");
        assert!(
            gif.iter()
                .map(|(picture, _)| picture.clone())
                .eq(files[2..].iter().map(|file| frames::still(file))),
            "{yaml}"
        );
        assert!(
            gif.iter().all(|&(_, delay)| delay >= 2)
                && gif.windows(2).all(|pair| pair[0].0 != pair[1].0),
            "{yaml}"
        );
    }
}

#[test]
fn any_scene_makes_every_kind_of_still() {
    for yaml in cases(70).map(|mut dice| dice.figure()) {
        let [png_strip, svg_strip] = ["png", "svg"].map(|ending| {
            format!("{{path: strip.{ending}, at: [generate 50%, 50%, end], style: {{size: ~}}}}")
        });
        let files = rendered(&format!(
            "{yaml}outputs: [a.png, a.svg, {{path: a.pdf, at: [start, end]}}, {png_strip}, {svg_strip}]"
        ));
        for [png, svg] in [[0, 1], [3, 4]] {
            let (width, height) = frames::still(&files[png]).dimensions();
            let svg = String::from_utf8_lossy(&files[svg]);
            assert_has(&svg, &format!(r#"viewBox="0 0 {width} {height}""#));
        }
        assert_has(&String::from_utf8_lossy(&files[2]), "/Count 2");
    }
}

/// Each part of `picture` that has something in every column, cut down to the rows that do.
fn panels(picture: &RgbaImage) -> Vec<RgbaImage> {
    let is_drawn = |x, y| picture.get_pixel(x, y) != picture.get_pixel(0, 0);
    let rows: Vec<u32> =
        (0..picture.height()).filter(|&y| (0..picture.width()).any(|x| is_drawn(x, y))).collect();
    let columns: Vec<u32> =
        (0..picture.width()).filter(|&x| rows.iter().any(|&y| is_drawn(x, y))).collect();
    let panel = |run: &[u32]| picture.view(run[0], rows[0], run.len() as u32, rows.len() as u32);
    columns.chunk_by(|a, b| a + 1 == *b).map(|run| panel(run).to_image()).collect()
}

#[test]
fn a_filmstrip_shows_the_still_of_each_moment_from_left_to_right() {
    for generator in ["prim", "kruskal", "division", "caves"] {
        let style = "{cell: 20, columns: 4, captions: no, legend: no, background: '#ff00ff'}";
        let at = "[generate 50%, 30%, end, 70%]";
        let files = rendered(&format!(
            "{{grid: 9x7, title: ' ', generator: {generator}, style: {style}, outputs: [{{path: strip.png, at: {at}}}, {{path: '{{step}}.png', at: {at}}}]}}"
        ));
        let stills: Vec<_> =
            files[1..].iter().flat_map(|file| panels(&frames::still(file))).collect();
        assert!(
            stills.len() == 4 && stills.windows(2).all(|pair| pair[0] != pair[1]),
            "{generator}"
        );
        assert!(panels(&frames::still(&files[0])) == stills, "{generator}");
    }
}

#[test]
fn numbered_stills_equal_the_same_moments_drawn_alone_in_any_order() {
    for background in ["white", "transparent"] {
        let yaml = format!(
            "grid: 6x4\ngenerator: prim\nstyle: {{labels: [g, h, f], frontier: 3, background: {background}}}\n"
        );
        let series =
            rendered(&format!("{yaml}outputs: {{path: '{{step}}.png', at: [5, end, 2, 7, 3]}}"));
        assert_eq!(series.len(), 5);
        // The first is painted whole in the series too.
        for (index, file) in series.iter().enumerate().skip(1) {
            // The same moments make the same layout; each in turn comes first, and so is painted
            // whole.
            let mut moments = ["5", "end", "2", "7", "3"];
            moments.swap(0, index);
            let alone = rendered(&format!(
                "{yaml}outputs: {{path: '{{step}}.png', at: [{}]}}",
                moments.join(", ")
            ));
            assert!(frames::still(file) == frames::still(&alone[0]));
        }
    }
}

#[test]
fn bytes_are_the_same_for_one_thread_and_eight() {
    let folder = Folder::new();
    let outputs = "[OUT/a.gif, OUT/a.apng, OUT/frames/, {path: OUT/a.pdf, at: [1, 2, 3]}]";
    for jobs in [1, 8] {
        let yaml = format!(
            "grid: 160x130\ngenerator: [kruskal, caves]\nsolvers: [bfs, astar]\ntiming: {{fps: 3}}\noutputs: {outputs}"
        );
        folder.write("a.yaml", yaml.replace("OUT", &format!("jobs{jobs}")));
        folder.mazereel(&format!("render a.yaml --jobs {jobs}")).ends_with(0);
        // Only a long GIF is shared among threads.
        let long = "--grid 500 --generator kruskal --solver bfs --set style.cell=4";
        folder
            .mazereel(&format!("render {long} -o jobs{jobs}/long.gif --jobs {jobs}"))
            .ends_with(0);
    }
    let files: Vec<String> = folder
        .listing()
        .into_iter()
        .filter(|name| name.starts_with("jobs1/") && name.contains('.'))
        .collect();
    assert!(
        files.len() > 20
            && files
                .iter()
                .all(|name| folder.read(name) == folder.read(&name.replace("jobs1", "jobs8")))
    );
}

fn seconds(yaml: &str) -> f64 {
    let gif = rendered(yaml).remove(0);
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(&gif[..]).unwrap();
    std::iter::from_fn(|| Some(f64::from(decoder.read_next_frame().unwrap()?.delay))).sum::<f64>()
        / 100.0
}

#[test]
fn any_grid_plays_for_six_to_twelve_seconds_by_default() {
    for grid in ["5x5", "24x17", "300x200"] {
        for more in [
            "",
            "generator: backtracker",
            "generator: kruskal\nsolvers: []",
            "generator: prim\nsolvers: [junction-dijkstra, bfs]",
        ] {
            let seconds = seconds(&format!("grid: {grid}\n{more}"));
            assert!((6.0..=12.0).contains(&seconds), "{grid} {more}: {seconds}");
        }
    }
}

#[test]
fn durations_rates_and_holds_add_up_at_any_frame_rate() {
    let with = |timing: &str| {
        seconds(&format!("{{grid: 11x1, generator: prim, solvers: bfs, timing: {{{timing}}}}}"))
    };
    assert_eq!(with("generate: 2s, solve: 1500ms, path: 0.5, hold: 3s, fps: 30"), 7.0);
    assert_eq!(
        with("generate: skip, solve: 2 steps/s, path: 10/s, hold: 1, fps: 10, poster: yes"),
        7.5
    );
    assert_eq!(with("generate: skip, solve: 1 step/0.5s, path: 20/2s, hold: 1, fps: 10"), 7.5);
    assert_eq!(with("generate: skip, solve: skip, path: 1 step/m, hold: 10m, fps: 1"), 1200.0);
    assert_eq!(with("generate: skip, solve: 1 step/h, path: skip, hold: 1, fps: 1"), 39_601.0);
}

#[test]
fn loop_counts_plays_and_a_poster_opens_on_the_last_picture() {
    use gif::Repeat::{Finite, Infinite};
    for (plays, repeat) in
        [("true", Infinite), ("false", Finite(0)), ("1", Finite(0)), ("3", Finite(2))]
    {
        let gif = rendered(&format!("{{grid: 3, timing: {{loop: {plays}}}}}")).remove(0);
        assert_eq!(gif::DecodeOptions::new().read_info(&gif[..]).unwrap().repeat(), repeat);
    }
    let gif = frames::gif(&rendered("{grid: 4, generator: prim, timing: {poster: true}}")[0]);
    assert!(gif[0].0 == gif[gif.len() - 1].0 && gif[0].0 != gif[1].0);
}

#[test]
fn the_ends_and_the_path_are_easy_to_find_at_one_pixel_a_cell() {
    let picture = frames::still(
        &rendered("{grid: 300x200, style: {cell: 1, legend: no, captions: no}, outputs: a.png}")[0],
    );
    assert!(frames::count(&picture, START) > 40 && frames::count(&picture, GOAL) > 40);
    assert!(frames::count(&picture, PATH) > 700);
}

#[test]
fn a_caption_has_room_for_the_plural_before_a_single_step() {
    let first_status = |grid: &str| {
        let yaml = format!(
            "{{grid: {grid}, generator: hunt-and-kill, solvers: [], style: {{size: 400x300, legend: no, colors: {{muted: lime}}}}, outputs: {{path: a.png, at: start}}}}"
        );
        // Small letters are all edge, so any pixel that is tinted counts.
        let picture = frames::still(&rendered(&yaml)[0]);
        picture.pixels().filter(|pixel| pixel[1] > pixel[2].saturating_add(60)).count()
    };
    // Both say "0 steps", though the smaller maze never gets past "1 step".
    let (one, two) = (first_status("1"), first_status("2"));
    assert!(one > 50 && one == two, "{one} {two}");
}

#[test]
fn an_open_map_beside_a_maze_gets_no_walls_between_its_cells() {
    let wall_pixels = |generators: &str| {
        let yaml = format!(
            "{{grid: 20, generator: {generators}, solvers: [], style: {{cell: 10}}, outputs: a.png}}"
        );
        frames::count(&frames::still(&rendered(&yaml)[0]), [0x27, 0x31, 0x42])
    };
    assert_eq!(
        wall_pixels("[prim, {algorithm: scatter, density: 0}]"),
        wall_pixels("prim") + 4 * 200
    );
}

#[test]
fn an_exact_size_is_kept_and_a_size_too_small_for_the_labels_names_one_that_works() {
    let yaml = |size: &str| {
        format!("{{grid: 30x20, style: {{{size}, labels: [g, h, f]}}, outputs: a.png}}")
    };
    assert_eq!(frames::still(&rendered(&yaml("size: slide"))[0]).dimensions(), (1920, 1080));
    for small in ["size: 640x360", "size: 500", "cell: 12"] {
        let report = refusal(&yaml(small)).to_string();
        assert_has(&report, "cannot be read");
        let advice =
            report.split("help: `").nth(1).and_then(|rest| rest.split('`').next()).unwrap();
        assert!(!rendered(&yaml(advice)).is_empty());
    }
}

#[test]
fn colours_can_be_overridden_and_the_background_left_out() {
    let yaml = "{grid: 6, style: {background: transparent, colors: {path: rebeccapurple, expanded: '#0f0'}}, outputs: [a.png, a.gif]}";
    let files = rendered(yaml);
    for picture in [frames::still(&files[0]), frames::gif(&files[1]).pop().unwrap().0] {
        assert_eq!(picture.get_pixel(0, 0)[3], 0);
        assert!(
            frames::count(&picture, [0x66, 0x33, 0x99]) > 100
                && frames::count(&picture, [0, 255, 0]) > 100
        );
        assert_eq!(frames::count(&picture, PATH), 0);
    }
}

#[test]
fn latin_greek_and_cyrillic_are_built_in_and_a_missing_character_is_named() {
    assert!(!rendered("{grid: 3, title: Zażółć Λαβύρινθος Лабиринт, outputs: a.png}").is_empty());
    let error = refusal("grid: 3\ntitle: Maze 迷路");
    assert_has(&error.to_string(), "'迷' (U+8FF7)");
    assert_has(&error.to_string(), "style.font");
    assert_eq!(error.location(), Some(("<maze>", 2)));
}

#[test]
fn a_title_stays_text_in_svg_and_walls_and_glyphs_are_shared() {
    let svg = String::from_utf8(
        rendered("{grid: 30x1, generator: prim, title: '<b> & \"aaaa\"', outputs: a.svg}")
            .remove(0),
    )
    .unwrap();
    assert_has(&svg, "<title>&lt;b&gt; &amp; \"aaaa\"</title>");
    let walls = svg.lines().find(|line| line.contains("#273142")).unwrap();
    // The inner and the outer half of each of the four sides, however long they are.
    assert_eq!(walls.matches('M').count(), 8, "{walls}");
    assert!(svg.matches("<use").count() > svg.matches("<path id").count() + 20);
}

#[test]
fn max_bytes_gives_up_the_least_seen_first_and_keeps_the_length() {
    let folder = Folder::new();
    let attempt = |limit: u64| {
        let yaml = format!(
            "{{grid: 30x20, generator: prim, outputs: {{path: {:?}, max_bytes: {limit}}}}}",
            folder.path("a.gif")
        );
        mazereel::render(&scene(&yaml))
            .map(|mut reports| (reports.remove(0), frames::gif(&folder.read("a.gif"))))
    };
    let (full, full_frames) = attempt(10_000_000).unwrap();
    let (thinned, thinned_frames) = attempt(full.bytes - 1).unwrap();
    assert!(full.given_up.is_empty() && thinned.given_up == ["frame rate 25 to 12.5"]);
    assert!(thinned_frames.last() == full_frames.last());
    let (small, small_frames) = attempt(full.bytes / 8).unwrap();
    assert!(small.bytes <= full.bytes / 8 && small.given_up.len() == 3, "{small:?}");
    let length = |frames: &frames::Frames| frames.iter().map(|(_, delay)| delay).sum::<u32>();
    assert_eq!(length(&small_frames), length(&full_frames));

    let error = attempt(100).unwrap_err();
    let smallest = error.message().split(' ').rev().nth(1).unwrap().parse().unwrap();
    assert_eq!(attempt(smallest).unwrap().0.bytes, smallest);
}

#[test]
fn each_transparent_step_is_the_still_of_that_step() {
    for problem in ["generator: prim", "generator: prim\nshape: hex", "shape: polar"] {
        let scene = format!("grid: 4\n{problem}\nstyle: {{background: transparent, frontier: 3}}");
        let steps =
            rendered(&format!("{scene}\noutputs: [{{path: '{{step}}.png', at: [1, 2, 3, 4]}}]"));
        assert_eq!(steps.len(), 4);
        for (step, number) in steps.iter().zip(1..) {
            let alone = rendered(&format!("{scene}\noutputs: [{{path: a.png, at: {number}}}]"));
            assert!(frames::still(step) == frames::still(&alone[0]), "step {number} of {scene}");
        }
    }
}
