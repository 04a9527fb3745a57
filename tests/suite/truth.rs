//! What a picture shows is true of its run, and what a scene asks for is shown or refused.

use std::collections::BTreeSet;

use crate::support::dice::{Dice, cases};
use crate::support::{frames, rendered};

/// The colours with which an SVG fills its shapes.
fn fills_of_svg(svg: &[u8]) -> BTreeSet<[u8; 3]> {
    let document = roxmltree::Document::parse(str::from_utf8(svg).unwrap()).unwrap();
    let mut colours = BTreeSet::new();
    for fill in document.descendants().filter_map(|node| node.attribute("fill")) {
        if fill != "none" {
            let [red, green, blue, _] = csscolorparser::parse(fill).unwrap().to_rgba8();
            colours.insert([red, green, blue]);
        }
    }
    colours
}

/// A scene with as many colours as a scene can have: sets, terrain, fog and two searches.
fn colourful_scene(dice: &mut Dice) -> String {
    let shape = dice.pick(&["square", "square", "hex", "triangle"]);
    let generator = dice.pick(&["kruskal", "wilson", "prim", "caves"]);
    let terrain = dice.pick(&["{random: [1, 9]}", "{random: [1, 9]}", "{hills: [1, 5]}", "~"]);
    let sight = dice.pick(&["2", "4", "4", "~"]);
    let solvers = dice.pick(&["astar", "[bidirectional-astar, d-star-lite]", "[dijkstra, greedy]"]);
    let theme = dice.pick(&["light", "dark", "print", "contrast"]);
    let ramp = dice.pick(&["theme", "theme", "rainbow"]);
    let extra = dice.pick(&["cell: 13", "cell: 24", "cell: 30, beside: [chart, pseudocode]"]);
    // The picture is enlarged, so that even its thinnest strokes cover whole pixels.
    format!(
        "grid: 14x9\nshape: {shape}\nseed: {}\ngenerator: {generator}\nterrain: {terrain}\n\
         sight: {sight}\nsolvers: {solvers}\n\
         style: {{theme: {theme}, ramp: {ramp}, scale: 3, {extra}}}\n",
        dice.roll(0..=999)
    )
}

#[test]
fn every_flat_colour_of_the_svg_is_in_the_png() {
    for mut dice in cases(40) {
        let moment = dice.pick(&["generate 50%", "40%", "80%", "end"]);
        let yaml = colourful_scene(&mut dice)
            + &format!("outputs: [{{path: a.svg, at: {moment}}}, {{path: a.png, at: {moment}}}]");
        let files = rendered(&yaml);
        let mut missing = fills_of_svg(&files[0]);
        assert!(missing.len() > 3, "{yaml}");
        let mut last = None;
        for pixel in frames::still(&files[1]).pixels() {
            if last.replace(*pixel) != Some(*pixel) {
                missing.remove(&[pixel[0], pixel[1], pixel[2]]);
            }
        }
        assert!(missing.is_empty(), "{missing:02x?} of\n{yaml}");
    }
}

#[test]
fn fog_over_terrain_leaves_the_walls_and_the_goal_their_colours() {
    let yaml = "{grid: 30x20, generator: kruskal, terrain: {random: [1, 9]}, sight: 4, \
                outputs: [a.png, a.gif], timing: {fps: 1}}";
    let files = rendered(yaml);
    for picture in [frames::still(&files[0]), frames::gif(&files[1]).pop().unwrap().0] {
        assert!(frames::count(&picture, [0x27, 0x31, 0x42]) > 10_000);
        assert!(frames::count(&picture, [0x16, 0x1c, 0x26]) > 100);
    }
}

#[test]
fn the_search_from_the_goal_keeps_the_scenes_colours_under_a_ramp() {
    let yaml = "{grid: 14x9, solvers: bidirectional-bfs, outputs: {path: a.png, at: 50%}, \
                style: {ramp: magma, colors: {backward-frontier: '#00ff00', backward: '#0000ff'}}}";
    let picture = frames::still(&rendered(yaml)[0]);
    assert!(frames::count(&picture, [0, 255, 0]) > 1000);
    assert!(frames::count(&picture, [0, 0, 255]) > 1000);
}
