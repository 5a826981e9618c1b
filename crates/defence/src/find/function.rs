//! One function as the rules see it: its statements, and what the index knows of its use.

use learntrace_base::{Order, set_of};
use learntrace_codebase::Sections;
use learntrace_map::Stop;
use learntrace_reading::{Doing, Part, Statement, among, first_few, is_output, name_words};
use learntrace_syntax::{Call, StatementKind, TokenKind};

use super::{
    endings::succeeds,
    outline::{Outline, Step},
    says::Expect,
};

const LISTED: usize = 3;

pub(super) struct Function<'a> {
    pub part: Part<'a>,
    pub statements: Vec<Statement<'a>>,
    pub lines: (u32, u32),
    pub uses: &'a Uses,
    /// Where a tool wrote it, and the student filled it in.
    pub sections: Option<&'a Sections>,
}

/// Resolved calls, unless named otherwise. Of a call that is only possible, no rubric may say that it happens.
#[derive(Clone, Default)]
pub(crate) struct Uses {
    pub callers: Vec<Use>,
    pub tests: Vec<Use>,
    /// Tests with a call that may be of it, as through an interface.
    pub possible_tests: Vec<String>,
    /// The project's own functions that it calls, each with the line of the call. No getter is among them.
    pub callees: Vec<(u32, String)>,
    pub is_recursive_at: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Use {
    pub name: String,
    pub path: String,
    pub line: u32,
}

impl<'a> Function<'a> {
    /// Whether a call of its library that fails returns a value, and throws nothing.
    pub fn gets_failures_back(&self) -> bool {
        self.part.version.outline.language.is_some_and(|it| !(it.rules().throws)(it))
    }

    /// False of the lines that a tool wrote around the student's.
    pub fn is_users(&self, line: u32) -> bool {
        self.sections.is_none_or(|it| it.is_users(line))
    }

    pub fn all(&self) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.statements.iter().copied()
    }

