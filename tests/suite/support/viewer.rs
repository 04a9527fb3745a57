//! Paints an animated SVG, or the data of a player, as a browser would. It knows only as much
//! of SVG and CSS as those files use, and shares no code with what writes them.

use std::collections::BTreeMap;
use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{Pixel, Rgba, RgbaImage};
use roxmltree::{Document, Node};
use serde_json::Value;
use zeno::{Mask, Transform};

/// Where and how a path is painted.
#[derive(Clone, Copy)]
struct Pen<'a> {
    fill: &'a str,
    transform: Transform,
    /// The left, top, right and bottom of what may be painted.
    clip: [f32; 4],
}

impl Pen<'_> {
    const UNCLIPPED: Self =
        Pen { fill: "none", transform: Transform::IDENTITY, clip: [0.0, 0.0, f32::MAX, f32::MAX] };

    fn moved(self, x: f32, y: f32) -> Self {
        Self { transform: Transform::translation(x, y).then(&self.transform), ..self }
    }

    fn scaled(self, scale: f32) -> Self {
        Self { transform: Transform::scale(scale, scale).then(&self.transform), ..self }
    }

    /// The pen, kept to a square at its origin.
    fn clipped(self, side: f32) -> Self {
        let Transform { x, y, .. } = self.transform;
        Self { clip: [x, y, x + side, y + side], ..self }
    }

    fn paint(&self, path: &str, canvas: &mut RgbaImage) {
        let rgb = u32::from_str_radix(&self.fill[1..], 16).unwrap();
        let [_, red, green, blue] = rgb.to_be_bytes();
        let [left, top, right, bottom] = self.clip;
        let (alphas, place) = Mask::new(path).transform(Some(self.transform)).render();
        for (&alpha, index) in alphas.iter().zip(0..) {
            let x = (place.left + (index % place.width) as i32) as f32;
            let y = (place.top + (index / place.width) as i32) as f32;
            if alpha > 0
                && (left..right).contains(&x)
                && (top..bottom).contains(&y)
                && let Some(pixel) = canvas.get_pixel_mut_checked(x as u32, y as u32)
            {
                pixel.blend(&Rgba([red, green, blue, alpha]));
            }
        }
    }
}

/// The numbers in `text`, whatever stands between them.
fn numbers_in(text: &str) -> Vec<f32> {
    let spaced = text.replace('-', " -");
    let words = spaced.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// What stands in `text` between the first `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

pub struct AnimatedSvg<'a> {
    root: Node<'a, 'a>,
    by_id: BTreeMap<&'a str, Node<'a, 'a>>,
    /// For each animation, the percentages of a play at which it shows and hides its group.
    keyframes: BTreeMap<&'a str, Vec<f32>>,
    /// The milliseconds that one play lasts, and that pass before the first.
    pub duration: f32,
    delay: f32,
}

impl<'a> AnimatedSvg<'a> {
    pub fn new(document: &'a Document<'a>) -> Self {
        let mut by_id = BTreeMap::new();
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                assert!(by_id.insert(id, node).is_none(), "two elements are called {id}");
            }
        }
        let style = document.descendants().find(|node| node.has_tag_name("style")).unwrap();
        let css = style.text().unwrap();
        let mut keyframes = BTreeMap::new();
        for rule in css.split("@keyframes ").skip(1) {
            let (name, frames) = rule.split_once('{').unwrap();
            keyframes.insert(name, numbers_in(frames));
        }
        let timing = numbers_in(between(css, "{animation:", "}"));
        let root = document.root_element();
        Self { root, by_id, keyframes, duration: timing[0], delay: timing[1] }
    }

    /// The picture after so many `milliseconds`. Before 0, it is what shows with no animation.
    pub fn at(&self, milliseconds: f32) -> RgbaImage {
        let size = |name| self.root.attribute(name).unwrap().parse().unwrap();
        let mut canvas = RgbaImage::new(size("width"), size("height"));
        let percent = (milliseconds - self.delay) / self.duration * 100.0;
        self.paint_children(self.root, Pen::UNCLIPPED, percent, &mut canvas);
        canvas
    }

    fn is_visible(&self, node: Node<'_, '_>, percent: f32) -> bool {
        let Some(style) = node.attribute("style") else { return true };
        if percent < 0.0 {
            return node.attribute("visibility") != Some("hidden");
        }
        let times = &self.keyframes[style.strip_prefix("animation-name:").unwrap()];
        let hidden = if times[1] == 0.0 { 100.0 } else { times[1] };
        (times[0]..hidden).contains(&percent)
    }

    fn paint_children(
        &self,
        parent: Node<'a, 'a>,
        pen: Pen<'a>,
        percent: f32,
        canvas: &mut RgbaImage,
    ) {
        for node in parent.children().filter(Node::is_element) {
            let number = |name| node.attribute(name).map_or(0.0, |value| value.parse().unwrap());
            let mut pen = Pen { fill: node.attribute("fill").unwrap_or(pen.fill), ..pen };
            if let Some(transform) = node.attribute("transform") {
                let numbers = numbers_in(transform);
                pen = pen.moved(numbers[0], numbers[1]).scaled(*numbers.get(2).unwrap_or(&1.0));
            }
            match node.tag_name().name() {
                "title" | "desc" | "style" | "defs" => {}
                "g" if !self.is_visible(node, percent) => {}
                "g" => self.paint_children(node, pen, percent, canvas),
                "svg" => self.paint_children(node, pen.clipped(number("width")), percent, canvas),
                "use" => {
                    let form = self.by_id[&node.attribute("href").unwrap()[1..]];
                    pen.moved(number("x"), number("y")).paint(form.attribute("d").unwrap(), canvas);
                }
                "path" => self.paint_path(node, pen, canvas),
                other => panic!("a <{other}> has no place in this file"),
            }
        }
    }

    fn paint_path(&self, path: Node<'a, 'a>, mut pen: Pen<'a>, canvas: &mut RgbaImage) {
        let data = path.attribute("d").unwrap();
        let Some(marker) = path.attribute("marker-mid") else {
            return pen.paint(data, canvas);
        };
        assert_eq!(pen.fill, "none", "a path that only places markers must not be filled");
        let marker = self.by_id[between(marker, "url(#", ")")];
        for &[x, y] in numbers_in(between(data, "m0 0", "h")).as_chunks().0 {
            pen = pen.moved(x, y);
            self.paint_children(marker, pen, 0.0, canvas);
        }
    }
}

