//! Checks that each generator does what its listing says. A *listing* is the pseudocode that a
//! figure shows, and a *transcription* is code that follows a listing line by line.
//!
//! A transcription must do the same work in the same order as its generator, and make the same
//! maze. Whoever changes a listing has to change its copy here, and the code under that copy.
//!
//! The generator and the transcription draw from the same seeded random numbers. So where a
//! listing says only "at random", the transcription draws in the way that the generator does.

mod blocks;
mod sheet;
mod walls;

use std::collections::BTreeSet;

use super::{Bias, Carver, GENERATORS, Generator, GeneratorOptions, Pick};
use crate::base::names::Named;
use crate::base::random::{Random, Seed};
use crate::space::{Grid, Lattice, SpaceKind, masked_grid};
use crate::trace::{Event, Mark, Trace};
use crate::words::Words;
use sheet::{Sheet, Work};

const CASES: u64 = 300;
/// The greatest share of its cells that `scatter` is asked to block.
const MOST_DENSITY: f64 = 0.6;

/// The exact text of a listing, and code that follows it.
struct Transcription {
    lines: &'static [&'static str],
    follow: fn(&mut Sheet),
}

fn transcription_of(name: &str) -> Transcription {
    match name {
        "backtracker" => walls::BACKTRACKER,
        "prim" => walls::PRIM,
        "kruskal" => walls::KRUSKAL,
        "hunt-and-kill" => walls::HUNT_AND_KILL,
        "binary-tree" => walls::BINARY_TREE,
        "sidewinder" => walls::SIDEWINDER,
        "eller" => walls::ELLER,
        "wilson" => walls::WILSON,
        "aldous-broder" => walls::ALDOUS_BRODER,
        "growing-tree" => walls::GROWING_TREE,
        "division" => walls::DIVISION,
        "scatter" => blocks::SCATTER,
        "caves" => blocks::CAVES,
        "rooms" => blocks::ROOMS,
        _ => panic!("the listing of {name} has no transcription"),
    }
}

/// An open grid in one piece, with any kind of cell that `generator` takes. Some grids have holes.
fn random_open_grid(random: &mut Random, generator: &Generator) -> Grid {
    let mut kinds = SpaceKind::SHAPES.to_vec();
    let no_alternatives = "";
    kinds.retain(|&kind| generator.spaces.check(generator.name, kind, no_alternatives).is_ok());
    // A generator that blocks whole cells needs a larger grid to make several caves or rooms.
    let longest_side = if generator.makes_thin_walls() { 8 } else { 30 };
    let width = random.between(2, longest_side).into();
    let height = random.between(2, longest_side).into();
    let lattice = match random.pick(&kinds).unwrap() {
        SpaceKind::Polar => Lattice::rings(random.between(2, longest_side / 2).into()),
        kind => Lattice::shaped(kind, width, height),
    };
    let lattice = lattice.unwrap();
    // One grid in three has holes. The first cell is never a hole, so some cell always remains.
    let hole_chance = random.pick(&[0.0, 0.0, 0.15]).unwrap();
    let holes: BTreeSet<_> =
        lattice.cells().skip(1).filter(|_| random.chance(hole_chance)).collect();
    masked_grid(lattice, |cell| !holes.contains(&cell))
}

fn random_options(random: &mut Random) -> GeneratorOptions {
    let (_, bias) = random.pick(Bias::NAMES).unwrap();
    let (_, pick) = random.pick(Pick::NAMES).unwrap();
    // Braiding is a pass that follows the generator, so these tests leave it out.
    GeneratorOptions { bias, pick, density: MOST_DENSITY * random.fraction(), braid: 0.0 }
}

/// The events of a generator, in the terms in which a transcription records its work.
fn recorded_work(trace: &Trace, lattice: &Lattice) -> Vec<Work> {
    // A cell is held while it is marked as active or as a candidate.
    let mut held = BTreeSet::new();
    let mut work = Vec::new();
    for event in trace.events() {
        match event {
            Event::Cursor(cell) => work.push(Work::Visit(cell)),
            Event::Link(cell, side) => work.push(Work::Join(cell, lattice.step(cell, side))),
            Event::Unlink(cell, side) => work.push(Work::Part(cell, lattice.step(cell, side))),
            Event::Block(cell) => work.push(Work::Fill(cell)),
            Event::Clear(cell) => work.push(Work::Dig(cell)),
            Event::Mark(cell, Mark::Active | Mark::Candidate) => {
                held.insert(cell);
                work.push(Work::Hold(cell));
            }
            Event::Mark(cell, _) if held.contains(&cell) => {
                held.remove(&cell);
                work.push(Work::Release(cell));
            }
            _ => {}
        }
    }
    work
}

/// Runs `generator` and its transcription on one case. Returns how much work there was to compare.
fn check(generator: &Generator, transcription: &Transcription, seed: Seed) -> usize {
    let mut random = seed.stream(generator.name);
    let open_grid = random_open_grid(&mut random, generator);
    let options = random_options(&mut random);
    // Each call gives the same random numbers again, from their beginning.
    let numbers = || seed.stream("generator");

    let mut carver = Carver::new(&open_grid, generator.blank, numbers(), Trace::keeping_events());
    (generator.algorithm)(&mut carver, &options).unwrap();
    let (grid, trace) = carver.finish();
    let mut sheet = Sheet::new(&open_grid, generator.blank, options, numbers());
    (transcription.follow)(&mut sheet);

    let context = format!("{} with {seed:?}", generator.name);
    assert_eq!(recorded_work(&trace, open_grid.lattice()), sheet.work, "{context}");
    for cell in open_grid.open_cells() {
        assert_eq!(grid.ground(cell), sheet.grid.ground(cell), "{context}");
        assert_eq!(grid.passages(cell), sheet.grid.passages(cell), "{context}");
    }
    sheet.work.len()
}

#[test]
fn every_generator_does_what_its_listing_says() {
    for generator in GENERATORS {
        let transcription = transcription_of(generator.name);
        let shown: Vec<String> =
            generator.pseudocode.iter().map(|line| line.text(&Words::default())).collect();
        assert_eq!(shown, transcription.lines);
        let mut cases_with_work = 0;
        for seed in 0..CASES {
            if check(generator, &transcription, Seed(seed)) > 0 {
                cases_with_work += 1;
            }
        }
        // The test would prove little if many cases had no work to compare.
        assert!(cases_with_work > CASES * 3 / 4, "{} did too little", generator.name);
    }
}
