//! The table in which textbooks follow Dijkstra's algorithm: a column for each node, a row for
//! each step, and in each entry the best way to the node that is known so far.
//!
//! A *cell* here is a cell of the maze or a node of the graph, and never a box of the table.

use std::collections::BTreeSet;

use super::blank_table::{Heading, TableHeadings};
use super::text_box::TextBox;
use super::traits::{Context, Now, SideView, View, side_title_style};
use crate::analysis::{NodeState, Snapshot};
use crate::base::error::{Error, Result};
use crate::draw::{Font, Ink, Inks, Picture, Rect, Shape, Size, TextStyle};
use crate::figure::cells::Ranges;
use crate::figure::layout::SideRoom;
use crate::figure::{Contents, Label, Role, Style};
use crate::space::{Cell, Maze};
use crate::timeline::Phase;
use crate::trace::{Measure, Origin, Side, Solution};

/// A larger table could not be read on any page.
const MOST_COLUMNS: usize = 30;
const MOST_STEPS: usize = 60;
/// If any name has more letters than this, all names are cut to the fewest letters that tell them
/// apart.
const LONGEST_NAME: usize = 4;
/// Lines are counted from the top of the table. The title and the headings take the first two,
/// and the row of step 0 comes next.
const LINES_ABOVE_STEPS: usize = 2;
const HEADINGS_LINE: usize = 1;
/// Two columns stand before those of the cells: the step's number, and the cell that it takes from
/// the frontier.
const COLUMNS_BEFORE_CELLS: usize = 2;
const STEP_COLUMN: usize = 0;
const TAKEN_COLUMN: usize = 1;
/// If there are at most this many cells, their columns are all equally wide.
const MOST_EVEN_COLUMNS: usize = 10;
/// An expanded cell is filled with the colour that lies this many percent along the gradient.
const EXPANDED_SHADE: u32 = 20;
const UNREACHED: &str = "∞";

/// The tables of a figure. Each panel has a table for each of its solvers.
pub struct CostTables {
    font: Font,
    panels: Vec<Vec<CostTable>>,
}

struct CostTable {
    title: String,
    /// The headings of the columns that stand before those of the cells.
    first_headings: [String; COLUMNS_BEFORE_CELLS],
    /// The short name of each column's cell.
    headings: Vec<String>,
    /// A row for step 0, and one for each step.
    rows: Vec<Row>,
}

struct Row {
    /// The name of the cell that the step took from the frontier.
    taken: String,
    entries: Vec<Entry>,
}

/// What the search knows of one cell after one step.
enum Entry {
    Unreached,
    /// The cell is on the frontier. `way` gives its g and its parent, such as `4 A`, and `is_new`
    /// says whether this step has changed them.
    Waiting {
        way: String,
        is_new: bool,
    },
    Expanded,
}

/// The cells that get a column: the starts first, the goals last, and all other cells between.
fn column_cells(maze: &Maze) -> Vec<Cell> {
    let mut cells: Vec<Cell> = maze.grid.open_cells().collect();
    // `false` sorts before `true`.
    cells.sort_by_key(|cell| (!maze.is_start(*cell), maze.goals.contains(cell)));
    cells
}

/// The names of `cells`, shortened if they are too long for the headings of columns.
fn short_names(maze: &Maze, cells: &[Cell]) -> Vec<String> {
    let names: Vec<String> = cells.iter().map(|&cell| maze.grid.caption(cell)).collect();
    let longest = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let are_all_named = cells.iter().all(|&cell| maze.grid.name(cell).is_some());
    // A cell without a name goes by its position, which would mean nothing if it were cut.
    if longest <= LONGEST_NAME || !are_all_named {
        return names;
    }
    for length in 1..longest {
        let cut: Vec<String> =
            names.iter().map(|name| name.chars().take(length).collect()).collect();
        let are_all_different = BTreeSet::from_iter(&cut).len() == cut.len();
        if are_all_different {
            return cut;
        }
    }
    names
}

