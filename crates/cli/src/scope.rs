//! What a run would read: from the options, and shown to the student before it is.

use std::io;

use learntrace_base::{Encoding, Notice, Phrase, file_name};
use learntrace_journal::Bounds;
use learntrace_protocol::{Access, Consent, Offer, SessionRef, Undecoded, named_author};
use learntrace_workspace::Choices;

use crate::{
    arguments::Reading,
    shell::{Shell, harmless, print},
};

/// The options come first, then a course brief's `bounds`, and then the `choices` of earlier runs.
pub fn consent(
    shell: &mut Shell,
    offer: &Offer,
    choices: &Choices,
    reading: Reading,
    bounds: Bounds,
) -> Result<Consent, Notice> {
    let paths = |typed: Vec<String>| -> Vec<String> {
        typed
            .iter()
            .map(|path| path.replace('\\', "/").trim_start_matches("./").to_owned())
            .collect()
    };
    let [documents, logs, skipped, own] =
        [reading.document, reading.test_log, reading.skip, reading.own_file].map(paths);
    let mut consent = choices.consent(offer);
    let is_session =
        |path: &str, (session, _): &(SessionRef, _)| file_name(session.path()) == file_name(path);
    let is_offered = |path: &String| {
        let mut offered = offer.documents.iter().chain(&offer.test_logs).map(|it| &it.path);
        offered.any(|it| it == path)
            || consent.documents.iter().chain(&consent.test_logs).any(|it| it == path)
            || consent.sessions.iter().any(|it| is_session(path, it))
    };
    for path in skipped.iter().filter(|path| !is_offered(path)) {
        shell.warn(&shell.engine.voices().view(&Notice {
            file: Some(path.clone()),
            cause: Phrase::new("terminal-not-skippable"),
        }));
    }
    consent.sessions.retain(|it| !skipped.iter().any(|path| is_session(path, it)));
    for (ticked, added, other) in
        [(&mut consent.documents, &documents, &logs), (&mut consent.test_logs, &logs, &documents)]
    {
        ticked.retain(|path| ![added, other, &skipped].iter().any(|list| list.contains(path)));
        ticked.extend(added.iter().cloned());
    }
    if let Some(path) = own.iter().find(|path| !offer.source_files.contains(path)) {
        return Err(Notice { file: Some(path.clone()), cause: Phrase::new("terminal-not-source") });
    } else if !own.is_empty() {
        consent.own_only(&offer.source_files, &own);
    }
    for (typed, is_own) in [(reading.mine, true), (reading.not_mine, false)] {
        for path in paths(typed) {
            let folder = format!("{}/", path.trim_end_matches('/'));
            let within =
                offer.source_files.iter().filter(|it| **it == path || it.starts_with(&folder));
            if within.inspect(|it| consent.corrections.set(it, None)).count() == 0 {
                return Err(Notice { file: Some(path), cause: Phrase::new("terminal-not-source") });
            }
            consent.corrections.set(&path, Some(is_own));
        }
    }
    let metadata = reading
        .session
        .iter()
        .filter(|path| !reading.full_read.contains(path))
        .map(|path| (path, Access::Metadata));
    for (path, access) in
        metadata.chain(reading.full_read.iter().map(|path| (path, Access::FullRead)))
    {
        let place = shell.place(path)?;
        // A file that is named again is read again, as far as is now allowed.
        let again = consent.sessions.iter_mut().filter(|it| is_session(&place.path, it));
        again.filter(|it| matches!(it.0, SessionRef::Kept(_))).for_each(|it| it.1 = access);
        consent.sessions.push((SessionRef::Attached(place), access));
    }
    consent.other_branches |= reading.all;
    consent.authors =
        Some(reading.author).filter(|authors| !authors.is_empty()).or(consent.authors);
    let before = consent.bounds;
    consent.bounds = Bounds {
        starter_commit: reading.starter.or(bounds.starter_commit).or(before.starter_commit),
        folder: reading.folder.or(bounds.folder).or(before.folder),
        from: reading.from.map(|day| day.to_string()).or(bounds.from).or(before.from),
        to: reading.to.map(|day| day.to_string()).or(bounds.to).or(before.to),
    };
    Ok(consent)
}

