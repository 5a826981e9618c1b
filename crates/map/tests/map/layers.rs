//! Which files the overview draws, and where.

use expect_test::expect;
use learntrace_testing::stacks::EXPRESS;

use super::{
    overview::{drawn, mapped},
    *,
};

fn parts(project: &str) -> Diagram {
    let map = mapped(project);
    map.atlas.overview(None, &map.words).parts
}

#[test]
fn a_component_in_a_js_file_is_a_page() {
    let client = "
--- web/package.json
{\"dependencies\": {\"react\": \"18\"}}
--- web/index.html
<div id=\"root\"></div>
--- web/Board.js
export default function Board() { const go = () => {}; return <a onClick={go}>Go</a>; }
--- web/components/Chip.js
export const Chip = () => <b>new</b>;
--- web/Old.js
import React from 'react';
export class Old extends React.Component { render() { return <i />; } }
--- web/ThemeContext.js
import React from 'react';
export function ThemeProvider() {}
--- web/Money.js
export function Money() {}
";
    let pages = parts(&format!("{EXPRESS}{client}")).layers.remove(0);
    let is_drawn = |name| pages.tiles.iter().any(|it| it.name.path == format!("web/{name}"));
    assert_eq!(["Board.js", "components/Chip.js", "Old.js"].map(is_drawn), [true; 3]);
    assert_eq!(["ThemeContext.js", "Money.js", "index.html"].map(is_drawn), [false; 3]);
}

#[test]
fn a_life_cycle_method_is_no_start() {
    let script = |(name, body)| {
        format!(
            "--- Assets/{name}.cs\nusing UnityEngine;\nclass {name} : MonoBehaviour {{\nvoid Start() {{ {body} }}\npublic static void Add() {{}}\n}}\n"
        )
    };
    let game = [("Coin", "Score.Add();"), ("Gem", "Score.Add();"), ("Score", "")].map(script);
    expect![[r#"
        0 The main work: Coin.cs [5 lines] >Score.cs
        0 The main work: Gem.cs [5 lines] >Score.cs
        1 What the rest relies on: Score.cs [5 lines]
    "#]]
    .assert_eq(&drawn(&parts(&game.concat())));
    let apart = [("Coin", ""), ("Gem", ""), ("Score", "")].map(script);
    assert_eq!(parts(&apart.concat()).layers[0].title, "Largest files");
}

#[test]
fn a_series_is_its_programs_though_one_borrows_from_another() {
    let sets = "--- hw1.R\nx <- 1\n--- hw1.Rmd\n```{r}\nx <- 1\n```\n--- hw2.R\ny <- 2\n--- hw10.R\nsource(\"hw2.R\")\nsource(\"plots.R\")\n--- plots.R\nz <- 3\n";
    expect![[r#"
        0 Programs: hw1 [2 files · 4 lines; hw1.Rmd; hw1.R]
        0 Programs: hw2.R [1 line]
        0 Programs: hw10 [2 files · 3 lines; hw10.R; plots.R]
    "#]]
    .assert_eq(&drawn(&parts(sets)));
    let whole = format!("{sets}--- all.R\nsource(\"hw1.R\")\nsource(\"hw2.R\")\n");
    assert_ne!(parts(&whole).layers[0].title, "Programs");
}

#[test]
fn few_layers_take_more_rows() {
    let files = ('a'..='z').flat_map(|it| [format!("{it}"), format!("{it}x")]);
    let layers = parts(&String::from_iter(files.map(|it| format!("--- {it}.py\nA = 1\n")))).layers;
    assert_eq!(Vec::from_iter(layers.iter().map(|it| it.tiles.len())), [6; 6]);
    assert_eq!((layers[0].rest.len(), layers[0].total - layers[0].tiles.len()), (16, 16));
}

#[test]
fn constants_benches_and_unread_files_give_way_to_a_circuit() {
    let module = |name: &str, parts: &[&str]| {
        let parts = String::from_iter(parts.iter().map(|it| format!("{it} the_{it}(.a(a));\n")));
        format!(
            "--- {name}.sv\n`include \"widths.svh\"\nmodule {name}(input a);\n{parts}endmodule\n"
        )
    };
    let leaves = ["fetch", "decode", "store", "adder", "shifter"];
    let project = [
        module("board", &["core"]),
        module("core", &["fetch", "decode", "execute", "store"]),
        module("execute", &["adder", "shifter"]),
        leaves.map(|it| module(it, &[])).concat(),
        module("core_sim", &["core"]),
        "--- sim/drive.cpp\nint main() {\nreturn 0;\n}\n".to_owned(),
        format!(
            "--- widths.svh\n{}--- snake.asm\n{}",
            "`define W 8\n".repeat(5),
            "nop\n".repeat(20)
        ),
    ];
    let diagram = parts(&project.concat());
    expect![[r#"
        0 Where it starts: board.sv [4 lines] >core.sv
        1 The main work: core.sv [7 lines] >decode.sv >execute.sv >fetch.sv >store.sv
        2 Parts of that work: execute.sv [5 lines]
        2 Parts of that work: decode.sv [3 lines]
        2 Parts of that work: fetch.sv [3 lines]
        2 Parts of that work: store.sv [3 lines]
        2 Parts of that work: adder.sv [3 lines]
        2 Parts of that work: shifter.sv [3 lines]
    "#]]
    .assert_eq(&drawn(&diagram));
    assert_eq!(diagram.layers[1].rest[0].text, "snake.asm");
}

#[test]
fn an_introduction_is_found_below_a_long_preamble() {
    let (map, words) = (Map::of(&shop()), "这是一个二手书店，社团成员可以在这里买卖教材。");
    let quoted = |heading| {
        let readme = format!("{}{heading}\n\n{words}\n", "| a | b |\n".repeat(60));
        map.atlas.overview(Some(&readme), &map.words).readme.map(|it| it.text)
    };
    for heading in ["## 一、项目简介", "# 2. Project Overview"] {
        assert_eq!(quoted(heading).as_deref(), Some(words));
    }
    assert_eq!(quoted("## 致谢"), None);
}
