//! Tests through the public library and the command line. They are one program,
//! so that they link once.
//!
//! The ignored ones need outside programs, or real maps in the folder that
//! `MAZEREEL_CORPUS` names; `.ci/run` runs them.

mod agents;
mod alt_text;
mod beyond;
mod check;
mod commands;
mod compare;
mod conventions;
mod corpus;
mod documentation;
mod files;
mod generators;
mod graphs;
mod imports;
mod lessons;
mod library;
mod limits;
mod maps;
mod outside_programs;
mod paper;
mod pictures;
mod scenes;
mod shapes;
mod sites;
mod solvers;
mod streets;
mod support;
mod traces;
mod truth;
mod tutorial;
mod web;
mod words;
