//! The teacher's desk: the roster, reading a hand-in, and the orals.

use learntrace_protocol::{Asked, ClassList, Enrolled, HandoutPart, ReadPart};
use learntrace_words::plain;

use super::*;
use crate::defence::project as team_project;

struct Opened {
    engine: Engine,
    class: Class,
    list: ClassList,
    _folder: Repo,
}

fn opened(folder: Repo, roster: &[(&str, &str)]) -> Opened {
    let (mut engine, download) = engine(&folder);
    let class = Class { download: Some(download), records: Vec::new() };
    let enrolled = |it: &(&str, &str)| Enrolled {
        name: it.0.into(),
        number: it.1.into(),
        account: String::new(),
    };
    let roster = Vec::from_iter(roster.iter().map(enrolled));
    let list = block_on(engine.list_class(&class, &roster)).unwrap();
    Opened { engine, class, list, _folder: folder }
}

/// Ann's project and hand-in, which `edit` may change.
fn with_ann(repo: &Repo, edit: impl Fn(&str) -> String) -> Repo {
    let (folder, files) =
        (Repo::folder(), written(&analyse(repo), "Ann", [write(Field::Reflection, "asdf")]));
    copy(repo, &folder, |path| Some(format!("ann/shop/{path}")));
    folder.write("ann/r.md", edit(&files[0]));
    folder
}

#[test]
fn the_roster_shows_who_handed_in_nothing_and_who_is_not_on_it() {
    let seats = |roster| {
        let seats = opened(with_ann(&project(), str::to_owned), roster).list.seats.into_iter();
        Vec::from_iter(seats.map(|it| {
            format!("{} {} {:?} {}", it.name, it.student_number, it.lacks, it.is_off_roster)
        }))
    };
    assert_eq!(
        seats(&[("ann", "007"), ("Bo", "008")]),
        ["Ann 007 [] false", "Bo 008 [Absent] false"]
    );
    assert_eq!(seats(&[("Anna", "007")]), ["Ann  [] true", "Anna 007 [Absent] false"]);
}

#[test]
fn one_hand_in_in_two_formats_is_one_seat_with_its_words_apart_from_ours() {
    let repo = project();
    let folder = with_ann(&repo, str::to_owned);
    folder.write(
        "ann/r.html",
        &written(&analyse(&repo), "Ann", [write(Field::Reflection, "asdf")])[2],
    );
    let Opened { mut engine, class, list, _folder } = opened(folder, &[]);
    let [seat] = &list.seats[..] else { panic!("{list:?}") };
    assert_eq!(seat.answers(&Asked::Section(Topic::Reflection))[0].words, "asdf");
    let reading = ask(&mut engine, Request::Teach(Teach::Read(class, seat.reference()))).unwrap();
    let reflection = reading.sections.iter().find(|it| it.0 == Some(Topic::Reflection)).unwrap();
    assert_eq!(reflection.2, [ReadPart::Words { label: String::new(), text: "asdf".into() }]);
}

#[test]
fn evidence_and_orals_show_no_line_that_a_student_made_up() {
    let forged = |text: &str| text.replace("count <= stock", "invented(stock)");
    let Opened { mut engine, class, list, _folder } = opened(with_ann(&project(), forged), &[]);
    let seat = list.seats[0].reference();
    let check =
        ask(&mut engine, Request::Teach(Teach::Check(class.clone(), seat.clone()))).unwrap();
    let changed = check.citations.into_iter().find(|it| it.state == Changed).unwrap();
    let lines = ask(
        &mut engine,
        Request::Teach(Teach::Evidence(class.clone(), seat.clone(), changed, String::new())),
    );
    assert!(format!("{lines:?}").contains("count <= stock"), "{lines:?}");
    let oral = format!("{:?}", block_on(engine.oral(&class, &seat, 5, Language::En)).unwrap());
    assert!(oral.contains("does not bear out") && !oral.contains("invented"), "{oral}");
}

#[test]
fn five_minutes_are_two_claims_and_one_topic_and_longer_orals_have_more() {
    let repo = team_project();
    repo.write("search.py", crate::moments::SEARCH).commit("Search");
    let (folder, snapshot) = (with_ann(&repo, str::to_owned), analyse(&repo));
    let unanswered =
        (2..snapshot.candidates.len()).map(|at| answer(&snapshot, at, Decision::Skipped, ""));
    folder.write("ann/r.md", &written(&snapshot, "Ann", unanswered)[0]);
    let Opened { mut engine, class, list, _folder } = opened(folder, &[]);
    let mut oral = |minutes| {
        block_on(engine.oral(&class, &list.seats[0].reference(), minutes, Language::En)).unwrap()
    };
    let short = oral(5).sections;
    let kinds = short.iter().map(|it| plain(&it.0).split(':').next().unwrap().to_owned());
    assert_eq!(
        Vec::from_iter(kinds),
        ["1. From the record", "2. From the record", "3. Not in the record"]
    );
    assert!(short.iter().all(|it| it.1.last() == Some(&HandoutPart::Room)));
    assert!(oral(10).sections.len() > short.len());
}

