//! The teacher's verbs.

use std::{collections::BTreeMap, path::Path, process::ExitCode};

use learntrace_base::Notice;
use learntrace_protocol::{ClassCheck, SheetOrder};
use serde_json::{Value, json};

use crate::{
    arguments::{ExamSheet, Project},
    shell::{Shell, print, shown},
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

pub async fn class(shell: &mut Shell, class: &Project, as_json: bool) -> Result<(), Notice> {
    let class = shell.project(class)?;
    let check = shell.engine.check_class(&class).await?;
    check.notices.iter().for_each(|notice| shell.warn(notice));
    print(&match as_json {
        true => {
            let object = json!({
                "records": check.records,
                "unchecked": check.unchecked,
                "unclaimed": check.unclaimed,
                "reasons": reasons(&check, shell),
            });
            format!("{object:#}\n")
        }
        false => String::from_utf8_lossy(
            learntrace_engine::table(&check, shell.words()).content.as_bytes(),
        )
        .into(),
    });
    Ok(())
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
