//! Each route under every prefix and behind every guard that its routers and its program add.

use std::collections::{BTreeMap, BTreeSet};

use learntrace_base::limits::SYSTEM_ROUTES;
use learntrace_syntax::Kind;

use super::{
    Child, Declared, Fence, Handler, MOST_PATTERNS, Mount, Parent, django, method_of, views,
};
use crate::{
    ANY, Guard, Place, Route,
    guards::{Check, MOST_GUARDS},
    project::{MOST_NAMESAKES, Project},
    urls::joined,
};

/// A router is followed through no more mounts than this.
const MOST_STEPS: usize = 32;

/// A file, and a variable in it.
type Router<'a> = (usize, &'a str);
/// A prefix, and the guards on the way to it.
type Way = (String, Vec<Guard>);

struct Routers<'a> {
    project: &'a Project<'a>,
    /// Those that a file makes, or adds a route or a router to.
    all: BTreeSet<Router<'a>>,
    own: BTreeMap<Router<'a>, &'a Mount>,
    mounts: BTreeMap<Router<'a>, Vec<(usize, &'a Mount)>>,
}

pub fn link(project: &Project, cut: &mut Vec<String>) -> Vec<Route> {
    let routers = Routers::new(project);
    let (mut fences, mut contexts) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
    for (file, fence) in project.each(|it| &it.fences) {
        fences.entry(project.files[file].program).or_default().push((file, fence));
    }
    for file in &project.files {
        file.found
            .context_path
            .iter()
            .for_each(|it| _ = contexts.entry(file.program).or_insert(it));
    }
    let mut routes = Vec::new();
    for (file, declared) in project.each(|it| &it.routes).filter(|it| !it.1.is_refusal) {
        let known = &project.files[file];
        if routes.len() >= SYSTEM_ROUTES {
            cut.extend(cut.last().is_none_or(|it| it != known.path).then(|| known.path.to_owned()));
            continue;
        }
        let path = project.expanded(file, declared.line, &declared.url);
        let ways = routers.ways(routers.home(file, &declared.router), &mut { MOST_STEPS });
        for (method, suffix, handler, own_guards) in handlers(project, file, declared) {
            for (prefix, mounted_guards) in &ways {
                let url = joined(prefix, &format!("{path}{suffix}"));
                let around = fences.get(known.program).into_iter().flatten().take(MOST_PATTERNS);
                let around = around.filter(|(_, it)| it.covers(method, &url));
                let mut guards =
                    Vec::from_iter(around.map(|(at, it)| guard(project, *at, &it.check)));
                guards.extend(mounted_guards.iter().chain(&own_guards).cloned());
                guards.dedup_by(|a, b| a.name == b.name);
                guards.truncate(MOST_GUARDS);
                let url = contexts.get(known.program).map_or(url.clone(), |it| joined(it, &url));
                routes.push(Route {
                    method: method.to_owned(),
                    url: url.replace("${", "{"),
                    place: project.place(file, (declared.line, declared.line)),
                    handler: handler.clone(),
                    guards,
                    alias: declared.alias.clone(),
                });
            }
        }
    }
    routes.dedup();
    routes
}

fn guard(project: &Project, file: usize, check: &Check) -> Guard {
    Guard { name: check.name.clone(), place: project.place(file, (check.line, check.line)) }
}

/// One for each method that the route answers, with what it adds to the address.
fn handlers<'a>(
    project: &Project<'a>,
    file: usize,
    route: &'a Declared,
) -> Vec<(&'a str, &'a str, Place, Vec<Guard>)> {
    let mut guards = Vec::from_iter(route.checks.iter().map(|it| guard(project, file, it)));
    let here =
        |lines, name: Option<&String>| Place { name: name.cloned(), ..project.place(file, lines) };
    // Each of Next.js's route files has a `POST` of its own.
    let is_own = matches!(&route.handler, Handler::Named(path, _) if path[..] == [&*route.method]);
    let is_meant = |found: &(usize, _)| !is_own || found.0 == file;
    let handler = match &route.handler {
        Handler::Here(lines, name) => here(*lines, name.as_ref()),
        Handler::Named(path, lines) => match project.definition(file, path).filter(is_meant) {
            Some((home, symbol)) => {
                let view = views::named(project.files[home].found, &symbol.name);
                let own = view.iter().flat_map(|it| &it.checks);
                guards.extend(own.map(|it| guard(project, home, it)));
                let whole = project.place_of(home, symbol);
                if let Some(view) = view.filter(|it| route.method == ANY && !it.answers.is_empty())
                {
                    let is_detail = route.url.ends_with(django::DETAIL);
                    let answers = view.answers.iter().filter(|it| it.is_detail != Some(!is_detail));
                    let answer = |it: &'a views::Answer| {
                        let place = it.function.clone().map_or(whole.clone(), |(name, lines)| {
                            Place { name: Some(name), ..project.place(home, lines) }
                        });
                        (&*it.method, &*it.suffix, place, guards.clone())
                    };
                    return answers.map(answer).collect();
                }
                whole
            }
            None => here(*lines, path.last()),
        },
        Handler::Servlet(class) => {
            let class = project.definition(file, std::slice::from_ref(class));
            let Some((home, class)) = class else {
                return vec![(ANY, "", here((route.line, route.line), None), guards)];
            };
            let symbols = project.files[home].digest.iter().flat_map(|it| &it.symbols);
            let answers = symbols.take(256).filter(|it| it.kind == Kind::Method).filter_map(|it| {
                let method = method_of(it.name.strip_prefix("do")?)?;
                Some((method, "", project.place_of(home, it), guards.clone()))
            });
            let answers = Vec::from_iter(answers.take(8));
            if !answers.is_empty() {
                return answers;
            }
            project.place_of(home, class)
        }
    };
    vec![(&route.method, "", handler, guards)]
}

