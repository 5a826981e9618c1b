//! The stack, the routes and the tables, as rows.

use std::cmp::Reverse;

use learntrace_base::{Order, Phrase, file_name, map_of};
use learntrace_protocol::{Anchored, PathRow, RouteRow, StackRow, TableRow};
use learntrace_system::{Access, Place, Purpose, Table, Technology};
use learntrace_words::{Words, plain};

use super::{
    kinds::{is_seed_script, is_seeder},
    paths::Path,
    schema::described,
    trace::address,
};
use crate::Atlas;

const FEW: usize = 3;
const MOST_USERS: usize = 24;
const MOST_UNANSWERED: usize = 100;

impl Atlas {
    fn in_file(&self, place: &Place) -> Anchored {
        self.anchored(file_name(&place.path), place)
    }

    pub(super) fn stack_rows(&self, words: &Words) -> Vec<StackRow> {
        let row = |it: &Technology| {
            let arrival = self.survey.churn.as_ref().and_then(|churn| churn.arrivals.get(it.name));
            let arrival = arrival.map(|(touch, replaced)| {
                let phrase = Phrase::new(if replaced.is_some() {
                    "overview-replaced"
                } else {
                    "overview-came"
                });
                let phrase = phrase
                    .with("day", &*touch.day)
                    .with("old", replaced.as_deref().unwrap_or_default());
                plain(&words.say(&phrase))
            });
            StackRow {
                purpose: words.label(title(it.purpose)),
                name: self.anchored(it.name, &it.place),
                uses: it.uses.iter().take(2).map(|it| self.in_file(it)).collect(),
                use_count: it.uses.len(),
                arrival: arrival.unwrap_or_default(),
            }
        };
        self.survey.system.stack.iter().map(row).collect()
    }

    pub(super) fn route_rows(&self, paths: &[Path], rows: &[PathRow]) -> Vec<RouteRow> {
        let system = &self.survey.system;
        let ids =
            map_of(paths.iter().zip(rows).filter_map(|(it, row)| Some((it.route?.0, &row.id))));
        let mut routes =
            Vec::from_iter(system.routes.iter().enumerate().map(|(at, it)| RouteRow {
                method: it.method.clone(),
                url: self.anchored(&*it.url, &it.place),
                handler: self.named(&it.handler),
                guards: it.guards.iter().map(|it| self.anchored(&*it.name, &it.place)).collect(),
                senders: Vec::new(),
                path: ids.get(&at).map(|it| (*it).clone()),
            }));
        for request in &system.requests {
            if let Some(senders) = request.route.map(|it| &mut routes[it].senders) {
                let is_new =
                    senders.len() < FEW && senders.iter().all(|it| it.path != request.place.path);
                senders.extend(is_new.then(|| self.in_file(&request.place)));
            }
        }
        routes.order_by(|a, b| a.url.text.cmp(&b.url.text));
        routes
    }

    pub(super) fn unanswered(&self) -> Vec<Anchored> {
        let requests = self.survey.system.requests.iter().filter(|it| it.route.is_none());
        requests
            .take(MOST_UNANSWERED)
            .map(|it| self.anchored(address(&it.method, &it.url), &it.place))
            .collect()
    }

    pub(super) fn table_rows(
        &self,
        paths: &[Path],
        rows: &[PathRow],
        words: &Words,
    ) -> Vec<TableRow> {
        let row = |table: &Table| {
            let users = |access| {
                let mut users = Vec::from_iter(
                    table
                        .uses
                        .iter()
                        .filter(|it| it.access == access)
                        .map(|it| self.named(&it.place)),
                );
                users.dedup_by(|a, b| (&a.path, &a.text) == (&b.path, &b.text));
                users.order_by_cached_key(|it| is_seed_script(&it.path) || is_seeder(&it.text));
                users.truncate(MOST_USERS);
                users
            };
            let ending_here = paths
                .iter()
                .zip(rows)
                .filter(|(it, _)| it.end.is_some_and(|it| std::ptr::eq(it.0, table)));
            TableRow {
                name: self.anchored(&*table.name, &table.place),
                is_declared: table.is_declared,
                columns: table.columns.iter().map(|it| described(it, words)).collect(),

                writers: users(Access::Writes),
                readers: users(Access::Reads),
                paths: ending_here.take(FEW).map(|it| it.1.clone()).collect(),
            }
        };
        self.tables_by_use().into_iter().map(row).collect()
    }

    pub(super) fn tables_by_use(&self) -> Vec<&Table> {
        let mut tables = Vec::from_iter(&self.survey.system.tables);
        tables.order_by_key(|it| Reverse(it.uses.len()));
        tables
    }
}

fn title(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Client => "overview-for-client",
        Purpose::Server => "overview-for-server",
        Purpose::Database => "overview-for-database",
        Purpose::DataAccess => "overview-for-data-access",
        Purpose::Security => "overview-for-security",
        Purpose::Computing => "overview-for-computing",
        Purpose::Service => "overview-for-service",
        Purpose::Library => "overview-for-library",
        Purpose::Testing => "overview-for-testing",
        Purpose::Building => "overview-for-building",
    }
}
