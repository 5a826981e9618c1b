//! Which analyses give way where storage is short, and what a set of texts then lacks.

use std::cmp::Reverse;

use crate::{Key, Kind, Project, Texts};

/// What is missing from a project's texts. The student's words never are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    /// Some analyses. The words open on the newest that is left.
    SomeAnalyses,
    /// Every analysis of a project. Its words open once its folder is read again.
    AllAnalyses,
}

impl Lack {
    /// The worst among the projects in `texts`.
    pub fn of(texts: &Texts) -> Option<Self> {
        let lack = |project: Project| {
            let is_held = |key: &String| texts.contains_key(key);
            match snapshots(&project).filter(is_held).count() {
                0 => Some(Self::AllAnalyses),
                held => (held < project.analyses.len()).then_some(Self::SomeAnalyses),
            }
        };
        projects(texts).filter_map(lack).max()
    }
}

/// `bulky` with the most needed first: each project's latest analysis, then its earlier ones from
/// the newest back, and then all else. An analysis that no project lists yet is the newest of all.
pub fn by_need(bulky: Texts, projects_texts: &Texts) -> Vec<(String, String)> {
    let known: Vec<_> = projects(projects_texts).collect();
    let rank = |key: &String| {
        let listed = known.iter().find_map(|project| {
            let age = snapshots(project).rev().position(|it| it == *key)?;
            Some((1 + age, Reverse(project.analysed())))
        });
        let is_snapshot = key.starts_with(Kind::Snapshot.prefix());
        (!is_snapshot, !key.starts_with(Kind::Sent.prefix()), listed)
    };
    let mut bulky: Vec<_> = bulky.into_iter().collect();
    bulky.sort_by_cached_key(|(key, _)| rank(key));
    bulky
}

fn projects(texts: &Texts) -> impl Iterator<Item = Project> {
    texts.iter().filter_map(|(key, text)| {
        let key = Key::parse(key).filter(|key| key.kind == Kind::Project)?;
        Project::read(&key.project, text).ok()
    })
}

/// Oldest first.
fn snapshots(project: &Project) -> impl DoubleEndedIterator<Item = String> {
    project.analyses.iter().map(|it| Kind::Snapshot.key(&project.id, it.snapshot.as_str()))
}

#[cfg(test)]
mod tests {
    use learntrace_base::Time;

    use super::*;

    /// The project `p`, analysed as each of `analyses` in turn, with the snapshots in `held`.
    fn texts(analyses: &[&str], held: &[&str]) -> Texts {
        let mut project = Project::new("p".into());
        for snapshot in analyses {
            project.add((*snapshot).into(), Time::from_millis(1).unwrap(), Default::default());
        }
        let held = held.iter().map(|it| (format!("snapshot/p/{it}"), String::new()));
        held.chain([("project/p/".to_owned(), project.to_json())]).collect()
    }

    #[test]
    fn the_newest_analysis_is_the_last_to_give_way_whatever_its_name() {
        let known = texts(&["a", "z", "m"], &[]);
        let keys = [
            "index/p/x",
            "sent/p/1",
            "snapshot/p/a",
            "snapshot/p/m",
            "snapshot/p/y",
            "snapshot/p/z",
        ];
        let order = by_need(keys.map(|key| (key.to_owned(), String::new())).into(), &known);
        assert_eq!(
            Vec::from_iter(order.iter().map(|(key, _)| key.as_str())),
            [
                "snapshot/p/y",
                "snapshot/p/m",
                "snapshot/p/z",
                "snapshot/p/a",
                "sent/p/1",
                "index/p/x"
            ]
        );
    }

    #[test]
    fn a_missing_analysis_is_noticed() {
        let lack = |held| Lack::of(&texts(&["a", "b"], held));
        assert_eq!(lack(&["a", "b"]), None);
        assert_eq!(lack(&["b"]), Some(Lack::SomeAnalyses));
        assert_eq!(lack(&[]), Some(Lack::AllAnalyses));
    }
}