#[test]
fn each_claim_gets_its_own_function_though_one_commit_wrote_both() {
    let recursive = |name: &str, step: &str| {
        let body = format!(
            "    total = 0\n    for child in node.{step}:\n        if child.is_hidden:\n            continue\n        if child.is_leaf:\n            total += child.{name}\n        else:\n            total += {name}_of(child)\n    return total\n"
        );
        format!("def {name}_of(node):\n{body}")
    };
    let repo = started(&[("README.md", "# Trees\n")]);
    repo.write("size.py", recursive("size", "entries")).write("shop.py", SHOP).commit("Measure");
    repo.write("search.py", crate::moments::SEARCH)
        .write("more/cost.py", recursive("cost", "parts").replace("+=", "-="))
        .commit("More");
    let Opened { mut engine, class, list, _folder } = opened(with_ann(&repo, str::to_owned), &[]);
    let oral = block_on(engine.oral(&class, &list.seats[0].reference(), 10, Language::En)).unwrap();
    let claims =
        Vec::from_iter(oral.sections.iter().filter(|it| plain(&it.0).contains("From the record")));
    assert!(claims.len() >= 2, "{oral:?}");
    for (heading, parts) in claims {
        let Some(HandoutPart::Listing(code)) = parts.get(1) else { panic!("{parts:?}") };
        let name = learntrace_base::file_name(&code.path).trim_end_matches(".py");
        assert!(plain(heading).to_lowercase().contains(name), "{heading:?} {}", code.path);
    }
}

#[test]
fn a_commit_that_is_cited_without_lines_opens_the_file_that_is_spoken_of() {
    let repo = started(&[("README.md", "# Shop\n")]);
    ["a", "b", "c", "till"]
        .iter()
        .for_each(|it| _ = repo.write(&format!("{it}.py"), format!("rate_{it} = 1\n")));
    repo.write("PLAN.md", "Two commits.\n").commit("Set the rates");
    let Opened { mut engine, class, list, _folder } = opened(with_ann(&repo, str::to_owned), &[]);
    let seat = list.seats[0].reference();
    let check =
        ask(&mut engine, Request::Teach(Teach::Check(class.clone(), seat.clone()))).unwrap();
    let mut opened = |said: &str| {
        let lines = |it: &learntrace_protocol::CitationCheck| {
            let request = Teach::Evidence(class.clone(), seat.clone(), it.clone(), said.to_owned());
            ask(&mut engine, Request::Teach(request)).unwrap()
        };
        let paths = check.citations.iter().flat_map(lines).map(|it| it.path);
        Vec::from_iter(paths.filter(|it| it.ends_with(".py")))
    };
    assert_eq!(opened("Mostly in till.py."), ["till.py"]);
    assert_eq!(opened("It sets rate_till."), ["till.py"]);
    assert_eq!(opened("Two commits."), ["a.py", "b.py", "c.py"]);
}

#[test]
fn an_oral_does_not_put_a_question_again_that_the_student_corrected() {
    let repo = started(&[("README.md", "# Search\n")]);
    repo.write("search.py", crate::moments::SEARCH).commit("Search");
    let asked = |decision| {
        let (folder, snapshot) = (with_ann(&repo, str::to_owned), analyse(&repo));
        let said = answer(&snapshot, 0, decision, "It was not like that.");
        folder.write("ann/r.md", &written(&snapshot, "Ann", [said])[0]);
        let Opened { mut engine, class, list, _folder } = opened(folder, &[]);
        let oral = block_on(engine.oral(&class, &list.seats[0].reference(), 5, Language::En));
        format!("{:?}", oral.unwrap().sections[0]).contains("Show me where this happens")
    };
    assert_eq!([Decision::Confirmed, Decision::Supplemented].map(asked), [false, true]);
}

#[test]
fn a_log_without_runs_is_not_called_absent() {
    let repo = started(&[("README.md", "# Shop\n")]);
    repo.write("shop.py", SHOP).commit("Sell");
    let absent = written(&analyse(&repo), "Ann", []).remove(0);
    assert!(absent.contains("No test log was recorded"), "{absent}");
    repo.write("test.log", "INFO The shop is open\n");
    let empty = written(&analyse(&repo), "Ann", []).remove(0);
    assert!(
        empty.contains("No test run was found in the logs") && !empty.contains("No test log was"),
        "{empty}"
    );
    assert_eq!(doubts(&empty, &repo), doubts(&absent, &repo));
}

#[test]
fn a_seat_shows_its_gravest_trouble() {
    use learntrace_protocol::Trouble;
    let seats = opened(with_ann(&project(), str::to_owned), &[("Ann", ""), ("Bo", "")]).list.seats;
    let required = [Topic::Reflection, Topic::NextSteps].map(Asked::Section);
    let troubles = |required| Vec::from_iter(seats.iter().map(|it| it.trouble(None, required)));
    assert_eq!(troubles(&[]), [None, Some((Trouble::Absent, 1))]);
    assert_eq!(troubles(&required), [Some((Trouble::Blank, 1)), Some((Trouble::Absent, 1))]);
}
