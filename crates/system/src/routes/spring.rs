//! Spring's controllers, interceptors and security rules.

use learntrace_base::among;

use super::{Declared, Fence, Handler, MOST_PATTERNS, marked_checks, method_of, methods_in};
use crate::{
    ANY, Findings,
    guards::{Check, is_guard},
    text::{Call, Code, Mark},
    urls::{self, joined, kept_url},
};

pub fn read(code: &Code, found: &mut Findings) {
    for class in code.classes().iter().filter(|it| it.mark("FeignClient").is_none()) {
        let prefixes =
            class.mark("RequestMapping").map_or(vec![String::new()], |it| paths(code, it));
        for function in code.members(class.body.clone()) {
            let Some((mark, methods)) =
                function.marks.iter().find_map(|it| Some((*it, methods(code, *it)?)))
            else {
                continue;
            };
            let checks =
                [marked_checks(code, &class.marks), marked_checks(code, &function.marks)].concat();
            let handler = Handler::declared(code, &function);
            for path in paths(code, mark) {
                for (prefix, method) in
                    prefixes.iter().flat_map(|it| methods.iter().map(move |method| (it, method)))
                {
                    let route = Declared::new(
                        method,
                        joined(prefix, &path),
                        code.line(mark.at),
                        handler.clone(),
                    );
                    found.routes.push(route.behind(checks.clone()));
                }
            }
        }
    }
    let mut earlier = Vec::new();
    for call in code.calls() {
        match call.name {
            "addInterceptor" => found.fences.extend(interceptor(code, call)),
            "authorizeHttpRequests" | "authorizeRequests" => earlier.clear(),
            "requestMatchers" | "antMatchers" | "mvcMatchers" | "anyRequest" => {
                found.fences.extend(security_rule(code, call, &mut earlier));
            }
            _ => {}
        }
    }
}

fn paths(code: &Code, mark: Mark) -> Vec<String> {
    let written = mark.open.and_then(|it| code.first_or(it, "value path"));
    written
        .map(|it| urls::values(code, it))
        .filter(|it| !it.is_empty())
        .unwrap_or(vec![String::new()])
}

fn methods(code: &Code, mark: Mark) -> Option<Vec<&'static str>> {
    match mark.name.strip_suffix("Mapping")? {
        "Request" => {
            let listed =
                mark.open.and_then(|it| code.named(it, "method")).map(|it| methods_in(code, it));
            Some(listed.filter(|it| !it.is_empty()).unwrap_or(vec![ANY]))
        }
        verb => Some(vec![method_of(verb)?]),
    }
}

fn patterns(code: &Code, call: Call) -> Vec<String> {
    code.strings(code.inside(call.open)).take(MOST_PATTERNS).map(kept_url).collect()
}

fn interceptor(code: &Code, call: Call) -> Option<Fence> {
    let name =
        code.inside(call.open).filter_map(|it| code.word(it)).find(|it| !among(it, "new this"))?;
    let listed = |name| {
        let calls = code.chained(call).filter(|it| it.name == name);
        Vec::from_iter(calls.flat_map(|it| patterns(code, it)).take(MOST_PATTERNS))
    };
    let (patterns, exceptions) = (listed("addPathPatterns"), listed("excludePathPatterns"));
    // Whatever its name, one that spares the way in is there to turn others away.
    let spares_sign_in = exceptions.iter().any(|it| it.to_lowercase().contains("login"));
    let patterns = if patterns.is_empty() { vec!["/**".to_owned()] } else { patterns };
    (is_guard(name) || spares_sign_in).then(|| Fence {
        check: Check::new(name, code.line(call.at)),
        patterns,
        exceptions,
    })
}

/// The first rule that fits decides, so each makes an exception of all before it.
fn security_rule(code: &Code, call: Call, earlier: &mut Vec<String>) -> Option<Fence> {
    let rule = code.chained(call).next()?;
    let method =
        code.is(call.open + 1, "HttpMethod").then(|| method_of(code.text(call.open + 3))).flatten();
    let mut patterns =
        if call.name == "anyRequest" { vec!["/**".to_owned()] } else { patterns(code, call) };
    patterns
        .iter_mut()
        .for_each(|it| it.insert_str(0, &method.map_or(String::new(), |it| format!("{it} "))));
    let exceptions = earlier.clone();
    earlier.extend(patterns.clone());
    earlier.truncate(MOST_PATTERNS);
    (rule.name.starts_with("has")
        || among(rule.name, "authenticated fullyAuthenticated access denyAll"))
    .then(|| Fence { check: Check::new(rule.name, code.line(rule.at)), patterns, exceptions })
}

pub fn read_settings(text: &str, found: &mut Findings) {
    let settings = text.lines().filter_map(|it| it.trim().split_once([':', '=']));
    let mut paths =
        settings.filter(|(key, _)| key.trim().ends_with("context-path") && !key.starts_with('#'));
    let path = paths.next().map(|(_, it)| kept_url(it.trim().trim_matches(['"', '\''])));
    found.context_path = path.filter(|it| it.starts_with('/'));
}
