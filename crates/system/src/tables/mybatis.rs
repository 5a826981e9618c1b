//! MyBatis's mapper files. Its annotations are SQL in strings, like any other.

use learntrace_base::among;

use super::{Query, statements};
use crate::{Findings, findings::kept, text::Source};

pub fn read(source: &Source, found: &mut Findings) {
    let mapper = source.tags.iter().find(|it| it.name == "mapper");
    let Some(interface) = mapper.and_then(|it| it.attribute("namespace")?.rsplit('.').next())
    else {
        return;
    };
    let mut open = None;
    let mut sql = String::new();
    for (at, tag) in source.tags.iter().enumerate() {
        let is_statement = among(tag.name.trim_start_matches('/'), "select insert update delete");
        if is_statement && !tag.name.starts_with('/') {
            (open, sql) = (Some(tag), String::new());
        } else if let Some(first) = open.take_if(|_| is_statement) {
            let lines = (source.line_at(first.bytes.start), source.line_at(tag.bytes.start));
            let method = first.attribute("id").map(|it| [kept(interface), kept(it)]);
            let text = sql.replace("<![CDATA[", " ").replace("]]>", " ");
            let queries = statements::queries(&statements::lexed(&text), lines);
            found
                .queries
                .extend(queries.into_iter().map(|it| Query { method: method.clone(), ..it }));
        }
        if open.is_some() && tag.name != "selectKey" {
            // These tags stand for their keywords.
            let keyword =
                tag.attribute("prefix").or(among(tag.name, "set where").then_some(tag.name));
            let text = source.text_after(at);
            let text = text.split_once("<!--").map_or(text.to_owned(), |(before, rest)| {
                format!("{before} {}", rest.rsplit_once("-->").map_or("", |it| it.1))
            });
            sql.extend([" ", keyword.unwrap_or_default(), " ", &text]);
        }
    }
}
