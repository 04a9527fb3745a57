//! The animated SVG and the player, decoded and held to the GIF and the PNG of the same
//! scene. `tests/browser` plays them in browsers.

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use image::RgbaImage;

use crate::support::dice::cases;
use crate::support::viewer::{AnimatedSvg, Player};
use crate::support::{Folder, assert_has, frames, refusal, rendered};

const ANIMATED: &str = "{path: a.svg, animate: true}";

/// Scenes of each kind of space but squares, which the random ones cover, and of many agents.
const OTHER_SPACES: [&str; 8] = [
    "grid: 7x5\nagents: 4\nsolvers: cbs\nstyle: {cell: 36}\n",
    "grid: 12x8\nagents: 24\nstyle: {cell: 24}\n",
    "shape: hex\ngrid: 7x5\ngenerator: prim\nstyle: {cell: 36, walls: thick, crop: [1, 1, 4, 3]}\n",
    "shape: triangle\ngrid: 9x4\ngenerator: prim\nstyle: {cell: 44, crop: [2, 0, 5, 3]}\n",
    "shape: hex\ngrid: 6x4\ngenerator: prim\nstyle: {cell: 36}\n",
    "shape: triangle\ngrid: 9x4\nterrain: {hills: [1, 4]}\nstyle: {cell: 44}\n",
    "shape: polar\ngrid: 4\ngenerator: backtracker\nstyle: {cell: 34}\n",
    "graph: {edges: [[S, A, 1], [S, B, 4], [A, B, 2], [B, C, 3], [C, D, 1], [D, E, 1], [E, G, 3]]}\nstart: S\ngoal: G\nstyle: {size: 600}\n",
];

fn scenes() -> impl Iterator<Item = String> {
    // A GIF cannot make a pixel clear again, so on a clear page it does not show quite the same.
    let random = cases(40).map(|mut dice| dice.figure().replace("transparent", "ivory"));
    random.chain(OTHER_SPACES.map(|keys| format!("{keys}timing: {{fps: 7}}\n")))
}

/// Smooth edges may come out a little differently, and a diagonal line is not pinched where
/// four cells meet, as it is in pixels. All else must be the same.
#[track_caller]
fn assert_alike(seen: &RgbaImage, expected: &RgbaImage, context: &str) {
    assert_eq!(seen.dimensions(), expected.dimensions(), "{context}");
    let mut wrong = Vec::new();
    for (x, y, pixel) in seen.enumerate_pixels() {
        let wanted = expected[(x, y)];
        let gap = (0..4).map(|channel| pixel[channel].abs_diff(wanted[channel])).max().unwrap();
        if gap > 140 || (gap > 16 && !is_at_an_edge(expected, x, y)) {
            wrong.push([x, y]);
        }
    }
    assert!(wrong.len() <= seen.pixels().len() / 5000, "wrong at {wrong:?} in {context}");
}

fn is_at_an_edge(picture: &RgbaImage, x: u32, y: u32) -> bool {
    (y.saturating_sub(1)..=y + 1).any(|row| {
        (x.saturating_sub(1)..=x + 1)
            .any(|column| picture.get_pixel_checked(column, row) != Some(&picture[(x, y)]))
    })
}

#[test]
fn an_animated_svg_shows_the_frames_of_the_gif_at_their_times() {
    for yaml in scenes() {
        let files = rendered(&format!("{yaml}outputs: [a.gif, {ANIMATED}]"));
        let frames = frames::gif(&files[0]);
        let document = roxmltree::Document::parse(str::from_utf8(&files[1]).unwrap()).unwrap();
        let svg = AnimatedSvg::new(&document);
        let mut elapsed = 0.0;
        for (index, (picture, hundredths)) in frames.iter().enumerate() {
            let stay = 10.0 * *hundredths as f32;
            if index % 4 == 0 || index == frames.len() - 1 {
                let context = format!("frame {index} of\n{yaml}");
                assert_alike(&svg.at(elapsed + stay / 2.0), picture, &context);
            }
            elapsed += stay;
        }
        assert!((svg.duration - elapsed).abs() <= 10.0, "{yaml}");
        // A viewer that does not animate shows the finished picture.
        assert_alike(&svg.at(-1.0), &frames[frames.len() - 1].0, &yaml);
    }
}

#[test]
fn a_player_runs_forwards_in_time_to_the_last_frame_of_the_gif() {
    for yaml in scenes() {
        let files = rendered(&format!("{yaml}outputs: [a.gif, a.html]"));
        let (last_frame, _) = frames::gif(&files[0]).pop().unwrap();
        let player = Player::new(&files[1]);
        assert!(player.milliseconds.is_sorted(), "{yaml}");
        assert_alike(&player.frame(player.steps.len() - 1), &last_frame, &yaml);
    }
}

#[test]
fn each_step_of_a_player_is_the_still_of_that_step() {
    let squares = "grid: 5x4\ngenerator: kruskal\nsolvers: [bfs, astar]\nstyle: {cell: 40}\n";
    for yaml in [squares].iter().chain(&OTHER_SPACES) {
        let stills = "{path: '{step}.png', at: [start, steps]}";
        let files = rendered(&format!("{yaml}outputs: [a.html, {stills}]"));
        let player = Player::new(&files[0]);
        let mut steps = 0;
        for (frame, &step) in player.steps.iter().enumerate() {
            if step >= 0 {
                let still = frames::still(&files[2 + step as usize]);
                assert_alike(&player.frame(frame), &still, &format!("step {step} of\n{yaml}"));
                steps += 1;
            }
        }
        assert_eq!(steps, files.len() - 2, "{yaml}");
    }
}

