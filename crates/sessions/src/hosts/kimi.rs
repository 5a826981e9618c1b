//! Kimi CLI's `wire.jsonl` in `~/.kimi`: one event a line, in an envelope with its time.

use learntrace_base::Time;

use super::{Adapter, kimi_result::outcome};
use crate::{
    json::{Damaged, Json, fields},
    log::Log,
    outcome::Outcome,
    request::Request,
};

fields!(Line in "snake_case" { timestamp, message });
fields!(Event in "snake_case" { r#type, payload });
fields!(Payload in "snake_case" {
    user_input, r#type, text, id, function, arguments_part, tool_call_id, return_value, event,
    #[serde(alias = "task_tool_call_id")] parent_tool_call_id,
});
fields!(Returned in "snake_case" { is_error, output, message, display });

#[derive(Default)]
pub struct Kimi {
    /// The latest call. The rest of its arguments may follow another call's result.
    open: Option<Call>,
}

struct Call {
    key: String,
    time: Option<Time>,
    tool: String,
    arguments: String,
}

impl Adapter for Kimi {
    fn record(&mut self, _: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let line: Line = Json::new(text).record()?;
        if !line.message.exists() {
            return Ok(());
        }
        // Every file has the same header, so its first event names it.
        log.name_session_after(text);
        let seconds = line.timestamp.raw().parse::<f64>().ok();
        let time = seconds.and_then(|seconds| Time::from_millis((seconds * 1000.0) as i64));
        log.active(time);
        let event: Event = line.message.fields();
        let payload: Payload = event.payload.fields();
        match event.r#type.word() {
            "TurnBegin" | "SteerInput" => {
                self.finish(log);
                log.prompt(time, &payload.user_input.texts());
            }
            "ContentPart" if payload.r#type.word() == "text" => {
                log.reply(time, || payload.text.text().into());
            }
            "SubagentEvent" => {
                self.work(payload.event.fields(), payload.parent_tool_call_id, time, log)
            }
            _ => self.work(event, Json::default(), time, log),
        }
        Ok(())
    }

    fn finish(&mut self, log: &mut Log) {
        if let Some(call) = self.open.take() {
            let request = Request::of(&call.tool, Json::new(&call.arguments), log);
            log.call(&call.key, call.time, request);
        }
    }
}

impl Kimi {
    /// `parent` is the call that started a subagent, whose own ids may repeat the main agent's.
    fn work(&mut self, event: Event, parent: Json, time: Option<Time>, log: &mut Log) {
        let payload: Payload = event.payload.fields();
        let key = [parent.text(), payload.id.or(payload.tool_call_id).text()].join(" ");
        match event.r#type.word() {
            "ToolCall" => {
                self.finish(log);
                let [tool, arguments] =
                    ["name", "arguments"].map(|name| payload.function.get(name).text().into());
                self.open = Some(Call { key, time, tool, arguments });
            }
            // A part has no id, so its key is only the beginning of its call's.
            "ToolCallPart" => {
                if let Some(call) = self.open.as_mut().filter(|call| call.key.starts_with(&key)) {
                    call.arguments.push_str(&payload.arguments_part.text());
                    log.stop_if_too_much(call.arguments.len());
                }
            }
            "ToolResult" => {
                if self.open.as_ref().is_some_and(|call| call.key == key) {
                    self.finish(log);
                }
                let returned: Returned = payload.return_value.fields();
                let (message, output) = (returned.message.text(), returned.output.texts().concat());
                let outcome =
                    outcome(returned.is_error.flag(), &message, &output, log.action(&key));
                // A hook words its own refusal, so only the label shown to the student tells it.
                let is_label = |shown: &Json| shown.get("text").word() == "Hook blocked";
                let is_blocked = returned.display.items().iter().any(is_label);
                log.result(&key, if is_blocked { Outcome::REFUSED } else { outcome });
            }
            _ => {}
        }
    }
}
