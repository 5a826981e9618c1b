//! A Jupyter notebook as the text of its cells. Every reader of code takes a notebook in this form,
//! so its size and its line numbers are those of its cells, however it was saved.
//!
//! ```text
//! # %% markdown
//! #' The mean of two.
//! # %% python
//! mean([1, 2])
//! #> 1.5
//! ```

use std::borrow::Cow;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use crate::density::is_dense_json;

const HEADING: &str = "# %% ";
const PROSE: &str = "#' ";
const OUTPUT: &str = "#> ";
const MARKDOWN: &str = "markdown";
/// What is shown of one cell's output. `…` stands for the rest.
const OUTPUT_LINES: usize = 30;
const OUTPUT_LINE_BYTES: usize = 300;
/// A longer line of prose holds an embedded picture.
const PROSE_LINE_BYTES: usize = 4000;

/// What a line of [`source_text`] is, for a notebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellLine<'a> {
    /// It opens a cell of code in this language, which is in lower case.
    CodeHeading(&'a str),
    ProseHeading,
    Code,
    Prose(&'a str),
    Output(&'a str),
}

impl<'a> CellLine<'a> {
    pub fn is_heading(self) -> bool {
        matches!(self, Self::CodeHeading(_) | Self::ProseHeading)
    }

    pub fn of(line: &'a str) -> Self {
        let after =
            |mark: &str| line.strip_prefix(mark).or((line == mark.trim_end()).then_some(""));
        let is_language =
            |it: &&str| it.bytes().all(|it| it.is_ascii_lowercase() || b"+#".contains(&it));
        match line.strip_prefix(HEADING).filter(is_language) {
            Some(MARKDOWN) => Self::ProseHeading,
            Some(language) => Self::CodeHeading(language),
            None => after(PROSE)
                .map(Self::Prose)
                .or(after(OUTPUT).map(Self::Output))
                .unwrap_or(Self::Code),
        }
    }
}

pub fn is_notebook(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("ipynb"))
}

/// A notebook's cells. Any other text stays as it is, and so do a damaged notebook and these cells.
pub fn source_text<'a>(path: &str, text: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
    let text = text.into();
    let is_saved = is_notebook(path) && text.trim_start().starts_with('{') && !is_dense_json(&text);
    let notebook = is_saved.then(|| serde_json::from_str::<Notebook>(&text).ok()).flatten();
    notebook.map_or(text, |it| it.text().into())
}

/// What each cell showed: its number from 1, its text, and a plot as a `data:` address.
pub fn outputs(saved: &str) -> Option<Vec<(usize, String, Option<String>)>> {
    let whole: Value = serde_json::from_str(saved).ok()?;
    let mut shown = Vec::new();
    for (number, cell) in (1..).zip(whole["cells"].as_array()?) {
        let mut printed = Vec::new();
        for output in cell["outputs"].as_array().into_iter().flatten() {
            let plot = ["image/png", "image/jpeg"].into_iter().find_map(|format| {
                let digits =
                    String::from_iter(joined(output["data"].get(format)?).split_whitespace());
                Some(format!("data:{format};base64,{digits}"))
            });
            match plot {
                Some(_) => shown.push((number, String::new(), plot)),
                None => printed.extend(Output::deserialize(output).ok().map(|it| it.text())),
            }
        }
        let printed = printed.join("\n");
        let mut lines = Vec::from_iter(printed.lines().map(|it| cut(it, OUTPUT_LINE_BYTES)));
        // A result stands at the end of a long output.
        if lines.len() > OUTPUT_LINES {
            lines.splice(..=lines.len() - OUTPUT_LINES, ["…".into()]);
        }
        shown.extend((!printed.trim().is_empty()).then(|| (number, lines.join("\n"), None)));
    }
    Some(shown)
}