    pub fn of_kind(&self, kind: StatementKind) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.all().filter(move |it| it.kind() == kind)
    }

    /// All that lies in `outer`, with any `else`.
    pub fn under(&self, outer: Statement<'a>) -> impl Iterator<Item = Statement<'a>> + Clone {
        self.later(outer).take_while(move |it| it.around().any(|it| it.index == outer.index))
    }

    /// What follows `statement` and all that lies in it, without other branches of the same choice.
    pub fn after(&self, statement: Statement<'a>) -> impl Iterator<Item = Statement<'a>> {
        let holders: Vec<_> = statement.around().collect();
        let is_reached = move |later: &Statement| {
            let mut shared = later.around().filter(|it| holders.contains(it));
            shared.next().is_none_or(|holder| match holder.kind() {
                StatementKind::Switch => false,
                StatementKind::If | StatementKind::Try if holder.holds(statement) => {
                    holder.holds(*later)
                }
                // After an `elif` or a handler come only its rivals.
                StatementKind::If | StatementKind::Try => {
                    let mut path = [statement].into_iter().chain(statement.around());
                    let branch = path.find(|it| it.parent() == Some(holder));
                    branch.is_some_and(|it| {
                        !matches!(it.kind(), StatementKind::If | StatementKind::Catch)
                    })
                }
                _ => true,
            })
        };
        self.later(statement).skip(self.under(statement).count()).filter(is_reached)
    }

    /// The first thing done after `statement`, or the head of the first loop or choice.
    pub fn next_step(&self, statement: Statement<'a>) -> Option<Statement<'a>> {
        self.after(statement)
            .find(|it| it.is_action() || it.is_decision() && it.snippet().is_quotable())
    }

    /// Those that do more than print or lay out a window.
    pub fn work(&self) -> usize {
        self.all().filter(|it| !is_output(*it)).count()
    }

    /// A chain of like branches, as for each button or colour, is one decision.
    pub fn decisions(&self) -> usize {
        let shapes = self.all().filter(|it| it.is_decision()).map(|it| it.snippet().shape());
        set_of(shapes).len()
    }

    pub fn calls_in(&self, (first, last): (u32, u32)) -> impl Iterator<Item = &'a Call> + Clone {
        self.part.calls().filter(move |call| (first..=last).contains(&call.line))
    }

    /// The innermost statement whose own tokens are on `line`.
    pub fn statement_at(&self, line: u32) -> Option<Statement<'a>> {
        self.all().filter(|it| it.heads(line)).last()
    }

    /// The names between the brackets of its heading, types included.
    pub fn parameters(&self) -> Vec<&'a str> {
        let header = self.part.header();
        let open = header.words().position(|word| word == "(").unwrap_or(0);
        let names = header.cut(open..header.tokens.len()).of_kind(TokenKind::Name);
        names.filter(|it| *it != self.part.name() && !it.starts_with(char::is_uppercase)).collect()
    }

    pub fn is_constructor(&self) -> bool {
        let name = self.part.name();
        let class = self.part.qualified().rsplit('.').nth(1);
        self.part.rules().is_constructor(name, class) || among(name, "__post_init__ new init")
    }

    /// The first thing that `branch` does when its condition holds.
    pub fn effect(&self, branch: Statement<'a>) -> Option<Statement<'a>> {
        // After a branch of its own that may leave, what follows happens only sometimes.
        let may_leave = |it: &Statement| {
            it.body().any(|it| matches!(it.kind(), StatementKind::Return | StatementKind::Throw))
        };
        // A preprocessor's line does nothing.
        let is_code = |it: &Statement| !it.snippet().whole().starts_with('#');
        let certain = || branch.children().take_while(|it| !may_leave(it)).filter(is_code);
        let leaves = certain().find(|it| it.is_action() && it.kind() != StatementKind::Plain);
        let changes =
            certain().find(|it| it.is_action() && it.target().is_none_or(|it| !it.is_declared));
        changes.or(leaves).or_else(|| certain().find(|it| it.is_action()))
    }

    pub fn callers(&self) -> (usize, Vec<String>) {
        self.uses.callers_named()
    }

    fn later(&self, statement: Statement<'a>) -> impl Iterator<Item = Statement<'a>> + Clone {
        let at = self.statements.partition_point(|it| it.index <= statement.index);
        self.statements[at..].iter().copied()
    }

    /// The conditions on which it stops early, each with its line and what it then does. Of many, those
    /// that only ask whether a thing is there give way.
    pub fn checks(&self) -> Vec<(u32, String)> {
        let stops = |it: &Statement| {
            matches!(it.exit(), Some(StatementKind::Return | StatementKind::Throw))
                && it.is_direct()
                && !succeeds(*it)
                && it.snippet().is_quotable()
                && self.is_users(it.line())
                && it.around().all(|it| it.kind() != StatementKind::Catch)
        };
        let told = |it: Statement<'a>| {
            let text = format!("if {} → {}", it.quote(), self.effect(it)?.quote());
            let is_routine =
                it.snippet().tokens.len() <= 2 || it.has("null None nil NULL undefined");
            // To leave in silence because a thing is not there yet refuses nobody.
            let is_silent =
                text.ends_with("→ return") && (is_routine || it.starts("!") && !it.has("("));
            (!learntrace_redact::has_mask(&text) && !is_silent).then_some((
                is_routine,
                it.line(),
                text,
            ))
        };
        let mut checks =
            Vec::from_iter(self.of_kind(StatementKind::If).filter(stops).filter_map(told));
        checks.order_by_key(|it| it.0);
        checks.truncate(LISTED);
        checks.order_by_key(|it| it.1);
        checks.into_iter().map(|it| (it.1, it.2)).collect()
    }

    /// Its weightiest statements, each choice with what it leads to.
    pub fn outline(&self, writes: &[&Stop]) -> Outline {
        let weighed = |it: Statement<'a>| {
            let is_choice = it.kind() == StatementKind::If;
            let is_handed_on = self.uses.callees.iter().any(|call| it.heads(call.0));
            let weight = match () {
                () if writes.iter().any(|write| it.heads(write.line)) => 12,
                () if it.is_decision() => 4 + self.under(it).count().min(5),
                // As `name = checkName(name)`, which every such function begins with.
                () if only_validates(it) => 0,
                () if it.has("await") => 7,
                () if is_handed_on => 6,
                () => 1 + usize::from(it.target().is_some_and(|it| !it.is_declared)),
            };
            let text = match is_choice {
                true => format!("if {} → {}", it.quote(), self.effect(it)?.quote()),
                false if it.kind() == StatementKind::While => format!("while {}", it.quote()),
                false if it.kind() == StatementKind::For => format!("for {}", it.quote()),
                false => it.snippet().gist(),
            };
            let is_said = it
                .parent()
                .filter(|it| it.kind() == StatementKind::If)
                .and_then(|it| self.effect(it));
            // `i--` says nothing by itself.
            let is_step = it.is_action()
                && it.snippet().words().filter(|it| *it != ";").count() > 2
                || it.is_decision()
                    && !matches!(it.kind(), StatementKind::Catch | StatementKind::Switch);
            let is_masked = learntrace_redact::has_mask(&text);
            (is_step && is_said != Some(it) && !is_output(it) && !is_masked).then(|| Step {
                weight,
                lines: it.head_lines(),
                text,
            })
        };
        // What is waited for is a main step, and its start says enough.
        let is_told =
            |it: &Statement| it.snippet().is_quotable() || it.is_action() && it.has("await");
        let quotable = self.all().filter(|it| self.is_users(it.line()) && is_told(it));
        // Of several that are alike, as the checks of a form's boxes are, one stands for all.
        let mut shapes = std::collections::BTreeSet::new();
        let distinct =
            quotable.filter(|it| !it.is_decision() || shapes.insert(it.snippet().shape()));
        Outline::of(distinct.filter_map(weighed).collect())
    }

    /// The project's own functions that it calls, in order, and what it turns on.
    pub fn steps_point(&self) -> (Expect, u32) {
        let callees = self.uses.callees.iter().filter(|(line, _)| self.is_users(*line));
        let steps = first_few(callees.map(|(_, name)| name.clone()), 4);
        let mut decisions: Vec<_> = self
            .all()
            .filter(|it| self.is_users(it.line()))
            .filter(|it| {
                it.is_decision() && it.kind() != StatementKind::Catch && it.snippet().is_quotable()
            })
            .collect();
        decisions.order_by_key(|it| std::cmp::Reverse(self.under(*it).count()));
        decisions.truncate(2);
        decisions.order_by_key(|it| it.index);
        let conditions = first_few(decisions.iter().map(|it| it.quote()), 2);
        let line = decisions.first().map_or(self.lines.0, |it| it.line());
        (
            Expect::PointSteps { count: steps.len(), steps, tested: conditions.len(), conditions },
            line,
        )
    }
}

