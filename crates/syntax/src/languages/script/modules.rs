//! JavaScript's and TypeScript's modules: relative paths, `tsconfig` paths, and a workspace's packages.

use std::collections::{BTreeMap, HashMap};

use learntrace_base::{Order, file_name};
use serde_json::Value;

use crate::{
    Digest, Finder, Manifests, Use,
    paths::{self, ancestors, folder, joined},
};

const ENDINGS: [&str; 12] =
    ["", ".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mts", ".cts", ".mjs", ".cjs", ".vue", ".svelte"];
/// How far `extends` is followed.
const MOST_BASES: usize = 8;

pub fn is_config(name: &str) -> bool {
    (name.starts_with("tsconfig") || name.starts_with("jsconfig")) && name.ends_with(".json")
}

/// With the comments and trailing commas that `tsconfig.json` allows.
pub fn parse(text: &str) -> Option<Value> {
    jsonc_parser::parse_to_serde_value(text, &Default::default()).ok()
}

pub struct Projects<'a> {
    files: &'a [Digest],
    /// By folder. There may be several, as in `tsconfig.app.json`.
    configs: HashMap<&'a str, Vec<Config>>,
    /// Each `package.json`, by its folder.
    packages: BTreeMap<&'a str, Value>,
}

#[derive(Default)]
struct Config {
    base: Option<String>,
    /// Each pattern with its targets, from the project's root.
    paths: Vec<(String, Vec<String>)>,
}

impl<'a> Projects<'a> {
    pub fn new(files: &'a [Digest], manifests: &'a Manifests) -> Self {
        let parse = |(path, text): &'a (String, String)| Some((path.as_str(), parse(text)?));
        let parsed: BTreeMap<_, _> = manifests
            .iter()
            .filter(|(path, _)| path.ends_with(".json"))
            .filter_map(parse)
            .collect();
        let mut configs = HashMap::<_, Vec<_>>::new();
        for path in parsed.keys().filter(|path| is_config(file_name(path))) {
            configs.entry(folder(path)).or_default().push(Config::read(path, &parsed));
        }
        let packages = parsed.into_iter().filter(|(path, _)| file_name(path) == "package.json");
        Self {
            files,
            configs,
            packages: packages.map(|(path, value)| (folder(path), value)).collect(),
        }
    }

    fn find(&self, from: &str, module: &str) -> Option<usize> {
        let module = module.split('?').next()?;
        if module.starts_with('.') {
            return self.file(&joined(folder(from), module)?);
        }
        let mut configs = ancestors(from).find_map(|it| self.configs.get(it)).into_iter().flatten();
        let configured =
            configs.find_map(|config| config.targets(module).iter().find_map(|it| self.file(it)));
        // A bundler's own settings are code, and this alias is nearly always what they say.
        let aliased = || {
            let home =
                ancestors(from).find(|it| self.packages.contains_key(it)).unwrap_or_default();
            self.file(&joined(home, &format!("src/{}", module.strip_prefix("@/")?))?)
        };
        configured.or_else(aliased).or_else(|| self.in_workspace(module))
    }

    fn in_workspace(&self, module: &str) -> Option<usize> {
        self.packages.iter().find_map(|(home, package)| {
            let rest = module
                .strip_prefix(package["name"].as_str()?)
                .filter(|it| it.is_empty() || it.starts_with('/'))?;
            let named = [
                &package["exports"][format!(".{rest}")],
                if rest.is_empty() { &package["main"] } else { &Value::Null },
            ];
            let named = named.into_iter().filter_map(Value::as_str).map(str::to_owned);
            named
                .chain([format!("src{rest}"), format!(".{rest}")])
                .find_map(|path| self.file(&joined(home, &path)?))
        })
    }

    /// TypeScript imports `a.ts` as `a.js`.
    fn file(&self, path: &str) -> Option<usize> {
        let bare =
            [".js", ".jsx", ".mjs", ".cjs"].iter().find_map(|ending| path.strip_suffix(ending));
        let stems = [Some(path.to_owned()), bare.map(str::to_owned), joined(path, "index")];
        stems.into_iter().flatten().find_map(|stem| {
            ENDINGS.iter().find_map(|ending| paths::find(self.files, &format!("{stem}{ending}")))
        })
    }
}

impl Finder for Projects<'_> {
    fn files_of(&self, from: usize, used: &Use) -> Vec<usize> {
        Vec::from_iter(self.find(&self.files[from].path, &used.module))
    }

    fn programs(&self) -> Vec<(Option<String>, usize)> {
        let mut programs = Vec::new();
        for (home, package) in &self.packages {
            let find = |path: &str| self.file(&joined(home, path)?);
            let commands = package["bin"]
                .as_object()
                .into_iter()
                .flatten()
                .map(|(name, path)| (name.as_str(), path));
            let commands =
                commands.chain(package["name"].as_str().map(|name| (name, &package["bin"])));
            programs.extend(
                commands.filter_map(|(name, path)| {
                    Some((Some(name.to_owned()), find(path.as_str()?)?))
                }),
            );
            let lines =
                [&package["main"], &package["scripts"]["start"], &package["scripts"]["dev"]];
            let words = lines.into_iter().filter_map(Value::as_str).flat_map(str::split_whitespace);
            programs.extend(
                words.filter(|it| it.contains('.')).filter_map(find).map(|file| (None, file)),
            );
        }
        programs
    }
}

impl Config {
    fn read(path: &str, parsed: &BTreeMap<&str, Value>) -> Self {
        let extended = |(path, config): &(&str, &Value)| {
            let base = joined(
                folder(path),
                config["extends"].as_str().or(config["extends"][0].as_str())?,
            )?;
            let (path, config) = parsed
                .get_key_value(&*base)
                .or_else(|| parsed.get_key_value(&*(base.clone() + ".json")))?;
            Some((*path, config))
        };
        let chain: Vec<_> = std::iter::successors(parsed.get(path).map(|it| (path, it)), extended)
            .take(MOST_BASES)
            .collect();
        let option = |name: &str| {
            chain
                .iter()
                .find_map(|(path, it)| Some((folder(path), it["compilerOptions"].get(name)?)))
        };
        let base = option("baseUrl").and_then(|(home, it)| joined(home, it.as_str()?));
        let Some((home, Value::Object(patterns))) = option("paths") else {
            return Self { base, ..Self::default() };
        };
        let home = base.as_deref().unwrap_or(home);
        let targets = |list: &Value| {
            list.as_array()
                .into_iter()
                .flatten()
                .filter_map(|it| joined(home, it.as_str()?))
                .collect()
        };
        let mut paths: Vec<_> =
            patterns.iter().map(|(pattern, list)| (pattern.clone(), targets(list))).collect();
        paths.order_by_key(|(pattern, _)| {
            std::cmp::Reverse(pattern.find('*').unwrap_or(usize::MAX))
        });
        Self { base, paths }
    }

    fn targets(&self, module: &str) -> Vec<String> {
        let matched = self.paths.iter().find_map(|(pattern, targets)| {
            let middle = match pattern.split_once('*') {
                Some((start, end)) => module.strip_prefix(start)?.strip_suffix(end)?,
                None => (pattern == module).then_some("")?,
            };
            Some(targets.iter().map(move |target| target.replace('*', middle)))
        });
        matched
            .into_iter()
            .flatten()
            .chain(self.base.as_ref().and_then(|base| joined(base, module)))
            .collect()
    }
}
