//! Graph files, and telling them from maps of cells.

use mazereel::{Scene, Solved};

use crate::support::{Folder, assert_has, corpus};

fn load(content: &str, settings: &[(&str, &str)]) -> mazereel::Result<(Scene, Solved)> {
    let settings = [&[("start", "random"), ("goal", "random")], settings].concat();
    let scene = super::reading::load(content, &settings)?;
    mazereel::solve(&scene).map(|mut mazes| (scene, mazes.remove(0)))
}

/// Such as `A>B 3; B>C 1`, with `-` where edges lead both ways.
#[track_caller]
fn edges(content: &str, settings: &[(&str, &str)]) -> String {
    let grid =
        load(content, settings).unwrap_or_else(|error| panic!("{error}\n{content}")).1.maze.grid;
    let Some(graph) = grid.graph() else { return "cells".to_owned() };
    let sign = if graph.is_directed() { '>' } else { '-' };
    let edge = |edge: &mazereel::mazes::Edge| {
        format!("{}{sign}{} {}", grid.describe(edge.from), grid.describe(edge.to), edge.cost)
    };
    graph.edges().iter().map(edge).collect::<Vec<_>>().join("; ")
}

fn graphml(keys: &str, graph: &str) -> String {
    format!(
        "<?xml version='1.0'?>\n<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>{keys}\n{graph}</graphml>"
    )
}

#[test]
fn a_short_name_alone_on_the_first_line_is_a_node_in_any_script() {
    for name in ["XY", "Ö1", "東"] {
        let (_, solved) = load(&format!("{name}\nA B 3\nB C 1\nA C 5"), &[]).unwrap();
        assert_eq!(solved.maze.grid.node_names().len(), 4, "{name}");
    }
}

#[test]
fn the_last_number_inside_a_nested_name_is_no_cost() {
    assert_eq!(edges("A -> ((0, 1), 2)\nA -> B", &[]), "A>((0, 1), 2) 1; A>B 1");
}

#[test]
fn a_title_of_two_words_is_no_header_above_an_index() {
    let settings = [("map.format", "edges")];
    let rows = "0  1  2\n1  2  3\n2  3  1";
    assert_eq!(edges(&format!("Weighted graph\n{rows}"), &settings), "0-1 2; 1-2 3; 2-3 1");
    for header in ["from to", "   x  y"] {
        assert_eq!(edges(&format!("{header}\n{rows}"), &settings), "1-2 1; 1-3 1; 2-3 1");
    }
}

#[test]
fn a_number_is_part_of_a_name_where_the_lines_begin_with_such_names() {
    let chain = "Room 1>Room 2 1; Room 2>Room 3 1";
    let fork = "Room 1>Room 2 1; Room 1>Room 3 1; Room 2>Room 3 1";
    let priced = "Room 1>Room 2 5; Room 2>Room 3 4";
    for (content, expected) in [
        ("Room 1 - Room 2\nRoom 2 - Room 3", "Room 1-Room 2 1; Room 2-Room 3 1"),
        ("Room 1 -> Room 2\nRoom 2 -> Room 3", chain),
        ("Room 1 -> Room 2\nRoom 2 -> Room 3\nRoom 4", chain),
        ("Room 1: Room 2\nRoom 2: Room 3", chain),
        ("Room 1: Room 2, Room 3\nRoom 2: Room 3", fork),
        ("Room 1: Room 2 Room 3\nRoom 2: Room 3", fork),
        ("Room 1 -> Room 2 5\nRoom 2 -> Room 3 4", priced),
        ("Room 1 -> Room 2,5\nRoom 2 -> Room 3,4", priced),
        ("Room 1: Room 2 5\nRoom 2: Room 3 4", priced),
        ("S -> Hall,3\nHall -> Room 2,5", "Hall>Room 2 5; S>Hall 3"),
        ("A -> A 2 5\nA 2 -> \"A\" 2", "A>A 2 5; A 2>A 2"),
    ] {
        assert_eq!(edges(content, &[]), expected, "{content}");
    }
    for content in ["Room -> Room 2\nRoom 2 -> Hall 1", "Room: Room 2, Hall 3\nRoom 2: Hall 1"] {
        assert_has(load(content, &[]).unwrap_err().message(), "or a part of the name");
    }
}

