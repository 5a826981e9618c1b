//! Where a function reaches a database, a file or the network.

use learntrace_reading::{Doing, Statement, among, first_few, name_words};
use learntrace_syntax::{Call, StatementKind, TokenKind};

use crate::{
    find::{
        Lead,
        function::{Function, callee},
        says::{Ask, Expect},
    },
    topic::Topic,
};

const QUERIES: &str = "executemany executeQuery executeUpdate prepareStatement findMany findUnique findFirst \
    findOne findById QueryRow QueryContext ExecContext sqlite3_exec mysql_query";
const STORES: &str = "db database conn connection cursor cur prisma knex pool collection tx";
const STORE_VERBS: &str = "execute exec Exec query Query create update delete insert upsert save";
const CLIENTS: &str = "axios requests httpx http net";
const CLIENT_VERBS: &str = "get post put patch delete request Get Post Dial DialTimeout";
const FILES: &str = "fopen FileReader FileWriter FileInputStream FileOutputStream readFile readFileSync writeFile \
    writeFileSync read_text write_text read_csv readAllLines readString ReadFile WriteFile read_to_string";

pub(super) fn outside(function: &Function) -> Option<Lead> {
    Lead::best(function.part.calls().filter_map(|call| {
        let (manner, statement) = (kind(call)?, function.statement_at(call.line)?);
        let parameters = function.parameters();
        let names =
            statement.snippet().of_kind(TokenKind::Name).filter(|it| parameters.contains(it));
        let receiver = call.receiver.as_deref().unwrap_or_default();
        let names = names.filter(|it| !among(it, "self cls err") && !receiver.starts_with(it));
        let names = first_few(names.map(str::to_owned), 3);
        let splices =
            function.all().take_while(|it| it.index <= statement.index).find(|it| splices_sql(*it));
        let input = if manner == "database" && splices.is_some() { "spliced" } else { manner };

        let is_caught = statement.around().any(|it| {
            it.kind() == StatementKind::Try
                && it.holds(statement)
                && function.under(it).any(|it| it.kind() == StatementKind::Catch)
        });
        let result = statement.target().map(|it| it.name());
        let used = function
            .after(statement)
            .find(|it| !it.has("err") && result.is_some_and(|name| it.has(name)));
        let failure = match () {
            () if is_caught => "caught",
            () if function.gets_failures_back() => "value",
            () => "open",
        };
        let next = used.map(Doing::quote).unwrap_or_default();
        Some(Lead {
            ask: Ask::VivaAccess { manner, call: callee(call) },
            topic: Topic::Data,
            worth: 39
                + 14 * i32::from(input == "spliced")
                + 3 * i32::from(!names.is_empty())
                + 3 * i32::from(used.is_some())
                - 4 * i32::from(manner == "file"),
            anchor: statement.head_lines(),
            points: vec![
                (Expect::PointFailure { manner: failure }, statement.line()),
                (
                    Expect::PointInput { manner: input, count: names.len(), names },
                    splices.unwrap_or(statement).line(),
                ),
                (
                    Expect::PointResult {
                        manner: if used.is_some() { "used" } else { "unseen" },
                        next,
                    },
                    used.unwrap_or(statement).line(),
                ),
            ],
        })
    }))
}

fn kind(call: &Call) -> Option<&'static str> {
    let (name, receiver) = (call.name.as_str(), call.receiver.as_deref().unwrap_or_default());
    let is_on = |holders| name_words(receiver).iter().any(|it| among(it, holders));
    if among(name, QUERIES) || among(name, STORE_VERBS) && is_on(STORES) && !receiver.contains('[')
    {
        Some("database")
    } else if name == "fetch" && receiver.is_empty()
        || name == "urlopen"
        || among(receiver, CLIENTS) && among(name, CLIENT_VERBS)
    {
        Some("network")
    } else if among(name, FILES)
        || name == "open" && receiver.is_empty() && call.arguments > 0
        || receiver == "os" && among(name, "Open Create")
    {
        Some("file")
    } else {
        None
    }
}

/// Whether it builds SQL out of text and values.
pub fn splices_sql(statement: Statement) -> bool {
    let is_sql = |text: &&str| {
        let words = text.trim_start_matches(['f', '"', '\'', '`']).split_whitespace();
        let words = Vec::from_iter(words.map(str::to_lowercase));
        // “Delete this trip?” is a message, and `select-none` a style.
        let rest = match words.first().map_or("", |it| it) {
            "select" | "delete" => "from",
            "insert" => "into",
            "update" => "set",
            _ => return false,
        };
        words.iter().any(|it| it == rest)
    };
    let is_php = statement.snippet().words().any(|it| it.starts_with('$'));
    statement.snippet().of_kind(TokenKind::Text).filter(is_sql).any(|text| {
        let joins_a_name = statement
            .snippet()
            .tokens
            .windows(2)
            .zip(statement.snippet().words())
            .any(|(pair, word)| among(word, "+ %") && pair[1].kind != TokenKind::Text);
        text.starts_with('f') && text.contains('{')
            || text.starts_with('`') && text.contains("${")
            || joins_a_name
            || is_php && text.starts_with('"') && text.contains('$')
            || statement.has("format Sprintf sprintf snprintf")
    })
}
