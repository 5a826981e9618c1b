//! What the student can cite in an answer: a commit by its hash, or a file by its name.

use learntrace_base::{Excerpt, ExcerptKind, Notice, Order};
use learntrace_journal::OwnCitation;
use learntrace_protocol::{CitationOffer, Part, ProjectRef, ReadBack};
use learntrace_record::{Dossier, Fact};
use learntrace_render::Masker;

use crate::{Desk, Engine, EngineCause, project::Project};

const SHORT_HASH: usize = 7;
const MOST_OFFERS: usize = 8;

impl Desk {
    /// One for each of the student's own commits and files that `answer` names, in its order.
    pub fn citation_offers(&self, answer: &str) -> Vec<CitationOffer> {
        let (snapshot, text) = (self.dossier().snapshot, answer.replace('\\', "/").to_lowercase());
        let mut offers = Vec::new();
        let words = text.split(|it: char| !it.is_ascii_alphanumeric());
        for word in words.filter(|it| it.len() >= SHORT_HASH) {
            let mut meant = snapshot.commits().filter(|it| it.commit.starts_with(word));
            let (Some(commit), None) = (meant.next().filter(|it| it.own), meant.next()) else {
                continue;
            };
            let mut files =
                Vec::from_iter(commit.files.iter().filter(|it| snapshot.is_citable(it)));
            files.order_by_key(|it| it.role != learntrace_base::Role::Source);
            let offer = CitationOffer {
                name: commit.commit.chars().take(SHORT_HASH).collect(),
                event: commit.id.clone(),
                paths: files.into_iter().map(|it| it.path.clone()).collect(),
                kind: ExcerptKind::Diff,
            };
            offers.push((text.find(word), offer));
        }
        for (path, event) in snapshot.own_files() {
            let Some(at) = named_at(&text, &path.to_lowercase()) else { continue };
            let (name, event) = (path.to_owned(), event.clone());
            let paths = vec![name.clone()];
            offers.push((Some(at), CitationOffer { name, event, paths, kind: ExcerptKind::Text }));
        }
        offers.order_by_key(|it| it.0);
        let mut distinct = Vec::new();
        for (_, offer) in offers {
            let is_new = distinct.len() < MOST_OFFERS && !distinct.contains(&offer);
            distinct.extend(is_new.then_some(offer));
        }
        distinct
    }

    /// The student's files whose paths hold `query`.
    pub fn own_files(&self, query: &str) -> Vec<String> {
        let (files, query) = (self.dossier().snapshot.own_files(), query.trim().to_lowercase());
        files
            .into_keys()
            .filter(|it| it.to_lowercase().contains(&query))
            .map(str::to_owned)
            .collect()
    }
}

/// Where `text` has the file's name, or more of the end of its path, as a word of its own.
fn named_at(text: &str, path: &str) -> Option<usize> {
    let is_joined = |it: char| it.is_ascii_alphanumeric() || "_-".contains(it);
    let starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
    let mut found = starts.flat_map(|start| text.match_indices(&path[start..]));
    let stands_alone = |(at, name): &(usize, &str)| {
        let (before, after) = (&text[..*at], &text[at + name.len()..]);
        let before = before.strip_suffix("./").unwrap_or(before);
        !before.ends_with(|it| is_joined(it) || it == '/')
            && !before.strip_suffix('.').is_some_and(|it| it.ends_with(is_joined))
            && !after.strip_prefix('.').unwrap_or(after).starts_with(is_joined)
    };
    found.find(stands_alone).map(|(at, _)| at)
}

impl Engine {
    /// The file or the change from which `citation` takes its lines, whole and masked.
    pub async fn citable_lines(
        &mut self,
        project: &ProjectRef,
        citation: &OwnCitation,
    ) -> Result<Excerpt, Notice> {
        let project = self.project(project).await?;
        let dossier = self.desk()?.dossier();
        whole(citation.excerpt(), &project, &dossier, &Masker::of(&dossier)).await
    }
}

/// `part` with all the lines of its file or change, masked.
pub(crate) async fn whole(
    part: Excerpt,
    project: &Project,
    dossier: &Dossier<'_>,
    mask: &Masker,
) -> Result<Excerpt, Notice> {
    let (snapshot, path) = (dossier.snapshot, &part.path);
    let lines = match dossier.fact(&part.event_id) {
        Some(Fact::GitCommit(commit))
            if commit.files.iter().any(|it| it.path == *path && snapshot.is_citable(it)) =>
        {
            let what = ReadBack {
                commit: commit.commit.clone(),
                path: path.clone(),
                diff: part.kind == ExcerptKind::Diff,
                part: Part::Lines(1, u32::MAX),
            };
            project.read_back(&what).await?.lines
        }
        _ if snapshot.own_files().get(path.as_str()) == Some(&&part.event_id) => {
            project.lines_in_folder(path).await?
        }
        _ => return Err(Notice::general(EngineCause::EventUnknown)),
    };
    Ok(mask.excerpt(&Excerpt { lines, ..part }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_named_by_the_end_of_its_path_and_by_no_other_name() {
        let is_named = |text| named_at(text, "src/shop/cart.js").is_some();
        for text in ["see cart.js.", "在cart.js里", "`shop/cart.js:12`", "(./src/shop/cart.js)"] {
            assert!(is_named(text), "{text}");
        }
        for text in ["cart", "cart.json", "my_cart.js", "old/cart.js", "cart.js.map", "a.cart.js"] {
            assert!(!is_named(text), "{text}");
        }
    }
}
