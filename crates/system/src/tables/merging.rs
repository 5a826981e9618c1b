//! One table from all that declares it: its schema, its alterations and its models.

use std::collections::BTreeMap;

use learntrace_base::{Order, map_of, set_of};

use super::{
    Declared, Field, MOST_COLUMNS, Origin,
    names::{key, loose_key},
};
use crate::{Column, Place, Table, project::Project, text::words};

#[derive(Default)]
pub struct Catalogue {
    drafts: Vec<Draft>,
    /// By [`key`], and by [`loose_key`].
    names: BTreeMap<String, usize>,
    loose_names: BTreeMap<String, usize>,
    /// Models and their stand-ins, by [`key`].
    models: BTreeMap<String, usize>,
}

struct Draft {
    table: Table,
    /// Each with whether a model gave it.
    fields: Vec<(Field, bool)>,
    /// Only a test declares it.
    is_in_test: bool,
    /// The file and the line of the last statement that creates it.
    created: (usize, u32),
    is_removed: bool,
}

impl Catalogue {
    pub fn new(project: &Project) -> Self {
        let stand_ins = Vec::from_iter(project.each(|it| &it.stand_ins).map(|it| it.1));
        let sets = map_of(stand_ins.iter().map(|it| (&it.model, it.table.as_ref())));
        let is_model = |it: &Declared| {
            it.origin != Origin::Class || it.model.as_ref().is_some_and(|it| sets.contains_key(it))
        };
        let mut declared =
            Vec::from_iter(project.each(|it| &it.tables).filter(|it| is_model(it.1)));
        declared.order_by_key(|(file, it)| {
            (it.origin == Origin::Addition, project.files[*file].is_test, it.origin)
        });
        let (mut catalogue, mut has_removed) = (Self::default(), false);
        for (file, it) in declared {
            // Models know a table by its last name.
            if it.origin > Origin::Schema && !std::mem::replace(&mut has_removed, true) {
                catalogue.remove(project);
            }
            let set = it
                .model
                .as_ref()
                .filter(|_| it.origin == Origin::Class)
                .and_then(|it| *sets.get(it)?);
            catalogue.declare(project, file, it, set.unwrap_or(&it.name));
        }
        if !has_removed {
            catalogue.remove(project);
        }
        for stand_in in stand_ins {
            let table = catalogue.known(&stand_in.model);
            catalogue.models.extend(table.map(|it| (key(&stand_in.name), it)));
        }
        catalogue
    }

    fn declare(&mut self, project: &Project, file: usize, declared: &Declared, name: &str) {
        let (model, is_in_test) = (declared.model.as_deref(), project.files[file].is_test);
        let is_guessed = declared.origin > Origin::NamedModel;
        let known = self.names.get(&key(name)).copied().or_else(|| {
            let by_model = model.and_then(|it| self.model(it));
            by_model
                .or(self.loose_names.get(&loose_key(name)).copied().filter(|_| model.is_some()))
                .filter(|_| is_guessed)
        });
        let place = Place { name: model.map(str::to_owned), ..project.place(file, declared.lines) };
        let at = match known {
            Some(at) => at,
            None if declared.origin == Origin::Addition => return,
            None => self.add(name, place.clone(), true, is_in_test),
        };
        let draft = &mut self.drafts[at];
        let is_model = model.is_some() && declared.origin != Origin::Addition;
        if declared.origin != Origin::Addition {
            (draft.created, draft.is_removed) = ((file, declared.lines.0), false);
        }
        let room = (4 * MOST_COLUMNS).saturating_sub(draft.fields.len());
        draft.fields.extend(declared.columns.iter().take(room).map(|it| (it.clone(), is_model)));
        if let Some(model) = model.filter(|_| is_model) {
            draft.table.models.push(place);
            self.models.entry(key(model)).or_insert(at);
        }
    }

    /// Migrations run in the order of their names. Any other file drops tables only to start afresh.
    fn remove(&mut self, project: &Project) {
        let is_migration = |file: usize| {
            let path = words(project.files[file].path);
            path.iter().any(|it| it.starts_with("migrat"))
                && !path.iter().any(|it| learntrace_base::among(it, "down undo rollback"))
        };
        for (file, removal) in project.each(|it| &it.removals) {
            let Some(&at) = self.names.get(&key(&removal.name)) else { continue };
            let is_later = (file, removal.line) > self.drafts[at].created;
            match removal.new_name.as_deref().map(|it| (it, self.names.get(&key(it)).copied())) {
                // Where code reads it, it stays as a name that no table is declared for.
                _ if removal.is_view => {
                    let draft = &mut self.drafts[at];
                    (draft.is_removed, draft.table.is_declared) = (true, false);
                    draft.fields.clear();
                }
                _ if !is_later => {}
                Some((name, None)) => {
                    self.names.insert(key(name), at);
                    self.loose_names.entry(loose_key(name)).or_insert(at);
                    name.clone_into(&mut self.drafts[at].table.name);
                }
                // As SQLite changes a table: a new one takes the place of the old.
                Some((_, Some(kept))) => {
                    (self.drafts[at].is_removed, self.drafts[kept].is_removed) = (true, false);
                }
                None => self.drafts[at].is_removed |= is_migration(file),
            }
        }
    }

