//! The whole pipeline, on histories that real `git` has just made.

#![allow(clippy::unwrap_used)]

mod answers;
mod assistant;
mod carrying;
mod causes;
mod contract;
mod decoys;
mod defence;
mod failures;
mod interchange;
mod languages;
mod masks;
mod moments;
mod privacy;
mod schemas;
mod states;
mod steering;
mod stored;
mod study;
mod support;
mod verify;
mod whose;
mod wire;
