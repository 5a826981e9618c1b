//! Discovery, zips and documents, through the crate's public interface.

mod discovery;
mod names;
mod notebooks;
mod pdf;
mod properties;
mod samples;
mod solid;
mod support;
mod text;
mod word;
mod zips;

#[test]
fn every_cause_has_words_and_a_next_step() {
    learntrace_words::check::assert_phrased::<learntrace_materials::MaterialCause>(&["next"]);
}
