//! The picture of the work over time.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::escape;

/// Positions run from 0 to [`Timeline::SPAN`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Timeline {
    /// The picture in words.
    pub description: String,
    pub lanes: Vec<Lane>,
    /// Dates along the axis.
    pub ticks: Vec<(u32, String)>,
    /// Where the second and later stages begin.
    pub stage_starts: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Lane {
    pub label: String,
    pub marks: Vec<Mark>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct Mark {
    pub kind: MarkKind,
    pub from: u32,
    pub to: u32,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum MarkKind {
    Commit,
    Segment,
    Failed,
    Passed,
    Moment,
}

const LABELS: u32 = 120;
const MARGIN: u32 = 40;
const LANE: u32 = 24;

/// A timeline as lines and labels, for any format to draw. Each kind of mark has a shape of its
/// own, so it reads in black and white.
pub struct Drawing<'a> {
    pub width: u32,
    pub height: u32,
    /// By their class in `document.css`.
    pub strokes: Vec<(&'static str, Vec<Polyline>)>,
    /// Each at the left of its baseline, or with `true` at the middle.
    pub labels: Vec<(&'a str, (u32, u32), bool)>,
}

pub type Polyline = Vec<(u32, u32)>;

impl Timeline {
    pub const SPAN: u32 = 500;

    pub fn drawing(&self) -> Drawing<'_> {
        let axis = LANE * self.lanes.len() as u32 + 4;
        let end = LABELS + Self::SPAN;
        let (width, height) = (end + MARGIN, axis + LANE);
        let mut drawing = Drawing { width, height, strokes: Vec::new(), labels: Vec::new() };
        drawing.add("tick", vec![(LABELS, axis), (end, axis)]);
        for x in self.stage_starts.iter().map(|it| LABELS + it) {
            drawing.add("stage-line", vec![(x, 0), (x, axis)]);
        }
        for (lane, y) in self.lanes.iter().zip((LANE / 2..).step_by(LANE as usize)) {
            drawing.labels.push((&lane.label, (0, y + 4), false));
            drawing.add("lane", vec![(LABELS, y), (end, y)]);
            lane.marks.iter().for_each(|mark| mark.draw(y, &mut drawing));
        }
        for (position, label) in &self.ticks {
            let x = LABELS + position;
            drawing.add("tick", vec![(x, axis), (x, axis + 5)]);
            drawing.labels.push((label, (x, axis + 18), true));
        }
        drawing
    }

    pub fn svg(&self) -> String {
        let Drawing { width, height, strokes, labels } = self.drawing();
        let mut parts = String::new();
        for (class, lines) in strokes {
            let points = lines.iter().flat_map(|it| it.iter().enumerate());
            let steps =
                points.map(|(at, (x, y))| format!("{}{x} {y}", if at == 0 { 'M' } else { 'L' }));
            parts += &format!(r#"<path class="{class}" d="{}"/>"#, String::from_iter(steps));
        }
        for (label, (x, y), is_centred) in labels {
            let anchor = if is_centred { "middle" } else { "start" };
            parts += &format!(
                r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{}</text>"#,
                escape(label)
            );
        }
        format!(
            r#"<svg class="timeline" role="img" aria-label="{}" viewBox="0 0 {width} {height}">{parts}</svg>"#,
            escape(&self.description)
        )
    }
}

impl Drawing<'_> {
    fn add(&mut self, class: &'static str, line: Polyline) {
        match self.strokes.iter_mut().find(|it| it.0 == class) {
            Some((_, lines)) => lines.push(line),
            None => self.strokes.push((class, vec![line])),
        }
    }
}

impl Mark {
    fn draw(&self, y: u32, drawing: &mut Drawing) {
        let (x, end) = (LABELS + self.from, LABELS + self.to + 2);
        match self.kind {
            MarkKind::Commit => drawing.add("commit", vec![(x, y - 6), (x, y + 6)]),
            MarkKind::Segment => {
                let corners = vec![(x - 2, y - 5), (end, y - 5), (end, y + 5), (x - 2, y + 5)];
                drawing.add("segment", corners)
            }
            MarkKind::Failed => {
                drawing.add("failed", vec![(x - 4, y - 4), (x + 4, y + 4)]);
                drawing.add("failed", vec![(x + 4, y - 4), (x - 4, y + 4)]);
            }
            MarkKind::Passed => {
                drawing.add("passed", vec![(x - 5, y), (x - 1, y + 4), (x + 5, y - 4)])
            }
            MarkKind::Moment => {
                drawing.add("moment", vec![(x, y - 6), (x + 6, y), (x, y + 6), (x - 6, y)])
            }
        }
    }
}
