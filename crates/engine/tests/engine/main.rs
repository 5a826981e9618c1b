//! The whole pipeline, on histories that real `git` has just made.

#![allow(clippy::unwrap_used)]

mod answers;
mod assistant;
mod contract;
mod decoys;
mod defence;
mod failures;
mod interchange;
mod moments;
mod privacy;
mod schemas;
mod states;
mod stored;
mod study;
mod support;
mod verify;
mod wire;
