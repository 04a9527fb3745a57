//! A maze as its exported text draws it, read with none of the product's code.

use std::collections::BTreeMap;

pub type Position = [i32; 2];

pub struct ExportedMaze {
    /// Each move to a side, and what its end costs.
    pub sides: BTreeMap<(Position, Position), f64>,
    pub start: Position,
    pub goals: Vec<Position>,
    pub has_diagonals: bool,
    pub cuts_corners: bool,
    /// Each diagonal that squeezes between two blocks, if that is allowed, and what its end costs.
    pub squeezes: BTreeMap<(Position, Position), f64>,
    /// What a straight and a diagonal move multiply those costs by.
    pub steps: [f64; 2],
}

impl ExportedMaze {
    pub fn read(text: &str) -> Self {
        let (drawing, notes) = text.split_once("\n\n").unwrap_or((text, ""));
        let rows: Vec<&[u8]> = drawing.lines().map(str::as_bytes).collect();
        let drawn = |x: i32, y: i32| *rows[y as usize].get(x as usize).unwrap_or(&b' ');
        // With wall lines a cell is four characters wide and two high, and a wall is halfway to the
        // next.
        let has_lines = drawing.starts_with('+');
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        let (width, height) = if has_lines { (width / 4, height / 2) } else { (width, height) };
        let symbol =
            |[x, y]: Position| if has_lines { drawn(4 * x + 2, 2 * y + 1) } else { drawn(x, y) };
        let cells = || (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));

        let note = |key: &str| notes.lines().find_map(|line| line.strip_prefix(key));
        let costs: Vec<f64> = notes.split_once("costs:").map_or(Vec::new(), |(_, table)| {
            table.split_whitespace().map(|cost| cost.parse().unwrap()).collect()
        });
        let cost = |[x, y]: Position| {
            let digit = char::from(symbol([x, y])).to_digit(10).map_or(1.0, f64::from);
            costs.get((y * width + x) as usize).copied().unwrap_or(digit)
        };
        let is_joined = |from: Position, to: Position| {
            let (symbols, [x, y]) = ([from, to].map(symbol), [from[0] + to[0], from[1] + to[1]]);
            !symbols.iter().any(|symbol| b"#_".contains(symbol))
                && (symbols[0] == b'~') == (symbols[1] == b'~')
                && (!has_lines || drawn(2 * x + 2, y + 1) == b' ')
        };
        let moves_by = |offsets: [Position; 4]| {
            let pairs =
                cells().flat_map(move |[x, y]| offsets.map(|[dx, dy]| ([x, y], [x + dx, y + dy])));
            pairs.filter(|(_, [x, y])| (0..width).contains(x) && (0..height).contains(y))
        };
        let sides =
            moves_by([[-1, 0], [1, 0], [0, -1], [0, 1]]).filter(|&(from, to)| is_joined(from, to));
        let squeezes = moves_by([[-1, -1], [1, -1], [-1, 1], [1, 1]]).filter(|&(from, to)| {
            note("corners: ") == Some("squeeze")
                && !has_lines
                && is_joined(from, to)
                && [[from[0], to[1]], [to[0], from[1]]].map(symbol) == *b"##"
        });
        let steps = note("steps: ").and_then(|pair| pair.split_once(' '));
        let marked = |key: &str, marker: u8| match note(key) {
            Some(listed) => listed.split_whitespace().map(position).collect::<Vec<_>>(),
            None => cells().filter(|&cell| symbol(cell) == marker).collect(),
        };
        Self {
            sides: sides.map(|(from, to)| ((from, to), cost(to))).collect(),
            start: marked("start:", b'S')[0],
            goals: marked("goals:", b'G'),
            has_diagonals: note("moves: ") == Some("8"),
            cuts_corners: matches!(note("corners: "), Some("allow" | "squeeze")),
            squeezes: squeezes.map(|(from, to)| ((from, to), cost(to))).collect(),
            steps: steps.map_or([1.0, 2f64.sqrt()], |(straight, diagonal)| {
                [straight, diagonal].map(|cost| cost.parse().unwrap())
            }),
        }
    }
}

fn position(pair: &str) -> Position {
    let (x, y) = pair.split_once(',').unwrap();
    [x, y].map(|number| number.parse().unwrap())
}
