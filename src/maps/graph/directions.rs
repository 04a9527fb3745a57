//! Whether the edges of a file lead one way or both.

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::attributes::{Attribute, as_flag};
use super::listing::{ListedEdge, Listing, UsualDirection};
use crate::base::error::Error;
use crate::base::names;
use crate::base::text::Text;
use crate::maps::doubt::{Guess, Unexplained};
use crate::maps::options::Setting;

/// The names of columns in which a yes means that the edge leads one way.
const ONE_WAY_COLUMNS: [&str; 5] = ["directed", "isdirected", "oneway", "isoneway", "direction"];
/// The names of columns in which a yes means that the edge leads both ways.
const TWO_WAY_COLUMNS: [&str; 5] =
    ["undirected", "bidirectional", "isbidirectional", "twoway", "bothways"];
/// Gephi writes `Directed` or `Undirected` in this column. Other files use it for other things.
const TYPE_COLUMN: &str = "type";

/// How the edges of a file are to be followed.
#[derive(Default)]
pub struct Directions {
    pub is_directed: bool,
    /// Whether each edge is listed once from each of its ends, so that repeats are expected.
    pub is_mirrored: bool,
    /// What was inferred, as a phrase for the user.
    pub fact: Option<&'static str>,
    /// It is set if one-way edges were only assumed, and the user might have meant otherwise.
    pub guess: Option<Guess>,
}

/// Whether an attribute called `name` says in which direction its edge leads.
pub fn is_about_direction(name: &str) -> bool {
    let name = names::fold(name);
    ONE_WAY_COLUMNS.contains(&name.as_str()) || TWO_WAY_COLUMNS.contains(&name.as_str())
}

/// Whether `word`, such as `directed` or `two-way`, says that edges lead one way. It is `None` if
/// the word names no direction.
fn named_direction(word: &str) -> Option<bool> {
    match names::fold(word).as_str() {
        "directed" | "digraph" | "oneway" => Some(true),
        "undirected" | "nondirected" | "bidirectional" | "twoway" => Some(false),
        _ => None,
    }
}

/// Gives the edges the directions that a column such as `oneway` holds, and removes that column
/// from their attributes.
pub fn read_direction_column(text: &Text, listing: &mut Listing<'_>) -> Result<(), Unexplained> {
    let columns = direction_columns(&listing.edges);
    let Some(first_column) = columns.first() else { return Ok(()) };
    // A missing `oneway` means both ways, while a missing `bidirectional` means one way. So in a
    // file with both columns, an edge that has neither is unclear.
    let do_blanks_agree =
        columns.iter().all(|column| is_yes_one_way(column) == is_yes_one_way(first_column));
    let mut is_used = vec![false; columns.len()];
    for edge in &mut listing.edges {
        let index_of = |attribute: &Attribute<'_>| columns.get_index_of(&*attribute.name);
        let Some(index) = edge.attributes.iter().filter_map(index_of).min() else {
            if edge.is_one_way.is_none() && !do_blanks_agree {
                let error = Error::input("this edge does not say which way it leads");
                let hint = format!("give it `{first_column}` too");
                return Err(question(text.blame(edge.written, error.hint(hint))));
            }
            edge.is_one_way.get_or_insert(!is_yes_one_way(first_column));
            continue;
        };
        is_used[index] = true;
        let column = &columns[index];
        let (stated, others): (Vec<_>, Vec<_>) =
            edge.attributes.iter().cloned().partition(|attribute| attribute.name == *column);
        let value = stated.last().map_or("", |attribute| attribute.value.trim());
        // The value is a word such as `directed`, or a yes or a no. A blank counts as a no.
        let is_yes = if value.is_empty() { Some(false) } else { as_flag(value) };
        let by_yes_or_no = is_yes.map(|is_yes| is_yes == is_yes_one_way(column));
        edge.is_one_way = named_direction(value).or(by_yes_or_no);
        if edge.is_one_way.is_none() {
            // The message quotes at most 40 characters of the value.
            let error = Error::input(format!("`{value:.40}` is no direction that we know"));
            let hint = format!("write `directed` or `undirected` under `{column}`");
            return Err(question(text.blame(edge.written, error.hint(hint))));
        }
        edge.attributes = others.into();
    }
    for (column, is_used) in columns.iter().zip(is_used) {
        if is_used {
            listing.facts.push(format!("`{column}` says which edges lead one way"));
        }
    }
    Ok(())
}

/// The names of the attributes that give a direction on any of `edges`, in the order in which they
/// first do so. If an edge has several of them, the earliest in this order counts.
fn direction_columns(edges: &[ListedEdge<'_>]) -> IndexSet<String> {
    let mut columns = IndexSet::new();
    let mut checked_names = FxHashSet::default();
    for Attribute { name, value } in edges.iter().flat_map(|edge| edge.attributes.iter()) {
        // `type` may also hold kinds of road. Its first value that is not blank decides.
        let is_type = name.eq_ignore_ascii_case(TYPE_COLUMN);
        if (is_type && value.trim().is_empty()) || !checked_names.insert(name) {
            continue;
        }
        if (is_type && named_direction(value).is_some()) || is_about_direction(name) {
            columns.insert(name.to_string());
        }
    }
    columns
}

/// Whether a yes in `column` means that the edge leads one way.
fn is_yes_one_way(column: &str) -> bool {
    !TWO_WAY_COLUMNS.contains(&names::fold(column).as_str())
}

/// Gives the edges the direction that `remarks` state, as in `# An undirected graph`. The remarks
/// are the titles and the comments of the file. They count only if no edge has a direction yet.
pub fn follow_stated_direction<'a>(
    listing: &mut Listing<'_>,
    remarks: impl Iterator<Item = &'a str>,
) {
    let mut claims = Vec::new();
    for remark in remarks {
        let remark = remark.to_lowercase();
        let mut word_before = "";
        let mut rest = remark.as_str();
        while let Some((word, after)) = first_word(rest) {
            if let Some(is_one_way) = named_direction(word) {
                // Both `not directed` and `directed: no` say the opposite of the word.
                let follows_not = ["not", "non", "un"].contains(&word_before);
                let is_denied = follows_not || answers_no(after);
                claims.push(if is_denied { !is_one_way } else { is_one_way });
            }
            word_before = word;
            rest = after;
        }
    }
    // `dedup` leaves a single claim only if all the claims agree.
    claims.dedup();
    if let [is_one_way] = claims[..]
        && listing.edges.iter().all(|edge| edge.is_one_way.is_none())
    {
        listing.set_missing_directions(is_one_way);
        let word = if is_one_way { "directed" } else { "undirected" };
        listing.facts.push(format!("it says that it is {word}"));
    }
}