pub fn show(shell: &Shell, offer: &Offer, consent: &Consent, choices: &Choices) {
    const LISTED: usize = 20;
    let offered = || offer.documents.iter().chain(&offer.test_logs).map(|file| &file.path);
    let is_new = |path: &String| {
        choices.ticks.as_ref().is_some_and(|it| it.is_new(path)) && offered().any(|it| it == path)
    };
    let list = |code: &str, paths: &[String]| {
        if !paths.is_empty() {
            shell.say(&Phrase::new(code).with("count", paths.len()));
            let mut paths = paths.to_vec();
            paths.sort_by_key(|path| !is_new(path));
            for path in paths.iter().take(LISTED) {
                let mark = if is_new(path) {
                    shell.text(&Phrase::new("terminal-new"))
                } else {
                    String::new()
                };
                print(&format!("    {}\n", format!("{} {mark}", harmless(path)).trim_end()));
            }
            print(if paths.len() > LISTED { "    …\n" } else { "" });
        }
    };
    let sessions = |wanted: Access| -> Vec<String> {
        let named = consent.sessions.iter().filter(|(_, access)| *access == wanted);
        let mut named: Vec<_> = named.map(|(session, _)| session.path().to_owned()).collect();
        named.sort();
        named.dedup();
        named
    };
    let (metadata, full) = (sessions(Access::Metadata), sessions(Access::FullRead));
    let is_named = |path: &String| metadata.iter().chain(&full).any(|name| name == file_name(path));
    let unused: Vec<_> = offer
        .sessions
        .iter()
        .map(|file| file.path.clone())
        .filter(|path| !is_named(path))
        .collect();

    shell.say(&Phrase::new("terminal-scope").with("project", &*offer.name));
    if consent.git {
        shell.say(&Phrase::new("terminal-scope-git"));
    }
    list("terminal-scope-documents", &consent.documents);
    list("terminal-scope-logs", &consent.test_logs);
    let own = offer.source_files.iter().filter(|it| consent.takes_file(it));
    list("terminal-scope-own", &Vec::from_iter(own.cloned()));
    list("terminal-scope-metadata", &metadata);
    list("terminal-scope-full", &full);
    list("terminal-scope-unused", &unused);
    if choices.ticks.is_some() {
        let is_taken =
            |path: &&String| consent.documents.contains(path) || consent.test_logs.contains(path);
        let waiting = offered().filter(|it| is_new(it) && !is_taken(it));
        list("terminal-scope-new", &Vec::from_iter(waiting.cloned()));
        let bounds = &consent.bounds;
        let starter = bounds.starter_commit.as_ref().map(|it| it.chars().take(12).collect());
        let set = [
            ("--starter", &starter),
            ("--folder", &bounds.folder),
            ("--from", &bounds.from),
            ("--to", &bounds.to),
        ];
        let set = set
            .into_iter()
            .filter_map(|(option, value)| Some(format!("{option} {}", value.as_ref()?)));
        let flags = [("--author …", consent.authors.is_some()), ("--all", consent.other_branches)];
        let flags =
            flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.to_owned());
        list("terminal-scope-options", &Vec::from_iter(flags.chain(set)));
        shell.say(&Phrase::new("terminal-remembered"));
    }
}

/// Shows how the files would read in each encoding, and where it `may_ask`, asks which is right.
pub fn encoding(shell: &Shell, undecoded: &Undecoded, may_ask: bool) -> Option<Encoding> {
    let about =
        |code| Phrase::new(code).with("count", undecoded.count).with("path", &*undecoded.path);
    shell.say(&about("terminal-undecoded"));
    for (encoding, lines) in &undecoded.previews {
        let line = lines.first().map_or("", String::as_str);
        print(&format!("    {:<13} {}\n", String::from(*encoding), harmless(line)));
    }
    if !may_ask {
        shell.warn(
            &shell
                .engine
                .voices()
                .view(&Notice { file: None, cause: about("terminal-undecoded-skipped") }),
        );
        return None;
    }
    print(&(shell.text(&Phrase::new("terminal-ask-encoding")) + " "));
    typed_line().trim().parse().ok()
}

/// Typed authors as they are stored, so that no name or address is.
pub fn hashed(authors: &mut Option<Vec<String>>) {
    let typed = authors.iter_mut().flatten().filter(|it| !it.starts_with("named-"));
    typed.for_each(|author| *author = named_author(author).to_string());
}

fn typed_line() -> String {
    io::stdin().lines().next().and_then(Result::ok).unwrap_or_default()
}

/// Anything but a yes is a no, the end of the input included.
pub fn ask(shell: &Shell) -> Result<(), Notice> {
    print(&(shell.text(&Phrase::new("terminal-ask")) + " "));
    let is_yes = matches!(typed_line().trim().to_lowercase().as_str(), "y" | "yes" | "是");
    is_yes
        .then_some(())
        .ok_or_else(|| Notice { file: None, cause: Phrase::new("terminal-declined") })
}
