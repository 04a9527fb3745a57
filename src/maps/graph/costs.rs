//! Which attribute of the edges is their cost, and what each edge costs.
//!
//! The name of that attribute is called the key. An amount is a number, perhaps with a unit.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::attributes::{
    DecimalSigns, WRITE_A_NUMBER, as_number, blame_value, find, find_even_empty,
};
use super::directions;
use super::listing::{ListedEdge, Listing, Purpose};
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::text::{Text, counted};
use crate::maps::doubt::Unexplained;
use crate::maps::options::{NO_WEIGHT, Setting};

/// The usual names of a cost, in groups. A name in an earlier group is surer to mean the cost, and
/// names in one group rank equally.
const COSTS_IN_DATA: [&[&str]; 4] =
    [&["cost"], &["weight"], &["length", "distance", "dist", "len"], &["value"]];
/// The groups for a DOT file. There people write costs as labels, and `weight` may only steer the
/// layout.
const COSTS_IN_DRAWINGS: [&[&str]; 4] =
    [&["cost"], &["label"], &["weight", "length", "distance", "dist", "len"], &["value"]];

/// An attribute with one of these words in its name, such as `Distance (km)`, may be the cost.
#[rustfmt::skip]
const MEASURES: [&str; 35] = [
    "cost", "costs", "weight", "weights", "w", "wt", "length", "len", "distance", "distances",
    "dist", "d", "km", "kms", "kilometres", "kilometers", "miles", "mi", "metres", "meters",
    "time", "duration", "seconds", "minutes", "mins", "hours", "price", "fare", "toll", "latency",
    "delay", "label", "xlabel", "headlabel", "taillabel",
];

/// These attributes only number an edge, or say how to draw it. The empty name is pandas' index.
#[rustfmt::skip]
const BOOKKEEPING: [&str; 50] = [
    "", "unnamed:0", "id", "edgeid", "index", "key", "osmid", "color", "colour", "colorscheme",
    "fillcolor", "fontcolor", "fontname", "fontsize", "penwidth", "style", "arrowhead",
    "arrowtail", "arrowsize", "arrows", "dir", "constraint", "minlen", "decorate", "pos", "lp",
    "xlp", "headlp", "taillp", "labelangle", "labeldistance", "labelfloat", "labelfontcolor",
    "labelfontname", "labelfontsize", "headport", "tailport", "headclip", "tailclip", "lhead",
    "ltail", "samehead", "sametail", "tooltip", "url", "href", "class", "r", "g", "b",
];

/// This many values of an attribute are enough to tell whether it holds numbers.
const SAMPLE: usize = 1000;

/// The cost of each edge of a listing.
pub struct EdgeCosts {
    /// `None` stands for a repeat of another edge, which the file lists only to colour it, say.
    pub by_edge: Vec<Option<f64>>,
    /// What was inferred, in phrases for the user.
    pub facts: Vec<String>,
    /// The attributes that were not used.
    pub unused: Vec<String>,
}

/// What the first values of one attribute are like.
#[derive(Default)]
struct Tally {
    /// How many are not empty.
    filled: usize,
    /// How many are a number, with or without a unit.
    amounts: usize,
    /// How many have a word that begins with a digit, even if they are no amount, as with `3/5`.
    with_numbers: usize,
}

impl Tally {
    fn add(&mut self, value: &str) {
        if value.trim().is_empty() || self.filled == SAMPLE {
            return;
        }
        self.filled += 1;
        if Amount::parse(value).is_some() {
            self.amounts += 1;
        }
        let mut words = value.split(|character: char| !character.is_alphanumeric());
        if words.any(|word| word.starts_with(char::is_numeric)) {
            self.with_numbers += 1;
        }
    }

    /// Whether at least half of the values are amounts. The others are then taken for mistakes.
    fn is_mostly_amounts(&self) -> bool {
        self.amounts > 0 && 2 * self.amounts >= self.filled
    }
}

