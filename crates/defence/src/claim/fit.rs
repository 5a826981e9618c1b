//! How well each place fits what a part says was built.

use std::cmp::Reverse;

use learntrace_base::Order;

use super::{
    places::Place,
    terms::{Term, head, terms},
};

/// Where a term is met, the most telling last.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Met {
    Nowhere,
    InText,
    InHome,
    /// As a looser word, such as `auth` for "login".
    NearName,
    InName,
}

/// For a topic of that name. Only a function whose own name is the whole claim is its equal.
const TOPIC: i32 = 60;
/// For a name that says nothing but what is claimed, as `login` does and `findLoginUser` does not.
const WHOLE_NAME: i32 = 16;
/// For each other word of a name.
const STRAY_WORD: i32 = 4;

pub(super) struct Fit<'a> {
    pub place: &'a Place,
    /// Enough to suggest it, and not only to offer it.
    pub is_sure: bool,
    score: i32,
}

/// Best first. A part about tests fits only tests, and any other fits none.
pub(super) fn fits<'a>(part: &str, places: &'a [Place]) -> Vec<Fit<'a>> {
    let (mut terms, mut head) = (terms(part), terms(head(part)));
    let wants_test = head.iter().any(Term::is_test);
    terms.retain(|it| !it.is_test());
    head.retain(|it| !it.is_test());
    let is_head = |term: &Term| head.is_empty() || head.iter().any(|it| it.key == term.key);
    // Both languages put the thing itself last: "user login", "用户登录".
    let Some(main) = terms.iter().rposition(is_head) else { return Vec::new() };
    let is_known = !names_what_is_absent(part, places);

    let fit = |place: &'a Place| {
        let met = Vec::from_iter(terms.iter().map(|it| met(it, place)));
        let is_said = |term: &Term| terms.iter().any(|it| it.key == term.key);
        let topic = place.topics.iter().find(|name| {
            name.iter().any(|it| it.key == terms[main].key)
                && 2 * name.iter().filter(|it| is_said(it)).count() > name.len()
        });
        // More of the head must be met than missed, and the main term counts most.
        let (mut score, mut balance) = (0, 0);
        for (at, (term, met)) in terms.iter().zip(&met).enumerate() {
            let weight = if term.is_slight() { 1 } else { 2 };
            let is_met = *met > Met::Nowhere
                || topic.is_some_and(|name| name.iter().any(|it| it.key == term.key));
            balance += i32::from(is_head(term)) * if is_met { weight } else { -weight };
            score += weight
                * (1 + i32::from(is_head(term)) + i32::from(at == main))
                * [0, 2, 4, 4, 6][*met as usize];
        }
        let is_claimed = |word: &&String| {
            terms.iter().any(|it| it.spelling_in(std::slice::from_ref(word)).is_some())
        };
        let stray = place.name.iter().filter(|it| !is_claimed(it)).count() as i32;
        let is_whole = stray == 0 && met[main] >= Met::NearName;
        let heads = || terms.iter().zip(&met).filter(|it| is_head(it.0) && !it.0.is_slight());
        let is_namesake =
            is_whole && heads().count() > 1 && heads().all(|it| *it.1 >= Met::NearName);
        // "A BERT classifier" is no other classifier.
        let is_another = heads().any(|(term, met)| term.is_proper && *met == Met::Nowhere);
        let is_about_it = topic.is_some()
            || met[main] >= Met::InHome
            || met[main] == Met::InText && heads().any(|it| *it.1 >= Met::InHome);
        (score > 0 || topic.is_some()).then(|| Fit {
            place,
            is_sure: is_known && !is_another && is_about_it && balance > 0 && !place.is_others,
            score: score - STRAY_WORD * stray
                + WHOLE_NAME * i32::from(is_whole)
                + TOPIC * i32::from(topic.is_some() || is_namesake)
                + place.merit,
        })
    };
    let mut fits =
        Vec::from_iter(places.iter().filter(|it| it.is_test == wants_test).filter_map(fit));
    fits.order_by_key(|it| (!it.is_sure, Reverse(it.score)));
    fits
}

/// A cache does not back "caching with Redis" in a project that never mentions Redis.
pub(super) fn names_what_is_absent(part: &str, places: &[Place]) -> bool {
    terms(part)
        .iter()
        .any(|term| term.is_proper && places.iter().all(|it| met(term, it) == Met::Nowhere))
}

fn met(term: &Term, place: &Place) -> Met {
    match term.spelling_in(&place.name) {
        Some(0) => Met::InName,
        Some(_) => Met::NearName,
        None if term.spelling_in(&place.home).is_some() => Met::InHome,
        None if term.spelling_in(&place.text).is_some() => Met::InText,
        None => Met::Nowhere,
    }
}
