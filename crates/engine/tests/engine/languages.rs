//! Each language of a course, and notebooks, in all three areas.

use learntrace_journal::Variant;
use learntrace_protocol::{Format, Product};
use learntrace_testing::repo::Repo;
use learntrace_words::Language;
use serde_json::json;

use crate::{defence::first_subject, study::lesson_and_source, support::*};

/// Each defines `take`, with one bound that is written ` < `.
const PROGRAMS: [(&str, &str); 12] = [
    (
        "Shop.cs",
        "class Shop {\n  int take(int n, int stock) {\n    if (stock < n) {\n      throw new Empty();\n    }\n    stock = stock - n;\n    Log(stock);\n    return stock;\n  }\n}\n",
    ),
    (
        "Shop.kt",
        "fun take(n: Int, stock: Int): Int {\n  if (stock < n) {\n    throw Empty()\n  }\n  val left = stock - n\n  save(left)\n  return left\n}\n",
    ),
    (
        "Shop.swift",
        "func take(n: Int, stock: Int) throws -> Int {\n  if stock < n {\n    throw Empty()\n  }\n  let left = stock - n\n  save(left)\n  return left\n}\n",
    ),
    (
        "shop.dart",
        "int take(int n, int stock) {\n  if (stock < n) {\n    throw Empty();\n  }\n  final left = stock - n;\n  save(left);\n  return left;\n}\n",
    ),
    (
        "shop.php",
        "<?php\nfunction take($n, $stock) {\n  if ($stock < $n) {\n    throw new Sold();\n  }\n  $left = $stock - $n;\n  save($left);\n  return $left;\n}\n",
    ),
    (
        "shop.R",
        "take <- function(n, stock) {\n  if (stock < n) {\n    stop(\"empty\")\n  }\n  left <- stock - n\n  save(left)\n  return(left)\n}\n",
    ),
    (
        "shop.Rmd",
        "Prose.\n\n```{r}\ntake <- function(n, stock) {\n  if (stock < n) {\n    stop(\"empty\")\n  }\n  left <- stock - n\n  save(left)\n  return(left)\n}\n```\n",
    ),
    (
        "shop.m",
        "function left = take(n, stock)\n  if stock < n\n    error('empty');\n  end\n  left = stock - n;\n  store(left);\nend\n",
    ),
    (
        "shop.v",
        "module take(input clk, input [7:0] n, output reg [7:0] stock);\n  always @(posedge clk) begin\n    if (stock < n)\n      stock <= 0;\n    else\n      stock <= stock - n;\n  end\n  wire empty = stock == 0;\n  assign rest = stock;\nendmodule\n",
    ),
    (
        "shop.sv",
        "module take(input clk, input logic [7:0] n, output logic [7:0] stock);\n  always_ff @(posedge clk) begin\n    if (stock < n)\n      stock <= 0;\n    else\n      stock <= stock - n;\n  end\n  wire empty = stock == 0;\n  assign rest = stock;\nendmodule\n",
    ),
    (
        "shop.sql",
        "CREATE PROCEDURE take(IN n INT, IN stock INT)\nBEGIN\n  IF stock < n THEN\n    SIGNAL SQLSTATE '45000';\n  END IF;\n  UPDATE shelf SET amount = stock - n;\n  INSERT INTO sales VALUES (n);\nEND;\nCREATE TABLE shelf (amount INT, place INT, width INT);\n",
    ),
    (
        "shop.html",
        "<h1>Shop</h1>\n<script>\nfunction take(n, stock) {\n  if (stock < n) {\n    throw new Empty();\n  }\n  const left = stock - n;\n  save(left);\n  return left;\n}\n</script>\n",
    ),
];

/// Returns the file as Study shows it.
#[track_caller]
fn is_asked_about_everywhere(path: &str, text: &str) -> (Repo, String) {
    let repo = started(&[("README.md", "# Shop\n")]);
    repo.write(path, text).commit("Sell things");
    repo.write(path, text.replace(" < ", " <= ")).commit("Fix the last item");
    let questions = asked(&analyse(&repo));
    assert!(questions.iter().any(|it| it.contains("take")), "Record, {path}: {questions:?}");
    let subject = first_subject(&repo);
    assert!(subject.contains("take"), "Defend, {path}: {subject}");
    let (lesson, source) = lesson_and_source(&repo, "take");
    assert!(lesson.contains("take"), "Study, {path}: {lesson}");
    (repo, source)
}

#[test]
fn a_function_is_asked_about_in_every_language() {
    for (path, text) in PROGRAMS {
        is_asked_about_everywhere(path, text);
    }
}

#[test]
fn a_notebook_counts_by_its_code_and_is_quoted_by_its_cells() {
    let code = "def take(n, stock):\n    if stock < n:\n        raise Empty()\n    left = stock - n\n    save(left)\n    return left\n";
    let outputs = json!([{"text": "password = \"hunter2hunter2\""}, {"data": {"image/png": "A".repeat(5 << 20)}}]);
    let notebook = json!({"cells": [
        {"cell_type": "markdown", "source": "Do not edit this cell."},
        {"cell_type": "code", "source": code, "outputs": outputs},
    ]});
    let (repo, source) = is_asked_about_everywhere("shop.ipynb", &notebook.to_string());
    assert!(source.starts_with("# %% markdown\n#' Do not edit this cell.\n# %% python\ndef take("));
    assert!(source.ends_with("#> [image/png]\n") && !source.contains("hunter2"), "{source}");

    let snapshot = analyse(&repo);
    let mut desk = desk(&snapshot, &[]);
    record(&mut desk, answer(&snapshot, 0, learntrace_journal::Decision::Confirmed, "It sells."));
    let hand_in = export(&desk, Product::Record(Variant::HandIn, Format::Markdown), Language::En);
    assert!(hand_in.contains("     raise Empty()\n"), "{hand_in}");
    assert!(crate::verify::is_borne_out(&repo, &hand_in));
}