type Tallies<'a> = IndexMap<&'a str, Tally, FxBuildHasher>;

/// Finds the costs. `wanted` is the attribute that the user named, if any.
pub fn find_costs(
    text: &Text,
    listing: &Listing<'_>,
    wanted: Option<&str>,
) -> Result<EdgeCosts, Unexplained> {
    let mut tallies = Tallies::default();
    for edge in &listing.edges {
        for attribute in edge.attributes.iter() {
            tallies.entry(&attribute.name).or_default().add(&attribute.value);
        }
    }
    let key = match wanted {
        Some(wanted) => named_key(&tallies, wanted)?,
        None => likeliest_key(text, listing, &tallies)?,
    };
    let mut costs = match key {
        Some(key) => read_costs(text, &listing.edges, key)?,
        None => EdgeCosts {
            by_edge: vec![Some(1.0); listing.edges.len()],
            facts: Vec::new(),
            unused: Vec::new(),
        },
    };
    // A user who chose the attribute need not be told of that choice, or of the other attributes.
    if wanted.is_some() {
        return Ok(costs);
    }
    match key {
        None => costs.facts.push("every edge costs 1".to_owned()),
        // The user need not be told that `cost` is the cost.
        Some("cost") => {}
        Some(key) => costs.facts.insert(0, format!("`{key}` is the cost")),
    }
    for (&name, tally) in &tallies {
        let is_cost = key.is_some_and(|key| key.eq_ignore_ascii_case(name));
        if tally.filled > 0 && !is_cost && !has_other_meaning(name) {
            costs.unused.push(name.to_owned());
        }
    }
    Ok(costs)
}

/// The attribute that the user means by `wanted`, or `None` if every edge is to cost 1.
fn named_key<'a>(tallies: &Tallies<'a>, wanted: &str) -> Result<Option<&'a str>> {
    if wanted.eq_ignore_ascii_case(NO_WEIGHT) {
        return Ok(None);
    }
    if let Some((&exact, _)) = tallies.get_key_value(wanted) {
        return Ok(Some(exact));
    }
    let found = if tallies.is_empty() {
        let message = format!("no edge has an attribute, so none has `{wanted}`");
        Err(Error::input(message).hint("remove `weight`"))
    } else {
        names::pick("attribute", wanted, tallies.keys().map(|&name| (name, Some(name))))
    };
    found.map_err(|error| error.about("graph.weight"))
}

/// Whether an attribute is known to mean something other than a cost.
fn has_other_meaning(name: &str) -> bool {
    BOOKKEEPING.contains(&names::fold(name).as_str()) || directions::is_about_direction(name)
}

/// Whether `name` sounds like something that a route could add up, such as `Distance (km)`.
fn is_measure(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = name.split(|character: char| !character.is_alphabetic());
    // A speed in `km/h` is no distance, and the time of day is no duration.
    let is_speed_or_clock_time =
        ["/", "speed", "start", "end", "stamp"].iter().any(|part| name.contains(part));
    !is_speed_or_clock_time && words.any(|word| MEASURES.contains(&word))
}

fn is_coordinate(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut words = name.split(|character: char| !character.is_alphabetic());
    words.any(|word| ["x", "y", "lat", "lon", "lng", "latitude", "longitude"].contains(&word))
}

