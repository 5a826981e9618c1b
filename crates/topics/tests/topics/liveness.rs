//! Work that the program runs comes before work that it does not, however it is reached.

use learntrace_words::Language;

use crate::project;

/// A function of this name with more thought in it than `sweep`.
fn heavy(name: &str) -> String {
    format!(
        "void {name}() {{
  for (int row = 0; row < rows; row++) {{
    for (int seat = 0; seat < seats; seat++) {{
      if (price[row] * rebate > purse - spent) {{ spent = spent + price[row]; }}
      if (taken[seat] + wanted > seats - blocked) {{ wanted = wanted - taken[seat]; }}
    }}
    aisle[row] = spent / wanted;
    tip = spent % coin + aisle[0];
    change -= tip * guests;
  }}
}}
"
    )
}

/// Enough that is surely used for the rest to be told from it.
fn used() -> String {
    let one = |name: &str, step: &str| {
        format!(
            "void {name}() {{\n  for (int {name}At = 0; {name}At < tiles; {name}At++) {{\n    if (dust{step} > broom) {{ broom = dust{step}; }}\n  }}\n}}\n"
        )
    };
    let steps = [("sweep", " + mud"), ("mop", " * wet"), ("wax", " / shine"), ("air", " - smoke")];
    let all = String::from_iter(steps.map(|(name, step)| one(name, step)));
    format!("--- main.cpp\n{all}int main() {{ sweep(); mop(); wax(); air(); }}\n")
}

fn comes_first(name: &str, code: &str) -> bool {
    project(&(used() + code)).asked(Language::En)[0].contains(name)
}

#[test]
fn a_framework_calls_a_method_that_is_defined_apart_from_its_class() {
    let hall = |base: &str| {
        format!(
            "--- hall.h\nclass Hall{base} {{ void timerEvent(); }};\n--- hall.cpp\n{}",
            heavy("Hall::timerEvent")
        )
    };
    assert!(comes_first("timerEvent", &hall(" : public QObject")));
    assert!(!comes_first("timerEvent", &hall("")));
}

#[test]
fn a_file_that_the_program_calls_is_no_side_matter_for_its_name() {
    let report = |caller: &str| {
        format!("--- report.cpp\n{}--- {caller}.cpp\nint main() {{ sell(); }}\n", heavy("sell"))
    };
    assert!(comes_first("sell", &report("kiosk")));
    assert!(!comes_first("sell", &report("demo")));
}

#[test]
fn the_top_of_a_circuit_and_what_it_wires_are_live() {
    let counter = |name: &str, body: &str| {
        format!(
            "--- {name}.v\nmodule {name}(input clk);\nalways @(posedge clk) begin\n{body}\nend\nendmodule\n"
        )
    };
    let lift = "if (floor + stride > roof - gap) floor <= floor - stride;\nif (load * 2 > cable + slack) load <= load - cargo;\nif (door + wait > limit) door <= door + wait;";
    let parts =
        [counter("lift", lift), counter("bell", "ring <= 1;"), counter("lamp", "lit <= 1;")];
    let top = |wired: &str| {
        format!(
            "{}--- tower.v\nmodule tower(input clk);\nlift a(clk);\n{wired}endmodule\n",
            parts.concat()
        )
    };
    assert!(comes_first("lift", &top("bell b(clk);\nlamp c(clk);\n")));
    assert!(!comes_first("lift", &top("")));
}
