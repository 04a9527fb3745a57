//! The library, as a program that embeds it would use it.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use mazereel::mazes::Moves;
use mazereel::runs::PhaseKind;
use mazereel::{
    Blank, Cancel, Carver, Cost, ErrorKind, Event, Format, Frontier, GeneratorSpec, Maze,
    MazeBuilder, Named, Outcome, Rules, Scene, SceneBuilder, Search, SolverSpec,
};

use crate::support::dice::cases;
use crate::support::{Folder, assert_has, frames, rendered, scene};

/// What `scene` gives as one file in `format`.
fn encoded(scene: &Scene, format: Format) -> Vec<u8> {
    let (output, mut bytes) = (scene.output(format).build().unwrap(), Vec::new());
    let report = mazereel::record(scene).unwrap().encode(&output, &mut bytes).unwrap();
    assert_eq!(report.bytes, bytes.len() as u64);
    bytes
}

fn small_maze() -> Maze {
    let mut maze = MazeBuilder::open(3, 2).unwrap();
    maze.part([0, 0], [1, 0]).unwrap().block([2, 1]).unwrap().set_cost([1, 1], 4.0).unwrap();
    maze.build([0, 0], &[[2, 0]]).unwrap()
}

#[test]
fn a_built_maze_has_the_walls_costs_and_ends_that_it_was_given() {
    let drawn = "+---+---+---+\n| S |     G |\n+   +   +---+\n|     4 |###|\n+---+---+---+\n";
    let scene = SceneBuilder::on_maze(small_maze()).build().unwrap();
    assert_eq!(String::from_utf8(encoded(&scene, Format::Txt)).unwrap(), drawn);
    assert_eq!(mazereel::solve(&scene).unwrap()[0].solutions[0].cost(), Some(Cost::ONE.times(7)));
    let moved = SceneBuilder::on_maze(small_maze()).set("start", [1, 0]).build().unwrap();
    assert_eq!(mazereel::solve(&moved).unwrap()[0].solutions[0].length(), Some(1));
}

#[test]
fn a_built_scene_has_every_rule_that_it_was_given() {
    let given = scene("{grid: 3, rules: {moves: 8, corners: allow, ties: newest, order: down, steps: [10, 14.5]}}").rules();
    let builder = SceneBuilder::on_grid(3, 3).rules(given);
    assert_eq!(builder.clone().build().unwrap().rules(), given);
    assert_eq!(builder.rules(Rules::default()).build().unwrap().rules(), Rules::default());
}

#[test]
fn a_finished_maze_of_any_space_draws_as_the_scene_that_made_it() {
    for yaml in [
        "grid: 3x2\nterrain: {random: [1, 5]}",
        "grid: 4x3\nshape: hex",
        "grid: 3\nshape: polar",
        "graph: {edges: [[S, A, 2], [A, G, 1]]}",
    ] {
        let made = scene(yaml);
        let maze = mazereel::solve(&made).unwrap().remove(0).maze;
        let built = SceneBuilder::on_maze(maze).build().unwrap();
        let question = |scene: &Scene| {
            let output = scene.output(Format::Svg).set("show", "question").build().unwrap();
            let mut bytes = Vec::new();
            mazereel::record(scene).unwrap().encode(&output, &mut bytes).unwrap();
            bytes
        };
        assert!(question(&built) == question(&made), "{yaml}");
    }
}

