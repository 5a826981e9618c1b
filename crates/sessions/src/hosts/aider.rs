//! Aider's chat history: Markdown in which `####` marks the student and `>` marks the tool.
//!
//! Only a run's start has a time, so every event of the run carries that one.

use std::mem::take;

use learntrace_base::Time;

use super::Adapter;
use crate::{
    Action, edit,
    json::Damaged,
    log::{Keep, Log, session_named_after},
    outcome::Outcome,
    request::{Request, Target},
    starts_with_any,
};

pub const HEADING: &str = "# aider chat started at ";

#[derive(Default)]
pub struct Aider {
    started: Option<Time>,
    calls: usize,
    in_fence: bool,
    prompt: Vec<String>,
    /// The model's text since it last began to speak; kept only in a full read.
    reply: Vec<String>,
    is_reply_over: bool,
    /// The tool's previous line, which names what a question is about.
    subject: String,
}

impl Adapter for Aider {
    fn record(&mut self, _: &str, text: &str, log: &mut Log) -> Result<(), Damaged> {
        let line = text.trim_end();
        if let Some(started) = line.strip_prefix(HEADING) {
            self.finish(log);
            *self = Self { started: Time::parse(started, log.zone), ..Self::default() };
            log.session(&session_named_after(line));
            log.active(self.started);
        } else if let Some(typed) = line.strip_prefix("#### ").filter(|_| !self.in_fence) {
            self.end_reply(log);
            log.hold(typed.len());
            self.prompt.push(typed.to_owned());
        } else if let Some(report) =
            line.strip_prefix("> ").filter(|_| !self.in_fence || line.starts_with("> Tokens: "))
        {
            // The token count ends a reply, even one that left its code fence open.
            self.in_fence = false;
            self.finish(log);
            self.report(report, log);
        } else {
            self.end_prompt(log);
            if take(&mut self.is_reply_over) {
                self.reply.clear();
            }
            self.in_fence ^= line.starts_with("```");
            if !log.keeps(Keep::Events) {
                log.hold(text.len());
                self.reply.push(text.to_owned());
            }
        }
        Ok(())
    }

    fn finish(&mut self, log: &mut Log) {
        self.end_prompt(log);
        self.end_reply(log);
    }
}

impl Aider {
    fn end_prompt(&mut self, log: &mut Log) {
        let lines = take(&mut self.prompt);
        let is_setting = |first: &String| {
            first.starts_with('/') && !starts_with_any(first, &["/ask ", "/code ", "/architect "])
        };
        // Joining would copy lines that have already filled the log.
        if !log.is_full() && !lines.first().is_none_or(is_setting) {
            log.prompt(None, &[lines.join("\n")]);
        }
    }

    fn end_reply(&mut self, log: &mut Log) {
        if !std::mem::replace(&mut self.is_reply_over, true) {
            log.reply(None, || self.reply.join("\n"));
        }
    }

    fn report(&mut self, report: &str, log: &mut Log) {
        let subject = std::mem::replace(&mut self.subject, report.to_owned());
        // The answers No, Skip all and Don't ask again.
        let is_no = [": n", ": s", ": d"].iter().any(|answer| report.ends_with(answer));
        let is_declined = |question: &str| report.starts_with(question) && is_no;
        if let Some(version) = report.strip_prefix("Aider v") {
            log.version(version);
        } else if let Some(model) =
            report.strip_prefix("Model: ").or(report.strip_prefix("Main model: "))
        {
            log.model(model.split(' ').next().unwrap_or(""));
        } else if let Some(path) = report.strip_prefix("Applied edit to ") {
            self.enter(self.edit(path), Outcome::COMPLETED, log);
        } else if let Some(command) = report.strip_prefix("Running ") {
            self.enter(run(command), Outcome::UNKNOWN, log);
        } else if is_declined("Create new file?") || is_declined("Allow edits to") {
            self.enter(self.edit(&subject), Outcome::REFUSED, log);
        } else if is_declined("Run shell command") {
            self.enter(run(&subject), Outcome::REFUSED, log);
        }
    }

    /// A reply names a file on the line before each code fence that changes it.
    fn edit(&self, path: &str) -> Request {
        let mut target = Target::new(path);
        let opens = |pair: &[String]| pair[0].trim() == path && pair[1].starts_with("```");
        for (index, _) in self.reply.windows(2).enumerate().filter(|(_, pair)| opens(pair)) {
            let fenced =
                self.reply.iter().skip(index + 2).take_while(|line| !line.starts_with("```"));
            let block = fenced.map(String::as_str).collect::<Vec<_>>().join("\n");
            let is_whole_file = !block.contains(" SEARCH\n");
            target.added.extend(if is_whole_file {
                edit::added("", &block)
            } else {
                edit::replaced(&block)
            });
        }
        Request { files: vec![target], ..Request::doing("edit", Action::Edit) }
    }

    fn enter(&mut self, request: Request, outcome: Outcome, log: &mut Log) {
        self.calls += 1;
        log.call(&self.calls.to_string(), self.started, request);
        log.refine(&self.calls.to_string(), outcome);
    }
}

fn run(command: &str) -> Request {
    Request { command: command.to_owned(), ..Request::doing("run", Action::Command) }
}
