//! Forms, in HTML and in the templates of each server.

use learntrace_base::file_name;
use learntrace_syntax::paths::stem;

use super::{Sender, Sent};
use crate::{
    Findings,
    findings::kept,
    routes::method_of,
    text::{Dialect, Source, Tag},
    urls::{filled, kept_url},
};

pub fn read(source: &Source, found: &mut Findings) {
    for tag in &source.tags {
        let is_upload = tag.name.ends_with("-upload") || tag.name == "Upload";
        if !is_upload && !tag.is("form") && !tag.is("form:form") {
            continue;
        }
        let usual = if is_upload || tag.attribute("asp-action").is_some() { "POST" } else { "GET" };
        let method = tag.attribute("method").and_then(method_of).unwrap_or(usual).to_owned();
        let lines = (source.line_at(tag.bytes.start), source.line_at(tag.bytes.end - 1));
        found.requests.extend(target(source, tag).map(|(sender, url)| Sent {
            method,
            url,
            lines,
            sender,
            is_sure: true,
        }));
    }
}

fn target(source: &Source, tag: &Tag) -> Option<(Sender, String)> {
    if let Some(action) = tag.attribute("asp-action") {
        let controller = tag
            .attribute("asp-controller")
            .unwrap_or(file_name(learntrace_base::folder_of(source.path)));
        return Some((Sender::Form, kept_url(&format!("/{controller}/{action}"))));
    }
    let action = tag.attribute("th:action").or(tag.attribute("action")).unwrap_or_default().trim();
    let quoted = action.split(['\'', '"']).nth(1);
    if ["url_for(", "{% url", "{%url", "route("].iter().any(|it| action.contains(it)) {
        let name = quoted?;
        let plain =
            if action.contains("route(") { name } else { name.rsplit([':', '.']).next()? };
        return Some((Sender::FormByName, kept(plain)));
    }
    let is_to_itself = action.is_empty() || action == "#" || action.contains("PHP_SELF");
    let written = match action.strip_prefix("@{") {
        _ if is_to_itself => {
            let is_page = source.is("php") && !stem(source.path).ends_with(".blade");
            return is_page.then(|| (Sender::Form, kept_url(file_name(source.path))));
        }
        Some(link) => link.split('(').next()?.trim_end_matches('}').trim_matches(['\'', '|']),
        None if action.starts_with("<c:url") || action.contains("url(") => quoted?,
        None if action.starts_with('{') && !action.starts_with("{{")
            || action.contains(':') && !action.contains('/') =>
        {
            return None;
        }
        None => action,
    };
    Some((Sender::Form, kept_url(&filled(written, false, Dialect::Script))))
}