/// The attribute that the file itself singles out as the cost, or `None` if no attribute could be
/// the cost.
fn likeliest_key<'a>(
    text: &Text,
    listing: &Listing<'_>,
    tallies: &Tallies<'a>,
) -> Result<Option<&'a str>, Unexplained> {
    let mut numeric = Vec::new();
    let mut candidates = Vec::new();
    for (&name, tally) in tallies {
        let is_numeric =
            tally.is_mostly_amounts() && !has_other_meaning(name) && !is_coordinate(name);
        if is_numeric {
            numeric.push(name);
        }
        // An attribute that holds text is a candidate too, so that `weight=heavy` is reported as
        // a fault. A label is the exception, since text is no fault there.
        if is_numeric || (tally.filled > 0 && !name.eq_ignore_ascii_case("label")) {
            candidates.push(name);
        }
    }
    let mut likeliest = surest_cost_names(&candidates, listing.purpose);
    if likeliest.is_empty() {
        likeliest = numeric.iter().copied().filter(|name| is_measure(name)).collect();
    }
    // If all the likeliest attributes hold the same numbers, it does not matter which is taken.
    if let [first, others @ ..] = &likeliest[..]
        && others.iter().all(|other| have_same_numbers(&listing.edges, first, other))
    {
        return Ok(Some(first));
    }

    // No attribute stands out, so the user is asked, unless none could be the cost. Even a label
    // such as `3/5` could be, since it may hold a cost in a form that cannot be read here.
    let may_hold_costs = |name: &str| is_measure(name) && tallies[name].with_numbers > 0;
    let doubtful = numeric.first().or(tallies.keys().find(|name| may_hold_costs(name)));
    let Some(doubtful) = doubtful else { return Ok(None) };
    let error = match numeric.len() {
        0 => Error::input(format!("`{doubtful}` holds numbers, but not one for each edge"))
            .hint("write each cost as a plain number"),
        1 => Error::input(format!("the file does not say whether `{doubtful}` is the cost")),
        _ => Error::input("the file does not say which of its numbers are the costs"),
    };
    let first_use = listing.edges.iter().find(|edge| find(&edge.attributes, doubtful).is_some());
    let error = text.blame(first_use.map_or("", |edge| edge.written), error);
    // The likeliest are offered first, since `false` sorts before `true`.
    numeric.sort_by_key(|name| !likeliest.contains(name));
    numeric.push(NO_WEIGHT);
    let answers = numeric.iter().map(|&name| vec![Setting::Weight(name.to_owned())]).collect();
    Err(Unexplained { error, answers })
}

/// Finds the first group of usual names that holds any of `candidates`, and gives the candidates
/// that are in that group.
fn surest_cost_names<'a>(candidates: &[&'a str], purpose: Purpose) -> Vec<&'a str> {
    let groups = match purpose {
        Purpose::Data => COSTS_IN_DATA,
        Purpose::Drawing => COSTS_IN_DRAWINGS,
    };
    for group in groups {
        let mut in_group = candidates.to_vec();
        in_group.retain(|name| group.iter().any(|usual| name.eq_ignore_ascii_case(usual)));
        if !in_group.is_empty() {
            return in_group;
        }
    }
    Vec::new()
}

fn have_same_numbers(edges: &[ListedEdge<'_>], key: &str, other: &str) -> bool {
    let number =
        |edge: &ListedEdge<'_>, key| Some(Amount::parse(find(&edge.attributes, key)?)?.number);
    edges.iter().all(|edge| number(edge, key) == number(edge, other))
}

/// A number, perhaps with a unit, as in `12 km` or `$3`.
struct Amount<'a> {
    number: f64,
    /// The number as it is written, without the unit.
    digits: &'a str,
    unit: &'a str,
}

impl<'a> Amount<'a> {
    fn parse(value: &'a str) -> Option<Self> {
        if let Some(number) = as_number(value) {
            return Some(Self { number, digits: value, unit: "" });
        }
        let value = value.trim();
        let is_in_unit = |character: char| character.is_alphabetic() || "$€£¥".contains(character);
        let before_unit = value.trim_end_matches(is_in_unit);
        if let Some(number) = as_number(before_unit) {
            return Some(Self { number, digits: before_unit, unit: &value[before_unit.len()..] });
        }
        // The unit may also come first, as in `w=3` or `$3`. It must then end in a symbol, since
        // `e3` is a name.
        let number_start =
            value.find(|character: char| character.is_ascii_digit() || character == '-')?;
        let (unit, digits) = value.split_at(number_start);
        if unit.trim_end().ends_with(['=', ':', '$', '€', '£', '¥']) {
            Some(Self { number: as_number(digits)?, digits, unit: unit.trim_end() })
        } else {
            None
        }
    }
}

