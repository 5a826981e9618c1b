//! Cline, its fork Roo Code, and Roo's fork Kilo Code: the messages sent to the model. Results are
//! prose, and often have no call id.

use std::collections::VecDeque;

use learntrace_base::Time;

use super::{Adapter, cline_result, clock};
use crate::{
    Action, Host, among, between, edit,
    json::{Damaged, Json, fields},
    log::{Keep, Log},
    request::{Request, Target},
    starts_with_any,
};

fields!(Message in "camelCase" { role, content, ts, model_info });
fields!(Block in "snake_case" { r#type, id, name, input, text, tool_use_id, content, is_error });

#[derive(Default)]
pub struct Cline {
    /// A call's time is known only from the message that answers it.
    waiting: VecDeque<(String, Request)>,
    written_calls: usize,
    signs: Signs,
}

/// What tells the three tools apart. None of them writes its name.
#[derive(Default)]
struct Signs {
    /// Headings that Roo Code added, and that Kilo Code inherited.
    has_roo_headings: bool,
    /// A tool or model that Kilo Code has and Roo Code lacks.
    has_kilo_feature: bool,
    /// The project has Kilo Code's settings, so either of the two may have been running.
    has_kilo_settings: bool,
}

impl Signs {
    fn note_details(&mut self, details: &str) {
        let headings = [
            "# Current Workspace Directory (",
            "# Current Cost",
            "# Current Context Size",
            "<slug>",
        ];
        for line in details.lines() {
            self.has_roo_headings |= starts_with_any(line, &headings);
            self.has_kilo_feature |= line.starts_with("<model>kilo");
            self.has_kilo_settings |= line.starts_with(".kilocode");
        }
    }

    fn note_tool(&mut self, tool: &str) {
        self.has_kilo_feature |=
            among(tool, "new_rule condense report_bug delete_file fast_edit_file");
    }

    fn conclude(&self, log: &mut Log) {
        match (self.has_roo_headings, self.has_kilo_feature, self.has_kilo_settings) {
            (false, ..) => {}
            (true, true, _) => log.written_by(Host::KiloCode),
            (true, false, false) => log.written_by(Host::RooCode),
            (true, false, true) => log.doubt_writer_if(true),
        }
    }
}

impl Adapter for Cline {
    fn record(&mut self, _: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let message: Message = Json::new(text).record()?;
        let blocks: Vec<Block> = message.content.objects();
        let pieces = message.content.texts();
        let details = pieces.iter().find(|piece| piece.starts_with("<environment_details>"));
        let details = details.map_or("", AsRef::as_ref);
        let time = message.ts.time(log.zone).or_else(|| current_time(details));
        log.active(time);
        if message.role.word() == "assistant" {
            self.give_up_waiting(log);
            log.model(&message.model_info.get("modelId").text());
            log.reply(time, || pieces.join("\n"));
            self.calls(&blocks, log);
            return Ok(());
        }
        for heading in ["# Current Working Directory (", "# Current Workspace Directory ("] {
            log.folder(between(details, heading, ") Files").unwrap_or(""));
        }
        self.signs.note_details(details);
        log.model(between(details, "\n<model>", "</model>").unwrap_or(""));
        self.results(&blocks, time, log);
        log.prompt(time, &pieces.iter().filter_map(|piece| own_words(piece)).collect::<Vec<_>>());
        Ok(())
    }

    fn finish(&mut self, log: &mut Log) {
        self.give_up_waiting(log);
        self.signs.conclude(log);
    }
}

impl Cline {
    fn calls(&mut self, blocks: &[Block], log: &Log) {
        for block in blocks {
            if block.r#type.word() == "tool_use" {
                self.signs.note_tool(block.name.word());
                let request = Request::of(&block.name.text(), block.input, log);
                self.waiting.push_back((block.id.text().into(), request));
            } else if let Some(request) =
                written_call(&block.text.text(), log.keeps(Keep::Suggestions))
            {
                self.written_calls += 1;
                self.waiting.push_back((self.written_calls.to_string(), request));
            }
        }
    }

    fn results(&mut self, blocks: &[Block], time: Option<Time>, log: &mut Log) {
        for (index, block) in blocks.iter().enumerate() {
            let text = block.text.or(block.content).texts().concat();
            let labelled = text.strip_prefix('[').and_then(|rest| rest.split_once("] Result:"));
            let tool = labelled.and_then(|(label, _)| label.split(' ').next());
            let answers = |(key, request): &(String, Request)| match block.tool_use_id.word() {
                "" => tool == Some(&request.tool),
                id => id == key,
            };
            self.signs.note_tool(tool.unwrap_or(""));
            let Some(position) = self.waiting.iter().position(answers) else { continue };
            // Older versions put the result itself in the block after its label.
            let next = blocks.get(index + 1).map(|next| next.text.text()).unwrap_or_default();
            let result = labelled.map_or(text.as_str(), |(_, result)| result).trim();
            let result = if result.is_empty() && labelled.is_some() { &next } else { result };
            let action = self.waiting[position].1.action;
            let Some(outcome) = cline_result::outcome(result, action, block.is_error.is_true())
            else {
                continue;
            };
            let Some((key, request)) = self.waiting.remove(position) else { continue };
            log.call(&key, time, request);
            log.refine(&key, outcome);
        }
    }

    fn give_up_waiting(&mut self, log: &mut Log) {
        for (key, request) in self.waiting.drain(..) {
            // The closing message is a call only in form.
            if request.tool != "attempt_completion" {
                log.call(&key, None, request);
            }
        }
    }
}

/// A call that an older version's model wrote as XML at the end of its reply.
fn written_call(reply: &str, with_lines: bool) -> Option<Request> {
    let tool = reply.trim_end().strip_suffix('>')?.rsplit_once("</")?.1;
    let body = reply.split_once(&format!("<{tool}>"))?.1;
    let argument = |name: &str| between(body, &format!("<{name}>"), &format!("</{name}>"));
    let mut request =
        Some(Request::named(tool)).filter(|request| request.action != Action::Other)?;
    request.command = argument("command").unwrap_or("").to_owned();
    if let Some(path) = argument("path") {
        let mut target = Target::new(path.trim());
        if with_lines {
            target.added = edit::added("", argument("content").unwrap_or(""));
            target.added.extend(edit::replaced(argument("diff").unwrap_or("")));
        }
        request.files.push(target);
    }
    Some(request)
}

/// What the student wrote, in a piece of a message that is wrapped as theirs.
pub fn own_words(piece: &str) -> Option<&str> {
    let tags = ["task", "feedback", "user_message", "answer"];
    let tag = tags.into_iter().find(|tag| piece.starts_with(&format!("<{tag}>")))?;
    between(piece, &format!("<{tag}>"), &format!("</{tag}>"))
}

fn current_time(details: &str) -> Option<Time> {
    let line = details.split_once("# Current Time\n")?.1.lines().next()?;
    match line.split_once("UTC format: ") {
        Some((_, iso)) => iso.trim().parse().ok(),
        None => clock::in_numbers(line),
    }
}
