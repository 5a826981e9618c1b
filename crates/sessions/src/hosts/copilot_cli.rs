//! GitHub Copilot CLI: one event a line. VS Code's transcripts use the same envelope.

use std::collections::HashMap;

use super::Adapter;
use crate::{
    Action, Host,
    json::{Damaged, Json, fields},
    log::Log,
    outcome::Outcome,
    request::Request,
};

fields!(Line in "snake_case" { r#type, timestamp, data });
fields!(Data in "camelCase" {
    session_id, copilot_version, context, model, content, tool_call_id, tool_name, arguments,
    success, result, error, parent_tool_call_id, producer,
});

#[derive(Default)]
pub struct CopilotCli {
    /// The call that started each shell that is still running.
    launches: HashMap<String, String>,
}

impl Adapter for CopilotCli {
    fn record(&mut self, _: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let line: Line = Json::new(text).record()?;
        let (data, time): (Data, _) = (line.data.fields(), line.timestamp.time(log.zone));
        let is_conversation = !data.parent_tool_call_id.exists();
        match line.r#type.word() {
            "session.start" | "session.resume" => {
                log.session(&data.session_id.text());
                let producer = data.producer.word().to_lowercase();
                log.doubt_writer_if(!producer.is_empty() && !producer.contains("copilot"));
                log.version(&data.copilot_version.text());
                log.folder(&data.context.get("cwd").text());
            }
            "user.message" if is_conversation => log.prompt(time, &[data.content.text()]),
            "assistant.message" if is_conversation => {
                log.model(&data.model.text());
                log.reply(time, || data.content.text().into());
            }
            "tool.execution_start" => {
                let request = Request::of(&data.tool_name.text(), data.arguments, log);
                log.call(&data.tool_call_id.text(), time, request);
            }
            "tool.execution_complete" => self.result(&data, log),
            _ => {}
        }
        log.active(time);
        Ok(())
    }
}

impl CopilotCli {
    fn result(&mut self, data: &Data, log: &mut Log) {
        let (key, content) = (data.tool_call_id.text(), data.result.get("content").text());
        let footer = content.lines().last().filter(|line| line.starts_with('<')).unwrap_or("");
        let exit =
            footer.rsplit_once("with exit code ").map(|(_, code)| Outcome::of_exit_text(code));
        let shell = footer.split_once("shellId: ").and_then(|(_, rest)| rest.split(' ').next());
        let action = log.action(&key);
        let outcome = match data.success.flag() {
            Some(false) if matches!(data.error.get("code").word(), "denied" | "rejected") => {
                Outcome::REFUSED
            }
            Some(false) => Outcome::ERROR,
            // VS Code calls any tool that returned a success, even an edit that found nothing to replace.
            Some(true) if action == Action::Edit && log.host() == Some(Host::CopilotChat) => {
                Outcome::UNKNOWN
            }
            Some(true) if action == Action::Command => {
                log.hold(shell.map_or(0, str::len) + key.len());
                self.launches.extend(shell.map(|shell| (shell.to_owned(), key.clone().into())));
                exit.unwrap_or(Outcome::UNKNOWN)
            }
            Some(true) => {
                if let Some((launch, exit)) = shell.and_then(|id| self.launches.get(id)).zip(exit) {
                    log.refine(launch, exit);
                }
                Outcome::COMPLETED
            }
            None => Outcome::UNKNOWN,
        };
        log.result(&key, outcome);
    }
}