/// Text is saved as one string or as a list of lines.
pub fn joined(value: &Value) -> String {
    match value {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}

/// Without colour codes, and with only the last state of a progress bar.
pub fn as_shown(output: &str) -> String {
    let mut parts = output.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    plain.extend(parts.map(|part| {
        part.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, rest)| rest)
    }));
    let last_states = plain.lines().filter_map(|line| line.rsplit('\r').find(|s| !s.is_empty()));
    last_states.collect::<Vec<_>>().join("\n")
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Cell {
    cell_type: String,
    source: Value,
    outputs: Option<Vec<Output>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Output {
    text: Value,
    data: Data,
    ename: Option<String>,
    evalue: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Data {
    #[serde(rename = "text/plain")]
    text: Value,
    #[serde(rename = "image/png")]
    png: Option<IgnoredAny>,
    #[serde(rename = "image/jpeg")]
    jpeg: Option<IgnoredAny>,
    #[serde(rename = "image/svg+xml")]
    svg: Option<IgnoredAny>,
}

impl Notebook {
    fn text(&self) -> String {
        let named =
            [&self.metadata["language_info"]["name"], &self.metadata["kernelspec"]["language"]];
        let language = named.into_iter().find_map(Value::as_str).unwrap_or("python").to_lowercase();
        let language =
            language.replace(|it: char| !it.is_ascii_lowercase() && !"+#".contains(it), "");
        let mut text = String::new();
        let mut write = |mark: &str, line: &str| text.extend([mark, line, "\n"]);
        for cell in &self.cells {
            let source = joined(&cell.source).replace("\r\n", "\n").replace('\r', "\n");
            if source.trim().is_empty() {
                continue;
            }
            if cell.cell_type != "code" {
                write(HEADING, MARKDOWN);
                source.lines().for_each(|line| write(PROSE, &cut(line, PROSE_LINE_BYTES)));
                continue;
            }
            write(HEADING, &language);
            source.lines().for_each(|line| write("", line));
            let outputs = Vec::from_iter(cell.outputs.iter().flatten().map(Output::text));
            let mut lines = outputs.iter().flat_map(|it| it.lines());
            lines
                .by_ref()
                .take(OUTPUT_LINES)
                .for_each(|line| write(OUTPUT, &cut(line, OUTPUT_LINE_BYTES)));
            if lines.next().is_some() {
                write(OUTPUT, "…");
            }
        }
        text
    }
}

impl Output {
    fn text(&self) -> String {
        let Data { text, png, jpeg, svg } = &self.data;
        let picture =
            [(png, "png"), (jpeg, "jpeg"), (svg, "svg")].into_iter().find(|it| it.0.is_some());
        match (&self.ename, picture) {
            (Some(name), _) => as_shown(&format!("{name}: {}", joined(&self.evalue))),
            (None, Some((_, format))) => format!("[image/{format}]"),
            (None, None) => as_shown(&(joined(&self.text) + &joined(text))),
        }
    }
}

/// Only at a space, since half of a secret would no longer be recognised and masked.
fn cut(line: &str, most_bytes: usize) -> Cow<'_, str> {
    if line.len() <= most_bytes {
        return line.into();
    }
    let start = &line[..line.floor_char_boundary(most_bytes)];
    format!("{}…", &start[..start.rfind(' ').map_or(0, |at| at + 1)]).into()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn cells(cells: Value) -> String {
        source_text("a.IPYNB", json!({ "cells": cells }).to_string()).into_owned()
    }

    #[test]
    fn cells_keep_their_prose_code_and_printed_output_but_no_picture() {
        let text = cells(json!([
            {"cell_type": "markdown", "source": ["# Fit\n", "\n", "A line."]},
            {"cell_type": "code", "source": []},
            {"cell_type": "code", "source": "fit()\r\nplot()", "outputs": [
                {"text": ["10%\r100%\n", "done\n"]},
                {"data": {"image/png": "AAAA", "text/plain": ["<Figure>"]}},
                {"data": {"text/html": "<b>1</b>", "text/plain": "1"}},
                {"ename": "KeyError", "evalue": "\u{1b}[31m'age'", "traceback": ["long"]},
            ]},
        ]));
        assert_eq!(
            text,
            "# %% markdown\n#' # Fit\n#' \n#' A line.\n# %% python\nfit()\nplot()\n\
             #> 100%\n#> done\n#> [image/png]\n#> 1\n#> KeyError: 'age'\n"
        );
        assert_eq!(source_text("a.ipynb", &text), text);
        use CellLine::*;
        assert_eq!(
            Vec::from_iter(text.lines().map(CellLine::of).take(8)),
            [
                ProseHeading,
                Prose("# Fit"),
                Prose(""),
                Prose("A line."),
                CodeHeading("python"),
                Code,
                Code,
                Output("100%")
            ]
        );
    }

    #[test]
    fn long_output_is_cut_between_words_and_lines() {
        let printed = format!("key {}\n{}", "k".repeat(400), "epoch\n".repeat(1000));
        let text =
            cells(json!([{"cell_type": "code", "source": "f()", "outputs": [{"text": printed}]}]));
        let epochs = "#> epoch\n".repeat(OUTPUT_LINES - 1);
        assert_eq!(text, format!("# %% python\nf()\n#> key …\n{epochs}#> …\n"));
    }

    #[test]
    fn other_files_and_damaged_notebooks_stay_as_they_are() {
        for (path, text) in
            [("a.json", r#"{"cells": []}"#), ("a.ipynb", r#"{"cells": ["#), ("a.ipynb", "{}")]
        {
            assert_eq!(source_text(path, text), text);
        }
    }
}
