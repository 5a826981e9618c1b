//! How the student arranged their record.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Topic;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    /// Sections that are not named follow in their usual order. The limits always come last.
    pub order: Vec<Topic>,
    /// Left out of the hand-in, which says so. Their words stay in the working record.
    pub left_out: Vec<Topic>,
    /// Whether the appendix is a file of its own.
    pub appendix_apart: bool,
}

impl Layout {
    /// Every section, once.
    pub fn sections(&self) -> Vec<Topic> {
        let mut sections = Vec::new();
        for topic in self.order.iter().chain(&Topic::ALL) {
            if *topic != Topic::Limits && !sections.contains(topic) {
                sections.push(*topic);
            }
        }
        sections.push(Topic::Limits);
        sections
    }

    pub fn leaves_out(&self, topic: Topic) -> bool {
        topic != Topic::Limits && self.left_out.contains(&topic)
    }

    /// With the two sections in each other's places.
    pub fn swapping(self, one: Topic, other: Topic) -> Self {
        let swapped = |topic| match topic {
            _ if topic == one => other,
            _ if topic == other => one,
            _ => topic,
        };
        Self { order: self.sections().into_iter().map(swapped).collect(), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_order_gives_each_section_once_and_the_limits_last() {
        let order = vec![Topic::Limits, Topic::Reflection, Topic::Reflection];
        let layout = Layout { order, left_out: vec![Topic::Limits], ..Layout::default() };
        let sections = layout.clone().swapping(Topic::Reflection, Topic::Goal).sections();
        assert_eq!(sections[..3], [Topic::Goal, Topic::Reflection, Topic::Summary]);
        assert_eq!((sections.len(), sections.last()), (Topic::ALL.len(), Some(&Topic::Limits)));
        assert!(!layout.leaves_out(Topic::Limits));
    }
}
