//! Which topics come first.

use learntrace_testing::seeded;
use learntrace_topics::{FIRST_TOPICS, Matter, NameSource, Shown, Topic, Wanted};
use learntrace_words::Language;
use proptest::prelude::*;

use crate::{Project, QUEUE, project};

/// A file with one function of its own, which is heavier for a larger `size`.
fn program(path: &str, name: &str, size: usize) -> String {
    let first: usize = name.bytes().map(usize::from).sum();
    let step = |it: usize| {
        let it = first + it;
        format!(
            "        if {name}_left[{it}] > limit:\n            {name}_total = {name}_total + {it}\n            {name}_seen.append({it})\n"
        )
    };
    format!(
        "--- {path}\ndef {name}(limit):\n    while {name}_total < limit:\n{}",
        String::from_iter((0..size).map(step))
    )
}

fn ask(topic: &Topic) -> &'static str {
    let Matter::Facts(facts) = &topic.questions[0].matter else { panic!("no happening was given") };
    facts.ask
}

const NAMES: [&str; 8] =
    ["tides", "orbits", "fares", "quotas", "shifts", "yields", "grades", "rainfall"];

#[test]
fn no_wording_is_used_more_than_three_times_in_the_first_ten() {
    let code = String::from_iter(NAMES.map(|it| program(&format!("{it}.py"), it, 6)));
    let topics = project(&code).topics();
    let first = Vec::from_iter(topics.iter().take(FIRST_TOPICS).map(ask));
    assert_eq!(first, [first[0]; 3]);
}

#[test]
fn the_lighter_side_of_a_project_gets_a_place() {
    let server = NAMES[..4].iter().map(|it| program(&format!("server/{it}.py"), it, 7));
    let code = String::from_iter(server.chain([program("client/grades.py", "grades", 6)]));
    assert!(project(&code).topics().iter().any(|it| it.paths[0] == "client/grades.py"));
}

#[test]
fn a_topic_that_the_student_added_comes_first_even_with_no_fact_in_it() {
    let code = format!("{QUEUE}--- site/page.css\nbody {{ margin: 0 }}\n");
    let wanted = |path: &str| Wanted {
        key: path.into(),
        name: "My look".into(),
        paths: vec![path.into()],
        ..Wanted::default()
    };
    for path in ["site", "waiting.py"] {
        let topics = Project { wanted: &[wanted(path)], ..project(&code) }.topics();
        assert!(topics[0].key == path && topics[0].paths[0].starts_with(path));
        assert_eq!(topics[0].questions[0].name.source, NameSource::Student);
    }
}

#[test]
fn an_added_topic_is_asked_about_the_function_that_its_name_speaks_of() {
    let fines = "def charge(readers):\n    for reader in readers:\n        if reader.late > reader.grace:\n            reader.penalty += reader.late\n";
    let wanted = Wanted {
        key: "own".into(),
        name: "Late penalties".into(),
        paths: vec!["waiting.py".into()],
        ..Wanted::default()
    };
    let asked = Project { wanted: &[wanted], ..project(&format!("{QUEUE}{fines}")) }
        .asked(learntrace_words::Language::En);
    assert!(asked[0].contains("Late penalties") && asked[0].contains("`charge`"), "{asked:?}");
}

#[test]
fn any_cut_of_any_code_gives_distinct_topics_on_lines_that_exist() {
    let whole = format!("{QUEUE}{}", program("a.lua", "tides", 4));
    let pieces =
        prop::collection::vec((0..whole.len(), 0..80_usize, "[ \n(){}'\"#登录]{0,3}"), 0..12);
    proptest!(seeded(64), |(pieces in pieces, ending in "py|js|c|lua|java|sql")| {
        let cut = |(start, length, joint): &(usize, usize, String)| format!("{}{joint}", &whole[*start..whole.len().min(start + length)]);
        let text = String::from_iter(pieces.iter().map(cut)).replace("--- ", "");
        let code = format!("--- a.{ending}\n{text}");
        let (project, lines) = (project(&code), text.lines().count() as u32);
        let topics = project.topics();
        prop_assert_eq!(project.asked(Language::Zh).len(), std::collections::BTreeSet::from_iter(topics.iter().map(|it| &it.key)).len());
        for question in topics.iter().flat_map(|it| &it.questions) {
            let Matter::Facts(facts) = &question.matter else { continue };
            let is_there = |it: &Shown| matches!(it, Shown::Lines { spans, .. } if spans.iter().all(|it| (1..=lines).contains(&it.0) && it.0 <= it.1));
            prop_assert!(!facts.shown.is_empty() && facts.shown.iter().all(is_there));
        }
    });
}

#[test]
fn a_folder_called_scripts_is_aside_only_beside_a_larger_program() {
    let first = |code: String| project(&code).topics().remove(0).paths.remove(0);
    let (script, other) =
        (program("scripts/tides.py", "tides", 9), program("fares.py", "fares", 6));
    assert_eq!(first(script.clone() + &other), "scripts/tides.py");
    assert_ne!(
        first(
            script
                + &other
                + &program("shifts.py", "shifts", 6)
                + &program("grades.py", "grades", 6)
        ),
        "scripts/tides.py"
    );
}

#[test]
fn of_two_like_functions_the_one_that_matters_more_comes_first() {
    let first = |lesser: (&str, &str), more: &str| {
        let code = program(lesser.0, lesser.1, 6) + &program("zones.py", "zones", 6) + more;
        project(&code).topics().remove(0).paths.remove(0)
    };
    assert_eq!(first(("fares.py", "fares"), ""), "fares.py");
    let caller =
        "--- trip.py\nfrom zones import zones\ndef trip(stops):\n    return zones(stops + 1)\n";
    assert_eq!(first(("fares.py", "fares"), caller), "zones.py");
    for lesser in
        [("fares.py", "get_fares"), ("views/fares.py", "fares"), ("utils/fares.py", "fares")]
    {
        assert_eq!(first(lesser, ""), "zones.py", "{lesser:?}");
    }
}
