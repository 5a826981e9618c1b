//! OpenCode's export: one document in which a call and its result are one part. Kilo Code
//! exports the same.

use learntrace_base::Time;

use super::{Adapter, writer::release};
use crate::{
    Action, Host, SessionCause,
    json::{Damaged, Json, fields},
    log::Log,
    outcome::Outcome,
    request::Request,
    starts_with_any,
};

fields!(Info in "snake_case" {
    id, directory, location, version, time, role, r#type, model, text, agent,
    #[serde(rename = "modelID")] model_id,
    #[serde(rename = "providerID")] provider_id,
});
fields!(Message in "snake_case" { info, #[serde(alias = "content")] parts });
fields!(Part in "snake_case" {
    r#type, id, #[serde(rename = "callID")] call_id, #[serde(alias = "name")] tool, state, time,
    text, synthetic,
});
fields!(State in "snake_case" { status, input, metadata, error, time });

#[derive(Default)]
pub struct Opencode {
    is_sanitised: bool,
}

impl Adapter for Opencode {
    fn record(&mut self, key: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        match key {
            "info" => {
                let info: Info = Json::new(text).record()?;
                let folder = info.directory.or(info.location.get("directory")).text();
                self.is_sanitised = folder.contains("[redacted:");
                log.note_if(self.is_sanitised, SessionCause::SessionOpencodeSanitised);
                log.session(&info.id.text());
                log.version(&info.version.text());
                // Kilo Code numbers its releases from 7, and OpenCode 0.1 had no export.
                match release(info.version.word()) {
                    Some((7, _)) => log.written_by(Host::KiloCode),
                    other => log.doubt_writer_if(matches!(other, Some((0, 1) | (8.., _)))),
                }
                log.folder(&folder);
                log.active(info.time.get("created").time(log.zone));
            }
            "messages" => self.message(Json::new(text), log)?,
            _ => {}
        }
        Ok(())
    }
}

impl Opencode {
    fn message(&self, whole: Json, log: &mut Log) -> Result<(), Damaged> {
        let message: Message = whole.record()?;
        // From 2.0 a message's own fields are no longer under `info`.
        let info: Info = message.info.or(whole).fields();
        let time = info.time.get("created").time(log.zone);
        log.active(time);
        log.model(&info.model_id.or(info.model.get("id")).text());
        // OpenCode can use Kilo's models too, but calls its default agent `build`.
        if (info.provider_id.word(), info.agent.word()) == ("kilo", "code") {
            log.written_by(Host::KiloCode);
        }
        if self.is_sanitised {
            return Ok(());
        }
        let parts: Vec<Part> = message.parts.objects();
        let spoken =
            parts.iter().filter(|part| part.r#type.word() == "text" && !part.synthetic.is_true());
        let pieces =
            || spoken.map(|part| part.text.text()).chain([info.text.text()]).collect::<Vec<_>>();
        match info.role.or(info.r#type).word() {
            "user" => log.prompt(time, &pieces()),
            "assistant" => log.reply(time, || pieces().join("\n")),
            _ => {}
        }
        parts
            .iter()
            .filter(|part| part.r#type.word() == "tool")
            .for_each(|part| call(part, time, log));
        Ok(())
    }
}

fn call(part: &Part, sent: Option<Time>, log: &mut Log) {
    const REFUSALS: [&str; 2] = ["The user has specified a rule", "The user rejected permission"];
    let state: State = part.state.fields();
    let (key, tool) = (part.call_id.or(part.id).text(), part.tool.text());
    let time = state.time.get("start").or(part.time.get("created")).time(log.zone).or(sent);
    let request = Request::of(&tool, state.input, log);
    let is_command = request.action == Action::Command;
    log.active(time);
    log.call(&key, time, request);
    log.note_if(tool == "task", SessionCause::SessionSubagentsElsewhere);

    let error = state.error.get("message").or(state.error).text();
    let outcome = match state.status.word() {
        "error" if starts_with_any(error.trim_start_matches("Error: "), &REFUSALS) => {
            Outcome::REFUSED
        }
        "error" if error.starts_with("Tool execution aborted") => Outcome::ABORTED,
        "error" => Outcome::ERROR,
        "completed" if tool == "invalid" => Outcome::ERROR,
        "completed" if is_command => Outcome::of_exit(state.metadata.get("exit").int()),
        "completed" => Outcome::COMPLETED,
        _ => return,
    };
    log.result(&key, outcome);
}