/// Fails unless a table of this kind can show `solution`.
fn check_suits(maze: &Maze, solution: &Solution) -> Result<()> {
    let kind = solution.kind;
    let label = &solution.label;
    let noun = maze.grid.lattice().noun();
    let refuse =
        |message: String, hint| Err(Error::input(message).hint(hint).about("style.beside"));
    if kind.has_several_searches() {
        let message = format!("the table shows one search, and {label} makes several");
        return refuse(message, "use `frontier`");
    }
    if kind.g_measure.is_none() {
        let message = format!("the table shows g, and {label} has none");
        return refuse(message, "use `tree` or `pseudocode`");
    }
    if maze.grid.open_cells().count() > MOST_COLUMNS {
        let message =
            format!("the table has a column for each {noun}, and room for {MOST_COLUMNS}");
        return refuse(message, "use `frontier`, or a .csv output");
    }
    if solution.search.steps() > MOST_STEPS {
        let message = format!("the table has a row for each step, and room for {MOST_STEPS}");
        return refuse(message, "use `frontier`, or a .csv output");
    }
    Ok(())
}

/// The id of the table's title, in the catalogue of words.
fn title_id(solution: &Solution) -> &'static str {
    match (solution.kind.g_measure, solution.kind.origin) {
        (Some(Measure::Moves), Origin::Goals) => "view-moves-to",
        (Some(Measure::Moves), _) => "view-moves-from",
        (_, Origin::Goals) => "view-costs-to",
        _ => "view-costs-from",
    }
}

/// A row has room for a line of text, and as much again around it.
fn row_height(em: i32) -> i32 {
    2 * em
}

/// The gap between two rows, and between two waiting cells.
fn gap(em: i32) -> i32 {
    (em / 8).max(1)
}

impl CostTable {
    fn new(maze: &Maze, solution: &Solution, ranges: &Ranges) -> Result<Self> {
        check_suits(maze, solution)?;
        let cells = column_cells(maze);
        let headings = short_names(maze, &cells);
        let words = &ranges.words;
        let first_headings = [words.get("step"), words.get("view-take")];
        let mut table = Self {
            title: words.get(title_id(solution)),
            first_headings,
            headings,
            rows: Vec::new(),
        };
        let mut run = Snapshot::without_order(maze, solution);
        for step in 0..=solution.search.steps() {
            run.advance_to(step);
            let taken = run.step().taken().map(|taken| maze.grid.caption(taken.node.cell));
            let entries =
                cells.iter().map(|&cell| table.entry(&run, cell, &cells, ranges)).collect();
            table.rows.push(Row { taken: taken.unwrap_or_default(), entries });
        }
        Ok(table)
    }

    /// What `run` knows of `cell` now. `cells` lists the cell of each column.
    fn entry(&self, run: &Snapshot<'_>, cell: Cell, cells: &[Cell], ranges: &Ranges) -> Entry {
        let Some(node) = run.reader.node_at(Side::Forward, cell) else {
            // A trace need not log that it opens the start.
            let is_unlogged_start =
                run.maze.is_start(cell) && run.solution.kind.origin == Origin::Start;
            return if is_unlogged_start {
                Entry::Waiting { way: "0".to_owned(), is_new: false }
            } else {
                Entry::Unreached
            };
        };
        if node.state == NodeState::Expanded {
            return Entry::Expanded;
        }
        let mut way =
            ranges.text(Label::G, &node.numbers, &run.solution.priority).unwrap_or_default();
        let parent = node.parent.map(|parent| run.reader.node(parent).cell);
        if let Some(column) = cells.iter().position(|&cell| Some(cell) == parent) {
            way = format!("{way} {}", self.headings[column]);
        }
        let is_just_opened = run.step().opened().iter().any(|opened| opened.node.id == node.id);
        // A node with no parent is where the search begins, and no step has found a way to it.
        Entry::Waiting { way, is_new: is_just_opened && parent.is_some() }
    }

