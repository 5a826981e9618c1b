//! Gemini CLI: messages that are written again as they grow, each with its calls and their results.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::{Adapter, gemini_result::outcome};
use crate::{
    Host, between,
    json::{Damaged, Json, fields},
    log::Log,
    request::Request,
};

fields!(Line in "camelCase" {
    session_id, project_hash, r#type, timestamp, content, model, tool_calls,
    #[serde(rename = "$set")] set,
});
fields!(Call in "camelCase" { id, name, args, status, timestamp, result, result_display });

#[derive(Default)]
pub struct Gemini {
    /// All that the file says of its folder: the SHA-256 of the path.
    project_hash: String,
    seen_calls: HashSet<String>,
}

impl Adapter for Gemini {
    fn record(&mut self, key: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let value = Json::new(text);
        match key {
            "sessionId" => log.session(&value.text()),
            "projectHash" => self.project_hash = value.text().into(),
            "messages" | "" => {
                let line: Line = value.record()?;
                log.session(&line.session_id.text());
                if line.project_hash.exists() {
                    self.project_hash = line.project_hash.text().into();
                }
                self.message(&line, log);
                for message in line.set.get("messages").items() {
                    self.message(&message.fields(), log);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl Gemini {
    fn message(&mut self, message: &Line, log: &mut Log) {
        let time = message.timestamp.time(log.zone);
        log.active(time);
        log.model(&message.model.text());
        match message.r#type.word() {
            "user" => {
                let pieces = message.content.texts();
                let context = pieces.iter().find(|piece| piece.starts_with("<session_context>"));
                log.folder(context.and_then(|context| workspace(context)).unwrap_or(""));
                let introduced = context.and_then(|text| between(text, ">\nThis is the ", ". "));
                log.doubt_writer_if(introduced.is_some_and(|name| name != "Gemini CLI"));
                log.prompt(time, &pieces);
            }
            speaker @ ("gemini" | "qwen") => {
                // Early versions of Qwen Code changed nothing of the format but this word.
                if speaker == "qwen" {
                    log.written_by(Host::QwenCode);
                }
                log.reply(time, || message.content.texts().join("\n"));
            }
            "" => {}
            _ => log.doubt_writer_if(message.model.exists() || message.tool_calls.exists()),
        }
        for call in message.tool_calls.items().into_iter().map(Json::fields::<Call>) {
            let key = call.id.text();
            let request = Request::of(&call.name.text(), call.args, log);
            let action = request.action;
            if self.seen_calls.insert(key.clone().into()) {
                request.files.iter().for_each(|file| self.find_folder(&file.path, log));
                let time = call.timestamp.time(log.zone).or(time);
                log.active(time);
                log.call(&key, time, request);
            }
            let result = call.result.items().first().copied().unwrap_or_default();
            let response = result.get("functionResponse").get("response");
            if let Some(outcome) =
                outcome(call.status.word(), response, action, call.result_display)
            {
                log.result(&key, outcome);
            }
        }
    }

    fn find_folder(&self, path: &str, log: &mut Log) {
        let mut ancestors = path.match_indices(['/', '\\']).map(|(end, _)| &path[..end]);
        if log.folders.is_empty()
            && let Some(folder) =
                ancestors.find(|folder| hex::encode(Sha256::digest(folder)) == self.project_hash)
        {
            log.folder(folder);
        }
    }
}

fn workspace(context: &str) -> Option<&str> {
    let list = context.split_once("**Workspace Directories:**")?.1;
    list.lines().nth(1)?.trim().strip_prefix("- ")
}
