//! What is studied: a function, a class or a file. It is found again wherever its code has moved.

use std::{cmp::Reverse, rc::Rc};

use learntrace_base::{ContentHash, Notice, Order, SpotId};
use learntrace_map::{Atlas, Spot};
use learntrace_protocol::SpotKind;
use learntrace_reading::{Doing, Part, Snippet, is_boilerplate};
use serde::{Deserialize, Serialize};

use crate::{Textbook, textbook::File};

const LONGEST_LINES: u32 = 200;

#[derive(Clone)]
pub(crate) struct Unit {
    pub spot: Spot,
    pub file: Rc<File>,
    pub lines: (u32, u32),
    pub anchor: Anchor,
}

/// A unit as the journal knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Anchor {
    pub spot: SpotId,
    pub name: String,
    /// Of its tokens and their nesting, so comments and layout do not count.
    pub print: ContentHash,
    /// Of a whole file's text, by which it is known under another name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<ContentHash>,
}

impl Anchor {
    /// Where it may be now, likeliest first.
    pub fn places(&self, atlas: &Atlas) -> Vec<Spot> {
        let is_it = |spot: &Spot| match atlas.symbol(*spot) {
            Some(symbol) => self.name.contains(&symbol.name) && atlas.name(*spot) == self.name,
            None => {
                self.text.is_some()
                    && atlas.survey.marks.get(atlas.path(*spot)).map(|it| &it.hash)
                        == self.text.as_ref()
            }
        };
        atlas
            .spot(&self.spot)
            .into_iter()
            .chain(atlas.within(0).into_iter().filter(is_it))
            .collect()
    }

    /// Without reading a file, so only where the map leaves no doubt.
    pub fn place(&self, atlas: &Atlas) -> Option<Spot> {
        atlas
            .spot(&self.spot)
            .or_else(|| <[Spot; 1]>::try_from(self.places(atlas)).ok().map(|[only]| only))
    }
}

impl Textbook<'_> {
    pub(crate) async fn unit(&self, spot: Spot) -> Result<Option<Unit>, Notice> {
        let Some(file) = self.file(spot).await? else { return Ok(None) };
        let whole = (1, file.version.text.lines().count().max(1) as u32);
        let is_file = self.atlas.kind(spot) == SpotKind::File;
        let anchor = Anchor {
            spot: self.atlas.id(spot).clone(),
            name: self.atlas.name(spot),
            print: "".into(),
            text: self
                .atlas
                .survey
                .marks
                .get(self.atlas.path(spot))
                .filter(|_| is_file)
                .map(|it| it.hash.clone()),
        };
        let mut unit = Unit { spot, file, lines: self.atlas.lines(spot).unwrap_or(whole), anchor };
        let depths: Vec<_> = unit
            .part()
            .iter()
            .flat_map(|it| it.statements())
            .map(|it| it.around().count() as u8)
            .collect();
        unit.anchor.print = ContentHash::hashed(
            "code",
            unit.code().words().map(str::as_bytes).chain([&depths[..]]),
        );
        Ok(Some(unit))
    }

    /// `None` once its code has changed.
    pub(crate) async fn follow(&self, anchor: &Anchor) -> Result<Option<Unit>, Notice> {
        for spot in anchor.places(self.atlas) {
            if let Some(unit) = self.unit(spot).await?.filter(|it| it.anchor.print == anchor.print)
            {
                return Ok(Some(unit));
            }
        }
        Ok(None)
    }

    /// A getter, or hardly more.
    pub(crate) fn is_slight(&self, spot: Spot) -> bool {
        self.atlas.lines(spot).is_none_or(|(first, last)| last - first < 3)
            && self.atlas.callees(spot).len() < 2
    }

    /// The functions and scripts in `scope`, the longest and most called first. It orders what no topic
    /// covers, and reads no file.
    pub(crate) fn by_weight(&self, scope: Spot) -> Vec<Spot> {
        let atlas = self.atlas;
        let length = |spot: Spot| atlas.lines(spot).map(|(first, last)| last - first + 1);
        let rank = |spot: Spot| {
            let digest = atlas.digest(spot)?;
            let lines = match atlas.symbol(spot) {
                Some(symbol)
                    if atlas.kind(spot) == SpotKind::Function && !is_boilerplate(&symbol.name) =>
                {
                    length(spot)?
                }
                None if digest.rules().is_script() && digest.lines <= LONGEST_LINES => digest
                    .lines
                    .saturating_sub(atlas.children(spot).iter().filter_map(|it| length(*it)).sum())
                    .min(6),
                _ => return None,
            };
            let callers = atlas.sure_callers(spot).filter(|it| !atlas.is_test(it.spot)).count();
            let weight =
                lines.min(24) as usize + 3 * callers.min(4) + 2 * atlas.callees(spot).len().min(4);
            let is_beside = (atlas.is_test(spot), atlas.is_aside(spot), lines > 70);
            (lines <= LONGEST_LINES || spot == scope).then_some((is_beside, Reverse(weight), spot))
        };
        let mut ranked: Vec<_> = atlas
            .within(scope)
            .into_iter()
            .filter(|it| self.is_readable(*it))
            .filter_map(rank)
            .collect();
        ranked.order();
        // Tests are studied only where there is nothing else.
        let has_other = ranked.first().is_some_and(|it| !it.0.0);
        ranked.into_iter().filter(|it| !(has_other && it.0.0)).map(|it| it.2).collect()
    }
}

impl Unit {
    /// Its own statements. A class has none, nor has a file that runs nothing at its top level.
    pub fn part(&self) -> Option<Part<'_>> {
        let version = &self.file.version;
        let is_its = |part: &Part| match part.definition() {
            Some(it) => {
                self.anchor.text.is_none()
                    && (it.first_line, it.last_line) == self.lines
                    && self.anchor.name.contains(&it.name)
            }
            None => self.anchor.text.is_some() && version.outline.rules().is_script(),
        };
        version.parts().find(is_its).filter(|it| !it.is_broken())
    }

    pub fn code(&self) -> Snippet<'_> {
        let outline = &self.file.version.outline;
        let before = |line| outline.tokens.partition_point(|it| it.line < line);
        Snippet { outline, tokens: outline.slice(before(self.lines.0)..before(self.lines.1 + 1)) }
    }

    pub fn name(&self) -> &str {
        &self.anchor.name
    }

    /// Stands for it wherever it lies.
    pub fn identity(&self) -> String {
        format!(
            "{} {}",
            if self.anchor.text.is_some() { "" } else { self.name() },
            self.anchor.print
        )
    }
}
