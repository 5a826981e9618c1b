//! What an examiner would notice, where nothing else in the project answers it.

use learntrace_base::{Order, Phrase, among};
use learntrace_reading::name_words;
use learntrace_system::Route;

use super::themes::Theme;
use crate::{
    Ground, Question, Wish,
    find::{
        Fault, Prospect, Sighting,
        says::{Ask, Expect},
    },
    topic::Topic,
};

const HASHES: &str = "bcrypt argon2 scrypt pbkdf2 md5 sha1 sha256 sha-256 passwordencoder \
    make_password objects.create_user( django.contrib.auth.models";
const TRANSACTIONS: &str = "transaction atomic commit rollback savechanges batch";
/// A function that has one of these may well check its caller itself.
const CHECKS: &str = "session token jwt auth principal currentuser current_user req.user request.user \
    loginuser threadlocal context.get permission role admin cookie";
/// What has to be open to all.
const PUBLIC: &str = "login logout signin signup sign register forgot forget reset verify callback \
    webhook notify captcha code refresh contact subscribe auth token admin";

/// What is done to another user, or undone, whose id the request has to bring.
const ON_OTHERS: &str = "ban kick block blacklist invite promote demote mute";

/// Code under a path with one of these never serves a user.
const STAGED: &str =
    "mock mocks fake stub seed seeds seeder seeders fixture fixtures migration migrations";

impl Ground {
    /// One for each kind of fault, the gravest first, with the ideas that it leaves nothing to ask of.
    pub(super) fn noticed(&self, themes: &[Theme], wish: &Wish) -> Vec<(Question, &'static str)> {
        let mut sightings = self.sightings.clone();
        sightings.extend(self.system.routes.iter().filter_map(|it| self.unguarded(it)));
        let is_on_topic = |it: &Sighting| themes.iter().any(|theme| theme.path == it.path);
        let is_staged = |path: &str| name_words(path).iter().any(|it| among(it, STAGED));
        sightings.retain(|it| wish.holds(&it.path) && !is_staged(&it.path));
        sightings.order_by_key(|it| (it.fault, !is_on_topic(it)));
        let mut questions = Vec::new();
        for alike in sightings.chunk_by(|a, b| a.fault == b.fault) {
            if alike[0].fault == Fault::PlainPassword && self.hashes_passwords() {
                continue;
            }
            let covered = match alike[0].fault {
                Fault::PlainPassword | Fault::FastHash => "hashing",
                Fault::SplicedSql => "query-building",
                Fault::NoTransaction => "in-step",
                _ => "",
            };
            let question = alike.iter().find_map(|it| self.on_sighting(it, is_on_topic(it)));
            questions.extend(question.map(|it| (it, covered)));
        }
        questions
    }

    fn on_sighting(&self, sighting: &Sighting, is_on_topic: bool) -> Option<Question> {
        let Sighting { fault, path, line, quote, other } = sighting.clone();
        let (manner, prospect) = (fault.key(), self.prospect_at(&path, line));
        let ask =
            Phrase::of(Ask::VivaNoticed { manner, quote: quote.clone(), other: other.clone() });
        let question = match prospect {
            Some(it) if it.is_own() && it.provenance.holds(line) && self.stands(fault, it) => {
                self.quoting(it, (line, line), [].into_iter(), ask)
            }
            None if is_on_topic && fault == Fault::TrainedOn => {
                let (name, link) = (learntrace_base::file_name(&path), (path.clone(), line));
                Question::bare(
                    Topic::Noticed,
                    ask.with("function", name),
                    name,
                    vec![self.around(&link)?],
                )
            }
            _ => return None,
        };
        let shown = vec![
            (Expect::PointFault { manner, quote, other }, line, Vec::new()),
            (Expect::PointMend { manner }, 0, Vec::new()),
        ];
        Some(self.with_points(Question { topic: Topic::Noticed, ..question }, shown))
    }

    fn stands(&self, fault: Fault, prospect: &Prospect) -> bool {
        match fault {
            Fault::NoTransaction => !self.is_said_near(prospect, TRANSACTIONS),
            Fault::ClientIdentity => {
                let is_its = |it: &&Route| {
                    it.handler.path == prospect.path && it.handler.last_line == prospect.lines.1
                };
                self.system.routes.iter().filter(is_its).any(is_private_change)
                    && !mentions(self.lines_of(prospect), CHECKS)
                    && !name_words(&prospect.label)
                        .iter()
                        .any(|it| among(it.trim_start_matches("un"), ON_OTHERS))
            }
            Fault::Unguarded => !mentions(self.lines_of(prospect), CHECKS),
            _ => true,
        }
    }

    fn hashes_passwords(&self) -> bool {
        self.texts.values().flatten().filter(|it| it.len() < 300).any(|line| {
            let line = std::slice::from_ref(line);
            mentions(line, HASHES)
                || mentions(line, "passw pwd") && mentions(line, "hash crypt digest encode")
        })
    }

    /// A route that changes something with no guard, in a file where most have one.
    fn unguarded(&self, route: &Route) -> Option<Sighting> {
        (route.guards.is_empty() && is_private_change(route)).then_some(())?;
        let beside = self.system.routes.iter().filter(|it| it.place.path == route.place.path);
        let (open, guarded): (Vec<_>, Vec<_>) = beside.partition(|it| it.guards.is_empty());
        (guarded.len() >= 2 * open.len()).then(|| Sighting {
            fault: Fault::Unguarded,
            path: route.handler.path.clone(),
            line: route.handler.last_line.min(route.handler.first_line + 1),
            quote: format!("{} {}", route.method, route.url),
            other: guarded[0].guards[0].name.clone(),
        })
    }
}

fn is_private_change(route: &Route) -> bool {
    let name = route.handler.name.as_deref().unwrap_or_default();
    among(&route.method, "POST PUT PATCH DELETE")
        && !name_words(&format!("{} {name}", route.url)).iter().any(|it| among(it, PUBLIC))
}

/// In any case, and also inside a longer word.
pub(super) fn mentions(lines: &[String], words: &str) -> bool {
    lines
        .iter()
        .map(|it| it.to_lowercase())
        .any(|it| words.split(' ').any(|word| it.contains(word)))
}
