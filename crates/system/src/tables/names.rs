//! How ORMs name tables and their methods.

use learntrace_base::among;

use crate::{Access, text::words};

pub fn snake(name: &str) -> String {
    words(name).join("_")
}

pub fn plural(name: &str) -> String {
    match name.strip_suffix('y').filter(|it| !it.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if ["ss", "us", "x", "ch", "sh"].iter().any(|it| name.ends_with(it)) => {
            format!("{name}es")
        }
        None if name.ends_with('s') => name.to_owned(),
        None => format!("{name}s"),
    }
}

/// The same for `OrderItem` and `order_item`.
pub fn key(name: &str) -> String {
    name.chars().filter(|it| *it != '_').flat_map(char::to_lowercase).collect()
}

/// The same for `OrderItem` and `order_items` too.
pub fn loose_key(name: &str) -> String {
    plural(&key(name))
}

/// What a method of a model, a repository or a query builder does, by its name.
pub fn access_of(method: &str) -> Option<Access> {
    const WRITES: &str = "save insert update upsert delete remove destroy create add set increment \
        decrement truncate merge persist replace bulk updates del";
    const READS: &str = "find get select query count exists list page all filter where first last \
        take fetch read search aggregate distinct exclude order values paginate include any single \
        to with latest pluck snapshots preload";
    let words = words(method);
    let first = words.first()?;
    // As in `findByIdAndUpdate` and `get_or_create`.
    let goes_on_to_write = words
        .windows(2)
        .next_back()
        .is_some_and(|it| among(&it[0], "and or") && among(&it[1], WRITES));
    match () {
        () if among(first, WRITES) || goes_on_to_write => Some(Access::Writes),
        () => among(first, READS).then_some(Access::Reads),
    }
}

pub fn is_repository(name: &str) -> bool {
    words(name).last().is_some_and(|it| among(it, "repository repo mapper dao model service impl"))
}
