//! Names as people type them: any letter case, with `-`, `_` or spaces.

use super::error::{Error, Result};

/// The form in which names are compared: `Hunt_and kill` and `A*` become
/// `huntandkill` and `astar`.
pub fn fold(name: &str) -> String {
    name.to_lowercase().replace('*', "star").replace(['-', '_', ' '], "")
}

/// Other ordinary words for some names. A synonym is accepted wherever its name is accepted.
#[rustfmt::skip]
const SYNONYMS: &[(&str, &[&str])] = &[
    ("up", &["north"]), ("down", &["south"]), ("left", &["west"]), ("right", &["east"]),
    ("top", &["north"]), ("bottom", &["south"]), ("center", &["centre", "middle"]),
    ("up-left", &["north-west"]), ("top-left", &["north-west"]),
    ("up-right", &["north-east"]), ("top-right", &["north-east"]),
    ("down-left", &["south-west"]), ("bottom-left", &["south-west"]),
    ("down-right", &["south-east"]), ("bottom-right", &["south-east"]),
    ("hex", &["hexagon", "hexagonal"]), ("triangle", &["triangular"]),
    ("polar", &["rings", "round", "circle", "circular"]),
    ("bfs", &["breadth-first", "breadth-first-search"]),
    ("dfs", &["depth-first", "depth-first-search"]),
    ("dijkstra", &["uniform-cost", "uniform-cost-search"]),
    ("greedy", &["best-first", "greedy-best-first", "greedy-best-first-search"]),
    ("iddfs", &["iterative-deepening", "ids"]),
    ("jps", &["jump-point", "jump-point-search"]),
    ("tremaux", &["trémaux"]),
    ("backtracker", &["recursive-backtracker"]),
    ("division", &["recursive-division"]),
];

/// `name`, and every other word for it.
pub fn spellings(name: &str) -> impl Iterator<Item = &str> {
    let synonyms: &[&str] = match SYNONYMS.iter().find(|(known, _)| *known == name) {
        Some((_, synonyms)) => synonyms,
        None => &[],
    };
    std::iter::once(name).chain(synonyms.iter().copied())
}

/// A name is suggested only if its likeness to the given name, from 0 to 1, is above this.
const LIKELY_TYPO: f64 = 0.8;
/// A hint lists all the choices if there are at most this many.
const MOST_LISTED: usize = 40;
/// How many choices a hint lists when there are too many to list them all.
const FIRST_FEW: usize = 12;
/// A message repeats at most this many characters of an unknown name.
const MOST_QUOTED: usize = 60;

/// Finds `given` among `choices`, or fails with a hint such as the nearest name. `kind` says what
/// is being named, as in "unknown *solver*". A name that is written just as `given` wins over
/// another spelling.
pub fn pick<'a, T>(
    kind: &str,
    given: &str,
    choices: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<T> {
    let wanted = fold(given);
    let mut names = Vec::new();
    let mut first_alike = None;
    for (name, choice) in choices {
        if name == given {
            return Ok(choice);
        }
        if first_alike.is_none() && spellings(name).any(|spelling| fold(spelling) == wanted) {
            first_alike = Some(choice);
        }
        names.push(name);
    }
    if let Some(choice) = first_alike {
        return Ok(choice);
    }
    let shown: String = given.chars().take(MOST_QUOTED).collect();
    Err(Error::input(format!("unknown {kind} `{shown}`")).hint(advice(&shown, &names)))
}

/// A hint that suggests the name that `given` may be a typo for, or else lists the `names`.
fn advice(given: &str, names: &[&str]) -> String {
    let given = fold(given);
    let mut nearest = None;
    let mut best_likeness = LIKELY_TYPO;
    for name in names {
        let likeness = strsim::jaro_winkler(&fold(name), &given);
        if likeness > best_likeness {
            nearest = Some(name);
            best_likeness = likeness;
        }
    }
    if let Some(name) = nearest {
        format!("did you mean `{name}`?")
    } else if names.len() > MOST_LISTED {
        let listed = names[..FIRST_FEW].join(", ");
        format!("the choices are {listed} and {} more", names.len() - FIRST_FEW)
    } else {
        format!("the choices are {}", names.join(", "))
    }
}

/// An enum whose variants have names in scenes and files.
pub trait Named: Copy + PartialEq + 'static {
    /// What a variant is called in messages, such as "theme".
    const WHAT: &'static str;
    /// Every variant with its name, in the order of declaration.
    const NAMES: &'static [(&'static str, Self)];

    /// The name of this variant.
    fn name(self) -> &'static str;

    /// The variant called `name`.
    fn parse(name: &str) -> Result<Self> {
        // An exact match is tried first for speed: a trace file has names on every line.
        match Self::NAMES.iter().find(|(known, _)| *known == name) {
            Some(&(_, exact)) => Ok(exact),
            None => pick(Self::WHAT, name, Self::NAMES.iter().copied()),
        }
    }

    /// Every name, in the order of declaration.
    fn names() -> Vec<&'static str> {
        Self::NAMES.iter().map(|&(name, _)| name).collect()
    }
}

/// Declares an enum and its names together, so that the parser, `list` and the
/// schema cannot disagree.
///
/// `named! { enum Walls("wall style") { Thin = "thin", } }` declares the enum `Walls`, which
/// messages call a "wall style", and whose variant `Thin` is written `thin`.
macro_rules! named {
    ($(#[$meta:meta])* $vis:vis enum $type:ident($what:literal) {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        $vis enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $crate::base::names::Named for $type {
            const WHAT: &'static str = $what;
            const NAMES: &'static [(&'static str, Self)] = &[$(($name, Self::$variant),)+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize].0
            }
        }
    };
}
pub(crate) use named;

#[cfg(test)]
mod tests {
    use super::*;

    const CHOICES: [(&str, u8); 2] = [("astar", 1), ("hunt-and-kill", 2)];

    #[test]
    fn case_and_separators_do_not_matter() {
        assert_eq!(pick("solver", "A*", CHOICES).unwrap(), 1);
        assert_eq!(pick("solver", "Hunt_and KILL", CHOICES).unwrap(), 2);
    }

    #[test]
    fn a_typo_gets_the_nearest_name_and_nonsense_gets_all_the_names() {
        let report = |given| pick("solver", given, CHOICES).unwrap_err().to_string();
        assert!(report("atsar").contains("did you mean `astar`?"));
        assert!(report("zzz").contains("astar, hunt-and-kill"));
    }
}
