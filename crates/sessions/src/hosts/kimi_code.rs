//! Kimi CLI's `wire.jsonl` in `~/.kimi-code`: one record a line, and one file for each agent.

use learntrace_base::Time;

use super::{Adapter, kimi_result::outcome};
use crate::{
    SessionCause, among, between,
    json::{Damaged, Json, fields},
    log::Log,
    request::Request,
};

fields!(Line in "camelCase" {
    r#type, time, cwd, environment_disclosure, system_prompt, model, input, origin, event, message,
});
fields!(Event in "camelCase" { r#type, part, tool_call_id, name, args, result });
fields!(Message in "camelCase" { role, content, origin, tool_calls, tool_call_id, is_error });

#[derive(Default)]
pub struct KimiCode {
    /// Once turns are recorded, the student's messages only repeat them.
    has_turns: bool,
}

impl Adapter for KimiCode {
    fn record(&mut self, _: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let line: Line = Json::new(text).record()?;
        let time = line.time.time(log.zone);
        log.active(time);
        match line.r#type.word() {
            "config.update" | "profile.bind" => {
                let prompt = line.system_prompt.text();
                log.folder(between(&prompt, "working directory is `", "`").unwrap_or(""));
                log.folder(&line.cwd.or(line.environment_disclosure.get("cwd")).text());
            }
            "llm.request" | "usage.record" => {
                log.model(&line.model.text());
                // Kimi Work writes the same records, with models of its own.
                let model = line.model.word();
                log.doubt_writer_if(model.starts_with("daimon-") || model.ends_with("-agent"));
            }
            "turn.prompt" | "turn.steer" if line.input.exists() => {
                self.has_turns = true;
                log.name_session_after(text);
                prompt(line.origin, line.input, time, log);
            }
            "context.append_loop_event" => event(&line.event.fields(), time, log),
            "context.append_message" => {
                log.name_session_after(text);
                self.message(&line.message.fields(), time, log);
            }
            _ => {}
        }
        Ok(())
    }
}

impl KimiCode {
    /// A session carried over from `~/.kimi` holds whole messages and no events.
    fn message(&self, message: &Message, time: Option<Time>, log: &mut Log) {
        match message.role.word() {
            "user" if !self.has_turns => prompt(message.origin, message.content, time, log),
            "assistant" => {
                log.reply(time, || message.content.texts().join("\n"));
                for call in message.tool_calls.items() {
                    let function = call.get("function").or(call);
                    let (tool, arguments) =
                        (function.get("name").text(), function.get("arguments"));
                    let request = Request::of(&tool, arguments, log);
                    log.call(&call.get("id").text(), time, request);
                }
            }
            "tool" => {
                let (key, text) = (message.tool_call_id.text(), message.content.texts().concat());
                let error = text.strip_prefix("<system>ERROR: ");
                let is_error = Some(message.is_error.is_true() || error.is_some());
                let outcome = outcome(is_error, error.unwrap_or(&text), &text, log.action(&key));
                log.result(&key, outcome);
            }
            _ => {}
        }
    }
}

/// Timers, hooks and other agents send prompts too.
fn prompt(origin: Json, content: Json, time: Option<Time>, log: &mut Log) {
    if !origin.exists() || origin.get("kind").or(origin).word() == "user" {
        let mut pieces = content.texts();
        pieces.retain(|piece| !piece.starts_with("<system>"));
        log.prompt(time, &pieces);
    }
}

fn event(event: &Event, time: Option<Time>, log: &mut Log) {
    let key = event.tool_call_id.text();
    match event.r#type.word() {
        "content.part" if event.part.get("type").word() == "text" => {
            log.reply(time, || event.part.get("text").text().into());
        }
        "tool.call" => {
            let delegates = among(event.name.word(), "Agent AgentSwarm");
            log.note_if(delegates, SessionCause::SessionSubagentsElsewhere);
            let request = Request::of(&event.name.text(), event.args, log);
            log.call(&key, time, request);
        }
        "tool.result" => {
            let output = event.result.get("output").texts().concat();
            let is_error = event.result.exists().then(|| event.result.get("isError").is_true());
            // The host's own words come alone, or after what a command printed.
            let is_alone = output.starts_with("Tool \"");
            let message = if is_alone { &output } else { output.lines().last().unwrap_or("") };
            let outcome = outcome(is_error, message, &output, log.action(&key));
            log.result(&key, outcome);
        }
        _ => {}
    }
}
