//! Finds the arrow or the dash between two names, as in `A -> B` and `A-B 3`.

use super::attributes::is_number;
use super::sheet::before_remark;
use crate::maps::rows::masked;

/// The signs that may stand between two names, in their shortest forms. All of them are called
/// arrows here, even the dashes. If two signs begin at the same place in a line, the one that is
/// listed first wins, so that `-->` is a long `->` and not a `--`.
const ARROWS: [&str; 9] = ["->", "=>", "→", "←", "↔", "---", "--", "<-", " - "];

/// An arrow or a dash in a line.
pub struct Arrow {
    pub offset: usize,
    /// The offset just after its last character.
    pub end: usize,
    pub is_one_way: bool,
    /// Whether it points to the left, as both `<-` and `<->` do.
    pub points_left: bool,
}

impl Arrow {
    /// The whole arrow that `sign` is a part of, where `sign` stands at `offset` in `line`. An
    /// arrow may be of any length, as `<-->` and `===>` are.
    fn around(line: &str, offset: usize, sign: &str) -> Self {
        let mut before = &line[..offset];
        let mut after = &line[offset + sign.len()..];
        if sign.starts_with(['-', '=']) {
            before = before.trim_end_matches(['-', '=']).trim_end_matches('<');
        }
        if sign.ends_with('>') {
            after = after.trim_start_matches('>');
        } else if before.len() < offset {
            // The arrow begins before `sign`, as `<---` does, and takes in the dashes after it too.
            after = after.trim_start_matches('-');
        }
        let end = line.len() - after.len();
        let arrow = &line[before.len()..end];
        let points_left = arrow.starts_with(['<', '←', '↔']);
        let points_right = arrow.ends_with(['>', '→', '↔']);
        Self { offset: before.len(), end, is_one_way: points_left != points_right, points_left }
    }
}

/// The first arrow of `line` that stands outside quotes.
pub fn find_arrow(line: &str) -> Option<Arrow> {
    // Every arrow has one of these characters, so most lines need no closer look.
    if !line.contains(['-', '>', '→', '←', '↔']) {
        return None;
    }
    let outside_quotes = masked(line);
    let arrows = ARROWS
        .into_iter()
        .filter_map(|sign| Some(Arrow::around(line, outside_quotes.find(sign)?, sign)));
    arrows.min_by_key(|arrow| arrow.offset)
}

/// The hyphen of a line such as `A-B 3`. In any other line, a hyphen is part of a name.
fn find_hyphen(line: &str) -> Option<Arrow> {
    let (from, rest) = line.split_once('-')?;
    let (to, cost) = rest.split_once([' ', '\t', ':'])?;
    let is_word = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
    if is_word(from.trim_start()) && is_word(to) && is_number(cost) {
        let offset = from.len();
        Some(Arrow { offset, end: offset + 1, is_one_way: false, points_left: false })
    } else {
        None
    }
}

/// What stands before the first arrow of a row, that arrow, and what stands after it.
pub fn split_at_arrow(written: &str) -> Option<(&str, Arrow, &str)> {
    let line = before_remark(written);
    let arrow = find_arrow(line).or_else(|| find_hyphen(line))?;
    let head = &line[..arrow.offset];
    let rest = &line[arrow.end..];
    Some((head, arrow, rest))
}