#[test]
fn a_built_scene_gives_the_bytes_of_the_same_scene_in_yaml_in_every_format() {
    let rules = Rules { moves: Moves::Eight, ..Rules::default() };
    let built = SceneBuilder::on_grid(7, 5)
        .set("title", "a: [b # c")
        .set("seed", 3)
        .rules(rules)
        .generator(GeneratorSpec::named("wilson").unwrap())
        .solver(SolverSpec::named("bfs", rules).unwrap())
        .set("terrain.random", [1.0, 2.5])
        .set("style", serde_json::json!({"theme": "dark", "cell": 15}))
        .set("style.legend", false)
        .build()
        .unwrap();
    let yaml = "grid: 7x5\ntitle: 'a: [b # c'\nseed: 3\nrules: {moves: 8}\ngenerator: wilson\nsolvers: bfs\nterrain: {random: [1, 2.5]}\nstyle: {theme: dark, cell: 15, legend: no}";
    for &(name, format) in Format::NAMES.iter().filter(|(_, format)| !format.is_video()) {
        assert!(
            encoded(&built, format) == rendered(&format!("{yaml}\noutputs: a.{name}"))[0],
            "{name}"
        );
    }
    let output = built.output(Format::Png).set("at", 3).set("style.theme", "print").build();
    let mut still = Vec::new();
    mazereel::record(&built).unwrap().encode(&output.unwrap(), &mut still).unwrap();
    let same = format!("{yaml}\noutputs: {{path: a.png, at: 3, style: {{theme: print}}}}");
    assert!(still == rendered(&same)[0]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_can_be_encoded_into_a_writer() {
    let (scene, folder) =
        (scene("{grid: 3, style: {size: 200x200}, timing: {fps: 4}}"), Folder::new());
    for (format, codec) in [(Format::Mp4, "h264\n"), (Format::Webm, "vp9\n")] {
        folder.write("video", encoded(&scene, format));
        assert_eq!(
            folder.run("ffprobe", "-v error -show_entries stream=codec_name -of csv=p=0 video"),
            codec
        );
    }
}

#[test]
fn what_cannot_be_built_is_refused_with_the_reason() {
    let mut maze = MazeBuilder::walled(3, 2).unwrap();
    maze.block([1, 1]).unwrap();
    let on_maze = || SceneBuilder::on_maze(small_maze());
    let far = MazeBuilder::open(9, 9).unwrap().build([8, 8], &[[0, 0]]).unwrap().start;
    let scene = on_maze().build().unwrap();
    let series = scene.output(Format::Png).set("path", "{step}.png").build().unwrap();
    let recording = mazereel::record(&scene).unwrap();
    for (error, reason) in [
        (MazeBuilder::open(0, 2).err(), "no cells"),
        (maze.join([2, 0], [0, 1]).err(), "no thin wall can stand"),
        (maze.join([0, 1], [1, 1]).err(), "wall"),
        (maze.block([3, 0]).err(), "outside the 3x2 grid"),
        (maze.set_cost([0, 0], -1.0).err(), "-1"),
        (maze.build([0, 0], &[]).err(), "goals is empty"),
        (maze.build([1, 1], &[[0, 0]]).err(), "start"),
        (on_maze().set("style.them", "dark").build().err(), "did you mean `theme`"),
        (on_maze().set("style.cell", "big").build().err(), "--> style.cell"),
        (on_maze().set("style.cell", f64::NAN).build().err(), "`style.cell` cannot take"),
        (on_maze().set("matrix.seed", [1, 2]).build().err(), "only for scenes in YAML"),
        (on_maze().set("grid", 9).build().err(), "finished maze"),
        (on_maze().set("generator", "prim").build().err(), "finished maze"),
        (on_maze().generator(GeneratorSpec::named("prim").unwrap()).build().err(), "finished maze"),
        (SceneBuilder::on_maze(Maze { start: far, ..small_maze() }).build().err(), "its own grid"),
        (scene.output(Format::Gif).set("at", 1).build().err(), "does not apply"),
        (recording.encode(&series, Vec::new()).err(), "many files"),
        (recording.frames(&series).err(), "not an animation"),
        (recording.encode(&scene.outputs()[0], &mut [0; 9][..]).err(), "cannot write"),
    ] {
        assert_has(&error.expect(reason).to_string(), reason);
    }
}

#[test]
fn rgb_frames_are_the_gifs_frames() {
    for yaml in cases(20).map(|mut dice| dice.figure().replace("fps: 7", "fps: 5")) {
        let scene = scene(&yaml);
        let recording = mazereel::record(&scene).unwrap();
        let ours: Vec<_> = recording.frames(&scene.outputs()[0]).unwrap().iter().collect();
        let gif = frames::gif(&rendered(&yaml)[0]);
        assert_eq!(ours.len(), gif.len());
        for (frame, (picture, delay)) in ours.iter().zip(gif) {
            assert_eq!((frame.width, frame.height), picture.dimensions());
            assert_eq!((frame.duration.as_secs_f64() * 100.0).round(), f64::from(delay));
            let mut pairs = frame.pixels.chunks(3).zip(picture.pixels());
            assert!(pairs.all(|(rgb, rgba)| rgba[3] == 0 || *rgb == rgba.0[..3]), "{yaml}");
        }
    }
}

#[test]
fn the_events_rebuild_the_maze_and_count_the_search() {
    let scene = scene("{grid: 9x6, generator: [prim, eller], solvers: [astar, junction-dijkstra]}");
    let recording = mazereel::record(&scene).unwrap();
    let kinds = [PhaseKind::Generation, PhaseKind::Search, PhaseKind::Survey, PhaseKind::Search];
    assert!(recording.phases().map(|phase| phase.kind).eq(kinds.repeat(2)));
    for phase in recording.phases() {
        let (solved, lattice) = (&recording.mazes()[phase.maze], phase.grid.lattice());
        if phase.kind == PhaseKind::Generation {
            let mut maze = MazeBuilder::walled(9, 6).unwrap();
            for event in phase.events() {
                if let Event::Link(cell, side) = event {
                    let other = lattice.neighbour(cell, side).unwrap();
                    maze.join(lattice.position(cell), lattice.position(other)).unwrap();
                }
            }
            assert!(maze.build([0, 0], &[[8, 5]]).unwrap() == solved.maze);
        } else if phase.label == "A*" {
            let opened = phase.events().filter_map(|event| match event {
                Event::Open(opening) => Some(opening.cell),
                _ => None,
            });
            assert_eq!(opened.collect::<BTreeSet<_>>().len(), solved.solutions[0].generated);
            assert_eq!(phase.steps(), solved.solutions[0].expanded);
        }
    }
}

/// One corridor along the top row, with a tooth down from each of its cells.
fn comb(maze: &mut Carver) -> mazereel::Result<()> {
    let lattice = *maze.grid().lattice();
    for cell in lattice.cells().skip(1) {
        let [x, y] = lattice.position(cell);
        maze.move_to(cell)?;
        maze.join(
            cell,
            if y == 0 { lattice.cell(x - 1, 0) } else { lattice.cell(x, y - 1) }.unwrap(),
        )?;
    }
    Ok(())
}

#[test]
fn a_custom_generator_is_drawn_as_it_carves_and_ends_on_its_maze() {
    let styled = |scene: SceneBuilder| {
        scene.set("style", serde_json::json!({"cell": 20, "legend": false, "captions": false}))
    };
    let generator = GeneratorSpec::custom("Comb", Blank::Walled, comb);
    let carved = styled(SceneBuilder::on_grid(3, 2)).generator(generator).build().unwrap();
    let drawn = "+---+---+---+\n| S         |\n+   +   +   +\n|   |   | G |\n+---+---+---+\n";
    assert_eq!(String::from_utf8(encoded(&carved, Format::Txt)).unwrap(), drawn);
    let read = styled(SceneBuilder::on_grid(3, 2)).set("map.text", drawn).build().unwrap();
    let [carved, read] = [carved, read].map(|scene| frames::gif(&encoded(&scene, Format::Gif)));
    assert!(carved.last().unwrap().0 == read.last().unwrap().0);
    // Before the search, a frame for each of its five steps, each with less wall than the last.
    assert_eq!(carved.len(), read.len() + 5);
    let walls = carved[..6].iter().map(|(picture, _)| frames::count(picture, [0x27, 0x31, 0x42]));
    assert!(walls.is_sorted_by(|before, after| before > after));
}

fn own_bfs(search: &mut Search) -> mazereel::Result<Outcome> {
    let mut queue = std::collections::VecDeque::from([search.start()]);
    search.open(search.start(), None, Cost::ZERO, None);
    while let Some(cell) = queue.pop_front() {
        search.expand(cell)?;
        if search.is_goal(cell) {
            return Ok(Outcome::Found(search.path_to(cell)));
        }
        for step in search.moves(cell) {
            if !search.is_seen(step.to) {
                search.open(step.to, Some(cell), search.g(cell) + step.cost, None);
                queue.push_back(step.to);
            }
        }
    }
    Ok(Outcome::NoPath)
}

#[test]
fn a_custom_solver_is_drawn_like_the_built_in_one_that_it_copies() {
    let keys = "grid: 7x5, walls: [3, 0, 1, 4], style: {cell: 40, labels: [g, parent]}";
    let mut own = scene(&format!("{{{keys}, solvers: []}}"));
    own.add_solver(SolverSpec::custom("Mine", Frontier::Queue, own.rules(), own_bfs));
    let built_in = scene(&format!("{{{keys}, solvers: {{algorithm: bfs, label: Mine}}}}"));
    let [own, built_in] = [own, built_in].map(|scene| frames::gif(&encoded(&scene, Format::Gif)));
    assert!(own.len() > 30 && own == built_in);
}

#[test]
fn a_cancel_stops_a_generator_and_a_solver_at_their_next_step() {
    for in_generator in [true, false] {
        let (cancel, steps) = (Cancel::new(), Arc::new(AtomicUsize::new(0)));
        let (asked, counted) = (cancel.clone(), steps.clone());
        let count =
            move || _ = (counted.fetch_add(1, Ordering::Relaxed) == 9).then(|| asked.cancel());
        let builder = SceneBuilder::on_grid(5, 5);
        let builder = match in_generator {
            true => builder.generator(GeneratorSpec::custom("", Blank::Chamber, move |maze| {
                (0..100).try_for_each(|_| maze.step().map(|()| count()))
            })),
            false => builder.solver(SolverSpec::custom(
                "",
                Frontier::Stack,
                Rules::default(),
                move |search| {
                    (0..100).try_for_each(|_| search.expand(search.start()).map(|()| count()))?;
                    Ok(Outcome::GaveUp)
                },
            )),
        };
        let mut scene = builder.build().unwrap();
        scene.set_cancel(cancel);
        assert_eq!(mazereel::solve(&scene).unwrap_err().kind(), ErrorKind::Cancelled);
        assert_eq!(steps.load(Ordering::Relaxed), 10);
    }
}

#[test]
fn a_cancel_stops_every_output_within_a_few_frames_and_leaves_no_file() {
    let outputs = [
        "a.gif",
        "a.apng",
        "frames/",
        "'{step}.png'",
        "'{step}.svg'",
        "a.html",
        "a.pdf, at: steps",
        "a.svg, animate: true",
        "a.gif, max_bytes: 30kB",
    ];
    for output in outputs {
        let folder = Folder::new();
        let yaml =
            format!("{{grid: 12, generator: prim, solvers: bfs, outputs: {{path: {output}}}}}");
        let mut scene = Scene::read(folder.write("a.yaml", yaml)).unwrap();
        let (cancel, frames) = (Cancel::new(), AtomicUsize::new(0));
        scene.set_cancel(cancel.clone());
        let count = |_| _ = (frames.fetch_add(1, Ordering::Relaxed) == 4).then(|| cancel.cancel());
        let mut options = mazereel::files::WriteOptions::default();
        options.on_progress = &count;
        let error = mazereel::files::render_with(&scene, options).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Cancelled, "{output}");
        assert!(frames.into_inner() <= 8, "{output}");
        assert_eq!(folder.listing(), ["a.yaml"]);
    }
}

/// Cancels as soon as it is written to.
struct Cancelling(Cancel);

impl Write for Cancelling {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.cancel();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn an_animation_that_a_cancel_cut_short_is_an_error() {
    let (mut scene, cancel) = (scene("{grid: 30, generator: prim}"), Cancel::new());
    scene.set_cancel(cancel.clone());
    let encoded = mazereel::record(&scene).unwrap().encode(&scene.outputs()[0], Cancelling(cancel));
    assert_eq!(encoded.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn errors_and_warnings_give_their_parts() {
    let error = Scene::from_yaml("grid: 5\nstyle: {theme: drak}").unwrap_err();
    assert_eq!(
        (error.message(), error.help()),
        ("unknown theme `drak`", Some("did you mean `dark`?"))
    );
    assert_eq!(
        (error.file(), error.location(), error.column()),
        (Some("<maze>"), Some(("<maze>", 2)), Some(16))
    );
    let error = SceneBuilder::on_grid(5, 5).set("style.theme", "drak").build().unwrap_err();
    assert_eq!((error.file(), error.location()), (Some("style.theme"), None));

    let scene = scene("grid: 5\nsolvers: {algorithm: astar, weight: 2}");
    let [warning] = scene.warnings() else { panic!("{:?}", scene.warnings()) };
    assert!(warning.message().starts_with("a weight of 2 can overestimate"));
    assert_eq!(warning.help(), Some("a path that it finds costs at most 2 times the cheapest"));
    assert_eq!((warning.location(), warning.column()), (Some(("<maze>", 2)), Some(37)));
}

#[test]
fn the_library_neither_prints_nor_exits() {
    for (path, source) in crate::support::files_under("src", "rs") {
        let is_command = path.starts_with(crate::support::project("src/cli"));
        let code = crate::support::without_tests(&source);
        for banned in ["process::exit", "process::abort", "println!", "io::stdout", "io::stderr"] {
            assert!(is_command || !code.contains(banned), "{banned} in {}", path.display());
        }
    }
}

#[test]
fn a_cancelled_recording_gives_no_frames() {
    let (mut scene, cancel) = (scene("grid: 4"), Cancel::new());
    scene.set_cancel(cancel.clone());
    let (recording, output) = (mazereel::record(&scene).unwrap(), &scene.outputs()[0]);
    cancel.cancel();
    assert_eq!(recording.frames(output).err().unwrap().kind(), ErrorKind::Cancelled);
}
