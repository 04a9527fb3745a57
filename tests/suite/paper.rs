//! Figures for paper: fair sheets, books, and printed widths.

use std::collections::BTreeSet;

use mazereel::Loader;

use crate::support::{assert_has, refusal, rendered, solved};

const EXAM: &str = "grid: 6x4\ngenerator: {algorithm: scatter, density: 0.2}\n\
                    terrain: {random: [1, 3]}\n";

#[test]
fn every_sheet_of_a_class_is_as_hard_as_required_and_no_two_are_the_same() {
    let yaml = format!("{EXAM}require: {{expanded: 12..14, cost: ..16}}\nmatrix: {{seed: 1..60}}");
    let mut maps = BTreeSet::new();
    let mut kept = 0;
    for (scene, seed) in Loader::new().load_yaml("exam", &yaml).unwrap().iter().zip(1..) {
        let drawn = mazereel::solve(scene).unwrap().remove(0);
        // The seed that was drawn makes the same maze with no `require`.
        let plain = format!("{EXAM}seed: {}\noutputs: a.txt", drawn.seed);
        let solution = &solved(&plain).solutions[0];
        assert_eq!(solution.path(), drawn.solutions[0].path());
        assert!(
            (12..=14).contains(&solution.expanded) && solution.cost().unwrap().to_f64() <= 16.0
        );
        maps.insert(rendered(&plain));

        let own = &solved(&format!("{EXAM}seed: {seed}")).solutions[0];
        let fits = (12..=14).contains(&own.expanded) && own.cost().unwrap().to_f64() <= 16.0;
        assert_eq!(drawn.seed == seed, fits);
        kept += usize::from(fits);
    }
    assert!(maps.len() == 60 && (1..60).contains(&kept));
}

#[test]
fn a_range_may_be_open_a_list_or_one_number() {
    for (range, lengths) in
        [("30..", 30..=48), ("..12", 12..=12), ("[20, 22]", 20..=22), ("24", 24..=24)]
    {
        let maze =
            solved(&format!("{{grid: 7, generator: backtracker, require: {{length: {range}}}}}"));
        assert!(lengths.contains(&maze.solutions[0].length().unwrap()), "{range}");
    }
    for range in ["14..12", "..", "12...14", "many", "-3..4", "[1, 2, 3]", "nan"] {
        let error = refusal(&format!("{{grid: 7, require: {{length: {range}}}}}"));
        assert_has(error.message(), "a range");
    }
}

#[test]
fn a_requirement_that_nothing_meets_says_what_was_seen() {
    let maze = "grid: 3\ngenerator: backtracker\n";
    for (yaml, finding, hint) in [
        (format!("{maze}require: {{length: 20..}}"), "length ran from 4 to 8", "a range within"),
        (format!("{maze}require: {{length: 8, cost: 4}}"), "cost ran from 4 to 8", "all at once"),
        ("grid: 3\n\nrequire: {length: 9}".to_owned(), "length was always 4", "`generator`"),
        ("grid: 3x1\nwalls: [1, 0]\nrequire: {cost: 2}".to_owned(), "never a path", "`generator`"),
        (format!("{maze}require: {{length: 4}}\nsolvers: []"), "needs a solver", "`solvers`"),
    ] {
        let error = refusal(&yaml);
        assert_has(error.message(), finding);
        assert_has(error.help().unwrap(), hint);
        assert_eq!(error.location().unwrap().1, 3);
    }
}
