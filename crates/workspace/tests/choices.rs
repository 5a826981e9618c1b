//! What a project remembers of the student's choices, and which project a folder is.

#![allow(clippy::unwrap_used)]

use learntrace_base::{ContentHash, ProjectId};
use learntrace_protocol::{Access, Consent, FileOffer, Offer, Place, SessionRef};
use learntrace_workspace::{Choices, Project, Recognition, Ticks};

/// A folder called `shop`, whose files are told apart by their endings.
fn offer(paths: &str) -> Offer {
    let ending = |end: &str| Vec::from_iter(paths.split(' ').filter(|it| it.ends_with(end)));
    let files = |end: &str| {
        let file = |path: &str| FileOffer {
            path: path.into(),
            size: 1,
            ignored: false,
            suggested: end != ".jsonl",
        };
        ending(end).into_iter().map(file).collect()
    };
    Offer {
        name: "shop".into(),
        git: true,
        documents: files(".md"),
        test_logs: files(".log"),
        sessions: files(".jsonl"),
        source_files: ending(".py").into_iter().map(str::to_owned).collect(),
        other_files: ending(".out").into_iter().map(str::to_owned).collect(),
        ..Offer::default()
    }
}

/// As they come back from storage, after `adjust` changed what was ticked.
fn chosen(before: &Choices, offer: &Offer, adjust: impl FnOnce(&mut Consent)) -> Choices {
    let (mut consent, mut choices) = (before.consent(offer), before.clone());
    adjust(&mut consent);
    choices.ticks.get_or_insert_default().note(offer, &consent);
    Choices::read(&choices.to_json()).unwrap()
}

#[test]
fn each_yes_and_no_comes_back_and_a_refused_file_leaves_no_name() {
    let folder = offer("README.md diary.md test.log a.py run.out talk.jsonl other.jsonl");
    let outside = SessionRef::Attached(Place { attachment: 7, path: "logs/home.jsonl".into() });
    let inside = SessionRef::InProject("talk.jsonl".into());
    let choices = chosen(&Choices::default(), &folder, |consent| {
        (consent.other_branches, consent.uncommitted) = (true, false);
        (consent.documents, consent.test_logs) = (vec!["README.md".into()], vec!["run.out".into()]);
        consent.sessions = vec![(outside, Access::Metadata), (inside.clone(), Access::FullRead)];
    });
    let again = choices.consent(&folder);
    assert_eq!((again.git, again.other_branches, again.uncommitted), (true, true, false));
    assert_eq!([again.documents, again.test_logs], [["README.md"], ["run.out"]]);
    let kept = SessionRef::Kept("home.jsonl".into());
    assert_eq!(again.sessions, [(kept, Access::Metadata), (inside, Access::FullRead)]);
    assert!(!choices.to_json().contains("diary"));
}

#[test]
fn a_new_document_is_pointed_out_and_is_ticked_only_for_one_who_refused_none() {
    let (first, later) = (offer("README.md diary.md"), offer("README.md notes/diary.md"));
    let easy = chosen(&Choices::default(), &first, |_| ());
    let careful = chosen(&Choices::default(), &first, |it| it.documents.truncate(1));
    assert_eq!(easy.consent(&later).documents, ["README.md", "notes/diary.md"]);
    assert_eq!(careful.consent(&later).documents, ["README.md"]);
    let ticks = careful.ticks.unwrap();
    assert_eq!(["README.md", "notes/diary.md"].map(|it| ticks.is_new(it)), [false, true]);
}

#[test]
fn a_refusal_outlasts_a_visit_on_which_the_file_was_absent() {
    let whole = offer("README.md diary.md a.py given.py");
    let first = chosen(&Choices::default(), &whole, |consent| {
        consent.documents.truncate(1);
        consent.own_only(&whole.source_files, &["a.py".into()]);
    });
    let again = chosen(&first, &offer("README.md a.py"), |_| ()).consent(&whole);
    assert_eq!(again.documents, ["README.md"]);
    assert_eq!(["a.py", "given.py"].map(|it| again.corrections.says_own(it)), [None, Some(false)]);
}

#[test]
fn files_that_were_unticked_in_the_old_list_stay_disowned() {
    let key = |path| ContentHash::hashed("path", [path]).to_string();
    let stored = serde_json::json!({
        "format": 1, "authors": null, "bounds": {},
        "ticks": {"own_files": {key("a.py"): true, key("given.py"): false}},
    });
    let (old, folder) = (
        Choices::read(&stored.to_string()).unwrap(),
        Offer { git: true, ..offer("a.py given.py") },
    );
    let again = chosen(&old, &folder, |_| ());
    assert!(!again.to_json().contains("own_files"));
    for consent in [old, again].map(|it| it.consent(&folder)) {
        assert!(consent.from_files);
        assert_eq!(
            ["a.py", "given.py"].map(|it| consent.corrections.says_own(it)),
            [None, Some(false)]
        );
    }
}

