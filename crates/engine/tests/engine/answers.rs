//! What becomes of the student's answers.

use learntrace_journal::{Act, Decision, Episode, Field, Variant};
use learntrace_protocol::{Block, Format, Product};
use learntrace_testing::{prose, repo::Repo};
use learntrace_words::{Language, Words, plain};

use crate::{failures::fixed, moments::SEARCH, support::*};

#[test]
fn only_confirmed_moments_reach_the_hand_in() {
    let snapshot = analyse(&fixed());
    let mut desk = desk(&snapshot, &[]);
    let tells = |desk: &_, text| {
        [Variant::Working, Variant::HandIn].map(|variant| markdown(desk, variant).contains(text))
    };
    assert_eq!(tells(&desk, "What was the failure telling you"), [true, false]);
    for (decision, expected) in
        [(Decision::Confirmed, true), (Decision::Denied, false), (Decision::Supplemented, true)]
    {
        record(&mut desk, answer(&snapshot, 0, decision, "The last item was never sold."));
        assert_eq!(tells(&desk, "The last item was never sold."), [expected; 2]);
    }
}

#[test]
fn an_answer_carries_over_and_is_marked_once_its_basis_is_unread() {
    let repo = fixed();
    let first = analyse(&repo);
    let mut earlier = desk(&first, &[]);
    record(&mut earlier, answer(&first, 0, Decision::Confirmed, "Off by one."));
    repo.write("find.py", SEARCH).commit("search");
    let questions = workbook(&desk(&analyse(&repo), &journal(&earlier))).questionnaire.questions;
    assert_eq!(
        Vec::from_iter(questions.iter().map(|question| question.decision)),
        [Some(Decision::Confirmed), None]
    );

    let without_the_failure = analyse_with(&repo, |consent| consent.logs_in_history = false);
    let question =
        workbook(&desk(&without_the_failure, &journal(&earlier))).questionnaire.questions.remove(0);
    assert_eq!((question.decision, question.is_stale), (Some(Decision::Confirmed), true));
    assert_eq!(question.words, "Off by one.");
}

#[test]
fn a_claim_that_tests_passed_is_kept_and_marked_when_no_log_shows_it() {
    let is_marked = |repo: &Repo, field| {
        let mut desk = desk(&analyse(repo), &[]);
        record(&mut desk, write(field, "In the end all tests passed."));
        markdown(&desk, Variant::HandIn).contains("stated, no log")
    };
    assert!(is_marked(&Repo::folder(), Field::Verification));
    assert!(!is_marked(&fixed(), Field::Verification));
    assert!(!is_marked(&Repo::folder(), Field::Reflection));
}

#[test]
fn stages_are_cut_at_a_pause_and_can_be_renamed_merged_and_split() {
    let repo = Repo::new();
    let mut commits = Vec::new();
    for step in 0..6 {
        repo.clock.set(repo.clock.get() + if step == 3 { 9 * 86_400 } else { 0 });
        commits.push(learntrace_base::EventId::of_commit(
            &repo.write("shop.py", prose("#", step + 1)).commit(&format!("Step {step}")),
        ));
    }
    let mut desk = desk(&analyse(&repo), &[]);
    let stages = |desk: &_| -> Vec<_> {
        let blocks =
            workbook(desk).document.sections.into_iter().flat_map(|section| section.blocks);
        let place = |first| commits.iter().position(|id| *id == first).unwrap();
        blocks
            .filter_map(|block| {
                if let Block::Stage { first, title, .. } = block {
                    Some((place(first), plain(&title).contains("Polish")))
                } else {
                    None
                }
            })
            .collect()
    };
    assert_eq!(stages(&desk), [(0, false), (3, false)]);
    record(&mut desk, Act::CutStage { first: commits[3].clone(), cut: false });
    record(&mut desk, Act::CutStage { first: commits[5].clone(), cut: true });
    record(&mut desk, Act::NameStage { first: commits[5].clone(), title: "Polish".into() });
    assert_eq!(stages(&desk), [(0, false), (5, true)]);
}

#[test]
fn a_stage_is_not_named_for_what_an_earlier_one_began() {
    let second_title = |begun: &str| {
        let repo = Repo::new();
        repo.write("shop.py", SHOP).commit("Sell");
        repo.write("find.py", begun).commit("Prepare");
        repo.clock.set(repo.clock.get() + 9 * 86_400);
        repo.write("notes.md", "Next").commit("Notes");
        repo.write("find.py", SEARCH).commit("Carry on with the work");
        let record = markdown(&desk(&analyse(&repo), &[]), Variant::HandIn);
        record.lines().find(|it| it.contains("Stage 2")).unwrap().to_owned()
    };
    let begun = Vec::from_iter(SEARCH.lines().take(3)).join("\n") + "\n        pass\n";
    let titles = [second_title("# Later\n"), second_title(&begun)];
    assert_eq!(
        titles.each_ref().map(|it| it.to_lowercase().contains("search")),
        [true, false],
        "{titles:?}"
    );
}

