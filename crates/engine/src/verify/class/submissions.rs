//! Cuts a class's tree into what each student or team handed in.

use std::collections::BTreeMap;

use learntrace_base::{Order, among, join, set_of};

use super::{
    names::{Prefix, names_in, numbers_in, spellings},
    tree::{Kind, Node, extension},
};
use crate::verify::HandIn;

pub struct Submission<'t> {
    pub path: String,
    /// The name that the course site gives it, if a site's prefix holds it together.
    pub site_name: Option<String>,
    /// Everything in it, each folder before its children.
    pub nodes: Vec<&'t Node>,
}

impl<'t> Submission<'t> {
    pub fn records(&self) -> impl Iterator<Item = (&'t Node, &'t HandIn)> {
        records(&self.nodes)
    }

    pub fn repositories(&self) -> impl Iterator<Item = &'t Node> {
        self.nodes.iter().copied().filter(|node| node.is_repository())
    }

    /// Its repositories, or else the one folder that holds its code.
    pub fn projects(&self) -> Vec<&'t Node> {
        let repositories = Vec::from_iter(self.repositories());
        if repositories.is_empty() { Vec::from_iter(self.code_folder()) } else { repositories }
    }

    fn code_folder(&self) -> Option<&'t Node> {
        let has_code = |it: &&Node| it.source().is_some() && it.all().iter().any(|it| it.is_code());
        let mut folder = self.nodes.iter().copied().find(has_code)?;
        while !folder.children.iter().any(Node::is_code)
            && let [only] = Vec::from_iter(folder.children.iter().filter(has_code))[..]
        {
            folder = only;
        }
        Some(folder)
    }
}

pub async fn of(top: &Node) -> Vec<Submission<'_>> {
    let nodes = top.all();
    let is_one_project = match top.is_repository() {
        true => nodes.iter().filter(|it| it.is_repository()).count() < 3 && !has_prefixes(top),
        false => {
            students(&nodes) < 2
                && !nodes.iter().any(|it| it.is_repository())
                && is_cited_folder(top).await
        }
    };
    if is_one_project {
        return vec![Submission { path: String::new(), site_name: None, nodes }];
    }
    let (mut submissions, mut waiting) = (Vec::new(), vec![top]);
    while let Some(folder) = waiting.pop() {
        let mut groups = BTreeMap::<_, Submission>::new();
        let is_alone = folder.children.iter().filter(|it| !is_class_paper(it)).count() == 1;
        for (child, prefix) in folder.children.iter().zip(prefixes(folder)) {
            if prefix.is_none() && is_class_paper(child) {
                continue;
            }
            if prefix.is_none() && holds_several(child, is_alone).await {
                waiting.push(child);
                continue;
            }
            let (key, path, site_name) = match prefix {
                Some(Prefix { text, name, .. }) => {
                    (text.clone(), join(&folder.path, &text), Some(name))
                }
                None => (child.stem().to_owned(), child.path.clone(), None),
            };
            let group =
                groups.entry(key).or_insert(Submission { path, site_name, nodes: Vec::new() });
            group.nodes.extend(child.all());
        }
        submissions.extend(groups.into_values());
    }
    submissions.order_by(|one, other| one.path.cmp(&other.path));
    submissions
}

/// A roster, a brief, a file manager's litter, or an appendix, which its record has taken in.
fn is_class_paper(node: &Node) -> bool {
    let is_appendix = matches!(node.kind, Kind::Record(..)) && node.record().is_none();
    is_appendix
        || matches!(node.kind, Kind::File)
            && among(&extension(&node.name), "csv xls xlsx json ini db")
}

/// For each child. Other files are named like Canvas's too, so one name alone does not show it.
fn prefixes(folder: &Node) -> Vec<Option<Prefix>> {
    let canvas = Vec::from_iter(folder.children.iter().map(|child| Prefix::canvas(&child.name)));
    let named =
        folder.children.iter().zip(&canvas).filter_map(|(child, it)| Some((child, it.as_ref()?)));
    let handed_in = Vec::from_iter(named.filter(|(child, _)| !matches!(child.kind, Kind::File)));
    let owners = set_of(
        handed_in.iter().map(|(_, it)| if it.name.is_empty() { &it.text } else { &it.name }),
    );
    // Under one prefix, each file has an id of its own, which is no student's number.
    let files = set_of(handed_in.iter().map(|(_, it)| it.file.as_str()));
    let inside = Vec::from_iter(handed_in.iter().flat_map(|(child, _)| child.all()));
    let is_canvas = owners.len() > 1
        || files.len() == handed_in.len()
            && students(&inside) > 0
            && !records(&inside).any(|(_, it)| files.contains(it.student_number.as_str()));
    let prefix = |(child, canvas): (&Node, Option<Prefix>)| {
        Prefix::moodle(&child.name).or(canvas.filter(|_| is_canvas))
    };
    folder.children.iter().zip(canvas).map(prefix).collect()
}