#[test]
fn one_who_was_alone_is_still_the_student_when_a_teammate_joins() {
    let (me, mate) = (["me".to_owned()], ["mate".to_owned()]);
    let mut ticks = Ticks::default();
    ticks.people = me.clone().into();
    let alone = Choices { ticks: Some(ticks), ..Choices::default() };
    assert_eq!(alone.student().unwrap(), me);
    assert_eq!([&me, &mate].map(|it| alone.has_author(Some(it))), [true, false]);
}

#[test]
fn a_folder_is_surely_a_project_only_by_its_name_and_its_first_commit() {
    let (id, origin, folder) =
        (ProjectId::from("shop"), ContentHash::from("origin"), offer("README.md a.py b.py"));
    let project = |id: &str, origin: &str, paths| {
        let mut project = Project::new(id.into());
        (project.name, project.origin) = ("shop".into(), Some(origin.into()));
        project.choices = chosen(&Choices::default(), &offer(paths), |_| ());
        project
    };
    let same = project("shop", "origin", "old.py");
    let renamed = project("copy", "origin", "old.py");
    let rewritten = project("before", "amended", "README.md a.py");
    let namesake = project("other", "elsewhere", "README.md x.py y.py");
    let among = |projects: &[&Project]| {
        Recognition::among(projects.iter().copied().cloned().collect(), &id, Some(&origin), &folder)
    };
    assert_eq!(among(&[&namesake]), Recognition::New);
    assert_eq!(among(&[&namesake, &renamed, &same]), Recognition::Known(id.clone()));
    let (mut both, mut small) =
        (project("both", "amended", "README.md a.py b.py"), rewritten.clone());
    (both.name, small.name) = ("store".into(), "store".into());
    assert_eq!(among(&[&small]), Recognition::New);
    for alike in [&renamed, &rewritten, &both] {
        assert_eq!(among(&[&namesake, alike]), Recognition::Doubtful(vec![alike.clone()]));
    }
    let mut classmates = renamed.clone();
    classmates.aliases.insert(id.clone());
    assert_eq!(among(&[&same, &classmates]), Recognition::Doubtful(vec![same, classmates]));
}

/// A project that was made from `folder`, with the first commit `origin`.
fn made(id: &str, origin: Option<&str>, folder: &Offer) -> Project {
    let mut project = Project::new(id.into());
    (project.name, project.origin) = (folder.name.clone(), origin.map(ContentHash::from));
    project.choices = chosen(&Choices::default(), folder, |_| ());
    project
}

fn renamed(folder: &Offer) -> Offer {
    Offer { name: "shop (1)".into(), ..folder.clone() }
}

#[test]
fn a_renamed_folder_with_no_history_is_asked_about_if_its_files_are_telling() {
    for (paths, is_asked) in [("README.md a.py b.py", true), ("README.md main.py", false)] {
        let project = made("first", None, &offer(paths));
        let found =
            Recognition::among(vec![project.clone()], &"new".into(), None, &renamed(&offer(paths)));
        let expected =
            if is_asked { Recognition::Doubtful(vec![project]) } else { Recognition::New };
        assert_eq!(found, expected, "{paths}");
    }
}

#[test]
fn a_renamed_folder_shows_the_choices_of_the_only_project_with_its_files() {
    let (folder, small) = (offer("README.md a.py b.py"), offer("README.md main.py"));
    let all =
        [made("small", None, &small), made("first", None, &folder), made("twin", None, &folder)];
    let likeliest =
        |among: usize, folder| Some(Project::likeliest(&all[..among], &folder)?.id.to_string());
    assert_eq!(likeliest(2, renamed(&folder)).as_deref(), Some("first"));
    assert_eq!(likeliest(2, renamed(&small)), None);
    assert_eq!(likeliest(3, renamed(&folder)), None);
}

#[test]
fn a_folder_that_is_picked_for_a_project_is_not_taken_for_its_namesakes() {
    let (folder, unlike) = (offer("README.md a.py b.py"), offer("x.py"));
    let all = [
        made("mine", Some("root"), &folder),
        made("namesake", Some("other root"), &folder),
        made("plain", None, &folder),
    ];
    let picked = |at: usize, id: &str, origin: Option<&str>, folder: &Offer| {
        let origin = origin.map(ContentHash::from);
        match Recognition::picked_for(&all[at], all.to_vec(), &id.into(), origin.as_ref(), folder) {
            Recognition::Known(id) => id.to_string(),
            Recognition::Doubtful(alike) => format!("{}?", alike[0].id),
            Recognition::New => "another".to_owned(),
        }
    };
    assert_eq!(picked(0, "mine", Some("root"), &unlike), "mine");
    assert_eq!(picked(0, "namesake", Some("other root"), &folder), "another");
    assert_eq!(picked(0, "new", Some("third root"), &unlike), "another");
    assert_eq!(picked(0, "new", Some("rewritten root"), &folder), "mine?");
    assert_eq!(picked(0, "new", Some("root"), &renamed(&folder)), "mine?");
    assert_eq!(picked(2, "plain", None, &folder), "plain");
    assert_eq!(picked(2, "plain", None, &unlike), "plain?");
    assert_eq!(picked(2, "new", None, &renamed(&folder)), "plain?");
    assert_eq!(picked(2, "new", None, &renamed(&unlike)), "another");
}
