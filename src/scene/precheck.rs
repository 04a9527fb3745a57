//! Refuses outputs that are sure to fail, before the time and memory for a maze are spent.

use super::output::{Format, Output};
use super::resolved::Scene;
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::figure::{self, Arrangement};
use crate::space::SpaceKind;
use crate::timeline::{Clock, PanelSteps, ReadingTime};

impl Scene {
    /// Fails if any output is sure to fail.
    pub(crate) fn precheck(&self) -> Result<()> {
        for output in self.outputs() {
            self.precheck_map(output)?;
        }
        for output in self.outputs().iter().filter(|output| output.is_drawn()) {
            let locate = |error| self.locate_in(output, error);
            self.precheck_size(output).map_err(locate)?;
            self.precheck_frames(output).map_err(locate)?;
        }
        Ok(())
    }

    /// Fails if `output` is a map file, and such a file cannot hold the scene's kind of cells,
    /// or its starts and goals.
    pub(crate) fn precheck_map(&self, output: &Output) -> Result<()> {
        let ends = &self.world.ends;
        let is_map = matches!(output.format, Format::Txt | Format::Json);
        let has_several_starts = !ends.other_starts.is_empty();
        if is_map && (ends.has_no_goal || has_several_starts) {
            let error = Error::input("an exported map has one start and needs a goal");
            return Err(output.blame(error.hint("export it from a scene that has those")));
        }
        let kind = self.world.lattice.kind();
        if output.format != Format::Txt || kind == SpaceKind::Square {
            return Ok(());
        }
        let space = if self.world.lattice.has_sides() { kind.name() } else { "a graph" };
        let message = format!("a .txt map holds square cells only, and this is {space}");
        let hint = "a .json output holds any space as a graph, and a .jsonl trace its search too";
        Err(output.blame(Error::input(message).hint(hint)))
    }

    /// Fails if the panels cannot fit the picture even at the smallest size.
    fn precheck_size(&self, output: &Output) -> Result<()> {
        let has_thin_walls = self.generators.iter().any(|spec| spec.makes_thin_walls());
        let panels = self.panel_count(output);
        figure::check_room(&output.style, self.world.lattice, has_thin_walls, panels)
    }

    /// How many panels the generators and the solvers take in `output`. Solvers in a sequence
    /// share a panel. A scene with no generator still has one maze, and a maze with no solver
    /// still has one panel.
    pub(crate) fn panel_count(&self, output: &Output) -> usize {
        let panels_per_maze = if output.style.arrangement == Arrangement::Sequence {
            1
        } else {
            self.solvers.len().max(1)
        };
        panels_per_maze * self.generators.len().max(1)
    }

    /// Fails if the fewest steps that a generator can take already make too many frames.
    fn precheck_frames(&self, output: &Output) -> Result<()> {
        // An untimed output has no frames. If some cells may be closed, a generator's fewest steps
        // are not known.
        if !output.is_timed() || !self.world.is_all_open() {
            return Ok(());
        }
        let steps = self.generators.iter().map(|spec| spec.least_steps(&self.world.lattice));
        let panel = PanelSteps { generation: steps.max().unwrap_or(0), solvers: Vec::new() };
        // The clock itself is not needed. Making it fails if there are too many frames.
        Clock::new(&output.timing, &[panel], &ReadingTime::default())?;
        Ok(())
    }
}
