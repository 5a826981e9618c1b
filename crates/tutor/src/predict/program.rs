//! A function with every helper that it needs, where all of them are pure.

use std::rc::Rc;

use learntrace_base::{ExerciseId, Notice, Order};
use learntrace_map::Spot;
use learntrace_protocol::Job;
use learntrace_reading::{Doing, among};
use learntrace_syntax::{Language, Piece, StatementKind};
use serde_json::json;

use super::{inputs, value::Value};
use crate::{Textbook, unit::Unit};

const MOST_PIECES: usize = 8;
const MOST_LINES: usize = 70;

pub(crate) struct Program {
    /// From the code of all its pieces.
    pub id: ExerciseId,
    pub is_python: bool,
    /// The function first.
    pub pieces: Vec<Placed>,
    /// The arguments of each, as they are written in a call.
    pub cases: Vec<String>,
    /// Those of them that were not made up here.
    pub given: Vec<String>,
}

pub(crate) struct Placed {
    pub piece: Piece,
    /// Of its whole file.
    pub unit: Unit,
}

impl Textbook<'_> {
    pub(crate) async fn program(&self, unit: &Unit) -> Result<Option<Rc<Program>>, Notice> {
        Ok(self.assembled(unit).await?.filter(|it| !it.cases.is_empty()).map(Rc::new))
    }

    async fn assembled(&self, unit: &Unit) -> Result<Option<Program>, Notice> {
        let Some(pieces) = self.closure(unit).await? else { return Ok(None) };
        let code: Vec<Vec<_>> = pieces.iter().map(|it| it.lines().code().tokens.to_vec()).collect();
        let lines: usize =
            code.iter().map(|tokens| tokens.chunk_by(|a, b| a.line == b.line).count()).sum();
        let mut texts = vec![unit.file.version.text.clone()];
        let mut callers: Vec<_> =
            self.atlas.sure_callers(unit.spot).map(|it| self.file_spot(it.spot)).collect();
        callers.dedup();
        for caller in callers.into_iter().take(3).filter(|_| lines <= MOST_LINES) {
            texts.extend(self.file(caller).await?.map(|it| it.version.text.clone()));
        }
        let is_python = unit.file.version.outline.language == Some(Language::Python);
        let (cases, given) = inputs::cases(&pieces, &texts, is_python);
        let words = pieces
            .iter()
            .flat_map(|it| it.lines().code().words().map(str::to_owned).collect::<Vec<_>>());
        let id = ExerciseId::hashed("program", words.chain([unit.identity()]));
        Ok((lines <= MOST_LINES).then_some(Program { id, is_python, pieces, cases, given }))
    }

    /// With `arguments` as its first case, if they are plain values.
    pub(crate) async fn program_with(
        &self,
        unit: &Unit,
        arguments: &str,
    ) -> Result<Option<Rc<Program>>, Notice> {
        let program = self.assembled(unit).await?;
        Ok(program.filter(|it| Value::call(&format!("{arguments})"), it.is_python).is_some()).map(
            |mut it| {
                it.cases.retain(|other| other != arguments);
                it.cases.insert(0, arguments.to_owned());
                it.given.push(arguments.to_owned());
                Rc::new(it)
            },
        ))
    }

    async fn closure(&self, unit: &Unit) -> Result<Option<Vec<Placed>>, Notice> {
        let is_worked = unit.part().is_some_and(|it| {
            !it.is_stub()
                && (it.statements().len() > 1
                    || it
                        .statements()
                        .any(|it| it.has("for if ? % // join map filter reduce split sorted")))
        });
        if !is_worked || !self.may_run(unit.spot) {
            return Ok(None);
        }
        let builtins = self.atlas.digest(unit.spot).map_or("", |it| it.rules().pure_names);
        let (mut pieces, mut waiting) =
            (Vec::<Placed>::new(), vec![(unit.name().to_owned(), unit.spot)]);
        while let Some((name, user)) = waiting.pop() {
            let Some(mut file) = self.unit(self.file_spot(user)).await? else { return Ok(None) };
            match self.pieces(&file.file).get(&name) {
                None if among(&name, builtins) => continue,
                Some(Some(piece))
                    if piece.module.as_deref().is_none_or(|it| self.is_standard(it)) => {}
                _ => match self.imported(&name, user) {
                    Some(other) if let Some(other) = self.unit(self.file_spot(other)).await? => {
                        file = other
                    }
                    _ => return Ok(None),
                },
            }
            let piece = self.pieces(&file.file).get(&name).cloned().flatten();
            let Some(piece) =
                piece.filter(|it| it.module.as_deref().is_none_or(|it| self.is_standard(it)))
            else {
                return Ok(None);
            };
            match pieces.iter().find(|it| it.piece.name == name) {
                Some(known) if known.piece.code == piece.code => continue,
                None if pieces.len() < MOST_PIECES => {}
                _ => return Ok(None),
            }
            let own =
                self.atlas.children(file.spot).iter().find(|it| self.atlas.name(**it) == name);
            waiting.extend(piece.needs.iter().map(|it| (it.clone(), *own.unwrap_or(&file.spot))));
            pieces.push(Placed { piece, unit: file });
        }
        Ok(Some(pieces).filter(|it| {
            it.first()
                .is_some_and(|it| it.piece.parameters.is_some() && it.piece.lines.1 == unit.lines.1)
        }))
    }

    /// As far as the map can tell.
    pub(crate) fn may_run(&self, spot: Spot) -> bool {
        let is_top_function =
            self.atlas.symbol(spot).is_some_and(|it| it.is_top_function() && !it.is_test);
        is_top_function && self.atlas.digest(spot).is_some_and(|it| it.rules().is_script())
    }

    /// The function of another file that `user` surely calls by this name.
    fn imported(&self, name: &str, user: Spot) -> Option<Spot> {
        let mut callees = self.atlas.sure_callees(user).map(|it| it.spot);
        callees.find(|it| {
            self.may_run(*it)
                && self.atlas.name(*it) == name
                && self.atlas.path(*it) != self.atlas.path(user)
        })
    }

    /// A file of the project can have the name of a standard module.
    fn is_standard(&self, module: &str) -> bool {
        among(module, Language::Python.rules().pure_modules)
            && self.atlas.spot_at(&format!("{module}.py")).is_none()
    }
}