/// Reads the attribute `key` of each edge.
fn read_costs(text: &Text, edges: &[ListedEdge<'_>], key: &str) -> Result<EdgeCosts> {
    let mut by_edge = Vec::with_capacity(edges.len());
    let mut column = CostColumn::default();
    for edge in edges {
        let Some(value) = find(&edge.attributes, key) else {
            by_edge.push(None);
            continue;
        };
        let cost = column.read(value);
        by_edge.push(Some(cost.map_err(|error| blame_value(text, value, edge.written, error))?));
    }
    let mut costs = EdgeCosts { by_edge, facts: Vec::new(), unused: Vec::new() };
    if costs.by_edge.contains(&None) {
        settle_missing_costs(text, edges, key, &mut costs)?;
    }
    Ok(costs)
}

/// Reads costs one by one, and sees that they are all written in the same way.
#[derive(Default)]
struct CostColumn<'a> {
    /// The unit of the first cost, which is empty for a plain number.
    unit: Option<&'a str>,
    decimal_signs: DecimalSigns,
}

impl<'a> CostColumn<'a> {
    fn read(&mut self, value: &'a str) -> Result<f64> {
        let Some(Amount { number, digits, unit }) = Amount::parse(value) else {
            let error = Error::input(format!("expected a cost, found `{value:.40}`"));
            return Err(error.hint(WRITE_A_NUMBER));
        };
        let first_unit = *self.unit.get_or_insert(unit);
        if !first_unit.eq_ignore_ascii_case(unit) {
            let error = Error::input(format!("`{value:.40}` has another unit than the first cost"));
            return Err(error.hint("write every cost as a plain number, in one unit"));
        }
        self.decimal_signs.check(digits)?;
        Ok(number)
    }
}

/// Deals with each edge that has no cost: it repeats another edge, or it is given the cost 1.
/// Both cases are noted in `costs.facts`. Fails at the first edge for which neither is right.
fn settle_missing_costs(
    text: &Text,
    edges: &[ListedEdge<'_>],
    key: &str,
    costs: &mut EdgeCosts,
) -> Result<()> {
    let mut priced_pairs = FxHashSet::default();
    for (edge, cost) in edges.iter().zip(&costs.by_edge) {
        if cost.is_some() {
            priced_pairs.insert((&edge.from, &edge.to));
            if edge.is_one_way == Some(false) {
                priced_pairs.insert((&edge.to, &edge.from));
            }
        }
    }
    // networkx takes a missing `weight` to be 1, and Graphviz does so for both `weight` and `len`.
    let has_default = key == "weight" || key == "len";
    let mut restated = 0;
    let mut defaulted = 0;
    for (edge, cost) in edges.iter().zip(&mut costs.by_edge) {
        if cost.is_some() {
            continue;
        }
        // An empty value, such as a blank in a column of costs, does not count as left out, since
        // it is more likely a mistake.
        let is_left_out = find_even_empty(&edge.attributes, key).is_none();
        // No search follows a loop, so a loop needs no cost in the file.
        let is_loop = edge.from == edge.to;
        if is_left_out && priced_pairs.contains(&(&edge.from, &edge.to)) {
            restated += 1;
        } else if (is_left_out && has_default) || is_loop {
            defaulted += 1;
            *cost = Some(1.0);
        } else {
            let error = Error::input(format!("this edge has no `{key}`, and others have one"));
            return Err(text.blame(edge.written, error.hint("give every edge its cost")));
        }
    }
    if restated > 0 {
        costs.facts.push(format!("{} stated again with no new cost", counted(restated, "edge")));
    }
    if defaulted > 0 {
        costs.facts.push(format!("{} with no cost taken to cost 1", counted(defaulted, "edge")));
    }
    Ok(())
}
