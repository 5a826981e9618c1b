//! Qwen Code: lines like Claude Code's that hold parts like Gemini CLI's.

use super::{Adapter, gemini_result};
use crate::{
    json::{Damaged, Json, fields},
    log::Log,
    outcome::Outcome,
    request::Request,
};

fields!(Line in "camelCase" {
    r#type, session_id, cwd, version, model, timestamp, message, tool_call_result,
});
fields!(Part in "camelCase" { function_call, function_response });

#[derive(Default)]
pub struct Qwen;

impl Adapter for Qwen {
    fn record(&mut self, _: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let line: Line = Json::new(text).record()?;
        let time = line.timestamp.time(log.zone);
        log.session(&line.session_id.text());
        log.folder(&line.cwd.text());
        log.version(&line.version.text());
        log.model(&line.model.text());
        log.active(time);

        let parts = line.message.get("parts");
        match line.r#type.word() {
            "user" => log.prompt(time, &parts.texts()),
            "assistant" => log.reply(time, || parts.texts().join("\n")),
            _ => {}
        }
        for part in parts.items().into_iter().map(Json::fields::<Part>) {
            let (call, answer) = (part.function_call, part.function_response);
            if call.exists() {
                let request = Request::of(&call.get("name").text(), call.get("args"), log);
                log.call(&call.get("id").text(), time, request);
            } else if answer.exists() {
                let (key, verdict) = (answer.get("id").text(), line.tool_call_result);
                let (status, display) =
                    (verdict.get("status").word(), verdict.get("resultDisplay"));
                let outcome = gemini_result::outcome(
                    status,
                    answer.get("response"),
                    log.action(&key),
                    display,
                );
                log.result(&key, outcome.unwrap_or(Outcome::UNKNOWN));
            }
        }
        Ok(())
    }
}