    /// The least width of each column: the step's, the taken cell's, and then each cell's.
    fn column_widths(&self, font: &Font, em: i32) -> Vec<i32> {
        let bold = TextStyle::bold(em);
        let padding = em;
        let [step_heading_width, taken_heading_width] = self
            .first_headings
            .each_ref()
            .map(|heading| font.width(heading, TextStyle::regular(em)));
        let widest_taken = font.widest(self.rows.iter().map(|row| &row.taken), bold);
        let mut widths =
            vec![step_heading_width + padding, widest_taken.max(taken_heading_width) + padding];
        for (column, heading) in self.headings.iter().enumerate() {
            let mut width = font.width(heading, bold).max(em);
            for row in &self.rows {
                if let Entry::Waiting { way, .. } = &row.entries[column] {
                    width = width.max(font.width(way, bold));
                }
            }
            widths.push(width + padding);
        }
        // Even columns are easier to read, and a narrow table can afford them.
        if self.headings.len() <= MOST_EVEN_COLUMNS {
            let cell_widths = &mut widths[COLUMNS_BEFORE_CELLS..];
            cell_widths.fill(cell_widths.iter().copied().max().unwrap_or(0));
        }
        widths
    }
}

impl CostTables {
    pub fn new(style: &Style, contents: &Contents<'_>, ranges: &Ranges) -> Result<Self> {
        let mut panels = Vec::new();
        for history in contents.histories() {
            let mut tables = Vec::new();
            for solution in history.solutions {
                tables.push(CostTable::new(history.maze, solution, ranges)?);
            }
            panels.push(tables);
        }
        Ok(Self { font: style.font.clone(), panels })
    }

    /// The headings of each table, for the blank copy that a student fills in.
    pub fn headings(&self) -> Vec<TableHeadings> {
        let mut table_headings = Vec::new();
        for table in self.panels.iter().flatten() {
            let texts = table.first_headings.iter().chain(&table.headings);
            let headings = texts.map(|text| Heading { text: text.clone(), is_for_a_list: false });
            table_headings.push(TableHeadings { headings: headings.collect(), first_step: 0 });
        }
        table_headings
    }
}

impl SideRoom for CostTables {
    fn measure(&self, em: i32, _: i32) -> Size {
        let mut size = Size { width: 0, height: 0 };
        for table in self.panels.iter().flatten() {
            let title_width = self.font.width(&table.title, side_title_style(em));
            let width = table.column_widths(&self.font, em).iter().sum::<i32>().max(title_width);
            let height = (LINES_ABOVE_STEPS + table.rows.len()) as i32 * row_height(em);
            size = Size { width: size.width.max(width), height: size.height.max(height) };
        }
        size
    }
}

impl SideView for CostTables {
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn View + 'a> {
        let text = TextBox::new(context, place, picture);
        Box::new(CostTableView { tables: &self.panels[panel], context, panel, text })
    }
}

/// Makes the shapes of one table.
struct TablePainter<'a> {
    context: &'a Context<'a>,
    /// The left edge of each column, and then the right edge of the last.
    edges: Vec<i32>,
    shapes: Vec<Shape>,
}

impl<'a> TablePainter<'a> {
    /// A painter for `table`. If `width` is more than the table needs, the columns share the spare
    /// room, but no column grows by more than two ems.
    fn new(table: &CostTable, context: &'a Context<'a>, width: i32) -> Self {
        let widths = table.column_widths(&context.style.font, context.em);
        let spare_per_column = (width - widths.iter().sum::<i32>()) / widths.len() as i32;
        let growth = spare_per_column.min(2 * context.em);
        let mut edges = vec![0];
        for (column, width) in widths.iter().enumerate() {
            edges.push(edges[column] + width + growth);
        }
        Self { context, edges, shapes: Vec::new() }
    }

