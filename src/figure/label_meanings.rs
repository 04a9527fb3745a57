//! What each label on the cells means, in a few words. The legend or the key prints them.

use super::cells::LabelPlaces;
use super::{Label, Style};
use crate::space::Factor;
use crate::trace::{Approach, Frontier, Measure, Origin, Solution};
use crate::words::{Words, say};

/// If the largest group that shares a meaning has more solvers than this, the group is called "the
/// others" and its solvers are not named.
const MOST_NAMED: usize = 2;

/// A few words on each label that has something to show, in the order of the labels. A label to
/// which the solvers give different meanings is listed once for each meaning.
pub fn label_meanings(
    style: &Style,
    solutions: &[&Solution],
    places: LabelPlaces,
) -> Vec<(Label, String)> {
    let words = &style.words;
    let any = |test: fn(&Solution) -> bool| solutions.iter().any(|solution| test(solution));
    let has_g = any(|solution| solution.kind.g_measure.is_some());
    // A question sheet prints the estimates that a solver can give in advance, for every cell.
    // Any other picture has an h only if the search itself used estimates.
    let has_h = if style.has_cells_to_fill_in {
        any(|solution| solution.estimates.is_some())
    } else {
        any(|solution| solution.kind.has_estimates)
    };
    let has_parents = any(|solution| solution.kind.has_frontier());

    let mut meanings = Vec::new();
    for &label in &style.labels {
        let texts = match (label, places) {
            (Label::G, _) if has_g => by_solver(solutions, meaning_of_g, words),
            (Label::H, _) if has_h => vec![words.get(meaning_of_h(solutions))],
            (Label::F, _) if has_g => by_solver(solutions, formula_of_f, words),
            (Label::Times, _) => vec![words.get("label-of-times")],
            (Label::Order, _) => vec![words.get("label-of-order")],
            // These two need explaining only in the corners of cells. Where labels stand beside a
            // node, a cost is printed on its edge and a parent is named.
            (Label::Cost, LabelPlaces::InCorners) => vec![words.get("label-of-cost")],
            (Label::Parent, LabelPlaces::InCorners) if has_parents => vec![label.in_words(words)],
            _ => continue,
        };
        meanings.extend(texts.into_iter().map(|text| (label, text)));
    }
    meanings
}

/// The solvers that give a label the same meaning.
struct Group {
    meaning: String,
    solvers: Vec<String>,
}

/// A text for each different meaning that `describe` gives for the `solutions`. If there are
/// several meanings, each text names its solvers, as in "= h in Greedy best-first".
fn by_solver(
    solutions: &[&Solution],
    describe: fn(&Solution, &Words) -> Option<String>,
    words: &Words,
) -> Vec<String> {
    let mut groups: Vec<Group> = Vec::new();
    for solution in solutions {
        let Some(meaning) = describe(solution, words) else { continue };
        // An entry of the legend is one line, but a label may hold line breaks.
        let solver = solution.caption.text(words).lines().collect::<Vec<_>>().join(" ");
        match groups.iter_mut().find(|group| group.meaning == meaning) {
            Some(group) if group.solvers.contains(&solver) => {}
            Some(group) => group.solvers.push(solver),
            None => groups.push(Group { meaning, solvers: vec![solver] }),
        }
    }
    if let [only] = &groups[..] {
        return vec![only.meaning.clone()];
    }
    // The largest group comes last, so that it can be called "the others".
    groups.sort_by_key(|group| group.solvers.len());
    let mut texts = Vec::new();
    for (index, Group { meaning, solvers }) in groups.iter().enumerate() {
        let is_largest = index + 1 == groups.len();
        texts.push(if is_largest && solvers.len() > MOST_NAMED {
            say!(words, "label-in-others", meaning = meaning)
        } else {
            say!(words, "label-in", meaning = meaning, solvers = words.list(solvers, "list-and"))
        });
    }
    texts
}

fn meaning_of_g(solution: &Solution, words: &Words) -> Option<String> {
    // A search such as D* Lite prints two costs on a cell, as `g/rhs`. This text begins with the
    // slash, since the key puts the letter g before it.
    if solution.search.facts().has_rhs {
        return Some(words.get("label-g-and-rhs"));
    }
    Some(words.get(match (solution.kind.g_measure?, solution.kind.origin) {
        (Measure::Cost, Origin::Goals) => "label-cost-to-goal",
        (Measure::Moves, Origin::Goals) => "label-moves-to-goal",
        (Measure::Cost, _) => "label-cost-so-far",
        (Measure::Moves, _) => "label-moves-so-far",
    }))
}

/// The id of the catalogue's entry that says what h means.
///
/// A search that is repaired, as in D* Lite, runs from the goal, so its h estimates the cost to the
/// walker. The entry for that case adds `km`, which is D* Lite's name for a sum that makes up for
/// the walker's moves since the first plan.
fn meaning_of_h(solutions: &[&Solution]) -> &'static str {
    let is_repaired = |solution: &&Solution| solution.kind.approach == Approach::Repair;
    if solutions.iter().all(is_repaired) {
        "label-estimate-to-walker"
    } else if solutions.iter().any(is_repaired) {
        "label-estimate-of-rest"
    } else {
        "label-estimate-to-goal"
    }
}

/// How a solver works out its f, such as g + h.
fn formula_of_f(solution: &Solution, words: &Words) -> Option<String> {
    // A solver with no g has no f either.
    let has_g = solution.kind.g_measure.is_some();
    if !has_g {
        return None;
    }
    let priority = solution.priority;
    let id = if solution.search.facts().has_rhs {
        "label-f-is-repaired"
    } else if priority.frontier == Frontier::LowestH {
        "label-f-is-h"
    } else if priority.frontier == Frontier::LowestG || !solution.kind.has_estimates {
        "label-f-is-g"
    } else if priority.weight == Factor::ONE {
        "label-f-is-sum"
    } else {
        "label-f-is-weighted"
    };
    Some(say!(words, id, weight = words.short_number(priority.weight)))
}
