//! What a tool call asks for. Hosts borrow each other's tool and argument names, so one table
//! serves them all.

use crate::{
    Action, among, edit,
    json::{Json, fields},
    log::{Keep, Log},
    place::LONGEST_PATH,
};

const READS: &str = "read readfile readmanyfiles view viewimage notebookread";
const EDITS: &str = "write edit multiedit notebookedit patch applypatch writefile replace create \
    strreplace insert writetofile replaceinfile applydiff insertcontent searchandreplace editfile \
    searchreplace createfile insertedit inserteditintofile replacestring replacestringinfile multireplacestring \
    multireplacestringinfile editnotebook editnotebookfile editor strreplacefile delete";
const SEARCHES: &str = "glob grep rg ls list listdir listdirectory listfiles grepfiles grepsearch \
    searchfiles searchfilecontent listcodedefinitionnames codebasesearch findfiles findtextinfiles \
    searchcodebase filesearch semanticsearch searchworkspacesymbols listcodeusages";
const COMMANDS: &str = "bash powershell shell localshell shellcommand execcommand containerexec \
    runshellcommand executecommand runinterminal";

fields!(Input in "snake_case" {
    #[serde(alias = "filePath", alias = "notebook_path", alias = "absolute_path")]
    #[serde(alias = "target_notebook")] file_path,
    path, paths, dir_path,
    #[serde(alias = "cmd")] command,
    #[serde(alias = "working_directory")] workdir,
    #[serde(alias = "patchText", alias = "patch")] input,
    #[serde(alias = "oldString", alias = "old_str", alias = "old_text", alias = "original_text")]
    #[serde(alias = "old")] old_string,
    #[serde(alias = "newString", alias = "new_str", alias = "new_source", alias = "file_text")]
    #[serde(alias = "new_text", alias = "new")] new_string,
    #[serde(alias = "contents", alias = "file_content")] content,
    code, diff,
    #[serde(alias = "replacements", alias = "edit")] edits,
});

pub struct Request {
    pub tool: String,
    pub action: Action,
    pub files: Vec<Target>,
    pub command: String,
    /// The call's own working folder; empty for the session's.
    pub folder: String,
}

pub struct Target {
    /// As the host wrote it.
    pub path: String,
    /// Empty unless suggestions are kept.
    pub added: Vec<String>,
}

impl Target {
    pub fn new(path: impl Into<String>) -> Self {
        Self { path: path.into(), added: Vec::new() }
    }
}

impl Request {
    /// A call of which only the tool is known.
    pub fn named(tool: &str) -> Self {
        let name = tool.strip_prefix("copilot_").unwrap_or(tool);
        let name = name.replace(['_', '.'], "").to_ascii_lowercase();
        let table = [
            (READS, Action::Read),
            (EDITS, Action::Edit),
            (SEARCHES, Action::Search),
            (COMMANDS, Action::Command),
        ];
        let known = table.into_iter().find(|(names, _)| among(&name, names));
        Self::doing(tool, known.map_or(Action::Other, |(_, action)| action))
    }

    pub fn doing(tool: &str, action: Action) -> Self {
        let (command, folder) = Default::default();
        Self { tool: tool.to_owned(), action, files: Vec::new(), command, folder }
    }

    /// `arguments` is an object, or a string that holds an object or a patch.
    pub fn of(tool: &str, arguments: Json, log: &Log) -> Self {
        let mut request = Self::named(tool);
        if request.action == Action::Other {
            return request;
        }
        let with_lines = log.keeps(Keep::Suggestions);
        let text = arguments.text();
        let input: Input = if arguments.is_text() { Json::new(&text) } else { arguments }.fields();
        request.folder = input.workdir.text().into();
        match request.action {
            Action::Command => request.run(&command_line(input.command), with_lines),
            Action::Edit if input.file_path.or(input.path).or(input.edits).exists() => {
                request.files = edited(input, with_lines);
            }
            Action::Edit => {
                let patch = if input.input.exists() { input.input.text() } else { text.clone() };
                request.files = edit::patched(&patch, with_lines);
            }
            _ => {
                let one = input.file_path.or(input.path).or(input.dir_path);
                let paths = input.paths.items().into_iter().chain([one]).map(Json::text);
                let named = paths.filter(|path| !path.is_empty() && !path.contains('*'));
                request.files = named.map(Target::new).collect();
            }
        }
        request
    }

    /// Codex also sends patches through its shell tool; those are edits.
    pub fn run(&mut self, line: &str, with_lines: bool) {
        let Some(folder) = edit::patch_folder(line) else { return self.command = line.to_owned() };
        self.action = Action::Edit;
        self.files = edit::patched(line, with_lines);
        self.folder = match (self.folder.as_str(), folder) {
            (own, "") => own.to_owned(),
            (own, _) if own.is_empty() || folder.starts_with('/') => folder.to_owned(),
            (own, _) => format!("{own}/{folder}"),
        };
    }
}

/// A command given as one string or as a list of arguments.
pub fn command_line(command: Json) -> String {
    if command.is_text() {
        return command.text().into();
    }
    let words: Vec<_> = command.items().into_iter().map(Json::text).collect();
    crate::command::join(&words)
}

fn edited(input: Input, with_lines: bool) -> Vec<Target> {
    let mut targets: Vec<Target> = Vec::new();
    // Each edit that names no file copies this one, so it is cut to just too long for a path.
    let shared = input.file_path.or(input.path).text();
    let shared = &shared[..shared.ceil_char_boundary(LONGEST_PATH + 1)];
    for change in [input].into_iter().chain(input.edits.each().into_iter().map(Json::fields)) {
        let path = if change.file_path.exists() { change.file_path.text() } else { shared.into() };
        if path.is_empty() {
            continue;
        }
        if targets.last().is_none_or(|last| last.path != path) {
            targets.push(Target::new(path));
        }
        if let Some(target) = targets.last_mut().filter(|_| with_lines) {
            let new = change.new_string.or(change.content).or(change.code).text();
            target.added.extend(edit::added(&change.old_string.text(), &new));
            target.added.extend(edit::replaced(&change.diff.text()));
        }
    }
    targets
}
