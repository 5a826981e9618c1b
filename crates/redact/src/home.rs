//! Paths in a home folder, on Linux, macOS and Windows.

use crate::{
    Finding, Kind,
    scan::{Pattern, behind, ends_at_boundary},
};

pub fn find(text: &str, found: &mut Vec<Finding>) {
    NAMED_AFTER.collect(text, Kind::Home, found, |_| true);
    for path in HOME.regex().find_iter(text) {
        // The last letter of `file:///Users` is no drive.
        let is_scheme =
            path.as_str().get(1..5) == Some(":///") && !ends_at_boundary(&text[..path.start()]);
        let start = path.start() + if is_scheme { "e://".len() } else { 0 };
        let (before, whole) = (&text[..start], text[start..path.end()].trim_end_matches('.'));
        if whole.starts_with('/') && (!starts_a_path(before) || is_route(before, whole)) {
            continue;
        }
        let kept = FILE_NAME.regex().find(whole).filter(|name| HOME.is_in(&whole[..name.start()]));
        let length = kept.map_or(whole.len(), |name| name.start());
        found.push(Finding { range: start..start + length, kind: Kind::Home });
    }
}

/// Not the middle of `src/home/…`, `../home/…` or a web address.
fn starts_a_path(before: &str) -> bool {
    static LEAD: Pattern = Pattern::new(r"(?:(?:^|[[:space:]=])-[A-Za-z]|://file|\[[0-9;]*m)$");
    LEAD.is_in(behind(before))
        || (ends_at_boundary(before) && !before.ends_with(['.', '@', '~', '}', '_']))
}

/// A page of a web application, by its own name or by what it is handed to.
fn is_route(before: &str, path: &str) -> bool {
    static TAKES_A_ROUTE: Pattern = Pattern::new(
        r#"(?x) (?: (?i-u: rout | mapping | redirect | navigat | href | link | ur[li] | endpoint | dispatcher
              | fetch | axios | request | history | location | goto | visit | (?:app|api|http|client)\.[a-z]+\( )
            [A-Za-z_.]* [\x20(\[{:=!]* (?:(?:value|path)\x20*[:=]\x20*)?
          | (?-u:\b) (?: (?:to|action|index|path)=[{"]? | (?:path|to|index|key)"?:\x20* | (?i-u:get|post|put|delete|next|path|render)\( | path\x20*[!=]==?\x20* ) )
          ["'`] (?:redirect:|forward:)? $
        | (?:GET|POST|PUT|PATCH|DELETE|redirect:|路由|接口|跳转[到至]?) [\x20`|:：]* $"#,
    );
    static ON_DISK: Pattern = Pattern::new(
        r"\.[a-z]|/(?:Desktop|Documents|Downloads)|^/home/[^/]+/(?:data|work|code|miniconda|anaconda)|^/[a-zA-Z]+(?:/[^/]+){4}",
    );
    static PAGE: Pattern = Pattern::new(r"\.(?:html?|php|jsp|aspx|do|action)$");
    ROUTE.is_in(path)
        || (TAKES_A_ROUTE.is_in(behind(before)) && (PAGE.is_in(path) || !ON_DISK.is_in(path)))
}

/// A folder's name may hold up to two spaces; the last part of a path holds none.
static HOME: Pattern = Pattern::new(
    r#"(?x)
    (?: (?: [A-Za-z](?::|%3[Aa]) | /mnt/[a-z] | /cygdrive/[a-z] | /[a-z] ) [\\/]+
          (?: (?i-u:users) | 用户 | Documents\x20and\x20Settings )
      | \\\\+wsl[$.a-z]*\\+[A-Za-z0-9.-]+\\+home
      | (?:/(?:data[0-9]*|var|usr|export|mnt|nfs|public|System/Volumes/Data))? /(?:home[0-9]?|Users) )
    [\\/]+
    (?: [[^\x00-\x20\\/:*?"'`<>|,;()\[\]{}$%=，。；：、（）“”]%]+
        (?:\x20(?: - | [^\x00-\x20\\/:*?"'`<>|,;\[\]{}$=，。；：、“”-] [^\x00-\x20\\/:*?"'`<>|,;\[\]{}$=，。；：、“”]* )){0,2} [\\/]+ )*
    (?: [A-Za-z0-9_.@+~-]+ | [^\x00-\x20\\/:*?"'`<>|,;()\[\]{}$%=，。；：、（）“”]+ )"#,
);

/// Folders that tools name after a home path or its user.
static NAMED_AFTER: Pattern = Pattern::new(
    r"(?:^|[[:space:]\\/])((?:[A-Z]-)?-(?:home|Users)-[A-Za-z0-9_.-]*[A-Za-z0-9])|pytest-of-([A-Za-z0-9_.-]*[A-Za-z0-9])",
);

/// Pages of a web application, and homes that are nobody's.
static ROUTE: Pattern = Pattern::new(
    r"(?x) ^/(?:home|Users)/
    (?: (?i-u:index|login|logout|register|list|detail|details|profile|dashboard|about|search|settings|create|edit|delete|shared)(?:/|$)
      | [A-Za-z]+\.(?:html?|vue|jsx?|tsx?|php|jsp|css)$ | [0-9]{1,4}(?:/|$) )",
);

/// A plain file name is kept, because a traceback is useless without it. Four digits in a row could
/// be a student number.
static FILE_NAME: Pattern =
    Pattern::new(r"[\\/]+(?:[0-9]{0,3}[A-Za-z_.-])*[0-9]{0,3}\.[A-Za-z][A-Za-z0-9]{0,5}$");
