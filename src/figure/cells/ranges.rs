//! How large the numbers of a search get, and how they are written. The layout needs to know
//! both before the first frame, so that nothing has to move later.

use super::terrain::TerrainLevels;
use crate::analysis;
use crate::analysis::Numbers;
use crate::draw::{Font, TextStyle};
use crate::figure::{Label, Style};
use crate::space::{Cost, Factor};
use crate::trace::{Priority, Solution, Values};
use crate::words::{Words, say};

/// The highest value of each kind of number, and how the numbers are written.
pub struct Ranges {
    /// The language in which the numbers are written.
    pub words: Words,
    /// The decimal places of g, h and costs.
    decimals: usize,
    /// The decimal places of f. A weight can give f more places than g and h have.
    f_decimals: usize,
    /// Whether g, h and f are all on show, and so must add up.
    shows_sums: bool,
    /// Whether the figure has any solution to take numbers from.
    has_search: bool,
    /// Whether some search shows an rhs beside each g. A cell's rhs is the cost that its neighbours
    /// offer it. Only a search that is repaired when the map changes, such as D* Lite, has an rhs.
    has_rhs: bool,
    /// Whether the costs of cells can be shown. They cannot while the maze is being made.
    has_costs: bool,
    highest_g: Option<Cost>,
    highest_h: Option<Cost>,
    highest_f: Cost,
    highest_order: usize,
    highest_cost: Factor,
    longest_names: Vec<String>,
    /// The labels that solvers themselves write on cells: each text, and each highest number.
    solver_labels: Vec<String>,
}

impl Ranges {
    /// Measures the numbers of `solutions`. `estimates` are the values of h that are shown on cells
    /// which the search has not reached.
    pub fn new(
        solutions: &[&Solution],
        terrain: &TerrainLevels,
        style: &Style,
        estimates: &[Cost],
        longest_names: Vec<String>,
    ) -> Self {
        let decimals = decimals_needed(solutions, style, estimates).max(terrain.decimals());
        let has_g_h_and_f =
            [Label::G, Label::H, Label::F].iter().all(|label| style.labels.contains(label));
        let mut ranges = Self {
            words: style.words.clone(),
            decimals,
            f_decimals: decimals,
            shows_sums: has_g_h_and_f
                || style.frontier_rows > 0
                || style.is_narrated
                || style.has_table,
            has_search: !solutions.is_empty(),
            has_rhs: false,
            has_costs: false,
            highest_g: None,
            highest_h: estimates.iter().copied().max(),
            highest_f: Cost::ZERO,
            highest_order: 0,
            highest_cost: terrain.highest(),
            longest_names,
            solver_labels: Vec::new(),
        };
        for solution in solutions {
            ranges.make_room_for(solution);
        }
        ranges
    }

    fn make_room_for(&mut self, solution: &Solution) {
        let facts = solution.search.facts();
        let priority = solution.priority;
        // A product has the places of both its factors: 1.5 × 2.3 is 3.45.
        self.f_decimals = self.f_decimals.max(self.decimals + priority.weight.to_cost().decimals());
        self.highest_g = self.highest_g.max(facts.highest_g);
        self.highest_h = self.highest_h.max(facts.highest_h);
        let f =
            priority.f(facts.highest_g.unwrap_or_default(), facts.highest_h.unwrap_or_default());
        self.highest_f = self.highest_f.max(f);
        if facts.has_rhs {
            self.has_rhs = true;
        }
        self.highest_order = self.highest_order.max(facts.expansions);
        self.solver_labels.extend(facts.texts.iter().cloned());
        if let Some(number) = facts.highest_label {
            self.solver_labels.push(number.to_string());
        }
    }

    /// Notes that the figure shows the finished maze, whose cells have their costs.
    pub fn allow_costs(&mut self) {
        self.has_costs = true;
    }

    /// Forgets the solvers' own labels, for a figure that does not show their work.
    pub fn leave_out_solver_labels(&mut self) {
        self.solver_labels.clear();
    }

    /// Whether some solver writes its own labels on cells, as a wavefront does.
    pub fn has_solver_labels(&self) -> bool {
        !self.solver_labels.is_empty()
    }

    /// The width of the widest of the solvers' own labels, if there are any.
    pub fn solver_label_width(&self, font: &Font, style: TextStyle) -> Option<i32> {
        self.solver_labels.iter().map(|text| font.width(text, style)).max()
    }

    pub fn has_estimates(&self) -> bool {
        self.highest_h.is_some()
    }