    fn add(&mut self, name: &str, place: Place, is_declared: bool, is_in_test: bool) -> usize {
        let at = self.drafts.len();
        self.names.insert(key(name), at);
        self.loose_names.entry(loose_key(name)).or_insert(at);
        let (models, columns, references, uses) = Default::default();
        let table =
            Table { name: name.to_owned(), place, is_declared, models, columns, references, uses };
        self.drafts.push(Draft {
            table,
            fields: Vec::new(),
            is_in_test,
            created: (0, 0),
            is_removed: false,
        });
        at
    }

    pub fn model(&self, name: &str) -> Option<usize> {
        self.models.get(&key(name)).copied()
    }

    pub fn has_models(&self) -> bool {
        !self.models.is_empty()
    }

    /// A model or a table.
    pub fn known(&self, name: &str) -> Option<usize> {
        let table = || self.names.get(&key(name)).copied();
        let exact = if name.starts_with(char::is_uppercase) {
            self.model(name).or_else(table)
        } else {
            table().or_else(|| self.model(name))
        };
        exact.or_else(|| self.loose_names.get(&loose_key(name)).copied())
    }

    /// The table of that name, which is added if nothing declares it.
    pub fn named(&mut self, name: &str, first_use: &Place) -> usize {
        let known = self.names.get(&key(name)).copied().or_else(|| self.model(name));
        known.unwrap_or_else(|| self.add(name, first_use.clone(), false, false))
    }

    pub fn table(&mut self, at: usize) -> &mut Table {
        &mut self.drafts[at].table
    }

    pub fn finish(mut self) -> Vec<Table> {
        let is_kept = |it: &Draft| !it.is_in_test && !it.is_removed || !it.table.uses.is_empty();
        // `sys_user` and `user_info` are what `user_id` would mean.
        let mut cores = BTreeMap::new();
        for (at, draft) in self.drafts.iter().enumerate().filter(|(_, it)| is_kept(it)) {
            let mut parts = words(&draft.table.name);
            parts.retain(|it| !learntrace_base::among(it, "t tb tbl sys info table"));
            cores.entry(loose_key(&parts.concat())).or_insert(at);
        }
        let columns = Vec::from_iter((0..self.drafts.len()).map(|at| self.columns(at, &cores)));
        for (draft, columns) in self.drafts.iter_mut().zip(columns) {
            let references = set_of(columns.iter().filter_map(|it| it.references.clone()));
            (draft.table.references, draft.table.columns) =
                (references.into_iter().collect(), columns);
            draft.table.uses.order();
            // As in `filter(…).update(…)`, a write takes the place of its read.
            draft.table.uses.reverse();
            draft.table.uses.dedup_by(|a, b| a.place == b.place);
            draft.table.uses.reverse();
        }
        let mut tables = Vec::from_iter(self.drafts.into_iter().filter(is_kept).map(|it| it.table));
        tables.order_by_key(|it| it.name.to_lowercase());
        tables
    }

    /// Where there is a schema, a model adds keys to its columns and no columns of its own.
    fn columns(&self, at: usize, cores: &BTreeMap<String, usize>) -> Vec<Column> {
        let fields = &self.drafts[at].fields;
        let has_schema = fields.first().is_some_and(|it| !it.1);
        let name_of = |table: usize| self.drafts[table].table.name.clone();
        let (mut columns, mut places) = (Vec::<Column>::new(), BTreeMap::new());
        for (field, is_of_model) in fields {
            let known = field.target.as_ref().and_then(|it| self.known(it)).map(name_of);
            let target = known.or(field.target.clone().filter(|_| !is_of_model));
            let is_unknown_type = field.target.is_some() && target.is_none();
            let name = key(&field.name);
            let only_adds_keys = has_schema && *is_of_model || is_unknown_type;
            if !only_adds_keys && !places.contains_key(&name) && columns.len() < MOST_COLUMNS {
                places.insert(name.clone(), columns.len());
                columns.push(Column {
                    name: field.name.clone(),
                    is_key: false,
                    references: None,
                    suggests: None,
                });
            }
            if let Some(column) = places.get(&name).map(|it| &mut columns[*it]) {
                column.is_key |= field.is_key;
                column.references = column.references.take().or(target);
            }
        }
        for column in columns.iter_mut().filter(|it| it.references.is_none()) {
            let stem =
                key(&column.name).strip_suffix("id").filter(|it| it.len() > 1).map(loose_key);
            let meant = stem.and_then(|it| {
                self.loose_names
                    .get(&it)
                    .or(cores.get(&it))
                    .or(self.models.get(it.trim_end_matches('s')))
            });
            column.suggests = meant.copied().filter(|it| *it != at).map(name_of);
        }
        columns
    }
}
