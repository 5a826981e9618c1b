//! Numbers and prices as they are typed.

use learntrace_model::Prices;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct PriceFields(pub [RwSignal<String>; 2]);

pub fn number_field(value: Option<f64>) -> RwSignal<String> {
    RwSignal::new(value.map(|it| it.to_string()).unwrap_or_default())
}

/// What is no number reads as NaN, which the settings' check refuses.
pub fn number(field: RwSignal<String>) -> Option<f64> {
    Some(field.get_untracked().trim().to_owned())
        .filter(|it| !it.is_empty())
        .map(|it| it.parse().unwrap_or(f64::NAN))
}

/// As [`number`], for a whole number, in which a comma or a space can only group the digits.
pub fn count(field: RwSignal<String>) -> Option<f64> {
    let digits = field.get_untracked().replace([',', '，', ' ', '_'], "");
    (!digits.is_empty()).then(|| digits.parse::<u64>().map_or(f64::NAN, |it| it as f64))
}

impl PriceFields {
    pub fn of(prices: Option<Prices>) -> Self {
        Self([prices.map(|it| it.input), prices.map(|it| it.output)].map(number_field))
    }

    pub fn read(self) -> Option<Prices> {
        let [input, output] = self.0.map(number);
        input.or(output).map(|_| Prices {
            input: input.unwrap_or(f64::NAN),
            output: output.unwrap_or(f64::NAN),
        })
    }
}
