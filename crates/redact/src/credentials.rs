//! Secrets that their own shape, or their place in a URL or command, gives away.

use crate::{
    Finding, Kind,
    scan::{Pattern, ends_at_boundary, has_digit},
    value::{is_placeholder, looks_generated},
};

pub fn find(text: &str, found: &mut Vec<Finding>) {
    PRIVATE_KEY.collect(text, Kind::Secret, found, |_| true);
    PROVIDER_KEY.collect(text, Kind::Secret, found, |_| true);
    SHORT_PREFIX_KEY.collect(text, Kind::Secret, found, |key| {
        let body = key.as_str().get(3..).unwrap_or_default();
        ends_at_boundary(&text[..key.start()]) && !is_kebab_name(body)
    });
    BEARER.collect(text, Kind::Secret, found, |token| has_digit(token.as_str()));
    IN_PLACE.collect(text, Kind::Secret, found, |part| {
        let password = part.as_str().split_once(':').map_or(part.as_str(), |(_, rest)| rest);
        !is_placeholder(password) && password.is_ascii()
    });
    IN_QUERY.collect(text, Kind::Secret, found, |key| looks_generated(key.as_str()));
}

/// Such as the style class `sk-fading-circle`.
fn is_kebab_name(text: &str) -> bool {
    text.split(['-', '_']).all(|word| {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        word.len() < 12
            && word.len() - letters.len() < 2
            && letters.bytes().all(|byte| byte.is_ascii_lowercase())
    })
}

/// A whole block, or the lines of Base64 after the header of one that was cut off.
static PRIVATE_KEY: Pattern = Pattern::new(
    r#"(?x) -----BEGIN[\x20A-Z0-9]*PRIVATE\x20KEY[\x20A-Z]*-----
    (?: (?:[[:space:]"'+,>\#]|\\[rn])*
        (?: (?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]* | [A-Za-z0-9+/=]{16,} ) )+
    (?: [[:space:]"'+,>\#\\A-Za-z0-9/=]* -----END[\x20A-Z0-9]*----- )?
    | -----BEGIN[\x20A-Z0-9]*PRIVATE\x20KEY[\x20A-Z]*-----
      (?:\r?\n|\\n) [[:space:]\\A-Za-z0-9+/=_.-]*? -----END[\x20A-Z0-9]*-----"#,
);

static PROVIDER_KEY: Pattern = Pattern::new(
    r"(?x)
      gh[pousr]_[A-Za-z0-9]{8,} | github_pat_[A-Za-z0-9_]{8,} | glpat-[A-Za-z0-9_-]{8,}
    | xox[abeprs]-[A-Za-z0-9-]{8,} | xapp-[0-9]-[A-Za-z0-9-]{8,}
    | (?:AKIA|ASIA)[A-Z0-9]{16,} | LTAI[A-Za-z0-9]{12,} | AK(?:ID|LT)[A-Za-z0-9]{24,}
    | AIza[A-Za-z0-9_-]{20,} | ya29\.[A-Za-z0-9_.-]{20,} | GOCSPX-[A-Za-z0-9_-]{16,}
    | [sr]k_(?:live|test)_[A-Za-z0-9]{16,} | whsec_[A-Za-z0-9]{16,}
    | (?:hf_|gsk_|npm_|r8_|xai-|pplx-|tvly-)[A-Za-z0-9]{28,} | nvapi-[A-Za-z0-9_-]{28,}
    | pypi-AgE[A-Za-z0-9_-]{20,} | dckr_pat_[A-Za-z0-9_-]{20,} | bce-v3/[A-Za-z0-9/-]{20,}
    | SG\.[A-Za-z0-9_-]{20,}\.[A-Za-z0-9_-]{20,}
    # Zhipu's.
    | (?-u:\b)[0-9a-f]{32}\.[A-Za-z0-9]{16}(?-u:\b)
    # A password's bcrypt hash.
    | \$2[aby]\$[0-9]{2}\$[A-Za-z0-9./]{50,}
    # A JSON Web Token.
    | eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{2,}(?:\.[A-Za-z0-9_-]+)*
    | hooks\.slack\.com/services/([A-Za-z0-9/]{20,})
    | (?:discord\.com/api/webhooks|/bot/v2/hook)/([A-Za-z0-9/_-]{20,})",
);

/// `sk-` also ends ordinary words, as in `task-list`.
static SHORT_PREFIX_KEY: Pattern = Pattern::new(r"sk-[A-Za-z0-9_-]{8,}");

static BEARER: Pattern = Pattern::new(r"[Bb]earer +([A-Za-z0-9._~+/=-]{12,})");

static IN_PLACE: Pattern = Pattern::new(
    r#"(?x)
    # user:password, or a lone token, in a URL of any scheme. A password may hold `@`.
      :// ( [^[:space:]/:"'<>\[\]]* : [^[:space:]/"'<>]+ | [A-Za-z0-9_-]{20,} ) @
    # One that holds `/`, unless it could be a port and a path.
    | :// ( [A-Za-z0-9_.-]* : [^[:space:]0-9/"'<>] [^[:space:]"'<>@]* ) @
    | jdbc:oracle:[a-z]+: ( [A-Za-z0-9_]+ / [^[:space:]"'<>@]+ ) @
    # Go's MySQL driver.
    | ( [A-Za-z0-9_]+ : [!\#-9;-~]+ ) @(?:tcp)?\(
    | (?i-u:authorization) ["'\]]* \x20*[:=,]\x20* ["']? (?i-u:bearer|basic|token) \x20+
      ([A-Za-z0-9._~+/=-]{6,})
    | (?-u:\b) (?:mysql|mysqldump|mysqladmin|mariadb) (?:\x20+[!-~]+)*? \x20+-p['"]?([!\#-&(-_a-~]+)
    | (?-u:\b) (?:sshpass\x20+-p | docker\x20login(?:\x20+[!-~]+)*?\x20+-p
        | redis-cli(?:\x20+[!-~]+)*?\x20+-a) \x20+['"]?([!\#-&(-_a-~]+)
    | (?-u:\b) curl (?:\x20+[!-~]+)*? \x20+(?:-u|--user)\x20+['"]?([A-Za-z0-9_.@-]+:[!\#-&(-_a-~]+)
    | (?i-u: identified\x20+(?:with\x20+\w+\x20+)?by ) \x20+
      (?: ['"]([^'"\n]+)['"] | ([A-Za-z_]*[0-9][A-Za-z0-9_]*) | ([A-Za-z_]+); )"#,
);

/// Names that mean a key only in a web address.
static IN_QUERY: Pattern =
    Pattern::new(r"[?&](?:amp;)?(?i-u:app_?id|key|ak|sk|tk|sig|signature)=([A-Za-z0-9_-]{16,})");
