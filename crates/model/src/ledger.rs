//! One line for every request, and what the lines add up to. A line holds no text of a project.

use std::collections::BTreeMap;

use learntrace_base::{RequestId, Time};
use serde::{Deserialize, Serialize};

use crate::{Cap, Endpoint, Learnt, Prices, Usage};

/// It is written before its request leaves, and again when that ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub format: u32,
    pub id: RequestId,
    pub time: Time,
    /// As `2026-03-01`, in the student's zone.
    pub day: String,
    pub feature: String,
    /// Read it through [`Self::receiver`].
    pub host: String,
    pub model: String,
    /// [`ANSWERED`] or a failure's code. `None` until it ends, and for ever if the tab was closed.
    pub outcome: Option<String>,
    pub usage: Usage,
    /// The input's estimate and the output's limit. Each counts against the cap where `usage` is blank.
    pub reserved: [u64; 2],
    pub prices: Option<Prices>,
    /// It was shown for copying to a chat site, so it has no usage and counts against no cap.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_by_hand: bool,
    /// How many of the output tokens were thinking: as reported, or else by estimate. Never stored.
    #[serde(skip)]
    pub thinking: u64,
    /// For [`Learnt::note`]. Never stored.
    #[serde(skip)]
    pub(crate) learnt: Learnt,
}

pub const ANSWERED: &str = "answered";

/// The requests of one feature on one day.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Total {
    pub requests: usize,
    /// Of those that reported it.
    pub usage: Usage,
    pub cost: Option<f64>,
    /// How many may have used tokens that are not in `usage`.
    pub unreported: usize,
}

/// What counts against the cap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spent {
    pub tokens: u64,
    pub money: f64,
}

/// The moment of a request, and a number that no other request has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub time: Time,
    pub day: String,
    pub nonce: u32,
}

impl Line {
    pub const FORMAT: u32 = 1;

    pub fn new(feature: &str, endpoint: &Endpoint, Stamp { time, day, nonce }: Stamp) -> Self {
        Self {
            format: Self::FORMAT,
            id: RequestId::hashed("request", [time.millis().to_string(), nonce.to_string()]),
            time,
            day,
            feature: feature.to_owned(),
            host: endpoint.host(),
            model: endpoint.model.clone(),
            outcome: None,
            usage: Usage::default(),
            reserved: [0, 0],
            prices: endpoint.prices,
            is_by_hand: endpoint.is_chat_site,
            thinking: 0,
            learnt: Learnt::default(),
        }
    }

    /// As `2026-03`.
    pub fn month(&self) -> &str {
        self.day.get(..7).unwrap_or_default()
    }

    fn counted(&self) -> [u64; 2] {
        [
            self.usage.input.unwrap_or(self.reserved[0]),
            self.usage.output.unwrap_or(self.reserved[1]),
        ]
    }

    fn price(&self, [input, output]: [u64; 2]) -> Option<f64> {
        self.prices
            .map(|prices| (input as f64 * prices.input + output as f64 * prices.output) / 1e6)
    }
}

impl Spent {
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Self {
        lines.into_iter().fold(Self::default(), Self::with)
    }

    pub(crate) fn with(self, line: &Line) -> Self {
        Self {
            tokens: line.counted().into_iter().fold(self.tokens, u64::saturating_add),
            money: self.money + line.price(line.counted()).unwrap_or_default(),
        }
    }

    pub(crate) fn exceeds(self, cap: Cap) -> bool {
        cap.tokens.is_some_and(|most| self.tokens > most)
            || cap.money.is_some_and(|most| self.money > most)
    }
}

/// By day and feature.
pub fn totals(lines: &[Line]) -> BTreeMap<(String, String), Total> {
    let add = |sum: Option<u64>, more: Option<u64>| {
        sum.into_iter().chain(more).reduce(u64::saturating_add)
    };
    let mut totals = BTreeMap::<_, Total>::new();
    for line in lines {
        let total = totals.entry((line.day.clone(), line.feature.clone())).or_default();
        let reported = line.usage.input.zip(line.usage.output);
        total.requests += 1;
        total.unreported += usize::from(reported.is_none() && line.reserved != [0, 0]);
        total.usage.input = add(total.usage.input, line.usage.input);
        total.usage.output = add(total.usage.output, line.usage.output);
        let cost = reported.and_then(|reported| line.price(reported.into()));
        total.cost = total.cost.into_iter().chain(cost).reduce(|sum, cost| sum + cost);
    }
    totals
}
