//! A random walker that never steps on its own trail, and so often boxes itself in and gives up.

use super::listing::Variant;
use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::Move;
use crate::trace::Stroke;
use crate::trace::pseudocode::Action::{Begin, GiveUp, Goal, Walk};
use crate::trace::pseudocode::{CodeLine, line};

#[rustfmt::skip]
pub fn listing(_: &Variant) -> Vec<CodeLine> {
    vec![
        line("code-stand-at-start").ends(&[Begin]),
        line("code-while-not-at-goal").ends(&[Goal]),
        line("  code-if-boxed-in").ends(&[GiveUp]),
        line("  code-random-step").ends(&[Walk])
            .says("deed-random-step"),
    ]
}

pub fn solve(search: &mut Search<'_>, options: &SolverOptions<'_>) -> Result<Outcome> {
    // The label is mixed into the seed, so that walkers with different labels go different ways.
    let mut random = options.seed.stream(options.label);
    let most_moves = options.lifespan.unwrap_or(search.grid().lattice().cell_count());
    let mut cell = search.start();
    let mut walk = vec![cell];
    // To stand on a cell counts as expanding it.
    search.expand(cell)?;
    while !search.is_goal(cell) {
        let moves_made = walk.len() - 1;
        if moves_made >= most_moves {
            return Ok(Outcome::GaveUp);
        }
        let unvisited: Vec<Move> =
            search.moves(cell).filter(|step| !search.is_expanded(step.to)).collect();
        let Some(step) = random.pick(&unvisited) else {
            return Ok(Outcome::GaveUp);
        };
        search.expand(step.to)?;
        search.face_from(cell, step.to);
        search.line(cell, step.to, Stroke::Strong);
        cell = step.to;
        walk.push(cell);
    }
    Ok(Outcome::Found(walk))
}