impl<'a> Routers<'a> {
    fn new(project: &'a Project<'a>) -> Self {
        let mut routers =
            Self { project, all: BTreeSet::new(), own: BTreeMap::new(), mounts: BTreeMap::new() };
        routers.all.extend(project.each(|it| &it.routes).map(|(file, it)| (file, &*it.router)));
        for (file, mount) in project.each(|it| &it.mounts) {
            match (&mount.parent, &mount.child) {
                (Parent::Router(name) | Parent::Overriding(name), _) => {
                    _ = routers.all.insert((file, name))
                }
                (Parent::Itself, Child::Named(path)) => {
                    routers.own.extend(path.first().map(|name| ((file, &**name), mount)));
                }
                (Parent::Itself, _) => {}
            }
        }
        routers.all.extend(routers.own.keys());
        // Mounts within a file come first, since an import means the routers that they leave free.
        for is_local in [true, false] {
            let mounts =
                project.each(|it| &it.mounts).filter(|(_, it)| it.parent != Parent::Itself);
            for (file, mount) in mounts {
                let local = routers.local(file, &mount.child);
                let children = match (local, is_local) {
                    (Some(router), true) => vec![router],
                    (None, false) => routers.imported(file, &mount.child),
                    _ => continue,
                };
                for child in children {
                    routers.mounts.entry(child).or_default().push((file, mount));
                }
            }
        }
        routers
    }

    fn local(&self, file: usize, child: &'a Child) -> Option<Router<'a>> {
        let Child::Named(path) = child else { return None };
        let router = (file, &**path.first()?);
        (self.all.contains(&router) && self.home(file, router.1) == router).then_some(router)
    }

    fn imported(&self, file: usize, child: &'a Child) -> Vec<Router<'a>> {
        let target = match child {
            Child::Module(module) => self.project.module(file, module).map(|it| (it, None)),
            Child::Named(path) => path.first().and_then(|first| {
                let (home, name) = self.project.imported(file, first)?;
                Some((home, path[1..].last().map(|it| &**it).or(name)))
            }),
            Child::Parameter(path) => {
                let function = self.project.definition(file, path);
                return Vec::from_iter(function.map(|(home, it)| (home, &*it.name)));
            }
        };
        let Some((mut home, name)) = target else { return Vec::new() };
        if let Some(router) = name.map(|it| self.home(home, it)) {
            if self.all.contains(&router) {
                return vec![router];
            }
            home = name.and_then(|it| self.project.imported(home, it)).map_or(home, |it| it.0);
        }
        let is_free = |it: &Router| self.mounts.get(it).is_none_or(|by| by[0].0 != home);
        self.all
            .range((home, "")..(home + 1, ""))
            .take(MOST_NAMESAKES)
            .copied()
            .filter(is_free)
            .collect()
    }

    /// Where a router is made, if `file` only imports it.
    fn home(&self, file: usize, name: &'a str) -> Router<'a> {
        let imported =
            self.project.imported(file, name).filter(|_| !self.own.contains_key(&(file, name)));
        let made = imported.map(|(home, there)| (home, there.unwrap_or(name)));
        made.filter(|it| self.all.contains(it)).unwrap_or((file, name))
    }

    fn ways(&self, router: Router<'a>, steps_left: &mut usize) -> Vec<Way> {
        let step = |(prefix, guards): &Way, file, mount: &Mount, adds_prefix| {
            let added = if adds_prefix {
                self.project.expanded(file, mount.line, &mount.prefix)
            } else {
                String::new()
            };
            let more = mount.checks.iter().map(|it| guard(self.project, file, it));
            let prefix = if added.is_empty() { prefix.clone() } else { joined(prefix, &added) };
            (prefix, guards.iter().cloned().chain(more).take(MOST_GUARDS).collect())
        };
        let with_own = |way: Way, adds_prefix| match self.own.get(&router) {
            Some(own) => step(&way, router.0, own, adds_prefix),
            None => way,
        };
        let mut ways = Vec::new();
        for (file, mount) in self.mounts.get(&router).into_iter().flatten() {
            let (Parent::Router(parent) | Parent::Overriding(parent)) = &mount.parent else {
                continue;
            };
            let Some(left) = steps_left.checked_sub(1) else { break };
            *steps_left = left;
            for way in self.ways(self.home(*file, parent), steps_left) {
                let keeps_own = matches!(mount.parent, Parent::Router(_));
                ways.push(with_own(step(&way, *file, mount, true), keeps_own));
            }
        }
        if ways.is_empty() { vec![with_own(Way::default(), true)] } else { ways }
    }
}

impl Fence {
    fn covers(&self, method: &str, url: &str) -> bool {
        let fits = |pattern: &String| match pattern.split_once(' ') {
            Some((only, pattern)) => only == method && fits(pattern, url),
            None => fits(pattern, url),
        };
        self.patterns.iter().any(fits) && !self.exceptions.iter().any(fits)
    }
}

/// By Spring's patterns: `*` is one part, and `**` all the rest.
fn fits(pattern: &str, url: &str) -> bool {
    let mut parts = url.split('/').filter(|it| !it.is_empty());
    for wanted in pattern.split('/').filter(|it| !it.is_empty()) {
        if wanted == "**" {
            return pattern
                .rsplit("**")
                .next()
                .is_some_and(|end| url.ends_with(end.trim_start_matches("/*")));
        }
        let is_fit = |part: &str| match wanted.split_once('*') {
            Some((start, end)) => part.starts_with(start) && part.ends_with(end),
            None => wanted == part || wanted.starts_with('{'),
        };
        if !parts.next().is_some_and(is_fit) {
            return false;
        }
    }
    parts.next().is_none()
}