#[test]
fn a_cost_after_an_arrow_may_have_a_decimal_comma() {
    for content in ["S -> A 2,5\nA -> G 1,5\nS -> G 9", "S: A 2,5; G 9\nA: G 1,5"] {
        assert_eq!(edges(content, &[]), "A>G 1.5; S>A 2.5; S>G 9", "{content}");
    }
    let gates = load("Hall -> Gate 1,3\nHall -> Gate 2,5", &[]);
    assert_has(gates.unwrap_err().message(), "or a part of the name");
    let as_edges = [("map.format", "edges")];
    assert_eq!(edges("Hall -> \"Gate\" 1,3", &as_edges), "Hall>Gate 1.3");
    assert_eq!(edges("Hall -> \"Gate 1\",3", &as_edges), "Hall>Gate 1 3");
    assert_has(load("S -> A 1,200\nA -> G 3", &[]).unwrap_err().message(), "found `1,200`");
}

#[test]
fn an_arrow_of_any_length_is_no_part_of_a_name() {
    for (arrows, expected) in [
        (["<-->", "<=>", "<--->", "---"], "A>G 1; A>S 2; G>B 3; S>A 2"),
        (["--->", "==>", "->>", "→"], "A>G 1; G>B 3; S>A 2"),
        (["<-", "<--", "<---", "←"], "A>G 1; A>S 2; G>B 3"),
    ] {
        for arrow in arrows {
            let content = format!("A --> G 1\nS {arrow} A 2\nG --> B 3");
            assert_eq!(edges(&content, &[("map.format", "edges")]), expected, "{arrow}");
        }
    }
    assert_eq!(edges("S <--> A 2\nA --> G 1\nG --> A 9", &[]), "A>G 1; A>S 2; G>A 9; S>A 2");
}

#[test]
fn a_direction_counts_on_whichever_edge_it_stands() {
    for content in [
        r#"{"nodes": ["S", "A", "G"], "edges": [{"source": "S", "target": "A"},
            {"source": "G", "target": "A", "oneway": true}]}"#,
        "S A {}\nG A {'oneway': True}",
        "S A {'bidirectional': True}\nG A {'oneway': True}",
        "source,target,type\nS,A,\nG,A,Directed",
    ] {
        assert_eq!(edges(content, &[]), "A>S 1; G>A 1; S>A 1", "{content}");
    }
    let unclear = "S G {}\nS A {'bidirectional': True}\nG A {'oneway': True}";
    assert_has(load(unclear, &[]).unwrap_err().message(), "does not say which way");
}

#[test]
fn an_arrow_in_a_title_and_a_kind_of_road_give_no_direction() {
    for (content, expected) in [
        ("Node <-> neighbours\nA: B, C\nB: C", "A>B 1; A>C 1; B>C 1"),
        ("<--- Roads --->\nA -> B 3\nB -> C 1", "A>B 3; B>C 1"),
        ("from,to,cost,type\nA,B,1,road\nB,C,2,oneway", "A-B 1; B-C 2"),
    ] {
        assert_eq!(edges(content, &[]), expected, "{content}");
    }
}

#[test]
fn a_blank_first_row_of_a_matrix_is_no_title() {
    for (content, expected) in [
        ("A,,,\nB,3,,\nC,4,5,", "A-B 3; A-C 4; B-C 5"),
        ("Roads,,,\nA,,,\nB,3,,\nC,4,5,", "A-B 3; A-C 4; B-C 5"),
        ("A,,,\nB,,,\nC,4,5,", "A-C 4; B-C 5"),
        ("Roads,,,\nA,0,,\nB,3,0,", "A-B 3"),
    ] {
        assert_eq!(edges(content, &[("graph.directed", "no")]), expected, "{content}");
    }
}