    /// The title, the headings and the first `count` rows of `table`.
    fn paint(mut self, table: &CostTable, count: usize) -> Vec<Shape> {
        let theme = &self.context.cells.theme;
        let regular = TextStyle::regular(self.context.em);
        let bold = TextStyle::bold(self.context.em);
        self.shapes.extend(self.context.side_title(&table.title));
        for (column, heading) in table.first_headings.iter().enumerate() {
            self.write(heading, regular, self.place(HEADINGS_LINE, column), theme[Role::Muted]);
        }
        for (heading, column) in table.headings.iter().zip(COLUMNS_BEFORE_CELLS..) {
            self.write(heading, bold, self.place(HEADINGS_LINE, column), theme[Role::Text]);
        }
        for (step, row) in table.rows.iter().enumerate().take(count) {
            let is_newest = step + 1 == count;
            self.paint_row(row, step, is_newest);
        }
        self.shapes
    }

    /// Paints the `row` of one `step`. Only the newest row shows its waiting cells in the colour of
    /// the frontier.
    fn paint_row(&mut self, row: &Row, step: usize, is_newest: bool) {
        let cells = &self.context.cells;
        let em = self.context.em;
        let row_fill = cells.theme.bar_ink();
        let line = LINES_ABOVE_STEPS + step;
        let column_count = self.edges.len() - 1;
        let whole_row = self.place(line, STEP_COLUMN).union(self.place(line, column_count - 1));
        self.shapes.push(Shape::Rect(whole_row, row_fill));
        self.write(
            &step.to_string(),
            TextStyle::regular(em),
            self.place(line, STEP_COLUMN),
            cells.quiet_ink(row_fill),
        );
        self.write(
            &row.taken,
            TextStyle::bold(em),
            self.place(line, TAKEN_COLUMN),
            cells.theme.text_on(row_fill),
        );
        for (entry, column) in row.entries.iter().zip(COLUMNS_BEFORE_CELLS..) {
            let place = self.place(line, column);
            match entry {
                Entry::Unreached => {
                    // At the size of the digits, the infinity sign would look too small.
                    self.write(
                        UNREACHED,
                        TextStyle::regular(em * 4 / 3),
                        place,
                        cells.quiet_ink(row_fill),
                    );
                }
                Entry::Expanded => self.shapes.push(Shape::Rect(place, expanded_ink(self.context))),
                Entry::Waiting { way, is_new } => {
                    let fill = if is_newest { cells.theme[Role::Frontier] } else { row_fill };
                    if is_newest {
                        let plate = Rect { width: place.width - gap(em), ..place };
                        self.shapes.push(Shape::Rect(plate, fill));
                    }
                    let style = if *is_new { TextStyle::bold(em) } else { TextStyle::regular(em) };
                    self.write(way, style, place, cells.theme.text_on(fill));
                }
            }
        }
    }

    fn place(&self, line: usize, column: usize) -> Rect {
        let em = self.context.em;
        let top = line as i32 * row_height(em);
        Rect::from_edges(
            self.edges[column],
            top,
            self.edges[column + 1],
            top + row_height(em) - gap(em),
        )
    }

    fn write(&mut self, text: &str, style: TextStyle, place: Rect, ink: Ink) {
        self.shapes.extend(self.context.style.font.centred(text, style, place, ink));
    }
}

/// The fill of an expanded cell, which is one shade from the gradient on the grid.
fn expanded_ink(context: &Context<'_>) -> Ink {
    context.cells.theme.between(Role::ExpandedNear, Role::ExpandedFar, EXPANDED_SHADE)
}

/// Which solver's table is shown, and how many of its rows.
#[derive(PartialEq, Eq)]
struct ShownRows {
    solver: usize,
    count: usize,
}

struct CostTableView<'a> {
    tables: &'a [CostTable],
    context: &'a Context<'a>,
    panel: usize,
    text: TextBox<Option<ShownRows>>,
}

