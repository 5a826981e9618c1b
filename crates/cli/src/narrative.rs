//! `learntrace narrative`: a coding agent's wording of the record, behind the same contract.

use std::path::Path;

use learntrace_agent::{Evidence, drafting};
use learntrace_base::{Notice, Phrase};
use learntrace_engine::read_draft;
use learntrace_journal::{Act, Change, Prose};
use serde_json::{Value, json};

use crate::{
    arguments::{Drafting, Narrative},
    run::{Extras, write},
    shell::{Shell, file, notice, now, print},
    store::Store,
};

pub async fn run(shell: &Shell, Narrative { analysed, step }: Narrative) -> Result<(), Notice> {
    let store = Store::open(analysed.project.home(analysed.out))?;
    let mut desk = store.analysed()?;
    let evidence = desk.evidence(shell.words());
    let places = drafting::places(&evidence);
    let absent = |name: &str| notice(Path::new(name), Phrase::new("terminal-no-draft"));
    let named = |name: &str| places.iter().find(|it| it.place == name).ok_or_else(|| absent(name));
    let mut changes = Vec::new();
    match step {
        Drafting::Show => {
            let state = |it: &drafting::Place| {
                let text = |prose: &Prose| {
                    Vec::from_iter(prose.sentences.iter().map(|(text, _)| text.clone()))
                };
                let [drafted, accepted] =
                    [&it.drafted, &it.accepted].map(|it| it.as_ref().map(text));
                json!({"place": it.place, "facts": it.facts, "more": it.more, "drafted": drafted, "accepted": accepted})
            };
            print(&format!(
                "{:#}\n",
                json!({"places": places.iter().map(state).collect::<Value>()})
            ));
        }
        Drafting::Check { file } => {
            checked(&file, "", &evidence).await?;
            print(&format!("{:#}\n", json!({"faults": []})));
        }
        Drafting::Render { file, model } => {
            let paragraphs = checked(&file, &model, &evidence).await?;
            changes.extend(paragraphs.into_iter().map(|it| Change::Record(Act::DraftProse(it))));
        }
        Drafting::Accept { places } => {
            for name in &places {
                changes.extend(named(name)?.drafted.clone().ok_or_else(|| absent(name))?.accept());
            }
        }
        Drafting::Discard { places } => {
            for name in &places {
                let place = &named(name)?.id;
                changes.extend([false, true].map(|it| Change::Erase(Prose::subject(place, it))));
            }
        }
    }
    if changes.is_empty() {
        return Ok(());
    }
    desk.record(changes, now());
    write(shell, &store, &desk, store.desk()?, Extras::default())
}

/// Prints the faults of a draft that is refused.
async fn checked(path: &Path, model: &str, evidence: &Evidence<'_>) -> Result<Vec<Prose>, Notice> {
    let (source, name) = file(path)?;
    let (sound, faults) = read_draft(&*source, &name).await?.check(model, evidence);
    faults.is_empty().then_some(sound).ok_or_else(|| {
        let fault = |it: &drafting::Fault| json!({"place": it.place, "sentence": it.sentence, "code": it.cause.code, "message": evidence.say(&it.cause)});
        print(&format!("{:#}\n", json!({"faults": faults.iter().map(fault).collect::<Value>()})));
        notice(path, Phrase::new("terminal-draft-refused"))
    })
}