#[test]
fn an_edge_list_reads_the_same_however_it_is_typed() {
    for content in [
        "A,B,3\nB,C,1.5",
        "\u{feff}A, B, 3\r\n\r\n  B ,C , 1.5  \r\n",
        "A\tB\t3\nB\tC\t1.5",
        "A B 3\nB   C 1.5\nEND OF INPUT\nanything",
        "A;B;3\nB;C;1,5",
        "from;to;cost\nA;B;3,0km\nB;C;1.5km",
        "# roads\nA B 3 # short\n// more\nB C 1.5",
        "from,to,km\nA,B,3\nB,C,1.5",
        "Town,Next town,Miles\nA,B,3\nB,C,1.5",
        "Id,Source,Target,Type,Weight\n0,A,B,Undirected,3\n1,B,C,Undirected,1.5",
        "3 2\nA B 3\nB C 1.5",
        "('A', 'B', 3),\n('B', 'C', 1.5),",
        "A B {'weight': 3}\nB C {'weight': 1.5}",
        "A -- B: 3\nB - C 1.5",
        "A B 3\nB A 3\nB C 1.5\nC B 1.5",
        "A-B 3\nB-C 1.5",
        "0,A,B,3\n1,B,C,1.5\n2,A,B,3",
        "  from to  km\n0    A  B 3.0\n1    B  C 1.5",
        "Details,,Values\nfrom,to,km\nA,B,3\nB,C,1.5",
        "A B: 3\nB C: 1,5",
        "A|B|3\nB|C|1.5",
        "Roads of the north\nA B 3\nB C 1.5",
        "sep=;\nMy roads;;;\n;;;\n;from;to;cost;\n;A;B;3;\n;B;C;1,5;",
        ",source,target,Distance (km)\n0,A,B,3\n1,B,C,1.5",
        "# from,to,weight\nA,B,3\nB,C,1.5",
        "3\n2\nA B 3\nB C 1.5",
        "from,to,cost,note\nA,B,3,\"two\nlines, one; note\"\nB,C,1.5,",
        "A B {'weight': np.float64(3.0)}\nB C {'weight': np.float64(1.5)}",
        "edges = [\n  (\"A\", \"B\", 3),  # short\n  (\"B\", \"C\", 1.5),\n]",
    ] {
        assert_eq!(edges(content, &[]), "A-B 3; B-C 1.5", "{content}");
    }
    assert_eq!(
        edges("New York, L'Aquila, 2\n\"Bath, UK\", New York, 1\nOslo, \"Bath, UK\", 4", &[]),
        "Bath, UK-New York 1; Bath, UK-Oslo 4; L'Aquila-New York 2"
    );
    assert_eq!(edges("New York -> Rome 2\nRome -> Oslo 1", &[]), "New York>Rome 2; Rome>Oslo 1");
    assert_eq!(edges("B A 3\nB C 1", &[("graph.directed", "yes")]), "B>A 3; B>C 1");
    assert_eq!(edges("u,v,length,time\nA,B,3,7", &[("graph.weight", "time")]), "A-B 7");
    assert_eq!(edges("u,v,length\nA,B,3", &[("graph.weight", "none")]), "A-B 1");
    let (scene, _) = load("from,to,km,toll road\nA,B,3,no\nC,C,2,no\nB,C,1,yes", &[]).unwrap();
    assert_has(
        scene.read_as().unwrap(),
        "an edge list of 3 nodes and 2 edges: it has a header; edges lead both ways; \
         `km` is the cost; `toll road` is not used; 1 loop only drawn",
    );
}

#[test]
fn cells_are_never_taken_for_edges_nor_edges_for_cells() {
    for cells in [
        "0 1 0\n0 1 0\n0 0 0",
        "0,1\n0,0\n1,0",
        "S 0 1\n1 0 1\nG 0 0",
        "S . .\n# # .\nG . .",
        "S X\nO G",
        "1 5 1\n1 9 1\n1 1 1",
        "2 0 1\n1 0 1\n1 3 0",
        "[[1,2,3],\n[2,3,1],\n[3,1,2]]",
        "S.. ..#\n..# ..G",
        "#####\n#S G#\n#####",
    ] {
        assert_eq!(edges(cells, &[]), "cells", "{cells}");
    }
    let numbered: String = (0..20).map(|node| format!("{node} {} 4\n", node + 1)).collect();
    assert!(edges(&numbered, &[]).starts_with("0-1 4; 1-2 4"));
    let unclear = "1 2 4\n2 3 1\n1 3 7";
    assert_has(&load(unclear, &[]).unwrap_err().to_string(), "--set map.format=edges");
    assert_eq!(edges(unclear, &[("map.format", "edges")]), "1-2 4; 1-3 7; 2-3 1");
    assert_eq!(edges(unclear, &[("map.format", "table")]), "cells");
}

