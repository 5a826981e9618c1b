//! GitHub Copilot Chat in VS Code: requests with the parts of their responses, stored whole or as
//! a log of changes to replay.

use learntrace_base::Time;

use super::{Adapter, replay::Replay};
use crate::{
    Action, edit,
    json::{Damaged, Json, fields},
    log::{Keep, Log},
    outcome::Outcome,
    request::{Request, Target},
};

fields!(Exchange in "camelCase" { request_id, timestamp, model_id, agent, message, response });
fields!(Part in "camelCase" {
    kind, value, base_uri, uri, edits, done, tool_id, tool_call_id, is_confirmed, is_complete,
    invocation_message, tool_specific_data, result_details,
});

#[derive(Default)]
pub struct CopilotChat {
    replay: Replay,
    responders: Responders,
}

/// Other extensions answer in VS Code's chat too, and share its files.
#[derive(Default)]
struct Responders {
    has_copilot: bool,
    has_other: bool,
}

impl Responders {
    fn note(&mut self, name: &str) {
        let is_copilot = name.to_lowercase().contains("copilot");
        self.has_copilot |= is_copilot;
        self.has_other |= !is_copilot && !name.is_empty();
    }
}

impl Adapter for CopilotChat {
    fn record(&mut self, key: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        match key {
            "sessionId" => log.session(&Json::new(text).text()),
            "requests" => exchange(&Json::new(text).record()?, &mut self.responders, log),
            "" => {
                let applied = self.replay.apply(Json::new(text).record()?);
                log.stop_if_too_much(self.replay.bytes);
                applied.ok_or(Damaged)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self, log: &mut Log) {
        log.session(self.replay.state["sessionId"].as_str().unwrap_or(""));
        for request in self.replay.state["requests"].as_array().into_iter().flatten() {
            exchange(&Json::new(&request.to_string()).fields(), &mut self.responders, log);
        }
        log.doubt_writer_if(self.responders.has_other && !self.responders.has_copilot);
    }
}

fn exchange(exchange: &Exchange, responders: &mut Responders, log: &mut Log) {
    responders.note(exchange.agent.get("extensionId").get("value").word());
    let time = exchange.timestamp.time(log.zone);
    log.active(time);
    log.version(&exchange.agent.get("extensionVersion").text());
    log.model(exchange.model_id.text().trim_start_matches("copilot/"));
    log.prompt(time, &[exchange.message.get("text").or(exchange.message).text()]);
    let parts: Vec<Part> = exchange.response.objects();
    let prose = || parts.iter().filter(|part| !part.kind.exists());
    prose().for_each(|part| log.folder(&part.base_uri.get("path").text()));
    log.reply(time, || prose().map(|part| part.value.text()).collect());

    for call in calls(&parts, &exchange.request_id.text(), log.keeps(Keep::Suggestions)) {
        call.enter(time, log);
    }
}

struct Call {
    key: String,
    request: Request,
    outcome: Option<Outcome>,
}

/// An edit tool does not name its file. A group of edits after it does, and shows that it worked.
fn calls(parts: &[Part], request_id: &str, with_lines: bool) -> Vec<Call> {
    let mut calls: Vec<Call> = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        match part.kind.word() {
            "toolInvocationSerialized" => calls.push(Call::of_tool(part)),
            // A group is opened before the edit is tried, and stays empty if that fails.
            "textEditGroup" | "notebookEditGroup" if part.edits.raw().contains('{') => {
                let mut target = Target::new(part.uri.get("path").text());
                let edits =
                    part.edits.items().into_iter().flat_map(Json::items).filter(|_| with_lines);
                target.added =
                    edits.flat_map(|edit| edit::added("", &edit.get("text").text())).collect();
                let outcome =
                    if part.done.is_true() { Outcome::COMPLETED } else { Outcome::UNKNOWN };
                let is_open = |call: &&mut Call| {
                    call.request.action == Action::Edit
                        && !matches!(call.outcome, Some(Outcome::REFUSED | Outcome::ERROR))
                };
                if let Some(call) = calls.last_mut().filter(is_open) {
                    call.request.files.push(target);
                    call.outcome = Some(outcome);
                } else {
                    let mut request = Request::doing("textEdit", Action::Edit);
                    request.files.push(target);
                    calls.push(Call {
                        key: format!("{request_id}/{index}"),
                        request,
                        outcome: Some(outcome),
                    });
                }
            }
            _ => {}
        }
    }
    calls
}

impl Call {
    fn of_tool(part: &Part) -> Self {
        let mut request = Request::named(&part.tool_id.text());
        let terminal = part.tool_specific_data;
        request.command =
            terminal.get("commandLine").get("original").or(terminal.get("command")).text().into();
        if matches!(request.action, Action::Read | Action::Edit) {
            let uris = part.invocation_message.get("uris").members();
            request.files =
                uris.iter().map(|(_, uri)| Target::new(uri.get("path").text())).collect();
        }
        let (denied, skipped) = (Some(0), Some(5));
        let answer = part.is_confirmed.get("type").int();
        let is_declined =
            part.is_confirmed.flag() == Some(false) || answer == denied || answer == skipped;
        // `isComplete` only says that the call is over.
        let outcome = if is_declined {
            Some(Outcome::REFUSED)
        } else if !part.is_complete.is_true() {
            None
        } else if request.action == Action::Command {
            Some(Outcome::of_exit(terminal.get("terminalCommandState").get("exitCode").int()))
        } else if part.result_details.get("isError").is_true() {
            Some(Outcome::ERROR)
        } else if part.result_details.exists() {
            Some(Outcome::COMPLETED)
        } else {
            Some(Outcome::UNKNOWN)
        };
        Self { key: part.tool_call_id.text().into(), request, outcome }
    }

    fn enter(self, time: Option<Time>, log: &mut Log) {
        log.call(&self.key, time, self.request);
        if let Some(outcome) = self.outcome {
            log.refine(&self.key, outcome);
        }
    }
}
