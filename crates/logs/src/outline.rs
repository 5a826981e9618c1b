use learntrace_base::limits::NESTING;

/// Titles are copied into the name of each test below them, so those past this are left out.
const TITLES_BYTES: usize = 4096;

/// The suites that are open around a line, in output that nests by indentation.
#[derive(Default)]
pub struct Outline(Vec<(usize, String)>);

impl Outline {
    pub fn open(&mut self, indent: usize, title: &str) {
        self.leave(indent);
        let bytes: usize = self.0.iter().map(|(_, open)| open.len()).sum();
        if self.0.len() < NESTING && bytes + title.len() <= TITLES_BYTES {
            self.0.push((indent, title.to_owned()));
        }
    }

    /// Whether the suite `title` began at this indentation, so that this line closes it.
    pub fn is_open(&self, indent: usize, title: &str) -> bool {
        self.0.iter().any(|(at, open)| *at == indent && open == title)
    }

    /// The full name of the test `title`.
    pub fn name(&mut self, indent: usize, title: &str, separator: &str) -> String {
        self.leave(indent);
        let titles = self.0.iter().map(|(_, title)| title.as_str()).chain([title]);
        titles.collect::<Vec<_>>().join(separator)
    }

    pub fn leave(&mut self, indent: usize) {
        self.0.retain(|(at, _)| *at < indent);
    }
}
