//! The exchanges of a conversation that may be episodes: where its code is in the project or is not,
//! and where the student's next turn pushes back. Only tokens and words tell, and never the time.

use learntrace_base::{Excerpt, ExcerptKind, Line, Order, Phrase, Role, shorten};
use learntrace_chats::{Chat, CodeBlock, CodeIndex, Fate, Reaction, Speaker, Turn};
use learntrace_journal::{Episode, OwnCitation};
use learntrace_protocol::{Passage, Prospect};
use learntrace_record::Dossier;
use learntrace_render::Masker;
use learntrace_words::Words;

use crate::project::Project;

const MOST_PROSPECTS: usize = 8;
/// Of the student's files. The index takes about eight times as much.
const COMPARED_BYTES: usize = 4 << 20;
const PROPOSAL_CHARACTERS: usize = 2400;
const VERSIONS_SEARCHED: usize = 40;

/// The student's files, each as the event that cites it has it.
#[derive(Default)]
struct Files {
    excerpts: Vec<Excerpt>,
    texts: Vec<String>,
    /// Only then can code be said not to be in them.
    is_whole: bool,
}

pub async fn find(
    passages: &[Passage],
    project: Option<&Project>,
    (dossier, mask): (&Dossier<'_>, &Masker),
    words: &Words,
) -> Vec<Prospect> {
    let turn = |it: &Passage| Turn {
        speaker: it.by_student.map(|is| if is { Speaker::Student } else { Speaker::Assistant }),
        text: it.text.clone(),
    };
    let chat = Chat { turns: passages.iter().map(turn).collect(), ..Chat::default() };
    let answers = (0..passages.len()).filter(|at| passages[*at].by_student == Some(false));
    let blocks = Vec::from_iter(answers.map(|at| (at, chat.turns[at].code_blocks())));
    let files = match project.filter(|_| blocks.iter().any(|it| !it.1.is_empty())) {
        Some(project) => Files::read(project, dossier, mask).await,
        None => Files::default(),
    };
    let named = files.excerpts.iter().zip(&files.texts);
    let index = CodeIndex::new(&mut named.map(|(excerpt, text)| (&*excerpt.path, &**text)));
    let reactions = chat.reactions();

    let prospect = |(at, blocks): &(usize, Vec<CodeBlock>)| {
        let reaction = reactions.iter().find(|it| it.0 == at + 1).map(|it| it.1);
        let fates = blocks.iter().map(|it| (index.fate(it), it));
        let code = fates
            .filter(|it| it.0 != Fate::TooSmall)
            .max_by_key(|it| (interest(&it.0), it.1.text.len()));
        let fate =
            code.as_ref().map(|it| &it.0).filter(|it| files.is_whole || **it != Fate::Absent);
        let worth = fate.map_or(0, interest) + reaction.map_or(0, force);
        let seen =
            Vec::from_iter(fate.and_then(of_fate).into_iter().chain(reaction.map(of_reaction)));

        let asked = passages[..*at].last().filter(|it| it.by_student == Some(true));
        let turn = &chat.turns[*at];
        let text = if code.is_some() { turn.around_code() } else { turn.text.clone() };
        let answer = Passage { text: text.replace("**", ""), ..passages[*at].clone() };
        let turns = asked.into_iter().chain([&answer]).chain(reaction.map(|_| &passages[at + 1]));
        let prospect = Prospect {
            seen: words.joined(seen.iter().map(|it| words.say(it))),
            day: answer.day.clone(),
            turns: turns.filter(|it| !it.text.is_empty()).map(Passage::kept).collect(),
            proposal: code
                .as_ref()
                .map(|it| shorten(it.1.text.trim_end(), PROPOSAL_CHARACTERS))
                .unwrap_or_default(),
            found: fate.and_then(|it| files.cite(it)),
        };
        (worth > 0).then_some((worth, prospect))
    };
    let mut prospects = Vec::from_iter(blocks.iter().filter_map(prospect));
    prospects.order_by_key(|it| std::cmp::Reverse(it.0));
    let mut prospects = Vec::from_iter(prospects.into_iter().take(MOST_PROSPECTS).map(|it| it.1));
    for prospect in &mut prospects {
        if let (Some(cited), Some(project)) = (prospect.found.take(), project) {
            prospect.found = Some(at_first(cited, project, dossier, mask).await);
        }
    }
    prospects
}

/// Code that was changed shows the most judgement. Most that is absent was never meant to be used.
fn interest(fate: &Fate) -> u8 {
    match fate {
        Fate::Changed { .. } => 5,
        Fate::Kept { .. } => 3,
        Fate::Absent => 1,
        Fate::TooSmall => 0,
    }
}

fn force(reaction: Reaction) -> u8 {
    match reaction {
        Reaction::PushesBack => 5,
        Reaction::ReportsError => 3,
        Reaction::AsksAgain => 2,
    }
}

fn of_fate(fate: &Fate) -> Option<Phrase> {
    match fate {
        Fate::Kept { path, .. } => Some(Phrase::new("prospect-kept").with("path", &**path)),
        Fate::Changed { path, .. } => Some(Phrase::new("prospect-changed").with("path", &**path)),
        Fate::Absent => Some(Phrase::new("prospect-absent")),
        Fate::TooSmall => None,
    }
}

fn of_reaction(reaction: Reaction) -> Phrase {
    Phrase::new(match reaction {
        Reaction::PushesBack => "prospect-pushes-back",
        Reaction::ReportsError => "prospect-reports-error",
        Reaction::AsksAgain => "prospect-asks-again",
    })
}

/// The same lines as the commit that brought them has them, and not the file's last commit.
async fn at_first(
    mut cited: OwnCitation,
    project: &Project,
    dossier: &Dossier<'_>,
    mask: &Masker,
) -> OwnCitation {
    let path = cited.path.clone();
    let changes = dossier.snapshot.commits().filter(|it| it.own && it.on_head);
    let changes = changes.filter(|it| it.files.iter().any(|it| it.path == path));
    for commit in changes.take(VERSIONS_SEARCHED) {
        let earlier = OwnCitation { event: commit.id.clone(), ..cited.clone() };
        let Ok(whole) = crate::citing::whole(earlier.excerpt(), project, dossier, mask).await
        else {
            break;
        };
        let is_same = |run: &&[Line]| run.iter().zip(&cited.lines).all(|(a, b)| a.text == b.text);
        let Some(run) = whole.lines.windows(cited.lines.len().max(1)).find(is_same) else { break };
        cited = OwnCitation { lines: run.to_vec(), ..earlier };
    }
    cited
}

impl Files {
    async fn read(project: &Project, dossier: &Dossier<'_>, mask: &Masker) -> Self {
        let (mut files, mut bytes) = (Self { is_whole: true, ..Self::default() }, 0);
        for (path, event) in dossier.snapshot.own_files() {
            if Role::of(path) == Role::Document {
                continue;
            } else if bytes > COMPARED_BYTES {
                return Self { is_whole: false, ..files };
            }
            let (event_id, path) = (event.clone(), path.to_owned());
            let blank = Excerpt { event_id, path, kind: ExcerptKind::Text, lines: Vec::new() };
            let Ok(excerpt) = crate::citing::whole(blank, project, dossier, mask).await else {
                files.is_whole = false;
                continue;
            };
            let text = Vec::from_iter(excerpt.lines.iter().map(|it| &*it.text)).join("\n");
            bytes += text.len();
            files.texts.push(text);
            files.excerpts.push(excerpt);
        }
        files
    }

    fn cite(&self, fate: &Fate) -> Option<OwnCitation> {
        let (Fate::Kept { path, lines } | Fate::Changed { path, lines }) = fate else {
            return None;
        };
        let whole = self.excerpts.iter().find(|it| it.path == *path)?;
        let (candidate, event) = (Episode::named("").id, whole.event_id.clone());
        let blank = OwnCitation {
            candidate,
            event,
            path: String::new(),
            kind: whole.kind,
            lines: Vec::new(),
        };
        Some(blank.showing(whole, (*lines.start(), *lines.end())))
    }
}