/// The first word of `text`, and all that comes after it.
fn first_word(text: &str) -> Option<(&str, &str)> {
    let from_word = &text[text.find(char::is_alphanumeric)?..];
    let length =
        from_word.find(|character: char| !character.is_alphanumeric()).unwrap_or(from_word.len());
    Some(from_word.split_at(length))
}

/// Whether `text`, which follows a word such as `directed`, answers it with a no. The `n` of
/// `directed, n=5` and the `no` of `directed, no loops` speak of something else.
fn answers_no(text: &str) -> bool {
    let Some((word, after)) = first_word(text) else { return false };
    let is_last_word = first_word(after).is_none();
    let follows_colon = text.trim_start_matches([' ', '"', '\'']).starts_with([':', '=', '?']);
    // In `directed: n=5`, the `n` is the name of another value.
    let is_itself_a_key = after.trim_start().starts_with([':', '=']);
    as_flag(word) == Some(false) && (is_last_word || (follows_colon && !is_itself_a_key))
}

/// Turns `error` into a doubt that `--directed` or `--undirected` settles.
pub fn question(error: Error) -> Unexplained {
    let answers = vec![vec![Setting::Directed(true)], vec![Setting::Directed(false)]];
    Unexplained { error, answers }
}

/// Settles the direction of a listing whose edges have these `costs`. `given` is what the
/// user chose with `--directed` or `--undirected`.
pub fn find_directions(
    text: &Text,
    listing: &Listing<'_>,
    costs: &[Option<f64>],
    given: Option<bool>,
) -> Result<Directions, Unexplained> {
    let edges = &listing.edges;
    if let Some(is_directed) = given {
        return Ok(Directions { is_directed, ..Directions::default() });
    }
    // If the file states any direction, nothing need be inferred.
    if edges.is_empty() || edges.iter().any(|edge| edge.is_one_way.is_some()) {
        let is_directed = edges.iter().any(|edge| edge.is_one_way == Some(true));
        return Ok(Directions { is_directed, ..Directions::default() });
    }
    let both_ways = Directions { fact: Some("edges lead both ways"), ..Directions::default() };
    let one_way = |fact| {
        let guess = Guess {
            claim: "edges lead one way".to_owned(),
            answer: vec![Setting::Directed(true)],
            rivals: vec![vec![Setting::Directed(false)]],
        };
        Directions { is_directed: true, is_mirrored: false, fact: Some(fact), guess: Some(guess) }
    };
    match (reverse_edges(edges, costs), listing.usual_direction) {
        (ReverseEdges::Complete, _) => Ok(Directions { is_mirrored: true, ..both_ways }),
        (ReverseEdges::Partial, _) => {
            Ok(one_way("edges lead one way, since not all have the same edge back"))
        }
        (ReverseEdges::Absent, UsualDirection::BothWays) => Ok(both_ways),
        (ReverseEdges::Absent, UsualDirection::OneWay) => Ok(one_way("edges lead one way")),
        (ReverseEdges::Absent, UsualDirection::Unknown) => {
            let error = Error::input("the file does not show whether its edges lead one way");
            Err(question(text.blame(edges[0].written, error)))
        }
    }
}

/// How many edges are listed the other way round too.
enum ReverseEdges {
    /// No edge has a reverse.
    Absent,
    /// Some edges have a reverse, or all do but not at the same cost. So the list is directed.
    Partial,
    /// Every edge has a reverse, at the same cost.
    Complete,
}

fn reverse_edges(edges: &[ListedEdge<'_>], costs: &[Option<f64>]) -> ReverseEdges {
    const THERE: usize = 0;
    const BACK: usize = 1;
    // Each pair of nodes has its least cost `THERE` and its least cost `BACK`. The way there starts
    // at the node whose name sorts first. A way that has no edge costs infinity.
    let mut pairs: FxHashMap<(&str, &str), [f64; 2]> = FxHashMap::default();
    pairs.reserve(edges.len());
    for (edge, cost) in edges.iter().zip(costs) {
        // An edge with no cost only states another edge again, to colour it for example.
        let Some(cost) = cost else { continue };
        let (pair, way) = match edge.from.cmp(&edge.to) {
            std::cmp::Ordering::Less => ((&*edge.from, &*edge.to), THERE),
            std::cmp::Ordering::Greater => ((&*edge.to, &*edge.from), BACK),
            // A loop shows nothing about direction.
            std::cmp::Ordering::Equal => continue,
        };
        let least = &mut pairs.entry(pair).or_insert([f64::INFINITY; 2])[way];
        *least = least.min(*cost);
    }
    if !pairs.values().any(|[there, back]| there.is_finite() && back.is_finite()) {
        ReverseEdges::Absent
    } else if pairs.values().all(|[there, back]| there == back) {
        ReverseEdges::Complete
    } else {
        ReverseEdges::Partial
    }
}
