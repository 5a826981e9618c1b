//! Stands between Cargo and Clang, since Cargo cannot give one C file a flag of its own.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs, io,
    path::{Path, PathBuf},
    process::{self, Command, ExitCode},
    sync::OnceLock,
};

/// Names the real compiler. While it is set, this program only hands its arguments on.
pub const CLANG: &str = "LEARNTRACE_CLANG";

/// The search for loops with two entries takes minutes and gigabytes on Swift's generated lexer,
/// which has none. Hand-written scanners do have some, and would come out invalid without it.
pub const NO_IRREDUCIBLE_LOOPS: [&str; 2] =
    ["-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"];

/// A copy of this program, made once. `cargo test` replaces the original while the page is being built.
pub fn wrapper_in(folder: &Path) -> io::Result<PathBuf> {
    static COPY: OnceLock<PathBuf> = OnceLock::new();
    if let Some(copy) = COPY.get() {
        return Ok(copy.clone());
    }
    let copy = folder.join(format!("learntrace-compiler{EXE_SUFFIX}"));
    // Another build may be running the last copy, which can be replaced but not written to.
    let draft = copy.with_extension(process::id().to_string());
    fs::copy(env::current_exe()?, &draft)?;
    fs::rename(draft, &copy)?;
    Ok(COPY.get_or_init(|| copy).clone())
}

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
