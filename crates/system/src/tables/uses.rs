//! Who reads and writes each table: by a query that names it, or by a call on its model or its repository.

use learntrace_base::among;
use learntrace_syntax::{Digest, Kind, Site};

use super::{
    Target,
    merging::Catalogue,
    names::{access_of, is_repository},
    rows::Row,
};
use crate::{
    Access, Use,
    project::Project,
    text::{is_capitalised, words},
};

pub fn add(project: &Project, catalogue: &mut Catalogue) {
    for (file, query) in project.each(|it| &it.queries) {
        let mut place = project.place(file, query.lines);
        let table = match &query.target {
            Target::Table(name) => Some(catalogue.named(name, &place)),
            Target::Known(name) => catalogue.known(name),
            Target::Row(row) => instance(project, catalogue, file, query.lines.0, row),
        };
        let mut method = None;
        if let Some(path @ [_, name]) = &query.method {
            place.name = Some(name.clone());
            method = project.definition(file, path).map(|(home, it)| project.place_of(home, it));
        }
        if let Some(table) = table {
            catalogue.table(table).uses.push(Use { place, access: query.access, method });
        }
    }
    let files = project.files.iter().enumerate().filter(|(_, it)| !it.is_test);
    for (file, digest) in files.filter_map(|(at, it)| Some((at, it.digest?))) {
        for site in digest.sites.iter().filter(|it| it.arguments.is_some()) {
            if let Some((table, access)) =
                catalogue.has_models().then(|| called(catalogue, digest, site)).flatten()
            {
                let place = project.place(file, (site.line, site.line));
                catalogue.table(table).uses.push(Use { place, access, method: None });
            }
        }
    }
}

fn called(catalogue: &Catalogue, digest: &Digest, site: &Site) -> Option<(usize, Access)> {
    let receiver = site.receiver.as_deref()?;
    let names = Vec::from_iter(
        receiver.iter().map(String::as_str).filter(|it| !among(it, "this self $this super")),
    );
    let table = match names[..] {
        // A service that inherits its mapper's methods.
        [] | ["baseMapper"] => {
            let class = digest
                .scopes(site.owner)
                .map(|it| &digest.symbols[it])
                .find(|it| it.kind == Kind::Class)?;
            let is_inherited = among(
                &site.name,
                "save saveBatch saveOrUpdate updateById update removeById removeByIds remove getById getOne list page count lambdaQuery",
            );
            catalogue
                .model(&class.name)
                .filter(|_| is_repository(&class.name) && (is_inherited || !names.is_empty()))
        }
        // A model's own static `setColour` stores nothing.
        [model, ..]
            if is_capitalised(model)
                && catalogue.model(model).is_some()
                && !site.name.starts_with("set") =>
        {
            catalogue.model(model)
        }
        [holder, model, ..]
            if words(holder)
                .last()
                .is_some_and(|it| among(it, "prisma db tx models context ctx")) =>
        {
            catalogue.model(model)
        }
        [variable] if is_repository(variable) => {
            let kind = type_of(digest, site.owner, variable).unwrap_or(variable);
            let model =
                ["Repository", "Repo", "Model"].iter().find_map(|it| variable.strip_suffix(it));
            let is_service = words(kind).last().is_some_and(|it| it == "service");
            let is_inherited = among(
                &site.name,
                "save saveBatch saveOrUpdate updateById removeById getById getOne list page",
            );
            catalogue
                .model(kind)
                .or_else(|| catalogue.model(model?))
                .filter(|_| !is_service || is_inherited)
        }
        _ => None,
    };
    Some((table?, access_of(&site.name)?))
}

/// The table of the model that a variable holds, by what it was made from or else by its name.
fn instance(
    project: &Project,
    catalogue: &Catalogue,
    file: usize,
    line: u32,
    row: &Row,
) -> Option<usize> {
    let (digest, owner) = (project.files[file].digest?, project.owner(file, line));
    let is_in_scope = |line| {
        project.owner(file, line).is_none_or(|other| digest.scopes(owner).any(|it| it == other))
    };
    if row.committed_at.is_some_and(|it| !is_in_scope(it)) {
        return None;
    }
    let made_from = type_of(digest, owner, &row.variable)
        .into_iter()
        .flat_map(|it| it.trim_end_matches("()").split('.'))
        .filter(|it| is_capitalised(it) && it.contains(char::is_lowercase));
    let sources = if is_in_scope(row.given_at) { &row.sources[..] } else { &[] };
    let name = row.variable.trim_start_matches('$');
    let plain = ["new_", "new", "db_", "existing", "current_"]
        .iter()
        .find_map(|it| name.strip_prefix(it))
        .unwrap_or(name);
    // Fields are also set on forms and replies, which are often named like a model.
    let goes_by_name = row.goes_by_name && (row.committed_at.is_none() || sources.is_empty());
    let names = [name, plain, plain.trim_end_matches('s')].into_iter().filter(|_| goes_by_name);
    let sources = sources.iter().map(|it| it.strip_suffix("Repository").unwrap_or(it));
    made_from.chain(sources).chain(names).find_map(|it| catalogue.model(it))
}

fn type_of<'a>(digest: &'a Digest, owner: Option<usize>, variable: &str) -> Option<&'a str> {
    let mut scopes = digest.scopes(owner).map(Some).chain([None]);
    scopes.find_map(|scope| digest.variables.get(&(scope, variable.to_owned())))?.as_deref()
}