#[test]
fn a_dict_is_a_matrix_only_if_each_node_names_every_node() {
    let as_many_neighbours_as_keys = r#"{"S": {"A": 0, "B": 1}, "A": {"B": 2, "G": 3}}"#;
    assert_eq!(edges(as_many_neighbours_as_keys, &[]), "A>B 2; A>G 3; S>A 0; S>B 1");
    assert_eq!(edges(r#"{"S": {"S": 0, "A": 4}, "A": {"S": 0, "A": 0}}"#, &[]), "S>A 4");
}

#[test]
fn the_pairs_of_a_list_or_its_own_word_show_whether_it_is_directed() {
    for (content, expected) in [
        ("A C 5\nC A 5\nC D 2", "A>C 5; C>A 5; C>D 2"),
        ("A C 5\nC A 6", "A>C 5; C>A 6"),
        ("3\n4\n0 1 5\n1 0 5\n1 2 5\n2 0 1\n", "0>1 5; 1>0 5; 1>2 5; 2>0 1"),
        ("# Directed graph\nC D 1\nD H 1", "C>D 1; D>H 1"),
        ("# directed, n=3, m=2\nD C 1\nD H 1", "D>C 1; D>H 1"),
        ("# directed: n=3\nD C 1\nD H 1", "D>C 1; D>H 1"),
        ("# Directed, no loops\nD C 1\nD H 1", "D>C 1; D>H 1"),
        ("# undirected, 0-based\nD C 1\nD H 1", "C-D 1; D-H 1"),
        ("# directed: no, weighted: yes\nD C 1\nD H 1", "C-D 1; D-H 1"),
        ("# directed false\nD C 1\nD H 1", "C-D 1; D-H 1"),
        ("# not directed\nC D 1\nD C 1\nD H 1", "C-D 1; D-H 1"),
        ("from,to,oneway\nA,B,yes\nB,C,no", "A>B 1; B>C 1; C>B 1"),
        ("from,to,bidirectional\nA,B,0\nB,C,1", "A>B 1; B>C 1; C>B 1"),
    ] {
        assert_eq!(edges(content, &[("map.format", "edges")]), expected, "{content}");
    }
}

#[test]
fn three_decimals_are_read_where_they_cannot_be_thousands() {
    for (costs, expected) in [(["1234,567", "2,5"], "1234.567"), (["0.125", "2,5"], "0.125")] {
        let content = format!("from;to;cost\nA;B;{}\nB;C;{}", costs[0], costs[1]);
        assert_eq!(edges(&content, &[]), format!("A-B {expected}; B-C 2.5"));
    }
}

#[test]
fn estimates_beside_the_nodes_leave_them_their_places_and_labels() {
    let content = r#"{
        "nodes": [{"id": "n1", "label": "Arad", "x": 0, "y": 0}, {"id": "n2", "x": 5, "y": 1}],
        "links": [{"source": "n1", "target": "n2", "weight": 4}],
        "heuristic": {"n1": 3, "n2": 0}
    }"#;
    let (_, solved) = load(content, &[]).unwrap();
    let graph = solved.maze.grid.graph().unwrap();
    assert_eq!(graph.names(), ["Arad", "n2"]);
    assert!(graph.places().is_some());
    assert_eq!(graph.estimates().unwrap()[0].to_f64(), 3.0);
}

#[test]
fn a_line_with_a_number_is_never_taken_for_a_header() {
    for (content, expected) in [
        ("x y km\n1 2 5\n2 3 4", "1-2 5; 2-3 4"),
        ("x y\n1 2\n2 3", "1-2 1; 2-3 1"),
        ("x y km\nu v 5\nv w 4", "u-v 5; v-w 4"),
        ("# directed\n# 2 1 5\n1 3 5\n3 2 4", "1>3 5; 3>2 4"),
    ] {
        assert_eq!(edges(content, &[("map.format", "edges")]), expected, "{content}");
    }
}

#[test]
fn a_node_with_its_neighbours_reads_the_same_however_it_is_typed() {
    for content in [
        "A: B 3, C 5\nB: C 1\nC:",
        "A -> B(3), C(5)\nB -> C(1)",
        "A: B,3 C,5\nB: C,1",
        r#"{"A": {"A": 0, "B": 3, "C": 5}, "B": {"A": 0, "B": 0, "C": 1}, "C": {"A": 0, "B": 0, "C": 0}}"#,
        "A: [('B', 3), ('C', 5)]\nB: [('C', 1)]",
        "# directed\nA,B:3,C:5\nB,C:1\nC",
        "directed graph\nA B 3 C 5\nB C 1\nC",
        r#"{"A": {"B": 3, "C": 5}, "B": {"C": 1}, "C": {}}"#,
        r#"{"A": [{"to": "B", "cost": 3}, {"to": "C", "cost": 5}], "B": [{"to": "C", "cost": 1}]}"#,
        "graph = {'A': [(3, 'B'), (5, 'C')], 'B': [(1, 'C')]}\nh = {'A': 2, 'B': 1}",
        ",A,B,C\nA,0,3,5\nB,inf,0,1\nC,,,0",
        r#"{"directed": true, "nodes": [{"name": "A"}, {"name": "B"}, {"name": "C"}], "links": [
            {"source": 0, "target": 1, "value": 3}, {"source": 0, "target": 2, "value": 5},
            {"source": 1, "target": 2, "value": 1}]}"#,
    ] {
        let settings: &[_] =
            if content.starts_with(',') { &[("graph.directed", "yes")] } else { &[] };
        assert_eq!(edges(content, settings), "A>B 3; A>C 5; B>C 1", "{content}");
    }
}

