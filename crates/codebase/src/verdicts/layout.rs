//! Code that a tool wrote, known by its banner or by what lies around it.

use std::collections::BTreeSet;

use learntrace_base::{among, file_name, folder_of, join};
use learntrace_reading::extension;

use super::{File, Verdict, folders_above};
use crate::Past;

/// What a tool lays out around the file that marks its projects.
struct Layout {
    tool: &'static str,
    /// A name, or an ending after a star.
    marker: &'static str,
    /// How paths below the marker's folder begin. Nobody reads a shell; a scaffold is part of the program.
    shells: &'static [&'static str],
    scaffolds: &'static [&'static str],
}

const PHONES: &[&str] = &["android/", "ios/"];
const LAYOUTS: [Layout; 12] = [
    Layout {
        tool: "Flutter",
        marker: "pubspec.yaml",
        shells: &["android/", "ios/", "linux/", "macos/", "windows/", "web/"],
        scaffolds: &["test/widget_test.dart"],
    },
    Layout { tool: "React Native", marker: "metro.config.js", shells: PHONES, scaffolds: &[] },
    Layout { tool: "Capacitor", marker: "capacitor.config.ts", shells: PHONES, scaffolds: &[] },
    Layout { tool: "Capacitor", marker: "capacitor.config.json", shells: PHONES, scaffolds: &[] },
    Layout {
        tool: ".NET",
        marker: "*.csproj",
        shells: &["Properties/", "wwwroot/lib/"],
        scaffolds: &[],
    },
    Layout {
        tool: "Unity",
        marker: "ProjectSettings/ProjectVersion.txt",
        shells: &["Library/", "Packages/", "Assets/Plugins/", "Assets/TextMesh Pro/"],
        scaffolds: &[],
    },
    Layout {
        tool: "Laravel",
        marker: "artisan",
        shells: &["storage/"],
        scaffolds: &[
            "bootstrap/",
            "config/",
            "public/index.php",
            "tests/Feature/ExampleTest.",
            "tests/Unit/ExampleTest.",
        ],
    },
    Layout {
        tool: "Nest",
        marker: "nest-cli.json",
        shells: &[],
        scaffolds: &["test/app.e2e-spec.", "src/app.controller.spec."],
    },
    Layout {
        tool: "Angular",
        marker: "angular.json",
        shells: &[],
        scaffolds: &["src/app/app.component.spec.", "src/app/app.spec."],
    },
    Layout { tool: "Django", marker: "manage.py", shells: &[], scaffolds: &["manage.py"] },
    Layout {
        tool: "shadcn/ui",
        marker: "components.json",
        shells: &[],
        scaffolds: &["components/ui/", "src/components/ui/"],
    },
    Layout {
        tool: "Create React App",
        marker: "package.json",
        shells: &["src/serviceWorker.", "src/registerServiceWorker.", "src/reportWebVitals."],
        scaffolds: &[],
    },
];

/// The endings of what is built, each with those of the file beside it that it is built from.
const BUILT_FROM: [(&str, &str); 5] = [
    ("d.ts", "js ts"),
    ("c cpp h", "pyx y l"),
    ("js", "ts tsx coffee"),
    ("html", "qmd Rmd rmd ipynb pyx"),
    ("v", "xci"),
];

pub(super) fn judge(files: &mut [File], paths: &BTreeSet<&str>, past: &Past) {
    let mut laid_out = Vec::new();
    for (path, layout) in paths.iter().flat_map(|path| LAYOUTS.iter().map(move |it| (path, it))) {
        let folder = match layout.marker.strip_prefix('*') {
            Some(ending) => path.ends_with(ending).then(|| folder_of(path)),
            None => {
                path.strip_suffix(layout.marker).filter(|it| it.is_empty() || it.ends_with('/'))
            }
        };
        laid_out.extend(folder.map(|folder| (folder.trim_end_matches('/'), layout)));
    }
    for file in files.iter_mut().filter(|it| it.verdict.is_none()) {
        // Django, Alembic, Entity Framework, TypeORM and Prisma write theirs. The others are written by hand.
        let is_migration = folders_above(file.path)
            .any(|it| among(file_name(it), "migrations Migrations"))
            && (among(&extension(file.path), "py cs ts")
                || file_name(file.path) == "migration.sql");
        let is_generated = file.signs.is_generated
            || has_generated_name(file.path)
            || folders_above(file.path).any(|folder| is_vivados(folder, paths));
        file.verdict = (is_migration.then_some(Verdict::WhoseMigration))
            .or(file.signs.has_user_sections.then_some(Verdict::WhoseRegenerated))
            .or(is_generated.then_some(Verdict::WhoseGenerated))
            .or_else(|| built_from(file, paths, past))
            .or_else(|| laid_out.iter().find_map(|(folder, it)| it.verdict(folder, file)));
    }
}

impl Layout {
    fn verdict(&self, folder: &str, file: &File) -> Option<Verdict> {
        let below = file.path.strip_prefix(folder)?;
        let below = if folder.is_empty() { below } else { below.strip_prefix('/')? };
        let is_among = |starts: &[&str]| starts.iter().any(|start| below.starts_with(start));
        match (is_among(self.shells), is_among(self.scaffolds)) {
            (true, _) if !file.is_edited() => Some(Verdict::WhoseShell { tool: self.tool }),
            (false, false) => None,
            _ => Some(Verdict::WhoseScaffold { tool: self.tool }),
        }
    }
}

fn has_generated_name(path: &str) -> bool {
    const FOLDERS: &str = "generated gen __generated__ generated-sources javadoc \
        .claude .cursor .github .husky";
    const ENDINGS: &str = "env.d.ts auto-imports.d.ts components.d.ts typed-router.d.ts \
        .pb.go .pb.cc .pb.h _pb2.py _pb2_grpc.py .g.dart .freezed.dart \
        .designer.cs .g.cs .bundle.js .tab.c .tab.h .yy.c";
    let lower = path.to_lowercase();
    folders_above(&lower).any(|it| among(file_name(it), FOLDERS))
        || ENDINGS.split(' ').any(|it| lower.ends_with(it))
}

/// Vivado keeps these folders beside `NAME.xpr`, and the student's sources in `NAME.srcs`.
fn is_vivados(folder: &str, paths: &BTreeSet<&str>) -> bool {
    let (name, ending) = folder.rsplit_once('.').unwrap_or_default();
    let exists =
        |start: String| paths.range(&*start..).next().is_some_and(|it| it.starts_with(&start));
    among(ending, "cache gen hw ip_user_files runs sim")
        && (exists(format!("{name}.xpr")) || exists(format!("{name}.srcs/")))
}

fn built_from(file: &File, paths: &BTreeSet<&str>, past: &Past) -> Option<Verdict> {
    let (name, ending) = match file_name(file.path).strip_suffix(".d.ts") {
        Some(name) => (name, "d.ts"),
        None => file_name(file.path).rsplit_once('.')?,
    };
    let (_, sources) = BUILT_FROM.iter().find(|(built, _)| among(ending, built))?;
    let mut sources = sources.split(' ').map(|it| format!("{name}.{it}"));
    let source = sources.find(|it| paths.contains(&*join(folder_of(file.path), it)))?;
    // A script that came earlier or later than its namesake was converted, and not built.
    let came_together = file.arrival() == past.arrival(&join(folder_of(file.path), &source));
    (ending != "js" || came_together).then_some(Verdict::WhoseBuiltFrom { source })
}
