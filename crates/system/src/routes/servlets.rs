//! Servlets and their filters, by annotation or in `web.xml`.

use std::collections::BTreeMap;

use super::{Declared, Fence, Handler, MOST_PATTERNS};
use crate::{
    ANY, Findings,
    findings::kept,
    guards::Check,
    text::{Code, Source},
    urls::{self, kept_url},
};

pub fn read_annotations(code: &Code, found: &mut Findings) {
    for class in code.classes() {
        let Some(mark) = class.mark("WebServlet WebFilter") else { continue };
        let written = mark.open.and_then(|it| code.first_or(it, "value urlPatterns"));
        let patterns = written.map(|it| urls::values(code, it)).unwrap_or_default();
        add(mark.name == "WebFilter", class.name, patterns, code.line(mark.at), found);
    }
}

pub fn read_descriptor(source: &Source, found: &mut Findings) {
    let (mut classes, mut name) = (BTreeMap::new(), "");
    for (at, tag) in source.tags.iter().enumerate() {
        match tag.name {
            "servlet-name" | "filter-name" => name = source.text_after(at),
            "servlet-class" | "filter-class" => {
                _ = classes.insert(name, (tag.name == "filter-class", source.text_after(at)));
            }
            "url-pattern" => {
                // Spring's own servlet hands on to the controllers.
                let own = classes.get(name).filter(|it| !it.1.starts_with("org."));
                if let Some((is_filter, class)) = own {
                    let class = class.rsplit('.').next().unwrap_or(class);
                    let patterns = vec![kept_url(source.text_after(at))];
                    add(*is_filter, class, patterns, source.line_at(tag.bytes.start), found);
                }
            }
            _ => {}
        }
    }
}

fn add(is_filter: bool, class: &str, patterns: Vec<String>, line: u32, found: &mut Findings) {
    if is_filter {
        let widened =
            |it: &String| it.strip_suffix("/*").map_or(it.clone(), |it| format!("{it}/**"));
        let patterns = patterns.iter().take(MOST_PATTERNS).map(widened).collect();
        let check = Check::if_named_so(class, line);
        found.fences.extend(check.map(|check| Fence { check, patterns, exceptions: Vec::new() }));
    } else {
        let route = |url| Declared::new(ANY, url, line, Handler::Servlet(kept(class)));
        found.routes.extend(patterns.into_iter().map(route));
    }
}