#[test]
fn a_dict_that_describes_its_nodes_has_their_neighbours_under_a_key() {
    let content = "{'A': {'pos': (1, 1), 'connections': [('B', 3)]},\n\
                   'B': {'pos': (6, 2), 'connections': [('A', 3)]}}";
    assert_eq!(edges(content, &[]), "A-B 3");
}

#[test]
fn ones_on_the_diagonal_make_a_matrix_if_the_ends_are_nodes() {
    let content = "1,1,0,0\n0,1,1,0\n1,0,1,1\n0,0,1,1";
    assert_has(&edges(content, &[("start", "0"), ("goal", "3")]), "2>3 1");
}

#[test]
fn a_signature_that_is_only_a_value_is_none() {
    let content = "from,to,cost\nS,Graph TD,2\nGraph TD,G,1";
    assert_eq!(edges(content, &[]), "G-Graph TD 1; Graph TD-S 2");
    let content = r#"{"nodes": [{"id": "A", "icon": "<svg/>"}, {"id": "B"}], "directed": false,
                      "links": [{"source": "A", "target": "B", "weight": 3}]}"#;
    assert_eq!(edges(content, &[]), "A-B 3");
}

#[test]
fn dot_is_read_with_its_defaults_chains_and_subgraphs() {
    for (dot, expected) in [
        ("graph { a -- b -- c [weight=2]; c -- d }", "a-b 2; b-c 2; c-d 1"),
        (
            "/* x */ strict DiGraph \"G 1\" {\n# y\nrankdir=LR a->{b c}[label=\"4\"] // z\n}",
            "a>b 4; a>c 4",
        ),
        ("digraph { edge [cost=5] subgraph s { edge [cost=2] a:n -> b } b -> c }", "a>b 2; b>c 5"),
        ("digraph { subgraph s {b c} a -> subgraph s {} }", "a>b 1; a>c 1"),
        ("digraph { subgraph s {a} subgraph s {b} -> c }", "a>c 1; b>c 1"),
        (
            "digraph { edge [cost=5] subgraph s { edge [cost=2] a -> b } b -> c subgraph s { c -> d } }",
            "a>b 2; b>c 5; c>d 2",
        ),
        ("digraph { a -> b [dir=both] c -> b [dir=back, label=road] }", "a>b 1; b>a 1; b>c 1"),
        ("digraph { S->A [label=2]; A->G [label=2]; S->G [style=invis] }", "A>G 2; S>A 2"),
        ("graph { a--b [label=9]; b--c [label=2]; edge [color=red]; c--b--a }", "a-b 9; b-c 2"),
        ("strict graph { a--b [weight=1]; edge [weight=5]; b--a [weight=9]; a--b }", "a-b 9"),
        (r#"graph { a--b [label="2 km"]; b--c [label="1" + "2 km"] }"#, "a-b 2; b-c 12"),
        ("graph { a--b [xlabel=<<b>2</b>>, penwidth=3] }", "a-b 2"),
        ("graph { a--b [label=e1]; b--c [label=e2] }", "a-b 1; b-c 1"),
        ("digraph { n0 [label=\"Old Town\"] n0 -> \"x \\\"y\" [label=<7>] }", "Old Town>x \"y 7"),
    ] {
        assert_eq!(edges(dot, &[]), expected, "{dot}");
    }
    let grid =
        load("graph { a [pos=\"1,2!\", h=3] b [pos=\"4,6\"] a -- b }", &[]).unwrap().1.maze.grid;
    assert_eq!(grid.graph().unwrap().places(), Some(&[[1.0, -2.0], [4.0, -6.0]][..]));
    assert_eq!(grid.graph().unwrap().estimates().unwrap()[0].to_f64(), 3.0);
}

#[test]
fn a_street_network_has_north_at_the_top_and_its_cheapest_parallel_edge() {
    let keys = ["crs", "x", "y", "length"]
        .map(|name| format!("<key id='k{name}' attr.name='{name}'/>"))
        .concat();
    let node = |id, x, y| {
        format!("<node id='{id}'><data key='kx'>{x}</data><data key='ky'>{y}</data></node>")
    };
    let edge =
        |length| format!("<edge source='1' target='2'><data key='klength'>{length}</data></edge>");
    let parts = [node(1, 10, 59), node(2, 14, 61), edge(9), edge(7), edge(8)].concat();
    let file = graphml(
        &keys,
        &format!("<graph edgedefault='directed'>{parts}<data key='kcrs'>epsg:4326</data></graph>"),
    );
    assert_eq!(edges(&file, &[]), "1>2 7");
    let (scene, solved) = load(&file, &[]).unwrap();
    assert_has(scene.read_as().unwrap(), "2 repeated edges merged");
    // At 60 degrees north, four degrees east are as long as two north.
    let places = solved.maze.grid.graph().unwrap().places().unwrap();
    assert!(
        (places[1][0] - places[0][0] - 2.0).abs() < 1e-9 && places[1][1] - places[0][1] == -2.0
    );
}

#[test]
fn graphml_goes_by_its_weights_and_yed_by_its_arrowheads() {
    let nodes = "<node id='a'/><node id='b'/><node id='c'/><node id='d'/>";
    let keys = "<key id='l' attr.name='label'/><key id='w' attr.name='weight'/>";
    let weighted = format!(
        "<graph edgedefault='undirected'>{nodes}<edge source='a' target='b' weight='4'/>\
         <edge source='b' target='c'><data key='l'>101</data><data key='w'>2</data></edge></graph>"
    );
    assert_eq!(edges(&graphml(keys, &weighted), &[]), "a-b 4; b-c 2");

    let drawn = |to: &str, tail: &str, head: &str| {
        format!(
            "<edge source='a' target='{to}'><data key='g'><y:PolyLineEdge xmlns:y='y'>\
             <y:Arrows source='{tail}' target='{head}'/><y:EdgeLabel>3</y:EdgeLabel>\
             </y:PolyLineEdge></data></edge>"
        )
    };
    let lines =
        [drawn("b", "none", "standard"), drawn("c", "delta", "none"), drawn("d", "none", "none")];
    let file =
        graphml("", &format!("<graph edgedefault='directed'>{nodes}{}</graph>", lines.concat()));
    assert_eq!(edges(&file, &[]), "a>b 3; a>d 3; c>a 3; d>a 3");
}

#[test]
fn a_dimacs_graph_takes_its_places_from_a_co_file() {
    let folder = Folder::new();
    folder.write("a.gr", "c a road\np sp 3 1\na 1 2 7\n");
    folder.write("a.co", "p aux sp co 3\nv 1 0 59000000\nv 2 4000000 61000000\nv 3 0 60000000\n");
    let scene = folder.write("a.yaml", "graph: {file: a.gr, nodes: a.co}\nstart: 1\ngoal: 2");
    let grid = mazereel::solve(&Scene::read(&scene).unwrap()).unwrap().remove(0).maze.grid;
    let [x, y] = grid.graph().unwrap().places().unwrap()[1];
    assert!((x - 2.0).abs() < 1e-9 && y == -61.0, "{x} {y}");
}

#[test]
fn a_graph_in_another_format_is_named_and_pointed_to_an_edge_list() {
    for (content, name) in [
        ("*Vertices 2\n1 a\n2 b\n*Edges\n1 2", "Pajek"),
        ("graph [\n  node [ id 0 ]\n]", "GML"),
        ("<?xml version='1.0'?>\n<gexf></gexf>", "GEXF"),
        ("%%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 5", "Matrix Market"),
        ("graph TD\n  A --> B", "Mermaid"),
    ] {
        let error = load(content, &[]).unwrap_err();
        assert_has(error.message(), name);
        assert_has(error.help().unwrap(), "edge list");
    }
}

#[test]
fn a_course_file_gives_its_ends_and_other_files_give_estimates_and_places() {
    let folder = Folder::new();
    folder.write("a.txt", "Nodes:\n1: (0,0)\n2: (1,3)\n10: (2,0)\nEdges:\n(1,2): 4\n(2,10): 1\n(10,1): 1\nOrigin:\n1\nDestinations:\n10");
    assert_eq!(
        folder.mazereel("solve a.txt AS --format course").ends_with(0).stdout,
        "a.txt AS 3\n1 2 10\n"
    );
    folder.write("roads.csv", "Old Town,Bay,3");
    folder.write("h.txt", "node h\nold town 2\nBay: 0");
    folder.write("places.csv", "name,x,y\nOld Town,0,1\nBay,4,5");
    let scene = folder.write(
        "a.yaml",
        "graph: {file: roads.csv, h: h.txt, nodes: places.csv}\nstart: Old Town\ngoal: Bay",
    );
    let grid = mazereel::solve(&Scene::read(&scene).unwrap()).unwrap().remove(0).maze.grid;
    assert_eq!(grid.graph().unwrap().places(), Some(&[[4.0, 5.0], [0.0, 1.0]][..]));
    assert_eq!(grid.graph().unwrap().estimates().unwrap()[1].to_f64(), 2.0);
    folder.write("places.csv", "Bay,4,5\nOld Towne,0,1");
    let told = Scene::read(&scene).unwrap_err().to_string();
    assert!(told.contains("places.csv:2") && told.contains("did you mean `Old Town`"), "{told}");
}

#[test]
fn a_fault_in_a_graph_file_is_pointed_at() {
    let hidden_depth = |part: &str| graphml("", &(part.repeat(100_000) + &"</a>".repeat(100_000)));
    let hidden_by_comments = hidden_depth("<a><!--</a>-->");
    let hidden_by_quotes = hidden_depth("<a b='/>'>");
    let deep = format!("graph {{\n\n{}", "{".repeat(100_000));
    let nested = graphml("", &("<graph>".repeat(100_000) + &"</graph>".repeat(100_000)));
    for (content, message) in [
        ("A B 1\nB C 2\nC D -3", "negative cost"),
        ("A,B,1\nB,C,2\nC,D,far", "expected a cost, found `far`"),
        ("A B 1\nB C 2\nC New York 3", "found 4 values"),
        ("from,to,km\nA,B,1\nB,C,\nC,D,2", "has no `km`"),
        ("from,to,km\nA,B,1\nB,,2\nC,D,2", "lacks one of its two nodes"),
        ("A,B,1\nB,C,2\nC D 3\nD,A,1", "not written like the other edges"),
        ("A B 1\nB C 2\nEDGES\nC D 1", "no sections"),
        ("from,to,km\nA,B,1\nB,\"C,2\nC,D,2", "never closed"),
        ("from;to;cost\nA;B;1,5 km\nB;C;1.200 km", "the point in `1.200` is unclear"),
        ("from;to;km\nA;B;1,5\nB;C;1.200", "the point in `1.200` is unclear"),
        (
            "#\n#\nArad 46.1 21.3\nIasi 46.1 27.5\nArad Iasi 500\nIasi Cluj 400\nCluj Arad 9\nCluj Deva 7",
            "is no edge",
        ),
        ("#\n#\n3 9\nC D 1\nD H 1", "does not count the 3 nodes and 2 edges"),
        ("C: D 1\nD: H 2\nH: C", "has no `cost`"),
        (",C,D\nC,0,1\nD,far,0", "found `far`"),
        ("c\nc\np sp 2 2\na 1 2 1", "promises 2 arcs"),
        (
            "{\"nodes\": [{\"id\": 1}],\n\"links\": [\n{\"source\": 1, \"target\": 5}]}",
            "unknown node `5`",
        ),
        ("graph {\na -- b [label=\"2 km\"]\nb -- c [label=\"500 m\"] }", "another unit"),
        ("graph {\na -- b [label=2]\nb -- c }", "has no `label`"),
        ("graph {\na -- b\nb -- [x=1] }", "expected a node"),
        ("graph {\na -- b\nb -- \"c }", "never closed"),
        ("graph {\na -- b\nb -- c\n", "the file ends"),
        (&deep, "64 subgraphs"),
        (&hidden_by_comments, "100 elements"),
        (&hidden_by_quotes, "100 elements"),
        (&nested, "100 elements"),
        (
            &graphml("", "<graph><node id='a'/><edge source='a' target='b'/></graph>"),
            "unknown node `b`",
        ),
        (&graphml("", "<graph><node id='a'></graph>"), "not well-formed"),
        ("Nodes:\n1: (0,0)\nEdges: (1,2): 4", "unknown node `2`"),
        ("Nodes:\n1: (0,0)\nOrigin: 7", "unknown node `7`"),
    ] {
        let error = load(content, &[]).unwrap_err();
        assert_has(error.message(), message);
        assert_eq!(error.location().map(|(_, line)| line), Some(3), "{message}");
    }
}

#[test]
fn a_graph_file_that_is_cut_short_never_panics() {
    let xml = graphml(
        "<key id='w' attr.name='weight'/>",
        "<graph><node id='é'/><edge source='é' target='é'/></graph>",
    );
    let dot = "digraph é { \"a\\\"\" -> {b:n é} [label=<<b>1</b>>, w=-.5] /* c */ }";
    for content in [
        &xml,
        dot,
        "from,to\n'é', \"b\" # c\n(é → d: 2)\nb d {'w': 1}",
        "Nodes:\n1: (0,0)\nEdges:\n(1,1): 2",
    ] {
        content.char_indices().for_each(|(end, _)| drop(load(&content[..end], &[])));
    }
}

#[test]
#[ignore = "needs MAZEREEL_CORPUS"]
fn every_real_graph_is_read_solved_and_drawn_given_only_its_ends() {
    // The streets' cost is from NetworkX's Dijkstra.
    for (file, ends, nodes, cost) in [
        ("romania-a.txt", "--start Arad --goal Bucharest", 20, "418,"),
        ("romania-b.txt", "--start Arad --goal Bucharest", 20, "418,"),
        ("course-a.txt", "", 6, "10,"),
        ("course-b.txt", "", 6, "10,"),
        ("labels.dot", "--start F --goal E", 3, "5,"),
        ("streets.graphml", "--start 115878 --goal 2403925241", 1807, "6178.183"),
    ] {
        let folder = Folder::new();
        folder.write(file, std::fs::read(corpus(&format!("graphs/{file}"))).unwrap());
        let json =
            folder.mazereel(&format!("solve {file} {ends} --format json")).ends_with(0).stdout;
        assert_has(&json, &format!("\"nodes\":{nodes},"));
        assert_has(&json, &format!("\"cost\":{cost}"));
        folder.mazereel(&format!("render {file} {ends} -o a.gif -o a.svg -o a.pdf")).ends_with(0);
    }
}