/// Whether a course site's download lies in `node`, outside any project.
fn has_prefixes(node: &Node) -> bool {
    let is_open =
        |it: &&Node| matches!(it.kind, Kind::Folder(_)) && !it.children.iter().any(Node::is_code);
    prefixes(node).iter().any(Option::is_some)
        || node.children.iter().filter(is_open).any(has_prefixes)
}

/// Whether a folder is a part of the class, and not one submission. `is_alone` says that it has no sibling.
async fn holds_several(node: &Node, is_alone: bool) -> bool {
    if !matches!(node.kind, Kind::Folder(_)) {
        return false;
    }
    let nodes = node.all();
    let repositories = nodes.iter().filter(|it| it.is_repository()).count();
    let has_record = node.children.iter().any(|it| it.record().is_some());
    if repositories == 0 && is_cited_folder(node).await {
        return false;
    }
    if !node.children.iter().any(Node::is_code) && (!has_record || is_alone) && has_prefixes(node) {
        return true;
    }
    match students(&nodes) {
        0 | 1 if has_record => {
            let has_several =
                repositories > 1 || node.children.iter().filter(|it| is_bundle(it)).count() > 1;
            is_alone && has_several && !bears_a_name(node, &nodes)
        }
        0 | 1 => repositories > 1 || is_alone && !node.children.iter().any(Node::is_code),
        // Git's commits can say whose a project is. Without them, only the folder can.
        _ => is_alone || repositories > 0 || !is_team_folder(node),
    }
}

/// Several records beside one project, which is named after none of them.
fn is_team_folder(node: &Node) -> bool {
    let [project] = Vec::from_iter(node.children.iter().filter(|it| is_bundle(it)))[..] else {
        return false;
    };
    !bears_a_name(project, &node.all()) && prefixes(node).iter().all(Option::is_none)
}

/// A folder or an archive.
fn is_bundle(node: &Node) -> bool {
    node.source().is_some() || node.unopened().is_some()
}

/// Whether `node` is named after the student of any record in `nodes`.
fn bears_a_name(node: &Node, nodes: &[&Node]) -> bool {
    let (names, numbers) = (names_in(node.stem()), numbers_in(node.stem()));
    records(nodes).any(|(_, record)| {
        numbers.contains(&record.student_number.to_lowercase())
            || !names.is_disjoint(&spellings(&record.name))
    })
}

/// Whether a folder holds a record together with most of the files that the record cites.
async fn is_cited_folder(node: &Node) -> bool {
    let (Some(source), Some(record)) = (node.source(), node.children.iter().find_map(Node::record))
    else {
        return false;
    };
    let paths = record.paths();
    let held = source.sizes(&paths).await.iter().flatten().count();
    // One file alone may be the teacher's README.
    2 * held > paths.len() && (held > 1 || node.children.iter().any(Node::is_code))
}

fn records<'t>(nodes: &[&'t Node]) -> impl Iterator<Item = (&'t Node, &'t HandIn)> {
    nodes.iter().filter_map(|node| Some((*node, node.record()?)))
}

/// How many people's records there are. A working record, which often has no name, adds nobody.
fn students(nodes: &[&Node]) -> usize {
    let (working, handed_in): (Vec<_>, Vec<_>) =
        records(nodes).partition(|(node, _)| super::is_working(&node.path));
    let people = set_of(handed_in.into_iter().map(|(node, record)| {
        match (record.name.as_str(), record.student_number.as_str()) {
            ("", "") => (node.path.rsplit_once('.').map_or("", |it| it.0), ""),
            person => person,
        }
    }));
    if people.is_empty() { working.len() } else { people.len() }
}
