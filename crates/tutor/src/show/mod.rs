//! Lessons and exercises in words.

mod code;
mod exercise;
mod lesson;

use learntrace_protocol::{OptionView, Options, Spoken};
use learntrace_words::{Span, Words};

pub(crate) use self::{
    code::code,
    lesson::{lesson, told},
};
use crate::{
    Textbook,
    exercise::{Exercise, Rule},
};

fn ruled(text: Vec<Span>) -> Spoken {
    Spoken { text, model: None }
}

fn options(exercise: &Exercise, textbook: &Textbook, words: &Words) -> Options {
    // Where the question is where, or what one function names, the options' own code is no help.
    let has_places = !matches!(
        exercise.rule,
        Rule::Members | Rule::Names | Rule::Files | Rule::Functions | Rule::Calls
    );
    let option = |it: &crate::exercise::Choice| OptionView {
        label: words.say(&it.label),
        place: has_places.then(|| textbook.pointer(it.place.0, it.place.1)),
    };
    Options {
        is_set: exercise.rule.is_set(),
        is_ordered: exercise.rule == Rule::Order,
        options: exercise.choices().iter().map(option).collect(),
    }
}
