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

impl Timeline {
    pub const SPAN: u32 = 500;

    /// Each kind of mark has a shape of its own, so it reads in black and white.
    /// `document.css` colours it.
    pub fn svg(&self) -> String {
        let axis = LANE * self.lanes.len() as u32 + 4;
        let end = LABELS + Self::SPAN;
        let mut parts = Vec::new();
        for start in &self.stage_starts {
            parts.push(format!(r#"<path class="stage-line" d="M{} 0V{axis}"/>"#, LABELS + start));
        }
        for (lane, y) in self.lanes.iter().zip((LANE / 2..).step_by(LANE as usize)) {
            parts.push(format!(r#"<text x="0" y="{}">{}</text>"#, y + 4, escape(&lane.label)));
            parts.push(format!(r#"<path class="lane" d="M{LABELS} {y}H{end}"/>"#));
            parts.extend(lane.marks.iter().map(|mark| mark.svg(y)));
        }
        for (position, label) in &self.ticks {
            let (x, y) = (LABELS + position, axis + 18);
            parts.push(format!(r#"<path class="tick" d="M{x} {axis}v5"/>"#));
            parts.push(format!(
                r#"<text x="{x}" y="{y}" text-anchor="middle">{}</text>"#,
                escape(label)
            ));
        }
        format!(
            r#"<svg class="timeline" role="img" aria-label="{}" viewBox="0 0 {} {}"><path class="tick" d="M{LABELS} {axis}H{end}"/>{}</svg>"#,
            escape(&self.description),
            end + MARGIN,
            axis + LANE,
            parts.concat()
        )
    }
}

impl Mark {
    fn svg(&self, y: u32) -> String {
        let (class, shape) = match self.kind {
            MarkKind::Commit => ("commit", "m0 -6v12".to_owned()),
            MarkKind::Segment => {
                ("segment", format!("m-2 -5h{0}v10h-{0}z", self.to.saturating_sub(self.from) + 4))
            }
            MarkKind::Failed => ("failed", "m-4 -4l8 8m0 -8l-8 8".to_owned()),
            MarkKind::Passed => ("passed", "m-5 0l3.5 4l6.5 -8".to_owned()),
            MarkKind::Moment => ("moment", "m0 -6l6 6l-6 6l-6 -6z".to_owned()),
        };
        format!(r#"<path class="{class}" d="M{} {y}{shape}"/>"#, LABELS + self.from)
    }
}
