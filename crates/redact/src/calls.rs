//! Secrets that a call gives away, as the third argument of `getConnection` does.

use crate::{
    Finding, Kind,
    label::Strength::{self, Likely, Strong},
    scan::{Pattern, behind, record},
    syntax::{converted_literal, items},
    value::{is_literal, looks_chosen},
};

pub fn find(text: &str, found: &mut Vec<Finding>) {
    if !text.contains('(') || !text.contains(['"', '\'', '`']) {
        return;
    }
    for call in CALL.all(text) {
        let Some(whole) = call.get(0) else { continue };
        let Some((arguments, _)) = items(&text[whole.end()..]) else { continue };
        let mut groups = call.iter().skip(1).zip(PLACES);
        let Some((_, (place, strength))) = groups.find(|(group, _)| group.is_some()) else {
            continue;
        };
        let value = match place {
            Place::At(index) => {
                // A client may take its server before the user.
                let has_server =
                    index == 1 && arguments.iter().take(1).any(|it| it.contains("://"));
                arguments.get(index + usize::from(has_server)).and_then(|it| converted_literal(it))
            }
            Place::Last => arguments.iter().rev().find_map(|it| converted_literal(it)),
            Place::AfterUser => (arguments.iter().skip(1))
                .find_map(|it| converted_literal(it).filter(|it| looks_chosen(it))),
            Place::Opposite => opposite(&text[..whole.start()], &arguments),
        };
        if let Some(value) = value.filter(|value| is_literal(value, strength, "secret")) {
            record(text, value, Kind::Secret, found);
        }
    }
}

#[derive(Clone, Copy)]
enum Place {
    At(usize),
    /// The last literal.
    Last,
    /// The first literal after the first argument that looks like a password.
    AfterUser,
    /// The literal that is compared with a password, or copied into one.
    Opposite,
}

/// One for each group of [`CALL`].
const PLACES: [(Place, Strength); 10] = [
    (Place::At(0), Strong),
    (Place::At(1), Strong),
    (Place::At(2), Strong),
    (Place::At(3), Strong),
    (Place::At(0), Likely),
    (Place::At(2), Likely),
    (Place::Last, Strong),
    (Place::Last, Likely),
    (Place::AfterUser, Likely),
    (Place::Opposite, Strong),
];

/// In order: calls that take a secret first, second, third or fourth; those that may take one
/// first or third; those that do or may end with one; sign-ups; comparisons and copies.
static CALL: Pattern = Pattern::new(
    r"(?xi-u) \b (?:
      ( hmac(?:256|384|512|\.new|ShaKeyFor) | secretKeySpec | symmetricSecurityKey | signedString | [jr]edis\.auth | fernet | aes\.new | cookieParser
      | (?:bcrypt(?:js)?|argon2)(?:\.(?:hash|compare|verify)(?:Sync)?)? | hashpw | checkpw | hash::make
      | \w*password_(?:hash|verify) | generateFromPassword
      | \w*(?:password|pwd)_?(?:encoder|context)(?:\(\))?\.(?:encode|matches|hash) )
    | ( login | log_in | \w*WithEmailAndPassword | \w*basic_?auth | passwordAuthentication | networkCredential
      | usernamePassword\w+ | basic\w*Credentials | authTokens\.basic | username_pw_set
      | wifi\w*\.(?:begin|softAP|addAP) | (?:wlan|wifi|sta_if|cx_oracle)\.connect | oci_connect
      | (?:jwt|jsonwebtoken)(?:\.|::)(?:sign|verify|encode|decode) | createHmac | aes\.(?:en|de)crypt )
    | ( getConnection | mysqli?_p?connect | mysqli | pdo | sequelize | \w*(?:sql|sqldb|driver|dbi)(?:\.|->)connect
      | driverManagerDataSource | hash_hmac | blynk\.begin )
    | ( mysqli?_real_connect )
    | ( md5\w* | sha(?:1|256)(?:hex)? | encoder(?:\(\))?\.(?:encode|matches) )
    | ( connect )
    | ( signWith )
    | ( auth(?:\x20?=)? | authenticate | \w+login | login\w+ | sign_?in\w* | \w*(?:password|pwd|credentials) )
    | ( register(?:_?user)? | sign_?up | (?:create|add)_?(?:super)?user | new\x20(?:user|admin|account|administrator) )
    | ( (?:str|wcs|mem)n?(?:case|i)?c(?:mp|py)(?:_s)? | (?:assert)?equals?(?:IgnoreCase)? | compare_digest )
    ) \x20? \(",
);

/// `before` may end in the literal, as in `"…".equals(password)`.
fn opposite<'t>(before: &'t str, arguments: &[&'t str]) -> Option<&'t str> {
    static RECEIVER: Pattern = Pattern::new(r#""([^"\n]+)"\.$"#);
    static PASSWORD: Pattern = Pattern::new(
        r#"(?x) (?: (?i-u: password | passwd | pwd | psw | secret | mima | \bpass | \bpw ) | [a-z]Pass )
        (?i-u: [0-9] | _?(?:field|input|str|text) )? (?: \.(?:getText|trim|c_str) | ["'()\]] )* $"#,
    );
    let is_password = |it: &&str| converted_literal(it).is_none() && PASSWORD.is_in(it);
    if !arguments.iter().any(is_password) {
        return None;
    }
    let receiver = RECEIVER.regex().captures(behind(before)).and_then(|groups| groups.get(1));
    receiver.map(|it| it.as_str()).or(arguments.iter().take(2).find_map(|it| converted_literal(it)))
}