#[test]
fn a_gzipped_animated_svg_is_a_fifth_of_the_gif() {
    for keys in [
        "grid: 5, generator: kruskal",
        "grid: 24x17, generator: backtracker, solvers: [bfs, astar]",
        "grid: 40, generator: prim",
        "shape: hex, grid: 24x17, generator: backtracker",
        "grid: 40, generator: kruskal, solvers: [bfs, astar]",
    ] {
        let files = rendered(&format!("{{{keys}, outputs: [a.gif, {ANIMATED}]}}"));
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&files[1]).unwrap();
        let (gif, svg) = (files[0].len(), gzip.finish().unwrap().len());
        assert!(5 * svg <= gif, "{keys}: {svg} of {gif}");
    }
}

#[test]
fn a_heavy_svg_is_refused_at_its_line_with_the_alternatives() {
    let error = refusal("grid: 120\ngenerator: prim\noutputs:\n  - path: a.svg\n    animate: true");
    assert_has(error.message(), "too heavy");
    assert_eq!(error.location(), Some(("<maze>", 4)));
    for alternative in [".gif", ".mp4", ".html"] {
        assert_has(&error.to_string(), alternative);
    }
}

#[test]
fn a_player_of_too_many_rings_is_refused_at_its_line() {
    let error = refusal("shape: polar\ngrid: 300\nsolvers: [greedy, dfs]\noutputs:\n  - a.html");
    assert_has(error.message(), "cells of rings, and the limit is 350,000");
    assert_eq!(error.location(), Some(("<maze>", 5)));
}

#[test]
fn keys_that_cannot_go_with_these_outputs_are_refused_with_the_reason() {
    for (output, reason) in [
        ("{path: a.svg, animate: true, at: 3}", "plays them all"),
        ("{path: 'a{step}.svg', animate: true}", "is one file"),
        ("{path: a.png, animate: true}", ".apng"),
        ("{path: a.gif, animate: false}", "only an .svg"),
        ("{path: a.svg, timing: {fps: 5}}", "without `animate: true`"),
        ("{path: a.svg, animate: false, max_bytes: 1MB}", "without `animate: true`"),
        ("{path: a.html, at: 3}", "does not apply"),
    ] {
        assert_has(&refusal(&format!("{{grid: 3, outputs: {output}}}")).to_string(), reason);
    }
    let folder = Folder::new();
    for (options, reason) in [
        ("-o a.gif --animate", "no output is an SVG"),
        ("-o a.svg --animate --at 3", "plays them all"),
    ] {
        assert_has(&folder.mazereel(&format!("render {options}")).ends_with(2).stderr, reason);
    }
    assert!(folder.listing().is_empty());
}

#[test]
fn max_bytes_fits_both_and_says_what_it_gave_up() {
    let folder = Folder::new();
    for (name, more, loss) in
        [("a.svg", "animate: true,", "frame rate"), ("a.html", "", "single steps")]
    {
        let render = |limit: usize| {
            let output = format!("{{path: {name}, {more} max_bytes: {limit}}}");
            folder.write("a.yaml", format!("{{grid: 20, generator: wilson, outputs: {output}}}"));
            folder.mazereel("render a.yaml")
        };
        assert!(!render(10_000_000).ends_with(0).stdout.contains("to fit"));
        let limit = folder.read(name).len() * 9 / 10;
        assert_has(&render(limit).ends_with(0).stdout, loss);
        assert!(folder.read(name).len() <= limit);
        assert_has(&render(1000).ends_with(2).stderr, "cannot fit");
    }
}

#[test]
fn check_tells_stale_from_fresh_and_passes_a_player_that_is_deflated_otherwise() {
    let folder = Folder::new();
    folder.write("a.yaml", format!("{{grid: 5, generator: prim, outputs: [a.html, {ANIMATED}]}}"));
    folder.mazereel("render a.yaml").ends_with(0);
    assert_eq!(folder.mazereel("check a.yaml").ends_with(0).stdout, "2 files up to date\n");
    for change in ["seed=1", "timing.hold=3s", "timing.loop=2", "style.colors.path=red"] {
        let said = folder.mazereel(&format!("check a.yaml --set {change}")).ends_with(1).stdout;
        assert_eq!(said.matches("stale").count(), 2, "{change}");
    }
    let page = String::from_utf8(folder.read("a.html")).unwrap();
    let data = page.lines().max_by_key(|line| line.len()).unwrap();
    let (deflated, mut stored) = (BASE64_STANDARD.decode(data).unwrap(), Vec::new());
    let inflated = flate2::read::ZlibDecoder::new(&deflated[..]);
    flate2::read::ZlibEncoder::new(inflated, Compression::none()).read_to_end(&mut stored).unwrap();
    folder
        .write("a.html", page.replace(data, &BASE64_STANDARD.encode(stored)).replace('\n', "\r\n"));
    assert_has(&folder.mazereel("check a.yaml").ends_with(0).stdout, "it shows the same");
}

#[test]
fn a_snippet_shows_an_animated_svg_as_an_image_and_a_player_in_a_frame() {
    let folder = Folder::new();
    folder.write("a.yaml", "{grid: 3x1, title: 'A \"row\"'}");
    let said = folder.mazereel("render a.yaml -o a.svg -o a.html --animate --snippet").ends_with(0);
    assert_has(&said.stdout, "after 3 steps.](a.svg)\n");
    assert_has(&said.stdout, r#"<iframe src="a.html" title="A &quot;row&quot;. A grid of 3x1"#);
}
