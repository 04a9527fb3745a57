//! Damaged files of every text format are read or refused, and never panic.
//!
//! `MAZEREEL_FUZZ_SECONDS=600` goes on to further seeds for that long.

use std::time::{Duration, Instant};

use super::reading::load;
use crate::support::dice::cases;

/// So many cases are always run.
const USUAL_CASES: usize = 1500;

const SAMPLES: [&str; 27] = [
    "Title\n3 2\nS.#\n.2G\n\nmoves: 8\ncosts:\n1 2 1\n1 1 1\n",
    "sep=;\n;0;1;2\n0;0;1;0\n1;0;\"1,5\";2\n",
    "4 4 4 4 4\n4 2 0 3 4\n4 1 1 1 4\n4 4 4 4 4\n",
    "{\"maze\": [[0,1,0],[0,0,0]], /* é */ \"start\": [0,1], \"goal\": {\"x\": 2, \"y\": 0}}",
    "[[{\"n\":1,\"e\":0,\"s\":1,\"w\":1},{\"n\":1,\"e\":1,\"s\":1,\"w\":0}]]",
    "[3,4]\n(0,0)\n(3,0) | (3,2)\n(1,0,1,2)\n",
    "type octile\nheight 2\nwidth 3\nmap\n..T\nGS.\n",
    "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n",
    " _ _\n| | |\n|_ _|\n",
    "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n",
    "913\n802\nC46\n\n0,0\n2,2\nEESS\n",
    "%%%%%\n%P%.%\n%o  %\n%%%%%\n",
    "Roads,,\n,from,to,km,oneway\n0,S,\"Bath, \"\"UK\"\"\",3,yes\n1,Pier #2,G,1.5,no # toll\n",
    "# directed\n3\n3\n0 1 5\n1 0 5\n1 2 5\n",
    "S → Zürich: 2\nZürich -- 'G' (3)\nA-B 3\n",
    "(0, 0) (1, 0) {'weight': np.float64(1.0)}\n(1, 0) S {}\n",
    "edges = [('S', 'A', 3), ('A', 'G', {'w': 1})]\nstart = 'S'\n",
    "S: [('A', 3), ('G', 5)]\nA -> G(1)\nG:\n",
    "1\t2,7\t3,9\n2\t1,7\n3 1 9\n",
    "graph = {'S': {'A': 3}, 'A': [('G', 1)], (0, 1): set(['S'])}\nh = {'S': 2}\n",
    ",S,A,G\nS,0,1,inf\nA,1,,2\nG,∞,2,0\n",
    "[[0, 3, 5], [3, 0, 1], [5, 1, 0]]",
    "{\"directed\": true, \"nodes\": [{\"id\": \"\\u00e9\", \"x\": 1, \"y\": 2}, [0, 1]], \"links\": [{\"source\": 0, \"target\": 1}]}",
    "c roads\np sp 3 2\na 1 2 3\na 2 3 4\n",
    "strict digraph é { edge [len=2] S -> {A:n \"b\\\"\"} [label=<<b>1</b>>] A -> G [dir=back, w=\"1\" + \"2\"] }",
    "<graphml><key id='w' attr.name='weight'><default>1</default></key><graph><node id='S'/><node id='G'/><edge source='S' target='G'><data key='w'>2</data></edge></graph></graphml>",
    "Nodes:\n1: (0,0)\n2: (1,3)\nEdges:\n(1,2): 4\nOrigin:\n1\nDestinations:\n2\n",
];

#[test]
fn a_damaged_file_never_panics() {
    let seconds = std::env::var("MAZEREEL_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let formats =
        ["edges", "adjacency", "matrix", "node-link", "dimacs", "table", "blocks", "wall-lines"];
    let mut count = 0;
    let mut read = 0;
    for mut dice in cases(u64::MAX) {
        if count >= USUAL_CASES && Instant::now() >= end {
            break;
        }
        let content = dice.damaged(&SAMPLES);
        let settings = match dice.roll(0..=3) {
            0 => vec![("map.format", dice.pick(&formats))],
            1 => vec![("start", dice.pick(&["S", "1", "[0, 0]"])), ("goal", "random")],
            _ => Vec::new(),
        };
        // Printing a refusal points into the file, which is one more chance to go wrong.
        let attempt = || load(&content, &settings).map(drop).map_err(|error| error.to_string());
        let outcome = std::panic::catch_unwind(attempt);
        let outcome = outcome.unwrap_or_else(|_| panic!("{content:?} with {settings:?}"));
        count += 1;
        read += usize::from(outcome.is_ok());
    }
    println!("{count} files, of which {read} were read");
    assert!(20 * read > count, "only {read} of {count} files got through a reader");
}