impl Placed {
    /// Its file, narrowed to its own lines.
    pub fn lines(&self) -> Unit {
        Unit { lines: self.piece.lines, ..self.unit.clone() }
    }
}

impl Program {
    pub fn job(&self) -> Job {
        let mut pieces: Vec<_> = self.pieces.iter().map(|it| &it.piece).collect();
        let name = &pieces[0].name;
        // What one piece needs at once lies above it in its file, or in a file that it imports.
        let file_of =
            |piece: &Piece| self.pieces.iter().find(|it| it.piece == *piece).map(|it| it.unit.spot);
        pieces.order_by_key(|it| {
            (
                it.module.is_none(),
                std::cmp::Reverse(
                    self.pieces.iter().position(|other| Some(other.unit.spot) == file_of(it)),
                ),
                it.lines,
            )
        });
        let text = if self.is_python {
            let modules: Vec<_> = pieces.iter().filter_map(|it| it.module.as_ref()).collect();
            let pieces: Vec<_> = pieces
                .iter()
                .map(|it| json!({"name": it.name, "line": it.lines.0, "code": it.code}))
                .collect();
            json!({"name": name, "modules": modules, "pieces": pieces, "cases": self.cases})
                .to_string()
        } else {
            let code: Vec<_> = pieces.iter().map(|it| &*it.code).collect();
            let cases: Vec<_> = self.cases.iter().map(|it| format!("() => [{it}]")).collect();
            format!(
                "examine(($step, console) => {{\n\"use strict\";\n{};\nreturn {name};\n}}, [{}]);",
                code.join(";\n"),
                cases.join(", ")
            )
        };
        Job { is_python: self.is_python, text }
    }

    pub fn shown(&self) -> Vec<(Spot, (u32, u32))> {
        let mut shown: Vec<_> =
            self.pieces.iter().map(|it| (it.unit.spot, it.piece.lines)).collect();
        shown.order_by_key(|it| (it.0 != self.pieces[0].unit.spot, *it));
        shown.dedup();
        shown
    }

    pub fn first_parameter(&self) -> &str {
        self.pieces[0].piece.parameters.iter().flatten().next().map_or("", |it| &it.name)
    }

    pub fn piece(&self, name: &str) -> Option<&Placed> {
        self.pieces.iter().find(|it| it.piece.name == name)
    }

    /// Whether the code itself raises an error on this line.
    pub fn throws_at(&self, piece: &str, line: u32) -> bool {
        let parts = self.piece(piece).into_iter().flat_map(|it| it.unit.file.version.parts());
        parts.flat_map(|it| it.statements()).any(|it| {
            (it.lines().0..=it.lines().1).contains(&line)
                && (it.kind() == StatementKind::Throw || it.starts("assert"))
        })
    }
}
