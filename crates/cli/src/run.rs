//! `learntrace run`: analyse or apply answers, then write the three products.

use std::path::PathBuf;

use learntrace_base::{Notice, Phrase};
use learntrace_engine::{Answers, Desk, inferred_choices};
use learntrace_journal::{Act, Change, Journal, Variant};
use learntrace_protocol::{Content, Format, Latest, Product, Stored};
use learntrace_workspace::Choices;

use crate::{
    arguments::{Reading, Run},
    scope,
    shell::{Shell, file, harmless, notice, now, print, shown},
    store::{ARCHIVE, CHOICES, QUESTIONS, Store},
};

/// What is written besides the three products.
#[derive(Default)]
pub struct Extras {
    hand_in: bool,
    v0: bool,
    choices: Option<Choices>,
}

pub async fn run(shell: &mut Shell, options: Run) -> Result<(), Notice> {
    let project = &options.project.path;
    let store = Store::open(options.project.home(options.out.clone()))?;
    if !options.reading.afresh {
        store.choices()?.and_then(|it| it.ticks).inspect(|ticks| shell.recall(ticks));
    }
    let stored = store.desk()?;
    let mut extras = Extras { hand_in: options.hand_in, v0: options.v0, choices: None };
    let is_elsewhere = options.out.is_some() || project.is_file();
    let desk = match &options.confirmations {
        Some(answers) => {
            let mut desk = store.analysed()?;
            let (source, name) = file(answers)?;
            Answers::read(&*source, &name).await?.apply(&mut desk, now())?;
            desk
        }
        None => {
            let (desk, choices) = analyse(shell, options, &store).await?;
            extras.choices = Some(choices);
            desk
        }
    };
    if is_elsewhere && stored.as_ref().is_some_and(|stored| !stored.is_same_project(&desk)) {
        return Err(notice(store.folder(), Phrase::new("terminal-other-project")));
    }
    write(shell, &store, &desk, stored, extras)
}

pub async fn import(shell: &mut Shell, files: &[PathBuf], out: PathBuf) -> Result<(), Notice> {
    let places: Vec<_> = files.iter().map(|path| shell.place(path)).collect::<Result<_, _>>()?;
    let store = Store::open(out)?;
    let earlier = store.desk()?;
    let imported = shell.engine.import(&places, shell.options.zone, now()).await?;
    let journal = store
        .journal()
        .into_iter()
        .chain(imported.journal.into_iter().map(|entry| entry.json))
        .collect();
    let snapshot = imported.analysed.snapshot;
    let desk = Desk::open(&Stored { snapshot, journal, ..Stored::default() })?;
    write(shell, &store, &desk, earlier, Extras::default())
}

/// The options of earlier runs hold unless this one says otherwise.
async fn analyse(
    shell: &mut Shell,
    options: Run,
    store: &Store,
) -> Result<(Desk, Choices), Notice> {
    let Run { project, reading, yes, .. } = options;
    let (mut project, mut stored) = (shell.project(&project)?, store.desk()?);
    let brief = match &reading.brief {
        Some(path) => {
            let place = shell.place(path)?;
            Some(shell.engine.read_brief(&place).await?)
        }
        None => None,
    };
    let after = unmasking(&reading, stored.as_mut(), store);
    let known = if reading.afresh { Some(Choices::default()) } else { store.choices()? };
    let remembered = known.as_ref().and_then(|it| it.ticks.as_ref()?.encoding);
    project.encoding = project.encoding.or(remembered);
    let offer = shell.engine.discover(&project).await?;
    let mut choices = known.unwrap_or_else(|| {
        after.snapshot.as_ref().map(|it| inferred_choices(it, &offer)).unwrap_or_default()
    });
    let bounds = brief.as_ref().map(|brief| brief.scope.clone()).unwrap_or_default();
    let mut consent = scope::consent(shell, &offer, &choices, reading, bounds)?;
    scope::show(shell, &offer, &consent, &choices);
    if !yes {
        scope::ask(shell)?;
    }
    let found = shell.engine.inspect(&project, &consent).await?;
    if let Some(undecoded) = found.undecoded.filter(|_| project.encoding.is_none()) {
        project.encoding = scope::encoding(shell, &undecoded, !yes);
    }
    let is_unsaid = consent.authors.is_none() && consent.bounds.starter_commit.is_none();
    if let Some(starter) = found.starter.filter(|_| is_unsaid) {
        shell.say(&Phrase::new("terminal-starter-proposed").with("commit", &starter[..7]));
        consent.bounds.starter_commit = Some(starter);
    }
    let analysed = shell.engine.analyse_after(&project, &consent, &after).await?;
    let ticks = choices.note(&offer, &consent, &analysed);
    ticks.encoding = project.encoding;
    shell.note(ticks);
    scope::hashed(&mut choices.authors);
    let stored =
        Stored { snapshot: analysed.snapshot, journal: after.journal, ..Stored::default() };
    let mut desk = Desk::open(&stored)?;
    desk.record(
        brief.map(|brief| Change::Record(Act::FollowBrief(brief))).into_iter().collect(),
        now(),
    );
    Ok((desk, choices))
}

