//! What the pictures of many agents show, read back from their pixels and their text.

use image::RgbaImage;
use mazereel::Format;

use super::CORRIDOR;
use crate::support::{assert_has, frames, refusal, rendered, scene};

// The colours of the first two agents and of a conflict, in the light theme.
const FIRST: [u8; 3] = [0x1a, 0x66, 0xdd];
const SECOND: [u8; 3] = [0xf0, 0x8c, 0x00];
const CONFLICT: [u8; 3] = [0xd1, 0x43, 0x2b];

/// A figure with no words, whose cells are 40 pixels apart.
const BARE: &str = "style: {cell: 40, legend: false, captions: false}\n";
/// Two agents that walk into each other at time 2, and then on.
const HEAD_ON: &str = "grid: 5x1
solvers: {plan: [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]], [[4, 0], [3, 0], [2, 0], [1, 0], [0, 0]]]}
";

/// The mean x of the pixels in `colour`, in cells from the middle of the picture.
fn middle_of(picture: &RgbaImage, colour: [u8; 3]) -> f64 {
    let pixels = picture.enumerate_pixels().filter(|(_, _, pixel)| pixel.0[..3] == colour);
    let xs: Vec<f64> = pixels.map(|(x, _, _)| f64::from(x)).collect();
    (xs.iter().sum::<f64>() / xs.len() as f64 - f64::from(picture.width()) / 2.0) / 40.0
}

#[test]
fn an_agent_glides_from_cell_to_cell() {
    // Among dots, no goal or line has an agent's full colour. The other 400 have arrived, and are
    // paler.
    let mut paths = vec![serde_json::json!([[0, 0], [1, 0], [2, 0]])];
    paths.extend((0..400).map(|index| serde_json::json!([[index % 20, 1 + index / 20]])));
    let yaml = format!("grid: 20x21\nsolvers: {{plan: {}}}\n{BARE}", serde_json::json!(paths));
    let mut places = Vec::new();
    let animation = frames::gif(&rendered(&yaml)[0]);
    // The last frame is the finished picture, in which the agent's start has its colour.
    for (picture, _) in &animation[..animation.len() - 1] {
        if frames::count(picture, FIRST) > 0 {
            places.push(middle_of(picture, FIRST) + 9.5);
        }
    }
    assert!(places[0].abs() < 0.05 && places[places.len() - 1] > 1.8, "{places:?}");
    assert!(places.windows(2).all(|pair| (0.0..0.2).contains(&(pair[1] - pair[0]))), "{places:?}");
}

#[test]
fn a_conflict_is_ringed_and_the_animation_pauses_on_it() {
    let stills = rendered(&format!("{HEAD_ON}{BARE}outputs: '{{step}}.png'"));
    let stills: Vec<RgbaImage> = stills.iter().map(|bytes| frames::still(bytes)).collect();
    let is_ringed: Vec<bool> =
        stills.iter().map(|still| frames::count(still, CONFLICT) > 0).collect();
    assert_eq!(is_ringed, [false, false, true, false, false, true]);
    assert!(middle_of(&stills[2], CONFLICT).abs() < 0.05);
    // Neither agent hides the other.
    assert!(frames::count(&stills[2], FIRST) > 300 && frames::count(&stills[2], SECOND) > 300);

    let animation = frames::gif(&rendered(&format!("{HEAD_ON}{BARE}"))[0]);
    let (_, hundredths) = animation.iter().find(|(picture, _)| *picture == stills[2]).unwrap();
    assert!(*hundredths >= 120, "{hundredths}");
}

#[test]
fn an_animated_svg_of_too_many_agents_is_refused() {
    let yaml = "{grid: 48, agents: 200, style: {cell: 8}, outputs: {path: a.svg, animate: true}}";
    assert_has(refusal(yaml).message(), "shapes of things that move");
}

/// The description of the still that shows `yaml` at this `moment`.
fn told(yaml: &str, moment: &str) -> String {
    let scene = scene(yaml);
    let output = scene.output(Format::Svg).set("at", moment).build().unwrap();
    let mut svg = Vec::new();
    mazereel::record(&scene).unwrap().encode(&output, &mut svg).unwrap();
    let svg = String::from_utf8(svg).unwrap();
    svg.split_once("<desc").unwrap().1.split_once("</desc>").unwrap().0.to_owned()
}

#[test]
fn narration_says_who_waits_for_whom_who_arrives_and_who_collides() {
    let crossing = "grid: 3\nsolvers: {plan: [[[0, 1], [0, 1], [0, 1], [1, 1]], [[1, 0], [1, 1], [1, 2]], \
                    [[2, 2], [2, 2], [2, 1]]]}";
    assert_has(&told(crossing, "1"), "Agent 0 waits for agent 1. Agent 2 waits.");
    assert_has(&told(crossing, "2"), "Agent 0 waits. Agents 1 and 2 arrive.");
    assert_has(
        &told(crossing, "end"),
        "All 3 agents have arrived by time 3. Their times add up to a cost of 7.",
    );
    assert_has(&told(HEAD_ON, "2"), "Agents 0 and 1 collide at (2, 0).");
    assert_has(&told(HEAD_ON, "end"), "The plan has 1 conflict.");
    assert_has(&told(CORRIDOR, "end"), "Agent 1 finds no way past");
}

#[test]
fn in_print_every_agent_of_a_crowd_looks_different() {
    // Thirty agents stand still in a row, so each cell has one of them and nothing else.
    let paths: Vec<_> = (0..30).map(|x| [[x, 0]]).collect();
    let style = "style: {theme: print, cell: 40, legend: false, captions: false}";
    let yaml = format!("grid: 30x1\nsolvers: {{plan: {paths:?}}}\n{style}\noutputs: a.png");
    let picture = frames::still(&rendered(&yaml)[0]);
    let left = (picture.width() - 30 * 40) / 2;
    let mut looks = std::collections::BTreeSet::new();
    for x in 0..30 {
        let cell = image::imageops::crop_imm(&picture, left + x * 40, 0, 40, picture.height());
        looks.insert(cell.to_image().into_raw());
    }
    assert_eq!(looks.len(), 30);
}
