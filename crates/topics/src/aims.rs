//! What a function is for, as the verb of its name says, which decides what to ask where its code
//! leads to no question of its own.

use learntrace_base::among;
use learntrace_reading::Doing;

use crate::{terms::words, units::Unit};

/// Each with its key among [`crate::ASKS`].
const AIMS: [(&str, &str); 7] = [
    ("judging", "check is can has not detect judge match matches"),
    ("choosing", "choose best nearest closest minimum maximum"),
    ("converting", "convert encode decode normalize normalise"),
    ("computing", "calc calculate compute estimate score"),
    ("taking-out", "remove erase prune"),
    ("improving-it", "optimize optimise simplify fold propagate propagation inline"),
    ("assigning", "allocate alloc assign distribute"),
];

pub fn of(unit: &Unit) -> Option<&'static str> {
    let said = words(unit.name);
    let aim = |word: &String| AIMS.iter().find(|it| among(word, it.1)).map(|it| it.0);
    // The verb stands first or last, or after a `get` or an `on`.
    let leading = said.iter().find(|it| !among(it, "get on do try handle"));
    let goes_through_many = unit.statements.iter().any(|it| it.kind().is_loop());
    let answers = |word| unit.statements.iter().any(|it| it.starts("return") && it.has(word));
    let fits = |aim: &&str| match *aim {
        "assigning" => goes_through_many,
        "choosing" | "taking-out" => unit.is_method(),
        "judging" => unit.is_method() && answers("true True") && answers("false False"),
        _ => true,
    };
    let converts = said.len() > 2 && said[1] == "to";
    let converts = converts
        && !among(
            &said[0],
            "add go move save write send jump back push switch navigate sync synchronize attach bind connect",
        );
    leading
        .into_iter()
        .chain(said.last())
        .find_map(aim)
        .filter(fits)
        .or(converts.then_some("converting"))
}
