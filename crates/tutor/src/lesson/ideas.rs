//! The ideas that a feature rests on, each with the line that shows it.

use learntrace_base::{Notice, Phrase, one_line, shorten};
use learntrace_highlight::{Highlighter, Ink, Open};
use learntrace_map::{Feature, Leg, LegKind, Spot};
use learntrace_protocol::Stage;

use super::Beat;
use crate::{Textbook, phrase};

/// Lines of a file, or of a definition in one.
type Stretch = (Spot, (u32, u32));

/// Each idea with the calls and names that show it, in lower case. A star stands for the start
/// of a name. The rarer come first.
const SIGNS: [(&str, &str); 8] = [
    ("rests-row-lock", ".select_for_update( .with_for_update( .lockforupdate( pessimistic_write"),
    ("concept-lock", "synchronized .trylock( pthread_mutex_lock( lock_guard unique_lock"),
    (
        "rests-transaction",
        "@transactional transaction.atomic .begintransaction( .begintransactionasync( .starttransaction( \
        .begin_transaction( .$transaction( .runtransaction( .withtransaction( db.transaction( \
        db::transaction( sequelize.transaction( knex.transaction( .setautocommit(false",
    ),
    (
        "rests-hash",
        "bcrypt.hash( bcrypt.hashsync( bcrypt.compare( bcrypt.comparesync( bcrypt.hashpw( bcrypt.checkpw( \
        bcryptjs.hash( bcryptjs.compare( bcrypt.generatefrompassword( bcrypt.comparehashandpassword( \
        argon2.hash( argon2.verify( generate_password_hash( check_password_hash( password_hash( \
        password_verify( make_password( passwordencoder.encode( passwordencoder.matches(",
    ),
    (
        "rests-token",
        "jwt.sign( jwt.verify( jwt.encode( jwt.decode( jwt.create( jwt.require( jwt.newwithclaims( \
        jwt.parsewithclaims( jwts.builder( jwts.parser( jwts.parserbuilder( jwtverify( signjwt( \
        jwtservice.sign( jwtutil.createtoken( create_access_token( get_jwt_identity( @jwt_required",
    ),
    (
        "rests-session",
        "req.session request.session $_session[ session[ request.getsession( req.getsession( \
        session.setattribute( session.getattribute( httpcontext.session flask_login.login_user(",
    ),
    ("rests-cache", "@cacheable @lru_cache *cache.get( *cache.getifpresent("),
    (
        "rests-commit",
        "db.session.commit( db.commit( conn.commit( con.commit( connection.commit( tx.commit(",
    ),
];
/// What finds one row by its primary key in the usual libraries.
const BY_KEY: &str = ".findbyid( .findbypk( .selectbyid( .updatebyid( .deletebyid( .findbyidandupdate( \
    .findbyidanddelete( .get_or_404(";
const PLACEHOLDERS: [&str; 6] = ["=?", "(?", "=$1", "($1", "=#{", "(#{"];
const MOST_STRETCHES: usize = 16;

struct Line {
    spot: Spot,
    number: u32,
    /// Without its comments: as it is written, and in lower case without its strings.
    written: String,
    code: String,
}

/// Every idea that its code shows, the most telling first. The last holds of any feature.
pub(super) async fn of_feature(
    textbook: &Textbook<'_>,
    feature: &Feature,
) -> Result<Vec<Beat>, Notice> {
    let own = working_code(textbook, feature);
    let mut beats = shown_in(textbook, &with_helpers(textbook, own)).await?;
    let end = &feature.legs[feature.legs.len() - 1];
    let mut of_query = of_query(textbook, end).await?;
    // Signing in is how every guarded feature begins, so what sets this one apart comes before it.
    beats.extend((!of_query.is_empty()).then(|| of_query.remove(0)));
    beats.extend(shown_in(textbook, &with_helpers(textbook, guards(textbook, feature))).await?);
    beats.extend(of_query);
    beats.push(match feature.route() {
        Some(it) => at(phrase!("rests-request", route = &*it.what), it.file, it.lines.0),
        None => at(phrase!("rests-storage", table = &*end.what), end.file, end.lines.0),
    });
    Ok(beats)
}

/// The handler and the functions from there to the table. Without a server, all on the way.
pub(super) fn working_code(textbook: &Textbook, feature: &Feature) -> Vec<Stretch> {
    let first = feature.legs.iter().position(|it| it.kind == LegKind::Route).unwrap_or(0);
    let code = |leg: &Leg| match leg.kind {
        LegKind::Route => Some((leg.to, leg.lines)),
        LegKind::Reads | LegKind::Writes => None,
        _ => Some((leg.to, textbook.atlas.lines(leg.to)?)),
    };
    feature.legs[first..].iter().filter_map(code).collect()
}

/// The definition of each guard, where only one has its name.
fn guards(textbook: &Textbook, feature: &Feature) -> Vec<Stretch> {
    let (atlas, mut found) = (textbook.atlas, Vec::new());
    for leg in feature.legs.iter().filter(|it| it.kind == LegKind::Guard) {
        let mut named = atlas.within(0);
        named.retain(|it| {
            !atlas.is_test(*it)
                && !atlas.is_constructor(*it)
                && atlas.symbol(*it).is_some_and(|it| it.name == leg.what)
        });
        found.push((leg.file, (leg.lines.0, leg.lines.0)));
        if let [only] = named[..] {
            found.extend(atlas.lines(only).map(|it| (only, it)));
        }
    }
    found
}