    /// Whether any cell has something to show for `label`.
    pub fn has(&self, label: Label) -> bool {
        match label {
            Label::G | Label::F => self.highest_g.is_some(),
            Label::H => self.highest_h.is_some(),
            Label::Name => !self.longest_names.is_empty(),
            Label::Cost => self.has_costs,
            Label::Order | Label::Times | Label::Parent => self.has_search,
        }
    }

    /// The width of the widest text that `label` will show.
    pub fn width(&self, label: Label, font: &Font, style: TextStyle) -> i32 {
        font.width(&self.widest_in(label, font), style)
    }

    /// The text of `label` that is widest in `font`.
    pub fn widest_in(&self, label: Label, font: &Font) -> String {
        if !matches!(label, Label::Name | Label::Parent) {
            return self.widest(label);
        }
        // The widths are only compared. They are whole pixels, so a large size tells them apart.
        const SIZE_TO_COMPARE_AT: i32 = 100;
        let width = |name: &&String| font.width(name, TextStyle::regular(SIZE_TO_COMPARE_AT));
        self.longest_names.iter().max_by_key(width).cloned().unwrap_or_default()
    }

    /// A text as long as any that `label` will show. All digits are equally wide.
    pub fn widest(&self, label: Label) -> String {
        let padded = |cost: Cost, decimals: usize| {
            self.words.short_number(format!("{:.decimals$}", cost.to_f64()))
        };
        match label {
            Label::G if self.has_rhs => {
                // Either part may be ∞, which is about as wide as two digits. So each part is
                // padded to two digits.
                let g = padded(self.highest_g.unwrap_or_default(), self.decimals);
                format!("{g:0>2}/{g:0>2}")
            }
            Label::G => padded(self.highest_g.unwrap_or_default(), self.decimals),
            Label::H => padded(self.highest_h.unwrap_or_default(), self.decimals),
            Label::F => padded(self.highest_f, self.f_decimals),
            Label::Order => self.highest_order.to_string(),
            // A depth-first search's clock ticks twice for each cell: on entering and on leaving.
            Label::Times => format!("{0}/{0}", 2 * self.highest_order),
            Label::Cost => padded(self.highest_cost.to_cost(), self.decimals),
            Label::Name | Label::Parent => self.longest_names.first().cloned().unwrap_or_default(),
        }
    }

    /// What `label` shows for a cell of which the search knows these `numbers`.
    pub fn text(&self, label: Label, numbers: &Numbers, priority: &Priority) -> Option<String> {
        let h = numbers.h.unwrap_or_default();
        if let Some(values) = numbers.values
            && matches!(label, Label::G | Label::F)
        {
            return Some(self.text_of_values(label, values, h));
        }
        match label {
            Label::G => Some(self.written(self.shown_g(numbers.g?, h, priority))),
            Label::H => Some(self.written(numbers.h?.rounded_to(self.decimals))),
            Label::F => Some(self.written(self.shown_f(numbers.g?, h, priority))),
            Label::Order => Some(numbers.order?.to_string()),
            Label::Times | Label::Cost | Label::Parent | Label::Name => None,
        }
    }

    /// The text for g or f in a search that is repaired. The label g shows both g and rhs, as in
    /// `∞/3`. The label f shows h plus the lower of those two, which is the first part of the key.
    fn text_of_values(&self, label: Label, Values { g, rhs }: Values, h: Cost) -> String {
        if label == Label::G {
            format!("{}/{}", self.rounded(g), self.rounded(rhs))
        } else {
            self.rounded(g.min(rhs) + h)
        }
    }

    /// The key `[g + h, g]` of a cell with these `numbers`. A search that is repaired sorts its
    /// cells by their keys. In such a search, `numbers.g` is the lower of g and rhs.
    pub fn key(&self, numbers: &Numbers) -> Option<String> {
        let g = numbers.g?;
        let sum = self.rounded(g + numbers.h?);
        Some(say!(self.words, "view-key", first = sum, second = self.rounded(g)))
    }

    /// A text as long as any [`key`](Self::key), if some search has an rhs to show.
    pub fn widest_key(&self) -> Option<String> {
        if !self.has_rhs {
            return None;
        }
        let widest = self.widest(Label::F);
        Some(say!(self.words, "view-key", first = &widest, second = &widest))
    }

    fn rounded(&self, cost: Cost) -> String {
        if cost == Cost::INFINITE {
            return "∞".to_owned();
        }
        self.written(cost.rounded_to(self.decimals))
    }