impl View for CostTableView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let cells = &self.context.cells;
        let row_fill = cells.theme.bar_ink();
        for fill in [row_fill, cells.theme[Role::Frontier], expanded_ink(self.context)] {
            self.context.add_plate_inks(fill, inks);
        }
        inks.add_smooth(&[cells.quiet_ink(row_fill)], &[row_fill]);
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let progress = now.panels[self.panel].progress;
        let solver = progress.solver;
        let shown = match (progress.phase, self.tables.get(solver)) {
            (Phase::Generation(_), _) | (_, None) => None,
            // A survey is a solver's work before its search, so the table has only its headings.
            (Phase::Survey(_), _) => Some(ShownRows { solver, count: 0 }),
            (Phase::Search(step), _) => Some(ShownRows { solver, count: step + 1 }),
            (Phase::Path(_) | Phase::Done, Some(table)) => {
                Some(ShownRows { solver, count: table.rows.len() })
            }
        };
        let width = self.text.place.width;
        self.text.show(shown, picture, |shown| {
            let Some(ShownRows { solver, count }) = *shown else { return Vec::new() };
            let table = &self.tables[solver];
            TablePainter::new(table, self.context, width).paint(table, count)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::cells::TerrainLevels;
    use crate::scene::Scene;

    /// Each row as text: the cell that is taken, and then an entry for each column.
    fn rows_of(yaml: &str) -> Result<Vec<String>> {
        let scene = Scene::from_yaml(yaml).unwrap();
        let recording = crate::render::record(&scene).unwrap();
        let solved = &recording.mazes()[0];
        let solution = &solved.solutions[0];
        let ranges =
            Ranges::new(&[solution], &TerrainLevels::default(), &Style::default(), &[], Vec::new());
        let table = CostTable::new(&solved.maze, solution, &ranges)?;
        let text = |entry: &Entry| match entry {
            Entry::Unreached => UNREACHED.to_owned(),
            Entry::Waiting { way, is_new: true } => format!("*{way}"),
            Entry::Waiting { way, is_new: false } => way.clone(),
            Entry::Expanded => "-".to_owned(),
        };
        let line = |row: &Row| {
            format!("{}: {}", row.taken, Vec::from_iter(row.entries.iter().map(text)).join(", "))
        };
        Ok(table.rows.iter().map(line).collect())
    }

    #[test]
    fn dijkstras_table_is_the_one_that_is_worked_out_by_hand() {
        let edges = "[[A, B, 4], [A, C, 2], [C, B, 1], [B, D, 5], [C, D, 8], [C, E, 10], [D, E, 2], [D, F, 6], [E, F, 3]]";
        let yaml = format!(
            "{{graph: {{edges: {edges}, directed: true}}, start: A, goal: F, solvers: dijkstra}}"
        );
        assert_eq!(
            rows_of(&yaml).unwrap(),
            [
                ": 0, ∞, ∞, ∞, ∞, ∞",
                "A: -, *4 A, *2 A, ∞, ∞, ∞",
                "C: -, *3 C, -, *10 C, *12 C, ∞",
                "B: -, -, -, *8 B, 12 C, ∞",
                "D: -, -, -, -, *10 D, *14 D",
                "E: -, -, -, -, -, *13 E",
                "F: -, -, -, -, -, -",
            ]
        );
    }

    #[test]
    fn a_run_that_no_such_table_can_show_is_refused_with_the_reason() {
        for (yaml, reason) in [
            ("{grid: 3, solvers: bidirectional-bfs}", "makes several"),
            ("{grid: 3, solvers: tremaux}", "has none"),
            ("{grid: 6, solvers: bfs}", "room for 30"),
            ("{grid: 5, solvers: iddfs}", "room for 60"),
        ] {
            assert!(rows_of(yaml).unwrap_err().message().contains(reason), "{yaml}");
        }
    }
}