/// With what they surely call, such as the helper that signs a token.
fn with_helpers(textbook: &Textbook, mut code: Vec<Stretch>) -> Vec<Stretch> {
    let (atlas, mut at) = (textbook.atlas, 0);
    while let Some((spot, (first, last))) = code.get(at).copied() {
        let callers = atlas.within(spot).into_iter();
        for edge in callers.flat_map(|it| atlas.sure_callees(it)) {
            let is_wanted = (first..=last).contains(&edge.line)
                && code.len() < MOST_STRETCHES
                && code.iter().all(|it| it.0 != edge.spot);
            code.extend(atlas.lines(edge.spot).filter(|_| is_wanted).map(|it| (edge.spot, it)));
        }
        at += 1;
    }
    code
}

/// The ideas of [`SIGNS`] that these lines show.
pub(super) async fn shown_in(
    textbook: &Textbook<'_>,
    code: &[Stretch],
) -> Result<Vec<Beat>, Notice> {
    let mut all = Vec::new();
    for stretch in code {
        all.extend(lines(textbook, *stretch).await?);
    }
    let beat = |(idea, signs): &(&str, &str)| {
        Some(all.iter().find(|it| has_sign(&it.code, signs))?.beat(textbook, idea))
    };
    Ok(SIGNS.iter().filter_map(beat).collect())
}

/// What the statement that uses the table shows, and what the table's declaration does.
async fn of_query(textbook: &Textbook<'_>, end: &Leg) -> Result<Vec<Beat>, Notice> {
    let is_use = matches!(end.kind, LegKind::Reads | LegKind::Writes);
    let tables = &textbook.atlas.survey.system.tables;
    let Some(table) = tables.iter().find(|it| is_use && it.name == end.what) else {
        return Ok(Vec::new());
    };
    let lines = lines(textbook, (end.file, end.lines)).await?;
    let sql = |line: &Line| line.written.to_lowercase().replace(['`', '"', '\''], " ");
    let has = |line: &Line, signs: &[&str]| {
        let text = one_line(&sql(line)).replace(" =", "=").replace("= ", "=");
        signs.iter().any(|it| starts_a_word(&text, it))
    };
    let keys = Vec::from_iter(table.columns.iter().filter(|it| it.is_key));
    let has_other_table =
        lines.iter().any(|it| has(it, &["join ", " or "]) || sql(it).contains("(select"));
    let is_by_key = |line: &Line| {
        has_sign(&line.code, BY_KEY)
            || matches!(keys[..], [key] if !has_other_table && has(line, &[&format!("where {}=", key.name.to_lowercase())]))
    };
    let shown = [
        ("rests-row-lock", lines.iter().find(|it| has(it, &["for update"]))),
        ("rests-index", lines.iter().find(|it| is_by_key(it))),
        ("rests-parameters", lines.iter().find(|it| has(it, &PLACEHOLDERS))),
    ];
    let mut beats =
        Vec::from_iter(shown.iter().filter_map(|(idea, it)| Some((*it)?.beat(textbook, idea))));
    let file = textbook.atlas.spot_at(&table.place.path).filter(|_| end.kind == LegKind::Writes);
    let key = table.columns.iter().find_map(|it| Some((&it.name, it.references.as_ref()?)));
    beats.extend(file.zip(key).map(|(file, (column, other))| {
        let ask =
            phrase!("rests-reference", table = &*table.name, column = &**column, other = &**other);
        at(ask, file, table.place.first_line)
    }));
    Ok(beats)
}

async fn lines(
    textbook: &Textbook<'_>,
    (spot, (first, last)): Stretch,
) -> Result<Vec<Line>, Notice> {
    let path = textbook.atlas.path(spot);
    let Some(text) = textbook.text(spot).await? else { return Ok(Vec::new()) };
    let (highlighter, mut open, mut found) = (Highlighter::of(path), Open::default(), Vec::new());
    for (number, line) in (1..=last).zip(text.lines()) {
        let (mut written, mut code) = (String::new(), String::new());
        for (ink, run) in highlighter.line(line, &mut open) {
            written += if ink == Ink::Comment { "" } else { run };
            code += if matches!(ink, Ink::Comment | Ink::Text) { " " } else { run };
        }
        let is_import = ["import ", "from ", "use "].iter().any(|it| line.starts_with(it));
        let code = code.to_lowercase().replace("->", ".");
        // A transaction that only reads has no writes to keep together.
        let is_reading = code.replace(' ', "").contains("readonly=true");
        if number >= first && !is_import && !is_reading {
            found.push(Line { spot, number, written, code });
        }
    }
    Ok(found)
}

impl Line {
    fn beat(&self, textbook: &Textbook, idea: &str) -> Beat {
        let code = shorten(one_line(&self.written).trim_end_matches([';', '{', ' ']), 160);
        let name = textbook.atlas.name(self.spot);
        at(phrase!(idea, line = self.number, code = code, name = name), self.spot, self.number)
    }
}

fn at(ask: Phrase, spot: Spot, line: u32) -> Beat {
    Beat::new(Stage::Concept, ask, spot, (line, line))
}

/// One that ends in a letter has to end a word too.
fn has_sign(code: &str, signs: &str) -> bool {
    signs.split_whitespace().any(|sign| match sign.ends_with(char::is_alphabetic) {
        true => learntrace_base::has_word(code, sign),
        false => {
            sign.strip_prefix('*').map_or_else(|| starts_a_word(code, sign), |it| code.contains(it))
        }
    })
}

fn starts_a_word(text: &str, sign: &str) -> bool {
    let is_joined = |it: char| it.is_alphanumeric() || it == '_';
    text.match_indices(sign)
        .any(|(at, _)| !sign.starts_with(is_joined) || !text[..at].ends_with(is_joined))
}
