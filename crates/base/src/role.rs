//! What a file is for, judged from its path alone.

use crate::among;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Source,
    Test,
    Log,
    Document,
    Configuration,
    /// Dependencies, build output, lock files and editor state.
    Generated,
    /// Never read, whatever was ticked.
    Secret,
    Other,
}

const SKIPPED_FOLDERS: &str = "node_modules bower_components vendor third_party third-party \
    site-packages venv .venv __pycache__ .pytest_cache .mypy_cache .ruff_cache .tox \
    .ipynb_checkpoints target build dist out obj .gradle .mvn .next .nuxt .svelte-kit .cache \
    coverage htmlcov cmakefiles pods .dart_tool .idea .vscode .vs .settings __macosx";
const CODE: &str = "py pyw js jsx mjs cjs ts tsx mts cts vue svelte java kt scala groovy c h cc \
    cpp cxx hpp hh hxx cs fs go rs rb php swift m mm dart lua pl r jl hs ml ex exs erl clj rkt \
    scm lisp sh bash ps1 bat sql html htm css scss less jsp wxml ipynb rmd qmd v vh sv svh vhd vhdl asm s cu glsl sol zig";
const PROSE: &str = "md markdown mdx txt rst adoc tex typ docx doc odt rtf wps pages pdf";
const SETTINGS: &str =
    "json toml yaml yml ini cfg conf xml properties gradle kts cmake mk csproj sln mod";

impl Role {
    pub fn of(path: &str) -> Self {
        let lower = path.to_lowercase();
        let (folder, name) = lower.rsplit_once('/').unwrap_or(("", &lower));
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        if is_secret(name, extension) || folder.split('/').any(holds_keys) {
            Self::Secret
        } else if among(extension, "log tap trx") {
            Self::Log
        } else if is_generated(folder, name, stem, extension) {
            Self::Generated
        } else if is_build_file(name, stem, extension) {
            Self::Configuration
        } else if among(extension, CODE) {
            let in_tests = folder.split('/').any(|part| {
                among(part, "test tests spec specs __tests__ androidtest integration_test")
                    || part.ends_with(".tests")
                    || part.ends_with(".test")
            });
            if in_tests || is_test_name(file_name(path)) { Self::Test } else { Self::Source }
        } else if among(extension, PROSE) || name == "readme" {
            Self::Document
        } else if among(extension, SETTINGS) || name.starts_with('.') {
            Self::Configuration
        } else {
            Self::Other
        }
    }
}

/// Whether the folder at `path` holds dependencies, build output or editor state.
pub fn is_skipped_folder(path: &str) -> bool {
    is_skipped(&path.to_lowercase())
}

fn is_skipped(lower: &str) -> bool {
    let name = file_name(lower);
    // Below a source root these are ordinary package names.
    if among(name, "target build dist out obj coverage")
        && lower.split('/').any(|part| part == "src")
    {
        return false;
    }
    among(name, SKIPPED_FOLDERS) || name.starts_with("cmake-build-") || name.ends_with(".egg-info")
}

/// Whether a folder called `name` holds keys.
pub fn is_secret_folder(name: &str) -> bool {
    holds_keys(&name.to_lowercase())
}

fn holds_keys(lower: &str) -> bool {
    lower.starts_with('.') && among(lower, ".ssh .aws .gnupg .kube .secrets")
}

/// Whether `name` is a file in which Finder or Explorer keeps a folder's appearance.
pub fn is_folder_setting(name: &str) -> bool {
    among(&name.to_lowercase(), ".ds_store thumbs.db desktop.ini")
}

/// The last part of a `/`-separated path.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// All of a path but its last part. The root is `""`.
pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn is_secret(name: &str, extension: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name);
    let is_data =
        extension.is_empty() || among(extension, "json yaml yml toml ini txt properties csv");
    name.starts_with(".env")
        || among(extension, "env pem key p12 pfx jks keystore ppk kdbx")
        || among(name, ".netrc .npmrc .pypirc .git-credentials .htpasswd .pgpass")
        || among(stem, "id_rsa id_dsa id_ecdsa id_ed25519")
        || among(name, "token.json auth.json")
        || is_data && names_a_secret(stem)
}