/// What is stored, with the masks that this run lifts, or with `--afresh` puts back.
fn unmasking(reading: &Reading, stored: Option<&mut Desk>, store: &Store) -> Latest {
    let set = |texts: &[String], holds| {
        Vec::from_iter(texts.iter().map(|text| Act::Unmask { text: text.clone() }.set(holds)))
    };
    let Some(desk) = stored else {
        let mut journal = Journal::default();
        let entries =
            set(&reading.unmask, true).into_iter().flat_map(|it| journal.apply(it, now()));
        let entries = entries.map(|entry| serde_json::json!(entry).to_string());
        return Latest {
            snapshot: None,
            journal: store.journal().into_iter().chain(entries).collect(),
        };
    };
    let restored = set(if reading.afresh { desk.unmasked() } else { &[] }, false);
    desk.record([restored, set(&reading.unmask, true)].concat(), now());
    desk.latest()
}

pub fn write(
    shell: &Shell,
    store: &Store,
    desk: &Desk,
    earlier: Option<Desk>,
    Extras { hand_in, v0, choices }: Extras,
) -> Result<(), Notice> {
    let mut products = vec![
        (Product::Record(Variant::Working, Format::Markdown), None),
        (Product::Questions, Some(QUESTIONS)),
        (Product::Archive, Some(ARCHIVE)),
    ];
    let workbook = desk.workbook(Variant::Working, shell.language, shell.engine.voices())?;
    for format in [Format::Markdown, Format::Html, Format::Word].into_iter().filter(|_| hand_in) {
        products.push((Product::Record(Variant::HandIn, format), None));
        products
            .extend(workbook.layout.appendix_apart.then_some((Product::Appendix(format), None)));
    }
    products
        .extend(v0.then_some((Product::OldArchive, Some(".learntrace/archive-records-v0.json"))));
    let mut files = Vec::new();
    for (product, place) in products {
        let download = desk.export(product, shell.words())?;

        files.push((place.map_or(download.name, str::to_owned), download.content));
    }
    let choices = choices.map(|it| (CHOICES.to_owned(), Content::Text(it.to_json())));
    let bytes =
        files.iter().chain(&choices).map(|(name, content)| (name.clone(), content.as_bytes()));
    store.save(desk, earlier, &bytes.collect::<Vec<_>>())?;

    workbook.notices.iter().for_each(|notice| shell.warn(notice));
    for save in &workbook.save_commands {
        shell.say(&Phrase::new("terminal-save-log").with("command", &*save.command));
    }
    for warning in workbook.review.warnings.iter().filter(|_| hand_in) {
        eprintln!("! {}", shown(warning));
    }
    if v0 {
        shell.say(&Phrase::new("terminal-v0-loses"));
    }
    shell.say(&Phrase::new("terminal-written"));
    files.iter().for_each(|(name, _)| {
        print(&format!("    {}\n", harmless(&store.folder().join(name).display().to_string())))
    });
    let open =
        workbook.questionnaire.questions.iter().filter(|question| question.decision.is_none());
    shell.say(&Phrase::new("terminal-next").with("count", open.count()));
    Ok(())
}
