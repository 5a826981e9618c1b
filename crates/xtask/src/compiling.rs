//! Stands between Cargo and Clang, since Cargo cannot give one C file a flag of its own.

use std::{
    env,
    process::{Command, ExitCode},
};

/// Names the real compiler. While it is set, this program only hands its arguments on.
pub const CLANG: &str = "LEARNTRACE_CLANG";

/// The search for loops with two entries takes minutes and gigabytes on Swift's generated lexer,
/// which has none. Hand-written scanners do have some, and would come out invalid without it.
pub const NO_IRREDUCIBLE_LOOPS: [&str; 2] =
    ["-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"];

/// `None` unless Cargo called this program as the compiler.
pub fn hand_on() -> Option<ExitCode> {
    let mut clang = Command::new(env::var_os(CLANG)?);
    clang.args(env::args_os().skip(1));
    let is_swift = env::var("CARGO_PKG_NAME").is_ok_and(|it| it == "tree-sitter-swift");
    if is_swift && env::args().any(|it| it.ends_with("parser.c")) {
        clang.args(NO_IRREDUCIBLE_LOOPS);
    }
    let has_compiled = clang.status().is_ok_and(|it| it.success());
    Some(if has_compiled { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
