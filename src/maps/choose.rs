//! The one place that chooses among the readings of a file, or refuses it.
//!
//! A reading is the map that one format makes of a file, or else what that format could not
//! explain. A reading is taken if it is the only one that accounts for the whole file. Otherwise
//! the refusal lists the options that would read the file. Each option has been tried, by reading
//! the file again with it, and is shown with what it gave.
//!
//! A doubt is a question that the file leaves open, and an answer is a set of options that might
//! settle it. An offer is an answer that was tried, and that worked.

use super::doubt::{Answer, Unexplained};
use super::map::{Map, Reading};
use super::options::{MapFormat, MapOptions, Setting};
use super::outcome::SearchEnds;
use super::source::Source;
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::base::text::MIB;
use crate::space::Cost;

/// The most doubts that one offer settles. An answer may lead to a further doubt: a graph may need
/// first its format, then its costs, then the direction of its edges.
const MAX_DOUBTS: usize = 3;
/// Nobody would read a longer list of offers.
const MAX_OFFERS: usize = 8;
/// How many answers may be tried. Each trial reads the file again, so a larger file gets fewer.
const TRIALS: std::ops::RangeInclusive<usize> = 4..=40;
/// The trials may read this many bytes in all, which sets their number within [`TRIALS`].
const TRIAL_BYTES: usize = 64 * MIB;

/// The map that `source` holds.
pub fn choose(source: &Source<'_>, options: &MapOptions) -> Result<Map> {
    settle(source, options).map_err(|unexplained| refusal(source, options, unexplained))
}

/// The one reading that the file and the options single out.
fn settle(source: &Source<'_>, options: &MapOptions) -> Reading {
    let formats = source.formats(options)?;
    let map = match best_reading(source, options, &formats.likeliest) {
        Ok(map) => map,
        Err(mut unexplained) => {
            unexplained.answers.extend(formats.unlikely.into_iter().map(format_answer));
            return Err(unexplained);
        }
    };
    check_ends(&map, options)?;
    check_guess(source, options, &map)?;
    Ok(map)
}

fn format_answer(format: MapFormat) -> Answer {
    vec![Setting::Format(format)]
}

/// Reads the file in each of `formats`, and fails if several claim it. A format claims a file if
/// it gives a map, or a doubt that some option might settle.
fn best_reading(source: &Source<'_>, options: &MapOptions, formats: &[MapFormat]) -> Reading {
    let mut claims: Vec<(MapFormat, Reading)> = Vec::new();
    let mut first_fault = None;
    for &format in formats {
        match source.read(format, options) {
            Err(fault) if fault.answers.is_empty() => {
                first_fault.get_or_insert(fault);
            }
            // Two formats may well agree, as on `A -> B 3`.
            Ok(map) if claims.iter().any(|(_, other)| has_same_grid(other, &map)) => {}
            reading => claims.push((format, reading)),
        }
    }
    if claims.len() > 1 {
        let names: Vec<String> =
            claims.iter().map(|(format, _)| format!("`{}`", format.name())).collect();
        let error = source.error(format!("this file could be read as {}", names.join(" or as ")));
        let answers = claims.into_iter().map(|(format, _)| format_answer(format)).collect();
        return Err(Unexplained { error, answers });
    }
    match claims.pop() {
        Some((_, reading)) => reading,
        None => {
            Err(first_fault.unwrap_or_else(|| source.error("this is no map that we know").into()))
        }
    }
}

fn has_same_grid(reading: &Reading, map: &Map) -> bool {
    reading.as_ref().is_ok_and(|other| other.grid == map.grid)
}

/// Fails if the ends of `map` are unclear, and the user has not given both.
fn check_ends(map: &Map, options: &MapOptions) -> Result<(), Unexplained> {
    let has_start = options.task.start.is_some();
    let has_goal = !options.task.goals.is_empty();
    let Some(unclear) = &map.inferred.unclear_ends else { return Ok(()) };
    if has_start && has_goal {
        return Ok(());
    }
    let mut unclear = unclear.clone();
    // Each answer here sets just a start and a goal. An end that the user gave needs no option.
    for answer in &mut unclear.answers {
        answer.retain(|setting| match setting {
            Setting::Start(_) => !has_start,
            _ => !has_goal,
        });
    }
    Err(unclear)
}

/// Fails if `map` rests on a guess that leaves no path, while a rival guess leaves a path. For
/// example, the guess may be "1 is wall" and its rival "0 is wall".
fn check_guess(source: &Source<'_>, options: &MapOptions, map: &Map) -> Result<(), Unexplained> {
    let Some(guess) = &map.inferred.guess else { return Ok(()) };
    if !SearchEnds::of(map, &options.task).fails(map) {
        return Ok(());
    }
    let finds_path = |rival: &Answer| {
        let options = options.with(rival);
        settle(source, &options).is_ok_and(|map| Offer::of(&map, &options, rival).cost.is_some())
    };
    if !guess.rivals.iter().any(finds_path) {
        return Ok(());
    }
    let claim = &guess.claim;
    let error =
        source.error(format!("if {claim} there is no path, but read another way there is one"));
    let mut answers = guess.rivals.clone();
    answers.push(guess.answer.clone());
    Err(Unexplained { error, answers })
}

/// Options that were tried, with what they gave.
struct Offer {
    settings: Answer,
    size: String,
    /// Where the user's search would begin and end on that map.
    ends: SearchEnds,
    /// The cost of its cheapest path, if the ends are known and there is one.
    cost: Option<Cost>,
}

