//! A page as a whole, which is about what it asks of the server.

use learntrace_base::{Order, among};
use learntrace_reading::{extension, first_few};

use super::{Lead, question};
use crate::{
    Fact, FactKind, Name, NameSource, TopicKind,
    facts::is_change,
    naming::Names,
    signals,
    units::{Unit, Units, effects::address, file_label},
};

const LEAST_WHOLE: f32 = 6.0;

pub fn find(units: &Units, names: &Names) -> Vec<Lead> {
    let all = Vec::from_iter(units.all.iter().enumerate().filter(|it| !it.1.is_doubtful));
    let files = all.chunk_by(|a, b| a.1.node.file == b.1.node.file);
    files.filter_map(|it| lead(it, units, names)).collect()
}

fn lead(file: &[(usize, &Unit)], units: &Units, names: &Names) -> Option<Lead> {
    // A file that only wraps requests shows nothing.
    let path = file.first()?.1.path;
    let is_page = among(&extension(path), "vue svelte jsx tsx html htm jsp php");
    (is_page
        || file.iter().any(|it| {
            it.1.rows
                .iter()
                .any(|it| it.words.contains(" document ") || it.words.contains(" set data "))
        })
        || file.iter().any(|it| it.1.is_mostly_display()))
    .then_some(())?;
    let whole: f32 = file.iter().map(|it| it.1.weight * it.1.weight).sum();
    let &(at, main) = file.iter().min_by(|a, b| b.1.weight.total_cmp(&a.1.weight))?;
    let requests =
        file.iter().flat_map(|(_, unit)| unit.effects.requests.iter().map(move |it| (*unit, it)));
    // A page that posts to itself is asked about as a handler, and a list of requests is no page.
    let routes = &units.work.system.routes;
    let mut requests = Vec::from_iter(requests.filter(|(unit, (it, _))| {
        unit.substance >= 1.5 && it.route.is_none_or(|it| routes[it].handler.path != main.path)
    }));
    requests.order_by_key(|(_, (it, _))| !is_change(it));
    let sent = first_few(requests.iter().map(|(_, (it, _))| address(&it.method, &it.url)), 2);
    let (sender, (request, line)) = requests.first().filter(|_| whole >= LEAST_WHOLE)?;
    let ask = match is_change(request) {
        false if sent.len() < 2 => return None,
        false => "loading",
        true if request.is_form => "form",
        true => "server",
    };
    let others = (main.lines != sender.lines).then(|| main.shown(main.heart()));
    let shown = [sender.shown(*line)].into_iter().chain(others).collect();
    let subject = file_label(main.path);
    let name = names.of_file(main, subject);
    let named = if name.source == NameSource::Code { 1.0 } else { signals::NAMED };
    let worth = whole.sqrt().min(signals::HEAVIEST) * signals::PAGE * named;
    let question = question(name, Fact::new(FactKind::Sends, subject, sent), ask, shown);
    let lead =
        Lead::new(TopicKind::Feature, main.path, "", question, worth).within(Some(at), units);
    Some(Lead {
        plain_name: Some(Name::new(NameSource::Code, subject)),
        is_whole_file: true,
        ..lead
    })
}