#[test]
fn answers_in_words_stand_before_those_that_are_only_confirmed() {
    let repo = Repo::new();
    repo.write("shop.py", SHOP).commit("Start");
    repo.write("shop.py", SHOP.replace("count < stock", "count <= stock")).commit("Sell the last");
    repo.write("find.py", SEARCH).commit("Search");
    let snapshot = analyse(&repo);
    for worded in [0, 1] {
        let mut desk = desk(&snapshot, &[]);
        record(&mut desk, answer(&snapshot, worded, Decision::Confirmed, "I chose it."));
        record(&mut desk, answer(&snapshot, 1 - worded, Decision::Confirmed, ""));
        let mut blocks = workbook(&desk).document.sections.into_iter().flat_map(|it| it.blocks);
        let first =
            blocks.find_map(|it| if let Block::Moment { id, .. } = it { Some(id) } else { None });
        assert_eq!(first.as_ref(), Some(&snapshot.candidates[worded].id));
    }
}

#[test]
fn the_summary_lists_a_bare_ai_mark_as_the_part_of_ai_and_as_no_decision() {
    let repo = Repo::new();
    repo.write("find.py", SEARCH).commit("Search");
    let snapshot = analyse(&repo);
    let mut desk = desk(&snapshot, &[]);
    let episode = Episode::of(snapshot.candidates[0].id.clone());
    record(&mut desk, answer(&snapshot, 0, Decision::Confirmed, ""));
    record(&mut desk, Act::TellEpisode(Episode { is_ai_written: true, ..episode }));
    let record = markdown(&desk, Variant::HandIn);
    let summary = record.split("\n## Key decisions").next().unwrap();
    let (before, ai) = summary.split_once("How AI took part").unwrap();
    assert!(
        ai.contains("AI wrote this part.") && !before.contains("decisions that mattered"),
        "{summary}"
    );
}

#[test]
fn a_stage_cites_each_commit_once_beside_its_subject() {
    let repo = Repo::new();
    repo.write("shop.py", SHOP).commit("Start");
    repo.write("find.py", SEARCH).commit("Search");
    let record = markdown(&desk(&analyse(&repo), &[]), Variant::HandIn);
    let stage = record.split("### Stage 1").nth(1).unwrap().split("\n#").next().unwrap();
    let cited = Vec::from_iter(stage.lines().filter(|it| it.contains("[[")));
    assert_eq!(cited, ["- “Start” [[2]]", "- “Search” [[1]]"]);
    assert!(stage.contains("2 commits, mostly in"), "{stage}");
}

#[test]
fn the_summary_counts_what_the_record_covers_and_says_what_it_leaves_out() {
    let repo = Repo::new();
    repo.write("shop.py", SHOP).commit("Start");
    repo.git("switch -c theirs");
    repo.write("find.py", SEARCH).git("add -A");
    repo.git("commit -m search --author=Mate<mate@example.com>");
    repo.git("switch main");
    repo.write("notes.md", "mine").commit("notes");
    repo.git("merge theirs -m Merge");
    let desk = desk(&analyse(&repo), &[]);
    for (language, sentence) in [
        (Language::En, "This record covers 2 commits, not counting merges or copies"),
        (Language::Zh, "本档案涵盖 2 次提交（不计合并和重复的提交）"),
    ] {
        let record = export(&desk, Product::Record(Variant::HandIn, Format::Markdown), language);
        assert!(record.contains(sentence), "{record}");
    }
}

#[test]
fn the_cover_is_not_redacted_and_names_the_file() {
    let mut desk = desk(&analyse(&fixed()), &[]);
    record(&mut desk, write(Field::Name, "测试/同学"));
    record(&mut desk, write(Field::StudentNumber, "13800138000"));
    let download = desk
        .export(Product::Record(Variant::HandIn, Format::Html), &Words::for_engine(Language::Zh))
        .unwrap();
    assert_eq!(download.name, "13800138000_测试-同学_学习档案.html");
    assert!(markdown(&desk, Variant::HandIn).contains("13800138000"));
}

#[test]
fn a_trailer_is_offered_and_enters_the_record_only_when_declared() {
    let repo = fixed();
    repo.commit("Tidy\n\nCo-Authored-By: Claude <noreply@anthropic.com>");
    let mut desk = desk(&analyse(&repo), &[]);
    let [(tool, false)] = &workbook(&desk).trailers[..] else { panic!("one trailer") };
    assert!(!markdown(&desk, Variant::HandIn).contains(tool));
    record(&mut desk, Act::DeclareTrailer { tool: tool.clone() });
    assert!(markdown(&desk, Variant::HandIn).contains(tool));
}

#[test]
fn an_answer_whose_basis_grew_stands_on_all_of_it() {
    let repo = started(&[("shop.py", SHOP), ("tests/test_shop.py", SHOP_TEST)]);
    repo.write("test.log", log(FAILING)).commit("run the tests");
    repo.write("shop.py", SHOP.replace('<', "<=")).commit("update");
    let first = analyse(&repo);
    let mut earlier = desk(&first, &[]);
    record(&mut earlier, answer(&first, 0, Decision::Confirmed, "Off by one."));
    repo.write("test.log", log(PASSING)).commit("run them again");
    let record = markdown(&desk(&analyse(&repo), &journal(&earlier)), Variant::HandIn);
    assert!(markdown(&earlier, Variant::HandIn).contains("No later run shows"));
    assert!(
        record.contains("Off by one.") && record.contains("In another run it passes."),
        "{record}"
    );
}

#[test]
fn a_pass_with_skipped_tests_says_so() {
    let repo = Repo::folder();
    repo.write("test.log", "3 passed, 1 skipped in 0.02s\n");
    assert!(
        markdown(&desk(&analyse(&repo), &[]), Variant::HandIn).contains("3 tests, and skipped 1")
    );
}
