//! Random scenes for property tests. Each case has a fixed seed, and a failure prints its YAML.

use std::ops::RangeInclusive;

use mazereel::algorithms::GENERATORS;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The signs that mean something to some reader.
#[rustfmt::skip]
const PIECES: [&str; 32] = [
    "\n", "\n\n", " ", "\t", ",", ";", ":", "=", "\"", "'", "\\", "#", "//", "/*", "(", ")", "[", "]",
    "{", "}", "->", "-", "|", "é", "\u{a0}", "\u{feff}", "0", "-1", "1e999", "99999999999999999999", "sep=", "S",
];

pub struct Dice(Xoshiro256PlusPlus);

pub fn cases(count: u64) -> impl Iterator<Item = Dice> {
    (0..count).map(|seed| Dice(Xoshiro256PlusPlus::seed_from_u64(seed)))
}

impl Dice {
    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.random_range(range)
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.roll(1..=count) == 1
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.roll(0..=items.len() as u32 - 1) as usize].clone()
    }

    /// One of the `samples`, with a few of its characters cut out, repeated, or replaced from
    /// elsewhere.
    pub fn damaged(&mut self, samples: &[&str]) -> String {
        let mut characters: Vec<char> = self.pick(samples).chars().collect();
        for _ in 0..self.pick(&[1, 1, 2, 3, 6]) {
            let start = self.roll(0..=characters.len() as u32) as usize;
            let end = characters.len().min(start + self.pick(&[0, 1, 1, 3, 10, 1000]));
            let replacement: Vec<char> = match self.roll(0..=4) {
                0 => Vec::new(),
                1 => characters[start..end].repeat(3),
                2 => self.pick(samples).chars().skip(start).take(12).collect(),
                _ => self.pick(&PIECES).chars().collect(),
            };
            characters.splice(start..end, replacement);
        }
        characters.into_iter().collect()
    }

    /// A grid and its walls, which may cut it in pieces but leave its first cell open.
    pub fn ground(&mut self, largest: u32) -> String {
        let (width, height) = (self.roll(1..=largest), self.roll(1..=largest));
        let mut walls = Vec::new();
        for _ in 0..self.pick(&[0, 0, 2, width * height / 5]) {
            let wall = [
                self.roll(0..=width - 1),
                self.roll(0..=height - 1),
                self.pick(&[1, 1, 2]),
                self.pick(&[1, 1, 1, 9]),
            ];
            walls.extend((wall[..2] != [0, 0]).then_some(wall));
        }
        format!("grid: {width}x{height}\nseed: {}\nwalls: {walls:?}\n", self.roll(0..=9999))
    }

    /// Every key that decides a search: loops, diagonals, costs, and several or unreachable goals.
    pub fn problem(&mut self, largest: u32) -> String {
        let mut yaml = self.ground(largest);
        if !self.one_in(4) {
            let generator = self.pick(&GENERATORS.iter().collect::<Vec<_>>());
            let braid = if generator.makes_thin_walls() {
                format!(", braid: {}", self.pick(&[0.0, 0.4, 1.0]))
            } else {
                String::new()
            };
            yaml += &format!("generator: {{algorithm: {}{braid}}}\n", generator.name);
        }
        yaml += self.pick(&[
            "",
            "",
            "",
            "terrain: {random: [1, 9]}\n",
            "terrain: {hills: [0.25, 3.5]}\n",
            "terrain: {random: [3, 3]}\n",
        ]);
        yaml += self.pick(&["", "start: random\n", "start: center\n"]);
        yaml += self.pick(&[
            "",
            "goal: farthest\n",
            "goal: random\n",
            "goal: [random, random, random, top-right]\n",
        ]);
        let (moves, corners) = (self.pick(&[4, 8]), self.pick(&["forbid", "allow", "squeeze"]));
        let (ties, order) = (
            self.pick(&["nearest", "oldest", "newest"]),
            self.pick(&["up", "[right, down-left, down]"]),
        );
        // A diagonal may cost from one straight move to two.
        let steps =
            self.pick(&["", "", "", ", steps: [10, 14]", ", steps: [1, 1]", ", steps: [0.5, 1]"]);
        yaml + &format!(
            "rules: {{moves: {moves}, corners: {corners}, ties: {ties}, order: {order}{steps}}}\n"
        )
    }

    /// A solver that takes any problem.
    pub fn solver(&mut self) -> &'static str {
        let names = mazereel::algorithms::SOLVERS
            .iter()
            .map(|solver| solver.name)
            .filter(|&name| !["jps", "theta-star"].contains(&name));
        match self.pick(&names.collect::<Vec<_>>()) {
            "wall-follower" => "{algorithm: wall-follower, rules: {moves: 4}}",
            name => name,
        }
    }

    /// A small scene with a random look, and no outputs.
    pub fn figure(&mut self) -> String {
        let mut yaml = self.problem(7);
        let solvers: Vec<&str> =
            (0..self.pick(&[0, 1, 1, 1, 2, 3])).map(|_| self.solver()).collect();
        yaml += &format!("solvers: [{}]\n", solvers.join(", "));
        yaml += self.pick(&[
            "",
            "title: Ωmega & «Жук»\n",
            "title: A title that is long enough to need a second line on a small canvas\n",
        ]);
        let cells = [
            "cell: 2",
            "cell: 3",
            "cell: 5",
            "cell: 9",
            "cell: 16",
            "cell: 33",
            "size: 600x500",
            "cell: 90, labels: [g, h, f, parent]",
            "cell: 48, labels: order",
            "cell: 17, labels: parent",
        ];
        let mut size = self.pick(&cells);
        // With no solver, a cell has no label but its cost.
        if solvers.is_empty() && size.contains("labels") {
            size = "cell: 48, labels: cost";
        }
        let mut style = vec![
            size,
            self.pick(&["theme: light", "theme: dark", "theme: print", "theme: contrast"]),
        ];
        for extra in [
            "walls: thick",
            "layout: sequence",
            "frontier: 3",
            "axes: true",
            "color_by: order",
            "background: transparent",
            "legend: no",
            "captions: no",
        ] {
            style.extend(self.one_in(5).then_some(extra));
        }
        let poster = self.one_in(4);
        yaml + &format!(
            "style: {{{}}}\ntiming: {{fps: 7, generate: 1s, solve: 1s, path: 0.5s, poster: {poster}}}\n",
            style.join(", ")
        )
    }
}