/// The data of a player.
pub struct Player {
    head: Value,
    /// For each part: its stamp, and its x and y in quarters of a pixel.
    parts: [Vec<i64>; 3],
    contents: Vec<Vec<i64>>,
    origins: [Vec<i64>; 2],
    /// For each frame: when it begins, its step or -1, and the targets that it changes.
    pub milliseconds: Vec<i64>,
    pub steps: Vec<i64>,
    targets: Vec<Vec<i64>>,
    /// For each change, the content that its target gets.
    changes: Vec<i64>,
}

fn running_totals(differences: Vec<i64>) -> Vec<i64> {
    let mut totals = differences;
    for index in 1..totals.len() {
        totals[index] += totals[index - 1];
    }
    totals
}

/// Cuts `differences` into lists of these `lengths`, and adds up each.
fn lists_of(lengths: &[i64], mut differences: &[i64]) -> Vec<Vec<i64>> {
    let mut lists = Vec::new();
    for &length in lengths {
        lists.push(running_totals(differences.split_off(..length as usize).unwrap().to_vec()));
    }
    assert!(differences.is_empty());
    lists
}

impl Player {
    pub fn new(page: &[u8]) -> Self {
        let base64 = between(str::from_utf8(page).unwrap(), "octet-stream\">\n", "\n</script>");
        let deflated = BASE64_STANDARD.decode(base64).unwrap();
        let mut bytes = Vec::new();
        flate2::read::ZlibDecoder::new(&deflated[..]).read_to_end(&mut bytes).unwrap();
        let head_length = bytes.iter().position(|&byte| byte == b'\n').unwrap();
        let mut rest = &bytes[head_length + 1..];
        let mut list = || -> Vec<i64> {
            let length = leb128::read::signed(&mut rest).unwrap();
            (0..length).map(|_| leb128::read::signed(&mut rest).unwrap()).collect()
        };
        let parts = std::array::from_fn(|_| running_totals(list()));
        let contents = lists_of(&list(), &list());
        let origins = std::array::from_fn(|_| running_totals(list()));
        let [lengths, milliseconds, _stages, _done, steps] =
            std::array::from_fn(|_| running_totals(list()));
        let targets = lists_of(&lengths, &list());
        let changes = list();
        let [_paragraph_counts, _paragraphs] = [list(), list()];
        assert!(rest.is_empty());
        let head = serde_json::from_slice(&bytes[..head_length]).unwrap();
        Self { head, parts, contents, origins, milliseconds, steps, targets, changes }
    }

    /// The picture that `frame` shows.
    pub fn frame(&self, frame: usize) -> RgbaImage {
        let whole = |value: &Value| value.as_u64().unwrap() as usize;
        let mut shown = vec![None; self.origins[0].len()];
        for (&target, &content) in self.targets[..=frame].iter().flatten().zip(&self.changes) {
            shown[target as usize] = Some(content as usize);
        }
        let mut canvas =
            RgbaImage::new(whole(&self.head["width"]) as u32, whole(&self.head["height"]) as u32);
        self.paint(whole(&self.head["backdrop"]), Pen::UNCLIPPED, &mut canvas);
        for group in self.head["groups"].as_array().unwrap() {
            self.paint(whole(&group["border"]), Pen::UNCLIPPED, &mut canvas);
            let targets = whole(&group["first"])..whole(&group["end"]);
            for (target, content) in targets.clone().zip(&shown[targets]) {
                let [xs, ys] = &self.origins;
                let mut pen = Pen::UNCLIPPED.moved(xs[target] as f32, ys[target] as f32);
                if group["slot"]["isSquare"] == true {
                    pen = pen.clipped(whole(&group["slot"]["edges"]["right"]) as f32);
                }
                self.paint(content.expect("the first frame names every target"), pen, &mut canvas);
            }
        }
        canvas
    }

    fn paint(&self, content: usize, pen: Pen<'_>, canvas: &mut RgbaImage) {
        for &part in &self.contents[content] {
            let [stamp, x, y] = self.parts.each_ref().map(|list| list[part as usize]);
            let stamp = &self.head["stamps"][stamp as usize];
            let fill = stamp["ink"].as_str().unwrap();
            let pen = Pen { fill, ..pen }.moved(x as f32 / 4.0, y as f32 / 4.0);
            if let Some(path) = stamp["form"]["path"].as_u64() {
                let pen = pen.scaled(stamp["form"]["scale"].as_f64().unwrap() as f32);
                pen.paint(self.head["paths"][path as usize].as_str().unwrap(), canvas);
            } else {
                let edges = &stamp["edges"];
                pen.paint(&format!("M0 0H{}V{}H0z", edges["right"], edges["bottom"]), canvas);
            }
        }
    }
}
