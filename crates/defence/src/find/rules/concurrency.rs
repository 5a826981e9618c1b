//! Locks, and work that runs beside other work.

use learntrace_reading::{Doing, Statement, among, name_words};
use learntrace_syntax::{Call, StatementKind, TokenKind};

use crate::{
    find::{
        Lead,
        function::Function,
        says::{Ask, Expect},
    },
    topic::Topic,
};

const TAKES: &str =
    "lock Lock RLock acquire pthread_mutex_lock mutex_lock spin_lock sem_wait lockInterruptibly";
const RELEASES: &str =
    "unlock Unlock RUnlock release pthread_mutex_unlock mutex_unlock spin_unlock sem_post";
const SCOPED: &str = "lock_guard unique_lock scoped_lock synchronized";
const STARTS: &str = "Thread pthread_create create_task ensure_future run_in_executor supplyAsync runAsync spawn Worker";

pub(super) fn lock(function: &Function) -> Option<Lead> {
    let has_guards = function.part.rules().has_lock_guards;
    let calls = |it: Statement, names| {
        function
            .calls_in(it.head_lines())
            .any(|call| among(&call.name, names) && it.has(&call.name))
    };
    let names_lock = |it: Statement| {
        it.snippet()
            .of_kind(TokenKind::Name)
            .flat_map(name_words)
            .any(|it| among(&it, "lock mutex semaphore"))
    };
    let is_scoped = |it: Statement| it.has(SCOPED) || it.starts("with async") && names_lock(it);
    // Python's `Lock()` makes one, where Go's takes it.
    let takes = |it: Statement| calls(it, TAKES) && (it.target().is_none() || has_guards);
    let taken = function
        .all()
        .find(|it| it.kind() == StatementKind::Plain && (is_scoped(*it) || takes(*it)))?;

    let is_same_lock = |release: &Statement| {
        let is_verb = |name: &&str| among(name, TAKES) || among(name, RELEASES);
        let mut names = release.snippet().of_kind(TokenKind::Name).filter(|it| !is_verb(it));
        names.all(|name| taken.snippet().words().any(|it| it == name))
    };
    let releases = function.all().filter(|it| it.index > taken.index && calls(*it, RELEASES));
    let (same, others): (Vec<_>, Vec<_>) = releases.partition(is_same_lock);
    let releases = if same.is_empty() { others } else { same };
    let is_deferred = releases.iter().any(|it| it.starts("defer"));
    let end = releases.last().filter(|_| !is_deferred).map_or(usize::MAX, |it| it.index);
    let held: Vec<_> = match function.under(taken).next() {
        Some(_) => function.under(taken).collect(),
        None => function.after(taken).take_while(|it| it.index < end).collect(),
    };
    let held: Vec<_> = held
        .into_iter()
        .filter(|it| it.is_action() && !calls(*it, RELEASES) && !calls(*it, TAKES))
        .collect();
    let mut writes =
        held.iter().filter(|it| it.target().is_some_and(|it| !it.is_declared && !it.is_rebound));
    // One that reads and then writes shows a race best.
    let changes = writes.clone().find(|it| !it.has("=")).or_else(|| writes.next());
    let action = changes.or(held.iter().find(|it| it.kind() != StatementKind::Throw))?;
    let manner = match releases.len() {
        _ if is_deferred => "deferred",
        _ if is_scoped(taken) || has_guards => "scoped",
        0 => "kept",
        _ => "manual",
    };
    Some(Lead {
        ask: Ask::VivaLock { lock: taken.quote().trim_end_matches(':').to_owned() },
        topic: Topic::Concurrency,
        worth: 48 + 6 * i32::from(changes.is_some()),
        anchor: taken.head_lines(),
        points: vec![
            (Expect::PointRace { action: action.quote() }, action.line()),
            (Expect::PointGuarded { action: action.quote() }, action.line()),
            (
                Expect::PointRelease { manner, count: releases.len() },
                releases.first().map_or(taken.line(), |it| it.line()),
            ),
        ],
    })
}

pub(super) fn spawn(function: &Function) -> Option<Lead> {
    let joins = |it: Statement| {
        it.has("gather") && it.has("asyncio") || it.has("Promise") && it.has("all allSettled")
    };
    let starts = |it: Statement| {
        it.starts(function.part.rules().spawn_word)
            || function
                .calls_in(it.head_lines())
                .any(|call| among(&call.name, STARTS) && it.has(&call.name))
    };
    let start =
        function.all().find(|it| !it.kind().is_compound() && (starts(*it) || joins(*it)))?;
    let started = start.target().map(|it| it.name());
    let is_wait = |it: &Statement| {
        let names_it = it.index == start.index || started.is_some_and(|name| it.has(name));
        // Texts and paths are joined too, but always with something.
        let waits = |call: &Call| match &*call.name {
            "join" | "Join" => call.arguments == 0 || call.receiver.as_deref() == started,
            "result" | "get" | "recv" => started.is_some() && call.receiver.as_deref() == started,
            name => {
                name_words(name).iter().any(|it| among(it, "wait waitpid"))
                    || name == "pthread_join"
            }
        };
        function.calls_in(it.head_lines()).any(waits) || it.has("<-") || names_it && it.has("await")
    };
    let waits = [start].into_iter().chain(function.after(start)).find(is_wait);
    let (manner, next) = match waits {
        _ if joins(start) => ("joins", start),
        Some(wait) => ("waits", wait),
        None => ("goes", start),
    };
    Some(Lead {
        ask: Ask::VivaSpawn { start: start.quote() },
        topic: Topic::Concurrency,
        worth: 50,
        anchor: start.head_lines(),
        points: vec![
            (Expect::PointMeanwhile { manner, next: next.quote() }, next.line()),
            (Expect::PointShared { start: start.quote() }, start.line()),
            (Expect::PointLostError, start.line()),
        ],
    })
}