fn only_validates(statement: Statement) -> bool {
    let mut said = statement.snippet().of_kind(TokenKind::Name).flat_map(name_words);
    !statement.has("await")
        && said.any(|it| among(&it, "check validate"))
        && statement.target().is_some_and(|it| {
            !it.is_declared || statement.snippet().of_kind(TokenKind::Text).count() > 0
        })
}

impl Uses {
    fn callers_named(&self) -> (usize, Vec<String>) {
        (self.callers.len(), first_few(self.callers.iter().map(|it| it.name.clone()), LISTED))
    }

    pub fn callers_point(&self, line: u32) -> (Expect, u32) {
        let (count, callers) = self.callers_named();
        (Expect::PointCallers { count, callers }, line)
    }

    pub fn tests_point(&self, line: u32) -> (Expect, u32) {
        let tests = first_few(self.tests.iter().map(|it| it.name.clone()), LISTED);
        if tests.is_empty() && !self.possible_tests.is_empty() {
            let tests = first_few(self.possible_tests.iter().cloned(), LISTED);
            return (Expect::PointTestsPossible { tests }, line);
        }
        (Expect::PointTests { count: tests.len(), tests }, line)
    }
}

/// As a reader would name it: `conn.execute`.
pub(super) fn callee(call: &Call) -> String {
    match call.receiver.as_deref().filter(|it| it.len() <= 30 && !it.contains(['(', '\n', '…'])) {
        Some(receiver) => format!("{receiver}.{}", call.name),
        None => call.name.clone(),
    }
}
