//! Jupyter notebooks: prose, code, printed output and saved errors.

use learntrace_base::{
    density::is_dense_json,
    notebook::{as_shown, joined},
};
use serde::Deserialize;
use serde_json::Value;

use super::{Outline, markdown};
use crate::{MaterialCause, NotebookCounts, NotebookError, Place};

#[derive(Deserialize)]
struct Notebook {
    cells: Option<Vec<Value>>,
    /// Where versions before 4 kept their cells.
    worksheets: Option<serde::de::IgnoredAny>,
}

pub fn read(text: &str, outline: &mut Outline) -> Result<(), MaterialCause> {
    if is_dense_json(text) {
        return Err(MaterialCause::DocumentTooManyParts);
    }
    let cells = match serde_json::from_str(text) {
        Ok(Notebook { cells: Some(cells), .. }) => cells,
        Ok(Notebook { worksheets: Some(_), .. }) => {
            return Err(MaterialCause::DocumentOtherFormat { format: "IPython Notebook 3" });
        }
        _ => return Err(MaterialCause::DocumentDamaged),
    };
    let mut counts = NotebookCounts::default();
    let mut outcome = Ok(());
    for (number, cell) in (0..).zip(&cells) {
        let place = Place::Cell(number);
        let source = joined(&cell["source"]);
        match cell["cell_type"].as_str() {
            Some("markdown") => markdown::read(outline.afford(&source), Some(place), outline),
            Some("code") => {
                counts.code_cells += 1;
                counts.executed_cells += u32::from(cell["execution_count"].is_number());
                outline.paragraph(&source, place);
                for output in cell["outputs"].as_array().into_iter().flatten() {
                    read_output(output, number, &mut counts, outline);
                }
            }
            Some(_) => outline.paragraph(&source, place),
            None => outcome = Err(MaterialCause::DocumentPartlyDamaged),
        }
    }
    outline.document.notebook = Some(counts);
    outcome
}

fn read_output(output: &Value, cell: u32, counts: &mut NotebookCounts, outline: &mut Outline) {
    let mut kinds = output["data"].as_object().into_iter().flat_map(|data| data.keys());
    let text = if output["output_type"] == "error" {
        let [name, value] = ["ename", "evalue"].map(|key| as_shown(&joined(&output[key])));
        let text = format!("{name}: {value}");
        outline.document.errors.push(NotebookError { cell, name, value });
        text
    } else if kinds.any(|kind| kind.starts_with("image/")) {
        counts.images += 1;
        return;
    } else {
        as_shown(&(joined(&output["text"]) + &joined(&output["data"]["text/plain"])))
    };
    outline.paragraph(&text, Place::Cell(cell));
}
