//! The packages that a manifest lists. It may be broken, so it is read a line at a time.

use learntrace_base::{among, file_name};

use super::known::{self, Known};

/// Whose packages a manifest lists.
fn registry(path: &str) -> Option<&'static str> {
    let name = file_name(path).to_lowercase();
    Some(match &*name {
        "package.json" => "npm",
        "composer.json" => "php",
        "pubspec.yaml" => "dart",
        "go.mod" => "go",
        "cargo.toml" => "rust",
        "pom.xml" | "build.gradle" | "build.gradle.kts" | "libs.versions.toml" => "java",
        "pyproject.toml" | "pipfile" | "environment.yml" => "py",
        _ if name.starts_with("requirements") && name.ends_with(".txt") => "py",
        _ if name.ends_with(".csproj") => "net",
        _ => return None,
    })
}

/// Whether `path` is a manifest that lists packages.
pub fn lists_dependencies(path: &str) -> bool {
    registry(path).is_some()
}

pub fn listed(path: &str, text: &str) -> Vec<(&'static Known, u32)> {
    let Some(registry) = registry(path) else { return Vec::new() };
    let is_json = among(registry, "npm php");
    let (mut found, mut is_listing, mut is_left_out) = (Vec::new(), !is_json, false);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        is_left_out |= line.starts_with("<!--") || line.starts_with("<exclusion");
        let is_remark =
            line.starts_with('#') || line.starts_with("//") || line.ends_with("// indirect");
        let is_own = ["name", "description", "module "].iter().any(|it| line.starts_with(it));
        for piece in
            line.split_inclusive(['{', '}']).filter(|_| !is_left_out && !is_remark && !is_own)
        {
            // Of Maven's tags, only this one names a package.
            let piece = if path.ends_with("pom.xml") { artifact(piece) } else { piece };
            let words = piece
                .split(|it: char| !it.is_alphanumeric() && !"@/._-".contains(it))
                .filter(|it| is_listing && !it.is_empty());
            for word in words.map(str::to_lowercase) {
                found.extend(known::by_package(registry, &word).map(|it| (it, number)));
            }
            if is_json && piece.ends_with(['{', '}']) {
                let key = piece.rsplit('"').nth(1).unwrap_or_default();
                is_listing = piece.ends_with('{')
                    && among(key, "dependencies devDependencies require require-dev");
            }
        }
        is_left_out &= !line.ends_with("-->") && !line.ends_with("</exclusions>");
    }
    found
}

fn artifact(line: &str) -> &str {
    line.split("<artifactId>").nth(1).and_then(|it| it.split('<').next()).unwrap_or_default()
}