    /// Whether the figure shows f as the plain sum of g and h.
    fn shows_plain_sum(&self, g: Cost, h: Cost, priority: &Priority) -> bool {
        self.shows_sums && priority.weight == Factor::ONE && priority.f(g, h) == g + h
    }

    /// g as it is shown. Rounded numbers may not add up: 1.44 + 1.44 = 2.88 would read
    /// 1.4 + 1.4 = 2.9. Equal values of f must look equal, and a cell's h must never change, so it
    /// is g that is adjusted, here to 1.5.
    fn shown_g(&self, g: Cost, h: Cost, priority: &Priority) -> Cost {
        if self.shows_plain_sum(g, h, priority) {
            let rounded_f = (g + h).rounded_to(self.decimals);
            let rounded_h = h.rounded_to(self.decimals);
            Cost(rounded_f.0 - rounded_h.0)
        } else {
            g.rounded_to(self.decimals)
        }
    }

    /// f as it is shown. A weighted f is worked out from the rounded g and h, so that a reader can
    /// check it.
    fn shown_f(&self, g: Cost, h: Cost, priority: &Priority) -> Cost {
        let must_agree_with_parts = self.shows_sums || priority.weight != Factor::ONE;
        // A plain sum agrees already, because `shown_g` adjusts g to it.
        if must_agree_with_parts && !self.shows_plain_sum(g, h, priority) {
            priority.f(g.rounded_to(self.decimals), h.rounded_to(self.decimals))
        } else {
            priority.f(g, h).rounded_to(self.decimals)
        }
    }

    /// `cost` as text. A whole number has no decimal places.
    pub fn written(&self, cost: Cost) -> String {
        match cost.whole() {
            Some(whole) => whole.to_string(),
            None => self.words.short_number(cost.rounded(self.f_decimals)),
        }
    }
}

/// The decimal places that g and h need. Any fraction gets at least one.
fn decimals_needed(solutions: &[&Solution], style: &Style, estimates: &[Cost]) -> usize {
    let places = |cost: Cost| {
        // A number such as 1.414 is taken for a rounded square root, and one place will do for it.
        const PLACES_OF_A_ROOT: usize = 3;
        let is_rounded_root = cost.decimals() >= PLACES_OF_A_ROOT && cost >= Cost::ONE;
        if is_rounded_root { 1 } else { cost.decimals() }
    };
    let mut decimals = estimates.iter().map(|&h| places(h)).max().unwrap_or(0);
    for solution in solutions {
        if !solution.search.facts().has_fractions {
            continue;
        }
        decimals = decimals.max(1);
        // Going through every number takes time, so it is done only if they are shown.
        if style.is_step_by_step() || style.has_table {
            decimals = analysis::stated_costs(solution).map(places).fold(decimals, usize::max);
        }
    }
    decimals
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::Ties;
    use crate::trace::Frontier;

    /// The texts of g, h and f, in a figure that shows all three.
    fn shown(decimals: usize, weight: f64, g: f64, h: f64) -> [String; 3] {
        let ranges = Ranges {
            decimals,
            f_decimals: decimals + 1,
            shows_sums: true,
            ..Ranges::new(&[], &TerrainLevels::default(), &Style::default(), &[], Vec::new())
        };
        let priority = Priority {
            frontier: Frontier::LowestF,
            weight: Factor::new(weight).unwrap(),
            ties: Ties::Nearest,
        };
        let numbers = Numbers {
            g: Some(Cost::from_f64(g)),
            h: Some(Cost::from_f64(h)),
            ..Numbers::default()
        };
        [Label::G, Label::H, Label::F].map(|label| ranges.text(label, &numbers, &priority).unwrap())
    }

    #[test]
    fn shown_sums_add_up_and_each_part_is_within_its_last_place() {
        assert_eq!(shown(3, 1.0, 0.004, 0.012), ["0.004", "0.012", "0.016"]);
        for weight in [1.0, 1.5, 2.0] {
            // Each of 20 values of g is paired with each of 20 values of h.
            for case in 0..400 {
                let g = 1.0 + f64::from(case % 20) * 2f64.sqrt();
                let h = f64::from(case / 20 + 1).sqrt();
                let [shown_g, shown_h, shown_f] =
                    shown(1, weight, g, h).map(|text| text.parse::<f64>().unwrap());
                assert!((shown_g + weight * shown_h - shown_f).abs() < 1e-9, "{g} {h} {weight}");
                // h is only rounded, but g may also be adjusted to make the sum right.
                assert!((shown_g - g).abs() < 0.1 && (shown_h - h).abs() <= 0.05, "{g} {h}");
            }
        }
    }
}
