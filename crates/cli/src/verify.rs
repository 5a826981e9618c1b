//! The teacher's verbs.

use std::{collections::BTreeMap, path::Path, process::ExitCode};

use learntrace_base::{Notice, Phrase};
use learntrace_engine::Engine;
use learntrace_protocol::{Asked, Class, ClassCheck, Download, Reason, SheetOrder, Table};
use serde_json::{Value, json};

use crate::{
    arguments::{CheckClass, ExamSheet, Project},
    shell::{Shell, notice, print, shown, unopened},
};

pub async fn record(
    shell: &mut Shell,
    record: &Path,
    project: &Project,
) -> Result<ExitCode, Notice> {
    let (record, project) = (shell.place(record)?, shell.project(project)?);
    let check = shell.engine.verify(&record, &project).await?;
    check.notices.iter().for_each(|notice| shell.warn(notice));
    for record in &check.records {
        let mut object = json!(record);
        object["reasons"] = reasons(&check, shell);
        print(&format!("{object:#}\n"));
    }
    Ok(if check.records.iter().all(|record| record.holds()) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

pub async fn class(shell: &mut Shell, asked: CheckClass) -> Result<(), Notice> {
    let [roster, brief] =
        [&asked.roster, &asked.brief].map(|it| it.as_ref().map(|it| shell.place(it)).transpose());
    let roster = match roster? {
        Some(place) => shell.engine.read_roster(&place).await?,
        None => Vec::new(),
    };
    let required = match brief? {
        Some(place) => Asked::all(Some(&shell.engine.read_brief(&place).await?)),
        None => Vec::new(),
    };
    let download = shell.project(&asked.class)?;
    let check = shell.engine.check_class(&download).await?;
    check.notices.iter().for_each(|notice| shell.warn(notice));
    let class = Class { download: Some(download), records: Vec::new() };
    let list = shell.engine.list_class(&class, &roster).await?;
    if let Some(path) = &asked.orals {
        let mut orals = Vec::new();
        for seat in list.seats.iter().filter(|it| it.can_be_examined()) {
            orals.push(
                shell.engine.oral(&class, &seat.reference(), asked.minutes, shell.language).await?,
            );
        }
        save(path, &shell.engine.oral_pack(&orals, shell.language))?;
    }
    let absent = list.seats.iter().filter(|it| it.lacks.contains(&Reason::Absent));
    let absent = Vec::from_iter(
        absent.map(|it| json!({"name": it.name, "student_number": it.student_number})),
    );
    let table = Table { asked: required, ..Engine::class_table(list, &check) };
    if let Some(path) = &asked.excel {
        save(path, &learntrace_engine::table(&table, true, shell.words()))?;
    }
    let object = json!({
        "records": check.records,
        "unchecked": check.unchecked,
        "unclaimed": check.unclaimed,
        "absent": absent,
        "reasons": reasons(&check, shell),
    });
    print(&match asked.json {
        true => format!("{object:#}\n"),
        false => String::from_utf8_lossy(
            learntrace_engine::table(&table, false, shell.words()).content.as_bytes(),
        )
        .into(),
    });
    Ok(())
}

/// A file that is there already is replaced only if we wrote it, since it may be the roster or hold the teacher's notes.
fn save(path: &Path, file: &Download) -> Result<(), Notice> {
    const MARK: &[u8] = b"Written by LearnTrace";
    if std::fs::read(path)
        .is_ok_and(|old| !old.is_empty() && !old.windows(MARK.len()).any(|it| it == MARK))
    {
        return Err(notice(path, Phrase::new("terminal-not-ours")));
    }
    std::fs::write(path, file.content.as_bytes()).map_err(|error| unopened(path, &error))
}

/// Each reason's code, with its sentence in the chosen language.
fn reasons(check: &ClassCheck, shell: &Shell) -> Value {
    let worded =
        check.reasons.iter().map(|(reason, text)| (reason, shown(text.get(shell.language))));
    json!(BTreeMap::from_iter(worded))
}

pub async fn exam_sheet(shell: &mut Shell, asked: ExamSheet) -> Result<(), Notice> {
    let order = SheetOrder {
        project: shell.project(&asked.project)?,
        record: asked.record.map(|it| shell.place(&it)).transpose()?,
        authors: asked.author,
        count: asked.count.into(),
        minutes: asked.minutes,
    };
    let sheet = shell.engine.sheet(&order, shell.language).await?;
    sheet.notices.iter().for_each(|notice| shell.warn(notice));
    if asked.json {
        print(&format!("{:#}\n", json!({ "questions": sheet.questions })));
        return Ok(());
    }
    print(&String::from_utf8_lossy(
        if asked.html { &sheet.html } else { &sheet.markdown }.content.as_bytes(),
    ));
    Ok(())
}
