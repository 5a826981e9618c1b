use learntrace_base::limits;
use quick_xml::{
    Reader,
    escape::resolve_xml_entity,
    events::{BytesStart, Event},
};

/// Earlier versions of text and formatting, second copies for older programs, pronunciation
/// guides, and tab stops, which share the name of a tab.
const UNSEEN: [&str; 8] =
    ["del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt", "tabs", "sdtPr"];

/// Names are without their prefix.
pub enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Visits what a reader of the document would see. False if the XML breaks off or is malformed.
pub fn walk(xml: &str, mut visit: impl FnMut(Node<'_>)) -> bool {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0;
    let mut unseen_below = None;
    loop {
        match reader.read_event() {
            Ok(Event::Eof) => return depth == 0,
            Err(_) => return false,
            Ok(Event::Start(_)) if depth == limits::NESTING => return false,
            Ok(Event::Start(tag)) => {
                let name = tag.local_name().into_inner();
                if unseen_below.is_none() && UNSEEN.contains(&name) {
                    unseen_below = Some(depth);
                } else if unseen_below.is_none() {
                    visit(Node::Open(name, &tag));
                }
                depth += 1;
            }
            Ok(Event::End(tag)) => {
                depth = depth.saturating_sub(1);
                if unseen_below.is_none() {
                    visit(Node::Close(tag.local_name().into_inner()));
                }
                unseen_below.take_if(|start| *start == depth);
            }
            Ok(_) if unseen_below.is_some() => {}
            Ok(Event::Text(text)) => visit(Node::Text(&text.xml10_content())),
            Ok(Event::CData(text)) => visit(Node::Text(&text.xml10_content())),
            Ok(Event::GeneralRef(name)) => match name.resolve_char_ref() {
                Ok(Some(letter)) => visit(Node::Text(letter.encode_utf8(&mut [0; 4]))),
                _ => visit(Node::Text(resolve_xml_entity(&name.xml10_content()).unwrap_or(""))),
            },
            Ok(_) => {}
        }
    }
}

pub fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|found| found.key.local_name().into_inner() == name)?;
    Some(found.value.into_owned())
}
