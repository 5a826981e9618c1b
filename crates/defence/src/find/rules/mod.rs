//! The rules. Each gives its best question about one function, or none.

mod access;
mod choices;
mod concurrency;
mod design;
mod errors;
mod repetition;
mod state;

pub(super) use self::access::splices_sql;
use super::{Lead, function::Function};

pub(super) fn leads(function: &Function) -> Vec<Lead> {
    let rules = [
        errors::refusal,
        errors::handler,
        repetition::recursion,
        repetition::open_loop,
        repetition::search,
        repetition::nested,
        choices::boundary,
        choices::branch,
        state::changes,
        concurrency::lock,
        concurrency::spawn,
        access::outside,
        design::contract,
        design::walk_through,
    ];
    rules.iter().filter_map(|rule| rule(function)).collect()
}
