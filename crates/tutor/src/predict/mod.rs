//! Predicting a function's output: what can run apart from the project, on which inputs, and what
//! the sandbox made of them.

mod answer;
mod cases;
mod inputs;
mod plausible;
mod program;
mod shape;
mod value;

use std::{collections::HashMap, rc::Rc};

use learntrace_base::{ExerciseId, Phrase};
use learntrace_protocol::Ran;

pub(crate) use self::{
    answer::Verdict,
    cases::{Asked, Case, Step},
    program::Program,
};
use crate::{
    exercise::{Exercise, Key, Rule},
    phrase,
    unit::Unit,
};

/// By program, the cases that can be asked, or why there are none. They are never stored.
#[derive(Default)]
pub(crate) struct Runs(HashMap<ExerciseId, Result<Vec<Case>, Phrase>>);

impl Runs {
    /// Returns why nothing came of it, if nothing did.
    pub fn take(&mut self, program: &Program, ran: &Ran) -> Option<Phrase> {
        let cases = cases::read(program, ran);
        self.0.insert(program.id.clone(), cases.clone());
        cases.err()
    }

    /// Until it has been run, the one that offers to.
    pub fn exercises(&self, unit: &Unit, program: Rc<Program>) -> Vec<Exercise> {
        match self.0.get(&program.id) {
            None => vec![unrun(unit, program)],
            Some(cases) => cases::telling(cases.as_deref().unwrap_or_default())
                .into_iter()
                .map(|it| exercise(unit, &program, it))
                .collect(),
        }
    }

    /// The one with these arguments, which the program has first among its cases.
    pub fn again(&self, unit: &Unit, program: Rc<Program>, arguments: &str) -> Option<Exercise> {
        let known = self.0.get(&program.id);
        match known.iter().copied().flatten().flatten().find(|it| it.arguments == arguments) {
            Some(case) => Some(exercise(unit, &program, case)),
            None if known.is_some_and(Result::is_err) => None,
            None => Some(Exercise { id: id(unit, &program, arguments), ..unrun(unit, program) }),
        }
    }
}

fn id(unit: &Unit, program: &Program, arguments: &str) -> ExerciseId {
    ExerciseId::hashed("exercise", [&unit.identity(), program.id.as_str(), arguments])
}

fn unrun(unit: &Unit, program: Rc<Program>) -> Exercise {
    let (shown, id) = (program.shown(), program.id.clone());
    Exercise {
        id,
        shown,
        difficulty: 2,
        ..Exercise::new(unit, Rule::Predict, "", Key::Unrun(program))
    }
}

fn exercise(unit: &Unit, program: &Rc<Program>, case: &Case) -> Exercise {
    let call = format!("{}({})", unit.name(), case.arguments);
    Exercise {
        id: id(unit, program, &case.arguments),
        difficulty: 1 + u8::from(case.steps.len() > 8) + u8::from(case.steps.len() > 24),
        ask: phrase!(
            format!("exercise-{:?}", case.asked).to_lowercase(),
            call = call,
            first = program.first_parameter()
        ),
        key: Key::Outcome(program.clone(), Box::new(case.clone())),
        ..unrun(unit, program.clone())
    }
}