/// By its ending: `db_password` holds one, and `password_test_output` does not.
fn names_a_secret(stem: &str) -> bool {
    let letters: String = stem.chars().filter(|c| c.is_alphabetic()).collect();
    let endings = "secret secrets credential credentials password passwords passwd apikey apikeys \
        accesskey accesskeys secretkey privatekey accesstoken serviceaccount accountkey 密码 密钥";
    endings.split_ascii_whitespace().any(|ending| letters.ends_with(ending))
        || letters.starts_with("clientsecret")
}

fn is_generated(folder: &str, name: &str, stem: &str, extension: &str) -> bool {
    let ends = folder.match_indices('/').map(|(end, _)| end).chain([folder.len()]);
    ends.into_iter().any(|end| is_skipped(&folder[..end]))
        || among(extension, "lock class o a so dll exe pyc jar map iml")
        || among(
            name,
            "package-lock.json pnpm-lock.yaml go.sum gradlew gradlew.bat mvnw mvnw.cmd")
        || is_folder_setting(name)
        || stem.ends_with(".min")
        // The side files of macOS, and Word's marker for an open document.
        || name.starts_with("._")
        || name.starts_with("~$")
}

fn is_build_file(name: &str, stem: &str, extension: &str) -> bool {
    among(name, "makefile dockerfile cmakelists.txt cmakecache.txt setup.py robots.txt runtime.txt")
        || extension == "txt" && (stem.contains("requirements") || stem.starts_with("constraints"))
        || stem.ends_with(".config")
}

/// Takes the name in its own letter case, which tells `ParserTest.java` from `Contest.java`.
fn is_test_name(name: &str) -> bool {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let lower = stem.to_lowercase();
    let starts_camel =
        stem.strip_prefix("Test").is_some_and(|rest| rest.starts_with(char::is_uppercase));
    among(&lower, "test tests conftest")
        || ["test_", "test-", "tb_"].iter().any(|start| lower.starts_with(start))
        || ["_test", "_tests", "-test", ".test", ".spec", "_spec", "_unittest", "_tb"]
            .iter()
            .any(|end| lower.ends_with(end))
        || starts_camel
        || stem.ends_with("Test")
        || stem.ends_with("Tests")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roles_come_from_paths() {
        let cases: [(Role, &[&str]); 8] = [
            (
                Role::Source,
                &[
                    "a.py",
                    "src/Contest.java",
                    "src/edu/build/Plan.java",
                    "secrets.py",
                    "APP.JS",
                    "lab.Rmd",
                ],
            ),
            (
                Role::Test,
                &[
                    "tests/a.py",
                    "test_a.py",
                    "src/ATest.java",
                    "a.spec.ts",
                    "a_test.go",
                    "alu_tb.v",
                    "Shop.Tests/Cart.cs",
                    "src/androidTest/A.kt",
                ],
            ),
            (Role::Log, &["run.LOG", "target/x.trx"]),
            (
                Role::Document,
                &["README", "docs/报告.docx", "notes.txt", "password_rules.txt", "密码学报告.txt"],
            ),
            (
                Role::Configuration,
                &["requirements-dev.txt", "CMakeLists.txt", "vite.config.ts", ".gitignore"],
            ),
            (Role::Generated, &["web/node_modules/a/b.js", "Cargo.lock", "build/a.py", "a.min.js"]),
            (
                Role::Secret,
                &[
                    ".env",
                    "app/.env.local",
                    "id_rsa",
                    "server.pem",
                    "secrets.yaml",
                    "openai_api_key.txt",
                    "client_secret_12-ab.apps.json",
                    "数据库密码.txt",
                    ".kube/config",
                ],
            ),
            (Role::Other, &["logo.png", "data.csv", ""]),
        ];
        for (role, paths) in cases {
            for path in paths {
                assert_eq!(Role::of(path), role, "{path}");
            }
        }
    }
}
