//! Every option that a refusal offers can be pasted, and gives what was promised.
#![cfg(unix)]

use serde_json::Value;

use super::reading::{offers, solve_in_shell};
use crate::support::Folder;
use crate::support::dice::{Dice, cases};

/// A table of a few values, some of which a shell or YAML would mangle.
fn doubtful_table(dice: &mut Dice) -> String {
    let grounds: &[&str] = dice.pick(&[
        &["0", "1", "1"][..],
        &["0", "1", "4", "4"],
        &["0", "255"],
        &["-1", "0", "1"],
        &["#", ".", "$", "'"],
        &["k", "z", "-"],
        &["0", "1", ""],
        &["null", "0", "0"],
    ]);
    let width = dice.roll(4..=6) as usize;
    let mut cells: Vec<&str> = (0..width * 4).map(|_| dice.pick(grounds)).collect();
    for mark in dice.pick(&[&[][..], &["8", "9"], &["S", "G"], &["m", "&"]]) {
        let index = dice.roll(0..=cells.len() as u32 - 1) as usize;
        cells[index] = mark;
    }
    let rows: Vec<String> = cells.chunks(width).map(|row| row.join(",")).collect();
    rows.join("\n")
}

/// A graph whose costs, direction or format the file leaves open, and the options for its ends.
fn doubtful_graph(dice: &mut Dice) -> (String, &'static str) {
    let kind = dice.roll(0..=3);
    let titles = dice.pick(&["km,minutes", "Year built,it's $5", "-x,lanes"]);
    let mut lines = Vec::new();
    for (from, to) in [(1, 2), (2, 3), (3, 4), (1, 3), (4, 2)] {
        let cost = dice.roll(1..=9);
        lines.push(match kind {
            0 => format!("{from},{to},{cost},{}", dice.roll(1..=9)),
            1 => {
                format!("{from} -> {to} [len={cost}, weight={}, arrowhead=none]", dice.roll(1..=9))
            }
            _ => format!("{from} {to} {cost}"),
        });
    }
    let body = lines.join("\n");
    let ends = dice.pick(&["--start 1 --goal 4", "--start 4 --goal 1"]);
    match kind {
        0 => (format!("from,to,{titles}\n{body}"), ends),
        1 => (format!("digraph {{\n{body}\n}}"), ends),
        2 => (format!("1 2:{} 3:4\n2 4:1\n3 4:2\n4", dice.roll(1..=9)), ends),
        _ => (body, ""),
    }
}

#[test]
fn every_offer_gives_what_it_promised() {
    let folder = Folder::new();
    let mut pasted = 0;
    for mut dice in cases(70) {
        let (content, ends) = if dice.one_in(3) {
            doubtful_graph(&mut dice)
        } else {
            (doubtful_table(&mut dice), dice.pick(&["", "", "--start 0,0 --goal 3,3"]))
        };
        folder.write("map.txt", &content);
        let solve = |options: &str| {
            solve_in_shell(&folder, "map.txt", &format!("dijkstra {ends} {options}"))
        };
        for offer in offers(&solve("").stderr) {
            pasted += 1;
            let ran = solve(&offer.options);
            let case =
                format!("{content}\n{ends} {}: {}\n{}", offer.options, offer.promise, ran.stderr);
            let Some((size, path)) = offer.promise.split_once(", ") else {
                assert!(ran.stderr.contains("the graph needs a start"), "{case}");
                continue;
            };
            if path == "without the ends that were given" {
                assert!(ran.stderr.contains("is in a wall"), "{case}");
                continue;
            }
            let solved: Value =
                serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{case}"));
            let found_size = match solved.get("nodes") {
                Some(nodes) => format!("{nodes} nodes and {} edges", solved["edges"]),
                None => format!("{}x{}", solved["width"], solved["height"]),
            };
            let found_path = match solved["results"][0]["cost"].as_f64() {
                Some(cost) => format!("a path of {cost}"),
                None => "no path".to_owned(),
            };
            assert_eq!((&*found_size, &*found_path), (size, path), "{case}");
        }
    }
    assert!(pasted > 100, "only {pasted} offers were made");
}