impl Offer {
    fn of(map: &Map, options: &MapOptions, settings: &Answer) -> Self {
        let ends = SearchEnds::of(map, &options.task);
        Self { settings: settings.clone(), size: map.size(), cost: ends.least_cost(map), ends }
    }

    /// Whether its ends are known, and no path joins them.
    fn has_no_path(&self) -> bool {
        matches!(self.ends, SearchEnds::Known { .. }) && self.cost.is_none()
    }

    /// A line such as "`--wall 0`: 6x5, a path of 8".
    fn line(&self) -> String {
        let settings: Vec<String> = self.settings.iter().map(Setting::to_string).collect();
        let path = match (&self.ends, self.cost) {
            (_, Some(cost)) => format!(", a path of {cost}"),
            (SearchEnds::Known { .. }, None) => ", no path".to_owned(),
            (SearchEnds::Impossible, None) => ", without the ends that were given".to_owned(),
            (SearchEnds::Unknown, None) => String::new(),
        };
        format!("`{}`: {}{path}", settings.join(" "), self.size)
    }
}

/// Tries answers, and keeps those that read the file.
struct Trials<'a> {
    source: &'a Source<'a>,
    options: &'a MapOptions,
    /// How many more times the file may be read.
    remaining: usize,
    offers: Vec<Offer>,
    /// The first fault that no option could explain.
    fault: Option<Error>,
}

impl Trials<'_> {
    /// Tries each of `answers` after the `earlier` settings, which settled any earlier doubts.
    fn run(&mut self, earlier: &[Setting], answers: &[Answer], doubts_settled: usize) {
        for answer in answers {
            if self.remaining == 0 || doubts_settled == MAX_DOUBTS {
                return;
            }
            self.remaining -= 1;
            let settings = joined(earlier, answer);
            let options = self.options.with(&settings);
            match settle(self.source, &options) {
                // Different answers may lead to the same options in the end.
                Ok(_) if self.offers.iter().any(|offer| offer.settings == settings) => {}
                Ok(map) => self.offers.push(Offer::of(&map, &options, &settings)),
                Err(next) if next.answers.is_empty() => {
                    self.fault.get_or_insert(next.error);
                }
                Err(next) => self.run(&settings, &next.answers, doubts_settled + 1),
            }
        }
    }
}

/// The `earlier` settings, and what `answer` adds to them. An answer may repeat what is settled
/// already, but an offer says each thing once, and has one legend.
fn joined(earlier: &[Setting], answer: &[Setting]) -> Answer {
    let mut settings = earlier.to_vec();
    for setting in answer {
        let earlier_legend = settings.iter_mut().find_map(|earlier| match earlier {
            Setting::Legend(entries) => Some(entries),
            _ => None,
        });
        if let (Some(legend), Setting::Legend(entries)) = (earlier_legend, setting) {
            legend.retain(|(value, _)| entries.iter().all(|(other, _)| other != value));
            legend.extend_from_slice(entries);
        } else if !settings.contains(setting) {
            settings.push(setting.clone());
        }
    }
    settings
}

/// The error for `unexplained`, with the answers that work.
fn refusal(source: &Source<'_>, options: &MapOptions, unexplained: Unexplained) -> Error {
    let Unexplained { error, answers } = unexplained;
    let remaining = (TRIAL_BYTES / source.size().max(1)).clamp(*TRIALS.start(), *TRIALS.end());
    let mut trials = Trials { source, options, remaining, offers: Vec::new(), fault: None };
    let no_settings: &[Setting] = &[];
    let doubts_settled = 0;
    trials.run(no_settings, &answers, doubts_settled);
    let mut offers = trials.offers;
    // An offer is impossible if an end that the user gave is in a wall or off its map. Such offers
    // are dropped if the error has a hint, or if some offer is possible.
    let is_possible = |offer: &Offer| !matches!(offer.ends, SearchEnds::Impossible);
    if error.help().is_some() || offers.iter().any(is_possible) {
        offers.retain(is_possible);
    }
    if offers.is_empty() {
        // If the doubt has no hint, the fault that made the answers fail tells the user more.
        return match trials.fault {
            Some(fault) if error.help().is_none() => fault,
            _ => error,
        };
    }
    // An offer that finds no path is the least likely to be meant, so it goes last: `true` sorts
    // after `false`.
    offers.sort_by_key(Offer::has_no_path);
    offers.truncate(MAX_OFFERS);
    let hint = advice(error.help(), &offers);
    error.hint(hint)
}

/// The hint of a refusal: any `earlier_hint`, then a line for each offer.
fn advice(earlier_hint: Option<&str>, offers: &[Offer]) -> String {
    let lead = if offers.len() == 1 {
        "add this, if it is what you mean:"
    } else {
        "add the one that you mean:"
    };
    let mut lines = vec![match earlier_hint {
        Some(hint) => format!("{hint}; or {lead}"),
        None => lead.to_owned(),
    }];
    lines.extend(offers.iter().map(Offer::line));
    let settings = offers.iter().flat_map(|offer| &offer.settings);
    let mut keys: Vec<&str> = settings.map(Setting::scene_key).collect();
    keys.sort_unstable();
    keys.dedup();
    lines.push(format!("in a scene, set {}", keys.join(" and ")));
    lines.join("\n")
}
