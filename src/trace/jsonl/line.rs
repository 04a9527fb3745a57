//! One line of a trace: the events that there are, and the keys that each takes.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::error::{Error, Result};
use crate::base::names::{Named, named};
use crate::base::text::Line;
use crate::grid::Cost;

named! {
    pub enum Kind("event") {
        Open = "open",
        Expand = "expand",
        Path = "path",
        Relax = "relax",
        Step = "step",
        Cursor = "cursor",
        Heading = "heading",
        Mark = "mark",
        Focus = "focus",
        Label = "label",
        Line = "line",
        Turn = "turn",
        Restart = "restart",
        Solver = "solver",
        Survey = "survey",
        Search = "search",
        End = "end",
        Maze = "maze",
        Generator = "generator",
        Link = "link",
        Unlink = "unlink",
        Block = "block",
        Clear = "clear",
        Merge = "merge",
    }
}

impl Kind {
    /// The keys that this event takes, besides `event`.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Open | Self::Relax => &["cell", "parent", "g", "h"],
            Self::Expand | Self::Cursor | Self::Block | Self::Clear => &["cell"],
            Self::Path => &["cell", "cells"],
            Self::Step | Self::Survey | Self::Search => &[],
            Self::Heading => &["direction"],
            Self::Mark => &["cell", "as"],
            Self::Focus | Self::Link | Self::Unlink | Self::Merge => &["cell", "to"],
            Self::Label => &["cell", "value"],
            Self::Line => &["cell", "to", "as"],
            Self::Turn => &["side"],
            Self::Restart => &["bound"],
            Self::Solver => &["name", "label", "frontier", "weight", "ties", "legend"],
            Self::Generator => &["name", "label", "legend"],
            Self::End => &["result"],
            Self::Maze => &["start", "goals"],
        }
    }
}

/// Declares the keys of a line once, for serde and for the check of which are there.
macro_rules! fields {
    ($($field:ident $key:literal: $type:ty,)+) => {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "an object")]
        pub struct Fields<'a> {
            #[serde(borrow)]
            event: Cow<'a, str>,
            $(#[serde(rename = $key)] pub $field: Option<$type>,)+
        }

        impl Fields<'_> {
            fn present(&self) -> impl Iterator<Item = &'static str> {
                [$(self.$field.is_some().then_some($key),)+].into_iter().flatten()
            }
        }
    };
}

fields! {
    cell "cell": [i64; 2],
    cells "cells": Vec<[i64; 2]>,
    to "to": [i64; 2],
    parent "parent": [i64; 2],
    g "g": f64,
    h "h": f64,
    bound "bound": f64,
    value "value": u32,
    look "as": String,
    direction "direction": String,
    side "side": String,
    name "name": String,
    label "label": String,
    frontier "frontier": String,
    weight "weight": f64,
    ties "ties": String,
    legend "legend": BTreeMap<String, String>,
    result "result": String,
    start "start": [i64; 2],
    goals "goals": Vec<[i64; 2]>,
}

pub fn parse(line: Line<'_>) -> Result<(Kind, Fields<'_>)> {
    let fields: Fields<'_> = serde_json::from_str(line.text).map_err(|cause| {
        let report = cause.to_string();
        let message = report.split(" at line ").next().unwrap_or_default();
        let message = message.split(", expected one of").next().unwrap_or_default();
        let error =
            line.error(cause.column().saturating_sub(1), format!("bad trace line: {message}"));
        error.hint(r#"each line is one JSON object, such as {"event":"expand","cell":[3,4]}"#)
    })?;
    let kind = Kind::parse(&fields.event).map_err(|error| line.blame(error))?;
    if let Some(key) = fields.present().find(|key| !kind.keys().contains(key)) {
        let error = line.error(0, format!("`{}` events have no `{key}`", kind.name()));
        return Err(
            error.hint(format!("their keys are {}", [&["event"], kind.keys()].concat().join(", ")))
        );
    }
    Ok((kind, fields))
}

pub fn required<T>(value: Option<T>, key: &str) -> Result<T> {
    value
        .ok_or_else(|| Error::input(format!("this event needs `{key}`")).hint("add it to the line"))
}

pub fn name<T: Named>(value: &Option<String>, key: &str) -> Result<T> {
    T::parse(required(value.as_deref(), key)?)
}

pub fn cost(value: f64) -> Result<Cost> {
    match (0.0..1e11).contains(&value) {
        true => Ok(Cost::from_f64(value)),
        false => {
            Err(Error::input(format!("{value} is not a cost"))
                .hint("costs are from 0 to 100 billion"))
        }
    }
}
